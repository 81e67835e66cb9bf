"""Around the hands: betting, coming and going, the shoe, face-down cards and hints."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from cards import IllegalMove, parse_cards
from cards.blackjack.casino import Rules
from cards.blackjack.display import LONGEST_RESULT
from cards.blackjack.state import Hand
from cards.card import PACK
from cards.game import SEATS
from cards.moves import JOIN, LEAVE
from tests.rules.contract import RefereedContract, cards_named
from tests.rules.helpers import Playing
from tests.rules.test_casino import GAME, dealt, gain, played, ranks, suited, transfers


def all_cards(state):
    held = [card for hand in state.hands for card in hand.cards]
    return [*state.shoe, *state.discards, *state.dealer, *held]


class TestContract(RefereedContract):
    takes_people_back = True
    game = GAME
    games = 6

    def rules(self, rng):
        def flip():
            return rng.random() < 0.5

        decks = rng.choice([1, 1, 1, 2])
        return Rules(decks, flip(), rng.choice(["3:2", "6:5"]), flip(), flip(), face_down=flip())

    def cards(self, state):
        return all_cards(state)

    def full_deck(self, state):
        return PACK * (state.rules.decks + state.spare_packs)

    def visible(self, state, seat):
        over = state.phase == "betting"
        seen = list(state.dealer if over else state.dealer[:1])
        for hand in state.hands:
            turned = over or hand.is_bust or hand.is_blackjack
            if turned or hand.seat == seat or not state.rules.face_down:
                seen += hand.cards
            elif hand.split:
                seen.append(hand.cards[0])
        return seen

    def check_chips(self, steps):
        """Each seat's wallet and stakes together change only by what its hands win."""
        super().check_chips(steps)
        step, before = steps[-1], steps[-2:][0]
        change = Counter(GAME.stakes(step.state))
        change.subtract(GAME.stakes(before.state))
        for transfer in step.transfers:
            change[transfer.seat] += transfer.amount
        won, state = Counter(), step.state
        if any(event.kept for event in step.events):
            natural = 1.5 if state.rules.pays == "3:2" else 1.2
            odds = {"blackjack": natural, "win": 1, "push": 0, "surrender": -0.5}
            for hand in state.hands:
                won[hand.seat] += round(hand.bet * odds.get(hand.result, -1))
            for seat, price in state.insurance.items():
                won[seat] += price * (2 if state.dealer[1].rank >= 10 else -1)
            for seat in state.unranked:
                del won[seat]
            assert not GAME.stakes(state)
        assert change == won


class WithSmallWallets(type(GAME)):
    """Sets the wallets after every step, as a table does, with some play elsewhere."""

    def apply(self, state, seat, move, shuffler):
        step = super().apply(state, seat, move, shuffler)
        expected = dict(state.wallets)
        if move.verb == JOIN:
            expected.pop(seat, None)
        for transfer in step.transfers:
            if transfer.seat in expected:
                expected[transfer.seat] += transfer.amount
        assert step.state.wallets == expected and min(expected.values(), default=0) >= 0
        assert not {each.seat for each in step.tallies} & {*step.state.unranked}
        rng = random.Random(f"{seat} {move.verb} {state.round} {len(state.shoe)}")
        for each in SEATS[:-1]:  # the last has no limit
            if each not in expected or rng.random() < 0.1:
                expected[each] = rng.choice([0, 5, 10, 15, 25, 40, 120, 700])
        return replace(step, state=self.with_wallets(step.state, expected))


class TestContractWithSmallWallets(TestContract):
    game = WithSmallWallets()
    games = 4

    def test_the_walks_reach_unranked_rounds_and_plays_that_are_too_dear(self):
        playing = [state for state, _, _ in self.positions() if state.phase == "playing"]
        assert any(state.unranked for state in playing)
        assert any(state.plays() != state.plays_at_any_price() for state in playing)


def betting(*seats, **rules):
    return Playing(GAME, Rules(**rules), seats, suited("T T T 9 9 9 8 8 8 T T T"))


def test_everyone_bets_at_once_and_the_last_bet_starts_the_deal():
    game = betting(1, 2, 3)
    assert (game.view().question.seats, game.view().question.seconds) == ((1, 2, 3), 0)
    game.move(3, "bet", amount=50)
    assert (game.view().question.seats, game.view().question.seconds) == ((1, 2), 20)
    assert not game.move(1, "pass").steps[-1].dealt
    assert game.move(2, "repeat").steps[-1].dealt
    assert GAME.stakes(game.state) == {2: 10, 3: 50}


def test_silence_stakes_nothing_and_keeps_the_seat():
    game = betting(1, 2).move(1, "repeat").time_out()
    assert (transfers(game, 2), GAME.stakes(game.state)) == ([], {1: 10})
    assert GAME.waiting_on(game.move(1, "stand").state) == (1, 2)


def test_when_nobody_bets_the_game_ends_and_gives_up_its_proof():
    game = dealt("T T, 9 9", "K A").move(1, "pass")
    assert game.shuffler.retired is None
    game.time_out()
    assert (GAME.players(game.state), GAME.question(game.state)) == ((), None)
    assert game.shuffler.retired


