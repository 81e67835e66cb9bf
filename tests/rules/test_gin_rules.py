"""Gin Rummy from stacked decks."""

import random
from itertools import combinations

import pytest
from msgspec.structs import replace

from cards import IllegalMove, parse_cards
from cards.card import JOKER, PACK
from cards.gin import Gin, Rules, deadwood
from cards.gin.state import MOST_TAKES
from cards.moves import Move
from tests.rules.helpers import Playing

GAME = Gin()
KNOCKER = "4S 5S 6S 9H 9D 9C JC QC KC 7D"  # with 7
JUNK = "AH 3H 5H 7H JH KH 2D 4D 10D QD"  # 62, and nothing to lay off


def dealt(first=KNOCKER, dealer=JUNK, rest="KD KS", **rules):
    """`rest` is the upcard and then the top of the stock."""
    hands = zip(first.split(), dealer.split(), strict=True)
    return Playing(GAME, Rules(**rules), (1, 2), " ".join([*map(" ".join, hands), rest]))


def drawn(*cards, **rules):
    """Both pass the upcard, and the first player draws."""
    return dealt(*cards, **rules).move(1, "pass").move(2, "pass").move(1, "draw")


def hint(table, seat=1):
    return GAME.problem(table.state, seat).solve().text


def written(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize(
    ("cards", "least"),
    [
        ("KS", 10),
        ("AS 2S 3S", 0),
        ("QS KS AS", 21),
        ("KS AH 2H", 13),
        ("7S 7H 7D 8S 9S", 14),
        ("7S 7H 7D 7C 8S 9S", 0),
        ("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS", 0),
        (KNOCKER + " KS", 17),
    ],
)
def test_deadwood(cards, least):
    assert deadwood(iter(parse_cards(cards))) == least


def test_deadwood_of_no_cards_and_of_the_pack():
    assert deadwood([]) == deadwood(PACK) == 0


def test_deadwood_refuses_what_is_not_from_one_pack():
    with pytest.raises(ValueError, match="without Joker"):
        deadwood([JOKER])
    with pytest.raises(ValueError, match="A♠ is there twice"):
        deadwood(parse_cards("AS AS"))
    with pytest.raises(TypeError, match="not a Card"):
        deadwood(["AS"])


def test_deadwood_agrees_with_trying_every_meld():
    def is_meld(cards):
        ranks = sorted(card.rank for card in cards)
        one_suit = len({card.suit for card in cards}) == 1
        return ranks[-1] - ranks[0] == (len(cards) - 1 if one_suit else 0)

    def least(cards, melds):
        rests = [least(cards - m, melds[i + 1 :]) for i, m in enumerate(melds) if m <= cards]
        return min([sum(min(card.rank, 10) for card in cards), *rests])

    rng = random.Random(0)
    for _ in range(40):
        low = rng.randint(1, 8)
        cards = rng.sample([card for card in PACK if low <= card.rank < low + 6], 11)
        melds = [set(m) for size in (3, 4, 5) for m in combinations(cards, size) if is_meld(m)]
        assert deadwood(cards) == least(set(cards), melds)


def test_rules_are_checked():
    for wrong in ({"target": 0}, {"level": "hard"}):
        with pytest.raises(IllegalMove):
            Rules(**wrong)


def test_the_first_upcard_is_offered_to_each_and_then_the_draw_is_forced():
    table = dealt()
    assert table.verbs(1) == {"take", "pass"} and not GAME.forced(table.state, 1)
    with pytest.raises(IllegalMove, match="until the first upcard"):
        table.move(1, "draw")
    assert table.move(1, "pass").verbs(2) == {"take", "pass"}
    assert table.move(2, "pass").verbs(1) == {"draw"}
    assert GAME.forced(table.state, 1).move == Move("draw")
    assert table.move(1, "draw").said == "{1} draws from the stock."
    assert table.move(1, "discard", "KS").verbs(2) == {"take", "draw"}


def test_a_card_just_taken_cannot_go_back_until_a_later_turn():
    table = dealt().move(1, "take")
    with pytest.raises(IllegalMove, match="just taken"):
        table.move(1, "discard", "KD")
    table.move(1, "discard", "7D").move(2, "draw").move(2, "discard", "KS")
    table.move(1, "draw").move(1, "discard", "KD")


def test_nor_can_it_go_back_with_a_knock():
    table = dealt().move(1, "take").move(1, "knock")
    assert table.state.hand.pile == parse_cards("7D") and table.state.scores[1] == 62 - 10


def test_a_knock_needs_ten_or_less():
    table = drawn("4S 5S 6S 9H 9D 9C AC 2C 3D 5C")
    assert table.verbs(1) == {"discard"}
    with pytest.raises(IllegalMove, match="10 deadwood or less"):
        table.move(1, "knock")
    assert "knock" in drawn("4S 5S 6S 9H 9D 9C AC 2C 3D 4C").verbs(1)


def test_a_knock_scores_the_difference_and_shows_both_hands():
    table = drawn().move(1, "knock")
    assert table.said.splitlines() == [
        "Hand 1: {1} knocks, and scores 62 − 7 = 55. The scores are {1}: 55, {2}: 0.",
        "{1}: `4♠` `5♠` `6♠` · `9♥` `9♦` `9♣` · `J♣` `Q♣` `K♣` · deadwood `7♦` = 7",
        "{2}: deadwood `A♥` `2♦` `3♥` `4♦` `5♥` `7♥` `10♦` `J♥` `Q♦` `K♥` = 62",
    ]
    for place in table.view().places:
        assert sum(len(group.cards) for group in place.groups) == 10


@pytest.mark.parametrize(
    ("defence", "laid_off", "left"),
    [
        ("2S 3S 7S 8S 10C AH 3H 5H 2D 4D", "2♠ 3♠ 7♠ 8♠ 10♣", 15),  # in a chain at each end
        ("8S 9S AH 3H 5H 7H JH KH 2D 4D", "9♠", 50),  # the eight needs the seven
        ("7S 7H 7C AH 3H 5H JH KH 2D 4D", "", 35),  # their own meld is worth more
        ("3S 2S 3H 3D AH 5H JH KH 2D 4D", "2♠ 3♠", 29),
        ("7S 8S 7H 7C AH 3H JH KH 2D 4D", "", 38),
        ("7S 8S AS 2H 2D 2C 2S 3S JH KH", "7♠ 8♠", 20),
        ("7S 7H 7C 3S 2S AH JH KH 2D 4D", "2♠ 3♠", 27),
    ],
)
def test_the_defender_gets_the_best_of_melds_and_lay_offs(defence, laid_off, left):
    shown = drawn(KNOCKER, defence).move(1, "knock").state.hand.showdown
    assert shown.defender.deadwood == left
    assert written(shown.laid_off) == laid_off


def test_the_knocker_melds_so_as_to_leave_the_least_to_lay_off():
    # The seven of spades fits the run or the set. On the run, it would take the eight and nine.
    hand = "4S 5S 6S 7S 7H 7D 7C AC 2C AD"
    table = drawn(hand, "8S 9S AH 3H 5H JH KH 2D 4D QD").move(1, "knock")
    shown = table.state.hand.showdown
    assert list(map(written, shown.knocker.melds)) == ["4♠ 5♠ 6♠", "7♠ 7♥ 7♦ 7♣"]
    assert not shown.laid_off


def test_gin_adds_25_and_takes_no_lay_offs():
    table = drawn(KNOCKER, "3S 9S AH 3H 5H 7H JH KH 2D 4D", "KD 7S")
    assert table.view(1).controls[1].label == "Gin!"
    assert "goes gin, and scores 54 + 25 = 79" in table.move(1, "knock").said


def test_gin_cannot_be_undercut():
    table = drawn(KNOCKER, "AH 2H 3H 4H 5H 6H 7H 2D 3D 4D", "KD 7S").move(1, "knock")
    assert table.state.scores == {1: 25, 2: 0}


@pytest.mark.parametrize(("last", "points"), [("2C", 30), ("7C", 25), ("7S", 32)])
def test_an_undercut_adds_25_even_on_a_tie(last, points):
    table = drawn(KNOCKER, f"AH 2H 3H 4H 5H 6H 2D 3D 4D {last}").move(1, "knock")
    assert table.state.scores == {1: 0, 2: points} and "undercuts" in table.said


@pytest.mark.parametrize(("upcard", "limit"), [("KD", 10), ("7C", 7), ("6C", 6), ("AS", 0)])
def test_in_oklahoma_the_upcard_sets_the_limit(upcard, limit):
    table = drawn(KNOCKER, JUNK, f"{upcard} KS", oklahoma=True)
    assert table.state.hand.limit == limit and ("knock" in table.verbs(1)) == (limit >= 7)
    assert (f"{limit} or less" if limit else "gin only") in table.view().status


def at_the_last_draw():
    table = drawn()
    while len(table.state.hand.stock) > 2:
        hand = table.state.hand
        table.move(hand.turn, "discard", hand.drawn.code).move(3 - hand.turn, "draw")
    return table


def test_the_hand_is_dead_with_two_cards_left_and_the_deal_moves_on():
    table = at_the_last_draw()
    assert "A discard ends the hand" in table.view().question.text
    assert "nobody scores" in table.move(1, "discard", "7D").said
    assert table.state.scores == {1: 0, 2: 0}
    assert table.move(1, "next").move(2, "next").said.startswith("{1} deals hand 2.")
    assert GAME.waiting_on(table.state) == (2,)


def test_whoever_makes_the_last_draw_may_still_knock():
    assert at_the_last_draw().move(1, "knock").state.scores[1]


def test_taking_discards_for_ever_ends_the_hand():
    table = dealt()
    for _ in range(MOST_TAKES):
        seat = table.state.hand.turn
        table.move(seat, "take").move(seat, "discard", table.state.hand.discards[0].code)
    assert "taken from 50 times" in table.said and not table.state.playing


def test_the_game_ends_at_the_target_with_no_bonus():
    assert drawn(target=56).move(1, "knock").state.seats
    assert drawn(target=55).move(1, "knock").said.endswith("{1} wins with 55.")


def test_the_hand_is_shown_in_melds_with_its_deadwood_and_the_new_card():
    table = drawn()
    groups = table.view(1).hands
    assert [(written(group.cards), group.note) for group in groups] == [
        ("4♠ 5♠ 6♠", ""),
        ("9♥ 9♦ 9♣", ""),
        ("J♣ Q♣ K♣", ""),
        ("7♦ K♠", "deadwood 17 · new: `K♠`"),
    ]
    offered = GAME.choices(table.state, 1)[0].cards.among
    assert offered == tuple(card for group in groups for card in group.cards)


def test_only_its_player_can_tell_that_a_knock_is_on():
    can, cannot = drawn(), drawn(JUNK, KNOCKER)
    assert can.view() == cannot.view() and can.view().controls[1].secret
    assert can.view(1).controls[1].label == "Knock with 7"


def test_silence_takes_what_melds_and_knocks():
    table = dealt(KNOCKER, JUNK, "7S").time_out().time_out()
    assert "goes gin" in table.said


def test_hints_for_the_upcard_and_the_knock():
    assert hint(dealt(rest="AS")) == "Take `A♠`. Then you can knock."
    assert hint(dealt(JUNK, KNOCKER, "2H")) == "Take `2♥`. It goes into a meld."
    assert hint(dealt(JUNK, KNOCKER, "8C")) == "Pass it. `8♣` does too little for your hand."
    assert hint(drawn()) == "Knock with 7, before the other player can."
    assert not GAME.problem(dealt(hints=False).state, 1)


def test_the_strong_computer_keeps_a_live_pair_and_hints_say_so_at_any_level():
    table = drawn("4S 5S 6S 3H 3D 3C 10D JD 2C 8C", "AH 9H 5H 7H JH KH 2D 4D 7D 6C", "KS AC")
    assert hint(table) == "Discard `8♣`. Keep `J♦`, which is one card short of a meld."
    known = table.view(1).known
    assert GAME.hint(replace(known, level="easy"), ()).text == hint(table)


def test_the_strong_computer_does_not_feed_a_meld_that_it_saw_taken():
    seen = drawn("4S 5S 6S 9H 9D 9C KH QC 2C 7D", "AH 3H 5H 7H JH 8H 2D 4D 6D 6C", "8C AC").view(1)
    for theirs, safe in (("KS KD", "Q♣"), ("QS QD", "K♥")):
        view = replace(seen, known=replace(seen.known, theirs=parse_cards(theirs)))
        assert written(GAME.computer_turn(view, ()).cards) == safe


def test_a_knock_counts_the_best_ten_cards_and_not_the_best_eleven():
    # With all eleven, two sets leave as little as two runs, but only the runs allow a knock.
    table = drawn("4C 6D 6S 5S 3C 4H 6H 2H 5H AD", "AS 3S AC 2C 6C 2D 3D 5D AH 3H", "KS 4S")
    assert "knock" in table.verbs(1)
