"""Leaderboards and statistics."""

from functools import partial

import discord
from discord.app_commands import choices, command, describe

from bot.chat.inbound.commands.common import Commands, Interaction, game_choices, router_of
from bot.chat.message import Message, Picture, text
from bot.chat.reply import Reply
from bot.club.records import EVERY_GAME, Period, Record
from bot.display import record_words, reports
from bot.display.pictures import balance_plot, rating_plot
from bot.tables.service import Account, UserId
from cards.catalogue import GAMES
from cards.text import BLANK, Text, lines, name


@command()
@describe(game="Rank by rating in this game", period="Rank by rating over this time (the season)")
@choices(game=game_choices(GAMES))
async def leaderboard(
    interaction: Interaction, game: str = EVERY_GAME, period: Period | None = None
) -> None:
    """See who has the most chips in this server, or who is best at a game"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        if game or period:
            board = await router.records.leaderboard(reply.guild, game, period or "season")
            answer = record_words.leaderboard(board, reply.user)
        else:
            answer = reports.leaderboard(await router.tables.leaderboard(reply.guild), reply.user)
        await reply.public(text((await router.public_reader(reply)).markdown(answer)))

    await router.serve(interaction, show)


@command()
@describe(player="Whose; yours if left out", game="Only this game, with feats and a plot")
@choices(game=game_choices(GAMES))
async def stats(
    interaction: Interaction, player: discord.User | None = None, game: str = EVERY_GAME
) -> None:
    """See a player's ratings, latest games and Blackjack results"""
    router, whose = router_of(interaction), player or interaction.user
    user, called = UserId(whose.id), name(whose.display_name)

    async def show(reply: Reply) -> None:
        record = await router.records.of_player(reply.guild, user, game, reply.user)
        has_chips = not game or GAMES[game].plays_for_chips
        account = await router.tables.account(reply.guild, user) if has_chips else None
        words = lines(
            record_words.record(called, game, record, is_own=user == reply.user),
            reports.stats(called, account) if account else BLANK,
        )
        await reply.private(
            _with_plot(reply, words or record_words.no_record(called, game), record, account)
        )

    await router.serve(interaction, show)


def _with_plot(reply: Reply, words: Text, record: Record, account: Account | None) -> Message:
    reader, picture = reply.reader, None
    if record.course:
        alt_text = record_words.plot_alt_text(record.course)
        picture = Picture(partial(rating_plot, record.course, reader), reader.plain(alt_text))
    elif account and (balances := account.balances_less_top_ups):
        alt_text = reports.plot_alt_text(balances)
        picture = Picture(partial(balance_plot, balances, reader), reader.plain(alt_text))
    return reply.worded(words)._replace(picture=picture)


COMMANDS: Commands = [leaderboard, stats]
