import random

import pytest

from cards import Card, UnreadableCard, parse_card, parse_cards
from cards.card import JOKER, PACK, RANK_NAMES, SUIT_NAMES
from cards.text import listed

SPELLINGS = {
    "QH": [
        *("QH", "qh", "qH", " Q h ", "Q-H", "ＱＨ", "`Q♥`"),
        *("Q♥", "Q♥\ufe0f", "Q♥\ufe0e", "Q♡", "Q❤\ufe0f", "♥Q", "Q:hearts:"),
        *("queen of hearts", "Queen Of Hearts", "the queen of hearts.", "queen heart", "Q of H"),
    ],
    "TH": ["10h", "Th", "10♥", "10 of hearts", "ten hearts", "♥10"],
    "4H": ["4Hearts", "4 hearts", "four-of-hearts", "4ofhearts"],
    "AS": ["as", "A♠\ufe0f", "ace spades"],
    "AD": ["ad", "a diamond"],
    "2C": ["deuce of clubs", "2♧"],
}


@pytest.mark.parametrize(
    ("text", "code"), [(text, code) for code, texts in SPELLINGS.items() for text in texts]
)
def test_a_card_as_people_type_it(text, code):
    assert parse_card(text).code == code


def test_every_card_reads_back_however_it_is_written():
    for card in PACK:
        in_words = f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}"
        assert {parse_card(text) for text in (str(card), card.code, in_words)} == {card}
    assert parse_cards(listed(PACK)) == PACK


@pytest.mark.parametrize(
    "text",
    [
        "QH 10S AD",
        "qh,ts,ad",
        "QH, 10S,  AD,",
        "Q♥10♠A♦",
        "Q♥\ufe0f10♠\ufe0fA♦\ufe0f",
        "♥Q ♠10 ♦A",
        "qh10s ad",
        "QH\n10S\tAD",
        "queen of hearts, ten of spades and ace of diamonds",
        "queen of hearts 10s A♦",
    ],
)
def test_a_list_keeps_its_order(text):
    assert [card.code for card in parse_cards(text)] == ["QH", "TS", "AD"]


def test_a_card_named_twice_is_there_twice():
    assert parse_cards("AS as") == (PACK[0], PACK[0])
    with pytest.raises(UnreadableCard, match="2 cards"):
        parse_card("AS as")


@pytest.mark.parametrize(
    "text", ["", " , ", "Q", "hearts", "1H", "11H", "0S", "QX", "ask", "queen of", "QH K", "QH 5"]
)
def test_anything_else_is_refused_with_an_example(text):
    with pytest.raises(UnreadableCard, match="like `QH`"):
        parse_cards(text)


def test_a_refusal_quotes_a_little_of_the_text_and_keeps_it_inside_the_quotes():
    with pytest.raises(UnreadableCard) as refusal:
        parse_cards("QH z`\n@everyone " + "z" * 500)
    quote = str(refusal.value).split("`")[1]
    assert quote.startswith("z' @everyone") and len(quote) == 30


def test_named_cards_are_read_only_where_they_are_in_play():
    fool, gold = Card(name="The Fool"), Card(name="The Fool's Gold")
    assert parse_cards("the fool’s gold, THE FOOL joker", [fool, gold]) == (gold, fool, JOKER)
    with pytest.raises(UnreadableCard):
        parse_cards("the fool")


def test_any_text_is_either_cards_or_refused():
    rng, read = random.Random(1), 0
    pieces = [*"AQTsh10♥♠ ,'`\\(\0\ud800\u202eİß", "\ufe0f", "of", "and", "the ", "joker"]
    for _ in range(2000):
        try:
            cards = parse_cards("".join(rng.choices(pieces, k=rng.randint(1, 5))))
        except UnreadableCard:
            continue
        assert cards and set(cards) <= {*PACK, JOKER}
        read += 1
    assert read


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("reina de corazones, dama de copas, Herz Dame", "QH QH QH"),
        ("el as de tréboles y el REY de picas", "AC KS"),
        ("as de treboles, 10 de oros, sota de bastos", "AC TD JC"),
        ("ás de espadas e valete de paus, três de ouros", "AS JC 3D"),
        ("Kreuz-Bube, Pik Ass und Karo 10, Herzkönig, herz koenig", "JC AS TD KH KH"),
        ("Pik 7 Herz fünf", "7S 5H"),
        ("DH, B♠, V♦, 7o, 10t", "QH JS JD 7D TC"),
        ("as", "AS"),
        ("QC ad", "QC AD"),
        ("comodín, curinga", "*Joker *Joker"),
    ],
)
def test_cards_are_read_in_four_languages(text, codes):
    assert [card.code for card in parse_cards(text)] == codes.split()


@pytest.mark.parametrize(
    ("text", "both"), [("KP", "K♠.*K♣"), ("DC", "Q♥.*Q♣"), ("7k", "7♦.*7♣"), ("R♥", "K♥.*Q♥")]
)
def test_a_short_form_with_two_meanings_names_both(text, both):
    with pytest.raises(UnreadableCard, match=both):
        parse_card(text)


def test_a_word_is_not_taken_for_a_short_form():
    for text in ("QH to", "rey de", "QH de"):
        with pytest.raises(UnreadableCard):
            parse_cards(text)
