"""🇾 and 🇳. A reaction cannot be answered in private, so one that does not count is just cleared."""

from contextlib import suppress

import discord

from bot.chat.failures import CALL_FAILED
from bot.chat.inbound.commands import night
from bot.chat.inbound.router import Router
from bot.chat.outbound.pacer import Urgency
from bot.chat.outbound.posted import Screen
from bot.display.words import NO, YES
from bot.tables.service import Refused, UserId, actions


def _emoji(event: discord.RawReactionActionEvent) -> str:
    return (event.emoji.name or "").replace("\ufe0f", "")


async def added(router: Router, event: discord.RawReactionActionEvent) -> None:
    if router.night_messages.sign_ups.get(event.channel_id) == event.message_id:
        if _emoji(event) in (YES, NO) and router.flood.allows(event.user_id):
            await night.react(router, event, yes=_emoji(event) == YES)
        return
    screen = await router.publisher.screens.load(event.channel_id)
    if not screen or not event.guild_id:
        return
    requests = {message.id: number for number, message in screen.requests.items()}
    request, emoji = requests.get(event.message_id), _emoji(event)
    if event.message_id == screen.message.replaced[0] and emoji in (YES, NO):
        # The old copy stands for a moment beside the new one, just when a slow player answers.
        if router.flood.allows(event.user_id):
            await _answer(
                router, screen, event, actions.React(emoji == YES, screen.message.replaced[1])
            )
        return
    if request is None and event.message_id != screen.message.id:
        return
    action: actions.Action | None
    if request is not None:
        action = actions.Answer(request, emoji == YES)
    elif router.tables.clock() >= screen.message.deaf_until.get(UserId(event.user_id), 0):
        action = actions.React(emoji == YES, screen.message.shown)
    else:
        action = None
    allowed = router.flood.allows(event.user_id)
    if emoji not in (YES, NO):
        if allowed:
            await _hint(router, screen, event, request)
        return
    can_clear = allowed and discord.Permissions(screen.access.granted).manage_messages
    if request is None and not can_clear:
        _leave_over(screen, event)
    counted = allowed and action and await _answer(router, screen, event, action)
    if request is None and can_clear and not await _clear(router, screen, event):
        _leave_over(screen, event)
        counted = False
    if not counted and screen.message.left_over and allowed:
        router.publisher.catch_up(event.channel_id)


async def removed(router: Router, event: discord.RawReactionActionEvent) -> None:
    """At a table it is never an answer: people take reactions away to tidy up."""
    is_on_a_sign_up = router.night_messages.sign_ups.get(event.channel_id) == event.message_id
    if is_on_a_sign_up and _emoji(event) == YES and router.flood.allows(event.user_id):
        await night.react(router, event, yes=False)
    screen = await router.publisher.screens.load(event.channel_id)
    if screen and event.message_id == screen.message.id:
        gone = (UserId(event.user_id), _emoji(event))
        screen.message.left_over = tuple(each for each in screen.message.left_over if each != gone)


async def _answer(
    router: Router, screen: Screen, event: discord.RawReactionActionEvent, action: actions.Action
) -> bool:
    name = event.member.display_name if event.member else ""
    caller = actions.Caller(
        event.guild_id or 0, event.channel_id, UserId(event.user_id), name, table=screen.table
    )
    try:
        outcome = await router.tables.act(caller, action)
    except Refused:
        return False
    screen.access.blocked = False
    await router.publisher.publish(outcome.table)
    return True


def _leave_over(screen: Screen, event: discord.RawReactionActionEvent) -> None:
    if event.message_id == screen.message.id:
        screen.message.left_over = (
            *screen.message.left_over,
            (UserId(event.user_id), _emoji(event)),
        )[-50:]


async def _clear(router: Router, screen: Screen, event: discord.RawReactionActionEvent) -> bool:
    message = router.client.get_partial_messageable(event.channel_id).get_partial_message(
        event.message_id
    )
    try:
        with suppress(discord.NotFound):  # the answer has had the table posted anew
            async with router.publisher.pacer.turn(Urgency.RESULT):
                await message.remove_reaction(event.emoji, discord.Object(event.user_id))
    except discord.Forbidden:
        screen.access.granted &= ~discord.Permissions.manage_messages.flag
        return False
    except CALL_FAILED:
        return False
    return True


async def _hint(
    router: Router, screen: Screen, event: discord.RawReactionActionEvent, request: int | None
) -> None:
    hint = (UserId(event.user_id), event.message_id)
    if hint in screen.hints or not (table := await router.tables.look(event.channel_id)):
        return
    if request is None:
        asked = table.asked if table.view.question and table.view.question.yes else []
    else:
        asked = [p.user for each in table.requests if each.number == request for p in each.waiting]
    if UserId(event.user_id) in asked:
        screen.hints, screen.message.redraw = (
            (*screen.hints, hint)[-12:],
            screen.message.redraw or request is None,
        )
        router.publisher.catch_up(event.channel_id)
