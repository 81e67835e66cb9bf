"""Euchre on stacked decks. Seat 4 deals first, and partners are 1 and 3, 2 and 4."""

import pytest
from click.testing import CliRunner

from bot.cli.verify import verify
from cards import IllegalMove, parse_cards
from cards.euchre import Euchre, Rules
from cards.moves import Move
from cards.result import Ending
from tests.rules.helpers import Playing

GAME, SEATS = Euchre(), (1, 2, 3, 4)
# With 9♥ turned up. In hearts, seat 1 cannot lose a trick.
MARCH = ("JH JD AH KH QH", "9S TS JS QS KS", "9C TC JC QC KC", "9D TD QD KD AS")
MIXED = ("JD AD 9S TS 9C", "KD QH TH AS TC", "JH AH KS QC JC", "9D TD KH QS AC")


def dealt(hands=MIXED, upcard="9H", seats=SEATS, **rules):
    rounds = zip(*(hand.split() for hand in hands), strict=True)
    top = " ".join([*(card for each in rounds for card in each), upcard])
    return Playing(GAME, Rules(**rules), seats, top)


def turn(game):
    (seat,) = GAME.waiting_on(game.state)
    return seat


def passing(game, times):
    for _ in range(times):
        game.move(turn(game), "pass")
    return game


def play(game, cards):
    for card in cards.split():
        game.move(turn(game), "play", card)
    return game


def in_silence(game):
    while game.state.playing:
        game.time_out()
    return game


def ordered_up(hands=MIXED, by=1, verb="order", discard="9D", **rules):
    return passing(dealt(hands, **rules), by - 1).move(by, verb).move(4, "discard", discard)


def on_offer(game):
    return GAME.choices(game.state, turn(game))[0].cards.among


def computer(game):
    return GAME.computer_move(game.view(turn(game)), GAME.choices(game.state, turn(game)))


def hint(game):
    return GAME.problem(game.state, turn(game)).solve().text


def test_the_proof_gives_the_deal_of_24_cards_from_the_dealers_left():
    game = in_silence(Playing(GAME, Rules(), (1, 3, 2, 4), seed=7))
    for seat in SEATS:
        game.move(seat, "next")
    state = game.state
    proof = in_silence(game).shuffler.retired
    order = proof.order()
    assert [state.hands[seat] for seat in (3, 2, 4, 1)] == [order[n:20:4] for n in range(4)]
    assert (state.bidding.upcard, *state.kitty) == order[20:]
    checked = CliRunner().invoke(verify, [str(proof)])
    assert checked.exit_code == 0
    listing = checked.output.partition("Shuffle, 24 cards, top first:")[2].partition("Compare")[0]
    assert [word for word in listing.split() if ":" not in word] == list(map(str, order))


def test_partners_sit_opposite_in_the_order_given():
    game = dealt(seats=(1, 3, 2, 4))
    assert GAME.sides(game.state) == ((1, 2), (3, 4))
    assert [(each.seat, each.side) for each in game.view().places] == [
        (1, 1),
        (3, 2),
        (2, 1),
        (4, 2),
    ]
    assert turn(passing(game, 1)) == 3


@pytest.mark.parametrize("rules", [{"target": 0}, {"level": "hard"}])
def test_rules_that_make_no_sense_are_refused(rules):
    with pytest.raises(IllegalMove):
        Rules(**rules)


def test_ordering_up_is_a_yes_or_no_question_that_says_who_gets_the_upcard():
    game, asked = dealt(), []
    for seat in SEATS:
        question = game.view().question
        assert (question.yes, question.no) == ("order", "pass")
        assert game.verbs(seat) == {"order", "alone", "pass"}
        asked.append(question.text.removeprefix("Make hearts trumps? "))
        game.move(seat, "pass")
    assert asked[1:] == ["Your partner gets `9♥`.", "The other side gets `9♥`.", "You get `9♥`."]
    assert game.said == "{4} turns `9♥` down."