def test_one_press_repeats_the_last_bet_without_its_double():
    game = dealt("6 5", "T 8", "9 2 3 4 5", bet=70).move(1, "double")
    assert game.view().controls[0].label == "Bet 70"
    assert GAME.stakes(game.move(1, "repeat").state) == {1: 70}


@pytest.mark.parametrize("amount", [None, 0, -20, 10, 25, 210])
def test_a_bet_is_a_multiple_of_ten_within_the_limits(amount):
    with pytest.raises(IllegalMove, match="multiple of 10 from 20 to 200"):
        betting(1, min_bet=20, max_bet=200).move(1, "bet", amount=amount)


def test_a_second_press_on_bet_stakes_nothing_and_says_why():
    game = betting(1, 2, 3).move(1, "bet", amount=40).move(2, "pass")
    with pytest.raises(IllegalMove, match="Your bet of 40 is down"):
        game.move(1, "repeat")
    with pytest.raises(IllegalMove, match="can still bet until the deal"):
        game.move(2, "pass")


def test_a_bet_is_returned_to_one_who_leaves_before_the_deal():
    game = betting(1, 2).move(1, "bet", amount=40).move(1, LEAVE)
    assert transfers(game) == [("bet", -40), ("bet returned", 40)]
    assert GAME.players(game.state) == (2,)


def test_the_deal_does_not_wait_for_one_who_has_left():
    assert betting(1, 2).move(1, "repeat").move(2, LEAVE).steps[-1].dealt


@pytest.mark.parametrize("leaver", [1, 2])
def test_a_leavers_hand_stands_and_settles(leaver):
    game = dealt("T 9, T 9", "T 8").move(leaver, LEAVE).move(leaver, LEAVE)
    assert GAME.stakes(game.state) == {1: 100, 2: 100}
    assert GAME.must_finish(game.state)
    with pytest.raises(IllegalMove, match="already in"):
        game.move(leaver, JOIN)
    game.move(3 - leaver, "stand")
    assert (gain(game, leaver), GAME.players(game.state)) == (100, (3 - leaver,))


def test_leaving_is_no_way_out_of_a_bad_hand_or_a_split():
    game = dealt("8 8", "T 9", "2 3").move(1, "split").move(1, LEAVE)
    assert [ranks(hand.cards) for hand in game.state.hands] == ["8 2", "8 3"]
    assert (gain(game), GAME.players(game.state)) == (-200, ())
    assert game.shuffler.retired and not game.shuffler.in_play


def test_a_leaver_keeps_insurance_already_taken_and_takes_none_otherwise():
    game = dealt("T 9, T 9", "A K").move(1, "insure").move(1, LEAVE).move(2, LEAVE)
    assert (gain(game, 1), gain(game, 2)) == (0, -100)


def test_a_newcomer_waits_for_the_next_round():
    game = dealt("T 9", "T 8").move(4, JOIN)
    with pytest.raises(IllegalMove, match="not in this round"):
        game.move(4, "hit")
    assert GAME.waiting_on(game.move(1, "stand").state) == (1, 4)


def test_a_newcomer_inherits_neither_the_cards_nor_the_bets_of_the_seat():
    game = dealt("T 9, T 9", "A K").move(1, "insure").move(1, LEAVE).move(2, "decline")
    place = game.move(1, JOIN).view().places[0]
    assert (place.groups, place.note) == ((), "")
    assert Counter(all_cards(game.state)) == Counter(PACK * 6)
    assert GAME.stakes(game.move(1, "repeat").state) == {1: 10}


def rigged(game, **changes):
    game.steps[-1] = replace(game.steps[-1], state=replace(game.state, **changes))
    return game


def with_shoe(game, size):
    """Discard all but the top `size` cards of the shoe, as earlier rounds would have."""
    return rigged(game, shoe=game.state.shoe[:size], discards=game.state.shoe[size:])


@pytest.mark.parametrize(("decks", "left"), [(6, 78), (1, 13)])
def test_the_shoe_is_retired_after_the_round_that_reaches_three_quarters(decks, left):
    game = with_shoe(dealt("T 9", "T 8", decks=decks), left + 1).move(1, "stand")
    assert game.shuffler.retired is None
    assert "shuffles" not in game.move(1, "repeat").said

    game = with_shoe(dealt("T 2", "T 8", "2", decks=decks), left + 1).move(1, "hit")
    assert game.shuffler.retired is None
    assert game.move(1, "stand").shuffler.retired
    assert "shuffles a new shoe" in game.move(1, "repeat").said
    assert len(game.state.shoe) == 52 * decks - 4


def test_an_empty_shoe_is_refilled_from_the_discards_and_replaced_after_the_round():
    game = with_shoe(dealt("2 3", "T 8", decks=1), 0).move(1, "hit")
    assert "shuffles the discards" in game.said
    assert ranks(game.state.hand.cards[:2] + game.state.dealer) == "2 3 T 8"
    assert Counter(all_cards(game.state)) == Counter(PACK)
    assert game.shuffler.retired is None
    proof = game.move(1, "stand").shuffler.retired
    assert set(proof.order(1)) == set(PACK) - set(parse_cards("2S 3S TS 8S"))
    assert "shuffles a new shoe" in game.move(1, "repeat").said


