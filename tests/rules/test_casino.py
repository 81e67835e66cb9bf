"""Each rule and payout of a casino round, on stacked shoes."""

from collections import Counter

import pytest

from cards import IllegalMove, parse_cards
from cards.blackjack.casino import CasinoBlackjack, Rules
from cards.blackjack.counting import count, total
from tests.rules.helpers import Playing

GAME = CasinoBlackjack()


def suited(ranks):
    """Ranks as cards, each rank going round the suits so that one deck can supply four."""
    seen, cards = Counter(), []
    for rank in ranks.split():
        cards.append(rank + "SHDC"[seen[rank] % 4])
        seen[rank] += 1
    return " ".join(cards)


def dealt(players, dealer, then="", bet=100, **rules):
    """A round just dealt. `players` holds two ranks for each seat, with commas between seats."""
    hands = [hand.split() for hand in (*players.split(","), dealer)]
    order = " ".join(hand[turn] for turn in (0, 1) for hand in hands)
    seats = range(1, len(hands))
    game = Playing(GAME, Rules(**rules), seats, suited(f"{order} {then}"))
    for seat in seats:
        game.move(seat, "bet", amount=bet)
    return game


def played(game, verbs, seat=1):
    for verb in verbs.split():
        game.move(seat, verb)
    return game


def transfers(game, seat=1):
    moved = [each for step in game.steps for each in step.transfers]
    return [(each.reason, each.amount) for each in moved if each.seat == seat]


def gain(game, seat=1):
    assert not GAME.must_finish(game.state), "the round is still on"
    return sum(amount for _, amount in transfers(game, seat))


def tallies(game, seat=1):
    return Counter(each.name for step in game.steps for each in step.tallies if each.seat == seat)


def ranks(cards):
    return " ".join(card.code[0] for card in cards)


@pytest.mark.parametrize(
    ("hand", "points", "soft"),
    [
        ("A A A 6", 19, True),
        ("K A A", 12, False),
        ("A A 9", 21, True),
        ("A A", 12, True),
        ("A 6 Q", 17, False),
        ("J Q 2", 22, False),
    ],
)
def test_an_ace_is_1_or_11(hand, points, soft):
    cards = parse_cards(suited(hand))
    assert (count(cards), total(cards)) == ((points, soft), points)


@pytest.mark.parametrize(
    ("player", "dealer", "then", "verbs", "chips"),
    [
        pytest.param("T 9", "T 8", "", "stand", 100, id="higher"),
        pytest.param("T 7", "T 8", "", "stand", -100, id="lower"),
        pytest.param("T 8", "9 9", "", "stand", 0, id="push"),
        pytest.param("T 2", "T 6", "K", "stand", 100, id="dealer busts"),
        pytest.param("T 6", "T 6", "K K", "hit", -100, id="the player busts first"),
        pytest.param("A K", "9 7", "5", "", 150, id="natural"),
        pytest.param("A K", "K A", "", "", 0, id="two naturals"),
        pytest.param("T T", "K A", "", "", -100, id="dealer's natural"),
        pytest.param("7 7", "T T", "7", "hit", 100, id="three sevens are just 21"),
        pytest.param("7 7", "T 6", "7 5", "hit", 0, id="21 pushes 21"),
        pytest.param("2 2", "T 9", "2 3 3 4", "hit hit hit hit stand", -100, id="six cards"),
        pytest.param("A 6", "T 8", "9 3", "hit hit stand", 100, id="soft turns hard"),
        pytest.param("6 5", "T 8", "9", "double", 200, id="double wins"),
        pytest.param("6 5", "T 8", "2", "double", -200, id="double gets one card"),
        pytest.param("6 5", "T 8", "7", "double", 0, id="double pushes"),
        pytest.param("T 6", "6 T", "K K", "double", -200, id="double busts"),
        pytest.param("T 6", "T 6", "K", "surrender", -50, id="surrender"),
        pytest.param("8 8", "T 8", "A 9", "split stand stand", 0, id="split wins and loses"),
        pytest.param("8 8", "T 6", "7 K 9 K", "split hit stand", 0, id="a split bust stays lost"),
        pytest.param("8 8", "T 8", "3 T 2 9", "split double double", 400, id="double after split"),
        pytest.param("A A", "T 9", "K Q", "split", 200, id="21 on split aces is no natural"),
        pytest.param("K Q", "T 6", "A A 5", "split", 0, id="21 on split tens pushes 21"),
        pytest.param("T 9", "A K", "", "insure", 0, id="insurance pays 2:1"),
        pytest.param("T 9", "A K", "", "decline", -100, id="uninsured"),
        pytest.param("T 9", "A 7", "", "insure stand", 50, id="insurance lost, hand won"),
        pytest.param("T 6", "A 7", "", "insure surrender", -100, id="insured, then surrendered"),
        pytest.param("A K", "A K", "", "insure", 100, id="even money, with her natural"),
        pytest.param("A K", "A 9", "", "insure", 100, id="even money, without it"),
        pytest.param("A K", "A 9", "", "decline", 150, id="even money declined"),
    ],
)
def test_payouts(player, dealer, then, verbs, chips):
    assert gain(played(dealt(player, dealer, then), verbs)) == chips


