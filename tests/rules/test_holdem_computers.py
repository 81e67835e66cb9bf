"""Hold'em's computers and hints, in positions where the sound move is plain."""

import re

import pytest
from msgspec.structs import replace

from cards import parse_cards, snapshot
from cards.holdem import Rules, easy, ranking, strength
from cards.holdem.state import Action, State
from cards.moves import Move
from tests.rules.test_holdem_rules import GAME, HOLES, act, table, turn

TO_THE_RIVER = "1 call, 2 check, 2 check, 1 check, 2 check, 1 check"


def move_in(state):
    (seat,) = GAME.waiting_on(state)
    return GAME.computer_move(GAME.view(state, seat), GAME.choices(state, seat))


def hint_in(state):
    return GAME.problem(state, *GAME.waiting_on(state)).solve()


def numbers(cards):
    return tuple(ranking.numbers(parse_cards(cards)))


def test_the_betting_is_noted_without_chips_that_nobody_could_call():
    play = act(table(1000, 300), "1 call, 2 raise 60, 1 raise 1000")
    assert play.state.hand.actions == (
        Action(1, 0, pot=30, called=10, raised=0, total=20, behind=1, all_in=False),
        Action(2, 0, pot=40, called=0, raised=40, total=60, behind=0, all_in=False),
        Action(1, 0, pot=80, called=40, raised=240, total=300, behind=0, all_in=True),
    )


@pytest.mark.parametrize(
    ("cards", "board", "outs"),
    [
        ("AH 4H", "KH 9H 7C", 9),
        ("9S 8D", "7H 6C KD", 8),
        ("AS 2D", "3H 4C KD", 4),
        ("KS AD", "2H 3C 9D", 0),
        ("2S 2D", "9H 8H 7H 6H", 0),
        ("AH 4H", "KH 9H 7C 2S JD", 0),
    ],
)
def test_outs(cards, board, outs):
    assert strength.outs(numbers(cards), numbers(board)) == outs


@pytest.mark.parametrize("board", ["KH 9H 7H 7S 2D", "AC KC QC JC 3C", "2C 7D 9C 3D 10S"])
def test_holdings_on_the_river_are_in_the_evaluators_order(board):
    board, evaluate = numbers(board), ranking.evaluator()
    groups = strength.best_first(board)
    ranks = [{evaluate(*strength.HOLDINGS[each], *board) for each in group} for group in groups]
    assert ranks == [{rank} for rank in sorted(set().union(*ranks))]
    assert sum(map(len, groups)) == 47 * 46 // 2


class TestStrong:
    def test_a_middling_hand_raises_on_the_button_and_folds_first_of_six(self):
        play = table(*[1000] * 6, holes=("KD 9H", *HOLES[:2], "KC 9D", *HOLES[2:4]), board="2C")
        assert turn(play) == 4 and move_in(play.state) == Move("fold")
        assert move_in(act(play, "4 fold, 5 fold, 6 fold").state) == Move("raise", amount=50)

    @pytest.mark.parametrize(("cards", "amount"), [("KD 6H", 160), ("7S 2H", None)])
    def test_a_short_stack_goes_all_in_or_folds(self, cards, amount):
        move = move_in(table(160, 1000, holes=(cards, "QS QH")).state)
        assert move == Move("raise" if amount else "fold", amount=amount)

    @pytest.mark.parametrize(("stack", "verb"), [(100, "call"), (2000, "fold")])
    def test_a_short_all_in_is_called_more_lightly_than_a_deep_one(self, stack, verb):
        play = act(table(stack, 2000, holes=("AS AH", "KD 8H")), f"1 raise {stack}")
        assert move_in(play.state).verb == verb

    def test_the_best_hand_raises_on_the_river(self):
        play = act(table(1000, 1000, holes=("JD 8H", "KS KH")), f"{TO_THE_RIVER}, 2 raise 40")
        assert move_in(play.state).verb == "raise"

    @pytest.mark.parametrize(("bet", "verb"), [(20, "call"), (900, "fold")])
    def test_a_small_pair_calls_only_a_small_bet(self, bet, verb):
        play = act(table(1000, 1000, holes=("7S 4H", "KS KH")), f"{TO_THE_RIVER}, 2 raise {bet}")
        assert move_in(play.state).verb == verb

    def test_nobody_is_bluffed_while_a_player_is_all_in(self):
        for stack in range(1000, 1012):
            play = table(stack, 1000, 20, holes=("5D 4H", "KS KH", "QS QH"), board="KC QD 9C")
            assert move_in(act(play, "1 call, 2 call, 2 check").state) == Move("check")

    def test_the_others_cards_make_no_difference(self):
        plays = [table(1000, 1000, holes=(other, "9S 8S")) for other in ("AS AH", "4D 2H")]
        first, second = (act(play, "1 raise 50, 2 call, 2 check, 1 raise 60") for play in plays)
        assert first.view(2).known == second.view(2).known

    def test_a_hand_saved_without_its_betting_plays_on(self):
        state = act(table(1000, 1000, 1000), "1 raise 60, 2 raise 200").state
        saved, found = re.subn(rb',"actions":\[.*?\]', b"", snapshot.dump(state))
        assert found and move_in(snapshot.load(State, saved)).verb in ("call", "raise")


class TestHints:
    def test_a_call_is_weighed_against_its_price(self):
        play = act(table(1000, 1000, holes=("7S 4H", "KS KH")), f"{TO_THE_RIVER}, 2 raise 20")
        said = re.fullmatch(
            r"Call 20\. A call must win 25% of the time\. .* about (\d+)%\.",
            hint_in(play.state).text,
        )
        assert 25 <= int(said[1]) <= 60

    def test_a_starting_hand_is_ranked(self):
        assert hint_in(table(1000, 1000).state).text == (
            "Raise to 50. Your cards are in the best 1% of starting hands, which is enough here."
        )

    def test_an_easy_table_has_the_easy_computer_and_the_strong_hint(self):
        state = table(160, 1000, holes=("KD 6H", "QS QH")).state
        at_easy = replace(state, rules=Rules(level="easy"))
        known, raises = GAME.view(at_easy, 1).known, GAME.choices(at_easy, 1)[-1].amount
        assert move_in(at_easy) == easy.choose(known, raises) != move_in(state)
        assert hint_in(at_easy) == hint_in(state)
        assert hint_in(state).text.startswith("Go all in.")

    def test_there_are_none_when_turned_off_out_of_turn_or_between_hands(self):
        play = table(1000, 1000)
        assert not GAME.problem(replace(play.state, rules=Rules(hints=False)), 1)
        assert not GAME.problem(play.state, 2)
        assert not GAME.problem(act(play, "1 fold").state, 1)