def test_the_dealer_keeps_the_upcard_and_discards_unseen():
    game = dealt().move(1, "order")
    assert len(game.view(4).hands[0].cards) == 6
    with pytest.raises(IllegalMove, match="Keep the upcard"):
        game.move(4, "discard", "9H")
    assert game.move(4, "discard", "QS").said == "{4} discards a card."
    assert turn(game) == 1 and not game.view(1).known.discard


def test_the_second_round_offers_each_other_suit_with_a_partner_or_alone():
    game = dealt()
    with pytest.raises(IllegalMove, match="Only hearts can be trumps"):
        game.move(1, "name", target="clubs")
    passing(game, 4)
    assert game.view().question.menu == "name"
    assert [choice.target for choice in GAME.choices(game.state, 1)] == [
        *("spades", "diamonds", "clubs", "spades-alone", "diamonds-alone", "clubs-alone", "")
    ]
    for verb, target in (("name", "hearts"), ("name", "hearts-alone"), ("order", "")):
        with pytest.raises(IllegalMove, match="turned down, so hearts cannot be trumps"):
            game.move(1, verb, target=target)
    passing(game, 1).move(2, "name", target="clubs")
    assert game.said == "{2} makes clubs trumps."
    assert turn(game) == 1 and game.verbs(1) == {"play"}


def test_a_hand_that_all_pass_ends_in_the_pause_and_the_deal_moves_on():
    game = passing(dealt(), 8)
    assert game.steps[-1].events[-1].kept and "nobody scores" in game.said
    assert game.view().question.kind == "next" and game.shuffler.retired
    for seat in SEATS:
        game.move(seat, "next")
    assert game.state.dealer == 1 and turn(game) == 2 and not any(game.state.scores.values())


def test_a_stuck_dealer_must_name_trumps():
    game = passing(dealt(stick_the_dealer=True), 7)
    assert game.verbs(4) == {"name"} and not game.view().controls
    with pytest.raises(IllegalMove, match="sticks the dealer"):
        game.move(4, "pass")
    assert game.time_out().state.bidding.bid.trump


def test_both_bowers_are_sorted_as_trumps():
    game = ordered_up(("JD AD JH 9S AH", *MIXED[1:2], "TS 9C KS QC JC", MIXED[3]))
    view = game.view(1)
    assert view.arranged and view.hands[0].note == "`J♦` is a trump"
    assert view.hands[0].cards == on_offer(game) == parse_cards("AH JD JH AD 9S")


def test_the_left_bower_when_led_calls_for_trumps_and_only_the_right_beats_it():
    game = play(ordered_up(), "JD")
    with pytest.raises(IllegalMove, match=r"your hearts\. `J♦` is the left bower"):
        play(game, "KD")
    assert turn(play(game, "QH AH KH")) == 1
    assert turn(play(ordered_up(), "JD QH JH KH")) == 3


def test_the_left_bower_follows_trumps_and_not_its_own_suit():
    game = play(ordered_up(), "9S AS KS QS KD QC TD")
    assert on_offer(game) == parse_cards("AD")
    with pytest.raises(IllegalMove, match=r"your diamonds\. `J♦` is the left bower"):
        play(game, "JD")
    assert on_offer(play(ordered_up(), "9S AS KS QS TH AH 9H")) == parse_cards("JD")


def test_a_lone_makers_partner_sits_out_and_the_next_in_play_leads():
    game = ordered_up(by=3, verb="alone")
    assert turn(game) == 2 and game.view().places[0].note == "score 0 · sits out"
    assert play(game, "AS KS QS").said.endswith("{2} takes the trick.")


def test_a_dealer_who_sits_out_does_not_pick_up():
    game = passing(dealt(), 1).move(2, "alone")
    assert turn(game) == 1 and len(game.state.hands[4]) == 5


@pytest.mark.parametrize(
    ("by", "verb", "scores", "told"),
    [
        (1, "order", (2, 0), "With all five tricks, {1} and {3} score 2!"),
        (1, "alone", (4, 0), "{1} went alone in hearts. With all five tricks"),
        (2, "order", (2, 0), "Euchred! {1} and {3} take 5 tricks and score 2."),
        (4, "alone", (2, 0), "Euchred!"),
    ],
)
def test_marches_and_euchres(by, verb, scores, told):
    game = in_silence(ordered_up(MARCH, by, verb))
    assert [game.state.scores[seat] for seat in SEATS] == [*scores, *scores]
    assert told in game.said


