"""Buttons, menus and forms."""

from typing import Any

import discord
from msgspec.structs import replace

from bot.chat.inbound.router import Router, waiting_for
from bot.chat.message import text
from bot.chat.outbound import dm_hand, my_hand
from bot.chat.outbound.my_hand import Choosing
from bot.chat.outbound.publisher import Publisher
from bot.chat.reply import Reply
from bot.chat.widgets import controls, forms
from bot.chat.widgets.custom_id import SURE, CustomId, Kind
from bot.display import help, reports
from bot.tables.service import Outcome, Refused, TableView, actions
from cards import IllegalMove
from cards.free.recipes import from_names
from cards.moves import Move
from cards.seats import Seat
from cards.text import BLANK, Text, sentences


async def handle(router: Router, reply: Reply) -> None:
    data: Any = reply.interaction.data
    if not (custom_id := CustomId.read(data["custom_id"])):
        raise IllegalMove(Text("I don't know that button. `/table show` brings up the table."))
    match custom_id.kind:
        case Kind.HAND:
            await router.publisher.my_hands.show(reply, await router.look(reply, seated=True))
        case Kind.MORE:
            await _more(router, reply)
        case Kind.RULES:
            table = await router.look(reply)
            await reply.say(help.rules(table.game, table.help))
        case Kind.HINT:
            await _hint(router, reply)
        case Kind.TOP_UP:
            await _top_up(router, reply)
        case Kind.FORGET:
            await _forget(router, reply, custom_id)
        case Kind.NAMES:
            move = Move("deck-new", from_names(forms.typed_in(data)), text=custom_id.value)
            await router.command(reply, actions.Command(move))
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


def _move(custom_id: CustomId, data: Any, reply: Reply) -> tuple[CustomId, actions.Press]:
    """An id with what was picked from its menu, and the move as far as it is decided."""
    picked: list[str] = data.get("values") or [custom_id.value]
    if custom_id.kind is Kind.VERBS:
        custom_id = replace(custom_id, verb=picked[0])
    elif custom_id.kind is Kind.CHOICES:
        hand, target = picked[0].split("|")
        custom_id = replace(custom_id, hand=Seat(int(hand)), target=target)
    move, cards = Move(custom_id.verb, target=custom_id.target, hand=custom_id.hand), []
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
    press = actions.Press(
        move, custom_id.revision, reply.on_private_message, tuple(cards), confirmed
    )
    return custom_id, press


async def _act(router: Router, reply: Reply, custom_id: CustomId, action: actions.Action) -> None:
    try:
        outcome = await router.act(reply, action, custom_id.table)
    except Refused as refusal:
        await _refuse(router, reply, custom_id, refusal)
        return
    if outcome.undecided:
        await _ask_more(router, reply, custom_id, outcome)
    elif outcome.asked:
        await router.publisher.publish(outcome.table)
        await reply.say(waiting_for(outcome, reply.user))
    elif reply.on_private_message:
        await _answer_in_private(router.publisher, reply, outcome.table, custom_id.verb)
    else:
        await _answer_on_the_table(router.publisher, reply, outcome.table)


async def _answer_in_private(
    publisher: Publisher, reply: Reply, table: TableView, verb: str
) -> None:
    publisher.my_hands.forget(reply.channel, reply.user)  # this answer redraws it
    await publisher.publish(table)
    if reply.user not in table.seats:
        await reply.in_place(reply.worded(Text("You have left the table.")))
        return
    offered = (*table.view.controls, *table.view.more)
    repeats = any(control.repeats for control in offered if control.verb == verb)
    more = table.choices(reply.user, verb) if repeats else ()
    again = Choosing(controls.id_on(table, verb=verb), more) if more else None
    await publisher.my_hands.show(reply, table, choosing=again)


async def _answer_on_the_table(publisher: Publisher, reply: Reply, table: TableView) -> None:
    sent = publisher.screens.of(table).sent_hands.get(reply.user)
    had = sent.digest if sent else ""
    await publisher.publish(table, reply)
    # Someone who gets no DMs should not have to ask for the card that they have just drawn.
    no_dms = sent and (sent.refused_at or not sent.wanted) and reply.user in table.seats
    unseen = no_dms and dm_hand.digest(table.hand(reply.user)) not in ("", had)
    if unseen and not publisher.my_hands.is_live(reply.channel, reply.user):
        await publisher.my_hands.show(reply, table)


async def _refuse(router: Router, reply: Reply, custom_id: CustomId, refusal: Refused) -> None:
    """A press may have been refused because its message is behind, so that is mended too."""
    reason, table = reply.reader.line(refusal.line), await router.tables.look(reply.channel)
    if table and table.id == custom_id.table and not table.closed:
        screen = router.publisher.screens.of(table)
        if reply.on_private_message and reply.user in table.seats:
            await router.publisher.my_hands.show(reply, table, [f"⚠️ {reason}"])
            return
        if screen.finished < table.revision:
            await router.publisher.publish(table, None if screen.access.can_post else reply)
    await reply.private(text(reason))


async def _ask_more(router: Router, reply: Reply, custom_id: CustomId, outcome: Outcome) -> None:
    table, (choice, *others) = outcome.table, outcome.undecided
    page = int(custom_id.value) if custom_id.kind is Kind.PAGE else 0
    wants_form = not others and (choice.text or custom_id.kind is Kind.FORM)
    custom_id = replace(custom_id, revision=table.revision).then(Kind.MOVE)
    if wants_form:
        form = custom_id.then(Kind.FORM, "text" if choice.text else "")
        await reply.ask(
            forms.for_choice(reply.reader, form, my_hand.label(table, custom_id.verb), choice)
        )
    else:
        await router.publisher.my_hands.show(
            reply, table, choosing=Choosing(custom_id, outcome.undecided, page)
        )


async def _more(router: Router, reply: Reply) -> None:
    table = await router.look(reply, seated=True)
    await router.publisher.my_hands.show(
        reply, table, rows=controls.more(reply.reader, table, reply.user)
    )


async def _hint(router: Router, reply: Reply) -> None:
    table = await router.look(reply, seated=True)
    if not (problem := table.problem(reply.user)):
        raise IllegalMove(Text("A hint is for your own turn, once you have cards to decide about."))
    if not (advice := router.tables.coach.known(problem)):
        await reply.think()
        advice = await router.tables.coach.advise(problem)
    await reply.say(advice.text)


async def _top_up(router: Router, reply: Reply) -> None:
    await router.tables.top_up(reply.caller())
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
