"""Each rule of Spades, and what its computers do in positions with one right answer."""

import pytest
from msgspec.structs import replace

from cards import IllegalMove, parse_cards
from cards.game import Step
from cards.result import Ending
from cards.spades import Rules, Spades
from cards.spades.scoring import Bid, account, decided
from cards.tricks.trick import Trick
from tests.rules.contract import cards_in, texts_in
from tests.rules.helpers import Playing

GAME, SEATS = Spades(), (1, 2, 3, 4)
HANDS = (
    "AS KS QS 2S AH KH 2H AD KD 2D AC KC 2C",
    "JS 10S 9S 8S QD JD 10D 9D QC JC 10C 9C 8C",
    "3S 4S 3H 4H 5H 6H 3D 4D 5D 3C 4C 5C 6C",
    "5S 6S 7S 7H 8H 9H 10H JH QH 6D 7D 8D 7C",
)


def dealt(hands=HANDS, seats=SEATS, **rules):
    top = " ".join(card for each in zip(*map(str.split, hands), strict=True) for card in each)
    return Playing(GAME, Rules(**rules), seats, top)


def changed(game, **fields):
    game.steps.append(Step(replace(game.state, **fields)))
    return game


def by_side(first, second):
    return dict(zip(SEATS, (first, second) * 2, strict=True))


def bid(game, *bids):
    for tricks in bids:
        game.move(game.state.turn, "bid", amount=tricks)
    return game


def play(game, cards):
    for card in cards.split():
        game.move(game.state.turn, "play", card)
    return game


def last_trick(bids, taken, scores=(0, 0), bags=(0, 0), **rules):
    """Seat 1 is to lead, and will take it."""
    hands = dict(zip(SEATS, map(parse_cards, ("AH", "2H", "3H", "4H")), strict=True))
    return changed(
        bid(dealt(**rules), *bids),
        hands=hands,
        taken=dict(zip(SEATS, taken, strict=True)),
        scores=by_side(*scores),
        bags=by_side(*bags),
    )


def finished(*args, **more):
    return play(last_trick(*args, **more), "AH 2H 3H 4H")


def behind_by(gap, lead=0, **rules):
    game = dealt(**rules)
    state = replace(game.state, scores=by_side(lead, lead + gap))
    game.steps.append(GAME.next_hand(state, game.shuffler))
    return game


def computer(game):
    seat = game.state.turn
    return GAME.computer_move(game.view(seat), GAME.choices(game.state, seat))


def hint(game):
    return GAME.problem(game.state, game.state.turn).solve().text


@pytest.mark.parametrize("wrong", [{"target": 0}, {"target": 1001}, {"level": "hard"}])
def test_senseless_rules_are_refused(wrong):
    with pytest.raises(IllegalMove):
        Rules(**wrong)


def test_partners_sit_opposite_in_the_order_given_and_the_deal_moves_left():
    game = dealt(seats=(1, 3, 2, 4))
    assert GAME.sides(game.state) == ((1, 2), (3, 4))
    assert [(each.seat, each.side) for each in game.view().places] == [
        (1, 1),
        (3, 2),
        (2, 1),
        (4, 2),
    ]
    assert list(bid(game, 3, 3, 3, 3).state.bids) == [1, 3, 2, 4] and game.state.turn == 1
    while game.state.number == 1:
        game.time_out()
    assert game.said == "{1} deals hand 2." and game.state.turn == 3


def test_partners_bid_thirteen_at_most():
    game = bid(dealt(), 9, 13)
    (choice,) = GAME.choices(game.state, 3)
    assert [amount for _, amount in choice.amount.offers] == [0, 1, 2, 3, 4]
    with pytest.raises(IllegalMove, match="Bid from 0 to 4"):
        bid(game, 5)
    assert computer(bid(game, 4)).amount == 0


def test_suit_must_be_followed_and_a_spade_beats_the_suit_led():
    game = play(bid(dealt(), 6, 3, 1, 2), "AH 8S")
    with pytest.raises(IllegalMove, match="Follow suit with one of your hearts"):
        play(game, "3S")
    assert play(game, "3H 7H").said.endswith("{2} takes the trick.") and game.state.turn == 2


