"""A night for the whole server: its commands, its buttons and its 🇾."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

import discord
from discord import ButtonStyle, app_commands
from discord.app_commands import Range, choices, describe

from bot.chat.inbound.commands.common import Commands, Interaction, game_choices, router_of
from bot.chat.inbound.commands.starting import PACE
from bot.chat.inbound.router import Router, check_permissions
from bot.chat.message import Message
from bot.chat.outbound import night_rendering as buttons
from bot.chat.outbound import threads
from bot.chat.reply import Reply
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.club.night.formats import FORMATS, MOST_PLAYERS, MOST_ROUNDS, TOURNAMENT
from bot.club.night.service import NO_NIGHT, Night
from bot.display import night_words, reports
from bot.tables.service import Refused, UserId, actions
from cards import IllegalMove
from cards.pace import Speed
from cards.text import BLANK, Text, dotted, lines

Answer = Callable[[Router, Reply, str], Awaitable[None]]  # with the id on a button, if any

_GAMES = {"holdem" if each == TOURNAMENT else each: each for each in FORMATS}

night = app_commands.Group(name="night", description="A night of cards for up to 60 people")


@night.command(name="open")
@describe(game="What is played", rounds="How many rounds (3); Hold'em has none", pace=PACE)
@choices(game=game_choices(_GAMES))
async def open_night(
    interaction: Interaction,
    game: str,
    rounds: Range[int, 1, MOST_ROUNDS] | None = None,
    pace: Speed | None = None,
) -> None:
    """Post a sign-up for a night in this channel"""

    async def answer(router: Router, reply: Reply, night_id: str) -> None:
        check_permissions(interaction)
        threads.check_allowed(interaction)
        await router.nights.open(reply.caller(), _GAMES[game], rounds, pace)
        await reply.say(Text("You are the organiser. Press Start when everyone is in."))

    await _serve(interaction, answer)


@night.command()
async def start(interaction: Interaction) -> None:
    """Seat everyone who has signed up, and deal"""
    await _serve(interaction, _start)


@night.command()
async def join(interaction: Interaction) -> None:
    """Sign up for this channel's night, or come back to it"""
    await _serve(interaction, _join)


@night.command()
async def leave(interaction: Interaction) -> None:
    """Leave the night"""
    await _serve(interaction, _leave)


@night.command()
async def standings(interaction: Interaction) -> None:
    """See how the night stands, and where you play"""

    async def answer(router: Router, reply: Reply, night_id: str) -> None:
        await _standings(router, reply, night_id)
        if not reply.caller().parent:
            router.night_messages.summon(reply.channel)

    await _serve(interaction, answer)


@night.command()
async def stop(interaction: Interaction) -> None:
    """End the night as it stands; for the organiser"""
    await _serve(interaction, _ask_to_stop)


@night.command(name="end-table")
@describe(table="Its number; in its thread, leave this out")
async def end_table(
    interaction: Interaction, table: Range[int, 1, MOST_PLAYERS] | None = None
) -> None:
    """End the game at a table that is stuck; for the organiser"""

    async def answer(router: Router, reply: Reply, night_id: str) -> None:
        await router.nights.end_table(reply.caller(), table)
        await reply.say(Text("Done."))

    await _serve(interaction, answer)


async def _serve(interaction: Interaction, answer: Answer) -> None:
    router = router_of(interaction)
    await router.serve(interaction, lambda reply: answer(router, reply, ""))


async def press(router: Router, reply: Reply, custom_id: CustomId) -> None:
    answers: dict[str, Answer] = {
        buttons.START: _start,
        buttons.JOIN: _join,
        buttons.LEAVE: _leave,
        buttons.STANDINGS: _standings,
        buttons.STOP: _stop,
    }
    await answers.get(custom_id.verb, _my_table)(router, reply, custom_id.table)


async def react(router: Router, event: discord.RawReactionActionEvent, *, yes: bool) -> None:
    """On the sign-up, whose list of names is the answer."""
    name, user = event.member.display_name if event.member else "", UserId(event.user_id)
    caller = actions.Caller(event.guild_id or 0, event.channel_id, user, name)
    with suppress(Refused):
        await (router.nights.join if yes else router.nights.leave)(caller)


async def _start(router: Router, reply: Reply, night_id: str) -> None:
    if not reply.caller().parent:
        threads.check_allowed(reply.interaction)
    await router.nights.start(reply.caller(night_id))
    await reply.say(Text("I am setting up the tables. Each player is mentioned at theirs."))


async def _join(router: Router, reply: Reply, night_id: str) -> None:
    joined = await router.nights.join(reply.caller(night_id))
    await reply.say(night_words.whereabouts(joined, reply.user))


async def _leave(router: Router, reply: Reply, night_id: str) -> None:
    left = await router.nights.leave(reply.caller(night_id))
    await reply.say(night_words.whereabouts(left, reply.user))


async def _my_table(router: Router, reply: Reply, night_id: str) -> None:
    await reply.say(night_words.whereabouts(await _look(router, reply, night_id), reply.user))


async def _standings(router: Router, reply: Reply, night_id: str) -> None:
    seen = await _look(router, reply, night_id)
    if not seen.round:
        await reply.say(night_words.whereabouts(seen, reply.user))
        return
    title = lines(
        dotted(Text("**{title}**", title=night_words.title(seen)), night_words.status(seen)),
        night_words.whereabouts(seen, reply.user) if seen.is_on else BLANK,
        night_words.scoring(seen),
    )
    rows = list(map(reply.reader.markdown, night_words.rows(seen)))
    await reply.private(Message(reports.listing(reply.reader, title, rows)))


async def _ask_to_stop(router: Router, reply: Reply, night_id: str) -> None:
    seen = await _look(router, reply, night_id)
    if not seen.is_on or not (reply.user == seen.organiser or reply.caller().moderator):
        await _stop(router, reply, seen.id)
        return
    yes = CustomId(Kind.NIGHT, seen.id, verb=buttons.STOP).button(
        reply.reader, Text("Stop the night"), ButtonStyle.danger
    )
    question = Text("Stop the night for everyone? If you are playing, it counts as your loss.")
    await reply.private(reply.worded(question, [[yes]]))


async def _stop(router: Router, reply: Reply, night_id: str) -> None:
    await router.nights.stop(reply.caller(night_id))
    await reply.in_place(reply.worded(Text("The night is over.")))


async def _look(router: Router, reply: Reply, night_id: str) -> Night:
    seen = await router.nights.look(reply.caller().parent or reply.channel)
    if not seen or night_id not in ("", seen.id):
        raise IllegalMove(Text("That night is over.") if night_id else NO_NIGHT)
    return seen


COMMANDS: Commands = [night]