def test_six_players_can_hold_more_than_a_deck():
    game = dealt("2 2, 3 3, 4 4, 5 5, 6 6, 7 7", "T 9", decks=1)
    while GAME.must_finish(game.state):
        (seat,) = GAME.waiting_on(game.state)
        # Each seat draws its own rank first, then high cards, and so makes four hands.
        shoe = sorted(game.state.shoe, key=lambda card: (card.rank != seat + 1, -card.rank))
        rigged(game, shoe=tuple(shoe)).move(seat, "split" if "split" in game.verbs(seat) else "hit")
    assert Counter(all_cards(game.state)) == Counter(PACK * 2)
    assert "1 spare deck opened" in game.view().status
    for seat in range(1, 7):
        game.move(seat, "repeat")
    assert Counter(all_cards(game.state)) == Counter(PACK)


def test_the_fullest_table_has_a_result_line_that_fits_a_message():
    hands = tuple(Hand(seat, PACK[:3] * 2, 100_000) for seat in sorted([*SEATS] * 4))
    game = rigged(dealt("T 9, " * 5 + "T 9", "T 8"), hands=hands, turn=23).move(6, "stand")
    line = game.steps[-1].events[-1].text
    assert line.count("12 loses 100,000") == 24 and len(line) <= LONGEST_RESULT


def test_the_proof_gives_the_cards_that_were_dealt():
    game = Playing(GAME, Rules(), [1], seed=3).move(1, "repeat").move(1, LEAVE)
    order, state = game.shuffler.retired.order(), game.state
    assert state.hands[0].cards == (order[0], order[2])
    assert state.dealer == (order[1], *order[3 : 2 + len(state.dealer)])


def test_face_down_cards_are_their_owners_until_the_round_ends():
    game = dealt("5 4, 9 8", "T 7", "3", face_down=True).move(1, "hit")
    assert not cards_named(game.steps[-1].events, None)
    (group,) = game.view(2).places[0].groups
    assert (group.cards, group.hidden, group.note) == ((), 3, "bet 100")
    assert ranks(game.view(1).hands[0].cards) == "5 4 3"
    game.move(1, "stand").move(2, "stand")
    assert ranks(game.view().places[0].groups[0].cards) == "5 4 3"


def test_a_face_down_bust_or_natural_is_turned_over_at_once():
    game = dealt("A K, T 6, 9 8", "T 7", "Q", face_down=True).move(2, "hit")
    assert [ranks(place.groups[0].cards) for place in game.view().places] == ["A K", "T 6 Q", ""]


def test_the_split_button_does_not_give_a_face_down_pair_away():
    def lit(player, face_down):
        game = dealt(player, "T 7", face_down=face_down)
        return GAME.open_verbs(game.state, game.view())

    assert lit("8 8", face_down=True) == lit("9 8", face_down=True)
    assert lit("8 8", face_down=False) - lit("9 8", face_down=False) == {"split"}


def test_21_stands_by_itself_unless_that_would_give_it_away():
    for face_down, asked in ((False, 2), (True, 1)):
        game = dealt("T 6, 9 8", "T 7", "5", face_down=face_down).move(1, "hit")
        assert GAME.waiting_on(game.state) == (asked,)


def test_a_hint_knows_only_the_hand_and_the_upcard():
    one, other = dealt("T 6, 5 5", "T 2", "5"), dealt("6 K, 9 4", "Q 9", "K")
    assert {GAME.problem(one.state, 1)} == {GAME.problem(other.state, 1)}
    assert GAME.problem(one.state, 1).solve().verb == "surrender"
    assert GAME.problem(one.state, 2) is None


def test_a_hint_offers_only_the_plays_that_the_table_allows():
    game = played(dealt("8 8", "T 7", "8", double_after_split=False, hit_soft_17=True), "split")
    problem = GAME.problem(game.state, 1)
    assert (problem.verbs, problem.splits_left) == (("hit", "stand", "split"), 2)
    assert (problem.hit_soft_17, problem.double_after_split) == (True, False)


def test_hints_can_be_off():
    state = dealt("T 6", "T 2", hints=False).state
    assert GAME.problem(state, 1) is None and not GAME.has_coach(state)
    assert GAME.has_coach(dealt("T 6", "T 2").state)


def test_a_computer_bets_the_minimum_and_plays_by_the_book():
    def move(game):
        return GAME.computer_move(game.view(1), GAME.choices(game.state, 1))

    assert move(betting(1, min_bet=50)).amount == 50
    assert move(dealt("8 8", "A 5")).verb == "decline"
    assert move(dealt("8 8", "A 5", face_down=True).move(1, "decline")).verb == "split"


def test_yes_repeats_a_bet_and_no_sits_out_unless_that_ends_the_game():
    game = Playing(GAME, Rules(), [1, 2])
    assert (game.view().question.yes, game.view().question.no) == ("repeat", "pass")
    assert game.move(1, "pass").view().question.no == ""
    assert game.move(1, "repeat").view().question.no == "pass"
