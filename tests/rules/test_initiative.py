"""Card initiative."""

import random
from collections import Counter
from contextlib import suppress
from typing import get_args

import pytest
from msgspec.structs import replace

from cards import IllegalMove, parse_cards, piles, snapshot
from cards.fair import Shuffler
from cards.initiative import moves
from cards.initiative.state import DECK, Edge, Fight


def fight_of(names, top, edge=None):
    """After its first deal, from a deck with those cards on top."""
    cards = parse_cards(top)
    fight = Fight(pack=cards + piles.without(DECK, cards), discards=())
    fight, _ = moves.add(fight, moves.names_in(fight, names), edge, Shuffler(1))
    return moves.deal(fight, Shuffler(1))[0]


def order(fight):
    return "".join(each.name for each in fight.order)


def test_jokers_then_aces_down_with_ties_by_suit():
    assert order(fight_of("a,b,c,d,e,f,g", "2S KC KD KH KS AC joker")) == "gfedcba"


@pytest.mark.parametrize(
    ("edge", "top", "kept", "passed_over"),
    [
        ("level-headed", "4S 9H KS", "9H", "4S"),
        ("improved-level-headed", "4S 9H KS", "KS", "4S 9H"),
        ("quick", "5S 2H 6C AS", "6C", "5S 2H"),
        ("level-headed-quick", "3S 5H 4C 7D AS", "7D", "3S 5H 4C"),
        ("improved-level-headed-quick", "3S 8H 4C AS", "8H", "3S 4C"),
        ("hesitant", "AS 3H", "3H", "AS"),
        ("hesitant", "3H joker", "joker", "3H"),
    ],
)
def test_edges(edge, top, kept, passed_over):
    (character,) = fight_of("a", top, edge).characters
    assert ((character.card,), character.passed_over) == (
        parse_cards(kept),
        parse_cards(passed_over),
    )


@pytest.mark.parametrize(("top", "left"), [("2S 3S", 50), ("joker 3S", 52)])
def test_the_deck_is_shuffled_only_after_a_joker(top, left):
    assert len(moves.deal(fight_of("a,b", top), Shuffler(1))[0].pack) == left


def test_a_redraw_keeps_the_better_and_settles_the_order_only_before_anyone_acts():
    fight = fight_of("a,b,c", "9S 5S 4S 2S KS AS")
    fight, said = moves.redraw(fight, "b", Shuffler(1))
    assert "keeps `5♠` over `2♠`" in said
    fight, _ = moves.redraw(fight, "b", Shuffler(1))
    assert fight.acting == "b"
    fight, _ = moves.redraw(moves.end_turn(fight)[0], "c", Shuffler(1))
    assert (fight.acting, moves.end_turn(fight)[0].acting) == ("a", "c")


def test_a_character_on_hold_gets_no_card_and_can_interrupt():
    fight, _ = moves.hold(fight_of("a,b,c", "9S 5S 4S 2S KS"))
    fight, _ = moves.deal(fight, Shuffler(1))
    assert (fight.find("a").card, order(fight), fight.acting) == (None, "acb", "c")
    fight, _ = moves.hold(fight, "a")
    assert (fight.acting, moves.end_turn(fight)[0].acting) == ("a", "c")


def test_a_newcomer_is_dealt_in_without_disturbing_the_others():
    before = fight_of("a,b", "9S 5S AS")
    fight, _ = moves.add(before, ["c"], None, Shuffler(1))
    assert (fight.characters[:2], fight.acting) == (before.characters, "a")
    assert moves.end_turn(fight)[0].acting == "c"


def test_names_as_people_type_them():
    fight = fight_of(" Rin ,, 2x Goblin; Imp x2", "2S")
    assert order(fight).count("Goblin") == 2 and moves.names_in(fight, "1x goblin") == ["goblin 3"]
    for typed, cause in (("a, A", "twice"), ("31x Rat", "30"), (",", "commas"), ("x" * 33, "32")):
        with pytest.raises(IllegalMove, match=cause):
            moves.names_in(fight, typed)
    with pytest.raises(IllegalMove, match="more than one"):
        fight.find("gob")


@pytest.mark.parametrize("seed", range(8))
def test_no_card_is_lost_or_held_twice(seed):
    rng, shuffler, fight = random.Random(seed), Shuffler(seed), Fight()
    for _ in range(200):
        name = rng.choice(fight.characters).name if fight.characters else "nobody"
        more, edge = f"{rng.randint(1, 8)}x Rat", rng.choice(get_args(Edge))
        tries = [
            (moves.add, (moves.names_in(fight, more), edge, shuffler)),
            (moves.remove, (name,)),
            (moves.deal, (shuffler,)),
            (moves.end_turn, ()),
            (moves.hold, (name,)),
            (moves.redraw, (name, shuffler)),
        ]
        move, arguments = rng.choice(tries)
        with suppress(IllegalMove):
            fight, _ = move(fight, *arguments)
        held = [each.card for each in fight.characters if each.card]
        assert Counter([*held, *fight.pack, *fight.discards]) == Counter(DECK)
        assert bool(fight.acting) == any(each.turn == "to come" for each in fight.characters)
        assert snapshot.load(Fight, snapshot.dump(fight)) == replace(fight)