def test_spades_are_led_only_once_broken():
    """Open-spiel never counts them as broken."""
    game = bid(dealt(), 6, 3, 1, 2)
    with pytest.raises(IllegalMove, match="not broken"):
        play(game, "AS")
    assert play(game, "AH 8S 3H 7H 9S").said == "{2} plays `9♠`."


def test_a_hand_of_nothing_but_spades_may_lead_one():
    game = bid(dealt(), 6, 3, 1, 2)
    changed(game, hands=game.state.hands | {1: parse_cards("AS 2S")})
    assert play(game, "2S").state.spades_broken


@pytest.mark.parametrize(
    ("bids", "taken", "bags", "points", "bags_after"),
    [
        ((Bid(4), Bid(3)), (2, 5), 0, 70, 0),
        ((Bid(4), Bid(3)), (4, 5), 7, 72, 9),
        ((Bid(4), Bid(3)), (4, 2), 9, -70, 9),
        ((Bid(4), Bid(3)), (5, 5), 8, -27, 1),
        ((Bid(1), Bid(1)), (6, 7), 9, -169, 0),
        ((Bid(0), Bid(4)), (0, 4), 0, 140, 0),
        ((Bid(0), Bid(4)), (0, 3), 0, 60, 0),
        ((Bid(0), Bid(4)), (2, 3), 0, -59, 1),
        ((Bid(0), Bid(0)), (0, 2), 0, 2, 2),
        ((Bid(0, blind=True), Bid(4)), (0, 4), 0, 240, 0),
        ((Bid(0, blind=True), Bid(4)), (1, 4), 0, -159, 1),
    ],
)
def test_a_sides_points(bids, taken, bags, points, bags_after):
    hand = account(bids, taken, bags)
    assert (hand.points, hand.bags) == (points, bags_after)


def test_bags_count_below_zero_too():
    """Open-spiel reads them from the score, and misses this penalty."""
    game = finished((2, 3, 2, 3), (2, 4, 2, 4), scores=(-51, 0), bags=(9, 0))
    assert (game.state.scores[1], game.state.bags[1]) == (-110, 0)


def test_the_result_spells_out_each_sides_points():
    game = finished((4, 5, 0, 3), (5, 4, 0, 3), scores=(109, 50), bags=(9, 0))
    assert game.steps[-1].events[-1].text.splitlines() == [
        "Hand 1: {1} and {3} bid 4 and took 6: +40. 2 bags: +2. Penalty for 10 bags: -100. "
        "{3} made nil: +100. Their score is **151** (+42).",
        "{2} and {4} bid 8 and took 7: -80. Their score is **-30** (-80).",
    ]
    notes = [place.note for place in game.view().places]
    assert notes[::2] == ["took 6 of 4 · score 151 · 1 bag", "nil · score 151 · 1 bag"]


def test_the_table_is_told_when_a_nil_fails():
    game = play(bid(dealt(), 0, 3, 1, 2), "AD 9D 3D 6D")
    assert "nil has failed" in game.said
    assert "nil" not in play(game, "KD 10D 4D 7D").said


@pytest.mark.parametrize(
    ("scores", "over"),
    [
        ((499, 0), False),
        ((500, 499), True),
        ((510, 520), True),
        ((510, 510), False),
        ((-199, 0), False),
        ((-200, -190), True),
        ((-210, -210), False),
    ],
)
def test_when_the_game_is_over(scores, over):
    assert decided(scores, 500) == over


def test_the_higher_of_two_scores_past_the_target_wins_and_a_tie_plays_on():
    won = finished((4, 3, 3, 3), (3, 3, 3, 3), scores=(440, 460))
    assert won.said.endswith("{2} and {4} win with 520.")
    tied = finished((4, 3, 3, 3), (3, 3, 3, 3), scores=(440, 450))
    assert "level" in tied.said and tied.verbs(1) == {"next"}


