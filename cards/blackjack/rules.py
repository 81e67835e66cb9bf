"""The options of a casino table."""

from typing import Literal

from msgspec import Struct

from cards.errors import IllegalMove
from cards.text import Text, digits

MOST_DECKS = 8
MOST_HANDS = 4  # that one player may split into
BET_STEP = 10  # so that half a bet, 3:2 and 6:5 are all whole
HIGHEST_LIMIT = 100_000


def _is_limit(bet: int) -> bool:
    return bet % BET_STEP == 0 and BET_STEP <= bet <= HIGHEST_LIMIT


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
            raise IllegalMove(
                Text(
                    "A shoe holds 1 to {most} decks, not {number}.",
                    most=MOST_DECKS,
                    number=digits(self.decks),
                )
            )
        if self.pays not in ("3:2", "6:5"):
            raise IllegalMove(Text("Blackjack pays either 3:2 or 6:5."))
        limits = {"step": BET_STEP, "most": HIGHEST_LIMIT}
        if not _is_limit(self.min_bet):
            raise IllegalMove(
                Text(
                    "The minimum bet must be a multiple of {step} from {step} to {most}, "
                    "not {bet}.",
                    bet=self.min_bet,
                    **limits,
                )
            )
        if not _is_limit(self.max_bet):
            raise IllegalMove(
                Text(
                    "The maximum bet must be a multiple of {step} from {step} to {most}, "
                    "not {bet}.",
                    bet=self.max_bet,
                    **limits,
                )
            )
        if self.min_bet > self.max_bet:
            raise IllegalMove(
                Text(
                    "The minimum bet ({least}) cannot be above the maximum ({most}).",
                    least=self.min_bet,
                    most=self.max_bet,
                )
            )

    def blackjack_prize(self, bet: int) -> int:
        return bet * 3 // 2 if self.pays == "3:2" else bet * 6 // 5
