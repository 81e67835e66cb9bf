"""What each viewer sees of a game of Hold'em."""

from cards.holdem import betting, ranking, results, showdown
from cards.holdem.state import Hand, Player, State
from cards.seats import Seat
from cards.series import hand_number
from cards.text import BLANK, Text, dotted, number
from cards.view import Control, Group, Place

_CONTROLS = (
    Control("fold", Text.in_context("move", "Fold")),
    Control("check", Text.in_context("move", "Check")),
)
_CALL = Text.in_context("move", "Call")
_BET = Control("raise", Text.in_context("move", "Bet"))
_RAISE = Control("raise", Text.in_context("move", "Raise"))
_BOARD = Text.in_context("zone", "Board")
# By `Player.did`, for the moves that leave no bet standing.
_DID = {
    "": BLANK,
    "check": Text.in_context("last move", "check"),
    "folded": Text("folded"),
    "mucked": Text("mucked"),
}


def controls(hand: Hand, price: int) -> tuple[Control, ...]:
    return *_CONTROLS, Control("call", call_label(price)), _RAISE if hand.to_match else _BET


def call_label(price: int) -> Text:
    return Text("Call {chips}", chips=price) if price else _CALL


def status(state: State) -> Text:
    street = betting.STREETS[len(state.hand.board)] if state.playing else BLANK
    return dotted(hand_number(state.number), street, _pots(state.hand))


def _pots(hand: Hand) -> Text:
    main, *sides = showdown.pots_so_far(hand) if hand.to_act else showdown.pots(hand)
    if not sides:
        return Text("Pot {chips}", chips=hand.pot)
    sizes = results.sizes(sides)
    return dotted(
        Text("Main pot {chips}", chips=main.chips),
        Text.plural("Side pot {chips}", "Side pots {chips}", len(sides), chips=sizes),
    )


def board(state: State) -> tuple[Group, ...]:
    cards = state.hand.board
    to_come = max(betting.STREETS) - len(cards) if state.playing else 0
    return (Group(_BOARD, cards, to_come),) if cards or to_come else ()


def occupant(state: State, seat: Seat) -> Player | None:
    """The part in this hand of whoever sits in `seat` now."""
    player = state.hand.players.get(seat)
    if player and player.left and not (player.cards and state.playing):
        return None
    return player


def places(state: State) -> tuple[Place, ...]:
    shown = {seat: player for seat in state.hand.players if (player := occupant(state, seat))}
    if not state.seats:  # nobody can take a seat now, so the whole of the last hand is on show
        shown |= state.gone
    return tuple(_place(state, seat, shown.get(seat)) for seat in sorted({*state.seats, *shown}))


def private(hand: Hand, player: Player) -> tuple[Group, ...]:
    if not player.cards:
        return ()
    note = ranking.in_words(player.cards + hand.board) if hand.board else BLANK
    return (Group(cards=player.cards, note=note),)


def _place(state: State, seat: Seat, player: Player | None) -> Place:
    hand = state.hand
    if not player:
        return Place(seat, note=dotted(number(state.scores[seat]), Text("in next hand")))
    stack = player.stack if state.playing else state.score_at(seat)
    button = Text.in_context("poker", "button") if seat == hand.button else BLANK
    note = dotted(number(stack), _share(hand, seat), button)
    return Place(
        seat, (_cards(hand, seat),), note, on_turn=state.playing and seat in hand.to_act[:1]
    )


def _share(hand: Hand, seat: Seat) -> Text:
    """What an all-in plays for, if that is not every pot."""
    if not hand.to_act or hand.players[seat].stack:
        return BLANK
    pots = showdown.pots_so_far(hand)
    if seat in pots[-1].seats:
        return BLANK
    return Text("can win {chips}", chips=sum(pot.chips for pot in pots if seat in pot.seats))


def _shown(hand: Hand, seat: Seat) -> Text:
    player = hand.players[seat]
    kind = results.with_kickers(ranking.kind(player.cards + hand.board), hand, seat)
    if not player.won:
        return Text("{hand}, loses", hand=kind)
    if results.splits(hand, seat):
        return Text("{hand}, split, wins {chips}", hand=kind, chips=player.won)
    return Text("{hand}, wins {chips}", hand=kind, chips=player.won)


def _cards(hand: Hand, seat: Seat) -> Group:
    player = hand.players[seat]
    if player.shown:
        note = _shown(hand, seat)
        return Group(cards=player.cards, note=note, outcome="win" if player.won else "loss")
    if player.won:
        note = Text("wins {chips}", chips=player.won)
        return Group(hidden=len(player.cards), note=note, outcome="win")
    if not player.cards:
        return Group(note=_DID[player.did])
    return Group(hidden=len(player.cards), note=_last_move(player))


def _last_move(player: Player) -> Text:
    """Of someone who is still in the hand."""
    if not player.stack:
        return Text("all in {chips}", chips=player.bet) if player.bet else Text("all in")
    if not player.bet:
        return _DID[player.did]
    match player.did:
        case "blind":
            return Text("blind {chips}", chips=player.bet)
        case "check":
            return Text("check {chips}", chips=player.bet)
        case "call":
            return Text("call {chips}", chips=player.bet)
        case "bet":
            return Text("bet {chips}", chips=player.bet)
        case _:
            return Text("raise {chips}", chips=player.bet)
