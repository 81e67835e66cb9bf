"""The best play for a hand, and what each play is worth."""

from collections.abc import Callable

from msgspec import Struct

from cards.blackjack.counting import TEN, Values, score
from cards.blackjack.odds import Odds, shoe_without
from cards.card import ACE
from cards.game import Advice
from cards.names import one_of_rank
from cards.text import Text, figure, lines

_LABELS = {
    "hit": Text.in_context("move", "Hit"),
    "stand": Text.in_context("move", "Stand"),
    "double": Text.in_context("move", "Double"),
    "split": Text.in_context("move", "Split"),
    "surrender": Text.in_context("move", "Surrender"),
    "insure": Text.in_context("move", "Insure"),
    "decline": Text("No insurance"),
}


class Decision(Struct, frozen=True):
    """A choice before a player, holding nothing that the player cannot see."""

    hand: Values  # sorted
    upcard: int
    verbs: tuple[str, ...]  # the legal plays
    decks: int
    hit_soft_17: bool
    double_after_split: bool
    splits_left: int = 0  # if this hand can be split

    def expected_values(self) -> dict[str, float]:
        """What each legal play wins on average, in bets."""
        if "insure" in self.verbs:
            shoe = shoe_without(self.decks, (self.upcard, *self.hand))
            ten = shoe[TEN] / sum(shoe.values())
            return {"insure": (2 * ten - (1 - ten)) / 2, "decline": 0.0}
        odds = Odds(self.upcard, self.decks, self.hit_soft_17)
        plays: dict[str, Callable[[], float]] = {
            "stand": lambda: odds.stand(self.hand),
            "hit": lambda: odds.hit(self.hand),
            "double": lambda: odds.double(self.hand),
            "split": lambda: odds.split(self.hand[0], self.splits_left, self.double_after_split),
            "surrender": lambda: -0.5,
        }
        return {verb: worth() for verb, worth in plays.items() if verb in self.verbs}

    def solve(self) -> Advice:
        worth = self.expected_values()
        ranked = best_first(worth)
        best = Text(
            "**{play}** is best with {situation}.", play=label(ranked[0]), situation=self.describe()
        )
        if "insure" in worth:
            heading = Text("Expected value of the insurance alone, per chip of your bet:")
        else:
            heading = Text("Expected value per chip of your bet:")
        return Advice(
            ranked[0], lines(best, heading, *[_row(verb, worth[verb]) for verb in ranked])
        )

    def describe(self) -> Text:
        """For example, "soft 18 against a 9"."""
        return Text("{hand} against {upcard}", hand=self._held(), upcard=self._upcard())

    def _held(self) -> Text:
        if "split" in self.verbs and self.hand[0] == ACE:
            return Text("a pair of aces")
        if "split" in self.verbs:
            return Text("a pair of {value}s", value=self.hand[0])
        points, soft = score(self.hand)
        if soft:
            return Text("soft {points}", points=points)
        return Text("hard {points}", points=points)

    def _upcard(self) -> Text:
        if self.upcard == ACE:
            return one_of_rank(ACE)
        return Text("an 8") if self.upcard == 8 else Text("a {value}", value=self.upcard)


def _row(verb: str, worth: float) -> Text:
    value = figure(worth, places=3, signed=True)
    if verb == "split":
        return Text("- {play}: {value} (estimate)", play=label(verb), value=value)
    return Text("- {play}: {value}", play=label(verb), value=value)


def best_first(worth: dict[str, float]) -> list[str]:
    return sorted(worth, key=worth.__getitem__, reverse=True)


def label(verb: str) -> Text:
    return _LABELS[verb]
