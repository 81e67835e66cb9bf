"""What each viewer sees of a game of Hold'em."""

from cards.holdem import betting, ranking
from cards.holdem.computer import Known
from cards.holdem.state import Hand, Player, State
from cards.seats import Seat
from cards.view import Control, Group, Place

CONTROLS = tuple(Control(verb, verb.capitalize()) for verb in ("fold", "check", "call", "raise"))


def status(state: State) -> str:
    street = f" · {betting.STREETS[len(state.hand.board)]}" if state.playing else ""
    return f"Hand {state.number}{street} · Pot {state.hand.pot:,}"


def board(state: State) -> tuple[Group, ...]:
    cards = state.hand.board
    to_come = max(betting.STREETS) - len(cards) if state.playing else 0
    return (Group("Board", cards, to_come),) if cards or to_come else ()


def occupant(state: State, seat: Seat) -> Player | None:
    """The part in this hand of whoever sits in `seat` now."""
    player = state.hand.players.get(seat)
    if player and player.left and not (player.cards and state.playing):
        return None
    return player


def places(state: State) -> tuple[Place, ...]:
    seats = {*state.seats, *(seat for seat in state.hand.players if occupant(state, seat))}
    return tuple(_place(state, seat) for seat in sorted(seats))


def private(hand: Hand, player: Player) -> tuple[Group, ...]:
    if not player.cards:
        return ()
    note = ranking.in_words(player.cards + hand.board) if hand.board else ""
    return (Group(cards=player.cards, note=note),)


def known(hand: Hand, seat: Seat) -> Known:
    player = hand.players[seat]
    return Known(
        player.cards,
        hand.board,
        player.stack,
        # Chips that this stack cannot cover are not there to be won.
        sum(min(other.spent, player.spent + player.stack) for other in hand.players.values()),
        hand.to_match,
        hand.to_call(seat),
        hand.big_blind,
        len(hand.live) - 1,
    )


def _place(state: State, seat: Seat) -> Place:
    hand, player = state.hand, occupant(state, seat)
    if not player:
        return Place(seat, note=f"{state.scores[seat]:,} · in next hand")
    stack = player.stack if state.playing else state.scores[seat]
    note = f"{stack:,} · button" if seat == hand.button else f"{stack:,}"
    return Place(seat, (_cards(hand, player),), note, on_turn=seat in hand.to_act[:1])


def _cards(hand: Hand, player: Player) -> Group:
    if player.shown:
        kind = ranking.kind(player.cards + hand.board)
        if player.won:
            return Group(cards=player.cards, note=f"{kind}, wins {player.won:,}", outcome="win")
        return Group(cards=player.cards, note=f"{kind}, loses", outcome="loss")
    if player.won:
        return Group(hidden=len(player.cards), note=f"wins {player.won:,}", outcome="win")
    if not player.cards:
        return Group(note=player.did)
    did = player.did if player.stack else "all in"
    return Group(hidden=len(player.cards), note=f"{did} {player.bet:,}" if player.bet else did)
