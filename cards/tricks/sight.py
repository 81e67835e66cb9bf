"""What one seat has seen of a hand, and deals of the unseen cards that fit it."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random

from msgspec import Struct

from cards.card import PACK, Cards
from cards.seats import Seat
from cards.tricks.playout import SUIT_MASKS, Bits, Playout, bits_for, singly
from cards.tricks.ranking import NO_TRUMPS, Ranking
from cards.tricks.trick import Trick, cards_in

Deal = list[int]  # the cards that each player holds now
# How likely the others' bids are, given these hands. The cards already played are back in them.
Weigh = Callable[[Deal], float]


class Sight(Struct, frozen=True):
    """Of a seat that has yet to play to `trick`, so the others' hands are as long as its own.

    Unseen cards that no hand has room for lie in a kitty, or with someone who sits out.
    """

    seat: Seat
    order: tuple[Seat, ...]  # the seats in play, clockwise; player 0 is the first
    hand: Cards
    ranking: Ranking = NO_TRUMPS
    tricks: tuple[Trick, ...] = ()
    trick: Trick = Trick()
    pack: Cards = PACK  # without any card that is known to be out of play
    held: tuple[tuple[Seat, Cards], ...] = ()  # known to be in another's hand, unless since played
    barred: tuple[tuple[Seat, Cards], ...] = ()  # known not to be, besides the voids shown

    @property
    def me(self) -> int:
        return self.order.index(self.seat)

    @property
    def bits(self) -> Bits:
        return bits_for(self.ranking)

    @property
    def played(self) -> Cards:
        return cards_in((*self.tricks, self.trick))

    @property
    def unseen(self) -> int:
        return self.bits.mask(self.pack) & ~self.bits.mask((*self.hand, *self.played))

    def played_by(self) -> list[int]:
        """Each player's cards so far."""
        bits, played = self.bits, [0] * len(self.order)
        for trick in (*self.tricks, self.trick):
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                played[self.order.index(seat)] |= bits.bit(card)
        return played

    def lacking(self) -> list[int]:
        """The cards that each player cannot hold."""
        lacks = [0] * len(self.order)
        for trick in (*self.tricks, self.trick):
            led = trick.led(self.ranking)
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                if self.ranking.suit(card) != led:
                    lacks[self.order.index(seat)] |= SUIT_MASKS[led]
        for seat, cards in self.barred:
            if seat in self.order:
                lacks[self.order.index(seat)] |= self.bits.mask(cards)
        return lacks

    def position(self) -> Playout:
        """With this seat to play, and only its own hand. `with_hands` fills in a deal."""
        bits, ranking, trick = self.bits, self.ranking, self.trick
        hands = [bits.mask(self.hand) if seat == self.seat else 0 for seat in self.order]
        now = Playout(hands, self.me, bits.trumps)
        for each in self.tricks:
            taker = self.order.index(each.taker(ranking))
            now.won[taker] |= bits.mask(each.cards)
            now.tricks[taker] += 1
        now.gone = sum(now.won)
        if trick.cards:
            now.trick, now.led = bits.mask(trick.cards), SUIT_MASKS[trick.led(ranking)]
            now.best = bits.bit(trick.top(ranking))
            now.taker = self.order.index(trick.taker(ranking))
            now.to_come -= len(trick.cards)
        now.live |= now.trick | self.unseen
        return now


def deals(
    sight: Sight, count: int, chance: Random, weigh: Weigh | None = None, tries: int = 3
) -> list[Deal]:
    """Deals that fit. With `weigh`, they are drawn by weight from `tries` times as many."""
    dealer = _Dealer(sight, chance)
    if weigh is None:
        return [dealer.deal() for _ in range(count)]
    pool, played = [dealer.deal() for _ in range(count * tries)], sight.played_by()
    weights = [weigh([a | b for a, b in zip(deal, played, strict=True)]) for deal in pool]
    if not any(weights):
        return pool[:count]
    # Evenly spaced draws repeat a deal less often than independent ones.
    step, start, drawn = sum(weights) / count, chance.random(), list[Deal]()
    for deal, reach in zip(pool, accumulate(weights), strict=True):
        while len(drawn) < count and (len(drawn) + start) * step < reach:
            drawn.append(deal)
    chance.shuffle(drawn)
    return drawn


class _Dealer:
    def __init__(self, sight: Sight, chance: Random) -> None:
        bits, unseen = sight.bits, sight.unseen
        self.chance = chance
        self.certain = [0] * len(sight.order)
        for seat, cards in sight.held:
            if seat in sight.order:
                self.certain[sight.order.index(seat)] |= bits.mask(cards) & unseen
            unseen &= ~bits.mask(cards)
        self.certain[sight.me] = bits.mask(sight.hand)
        self.unseen = singly(unseen)
        self.allowed = [unseen & ~lacks for lacks in sight.lacking()]
        self.room = [
            len(sight.hand) - (seat in sight.trick.seats) - certain.bit_count()
            for seat, certain in zip(sight.order, self.certain, strict=True)
        ]
        self.fussiest_first = sorted(
            (player for player, room in enumerate(self.room) if room > 0),
            key=lambda player: self.allowed[player].bit_count() - self.room[player],
        )

    def deal(self) -> Deal:
        random = self.chance.random
        stock = sorted(self.unseen, key=lambda _: random())
        hands = [0] * len(self.room)
        for player in self.fussiest_first:
            allowed, room = self.allowed[player], self.room[player]
            hands[player] = hand = sum([card for card in stock if card & allowed][:room])
            stock = [card for card in stock if not card & hand]
            for _ in range(room - hand.bit_count()):
                if not self._find_card(player, hands, stock, [player]):
                    raise ValueError("No deal fits what this seat has seen.")
        return [hand | certain for hand, certain in zip(hands, self.certain, strict=True)]

    def _find_card(self, player: int, hands: Deal, stock: list[int], asked: Sequence[int]) -> bool:
        """Give `player` one more: from the stock, or from someone who can find another."""
        for card in stock:
            if card & self.allowed[player]:
                stock.remove(card)
                hands[player] |= card
                return True
        for other in self.fussiest_first:
            wanted = hands[other] & self.allowed[player]
            if (
                other not in asked
                and wanted
                and self._find_card(other, hands, stock, [*asked, other])
            ):
                card = self.chance.choice(singly(wanted))
                hands[other] ^= card
                hands[player] |= card
                return True
        return False
