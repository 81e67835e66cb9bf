"""The coach against published figures, and against a slow recursion that shares no code with it."""

import pickle
from functools import cache

import pytest

from cards.blackjack.coach import Decision
from cards.blackjack.odds import BUST, DealerOdds, Odds, shoe_without
from tests.bench.blackjack import careful_split

# Both tables are for six decks, and were computed with Eric Farmer's calculator:
# https://github.com/possibly-wrong/blackjack, commit a1f7dbb.

# Hand, upcard, the worth of stand, hit, double and split, and the best play. The dealer stands on
# soft 17 and has no blackjack; double after split and late surrender are allowed.
HANDS = """
T6  T -0.540954439 -0.534675562 -1.069351125            - surrender
97  A -0.663256266 -0.513641380 -1.027282760            - surrender
87  T -0.536219549 -0.499762728 -0.999525457            - hit
T2  3 -0.254530902 -0.231352456 -0.462704913            - hit
T3  2 -0.295768592 -0.307134868 -0.614269736            - stand
TT  6  0.702826041 -0.852262845 -1.704525690  0.449059879 stand
65  A -0.661882841  0.147595674  0.129709878            - hit
54  2 -0.289476852  0.077895155  0.070195455            - hit
53  6 -0.147578783  0.122679113  0.103205974            - hit
A6  3 -0.113383990  0.030061511  0.057995924            - double
A7  9 -0.182639937 -0.098469022 -0.284824930            - hit
AA  6 -0.145698577  0.187973521  0.190708598  0.682366416 split
88  T -0.536853299 -0.535361038 -1.070722077 -0.474893751 split
99  7  0.399575871 -0.587176460 -1.174352920  0.363848295 stand
22  2 -0.292529977 -0.114738677 -0.585059954 -0.077656106 split
T42 T -0.541189013 -0.541322844            -            - stand
"""

# Whether she Stands on soft 17 or Hits it, upcard, and her chance of 17 to 21, bust and blackjack.
DEALER = """
S A 0.130016631 0.130821556 0.130593950 0.130909691 0.053503534 0.115472966 0.308681672
S 2 0.139656400 0.134388627 0.130019655 0.124018883 0.118412730 0.353503706 0.000000000
S 3 0.134295754 0.130538824 0.125226012 0.120817409 0.114927905 0.374194097 0.000000000
S 4 0.130555723 0.124061516 0.121271565 0.116440676 0.111865602 0.395804918 0.000000000
S 5 0.121843458 0.122437122 0.117575378 0.111792924 0.107945176 0.418405942 0.000000000
S 6 0.165706611 0.106194044 0.106431238 0.101550923 0.097275580 0.422841604 0.000000000
S 7 0.369208035 0.137930923 0.078428014 0.078681576 0.073815776 0.261935676 0.000000000
S 8 0.128939992 0.359954914 0.128723168 0.069218879 0.069470149 0.243692898 0.000000000
S 9 0.120309855 0.117348476 0.351854207 0.120368393 0.060877176 0.229241893 0.000000000
S T 0.111914009 0.111668756 0.111944606 0.340013899 0.034817377 0.212470935 0.077170418
H A 0.057270459 0.142821739 0.142935044 0.143284223 0.065857832 0.139149031 0.308681672
H 2 0.130070921 0.135977546 0.131607496 0.125661710 0.120021801 0.356660525 0.000000000
H 3 0.125899729 0.131930445 0.126656284 0.122184669 0.116370656 0.376958216 0.000000000
H 4 0.122457996 0.125405109 0.122620017 0.117830408 0.113216599 0.398469870 0.000000000
H 5 0.118089269 0.123042327 0.118216189 0.112434957 0.108585709 0.419631549 0.000000000
H 6 0.115064004 0.114574303 0.115042910 0.110177418 0.105882224 0.439259141 0.000000000
H 7 0.369208035 0.137930923 0.078428014 0.078681576 0.073815776 0.261935676 0.000000000
H 8 0.128939992 0.359954914 0.128723168 0.069218879 0.069470149 0.243692898 0.000000000
H 9 0.120309855 0.117348476 0.351854207 0.120368393 0.060877176 0.229241893 0.000000000
H T 0.111914009 0.111668756 0.111944606 0.340013899 0.034817377 0.212470935 0.077170418
"""


def values(signs):
    return tuple(sorted("A23456789T".index(sign) + 1 for sign in signs))


def rows(table):
    return [pytest.param(line.split(), id=line[:5]) for line in table.strip().splitlines()]


def faced(hand, upcard, decks=6, hit_soft_17=False, double_after_split=True, splits_left=3):
    verbs = ("hit", "stand")
    if len(hand) == 2:
        verbs += ("double", "surrender", "split") if hand[0] == hand[1] else ("double", "surrender")
    (up,) = values(upcard)
    return Decision(values(hand), up, verbs, decks, hit_soft_17, double_after_split, splits_left)


@pytest.mark.parametrize("row", rows(HANDS))
def test_published_hands(row):
    hand, upcard, *figures, best = row
    expected = {"surrender": -0.5} if len(hand) == 2 else {}
    for verb, figure in zip(("stand", "hit", "double", "split"), figures, strict=True):
        if figure != "-":
            expected[verb] = pytest.approx(float(figure), abs=0.01 if verb == "split" else 1e-8)
    worth = faced(hand, upcard).expected_values()
    assert worth == expected
    assert max(worth, key=worth.get) == best


@pytest.mark.parametrize("row", rows(DEALER))
def test_published_dealer_odds(row):
    rule, upcard, *figures = row
    ends = DealerOdds(*values(upcard), rule == "H").totals(shoe_without(6, values(upcard)))
    chances = [ends[end] for end in (17, 18, 19, 20, 21, BUST)]
    assert [*chances, 1 - sum(chances)] == pytest.approx(list(map(float, figures)), abs=1e-8)


