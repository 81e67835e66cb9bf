"""Free play's moves, from an unshuffled deal."""

import pytest

from cards import IllegalMove, parse_cards
from cards.card import JOKER
from cards.free.game import FreePlay, Rules
from cards.free.presets import PRESETS
from cards.free.recipes import from_names, from_recipe
from cards.free.state import faces
from cards.moves import HOST, LEAVE, NeedsConsent
from tests.rules.helpers import Playing


def dealt(seats=(1, 2), each=3):
    """For two: A♠ 3♠ 5♠ and 2♠ 4♠ 6♠, with 7♠ on top of the pack."""
    return Playing(FreePlay(), Rules(), seats).move(1, "deal-as-is", amount=each)


def at(table, zone):
    return " ".join(map(str, faces(table.state.at(zone))))


def consent_for(table, seat, verb, **particulars):
    with pytest.raises(NeedsConsent) as needed:
        table.move(seat, verb, **particulars)
    return needed.value.seats


def test_recycling_leaves_the_top_card_and_the_hands_alone():
    table = dealt(each=26).move(1, "throw", "AS 3S 5S").move(2, "recycle")
    assert at(table, "pile") == "5♠" and set(at(table, "pack:1").split()) == {"A♠", "3♠"}
    assert (len(table.state.hand(1)), len(table.state.hand(2))) == (23, 26)


def test_several_from_the_pile_name_only_the_top_one():
    table = dealt().move(1, "throw", "AS 3S").move(2, "take-many", amount=2)
    assert table.said == "{2} takes `3♠` and 1 card under it from the pile."


def test_all_of_a_rank():
    table = dealt(seats=(1,), each=1).move(1, "gather").move(1, "deal-as-is", target="2", amount=26)
    table.move(1, "give-rank", "AS", target="2")
    assert {*parse_cards("AS AH AD AC")} <= {*table.state.hand(2)} and "2 cards" in table.said


@pytest.mark.parametrize(("way", "first"), [("left", "4♠"), ("right", "2♠"), ("across", "3♠")])
def test_a_pass_waits_for_everyone(way, first):
    table = dealt(seats=(1, 2, 3, 4), each=1)
    for seat, card in enumerate(["AS", "2S", "3S"], 1):
        table.move(seat, "pass", card, target=way)
    assert at(table, "hand:1") == ""
    assert at(table.move(4, "pass", "4S"), "hand:1") == first and "♠" not in table.said


def test_a_leaver_does_not_hold_up_a_reveal():
    table = dealt(seats=(1, 2, 3), each=1).move(1, "reveal", "AS").move(2, "reveal", "2S")
    assert at(table.move(3, LEAVE), "middle") == "A♠ 2♠"


def test_who_must_agree():
    table = dealt(seats=(1, 2, 3))
    assert consent_for(table, 1, "steal", target="3") == {3}
    assert consent_for(table, 1, "show-hand", target="2") == {2}
    assert consent_for(table, 1, "show-deck") == {2, 3}
    assert consent_for(table, 2, "gather") == {1, 3}
    assert consent_for(table.move(3, "play-down", "3S"), 1, "turn-over") == {3}


@pytest.mark.parametrize(
    ("verb", "particulars"),
    [
        ("draw", {}),
        ("flip", {}),
        ("starter", {}),
        ("peek", {"amount": 1}),
        ("play", {"cards": "AS"}),
        ("throw", {"cards": "AS"}),
        ("give", {"cards": "AS"}),
        ("show-to", {"cards": "AS"}),
    ],
)
def test_undoing_a_look_needs_the_others(verb, particulars):
    table = dealt().move(1, verb, **particulars)
    assert consent_for(table, 1, "undo") == {2}
    assert consent_for(table, 2, "undo-reshuffle") == {HOST}