@pytest.mark.parametrize(
    ("pays", "bet", "prize"), [("3:2", 10, 15), ("3:2", 490, 735), ("6:5", 10, 12), ("6:5", 70, 84)]
)
def test_a_natural_pays_in_whole_chips(pays, bet, prize):
    game = dealt("A J", "5 5", bet=bet, pays=pays)
    assert transfers(game) == [("bet", -bet), ("blackjack", bet + prize)]


def test_each_stake_leaves_the_wallet_with_its_move_and_comes_back_once():
    game = dealt("8 8", "A 6", "3 T 9", bet=30)
    stakes = [GAME.stakes(game.move(1, verb).state) for verb in ("insure", "split", "double")]
    assert stakes == [{1: 45}, {1: 75}, {1: 105}]
    assert GAME.stakes(game.move(1, "stand").state) == {}
    assert transfers(game) == [
        ("bet", -30),
        ("insurance", -15),
        ("split", -30),
        ("double", -30),
        ("win", 120),
        ("push", 30),
    ]


@pytest.mark.parametrize(
    ("dealer", "then", "standing", "hitting"),
    [
        ("9 A", "A", "9 A", "9 A"),
        ("T 7", "2", "T 7", "T 7"),
        ("6 A", "2", "6 A", "6 A 2"),
        ("6 A", "5 T", "6 A", "6 A 5 T"),
        ("2 4", "A 3", "2 4 A", "2 4 A 3"),
        ("5 A", "T A 2", "5 A T A", "5 A T A"),  # a hard 17 with aces in it
        ("7 A", "2", "7 A", "7 A"),
        ("T 2", "4 K", "T 2 4 K", "T 2 4 K"),
    ],
)
def test_the_dealer_draws_to_17_and_shows_her_cards_in_that_order(dealer, then, standing, hitting):
    for hit_soft_17, cards in ((False, standing), (True, hitting)):
        game = dealt("T 9", dealer, then, hit_soft_17=hit_soft_17).move(1, "stand")
        shown = game.view().middle[0].cards
        assert ranks(shown) == cards
        assert "dealer " + " ".join(f"`{card}`" for card in shown) in game.said


def test_the_dealer_stands_on_an_ace_and_a_nine():
    game = played(dealt("T 9", "A 9", "A"), "decline stand")
    assert game.view().middle[0].note == "20"


@pytest.mark.parametrize(
    ("player", "verbs"), [("T 6", "hit"), ("T 6", "surrender"), ("T 6", "double"), ("A K", "")]
)
def test_the_dealer_does_not_draw_when_no_hand_depends_on_it(player, verbs):
    assert ranks(played(dealt(player, "2 3", "K"), verbs).state.dealer) == "2 3"


def test_a_natural_beats_the_21_that_the_dealer_draws_for_another_seat():
    game = dealt("A K, T T", "T 6", "5").move(2, "stand")
    assert (gain(game, 1), gain(game, 2)) == (150, -100)


def test_her_natural_under_a_ten_ends_the_round_before_anyone_can_stake_more():
    game = dealt("8 8, 6 5", "K A")
    assert "peeks and has blackjack" in game.said
    assert (gain(game, 1), gain(game, 2)) == (-100, -100)


def test_the_hole_card_stays_down_after_a_peek():
    game = dealt("9 7", "K 5")
    (dealer,) = game.view(1).middle
    assert (ranks(dealer.cards), dealer.hidden, dealer.note) == ("K", 1, "")
    assert "no blackjack" in game.said


def test_insurance_is_asked_of_all_at_once_and_before_the_peek_or_a_surrender():
    game = dealt("T 6, 9 9, 5 5", "A K")
    question = game.view().question
    assert (question.seats, question.yes, question.no) == ((1, 2, 3), "insure", "decline")
    assert game.verbs(1) == {"insure", "decline"}
    game.move(3, "insure")
    with pytest.raises(IllegalMove, match="You have answered"):
        game.move(3, "insure")
    game.move(1, "decline").time_out()
    assert [gain(game, seat) for seat in (1, 2, 3)] == [-100, -100, 0]


def test_the_insurance_question_does_not_give_the_hole_card_away():
    natural, other = dealt("9 7", "A K"), dealt("9 7", "A 5")
    assert (natural.view(1), natural.said) == (other.view(1), other.said)


