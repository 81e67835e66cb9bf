"""Buttons, menus and forms."""

import asyncio
from functools import partial
from typing import Any

import discord
from msgspec.structs import replace

from bot.chat.inbound import deck_lists, own_thread
from bot.chat.inbound.commands import initiative, night, server
from bot.chat.inbound.repeats import Work, merged, queued
from bot.chat.inbound.router import Router, waiting_for
from bot.chat.message import text
from bot.chat.outbound.hand_message import NO_OVERLAY, Overlay
from bot.chat.outbound.live_hands import LEFT
from bot.chat.outbound.publisher import Publisher
from bot.chat.reply import Reply
from bot.chat.widgets import forms
from bot.chat.widgets.custom_id import SURE, TAKE_BACK, CustomId, Kind
from bot.chat.widgets.hand_controls import label_of
from bot.display import help, markdown, reports
from bot.tables.service import Line, Outcome, Refused, TableView, actions
from cards import IllegalMove
from cards.moves import Move
from cards.seats import Seat
from cards.text import BLANK, Text, lines, sentences

LONGEST_REFUSAL = 500
# Pressed twice, these show the same again or are stale.
_COUNT_ONCE = (Kind.HAND, Kind.MORE, Kind.PAGE, Kind.MOVE, Kind.CARD)


async def handle(router: Router, reply: Reply) -> None:
    data: Any = reply.interaction.data
    if not (custom_id := CustomId.read(data["custom_id"])):
        raise IllegalMove(Text("I don't know that button. `/table show` brings up the table."))
    work: Work = partial(_handle, router, custom_id, data)
    if custom_id.kind is not Kind.HINT:  # a move must not wait for the coach
        work = queued("press", work)
    await (merged(data["custom_id"], work) if custom_id.kind in _COUNT_ONCE else work)(reply)


async def _handle(router: Router, custom_id: CustomId, data: Any, reply: Reply) -> None:
    if reply.in_dm and not await router.follow_to_table(reply, custom_id.channel):
        await reply.in_place(reply.worded(LEFT))
        return
    try:
        await _carry_out(router, reply, custom_id, data)
    except IllegalMove as refusal:
        await _refuse(router, reply, custom_id, Line(refusal.text.data))


async def _carry_out(router: Router, reply: Reply, custom_id: CustomId, data: Any) -> None:
    match custom_id.kind:
        case Kind.HAND:
            await _show_hand(router, reply)
        case Kind.MORE:
            await _show_hand(router, reply, Overlay(more=True))
        case Kind.RULES:
            await _rules(router, reply)
        case Kind.HINT:
            await _hint(router, reply)
        case Kind.TOP_UP:
            await _top_up(router, reply, custom_id)
        case Kind.PLAN:
            commit = actions.Commit(custom_id.verb, custom_id.target, custom_id.value == TAKE_BACK)
            await _act(router, reply, custom_id, commit)
        case Kind.FORGET:
            await _forget(router, reply, custom_id)
        case Kind.NAMES:
            await deck_lists.take(
                router, reply, deck_lists.Purpose.of(custom_id), forms.typed_in(data)
            )
        case Kind.DRAFT:
            await deck_lists.ask_again(router, reply, custom_id)
        case Kind.FIGHT:
            await initiative.press(router, reply, custom_id, data.get("values") or [])
        case Kind.ANSWER:
            await _act(
                router,
                reply,
                custom_id,
                actions.Answer(custom_id.revision, custom_id.value == "yes"),
            )
        case Kind.JOIN:
            await _act(router, reply, custom_id, actions.Sit())
        case Kind.LEAVE:
            await _leave(router, reply, custom_id)
        case Kind.REMATCH:
            await _act(router, reply, custom_id, actions.Rematch())
        case Kind.FREE_PLAY:
            await _act(router, reply, custom_id, actions.ClearResult())
        case Kind.RESUME:
            await _act(router, reply, custom_id, actions.Resume())
        case Kind.THREAD:
            await own_thread.move(router, reply)
        case Kind.SEASON:
            await server.answer_new_season(router, reply, custom_id)
        case Kind.NIGHT:
            await night.press(router, reply, custom_id)
        case Kind.COMPUTER:
            await _act(router, reply, custom_id, actions.AddComputer())
        case _:
            await _act(router, reply, *_move(custom_id, data, reply))