@pytest.mark.parametrize(
    ("verb", "particulars"),
    [
        ("burn", {}),
        ("bury", {"cards": "AS"}),
        ("play-down", {"cards": "AS"}),
        ("score", {"amount": 5}),
    ],
)
def test_anything_else_is_undone_at_once_and_only_once(verb, particulars):
    table = dealt()
    before = table.view(1)
    assert table.move(1, verb, **particulars).move(1, "undo").view(1) == before
    with pytest.raises(IllegalMove, match="nothing to undo"):
        table.move(1, "undo")


def test_reaching_the_target_is_announced_once():
    table = dealt().move(1, "target", amount=10).move(1, "score", amount=10)
    assert "reaches the target" in table.said
    assert "reaches" not in table.move(1, "score", amount=1).said


@pytest.mark.parametrize("name", PRESETS)
@pytest.mark.parametrize("seated", [1, 2, 3, 4])
def test_a_preset_deals_for_whoever_is_seated(name, seated):
    table = Playing(FreePlay(), Rules(), range(1, seated + 1)).move(1, "setup", target=name)
    hands = max(seated, min(PRESETS[name].each))
    assert [len(table.state.hand(n + 1)) for n in range(hands)] == [
        PRESETS[name].each[hands]
    ] * hands


@pytest.mark.parametrize(
    ("kind", "size", "ranks"),
    [
        ("40", 40, "A 2 3 4 5 6 7 J Q K"),
        ("36", 36, "A 6 7 8 9 10 J Q K"),
        ("32", 32, "A 7 8 9 10 J Q K"),
        ("24", 24, "A 9 10 J Q K"),
        ("pinochle", 48, "A 9 10 J Q K"),
    ],
)
def test_recipes(kind, size, ranks):
    *cards, joker = from_recipe(kind, packs=2, jokers=1)
    assert (len(cards), joker) == (2 * size, JOKER)
    assert {str(card)[:-1] for card in cards} == set(ranks.split())


def test_a_list_of_names_as_people_paste_it():
    clean = from_names("The Fool\nÉtoile")
    assert from_names("\ufeff The\u00a0 Fool \r\n\r\n\t\nE\u0301toile\r\n") == clean
    for text, cause in {
        " \n": "has 0",
        "x\n" * 201: "has 201",
        "a\n\n" + "b" * 41: "Line 3",
    }.items():
        with pytest.raises(IllegalMove, match=cause):
            from_names(text)


def test_a_step_says_that_it_undid_the_last():
    table = dealt().move(1, "burn")
    assert not table.steps[-1].undone and table.move(1, "undo").steps[-1].undone


def test_only_playing_a_card_is_offered_again():
    for view in (dealt().view(), dealt(seats=(1,)).move(1, "setup", target="spades").view()):
        assert [each.verb for each in (*view.controls, *view.more) if each.repeats] == ["play"]


def test_extra_hands_are_told_apart_and_kept_from_newcomers():
    table = Playing(FreePlay(), Rules(), [1]).move(1, "setup", target="rummy")
    assert not table.game.extra_hands(table.state)
    table.move(1, "reveal", str(table.state.hand(2)[0]), hand=2)
    assert table.game.extra_hands(table.state) == {2}
    assert [group.seat for group in table.view(1).hands] == [1, 2, 2]


def test_what_a_table_asks_of_free_play():
    table = dealt(each=1).move(1, "throw", "AS").move(1, "deck-new", "2H 3H", text="tiny")
    game, state = table.game, table.state
    assert game.decks(state) == [("main", 52, True, True, False), ("tiny", 2, False, False, False)]
    assert (game.deck_count(state), game.hand_count(state), game.card_count(state)) == (2, 2, 54)
    assert game.is_dealt(state) and not game.has_scores(state) and game.holding(state) == {2}
    assert game.loses_by_leaving(state, 2) and not game.loses_by_leaving(state, 1)
    state = table.move(1, "guide").move(1, "score", amount=1).state
    assert game.has_scores(state) and not game.loses_by_leaving(state, 1)
    aside = game.set_aside(state)
    assert state.undo and state.guide and not aside.undo and not aside.guide
