"""The computer players of Hearts. The easy one goes by habit, and the strong one searches."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from msgspec import Struct

from cards.card import Cards
from cards.computers import chance_from
from cards.hearts import reading
from cards.hearts.habits import BITS, POINTS, QUEEN, careful, careful_pass, cost, worst_first
from cards.hearts.known import Known
from cards.hearts.moon import can_shoot, shooting_pass, with_shooter
from cards.hearts.state import ALL_POINTS, PASSED
from cards.moves import Choice, Move
from cards.tricks.playout import SUIT_MASKS, Playout, Policy, lowest
from cards.tricks.search import Value, affordable, best_of, distinct
from cards.tricks.sight import Deal, deals

BUDGET = 15_000  # cards played out for one card, and twice as many for a pass
_PASS_FROM = 5  # the most dangerous cards, of which every three are tried
_TRIALS = 12  # deals on which a moon must come off once to be worth searching for
_HABIT = 0.15  # points by which another move must beat the habitual one, as samples are noisy
# In points of one's own. A moon puts its shooter as far ahead as taking -13 would.
_OWN_MOON, _THEIR_MOON, _GAME = 13, -24, 10

Option = tuple[int, bool]  # the cards, and whether to go on for the moon


class Decision(Struct, frozen=True):
    cards: Cards
    for_the_moon: bool = False


def by_habit(known: Known, choice: Choice) -> Move:
    assert choice.cards
    cards = BITS.mask(choice.cards.among)
    if choice.verb == "pass":
        cards = careful_pass(cards)
    elif cards.bit_count() > 1:
        cards = careful(known.sight.position(), cards)
    return Move(choice.verb, BITS.cards(cards))


def by_search(known: Known, choice: Choice) -> Decision:
    assert choice.cards
    if choice.verb == "pass":
        cards, shoot = _best_pass(known, chance_from(known))
    else:
        cards, shoot = _best_card(known, choice.cards.among, chance_from(known))
    return Decision(BITS.cards(cards), shoot)


def _best_pass(known: Known, chance: Random) -> Option:
    sight, value = known.sight, _value(known)
    me, hand = sight.me, BITS.mask(sight.hand)
    opening = lowest(BITS.mask(sight.pack) & SUIT_MASKS["♣"])
    shooting = with_shooter(me)
    options = [(sum(gift), False) for gift in combinations(worst_first(hand)[:_PASS_FROM], PASSED)]
    options.append((shooting_pass(hand), True))

    def worth(option: Option, sample: tuple[Deal, list[int]]) -> float:
        (gift, shoot), (deal, gifts) = option, sample
        gifts[me] = gift
        hands = [held ^ gifts[p] | gifts[p - known.passing] for p, held in enumerate(deal)]
        leader = next(player for player, held in enumerate(hands) if held & opening)
        end = Playout(hands, leader).finish(shooting if shoot else careful, opening, POINTS)
        return value(end) + 3 * _HABIT * (option == options[0])

    samples = deals(sight, affordable(sight, len(options), 2 * BUDGET), chance)
    return best_of(options, [(deal, [*map(careful_pass, deal)]) for deal in samples], worth)


def _best_card(known: Known, legal: Cards, chance: Random) -> Option:
    sight, value = known.sight, _value(known)
    now, candidates = sight.position(), distinct(sight, legal, apart=QUEEN)
    if len(candidates) == 1 or not now.live & POINTS:
        return candidates[0], False
    habit = careful(now, BITS.mask(legal))
    habit = max(card for card in candidates if card <= habit)
    options = [(card, False) for card in candidates]
    shooting = with_shooter(sight.me)
    trials = deals(sight, _TRIALS, chance) if can_shoot(now, sight.me) else []

    def moons(policy: Policy, card: int = 0) -> Iterator[bool]:
        for deal in trials:
            end = now.with_hands(deal).finish(policy, card, POINTS)
            yield cost(end.won[sight.me]) == ALL_POINTS

    if hopeful := any(moons(shooting)):
        options += [(card, True) for card in candidates]
    suspect, odds = reading.suspect(known)
    guarding = with_shooter(suspect, wary=sight.me)

    def worth(option: Option, sample: tuple[Deal, bool]) -> float:
        (card, shoot), (deal, threatened) = option, sample
        policy = shooting if shoot else guarding if threatened else careful
        end = now.with_hands(deal).finish(policy, card, POINTS)
        return value(end) + _HABIT * (option == (habit, False))

    count = affordable(sight, len(options), BUDGET, most=150)
    samples = deals(sight, count, chance, reading.likelihood(sight), tries=2)
    card, shoot = best_of(options, [(deal, chance.random() < odds) for deal in samples], worth)
    # A hand of winners takes every point without trying.
    return card, shoot or (hopeful and 2 * sum(moons(careful, card)) > _TRIALS)


def _value(known: Known) -> Value:
    """Fewer points are better, and near the target so is the game itself."""
    me = known.sight.me
    may_end = max(known.scores) + ALL_POINTS >= known.target

    def value(end: Playout) -> float:
        taken = [cost(won) for won in end.won]
        worth = -taken[me]
        if ALL_POINTS in taken:
            worth = _OWN_MOON if taken[me] else _THEIR_MOON
            taken = [ALL_POINTS - each for each in taken]
        if may_end:
            scores = [score + more for score, more in zip(known.scores, taken, strict=True)]
            if max(scores) >= known.target:
                return worth + (_GAME if scores[me] == min(scores) else -2 * _GAME)
        return worth

    return value
