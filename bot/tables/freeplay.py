"""Moves at the free table, within the host's limits and with the yes of whoever would lose."""

from collections.abc import Iterable, Set

from msgspec.structs import replace

from bot.storage.records.free import Belongings
from bot.storage.records.people import NOBODY, UserId
from bot.storage.records.table import Table
from bot.tables.change import Change, Unagreed
from bot.tables.stage import FREE, Stage, free_state, saved
from cards import IllegalMove
from cards.card import PACK
from cards.fair import Shuffler
from cards.free.action import NeedsOwners
from cards.free.state import State
from cards.game import Step
from cards.moves import HOST, JOIN, LEAVE, Move, NeedsConsent
from cards.seats import Seat
from cards.text import Text, card_count, quoted

ROOM_FOR_CARDS = 10_000  # or a pack for each deck allowed, if that is more
ROOM_FOR_MEANINGS = 100_000  # characters


class UnagreedMove(Unagreed):
    """Carries the move as the rules pinned it down, to be made once everyone agrees."""

    move: Move


def state_of(change: Change) -> State:
    return free_state(change.table) if change.table.match else change.stage.state


def play(change: Change, seat: Seat, move: Move) -> None:
    table, user = change.table, change.table.players[seat].user
    belongings = table.belongings
    before = FREE.with_leavers(state_of(change), bool(belongings.scores))
    if move.verb == JOIN:
        move = replace(move, amount=belongings.scores.get(user))
    step = _apply(change, before, seat, replace(move, agreed=_agreed(change)))
    if not step.undone:
        _mind_decks(change, before, step.state, user, move)
    if move.verb == JOIN:
        belongings.scores.pop(user, None)
    elif move.verb == LEAVE and (score := FREE.score(before, seat)) is not None:
        belongings.scores[user] = score
    _follow_the_pad(belongings, before, step.state)
    step = replace(step, state=FREE.with_leavers(step.state, bool(belongings.scores)))
    keep(change, step.state)
    if FREE.deck_count(step.state) > FREE.deck_count(before) and not step.undone:
        check_room(change)
    if step.dealt and not table.match:
        change.new_deal()
    if step.undone:  # what they were told is no longer so
        for player in table.players.values():
            player.private_lines = ()
    if table.match and step.dealt:  # it would pass for a deal of the game that is on
        return
    for event in step.events:
        change.tell(event)


def keep(change: Change, state: State) -> None:
    table = change.table
    seats = {deck: table.seat_of(maker) for deck, maker in table.belongings.makers.items()}
    state = FREE.with_keepers(state, {d: seat for d, seat in seats.items() if seat in state.seats})
    table.free = saved(state)
    if not table.match:
        change.stage = Stage(FREE, state)


def worth_keeping(table: Table) -> bool:
    """Whether somebody would miss a deck or a score if the table were put away."""
    state = FREE.with_leavers(free_state(table), bool(table.belongings.scores))
    return FREE.has_added_deck(state) or FREE.has_scores(state)


def forget(table: Table, user: UserId) -> None:
    """For someone who has left. Their decks stay, and the host answers for them."""
    belongings = table.belongings
    belongings.scores.pop(user, None)
    belongings.wiped.pop(user, None)
    belongings.makers = {deck: each for deck, each in belongings.makers.items() if each != user}
    table.free = saved(FREE.with_leavers(free_state(table), bool(belongings.scores)))


def _agreed(change: Change) -> frozenset[Seat]:
    table, willing = change.table, {change.caller.user, *change.agreed}
    seats = frozenset(seat for seat, player in table.people().items() if player.user in willing)
    return seats | {HOST} if table.host in seats or not table.host else seats


def _apply(change: Change, state: State, seat: Seat, move: Move) -> Step[State]:
    try:
        return FREE.apply(state, seat, move, Shuffler())
    except NeedsOwners as needed:
        _need(change, _answering_for(change, needed.seats, shared=needed.shared), needed)
        return _apply(change, state, seat, replace(move, agreed=move.agreed | needed.seats))
    except NeedsConsent as needed:
        raise _unagreed(change, needed.seats, needed) from None


def _answering_for(change: Change, owners: Iterable[Seat], *, shared: bool) -> set[Seat]:
    """The host speaks for the table's game when another asks, and for whoever is not there."""
    table = change.table
    if shared and table.seat_of(change.caller.user) != table.host:
        return {HOST}
    here = {seat for seat in table.people() if not change.is_long_idle(seat)}
    return {seat if seat in here else HOST for seat in owners}


def _need(change: Change, seats: set[Seat], needed: NeedsConsent) -> None:
    if missing := seats - _agreed(change):
        raise _unagreed(change, missing, needed)


def _unagreed(change: Change, seats: Set[Seat], needed: NeedsConsent) -> UnagreedMove:
    people = [change.table.person(seat) for seat in sorted(seats - {HOST})]
    unagreed = UnagreedMove(people, needed.wish, host=HOST in seats)
    unagreed.move = needed.move
    return unagreed


def _mind_decks(change: Change, before: State, after: State, user: UserId, move: Move) -> None:
    """A new deck is its maker's, who is asked before it goes."""
    table, old, new = change.table, FREE.deck_names(before), FREE.deck_names(after)
    makers = table.belongings.makers
    for deck in () if change.caller.moderator else old.keys() - new.keys():
        owner = table.seat_of(makers.get(deck, NOBODY)) or HOST
        wish = Text(
            "{player} wants to remove the deck {name}.",
            player=change.caller_name,
            name=quoted(old[deck]),
        )
        seats = _answering_for(change, [owner], shared=False)
        _need(change, seats, NeedsConsent(frozenset(seats), wish, move))
    for deck in new.keys() - old.keys():
        makers[deck] = user


def _follow_the_pad(belongings: Belongings, before: State, after: State) -> None:
    """Leavers' scores go when the pad is cleared, and come back if that is undone."""
    wiped, belongings.wiped = belongings.wiped, {}
    if FREE.has_leavers(before) and not FREE.has_leavers(after):
        belongings.scores, belongings.wiped = {}, belongings.scores
    elif FREE.has_leavers(after) and not FREE.has_leavers(before):
        belongings.scores = wiped


def check_room(change: Change) -> None:
    state, max_decks = state_of(change), change.config.max_decks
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
    if FREE.meanings_length(state) > ROOM_FOR_MEANINGS:
        raise IllegalMove(Text("This table has no room for more meanings. Use `/deck remove`."))
