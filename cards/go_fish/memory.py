"""What a player who forgets nothing knows of the other hands."""

from collections import Counter
from math import comb

from msgspec import Struct

from cards.card import SUITS, Cards
from cards.go_fish.state import Asked, Drew, Heard, Laid, Rules, cards_each, of_rank
from cards.seats import Seat


class Known(Struct, frozen=True):
    rules: Rules
    seat: Seat
    order: tuple[Seat, ...]
    hand: Cards
    pack: int
    heard: tuple[Heard, ...]


class Hand:
    """Another player's cards, as the table knows them."""

    def __init__(self, size: int) -> None:
        self.shown: Counter[int] = Counter()  # how many of each rank it holds at least
        self.others: list[set[int]] = [set() for _ in range(size)]  # ranks that each cannot be

    def holds(self, rank: int, count: int) -> None:
        # Less is ruled out for each newer card, so taking the oldest never rules out too much.
        while self.shown[rank] < count:
            self.others.remove(next(card for card in self.others if rank not in card))
            self.shown[rank] += 1

    def parts_with(self, rank: int, count: int) -> None:
        self.holds(rank, count)
        self.shown[rank] -= count

    def lacks(self, rank: int) -> None:
        for card in self.others:
            card.add(rank)

    def room_for(self, rank: int) -> int:
        return sum([rank not in card for card in self.others])


class Memory:
    def __init__(self, known: Known) -> None:
        self._known = known
        self._laid: Counter[int] = Counter()
        self.hands = {seat: Hand(cards_each(len(known.order))) for seat in known.order}
        for heard in known.heard:
            self._take_in(heard)
        del self.hands[known.seat]

    def _take_in(self, heard: Heard) -> None:
        hand = self.hands[heard.by]
        match heard:
            case Asked(_, other, rank, got):
                hand.holds(rank, 1)
                hand.shown[rank] += got
                self.hands[other].parts_with(rank, got)
                self.hands[other].lacks(rank)
            case Drew(_, 0):
                hand.others.append(set())
            case Drew(_, rank):
                hand.shown[rank] += 1
            case Laid(_, rank):
                hand.parts_with(rank, self._known.rules.book_size)
                self._laid[rank] += self._known.rules.book_size

    def chances(self, rank: int) -> dict[Seat, float]:
        """That each other player holds `rank`, if its unseen cards lie anywhere that they can."""
        shown = sum([hand.shown[rank] for hand in self.hands.values()])
        unseen = len(SUITS) - self._laid[rank] - len(of_rank(self._known.hand, rank)) - shown
        room = {seat: hand.room_for(rank) for seat, hand in self.hands.items()}
        places = self._known.pack + sum(room.values())
        return {
            seat: 1
            if hand.shown[rank]
            else 1 - comb(places - room[seat], unseen) / comb(places, unseen)
            for seat, hand in self.hands.items()
        }
