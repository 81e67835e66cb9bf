"""Cribbage from stacked decks. In the first hand the last seat deals."""

import random

import pytest
from msgspec.structs import replace

from cards import IllegalMove, parse_card, parse_cards
from cards.card import JOKER
from cards.cribbage import Cribbage, Rules, count, pegging
from cards.cribbage.counting import in_play, points, ranks_of
from cards.moves import Move
from cards.view import Peg
from tests.rules.helpers import Playing

GAME = Cribbage()


def deal(*hands, then="", seats=None, scores=(), **rules):
    """`then` follows the hands in the pack: the crib's card if three play, and the starter."""
    top = " ".join(card for cards in zip(*map(str.split, hands), strict=True) for card in cards)
    seats = seats or range(1, len(hands) + 1)
    play = Playing(GAME, Rules(**rules), list(seats), f"{top} {then}")
    if scores:
        pegs = dict(zip(seats, scores, strict=True))
        play.steps[-1] = replace(play.steps[-1], state=replace(play.state, scores=pegs, front=pegs))
    return play


def cut(*hands, **particulars):
    """Everyone keeps their first four cards."""
    play = deal(*hands, **particulars)
    for seat, hand in zip(play.state.order, hands, strict=True):
        play.move(seat, "discard", " ".join(hand.split()[4:]))
    return play


def peg(play, moves):
    for move in moves.split():
        seat = play.state.turn
        play.move(seat, "go") if move == "go" else play.move(seat, "play", move)
    return play


def kept(play):
    return next(event.text for event in play.steps[-1].events if event.kept).splitlines()


def hint(play, seat):
    return GAME.problem(play.state, seat).solve().text


def whole_hand(**particulars):
    """The first pegs 1 and counts 9. The dealer pegs 2, and counts 8 and a crib of 2."""
    play = cut("KS KH QS JH 2C 4C", "10S 10H 9S 9H 2D 8D", then="6H", **particulars)
    return peg(play, "KS 10S KH go go 10H QS 9S go go JH 9H")


@pytest.mark.parametrize(
    ("hand", "starter", "as_hand", "as_crib"),
    [
        ("5H 5D 5C JS", "5S", 29, 29),
        ("5H 5D 5C 5S", "JS", 28, 28),  # a jack that is the starter is not his nobs
        ("4H 4D 5C 6S", "6H", 24, 24),
        ("AH 2D 3C 4S", "5H", 7, 7),
        ("QH KD AC 2S", "7H", 0, 0),  # aces are low
        ("2H 4H 8H QH", "KS", 4, 0),
        ("2H 4H 8H QH", "KH", 5, 5),
        ("2H 4H 8H QS", "KH", 0, 0),  # the starter does not make up a flush of four
    ],
)
def test_counts(hand, starter, as_hand, as_crib):
    hand, starter = parse_cards(hand), parse_card(starter)
    assert (count(iter(hand), starter), count(hand, starter, crib=True)) == (as_hand, as_crib)


def test_count_says_what_is_wrong_with_a_hand():
    hand, starter = parse_cards("2H 4H 8H QH"), parse_card("KS")
    with pytest.raises(ValueError, match="4 cards besides the starter, not 3"):
        count(hand[:3], starter)
    with pytest.raises(ValueError, match="8♥ is there more than once"):
        count(hand, hand[2])
    with pytest.raises(ValueError, match="no such card as Joker"):
        count(hand, JOKER)
    with pytest.raises(TypeError, match="'KS' is not a Card"):
        count(hand, "KS")


@pytest.mark.parametrize(
    ("pile", "pegs"),
    [
        ("7S 8S", 2),
        ("KS QS", 0),
        ("5S 5H 5D", 8),
        ("2S 2H 2D 2C", 12),
        ("2S 3H 2D", 0),
        ("4S 6S 5S", 5),
        ("2S 4S 3S 3H", 2),
        ("3S 4S 2S 3H", 3),
        ("AS 7S 3S 6S 2S 5S 4S", 7),
        ("QS KS AS", 0),
        ("KS 9S 6S 6H", 4),
    ],
)
def test_what_a_card_pegs(pile, pegs):
    assert points(in_play(ranks_of(parse_cards(pile)))) == pegs


@pytest.mark.parametrize("wrong", [{"target": 0}, {"level": "expert"}])
def test_rules_are_checked(wrong):
    with pytest.raises(IllegalMove):
        Rules(**wrong)


