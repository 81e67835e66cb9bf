"""The best play for a hand, and what each play is worth."""

from collections.abc import Callable

from msgspec import Struct

from cards.blackjack.counting import TEN, Values, score
from cards.blackjack.odds import Odds, shoe_without
from cards.card import ACE
from cards.game import Advice

_LABELS = {"decline": "No insurance"}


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
        measure = "of the insurance alone, " if "insure" in worth else ""
        lines = [
            f"**{label(ranked[0])}** is best with {self.describe()}.",
            f"Expected value {measure}per chip of your bet:",
            *(
                f"- {label(verb)}: {worth[verb]:+.3f}{' (estimate)' if verb == 'split' else ''}"
                for verb in ranked
            ),
        ]
        return Advice(ranked[0], "\n".join(lines))

    def describe(self) -> str:
        """For example, "soft 18 against a 9"."""
        points, soft = score(self.hand)
        held = f"{'soft' if soft else 'hard'} {points}"
        if "split" in self.verbs:
            held = "a pair of aces" if self.hand[0] == ACE else f"a pair of {self.hand[0]}s"
        upcard = {ACE: "an ace", 8: "an 8"}.get(self.upcard, f"a {self.upcard}")
        return f"{held} against {upcard}"


def best_first(worth: dict[str, float]) -> list[str]:
    return sorted(worth, key=worth.__getitem__, reverse=True)


def label(verb: str) -> str:
    return _LABELS.get(verb, verb.title())
