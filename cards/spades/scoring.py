"""What a hand of Spades is worth to one side."""

from collections.abc import Sequence

from msgspec import Struct

TRICKS = 13
PER_TRICK = 10
NIL, NIL_POINTS, BLIND_NIL_POINTS = 0, 100, 200
BAG_LIMIT, BAG_PENALTY = 10, 100
LOSING_SCORE = -200
BLIND_NIL_GAP = 100  # how far behind a side must be to bid blind


class Bid(Struct, frozen=True):
    tricks: int
    blind: bool = False

    @property
    def nil(self) -> bool:
        return self.tricks == NIL

    def nil_points(self, taken: int) -> int:
        if not self.nil:
            return 0
        stake = BLIND_NIL_POINTS if self.blind else NIL_POINTS
        return -stake if taken else stake


class Account(Struct, frozen=True):
    """One side's hand, item by item."""

    contract: int
    taken: int
    nil_points: int
    old_bags: int

    @property
    def made(self) -> bool:
        return self.taken >= self.contract

    @property
    def contract_points(self) -> int:
        return PER_TRICK * (self.contract if self.made else -self.contract)

    @property
    def new_bags(self) -> int:
        return max(self.taken - self.contract, 0)

    @property
    def penalty(self) -> int:
        return BAG_PENALTY * ((self.old_bags + self.new_bags) // BAG_LIMIT)

    @property
    def bags(self) -> int:
        """Carried to the next hand."""
        return (self.old_bags + self.new_bags) % BAG_LIMIT

    @property
    def points(self) -> int:
        return self.contract_points + self.new_bags + self.nil_points - self.penalty


def account(bids: Sequence[Bid], taken: Sequence[int], bags: int) -> Account:
    """From each partner's bid and tricks. The tricks of a failed nil count for the side."""
    nils = sum([bid.nil_points(tricks) for bid, tricks in zip(bids, taken, strict=True)])
    return Account(sum([bid.tricks for bid in bids]), sum(taken), nils, bags)


def decided(scores: Sequence[int], target: int) -> bool:
    """Whether the game is over. Sides that are level play another hand."""
    high, low = max(scores), min(scores)
    return high != low and (high >= target or low <= LOSING_SCORE)
