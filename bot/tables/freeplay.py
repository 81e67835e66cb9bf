"""Moves at the free table, within the host's limits."""

from msgspec.structs import replace

from bot.tables.change import Change, Unagreed
from bot.tables.stage import FREE, Stage, free_state, saved
from cards import IllegalMove
from cards.card import PACK
from cards.fair import Shuffler
from cards.free.state import State
from cards.moves import HOST, Move, NeedsConsent
from cards.seats import Seat
from cards.text import Text, card_count

ROOM_FOR_CARDS = 10_000  # or a pack for each deck allowed, if that is more


class UnagreedMove(Unagreed):
    """Carries the move as the rules pinned it down, to be made once everyone agrees."""

    move: Move


def state_of(change: Change) -> State:
    return free_state(change.table) if change.table.match else change.stage.state


def play(change: Change, seat: Seat, move: Move) -> None:
    table, before = change.table, state_of(change)
    willing = {change.caller.user, *change.agreed}
    agreed = {each for each, player in table.people().items() if player.user in willing}
    move = replace(move, agreed=frozenset(agreed | ({HOST} if table.host in agreed else set())))
    try:
        step = FREE.apply(before, seat, move, Shuffler())
    except NeedsConsent as consent:
        people = [table.person(each or table.host) for each in sorted(consent.seats)]
        unagreed = UnagreedMove(people, consent.wish)
        unagreed.move = consent.move
        raise unagreed from None
    if FREE.deck_count(step.state) > FREE.deck_count(before):
        _check_room(step.state, change.config.max_decks)
    table.free = saved(step.state)
    if not table.match:
        change.stage = Stage(FREE, step.state)
    if step.dealt and not table.match:
        change.new_deal()
    if step.undone:  # what they were told is no longer so
        for player in table.players.values():
            player.private_lines = ()
    for event in step.events:
        change.tell(event)


def _check_room(state: State, max_decks: int) -> None:
    most_cards = max(ROOM_FOR_CARDS, max_decks * len(PACK))
    if FREE.deck_count(state) > max_decks:
        raise IllegalMove(
            Text.plural(
                "A table holds {count} deck at most. Make room with `/deck remove`.",
                "A table holds {count} decks at most. Make room with `/deck remove`.",
                max_decks,
            )
        )
    if FREE.card_count(state) > most_cards:
        limit = card_count(most_cards)
        raise IllegalMove(
            Text("A table holds {cards} at most. Make room with `/deck remove`.", cards=limit)
        )