async def _leave(router: Router, reply: Reply, custom_id: CustomId) -> None:
    """Leave lies under a thumb, and cannot be undone, so in mid-game it asks first."""
    confirmed = bool(custom_id.value)
    cost = BLANK if confirmed else (await router.look(reply)).cost_of_leaving(reply.user)
    if cost:
        leave = custom_id.then(Kind.LEAVE, SURE).button(
            reply.reader, Text("Yes, leave"), discord.ButtonStyle.danger
        )
        await reply.private(reply.worded(sentences(Text("Leave the table?"), cost), [[leave]]))
    else:
        await _act(router, reply, custom_id, actions.Leave())


def _begun(custom_id: CustomId) -> Move:
    return Move(custom_id.verb, target=custom_id.target, hand=custom_id.hand)


def _move(custom_id: CustomId, data: Any, reply: Reply) -> tuple[CustomId, actions.Press]:
    """An id with what was picked from its menu, and the move as far as it is decided."""
    picked: list[str] = data.get("values") or [custom_id.value]
    if custom_id.kind is Kind.VERBS:
        custom_id = replace(custom_id, verb=picked[0])
    elif custom_id.kind is Kind.CHOICES:
        hand, target = picked[0].split("|")
        custom_id = replace(custom_id, hand=Seat(int(hand)), target=target)
    move, cards = _begun(custom_id), []
    if custom_id.kind in (Kind.CARD, Kind.CARDS):
        cards = [each.partition("|")[0] for each in picked]
    elif custom_id.kind in (Kind.AMOUNT, Kind.AMOUNTS):
        move = replace(move, amount=int(picked[0]))
    elif reply.interaction.type is discord.InteractionType.modal_submit:
        typed = forms.typed_in(data)
        move = (
            replace(move, text=typed)
            if custom_id.value
            else replace(move, amount=forms.number(typed))
        )
    confirmed = custom_id.value == SURE
    press = actions.Press(move, custom_id.revision, tuple(cards), confirmed)
    return custom_id, press


async def _act(router: Router, reply: Reply, custom_id: CustomId, action: actions.Action) -> None:
    try:
        outcome = await router.act(reply, action, custom_id.table_id)
    except Refused as refusal:
        await _refuse(router, reply, custom_id, refusal.line)
        return
    table, publisher = outcome.table, router.publisher
    if outcome.undecided:
        await _ask_more(router, reply, custom_id, outcome)
    elif reply.on_private_message and reply.user in table.seats:
        note = reply.reader.markdown(waiting_for(outcome, reply.user)) if outcome.asked else ""
        # The answer is begun first, so that the other hands' pass finds this one done.
        await asyncio.gather(
            publisher.hands.show(reply, table, Overlay(note)), publisher.publish(table)
        )
    elif outcome.asked:
        await publisher.publish(table)
        await reply.say(waiting_for(outcome, reply.user))
    elif reply.on_private_message:
        await publisher.publish(table)
        await reply.in_place(reply.worded(Text("You have left the table.")))
    else:
        await _answer_on_the_table(publisher, reply, table)


async def _answer_on_the_table(publisher: Publisher, reply: Reply, table: TableView) -> None:
    publisher.hands.note_press_on_table(reply)
    await publisher.publish(table, reply)
    # Someone who gets no DMs should not have to ask for the card that they have just drawn.
    sent = publisher.screens.of(table).sent_hands.get(reply.user)
    unsent = sent and sent.digest and (sent.refused_at or not sent.wanted)
    if (
        unsent
        and reply.user in table.seats
        and not publisher.hands.has_my_hand(reply.channel, reply.user)
    ):
        await publisher.hands.show(reply, table)


