"""The score pad, the markers and the table note."""

from collections.abc import Callable, Iterator
from functools import cache

from cards import piles
from cards.card import SUITS
from cards.free import scoring
from cards.free.action import Action, Verb, dealt_in
from cards.free.presets import preset_of
from cards.free.state import State
from cards.moves import Amount, Choice
from cards.names import suit_name
from cards.parse import typed
from cards.seats import Seat
from cards.text import BLANK, Text, digits, figure, number, quoted, verbatim
from cards.wording import one_line

MOST_POINTS = 100_000
LONGEST_NOTE = 100
_TRUMPS = {
    suit: Text("{sign} {suit}", sign=verbatim(f"`{suit}`"), suit=suit_name(suit)) for suit in SUITS
}


def _own_places(state: State, seat: Seat) -> list[Seat]:
    return state.hands_of(seat) or [seat]


@cache
def _points(preset: str) -> Amount:
    suggested = tuple((figure(each, signed=True), each) for each in preset_of(preset).points)
    rule = Text("Choose the points to add, up to {most} either way.", most=MOST_POINTS)
    return Amount(-MOST_POINTS, MOST_POINTS, suggested=suggested, why_not=rule)


def _offer_score(state: State, seat: Seat) -> Iterator[Choice]:
    for hand in _own_places(state, seat):
        yield Choice("", state.named(hand), str(hand), amount=_points(state.preset))


def _offer_score_for(state: State, seat: Seat) -> Iterator[Choice]:
    for hand in sorted(state.places(), key=lambda hand: hand != seat):
        yield Choice("", state.named(hand), str(hand), amount=_points(state.preset))


def _score(action: Action) -> None:
    state, hand, marks = action.state, action.target_hand, action.state.marks
    side = state.side_of(hand)
    name, before = scoring.named(state, side), scoring.score_of(state, side) or 0
    score = before + action.amount
    action.mark(scores=scoring.written_at(state, hand, score))
    if list(scoring.at_the_target(action.state)) == [side]:
        action.mark(first=hand)
    args: dict[str, Text | int] = {"player": name, "points": action.amount, "score": score}
    own = set(side) & set(_own_places(state, action.seat))
    if len(side) > 1 and own:
        action.say(Text("{player} score {points}, and have {score}.", **args))
    elif len(side) > 1:
        args["other"] = action.player
        action.say(Text("{player} score {points} from {other}, and have {score}.", **args))
    elif own:
        action.say(Text("{player} scores {points}, and has {score}.", **args))
    else:
        args["other"] = action.player
        action.say(Text("{player} scores {points} from {other}, and has {score}.", **args))
    # A preset's game has a winner, which is announced instead.
    if marks.target and before < marks.target <= score and not state.preset:
        reaches = Text(
            "{player} reaches the target of {target}, with {score}!",
            player=name,
            target=marks.target,
            score=score,
        )
        action.say(reaches, kept=True)


def _offer_target(state: State, seat: Seat) -> Iterator[Choice]:
    suggested = tuple((number(points), points) for points in (10, 50, 100, 121, 500))
    yield Choice("", amount=Amount(0, MOST_POINTS, suggested=suggested))


def _target(action: Action) -> None:
    action.mark(target=action.amount)
    if target := action.amount:
        action.say(
            Text("{player} sets the target to {target}.", player=action.player, target=target)
        )
    else:
        action.say(Text("{player} removes the target.", player=action.player))


def _offer_always(state: State, seat: Seat) -> Iterator[Choice]:
    yield Choice("")


def _clear_scores(action: Action) -> None:
    wish = Text("{player} wants to clear the scores.", player=action.asker)
    action.ask_owners(action.state.scorers(), wish)
    action.mark(scores={}, leavers=False)
    action.say(Text("{player} clears the scores.", player=action.player))


def _offer_bid(state: State, seat: Seat) -> Iterator[Choice]:
    for hand in dealt_in(state, seat):
        yield Choice("", hand=hand, amount=Amount(0, len(state.hand(hand))))


