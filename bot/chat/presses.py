"""Buttons, menus and forms."""

from typing import Any

import discord
from msgspec.structs import replace

from bot.chat import controls, forms, letters, panels, taps
from bot.chat.desk import Desk, waiting_for
from bot.chat.message import text
from bot.chat.panels import Choosing
from bot.chat.publisher import Publisher
from bot.chat.reply import Reply
from bot.chat.taps import Kind, Tap
from bot.display import markdown, reports
from bot.tables import actions, chips
from bot.tables.keeper import Outcome, Refused
from bot.tables.model import Person
from bot.tables.sight import Sight
from cards import IllegalMove
from cards.free.recipes import from_names
from cards.moves import Move

_SEATING: dict[Kind, actions.Action] = {
    Kind.JOIN: actions.Sit(),
    Kind.LEAVE: actions.Leave(),
    Kind.COMPUTER: actions.AddComputer(),
}


async def handle(desk: Desk, reply: Reply) -> None:
    data: Any = reply.interaction.data
    if not (tap := taps.read(data["custom_id"])):
        raise IllegalMove("I don't know that button. `/table show` brings up the table.")
    match tap.kind:
        case Kind.HAND:
            await desk.publisher.panels.show(reply, await desk.look(reply, seated=True))
        case Kind.MORE:
            await _more(desk, reply)
        case Kind.RULES:
            await reply.say((await desk.look(reply)).help)
        case Kind.HINT:
            await _hint(desk, reply)
        case Kind.TOP_UP:
            await _top_up(desk, reply)
        case Kind.FORGET:
            await _forget(desk, reply, tap)
        case Kind.NAMES:
            move = Move("deck-new", from_names(forms.typed_in(data)), text=tap.value)
            await desk.command(reply, actions.Command(move))
        case Kind.ANSWER:
            await _act(desk, reply, tap, actions.Answer(tap.revision, tap.value == "yes"))
        case Kind.LEAVE if await _second_thoughts(desk, reply, tap):
            pass
        case Kind.JOIN | Kind.LEAVE | Kind.COMPUTER:
            await _act(desk, reply, tap, _SEATING[tap.kind])
        case _:
            await _act(desk, reply, *_move(tap, data, reply))


async def _second_thoughts(desk: Desk, reply: Reply, tap: Tap) -> bool:
    """Leave lies under a thumb, and cannot be undone, so in mid-game it asks first."""
    if tap.value or not (cost := (await desk.look(reply)).cost_of_leaving(reply.user)):
        return False
    leave = tap.then(Kind.LEAVE, "sure").button("Yes, leave", discord.ButtonStyle.danger)
    await reply.private(text(f"Leave the table? {cost}", [[leave]]))
    return True


def _move(tap: Tap, data: Any, reply: Reply) -> tuple[Tap, actions.Press]:
    """A tap with what was picked from its menu, and the move as far as it is decided."""
    picked: list[str] = data.get("values") or [tap.value]
    if tap.kind is Kind.VERBS:
        tap = replace(tap, verb=picked[0])
    elif tap.kind is Kind.CHOICES:
        hand, target = picked[0].split("|")
        tap = replace(tap, hand=int(hand), target=target)
    move, cards = Move(tap.verb, target=tap.target, hand=tap.hand), []
    if tap.kind in (Kind.CARD, Kind.CARDS):
        cards = [each.partition("|")[0] for each in picked]
    elif tap.kind in (Kind.AMOUNT, Kind.AMOUNTS):
        move = replace(move, amount=int(picked[0]))
    elif reply.interaction.type is discord.InteractionType.modal_submit:
        typed = forms.typed_in(data)
        move = replace(move, text=typed) if tap.value else replace(move, amount=forms.number(typed))
    return tap, actions.Press(move, tap.revision, reply.on_private_message, tuple(cards))


async def _act(desk: Desk, reply: Reply, tap: Tap, action: actions.Action) -> None:
    try:
        outcome = await desk.act(reply, action, tap.table)
    except Refused as refusal:
        await _refuse(desk, reply, tap, refusal)
        return
    if outcome.undecided:
        await _ask_more(desk, reply, tap, outcome)
    elif outcome.asked:
        await desk.publisher.publish(outcome.sight)
        await reply.say(waiting_for(outcome, reply.user))
    elif reply.on_private_message:
        await _answer_in_private(desk.publisher, reply, outcome.sight, tap.verb)
    else:
        await _answer_on_the_table(desk.publisher, reply, outcome.sight)


