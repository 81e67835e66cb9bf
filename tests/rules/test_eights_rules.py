"""Crazy Eights by stacked decks. Seat 1 plays first."""

import pytest
from msgspec.structs import replace

from cards import IllegalMove, parse_cards
from cards.eights import Eights, Rules
from cards.eights.state import MOST_RECYCLES
from tests.rules.helpers import Playing

GAME = Eights()
THREE = ("5H 9S 8C KD 3C", "2H 2S QH AH 4C", "2D 6H 7C JS 10D")


def dealt(*hands, then="9H", **rules):
    """`then` is the card turned up, and the top of the pack."""
    in_order = [card for cards in zip(*map(str.split, hands), strict=True) for card in cards]
    return Playing(GAME, Rules(**rules), range(1, len(hands) + 1), " ".join([*in_order, then]))


def late(*hands, pile="9H", pack="", recycles=0, **rules):
    """A position late in a hand."""
    play = Playing(GAME, Rules(**rules), range(1, len(hands) + 1))
    top, *_ = cards = parse_cards(pile)
    hand = replace(
        play.state.hand,
        held=dict(enumerate(map(parse_cards, hands), 1)),
        pack=parse_cards(pack) if pack else (),
        pile=cards,
        suit=top.suit,
        recycles=recycles,
    )
    play.steps.append(replace(play.steps[-1], state=replace(play.state, hand=hand)))
    return play


def turn(play):
    (seat,) = GAME.waiting_on(play.state)
    return seat


def offered(play):
    pick = GAME.choices(play.state, turn(play))[0].cards
    return " ".join(sorted(map(str, pick.among))) if pick else ""


def held(play):
    return [len(cards) for _, cards in sorted(play.state.hand.held.items())]


class TestPlay:
    @pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 5), (4, 5), (5, 5), (6, 5)])
    def test_five_cards_each_or_seven_for_two(self, players, each):
        assert held(Playing(GAME, Rules(), range(1, players + 1))) == [each] * players

    def test_an_eight_turned_up_goes_under_the_pack(self):
        hand = dealt(*THREE, then="8H 8S 9H").state.hand
        assert (hand.pile, hand.pack[-2:]) == (parse_cards("9H"), parse_cards("8H 8S"))

    def test_only_the_suit_the_rank_or_an_eight_is_offered(self):
        play = dealt(*THREE)
        assert offered(play) == "5♥ 8♣ 9♠"
        assert offered(play.move(1, "play", "9S")) == "2♠"

    def test_a_refusal_is_the_same_wherever_the_card_lies(self):
        for card in ("K♦", "6♥", "K♥"):  # held, in another hand, in the pack
            with pytest.raises(IllegalMove) as refusal:
                dealt(*THREE).move(1, "play", card)
            rule = "Play a heart, a nine or an eight from your hand."
            assert str(refusal.value) == f"You can't play `{card}`. {rule}"

    def test_an_eight_calls_the_suit_to_follow(self):
        play = dealt(*THREE).move(1, "play", "8C")
        assert play.verbs(1) == {"spades", "hearts", "diamonds", "clubs"}
        assert offered(play.move(1, "spades")) == "2♠"
        assert play.view().middle[1].note == "spades called"

    def test_silence_calls_the_eights_own_suit(self):
        assert offered(dealt(*THREE).move(1, "play", "8C").time_out()) == "4♣"

    def test_one_card_is_drawn_in_private_and_may_be_played(self):
        play = dealt(*THREE, then="9H KH")
        with pytest.raises(IllegalMove, match="must draw"):
            play.move(1, "pass")
        assert play.move(1, "draw").said == "{1} draws 1 card."
        assert [event.to for event in play.steps[-1].events if "K♥" in event.text] == [(1,)]
        assert offered(play) == "5♥ 8♣ 9♠ K♥"
        with pytest.raises(IllegalMove, match="have drawn"):
            play.move(1, "draw")
        assert turn(play.move(1, "pass")) == 2

    def test_the_table_does_not_show_whether_a_player_can_play(self):
        can, cannot = (late(hand, "4C 5C", pack="KD JD") for hand in ("3H 3S", "3D 3S"))
        assert can.view() == cannot.view()
        assert can.move(1, "draw").view() == cannot.move(1, "draw").view()

    def test_silence_draws_and_passes(self):
        play = dealt(*THREE).time_out()
        assert (held(play), turn(play)) == ([6, 5, 5], 2)

    def test_the_pile_is_recycled_but_for_its_top_card(self):
        play = late("3C", "4C", pile="9H 5D 6D 7D").move(1, "draw")
        hand = play.state.hand
        assert hand.pile == parse_cards("9H") and held(play) == [2, 1]
        assert {*hand.pack, *hand.held[1]} == {*parse_cards("3C 5D 6D 7D")}
        assert len(play.shuffler.in_play.censuses) == 2  # the proof covers it

    def test_recycling_has_a_limit(self):
        play = late("3C", "4C", pile="9H 5D", recycles=MOST_RECYCLES - 1)
        play.move(1, "draw").move(1, "pass").move(2, "pass").move(1, "pass")
        assert play.state.hand.recycles == MOST_RECYCLES
        assert late("3C", "4C", pile="9H 5D", recycles=MOST_RECYCLES).verbs(1) == {"pass"}


