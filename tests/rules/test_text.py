"""Texts: English as a string, and a sentence with its arguments as data."""

import copy
import doctest
import pickle

import msgspec
import pytest

from cards import Card, parse_cards, snapshot, text
from cards.remedies import Remedy
from cards.text import BLANK, Text, digits, dotted, either, figure, joined, listed, quoted, who
from cards.text_data import Markup, TextData

EXAMPLES = {
    "{2} plays `Q♥` `it's`.": Text(
        "{player} plays {cards}.",
        player=who(2),
        cards=listed([*parse_cards("QH"), Card(name="it`s")]),
    ),
    "1 card · 1,200 cards": dotted(text.card_count(1), BLANK, text.card_count(1200)),
    "1000, +0.50 or `{1}`": either(
        [digits(1000), figure(0.5, places=2, signed=True), quoted("{1}")]
    ),
    "Pass": Text.in_context("move", "Pass").with_remedy(Remedy.SIT_DOWN),
    "a bare string and {1}": joined([Text("a {kind} string", kind="bare"), who(1)]),
    "": joined([]),
}


class Saved(msgspec.Struct):
    english: Text
    data: TextData


@pytest.mark.parametrize("english", EXAMPLES)
def test_a_text_reads_the_same_after_any_journey(english):
    made = EXAMPLES[english]
    saved = snapshot.load(Saved, snapshot.dump(Saved(made, made.data)))
    assert made == english
    assert made == Text.of(saved.data) == pickle.loads(pickle.dumps(made)) == copy.deepcopy(made)
    assert (saved.english, saved.english.data) == (english, Markup(english))


def test_texts_that_read_alike_differ_if_their_arguments_do():
    assert Text("Go.", unsaid=who(1)) != Text("Go.", unsaid=who(2))


def test_only_a_string_loads_as_a_text():
    with pytest.raises(msgspec.DecodeError):
        snapshot.load(Saved, '{"english": 1, "data": 1}')


def test_the_example_runs():
    results = doctest.testmod(text)
    assert results.attempted and not results.failed
