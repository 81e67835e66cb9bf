import copy
import doctest
import importlib
import pickle
import pkgutil

import pytest

import cards
from cards import Card, parse_cards
from cards.card import ACE, HEARTS, JOKER, PACK, SPADES, from_code, sort_cards


def test_the_examples_in_docstrings_run():
    found = pkgutil.walk_packages(cards.__path__, "cards.")
    results = [doctest.testmod(importlib.import_module(module.name)) for module in found]
    assert sum(result.attempted for result in results) > 0
    assert sum(result.failed for result in results) == 0


def test_a_new_pack_is_52_different_cards_in_an_order_that_never_changes():
    assert [card.code for card in PACK] == [r + s for s in "SHDC" for r in "A23456789TJQK"]
    assert len(set(PACK)) == 52


def test_cards_are_equal_by_what_they_show():
    assert {Card(10, HEARTS), Card(10, HEARTS), Card(10, SPADES)} == set(parse_cards("TH TS"))
    assert Card(name="AS") != Card(ACE, SPADES) != "AS"


@pytest.mark.parametrize(
    "fields",
    [(), (0, "♠"), (14, "♠"), (1, "S"), (1, ""), (0, "♠", "Joker"), (1, "♠", "Joker"), ("A", "♠")],
)
def test_there_is_no_other_card(fields):
    with pytest.raises(ValueError, match="rank from 1 to 13"):
        Card(*fields)


@pytest.mark.parametrize("field", ["rank", "suit", "name", "code", "new"])
def test_a_card_cannot_be_altered(field):
    card = Card(ACE, SPADES)
    with pytest.raises(AttributeError):
        setattr(card, field, 2)
    with pytest.raises(AttributeError):
        delattr(card, field)


def test_a_card_survives_its_code_a_pickle_and_a_copy():
    for card in (*PACK, JOKER, Card(name="AS"), Card(name="*愚者")):
        for twin in (from_code(card.code), pickle.loads(pickle.dumps(card)), copy.deepcopy(card)):
            assert (twin.rank, twin.suit, twin.name) == (card.rank, card.suit, card.name)
    with pytest.raises(ValueError, match="code"):
        from_code("1S")


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ({}, "KS AS 2H 3C 2D joker"),
        ({"ace_high": False}, "AS KS 2H 3C 2D joker"),
        ({"by_rank": True}, "2H 2D 3C KS AS joker"),
    ],
)
def test_a_fan_alternates_colours(options, order):
    assert sort_cards(parse_cards("joker 2D AS 3C 2H KS"), **options) == parse_cards(order)