class TestScoring:
    def test_going_out_scores_the_cards_left_in_other_hands(self):
        play = late("5H", "8S KD QD JD", "AS 10C 7C").move(1, "play", "5H")
        assert play.state.scores == {1: 98, 2: 0, 3: 0}
        assert play.state.undecided == (1, 2, 3)
        assert play.view().places[2].groups[0].cards == parse_cards("AS 10C 7C")

    def test_reaching_the_target_wins(self):
        play = late("5H", "8S", target=50).move(1, "play", "5H")
        assert play.said.endswith("Game over. {1} wins with 50.")

    def test_scores_add_up_and_the_lead_moves_left(self):
        play = late("5H", "7C", "3C").move(1, "play", "5H").time_out().time_out().time_out()
        assert (play.state.number, turn(play), play.state.scores[1]) == (2, 2, 10)

    @pytest.mark.parametrize("last", ["8C", "2H"])
    def test_a_last_card_has_no_effect(self, last):
        play = late(last, "7C", pack="KD JD", draw_two=True).move(1, "play", last)
        assert play.state.scores == {1: 7, 2: 0} and not play.state.playing

    def test_in_a_blocked_hand_the_lightest_scores_the_difference(self):
        play = late("KC", "3C", "7C").move(1, "pass").move(2, "pass")
        assert play.state.playing
        assert "blocked, and {2} scores 11" in play.move(3, "pass").said
        assert play.state.scores == {1: 0, 2: 11, 3: 0}

    def test_equally_light_hands_both_score(self):
        play = late("3S", "3C", "7C").time_out().time_out().time_out()
        assert play.state.scores == {1: 4, 2: 4, 3: 0}

    def test_a_card_played_unblocks_the_hand(self):
        play = late("KC", "3H 4S", recycles=MOST_RECYCLES).move(1, "pass").move(2, "play", "3H")
        assert play.move(1, "pass").state.playing
        assert not play.move(2, "pass").state.playing

    @pytest.mark.parametrize("target", [0, 1001])
    def test_a_target_out_of_range_is_refused(self, target):
        with pytest.raises(IllegalMove, match="from 1 to 1,000"):
            Rules(target)


class TestOptions:
    def second_plays(self, card, then="9H", **rules):
        return dealt(*THREE, then=then, **rules).move(1, "play", "5H").move(2, "play", card)

    @pytest.mark.parametrize("card", ["QH", "AH", "2H"])
    def test_they_are_off_unless_asked_for(self, card):
        play = self.second_plays(card)
        assert turn(play) == 3 and "6♥" in offered(play)

    def test_a_queen_skips(self):
        play = self.second_plays("QH", skip=True)
        assert play.said == "{2} plays `Q♥` and skips {3}." and turn(play) == 1

    def test_an_ace_reverses(self):
        play = self.second_plays("AH", reverse=True)
        assert [turn(play), turn(play.time_out()), turn(play.time_out())] == [1, 3, 2]

    def test_with_two_players_a_queen_gives_another_turn_and_an_ace_does_not(self):
        play = late("QH AH 3C", "4C", skip=True, reverse=True)
        assert turn(play.move(1, "play", "QH")) == 1
        assert turn(play.move(1, "play", "AH")) == 2

    def test_a_two_costs_two_cards_and_the_turn(self):
        play = self.second_plays("2H", draw_two=True).move(3, "draw")
        assert (held(play), turn(play), offered(play)[:2]) == ([4, 4, 7], 1, "8♣")

    def test_twos_add_up_and_an_eight_is_no_answer(self):
        play = self.second_plays("2H", draw_two=True)
        assert offered(play) == "2♦"
        assert play.move(3, "play", "2D").verbs(1) == {"draw"}
        assert (held(play.move(1, "draw")), turn(play)) == ([8, 4, 4], 2)

    def test_a_penalty_takes_what_cards_there_are(self):
        play = late("2H 3C", "4C", draw_two=True).move(1, "play", "2H").move(2, "draw")
        assert (held(play), turn(play)) == ([1, 2], 1)

    def test_the_card_turned_up_has_no_effect(self):
        play = dealt(*THREE, then="2C", draw_two=True)
        assert offered(play) == "3♣ 8♣"


class TestLeaving:
    def test_a_leavers_cards_go_under_the_pack_unseen(self):
        play = dealt(*THREE).move(2, "leave")
        assert {*play.state.hand.pack[-5:]} == {*parse_cards(THREE[1])} and not play.said
        assert turn(play.move(1, "play", "5H")) == 3

    def test_leaving_before_calling_leaves_the_eights_own_suit(self):
        play = dealt(*THREE).move(1, "play", "8C").move(1, "leave")
        assert (turn(play), offered(play)) == (2, "4♣")

    def test_a_penalty_leaves_with_the_player_who_owed_it(self):
        play = late("2H 3C", "4C", "5H", pack="KD JD", draw_two=True)
        assert offered(play.move(1, "play", "2H").move(2, "leave")) == "5♥"

    def test_the_last_player_in_wins(self):
        play = late("3C", "4C").move(1, "leave")
        assert play.said.startswith("Game over. {2} wins as the last one in.")

    def test_a_hand_is_called_off_if_only_newcomers_remain_to_play_against(self):
        play = late("3C", "4C").move(3, "join").move(1, "leave")
        assert "called off" in play.said
        assert held(play.time_out().time_out()) == [7, 7]

    def test_a_newcomer_gets_neither_the_leavers_cards_nor_their_score(self):
        play = late("5H", "7C", "3C").move(1, "play", "5H").time_out().time_out().time_out()
        play.move(1, "leave").move(1, "join")
        assert play.view(1) == play.view() and play.state.scores[1] == 0