@pytest.mark.parametrize(("players", "each", "spare"), [(2, 6, 0), (3, 5, 1), (4, 5, 0)])
def test_the_deal_leaves_four_for_each_hand_and_the_crib(players, each, spare):
    play = Playing(GAME, Rules(), range(1, players + 1))
    assert {len(hand) for hand in play.state.hands.values()} == {each}
    assert len(play.state.crib) == spare and len(GAME.waiting_on(play.state)) == players
    for _ in range(players):
        assert not play.state.starter
        play.time_out()
    assert {len(cards) for cards in (*play.state.hands.values(), play.state.crib)} == {4}
    assert GAME.waiting_on(play.state) == (1,)


def test_his_heels_pegs_two_and_can_win():
    hands = "KS KH QS JH 2C 4C", "10S 10H 9S 9H 2D 8D"
    assert cut(*hands, then="JD").state.front == {1: 0, 2: 2}
    play = cut(*hands, then="JD", scores=(120, 119))
    assert play.state.scores == {1: 120, 2: 121} and "his heels" in kept(play)[0]


def test_a_go_is_forced_and_the_other_plays_on_to_thirty_one():
    play = peg(cut("KS QS 9S 8S 2C 4C", "5H 3H 2H AH 2D 8D", then="6H"), "KS 5H")
    assert play.said == "{2} plays `5♥`, making 15, and pegs fifteen for 2."
    with pytest.raises(IllegalMove, match="you must play"):
        play.move(1, "go")
    peg(play, "QS 3H")
    assert GAME.forced(play.state, 1).move == Move("go")
    with pytest.raises(IllegalMove, match="say go"):
        play.move(1, "play", "9S")
    peg(play, "go AH")
    assert not GAME.forced(play.state, 1)
    assert GAME.forced(play.state, 2).move == Move("play", parse_cards("2H"))
    peg(play, "2H")
    assert play.said.endswith("making 31, and pegs thirty-one for 2 and a run of 3 for 3.")
    assert play.state.front == {1: 0, 2: 7} and play.state.scores == {1: 0, 2: 0}
    assert play.view().pegboard.pegs == (Peg((1,), 0, 0), Peg((2,), 7, 2))
    assert play.view().middle[-1].label == "Ended at 31"
    # Nobody without cards is asked for a go.
    assert GAME.waiting_on(peg(play, "9S").state) == (1,)


def test_a_lone_card_that_fits_is_not_forced():
    play = peg(cut("KS QS 9S 8S 2C 4C", "3H 7H KH QH 2D 8D", then="6H"), "KS 3H 9S")
    assert GAME.choices(play.state, 2)[0].cards.among == parse_cards("7H")
    assert not GAME.forced(play.state, 2)
    with pytest.raises(IllegalMove, match="31 or less"):
        play.move(2, "play", "KH")


def test_the_last_to_play_pegs_the_go_and_the_next_leads_to_a_fresh_count():
    play = peg(cut("KS 9S 2S 3S 2C 4C", "QH JH 9H 8H 2D 8D", then="6H"), "KS QH 9S go 2S")
    assert play.state.front == {1: 2, 2: 0}
    play = peg(cut("KS 9S 7S 3S 2C 4C", "QH JH 9H 8H 2D 8D", then="6H"), "KS QH 9S go go")
    assert play.said == "Nobody can play on, so {1} pegs 1 for the go."
    assert play.move(2, "play", "9H").said == "{2} plays `9♥`, making 9."


def test_a_last_card_that_makes_thirty_one_pegs_only_two():
    play = cut("KS QS 9S 7S 2C 4C", "AH QH 8H 7H 2D 8D", then="6H")
    peg(play, "KS AH QS QH 9S 8H 7S 7H")
    assert "making 31, and pegs thirty-one for 2 and a pair for 2." in play.said


def test_the_show_is_spelt_out_in_order_and_the_deal_moves_left():
    play = whole_hand()
    assert "making 19, and pegs the last card for 1." in play.said
    assert kept(play) == [
        "Hand 1: The starter is `6♥`.",
        "{1} counts 9 in `J♥` `Q♠` `K♠` `K♥`: a pair for 2, 2 runs of 3 for 6 and his nobs for 1.",
        "{2} counts 8 in `9♠` `9♥` `10♠` `10♥`: 2 fifteens for 4 and 2 pairs for 4.",
        "{2} counts 2 in the crib, `2♣` `2♦` `4♣` `8♦`: a pair for 2.",
        "The scores are {1}: 10 (+10); {2}: 12 (+12).",
    ]
    assert play.move(1, "next").move(2, "next").state.dealer == 1