def _bid(action: Action) -> None:
    action.mark(bids=action.state.marks.bids | {action.hand: action.amount})
    if action.amount:
        action.say(Text("{player} bids {tricks}.", player=action.player, tricks=action.amount))
    else:
        action.say(Text("{player} bids nil.", player=action.player))


def _offer_places(marker: str) -> Callable[[State, Seat], Iterator[Choice]]:
    def offers(state: State, seat: Seat) -> Iterator[Choice]:
        """The next place comes first, so it is the default."""
        for hand in piles.after(getattr(state.marks, marker) or seat, state.places()):
            yield Choice("", state.named(hand), str(hand))

    return offers


def _turn(action: Action) -> None:
    action.mark(turn=action.target_hand)
    other = action.state.named(action.target_hand)
    action.say(Text("{player} gives the turn to {other}.", player=action.player, other=other))


def _dealer(action: Action) -> None:
    action.mark(dealer=action.target_hand)
    other = action.state.named(action.target_hand)
    action.say(Text("{player} makes {other} the dealer.", player=action.player, other=other))


def _offer_note(state: State, seat: Seat) -> Iterator[Choice]:
    yield Choice("", text=LONGEST_NOTE)


def _note(action: Action) -> None:
    def too_long(length: int) -> Text:
        return Text(
            "A note can have {most} characters at most; that has {length}.",
            most=LONGEST_NOTE,
            length=digits(length),
        )

    if not one_line(action.move.text):
        action.mark(note="", trumps="")
        action.say(Text("{player} rubs out the note.", player=action.player))
        return
    note = typed(action.move.text, LONGEST_NOTE, empty=BLANK, too_long=too_long)
    action.mark(note=note, trumps="")
    action.say(Text("{player} notes {note}.", player=action.player, note=quoted(note)))


def _offer_trumps(state: State, seat: Seat) -> Iterator[Choice]:
    return (Choice("", label, suit) for suit, label in _TRUMPS.items())


def _trumps(action: Action) -> None:
    state, suit = action.state, action.move.target
    action.mark(note="", trumps=suit)
    if state.marks.dealer:  # the bidding is over, and the lead is on the dealer's left
        action.mark(turn=piles.after(state.marks.dealer, state.places())[0])
    action.say(Text("{player} makes {suit} trumps.", player=action.player, suit=suit_name(suit)))


def _offer_call(state: State, seat: Seat) -> Iterator[Choice]:
    """Something said aloud, for a game that has no typing."""
    return (Choice("", hand=hand) for hand in dealt_in(state, seat))


def _go(action: Action) -> None:
    action.say(Text("{player}: “Go”", player=action.player))


def _skip(action: Action) -> None:
    action.say(Text("{player}: “Pass”", player=action.player))


_NO_PLACE = Text("Nobody sits there. Choose a seat that is in use.")
VERBS = {
    "score": Verb(Text.in_context("move", "Score"), _offer_score, _score),
    "score-for": Verb(Text("Score for a player"), _offer_score_for, _score, _NO_PLACE),
    "target": Verb(Text("Set the target"), _offer_target, _target),
    "clear-scores": Verb(Text("Clear the scores"), _offer_always, _clear_scores),
    "bid": Verb(Text.in_context("move", "Bid"), _offer_bid, _bid),
    "turn": Verb(Text("Move the turn marker"), _offer_places("turn"), _turn, _NO_PLACE),
    "dealer": Verb(Text("Move the dealer marker"), _offer_places("dealer"), _dealer, _NO_PLACE),
    "trumps": Verb(Text("Name trumps"), _offer_trumps, _trumps),
    "note": Verb(Text("Write the table note"), _offer_note, _note),
    "go": Verb(Text("Say “Go”"), _offer_call, _go),
    "skip": Verb(Text("Say “Pass”"), _offer_call, _skip),
}