def test_a_side_that_falls_too_far_loses():
    game = finished((4, 5, 3, 5), (3, 3, 3, 3), scores=(0, -100))
    assert "-200 or less ends the game" in game.said and "{1} and {3} win with 70" in game.said
    assert GAME.ending(game.state) is Ending.FINISHED


def test_blind_nil_is_only_for_a_side_far_enough_behind():
    assert behind_by(100, blind_nil=True).state.face_down == (1, 3)
    assert behind_by(99, blind_nil=True).verbs(1) == behind_by(300).verbs(1) == {"bid"}


def test_cards_stay_face_down_until_blind_nil_is_bid_or_declined():
    game = behind_by(100, blind_nil=True)
    other = replace(
        game.state, hands=game.state.hands | {1: game.state.hands[3], 3: game.state.hands[1]}
    )
    for seat in (1, 3):
        assert game.view(seat) == GAME.view(other, seat)
    assert not cards_in(texts_in([game.view(1), hint(game)]))
    with pytest.raises(IllegalMove, match="Blind nil or See my cards"):
        bid(game, 3)

    game.move(1, "look")
    assert len(game.view(1).hands[0].cards) == 13 and game.verbs(1) == {"bid"}
    assert not bid(game, 3, 3).view(3).known.sight.hand
    assert game.move(3, "blind").said == "{3} bids blind nil!" and game.state.turn == 4
    assert game.state.bids[3] == Bid(0, blind=True) and len(game.view(3).hands[0].cards) == 13


def test_only_a_last_chance_is_bid_blind_and_never_by_silence():
    assert computer(behind_by(200, blind_nil=True)).verb == "look"
    game = behind_by(200, lead=260, blind_nil=True)
    assert computer(game).verb == "blind"
    assert game.time_out().verbs(1) == {"bid"}


def test_a_last_card_is_forced_but_not_a_lone_legal_one():
    assert GAME.forced(last_trick((3, 3, 3, 3), (3, 3, 3, 3)).state, 1).move.cards == parse_cards(
        "AH"
    )
    game = play(bid(dealt(), 6, 3, 1, 2), "AC 8C 3C")
    assert not GAME.forced(game.state, 4)
    assert hint(game) == "Play `7♣`. It is the only card that you may play."


@pytest.mark.parametrize(
    ("bids", "forced"), [((7, 7, 6, 6), True), ((13, 7, 0, 6), False), ((7, 7, 6, 5), False)]
)
def test_tricks_are_forced_once_both_sides_are_set_with_no_nil_at_stake(bids, forced):
    game = play(bid(dealt(), *bids), "AD 9D 3D 6D AH 8S 3H 7H")
    assert bool(GAME.forced(game.state, 2)) == forced


def test_the_computer_bids_high_on_a_strong_hand_and_nil_on_a_hopeless_one():
    game = dealt()
    assert 7 <= computer(game).amount <= 10
    assert computer(bid(game, 8, 2)).amount == 0 and hint(game).startswith("Bid nil.")


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_the_computer_overtakes_a_partner_whose_nil_is_in_danger(level):
    game = bid(dealt(level=level), 7, 3, 0, 2)
    trick = Trick(parse_cards("7C 8C 6C"), (2, 3, 4))
    changed(game, trick=trick)
    assert computer(game).cards[0] in parse_cards("AC KC")
    assert hint(game).endswith("It covers your partner's nil.")


def test_the_computer_ducks_for_its_own_nil():
    game = changed(
        bid(dealt(), 3, 3, 3, 0), turn=4, trick=Trick(parse_cards("2H 3H 10H"), (1, 2, 3))
    )
    game = changed(
        game, hands=game.state.hands | {4: parse_cards("5S 6S 7S 4H 7H 8H 9H JH QH 6D 7D 8D 7C")}
    )
    assert computer(game).cards[0] in parse_cards("4H 7H 8H 9H")
    assert hint(game).endswith("keeps your nil safe.")


def test_a_hint_is_the_strong_move_at_any_level_and_can_be_turned_off():
    easy = bid(dealt(level="easy"), 8, 2)
    assert computer(easy).amount == 1 and hint(easy).startswith("Bid nil.")
    assert GAME.problem(dealt(hints=False).state, 1) is None
