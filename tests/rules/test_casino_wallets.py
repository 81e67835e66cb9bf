"""What a seat can afford, unranked rounds, sitting out and coming back."""

import pytest
from msgspec.structs import replace

from cards import IllegalMove
from cards.blackjack.casino import Rules
from cards.moves import JOIN, LEAVE
from cards.result import Standing
from tests.rules.helpers import Playing
from tests.rules.test_casino import GAME, dealt, gain, played, suited, tallies, transfers


def holding(game, *chips):
    state = GAME.with_wallets(game.state, dict(enumerate(chips, 1)))
    game.steps[-1] = replace(game.steps[-1], state=state)
    return game


def table(cards, *chips, **rules):
    seats = range(1, len(chips) + 1)
    return holding(Playing(GAME, Rules(**rules), seats, suited(cards)), *chips)


def back(game, seat, standing=None):
    game.steps.append(GAME.come_back(game.state, seat, standing, game.shuffler))
    return game


def main_button(game, seat=None):
    return game.view(seat).controls[0].label


def notes(game):
    place = game.view().places[0]
    return [place.note, *(group.note for group in place.groups)]


@pytest.mark.parametrize(("verb", "words"), [("double", "Doubling"), ("split", "Splitting")])
def test_a_second_bet_needs_the_chips(verb, words):
    game = holding(dealt("8 8", "T 7"), 99)
    assert GAME.open_verbs(game.state, game.view()) == {"hit", "stand", "surrender"}
    with pytest.raises(IllegalMove, match=f"{words} costs 100, and you have 99 chips"):
        game.move(1, verb)
    assert verb in holding(game, 100).verbs(1)


def test_the_best_affordable_play_is_hinted_and_tallied():
    game = holding(dealt("6 5", "6 T", "9"), 0)
    assert GAME.problem(game.state, 1).solve().verb == "hit"
    assert tallies(game.move(1, "hit"))["best_plays"] == 1


@pytest.mark.parametrize(
    ("chips", "splits", "doubles"), [(100, 1, False), (200, 2, True), (900, 3, True)]
)
def test_the_coach_counts_the_chips_for_after_a_split(chips, splits, doubles):
    problem = GAME.problem(holding(dealt("4 4", "5 T"), chips).state, 1)
    assert (problem.splits_left, problem.double_after_split) == (splits, doubles)


def test_insurance_is_asked_only_of_those_who_can_pay():
    game = table("T T A 9 9 7", 14, 15).move(1, "repeat").move(2, "repeat")
    assert GAME.waiting_on(game.state) == (2,)
    with pytest.raises(IllegalMove, match="Insurance costs 5, and you have 4 chips"):
        game.move(1, "insure")
    assert table("T A 9 7", 10).move(1, "repeat").view().question.kind == "hit"


def test_a_wallet_that_shrinks_under_the_insurance_question_leaves_an_answer():
    game = holding(dealt("T 9", "A 7"), 0)
    assert game.verbs(1) == {"decline"} and GAME.problem(game.state, 1) is None
    assert not tallies(game.move(1, "decline"))


def test_the_bets_on_offer_shrink_to_what_is_left():
    game = table("T T 7 9", 755).move(1, "bet", amount=500).move(1, "stand")
    assert (main_button(game), notes(game)[0]) == ("Bet 250", "255 chips")
    labels = [label for label, _ in GAME.choices(game.state, 1)[1].amount.offers]
    assert labels == ["10", "20", "50", "100", "All that is left (250)"]
    with pytest.raises(IllegalMove, match=r"You have 255 chips\. .* from 10 to 250"):
        game.move(1, "bet", amount=260)
    assert transfers(game.move(1, "repeat"))[1] == ("bet", -250)


def test_the_table_limit_is_not_called_all_that_is_left():
    assert GAME.choices(table("T", 510).state, 1)[1].amount.offers[-1] == ("500", 500)


def test_the_main_button_is_true_for_all_who_may_still_bet():
    game = holding(dealt("T 9, T 9", "K A"), 60, 900)
    labels = [main_button(game, seat) for seat in (None, 1, 2)]
    assert labels == ["Same bet or all left", "Bet 60", "Bet 100"]
    assert main_button(game.move(1, "repeat")) == "Bet 100"