def points(hand):
    return sum(hand) + 10 if 1 in hand and sum(hand) <= 11 else sum(hand)


class Plain:
    """Card by card, in the table's order: the hole card first, known to make no natural."""

    def __init__(self, upcard, decks, hit_soft_17):
        self.upcard, self.decks, self.hit_soft_17 = upcard, decks, hit_soft_17
        self.dealer = cache(self.dealer)
        self.best = cache(self.best)

    def draws(self, gone):
        left = {c: self.decks * (16 if c == 10 else 4) - gone.count(c) for c in range(1, 11)}
        return {card: copies / sum(left.values()) for card, copies in left.items() if copies}

    def holes(self, gone):
        draws = self.draws((self.upcard, *gone))
        possible = {hole: p for hole, p in draws.items() if points((self.upcard, hole)) != 21}
        return {hole: p / sum(possible.values()) for hole, p in possible.items()}

    def next_card(self, gone):
        chances = {}
        for hole, p in self.holes(gone).items():
            for card, q in self.draws((self.upcard, hole, *gone)).items():
                chances[card] = chances.get(card, 0) + p * q
        return chances.items()

    def dealer(self, hers, mine, gone):
        total = points(hers)
        if total > 17 or (total == 17 and not (self.hit_soft_17 and sum(hers) == 7)):
            return 1 if total > 21 or total < mine else 0 if total == mine else -1
        draws = self.draws(hers + gone).items()
        return sum(p * self.dealer(tuple(sorted((*hers, c))), mine, gone) for c, p in draws)

    def stand(self, hand, aside=()):
        if points(hand) > 21:
            return -1
        gone = tuple(sorted(hand + aside))
        holes = self.holes(gone).items()
        return sum(p * self.dealer((self.upcard, hole), points(hand), gone) for hole, p in holes)

    def hit(self, hand):
        return sum(p * self.best(tuple(sorted((*hand, c)))) for c, p in self.next_card(hand))

    def best(self, hand):
        return -1 if points(hand) > 21 else max(self.stand(hand), self.hit(hand))

    def double(self, hand):
        return 2 * sum(p * self.stand((*hand, card)) for card, p in self.next_card(hand))


@pytest.mark.parametrize(
    ("hand", "upcard", "decks", "hit_soft_17"),
    [
        ("T4", "A", 1, True),
        ("93", "T", 1, False),
        ("A8", "T", 2, False),
        ("74", "9", 8, True),
        ("T5", "2", 3, True),
        ("A7", "8", 1, False),
        ("79", "6", 4, True),
        ("AAAA9", "T", 1, False),  # no ace is left for the hole
        ("22226", "A", 1, True),
        ("777", "7", 1, False),
    ],
)
def test_other_hands_match_plain_recursion(hand, upcard, decks, hit_soft_17):
    worth = faced(hand, upcard, decks, hit_soft_17).expected_values()
    plain = Plain(*values(upcard), decks, hit_soft_17)
    for verb in worth.keys() - {"surrender"}:
        assert worth[verb] == pytest.approx(getattr(plain, verb)(values(hand)), abs=1e-9)


@pytest.mark.parametrize(("upcard", "decks"), [("T", 1), ("A", 8), ("7", 2)])
def test_split_aces_match_plain_recursion(upcard, decks):
    plain = Plain(*values(upcard), decks, True)
    exact = 2 * sum(p * plain.stand((1, card), (1,)) for card, p in plain.next_card((1, 1)))
    assert Odds(*values(upcard), decks, True).split(1, 3, True) == pytest.approx(exact, abs=1e-9)


@pytest.mark.parametrize(
    ("card", "upcard", "published"), [(9, 7, 0.363848295), (10, 5, None), (7, 8, None)]
)
def test_the_split_estimate_is_near_a_count_that_removes_each_card(card, upcard, published):
    odds = Odds(upcard, 6, False)

    def worth(hand, aside):
        return max(play(hand, aside) for play in (odds._stand, odds._hit, odds._double))

    careful = careful_split(card, shoe_without(6, (upcard, card, card)), worth)
    assert published is None or careful == pytest.approx(published, abs=1e-6)
    assert odds.split(card, 3, True) == pytest.approx(careful, abs=0.01)


def test_a_good_split_is_worth_less_with_fewer_hands_or_no_double():
    odds = Odds(7, 6, False)
    assert odds.split(8, 3, True) > odds.split(8, 2, True) > odds.split(8, 1, True)
    assert odds.split(8, 3, True) > odds.split(8, 3, False)


def test_a_hint_ranks_the_plays_and_calls_the_split_an_estimate():
    advice = pickle.loads(pickle.dumps(faced("99", "7"))).solve()
    assert advice.verb == "stand"
    assert advice.text.splitlines() == [
        "**Stand** is best with a pair of 9s against a 7.",
        "Expected value per chip of your bet:",
        "- Stand: +0.400",
        "- Split: +0.364 (estimate)",
        "- Surrender: -0.500",
        "- Hit: -0.587",
        "- Double: -1.174",
    ]


def test_insurance_is_valued_from_the_tens_unseen():
    decision = Decision(values("T9"), 1, ("insure", "decline"), 1, False, True)
    # Half a bet wins a whole one on 15 of the 49 cards, and is lost on the rest.
    assert decision.expected_values() == {"insure": pytest.approx((15 - 34 / 2) / 49), "decline": 0}
    assert decision.solve().text.startswith("**No insurance** is best")