@pytest.mark.parametrize("verb", ["order", "alone"])
def test_four_tricks_score_one_even_alone(verb):
    game = in_silence(ordered_up(("JH JD AH KH TD", *MARCH[1:3], "9D AD QD KD AS"), verb=verb))
    assert game.state.scores == {1: 1, 2: 0, 3: 1, 4: 0}
    assert "With 4 tricks, {1} and {3} score 1." in game.said


def test_the_game_ends_when_a_side_reaches_the_target():
    game = in_silence(ordered_up(MARCH, target=2))
    assert GAME.ending(game.state) is Ending.FINISHED and "{1} and {3} win with 2." in game.said


def test_silence_alone_finishes_a_game():
    game = Playing(GAME, Rules(), SEATS)
    for _ in range(1500):
        if GAME.players(game.state):
            game.time_out()
    assert GAME.ending(game.state) is Ending.FINISHED


def forced(game):
    return GAME.forced(game.state, turn(game))


THREE_TRICKS = "JH 9S 9C 9H JD TS TC TD AH JS JC QD"


def test_only_the_last_card_is_forced_while_a_march_is_on():
    game = play(ordered_up(MARCH), "JH 9S 9C")
    assert len(on_offer(game)) == 1 and not forced(game)
    assert not forced(play(ordered_up(MARCH), THREE_TRICKS))
    last = forced(play(ordered_up(MARCH), f"{THREE_TRICKS} KH QS QC KD"))
    assert last.move == Move("play", parse_cards("QH")) and not last.why


def test_tricks_are_forced_once_the_makers_are_euchred():
    game = play(ordered_up(MARCH, by=2), THREE_TRICKS.removesuffix(" QD"))
    assert not forced(game)
    assert "cannot change the score" in forced(play(game, "QD")).why
    while game.state.playing:
        game.move(turn(game), "play", forced(game).move.cards[0].code)
    assert game.state.scores[1] == 2


def test_silence_bids_a_good_hand_but_never_sits_a_partner_out():
    assert GAME.timeout_move(dealt(MARCH).state, 1) == Move("order")
    assert GAME.timeout_move(passing(dealt(MARCH), 1).state, 2) == Move("pass")
    assert computer(dealt(MARCH, level="easy")) == Move("alone")


def test_the_computer_goes_alone_on_a_sure_march_unless_two_points_win():
    assert computer(dealt(MARCH)) == Move("alone")
    assert computer(dealt(MARCH, target=2)) == Move("order")
    assert computer(passing(dealt(MARCH), 1)) == Move("pass")


def test_the_computer_names_its_best_suit_in_the_second_round():
    assert computer(passing(dealt(MARCH), 5)).target.startswith("spades")


def test_the_computer_does_not_trump_its_partners_trick():
    game = play(ordered_up(MIXED, discard="QS"), "9S AS KS")
    assert computer(game).cards[0].suit == "♦"
    assert hint(game).endswith("Your partner is winning the trick.")


def test_a_hint_is_the_strong_move_at_any_level_and_gives_its_reason():
    assert hint(dealt(MARCH, level="easy")) == (
        "Go alone in hearts. In trumps you would hold `Q♥` `K♥` `A♥` `J♦` `J♥`."
    )
    assert hint(passing(dealt(MARCH), 1)) == "Pass. You would hold no trumps."
    assert hint(passing(dealt(), 3).move(4, "order")) == (
        "Discard `Q♠`. With no spades left, you can trump them."
    )
    assert hint(play(ordered_up(), "9S")) == "Play `A♠`. It is the only card that you may play."
    assert hint(ordered_up(MARCH)).endswith("Nobody can beat it.")


def test_hints_can_be_turned_off():
    game = dealt(hints=False)
    assert not GAME.has_coach(game.state) and not GAME.problem(game.state, 1)
