import contextlib
import random
from collections import Counter

import pytest

from cards import Card, Deck, Hand, IllegalMove, parse_cards
from cards.card import JOKER, PACK


def layout(deck):
    return deck.pack, deck.pile, *(hand.cards for hand in deck.hands)


def test_a_deal_goes_one_at_a_time_round_the_table():
    deck = Deck()
    hands = deck.deal(2, players=3)
    assert [hand.cards for hand in hands] == [*map(parse_cards, ("AS 4S", "2S 5S", "3S 6S"))]
    assert deck.pack == PACK[6:]


@pytest.mark.parametrize(("players", "most"), [(1, 52), (3, 17), (5, 10), (6, 8)])
def test_a_deal_is_limited_only_by_the_deck(players, most):
    with pytest.raises(IllegalMove, match=f"{most} each at most"):
        Deck().deal(most + 1, players)
    assert [len(hand) for hand in Deck().deal(most, players)] == [most] * players


@pytest.mark.parametrize("position", [1, 20, 52])
def test_a_cut_puts_the_top_cards_underneath(position):
    deck = Deck()
    deck.cut(position)
    assert deck.pack == PACK[position:] + PACK[:position]


def test_cards_are_drawn_from_the_top_and_thrown_on_the_pile_or_under_the_pack():
    deck = Deck()
    (hand,) = deck.deal(3)
    assert deck.draw(hand, 2) == parse_cards("4S 5S")
    deck.throw(hand, "2s, 4s")
    deck.throw(hand, PACK[0], bottom=True)
    assert (str(hand), deck.pile, deck.pack[-1]) == ("3♠ 5♠", parse_cards("4S 2S"), PACK[0])
    deck.throw(hand, hand)
    assert (len(hand), len(deck.pile)) == (0, 4)


@pytest.mark.parametrize(
    "attempt",
    [
        pytest.param(lambda deck, hand: deck.throw(hand, "KH"), id="a card not held"),
        pytest.param(lambda deck, hand: deck.throw(hand, "AS 2S"), id="another's card"),
        pytest.param(lambda deck, hand: deck.throw(hand, "AS AS"), id="one card twice"),
        pytest.param(lambda deck, hand: deck.throw(hand, JOKER), id="a new card"),
        pytest.param(lambda deck, hand: deck.throw(Hand(PACK), "AS"), id="a made-up hand"),
        pytest.param(lambda deck, hand: deck.draw(Deck().deal(1)[0]), id="another deck's hand"),
        pytest.param(lambda deck, hand: deck.draw(hand, 49), id="more than the pack"),
        pytest.param(lambda deck, hand: deck.draw(hand, -1), id="a negative draw"),
        pytest.param(lambda deck, hand: deck.shuffle(), id="a shuffle after the deal"),
        pytest.param(lambda deck, hand: deck.cut(5), id="a cut after the deal"),
        pytest.param(lambda deck, hand: deck.deal(1), id="a second deal"),
    ],
)
def test_a_refusal_changes_nothing(attempt):
    deck = Deck()
    hand, _ = deck.deal(2, players=2)
    before = layout(deck)
    with pytest.raises(IllegalMove, match=r"\.$"):
        attempt(deck, hand)
    assert layout(deck) == before


@pytest.mark.parametrize(("cards", "players"), [(0, 1), (1, 0), (-1, -1), (1, 7)])
def test_an_impossible_deal_is_refused(cards, players):
    with pytest.raises(IllegalMove):
        Deck().deal(cards, players)


def test_a_gathered_hand_is_empty_for_good():
    deck = Deck()
    (hand,) = deck.deal(5)
    deck.gather()
    with pytest.raises(IllegalMove, match="current deal"):
        deck.draw(hand)
    assert (hand.cards, len(deck.pack)) == ((), 52)


def test_what_a_deck_shows_cannot_be_written_to():
    deck = Deck()
    (hand,) = deck.deal(1)
    for owner, name in ((deck, "pack"), (deck, "pile"), (deck, "hands"), (hand, "cards")):
        assert isinstance(getattr(owner, name), tuple)
        with pytest.raises(AttributeError):
            setattr(owner, name, ())


def test_no_run_of_moves_adds_or_loses_a_card():
    rng, deck, hands = random.Random(1), Deck(seed=1), [Hand(PACK)]

    def some_hand():
        return rng.choice(hands[-4:])

    def throw():
        hand = some_hand()
        cards = rng.choices([*hand, Card(name="Stray")], k=rng.randint(0, 3))
        deck.throw(hand, cards, bottom=rng.random() < 0.5)

    moves = [
        deck.shuffle,
        deck.gather,
        lambda: deck.cut(rng.randint(-2, 54)),
        lambda: hands.extend(deck.deal(rng.randint(-1, 12), rng.randint(-1, 7))),
        *[lambda: deck.draw(some_hand(), rng.randint(-1, 30)), throw] * 3,
    ]
    layouts = set()
    for _ in range(2000):
        with contextlib.suppress(IllegalMove):
            rng.choice(moves)()
        assert Counter(card for part in layout(deck) for card in part) == Counter(PACK)
        layouts.add(layout(deck))
    assert len(layouts) > 300