def test_below_the_minimum_a_round_is_unranked_and_claims_no_chips():
    game = table("8 A 8 6 3 T T", 40, min_bet=50)
    assert main_button(game) == "Play unranked"
    assert game.view().question.text.endswith("With under 50 chips, you play unranked.")
    played(game.move(1, "bet", amount=500), "insure split double")
    assert GAME.must_finish(game.state) and not GAME.stakes(game.state)
    assert notes(game) == ["insured · unranked", "21 · doubled", "18"]
    assert game.move(1, "stand").said.count("wins, unranked") == 2
    assert not any("50" in event.text for step in game.steps for event in step.events)
    assert (transfers(game), tallies(game), game.state.wallets) == ([], {}, {1: 40})
    assert GAME.standings(game.state) == {1: Standing(0)}


def test_a_top_up_counts_from_the_next_bet_and_the_old_hand_stays_unranked():
    game = table("T T T 9 9 8", 0, 500).move(1, "repeat").move(2, "repeat")
    holding(game, 1000, 490).move(1, "stand").move(2, "stand")
    assert (transfers(game), notes(game)) == ([], ["1,000 chips", "19 · wins, unranked"])
    assert notes(game.move(1, "repeat")) == ["bets 10 · 990 chips", "19 · wins, unranked"]
    assert GAME.stakes(game.state) == {1: 10}


def test_a_ranked_loss_stays_on_show_under_an_unranked_bet_which_returns_nothing():
    game = holding(dealt("T 9, T 9", "K A"), 0, 900).move(1, "repeat")
    assert notes(game) == ["has bet · unranked", "19 · loses 100"]
    assert not game.move(1, LEAVE).steps[-1].transfers
    assert notes(game)[1] == "19 · loses 100"


def test_a_newcomer_inherits_neither_wallet_nor_rank():
    game = table("T", 0, 500).move(1, "repeat").move(1, LEAVE).move(1, JOIN)
    assert GAME.stakes(game.move(1, "repeat").state) == {1: 10}


def test_sitting_out_can_be_taken_back_and_warns_if_it_ends_the_game():
    def warning(seat):
        return GAME.choices(game.state, seat)[-1].warning

    game = table("T", 500, 500)
    assert not warning(1)
    game.move(1, "pass")
    assert (game.verbs(1), GAME.waiting_on(game.state)) == ({"repeat", "bet"}, (2,))
    assert game.verbs(1) <= GAME.open_verbs(game.state, game.view())
    assert warning(2) == "Sitting out now ends the game."
    assert GAME.stakes(game.move(1, "repeat").state) == {1: 10}
    assert not warning(2)


def test_a_returner_brings_their_net_to_any_seat():
    game = back(dealt("T 9", "T 8"), 3, Standing(-70))
    assert GAME.standings(game.state)[3] == Standing(-70)
    with pytest.raises(IllegalMove, match="already in this game"):
        back(game, 1)


def test_a_returner_plays_their_hand_unless_its_turn_has_passed():
    game = dealt("T 9, T 9, 6 5", "T 8", "9").move(3, LEAVE).move(1, LEAVE)
    back(back(game, 1), 3).move(2, "stand").move(3, "double")
    assert (gain(game, 1), gain(game, 3)) == (100, 200)
    assert (GAME.waiting_on(game.state), main_button(game)) == ((1, 2, 3), "Bet 100")


def test_only_what_means_something_is_lit():
    def verbs(game, seat=None):
        return [control.verb for control in game.view(seat).controls]

    broke, mixed, insuring = table("T", 0), table("T", 0, 500), dealt("T 9", "A 8")
    assert GAME.open_verbs(broke.state, broke.view()) == {"repeat", "pass"}
    assert "bet" in GAME.open_verbs(mixed.state, mixed.view())
    assert "bet" in verbs(mixed, 2) and "bet" not in verbs(mixed, 1)
    assert not GAME.has_coach(mixed.state) and GAME.has_coach(insuring.state)
    assert verbs(insuring) == ["insure", "decline"]