def test_four_of_a_suit_in_the_crib_count_nothing():
    play = cut("KS KH QS JH 2C 4C", "10S 10H 9S 9H 8C QC", then="6H")
    peg(play, "KS 10S KH go go 10H QS 9S go go JH 9H")
    assert kept(play)[3] == "{2} has nothing in the crib, `2♣` `4♣` `8♣` `Q♣`."


def test_the_show_stops_when_the_target_is_reached():
    play = whole_hand(scores=(115, 118))
    assert kept(play)[2:] == [
        "{1} reaches 121, and the counting stops.",
        "The scores are {1}: 121 (+6); {2}: 120 (+2).",
    ]
    assert not GAME.players(play.state) and play.view().middle[1].hidden == 4


def test_the_play_stops_when_the_target_is_reached():
    play = cut("KS QS 9S 8S 2C 4C", "5H 3H 2H AH 2D 8D", then="6H", scores=(120, 119))
    assert "pegs fifteen for 2" in kept(peg(play, "KS 5H"))[0]
    assert play.state.scores == {1: 120, 2: 121} and not GAME.players(play.state)


@pytest.mark.parametrize(
    ("loser", "said"),
    [
        (91, ""),
        (90, " {2} is skunked, short of 91!"),
        (61, " {2} is skunked, short of 91!"),
        (60, " {2} is double skunked, short of 61!"),
    ],
)
def test_skunks(loser, said):
    play = whole_hand(scores=(115, loser - 2))
    assert kept(play)[2] == "{1} reaches 121, and the counting stops." + said


def test_partners_share_a_peg_and_play_in_the_order_given():
    hands = "7S KS QS JS 2C", "8H KH QH JH 3C", "9D KD QD JD 4C", "AC KC QC JC 5C"
    play = peg(cut(*hands, then="6H", seats=(1, 3, 2, 4)), "7S 8H 9D")
    assert play.state.front == {1: 3, 2: 3, 3: 2, 4: 2}
    assert [(each.seat, each.side) for each in play.view().places] == [
        (1, 1),
        (3, 2),
        (2, 1),
        (4, 2),
    ]
    while play.state.playing:
        play.time_out()
    assert [line[:3] for line in kept(play)[1:-1]] == ["{1}", "{3}", "{2}", "{4}", "{4}"]


def test_a_hand_that_is_broken_off_does_not_count():
    play = peg(cut("KS QS 9S 8S 2C 4C", "5H 3H 2H AH 2D 8D", then="6H"), "KS 5H").move(1, "leave")
    assert GAME.standings(play.state)[2].score == play.view().pegboard.pegs[1].score == 0


def test_the_computer_gives_fives_only_to_its_own_crib():
    play = deal("5S 5H 7D 8C 8D 9C", "5D 5C 7S 8H 8S 9H")
    assert hint(play, 2).startswith("Give `5♣` `5♦` to the crib. On average your hand then counts")
    assert "more for you" in hint(play, 2) and "against you" in hint(play, 1)
    play = deal("5S KH 2D 2C 9D 9C", "5D KC 2S 2H 9S 9H")
    assert "`5♦`" in hint(play, 2) and "`5♠`" not in hint(play, 1)


def test_a_hint_is_the_strong_move_at_any_level_and_can_be_turned_off():
    hands = "3S 3D 5S 9D 2C 4C", "6H 3H JH AH 2D 8D"
    for level in ("easy", "strong"):
        play = cut(*hands, then="6C", level=level)
        assert hint(play, 1) == "Play `3♦`. The next card can't make fifteen."
        assert hint(peg(play, "9D"), 2) == "Play `6♥`. It pegs fifteen for 2."
    assert not GAME.problem(cut(*hands, hints=False).state, 1)


def test_the_computer_remembers_what_a_go_has_shown():
    play = peg(cut("KS 5S 7S 9S 2C 4C", "QH JH 9H 8H 2D 8D", then="6H"), "KS QH 5S go go JH")
    known, chance = play.view(1).known, random.Random(1)
    unseen = list(ranks_of(known.unseen))
    assert min(min(pegging.guess_hands(known, unseen, chance)[1]) for _ in range(50)) == 7
