"""The options of a casino table."""

from typing import Literal

from msgspec import Struct

from cards.errors import IllegalMove

MOST_DECKS = 8
MOST_HANDS = 4  # that one player may split into
BET_STEP = 10  # so that half a bet, 3:2 and 6:5 are all whole
HIGHEST_LIMIT = 100_000


class Rules(Struct, frozen=True):
    decks: int = 6
    hit_soft_17: bool = False
    pays: Literal["3:2", "6:5"] = "3:2"
    double_after_split: bool = True
    surrender: bool = True
    min_bet: int = 10
    max_bet: int = 500
    face_down: bool = False
    hints: bool = True

    def __post_init__(self) -> None:
        if not 1 <= self.decks <= MOST_DECKS:
            raise IllegalMove(f"A shoe holds 1 to {MOST_DECKS} decks, not {self.decks}.")
        if self.pays not in ("3:2", "6:5"):
            raise IllegalMove("Blackjack pays either 3:2 or 6:5.")
        for name, limit in (("minimum", self.min_bet), ("maximum", self.max_bet)):
            if limit % BET_STEP or not BET_STEP <= limit <= HIGHEST_LIMIT:
                raise IllegalMove(
                    f"The {name} bet must be a multiple of {BET_STEP} "
                    f"from {BET_STEP} to {HIGHEST_LIMIT:,}, not {limit:,}."
                )
        if self.min_bet > self.max_bet:
            raise IllegalMove(
                f"The minimum bet ({self.min_bet:,}) cannot be above "
                f"the maximum ({self.max_bet:,})."
            )

    def blackjack_prize(self, bet: int) -> int:
        return bet * 3 // 2 if self.pays == "3:2" else bet * 6 // 5
