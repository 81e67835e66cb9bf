"""The score pad, the markers and the table note."""

from collections.abc import Callable, Iterator

from cards import piles
from cards.card import SUIT_NAMES
from cards.free.action import Action, Verb, dealt_in
from cards.free.presets import preset_of
from cards.free.state import State
from cards.moves import Amount, Choice
from cards.seats import Seat
from cards.wording import one_line, quoted, typed

MOST_POINTS = 100_000
LONGEST_NOTE = 100


def _own_places(state: State, seat: Seat) -> list[Seat]:
    return state.hands_of(seat) or [seat]


def _points(state: State) -> Amount:
    suggested = tuple((f"{points:+}", points) for points in preset_of(state.preset).points)
    rule = f"Choose the points to add, up to {MOST_POINTS:,} either way."
    return Amount(-MOST_POINTS, MOST_POINTS, suggested=suggested, why_not=rule)


def _offer_score(state: State, seat: Seat) -> Iterator[Choice]:
    for hand in _own_places(state, seat):
        yield Choice("", state.named(hand), str(hand), amount=_points(state))


def _offer_score_for(state: State, seat: Seat) -> Iterator[Choice]:
    for hand in sorted(state.places(), key=lambda hand: hand != seat):
        yield Choice("", state.named(hand), str(hand), amount=_points(state))


def _score(action: Action) -> None:
    hand, marks = action.target_hand, action.state.marks
    name, before = action.state.named(hand), marks.scores.get(hand, 0)
    score = before + action.amount
    action.mark(scores=marks.scores | {hand: score})
    by = "" if hand in _own_places(action.state, action.seat) else f" from {action.player}"
    action.say(f"{name} scores {action.amount:,}{by}, and has {score:,}.")
    if marks.target and before < marks.target <= score:
        action.say(f"{name} reaches the target of {marks.target:,}, with {score:,}!", kept=True)


def _offer_target(state: State, seat: Seat) -> Iterator[Choice]:
    suggested = tuple((str(points), points) for points in (10, 50, 100, 121, 500))
    yield Choice("", amount=Amount(0, MOST_POINTS, suggested=suggested))


def _target(action: Action) -> None:
    action.mark(target=action.amount)
    done = f"sets the target to {action.amount:,}" if action.amount else "removes the target"
    action.say(f"{action.player} {done}.")


def _offer_always(state: State, seat: Seat) -> Iterator[Choice]:
    yield Choice("")


def _clear_scores(action: Action) -> None:
    action.mark(scores={})
    action.say(f"{action.player} clears the scores.")


def _offer_bid(state: State, seat: Seat) -> Iterator[Choice]:
    for hand in dealt_in(state, seat):
        yield Choice("", hand=hand, amount=Amount(0, len(state.hand(hand))))


def _bid(action: Action) -> None:
    action.mark(bids=action.state.marks.bids | {action.hand: action.amount})
    action.say(f"{action.player} bids {action.amount or 'nil'}.")


def _offer_places(marker: str) -> Callable[[State, Seat], Iterator[Choice]]:
    def offers(state: State, seat: Seat) -> Iterator[Choice]:
        """The next place comes first, so it is the default."""
        for hand in piles.after(getattr(state.marks, marker) or seat, state.places()):
            yield Choice("", state.named(hand), str(hand))

    return offers


def _turn(action: Action) -> None:
    action.mark(turn=action.target_hand)
    action.say(f"{action.player} gives the turn to {action.state.named(action.target_hand)}.")


def _dealer(action: Action) -> None:
    action.mark(dealer=action.target_hand)
    action.say(f"{action.player} makes {action.state.named(action.target_hand)} the dealer.")


def _offer_note(state: State, seat: Seat) -> Iterator[Choice]:
    yield Choice("", text=LONGEST_NOTE)


def _note(action: Action) -> None:
    note = one_line(action.move.text) and typed(action.move.text, LONGEST_NOTE, "A note")
    action.mark(note=note)
    action.say(
        f"{action.player} notes {quoted(note)}." if note else f"{action.player} rubs out the note."
    )


def _offer_trumps(state: State, seat: Seat) -> Iterator[Choice]:
    return (Choice("", f"`{suit}` {name}", suit) for suit, name in SUIT_NAMES.items())


def _trumps(action: Action) -> None:
    state, suit = action.state, action.move.target
    action.mark(note=f"Trumps: {suit} {SUIT_NAMES[suit]}")
    if state.marks.dealer:  # the bidding is over, and the lead is on the dealer's left
        action.mark(turn=piles.after(state.marks.dealer, state.places())[0])
    action.say(f"{action.player} makes {SUIT_NAMES[suit]} trumps.")


def _call(words: str) -> Verb:
    """Something said aloud, for a game that has no typing."""

    def offers(state: State, seat: Seat) -> Iterator[Choice]:
        return (Choice("", hand=hand) for hand in dealt_in(state, seat))

    return Verb(f"Say “{words}”", offers, lambda action: action.say(f"{action.player}: “{words}”"))


_NO_PLACE = "Nobody sits there. Choose a seat that is in use."
VERBS = {
    "score": Verb("Score", _offer_score, _score),
    "score-for": Verb("Score for a player", _offer_score_for, _score, _NO_PLACE),
    "target": Verb("Set the target", _offer_target, _target),
    "clear-scores": Verb("Clear the scores", _offer_always, _clear_scores),
    "bid": Verb("Bid", _offer_bid, _bid),
    "turn": Verb("Move the turn marker", _offer_places("turn"), _turn, _NO_PLACE),
    "dealer": Verb("Move the dealer marker", _offer_places("dealer"), _dealer, _NO_PLACE),
    "trumps": Verb("Name trumps", _offer_trumps, _trumps),
    "note": Verb("Write the table note", _offer_note, _note),
    "go": _call("Go"),
    "skip": _call("Pass"),
}
