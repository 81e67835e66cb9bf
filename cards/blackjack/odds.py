"""The expected value of a play, worked out from the cards that are left in the shoe.

The dealer has peeked, so every figure is conditional on her having no blackjack. That also tilts
the player's own draws a little. To account for it exactly, the hole card is treated as drawn
last, a blackjack counts as nothing, and the sum is divided by the chance of there being none.
"""

from collections import Counter, defaultdict
from functools import cache

from cards.blackjack.counting import TEN, VALUES, Values, dealer_hits, score
from cards.card import ACE

BUST = 22  # stands for every total over 21


def shoe_without(decks: int, cards: Values) -> dict[int, int]:
    """How many cards of each value are left."""
    shoe = dict.fromkeys(VALUES, 4 * decks) | {TEN: 16 * decks}
    for card in cards:
        shoe[card] -= 1
    return shoe


def _with(hand: Values, card: int) -> Values:
    return tuple(sorted((*hand, card)))


class DealerOdds:
    """How the dealer's hand ends, from one upcard and any shoe.

    Every order of the same cards is equally likely, so her many ways to draw are gathered once
    into sets of cards, at most about two thousand. Each set is a smaller one and a card more, so a
    shoe then costs one multiplication for each.
    """

    def __init__(self, upcard: int, hit_soft_17: bool) -> None:
        self._sets: dict[Values, int] = {(): 0}
        # A card's value, its copies already drawn, and all the cards already drawn.
        self._cards: dict[tuple[int, int, int], int] = {}
        self._steps: list[tuple[int, int]] = []  # a smaller set and a card, by their numbers
        self._ends: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        for drawn, orders in self._draws(upcard, hit_soft_17).items():
            end = min(score((upcard, *drawn))[0], BUST)
            self._ends[end].append((self._number(drawn), orders))

    def totals(self, shoe: dict[int, int]) -> dict[int, float]:
        """The chance of each of 17 to 21 and `BUST`. What is missing from 1 is a blackjack."""
        size = sum(shoe.values())
        # A run that takes the last copy and then another has a factor of 0, and stays at 0.
        draws = [(shoe[card] - copies) / (size - drawn) for card, copies, drawn in self._cards]
        chances = [1.0]
        for smaller, card in self._steps:
            chances.append(chances[smaller] * draws[card])
        return {
            end: sum([chances[number] * orders for number, orders in sets])
            for end, sets in self._ends.items()
        }

    def _number(self, drawn: Values) -> int:
        if drawn not in self._sets:
            smaller, last = drawn[:-1], drawn[-1]
            card = (last, smaller.count(last), len(smaller))
            step = self._number(smaller), self._cards.setdefault(card, len(self._cards))
            self._steps.append(step)
            self._sets[drawn] = len(self._steps)
        return self._sets[drawn]

    @staticmethod
    def _draws(upcard: int, hit_soft_17: bool) -> Counter[Values]:
        """Each set of cards that she can stop on, and in how many orders."""
        finished: Counter[Values] = Counter()
        drawing: Counter[Values] = Counter({(): 1})
        while drawing:
            shorter, drawing = drawing, Counter()
            for drawn, orders in shorter.items():
                for card in VALUES:
                    hand = (upcard, *drawn, card)
                    if dealer_hits(*score(hand), hit_soft_17):
                        drawing[_with(drawn, card)] += orders
                    elif sorted(hand) != [ACE, TEN]:
                        finished[_with(drawn, card)] += orders
        return finished


class Odds:
    """Expected values in bets against one upcard. Hands are sorted; answers are remembered."""

    def __init__(self, upcard: int, decks: int, hit_soft_17: bool) -> None:
        self._upcard = upcard
        self._decks = decks
        self._dealer = DealerOdds(upcard, hit_soft_17)
        self._dealer_totals = cache(lambda seen: self._dealer.totals(self._shoe(seen)))
        self._hit = cache(self._work_out_hit)

    def stand(self, hand: Values) -> float:
        return self._stand(hand, ()) / self._no_blackjack(hand)

    def hit(self, hand: Values) -> float:
        """With the best choice of hitting or standing afterwards."""
        return self._hit(hand, ()) / self._no_blackjack(hand)

    def double(self, hand: Values) -> float:
        return self._double(hand, ()) / self._no_blackjack(hand)

    def split(self, card: int, splits_left: int, may_double: bool) -> float:
        """An estimate for all the hands together, splitting again whenever that is allowed.

        It values each hand as if the others had drawn nothing.
        """
        pair = (card, card)
        worth = {}
        for second in (draws := self._draws(pair)):
            hand, aside = _with((card,), second), (card,)
            plays = [self._stand(hand, aside)]
            if card != ACE:
                plays.append(self._hit(hand, aside))
                plays += [self._double(hand, aside)] if may_double else []
            worth[second] = max(plays)
        any_hand = sum(chance * worth[second] for second, chance in draws.items())
        paired = draws.get(card, 0.0)
        unpaired_hand = (any_hand - paired * worth.get(card, 0.0)) / (1 - paired)

        def hands(waiting: int, splits: int, matches: int, cards: int) -> float:
            """The worth of hands that wait for a second card, with `matches` among the `cards`."""
            if not waiting or not splits or not matches:
                return waiting * (any_hand if matches else unpaired_hand)
            again = hands(waiting + 1, splits - 1, matches - 1, cards - 1)
            onward = unpaired_hand + hands(waiting - 1, splits, matches, cards - 1)
            return (matches * again + (cards - matches) * onward) / cards

        shoe = self._shoe(pair)
        resplits = 0 if card == ACE else splits_left - 1
        return hands(2, resplits, shoe[card], sum(shoe.values())) / self._no_blackjack(pair)

    # Below, `aside` is out of the shoe but not in the hand: the other half of a split.

    def _stand(self, hand: Values, aside: Values) -> float:
        points, _ = score(hand)
        if points > 21:
            return -self._no_blackjack(hand + aside)
        ends: dict[int, float] = self._dealer_totals(tuple(sorted(hand + aside)))
        return sum(
            chance if end == BUST or end < points else -chance
            for end, chance in ends.items()
            if end != points
        )

    def _work_out_hit(self, hand: Values, aside: Values) -> float:
        return sum(
            chance * self._hit_or_stand(_with(hand, card), aside)
            for card, chance in self._draws(hand + aside).items()
        )

    def _hit_or_stand(self, hand: Values, aside: Values) -> float:
        points, _ = score(hand)
        if points >= 21:
            return self._stand(hand, aside)
        if points <= 11:  # a card cannot hurt
            return self._hit(hand, aside)
        return max(self._stand(hand, aside), self._hit(hand, aside))

    def _double(self, hand: Values, aside: Values) -> float:
        return 2 * sum(
            chance * self._stand(_with(hand, card), aside)
            for card, chance in self._draws(hand + aside).items()
        )

    def _shoe(self, seen: Values) -> dict[int, int]:
        return shoe_without(self._decks, (self._upcard, *seen))

    def _draws(self, seen: Values) -> dict[int, float]:
        shoe = self._shoe(seen)
        size = sum(shoe.values())
        return {card: copies / size for card, copies in shoe.items() if copies}

    def _no_blackjack(self, seen: Values) -> float:
        if self._upcard not in (ACE, TEN):
            return 1.0
        return 1 - self._draws(seen).get(ACE + TEN - self._upcard, 0.0)