async def _answer_in_private(publisher: Publisher, reply: Reply, sight: Sight, verb: str) -> None:
    publisher.panels.forget(reply.channel, reply.user)  # this answer redraws it
    await publisher.publish(sight)
    if reply.user not in sight.seats:
        await reply.in_place(text("You have left the table."))
        return
    # Someone who has played a card by tapping it will want to play the next one so too.
    more = sight.choices(reply.user, verb) if verb == "play" and not sight.refereed else ()
    again = Choosing(controls.tap_on(sight, verb=verb), more) if more else None
    await publisher.panels.show(reply, sight, choosing=again)


async def _answer_on_the_table(publisher: Publisher, reply: Reply, sight: Sight) -> None:
    letter = publisher.screens.of(sight).letters.get(reply.user)
    had = letter.digest if letter else ""
    await publisher.publish(sight, reply)
    # Someone who gets no DMs should not have to ask for the card that they have just drawn.
    no_dms = letter and (letter.refused_at or not letter.wanted) and reply.user in sight.seats
    unseen = no_dms and letters.digest(sight.hand(reply.user)) not in ("", had)
    if unseen and not publisher.panels.is_live(reply.channel, reply.user):
        await publisher.panels.show(reply, sight)


async def _refuse(desk: Desk, reply: Reply, tap: Tap, refusal: Refused) -> None:
    """A press may have been refused because its message is behind, so that is mended too."""
    reason, sight = markdown.said(refusal.line), await desk.manager.look(reply.channel)
    if sight and sight.id == tap.table and not sight.closed:
        screen = desk.publisher.screens.of(sight)
        if reply.on_private_message and reply.user in sight.seats:
            await desk.publisher.panels.show(reply, sight, [f"⚠️ {reason}"])
            return
        if screen.finished < sight.revision:
            await desk.publisher.publish(sight, None if screen.can_post else reply)
    await reply.say(reason)


async def _ask_more(desk: Desk, reply: Reply, tap: Tap, outcome: Outcome) -> None:
    sight, (choice, *others) = outcome.sight, outcome.undecided
    page = int(tap.value) if tap.kind is Kind.PAGE else 0
    wants_form = not others and (choice.text or tap.kind is Kind.FORM)
    tap = replace(tap, revision=sight.revision).then(Kind.MOVE)
    if wants_form:
        form = tap.then(Kind.FORM, "text" if choice.text else "")
        await reply.ask(forms.for_choice(form, panels.label(sight, tap.verb), choice))
    else:
        await desk.publisher.panels.show(
            reply, sight, choosing=Choosing(tap, outcome.undecided, page)
        )


async def _more(desk: Desk, reply: Reply) -> None:
    sight = await desk.look(reply, seated=True)
    await desk.publisher.panels.show(reply, sight, rows=controls.more(sight, reply.user))


async def _hint(desk: Desk, reply: Reply) -> None:
    sight = await desk.look(reply, seated=True)
    if not (problem := sight.problem(reply.user)):
        raise IllegalMove("A hint is for your own turn, once you have cards to decide about.")
    if not (advice := desk.coach.known(problem)):
        await reply.think()
        advice = await desk.coach.advise(problem)
    await reply.say(advice.text)


async def _top_up(desk: Desk, reply: Reply) -> None:
    manager, least, caller = desk.manager, desk.config.blackjack.min_bet, reply.caller()
    now = manager.clock()
    await manager.write(chips.top_up, caller.guild, Person(caller.user, caller.name), least, now)
    account = await manager.read(chips.account, caller.guild, caller.user, least)
    await reply.in_place(text(reports.chips(account, now)))


async def _forget(desk: Desk, reply: Reply, tap: Tap) -> None:
    if tap.value != "yes":
        answer = "Nothing was deleted."
    elif await desk.manager.forget(reply.user):
        answer = "Done. I have forgotten you."
    else:
        answer = "You have left every table. Your data goes as soon as your last hand has settled."
    await reply.in_place(text(answer))