async def _refuse(router: Router, reply: Reply, custom_id: CustomId, why: Line) -> None:
    """A press may have been refused because its message is behind, so that is mended too."""
    reason = markdown.shortened(reply.reader.line(why), LONGEST_REFUSAL)
    await router.publisher.screens.load(reply.channel)
    table = await router.tables.look(reply.channel)
    if table and table.id == custom_id.table_id and not table.closed:
        screen = router.publisher.screens.of(table)
        if reply.on_private_message and reply.user in table.seats:
            # After a mistyped number, the picker is still open for another try.
            again = _begun(custom_id) if custom_id.kind is Kind.FORM else None
            await router.publisher.hands.show(reply, table, Overlay(f"⚠️ {reason}", again))
            return
        if screen.finished < table.revision:
            await router.publisher.publish(table, None if screen.access.can_post else reply)
    await reply.private(text(reason))


async def _ask_more(router: Router, reply: Reply, custom_id: CustomId, outcome: Outcome) -> None:
    table, (choice, *others) = outcome.table, outcome.undecided
    if not others and (choice.text or custom_id.kind is Kind.FORM):
        form = replace(custom_id, revision=table.revision).then(
            Kind.FORM, "text" if choice.text else ""
        )
        await reply.ask(
            forms.for_choice(reply.reader, form, label_of(table.view, custom_id.verb), choice)
        )
        return
    page = int(custom_id.value) if custom_id.kind is Kind.PAGE else 0
    await router.publisher.hands.show(reply, table, Overlay(choosing=_begun(custom_id), page=page))


async def _show_hand(router: Router, reply: Reply, overlay: Overlay = NO_OVERLAY) -> None:
    table = await router.look(reply, seated=True)
    await router.publisher.take_token(table, reply)
    await router.publisher.hands.show(reply, table, overlay)


async def _hint(router: Router, reply: Reply) -> None:
    table, coach = await router.look(reply, seated=True), router.tables.coach
    if not (problem := table.problem(reply.user)):
        raise IllegalMove(Text("A hint is for your own turn, once you have cards to decide about."))
    if not (advice := coach.known(problem)):
        await (reply.acknowledge() if reply.on_private_message else reply.think())
        advice = await coach.advise(problem)
    if table.tells_of_hints:
        await router.act(reply, actions.TakeHint(), table.id)
        router.publisher.catch_up(reply.channel)
    told = reply.reader.at(table.people).markdown(advice.text)
    if not reply.on_private_message:
        await reply.private(text(told))
        return
    table = await router.look(reply, seated=True)
    still_stands = table.problem(reply.user) == problem
    await router.publisher.hands.show(reply, table, Overlay(told if still_stands else ""))


async def _rules(router: Router, reply: Reply) -> None:
    table = await router.look(reply)
    rules = help.rules(table.game, table.help)
    # A preset's help begins with its rules already.
    await reply.say(lines(table.view.rules, rules) if table.refereed else rules)


async def _top_up(router: Router, reply: Reply, custom_id: CustomId) -> None:
    await router.tables.top_up(reply.caller())
    if custom_id.table and reply.on_private_message:
        await _show_hand(router, reply)
        return
    account = await router.tables.account(reply.guild, reply.user)
    await reply.in_place(reply.worded(reports.chips(account, router.tables.clock())))


async def _forget(router: Router, reply: Reply, custom_id: CustomId) -> None:
    if custom_id.value != "yes":
        answer = Text("Nothing was deleted.")
    elif await router.tables.forget(reply.user):
        answer = Text("Done. I have forgotten you.")
    else:
        answer = Text(
            "You have left every table. Your data goes as soon as your last hand has settled."
        )
    await reply.in_place(reply.worded(answer))
    await router.nights.catch_up()
