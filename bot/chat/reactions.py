"""🇾 and 🇳. A reaction cannot be answered in private, so one that does not count is just cleared."""

from contextlib import suppress

import discord

from bot.chat.desk import Desk
from bot.chat.failures import CALL_FAILED
from bot.chat.screens import Screen
from bot.display.words import NO, YES
from bot.tables import actions
from bot.tables.keeper import Refused


def _emoji(event: discord.RawReactionActionEvent) -> str:
    return (event.emoji.name or "").replace("\ufe0f", "")


async def added(desk: Desk, event: discord.RawReactionActionEvent) -> None:
    screen = await desk.publisher.screens.load(event.channel_id)
    if not screen or not event.guild_id:
        return
    requests = {message: number for number, (message, _) in screen.requests.items()}
    request, emoji = requests.get(event.message_id), _emoji(event)
    if event.message_id == screen.replaced[0] and emoji in (YES, NO):
        # The old copy stands for a moment beside the new one, just when a slow player answers.
        if desk.flood.allows(event.user_id):
            await _answer(desk, screen, event, actions.React(emoji == YES, screen.replaced[1]))
        return
    if request is None and event.message_id != screen.message:
        return
    action: actions.Action | None
    if request is not None:
        action = actions.Answer(request, emoji == YES)
    elif desk.manager.clock() >= screen.deaf_until.get(event.user_id, 0):
        action = actions.React(emoji == YES, screen.shown)
    else:
        action = None
    allowed = desk.flood.allows(event.user_id)
    if emoji not in (YES, NO):
        if allowed:
            await _hint(desk, screen, event, request)
        return
    can_clear = allowed and discord.Permissions(screen.granted).manage_messages
    if request is None and not can_clear:
        _leave_over(screen, event)
    counted = allowed and action and await _answer(desk, screen, event, action)
    if request is None and can_clear and not await _clear(desk, screen, event):
        _leave_over(screen, event)
        counted = False
    if not counted and screen.left_over and allowed:
        desk.publisher.catch_up(event.channel_id)


async def removed(desk: Desk, event: discord.RawReactionActionEvent) -> None:
    """Never an answer: people take reactions away to tidy up."""
    screen = await desk.publisher.screens.load(event.channel_id)
    if screen and event.message_id == screen.message:
        gone = (event.user_id, _emoji(event))
        screen.left_over = tuple(each for each in screen.left_over if each != gone)


async def _answer(
    desk: Desk, screen: Screen, event: discord.RawReactionActionEvent, action: actions.Action
) -> bool:
    name = event.member.display_name if event.member else ""
    caller = actions.Caller(
        event.guild_id or 0, event.channel_id, event.user_id, name, table=screen.table
    )
    try:
        outcome = await desk.manager.act(caller, action)
    except Refused:
        return False
    screen.blocked = False
    await desk.publisher.publish(outcome.sight)
    return True


def _leave_over(screen: Screen, event: discord.RawReactionActionEvent) -> None:
    if event.message_id == screen.message:
        screen.left_over = (*screen.left_over, (event.user_id, _emoji(event)))[-50:]


async def _clear(desk: Desk, screen: Screen, event: discord.RawReactionActionEvent) -> bool:
    message = desk.client.get_partial_messageable(event.channel_id).get_partial_message(
        event.message_id
    )
    try:
        with suppress(discord.NotFound):  # the answer has had the table posted anew
            await message.remove_reaction(event.emoji, discord.Object(event.user_id))
    except discord.Forbidden:
        screen.granted &= ~discord.Permissions.manage_messages.flag
        return False
    except CALL_FAILED:
        return False
    return True


async def _hint(
    desk: Desk, screen: Screen, event: discord.RawReactionActionEvent, request: int | None
) -> None:
    hint = (event.user_id, event.message_id)
    if hint in screen.hints or not (sight := await desk.manager.look(event.channel_id)):
        return
    if request is None:
        asked = sight.asked if sight.view.question and sight.view.question.yes else []
    else:
        asked = [p.user for each in sight.requests if each.number == request for p in each.waiting]
    if event.user_id in asked:
        screen.hints, screen.redraw = (*screen.hints, hint)[-12:], screen.redraw or request is None
        desk.publisher.catch_up(event.channel_id)
