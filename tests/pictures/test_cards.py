"""Cards and names can be told apart."""

from itertools import combinations

import pytest
from PIL import ImageChops

from bot.display.pictures import deck, hand_picture, named, table_picture
from bot.display.pictures.palette import PALETTE
from bot.display.reader import Reader
from cards.card import JOKER, PACK, Card
from cards.view import Group, Place, View
from tests.pictures.cases import READER, TAROT, cards, long_named, reader_of, shown
from tests.pictures.looking import pixels

SIZES = pytest.mark.parametrize("size", deck.SIZES, ids=lambda size: str(size.width))


def seated(name):
    return table_picture(View("Game", places=(Place(3),)), reader_of({3: name}))


@SIZES
def test_no_two_faces_are_the_same(size):
    assert len({deck.face(card, size).tobytes() for card in (*PACK, JOKER)}) == 53


@SIZES
def test_indices_differ_in_shape_at_phone_size_without_their_colour(size):
    def on_a_phone(card):
        sprite = deck.index(card, size).crop((0, 0, size.index, min(size.height, 2 * size.index)))
        sprite.putpalette(PALETTE)
        return sprite.convert("L").reduce(2).point(lambda grey: 255 * (grey < 160))

    for one, other in combinations(map(on_a_phone, (*PACK, JOKER)), 2):
        assert ImageChops.difference(one, other).histogram()[255] >= 5


@SIZES
def test_named_cards_differ_even_where_the_print_loses_part_of_the_name(size):
    names = [card.name for card in (*TAROT, *long_named(3))]
    names += ["魔術", "🍎", "🍐", "Red 🍎", "Red 🍐", "?", "W" * 39 + "a", "W" * 39 + "b"]
    assert len({named.face(name, size).tobytes() for name in names}) == len(names)


@SIZES
def test_a_name_of_forty_characters_is_printed_whole(size):
    (card,) = long_named(1)
    assert len(card.name) == 40
    assert " ".join(named.layout(card.name, size)[1]) == card.name


def test_a_card_named_like_a_real_one_does_not_pass_for_it():
    assert table_picture(shown((Card(name="A♠"),)), Reader()) != table_picture(
        shown(PACK[:1]), Reader()
    )


@pytest.mark.parametrize("name", ["山田太郎", "Ann 山", "محمد", "🎲🎲", "\u200b", " ", ""])
def test_a_name_that_the_font_cannot_draw_becomes_the_seat_number(name):
    assert seated(name) == seated("Seat 3")


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Дмитрий", "Дмитрий"),
        ("Ελένη", "Ελένη"),
        ("Zoe\u0308 🎲", "Zoë"),
        ("𝓐𝓷𝓷", "Ann"),
        ("{1} `x`\n", "{1} `x`"),
    ],
)
def test_other_names_keep_their_letters(name, drawn, texts):
    seated(name)
    assert drawn in dict(texts)


def test_names_in_sentences_follow_the_same_rule(texts):
    table_picture(View("Game", status="{4} deals to {1}"), READER)
    assert "Seat 4 deals to Ann" in dict(texts)


def test_a_name_of_32_characters_leaves_room_for_the_note(texts):
    table_picture(View("Game", places=(Place(5), Place(6, note="score 120"))), READER)
    assert "score 120" in dict(texts)
    assert any(text.startswith("WWWW") and text.endswith("…") for text, _ in texts)


@pytest.mark.parametrize(("codes", "changes"), [("AS KH", False), ("9D", True), ("QC", True)])
def test_four_colours_change_diamonds_and_clubs_in_the_hand_alone(codes, changes):
    hand, table = [Group(cards=cards(codes))], shown(cards(codes))
    before = table_picture(table, READER), hand_picture(hand, READER)
    assert (pixels(hand_picture(hand, READER, four_colour=True)) != pixels(before[1])) == changes
    assert (table_picture(table, READER), hand_picture(hand, READER)) == before
