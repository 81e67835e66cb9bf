"""What the pad and the books add up to: each side's score, and who has won."""

from cards.free.presets import preset_of
from cards.free.state import Side, State, kind_of, seat_of
from cards.seats import Seat
from cards.text import BLANK, Text, digits, joined, separated


def named(state: State, side: Side) -> Text:
    return joined(map(state.named, side))


def score_of(state: State, side: Side) -> int | None:
    """Partners share whatever is written against either of them."""
    written = [state.marks.scores[hand] for hand in side if hand in state.marks.scores]
    return sum(written) if written else None


def scores(state: State) -> dict[Side, int]:
    sides = dict.fromkeys(map(state.side_of, state.marks.scores))
    return {side: score_of(state, side) or 0 for side in sides}


def written_at(state: State, hand: Seat, score: int) -> dict[Seat, int]:
    """The pad with `score` as the whole of what the side of `hand` has."""
    partners = set(state.side_of(hand)) - {hand}
    pad = state.marks.scores | {hand: score}
    return {each: points for each, points in pad.items() if each not in partners}


def staying(state: State, side: Side, leaver: Seat) -> list[Seat]:
    return [hand for hand in side if state.keeper_of(hand) != leaver]


def pad_without(state: State, leaver: Seat) -> dict[Seat, int]:
    """A partnership's score stays with the partner who does."""
    return {
        hands[0]: score
        for side, score in scores(state).items()
        if (hands := staying(state, side, leaver))
    }


def books(state: State, hand: Seat) -> int:
    """Whatever a hand has laid down, since some houses collect pairs."""
    return sum(kind_of(zone) == "meld" and seat_of(zone) == hand for zone in state.zones)


def book_count(count: int) -> Text:
    return Text.plural("{count} book", "{count} books", count)


def at_the_target(state: State) -> dict[Side, int]:
    return {side: n for side, n in scores(state).items() if 0 < state.marks.target <= n}


def winners(state: State) -> dict[Side, int]:
    """Of a preset, with their score or their books. Nobody, until its game is over."""
    preset = preset_of(state.preset)
    if preset.counts_books and not state.marks.target:
        held = any(kind_of(zone) in ("hand", "ready") for zone in state.zones)
        if held or state.at(f"pack:{state.deck}"):
            return {}
        reached: dict[Side, int] = {
            (h,): n for h in sorted(state.holders) if (n := books(state, h))
        }
    else:
        reached = at_the_target(state) if state.preset else {}
        first = state.side_of(state.marks.first)
        if first in reached and not preset.scores_together:
            return {first: reached[first]}
    return {side: n for side, n in reached.items() if n == max(reached.values())}


def verdict(state: State) -> Text:
    if not (won := winners(state)):
        return BLANK
    hands, best = [hand for side in won for hand in side], max(won.values())
    score = digits(best) if state.marks.target else book_count(best)
    if len(won) > 1:
        return Text(
            "The game is tied at {score}: {players}.",
            score=score,
            players=named(state, tuple(hands)),
        )
    return Text.plural(
        "{players} wins with {score}.",
        "{players} win with {score}.",
        len(hands),
        players=named(state, tuple(hands)),
        score=score,
    )


def sheet(state: State) -> Text:
    each = [
        Text("{player}: {score}", player=named(state, side), score=digits(score))
        for side, score in scores(state).items()
    ]
    return separated("; ", each) if state.partnerships() else joined(each)
