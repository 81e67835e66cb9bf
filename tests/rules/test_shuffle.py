import math
from collections import Counter

import pytest

from cards import Deck, shuffle
from cards.card import PACK
from cards.fair import Shuffler
from cards.shuffle import seeded_secret, shuffled


def codes(cards):
    return " ".join(card.code for card in cards)


def assert_even(counts, cells, freedom, scale=1.0):
    """Chi-squared within four standard deviations, neither too uneven nor too even."""
    assert len(counts) == cells
    expected = counts.total() / cells
    chi = scale * sum((count - expected) ** 2 / expected for count in counts.values())
    assert abs(chi - freedom) < 4 * math.sqrt(2 * freedom)


def test_each_card_reaches_each_position_evenly():
    counts = Counter()
    for number in range(5200):
        counts.update(enumerate(shuffled(range(52), seeded_secret(1, number))))
    assert_even(counts, 52 * 52, freedom=51 * 51, scale=51 / 52)


def test_each_order_of_five_cards_is_as_likely():
    counts = Counter(shuffled("abcde", seeded_secret(2, number)) for number in range(6000))
    assert_even(counts, 120, freedom=119)


def test_numbers_that_would_favour_some_cards_are_passed_over(monkeypatch):
    # 2**32 - 1 is the one number past the last multiple of 3. Forty outlast the first blocks.
    stream = (2**32 - 1,) * 40 + (2**32 - 2, 2**32 - 2) + (0,) * 100
    monkeypatch.setattr(shuffle, "_numbers", lambda key, blocks: stream[: 8 * blocks])
    assert shuffled("abc", b"") == ("b", "a", "c")


@pytest.mark.parametrize("items", [(), ("a",)])
def test_too_few_to_shuffle(items):
    assert shuffled(items, bytes(32)) == items


# People keep seeds and proofs. If one of these fails, mend the code and not the test.
@pytest.mark.parametrize(
    ("seed", "first", "second"),
    [
        (0, "KC QS KS 3C 4S QH KH KD TC 4C 9H 8H JC", "KD 9C 5D 8S JS JD 3H 2D"),
        (1, "JC 4H TD 6C 7S 2D AC 3C 4D JS 7H AS 3D", "6D QD 3D 6S 6H 2S 7C KH"),
        (-7, "AD AH KS 5C 8S KD 2S KH 5H AC 8H 2H 3H", "AS 5D KH 5H 8S 6S 2H 8D"),
        (2**70, "JD KH 9D 5S TD AS QD 8D 9S 6D AC 5D 2H", "QS TC 9S JC 5C 3H JD 4S"),
    ],
)
def test_a_seed_gives_the_same_decks_for_good(seed, first, second):
    deck = Deck(seed=seed)
    deck.shuffle()
    assert codes(deck.pack[:13]) == first
    deck.cut(9)
    deck.shuffle()
    assert codes(deck.pack[:8]) == second


def test_a_seed_gives_the_same_shoe_and_free_play_order_for_good():
    assert codes(Shuffler(1).new_deck(PACK * 6)[:10]) == "JC AC JC 2H AD 8S 5S AC TS 7C"
    assert Shuffler(1).permutation(10) == (5, 7, 4, 6, 3, 8, 1, 2, 9, 0)


def test_without_a_seed_no_order_comes_twice():
    shufflers = [Shuffler(), Shuffler()] * 2
    assert len({shuffler.new_deck(PACK) for shuffler in shufflers}) == 4
    assert len({shuffler.permutation(52) for shuffler in shufflers}) == 4