@pytest.mark.parametrize(
    ("player", "then", "verbs", "rules", "offered"),
    [
        ("T 6", "", "", {}, "double surrender"),
        ("T 6", "", "", {"surrender": False}, "double"),
        ("T 2", "2", "hit", {}, ""),
        ("8 8", "", "", {}, "double split surrender"),
        ("K T", "", "", {}, "double split surrender"),
        ("8 8", "", "", {"double_after_split": False}, "double split surrender"),
        ("8 8", "3", "split", {}, "double"),
        ("8 8", "3", "split", {"double_after_split": False}, ""),
        ("8 8", "8 8", "split split", {}, "double split"),
        ("8 8", "8 8 8", "split split split", {}, "double"),
    ],
)
def test_what_is_on_offer(player, then, verbs, rules, offered):
    game = played(dealt(player, "7 T", then, **rules), verbs)
    assert game.verbs(1) == {"hit", "stand", *offered.split()}
    question = game.view().question
    assert (question.yes, question.no) == ("hit", "stand")


def test_split_hands_are_played_in_turn_and_settled_apart():
    game = played(dealt("8 8", "T 8", "8 8 3 T T 9 A"), "split split split")
    assert [ranks(hand.cards) for hand in game.state.hands] == ["8 3", "8", "8", "8"]
    game.move(1, "double")
    assert game.view().question.text == "Hit? (hand 2 of 4)"
    assert [group.active for group in game.view().places[0].groups] == [False, True, False, False]
    played(game, "stand stand stand")
    assert [hand.result for hand in game.state.hands] == ["win", "push", "loss", "win"]
    assert gain(game) == 200


def test_the_limit_of_four_hands_is_each_players_own():
    game = played(dealt("8 8, 9 9", "T 8", "8 8 2 2 2 2"), "split " * 3 + "stand " * 4)
    assert "split" in game.verbs(2)


def test_aces_split_once_and_get_one_card_each():
    game = dealt("A A", "T 7", "A 2").move(1, "split")
    assert [ranks(hand.cards) for hand in game.state.hands] == ["A A", "A 2"]
    assert gain(game) == -200


def test_an_ace_drawn_to_another_split_card_plays_on():
    assert "hit" in dealt("5 5", "T 7", "A").move(1, "split").verbs(1)


def test_cards_go_round_the_table_with_the_dealer_last():
    game = Playing(GAME, Rules(), [5, 2], "2S 3S 4S 5S 6S 7S")
    state = game.move(5, "repeat").move(2, "repeat").state
    assert [(hand.seat, ranks(hand.cards)) for hand in state.hands] == [(2, "2 5"), (5, "3 6")]
    assert ranks(state.dealer) == "4 7"
    with pytest.raises(IllegalMove, match=r"not your turn.*\{2\}"):
        game.move(5, "hit")


def test_the_result_line_is_kept_and_gives_every_hand():
    game = dealt("T 6, 9 9", "A 7").move(1, "insure").move(2, "decline")
    game.move(1, "surrender").move(2, "stand")
    assert [event.text for event in game.steps[-1].events if event.kept] == [
        "Round 1: dealer `A♠` `7♠` (18) · {1} `10♠` `6♠` (16) surrenders 50; insurance −50"
        " · {2} `9♠` `9♥` (18) pushes"
    ]


def test_results_and_best_plays_are_tallied():
    game = played(dealt("8 8, A K, T 6", "T 8", "T 3"), "split stand stand").time_out()
    assert tallies(game, 1) == {"hands": 2, "pushes": 1, "losses": 1, "plays": 3, "best_plays": 2}
    assert tallies(game, 2) == {"hands": 1, "wins": 1, "blackjacks": 1}
    assert tallies(game, 3) == {"hands": 1, "losses": 1}


@pytest.mark.parametrize(
    "rules",
    [
        {"decks": 0},
        {"decks": 9},
        {"pays": "2:1"},
        {"min_bet": 0},
        {"min_bet": 15},
        {"max_bet": 100_010},
        {"min_bet": 100, "max_bet": 50},
    ],
)
def test_impossible_rules_are_refused_in_a_sentence(rules):
    with pytest.raises(IllegalMove, match=r"\.$"):
        Rules(**rules)


def test_the_table_states_its_rules():
    assert dealt("2 3", "4 5").view().rules == (
        "6 decks · blackjack pays 3:2 · dealer stands on soft 17 · double after split"
        " · late surrender · bets 10 to 500"
    )
    assert GAME.describe(Rules(1, True, "6:5", False, False, 50, 50, face_down=True)) == (
        "1 deck · blackjack pays 6:5 · dealer hits soft 17 · no double after split"
        " · no surrender · bets 50 · cards face down"
    )
