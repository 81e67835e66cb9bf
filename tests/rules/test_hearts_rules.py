"""Hearts by stacked decks."""

import pytest
from msgspec.structs import replace

from cards import IllegalMove, parse_cards
from cards.card import PACK
from cards.hearts import Hearts, Rules
from tests.rules.helpers import Playing

GAME = Hearts()


def suit(letter, ranks="2 3 4 5 6 7 8 9 10 J Q K A"):
    return " ".join(rank + letter for rank in ranks.split())


A_SUIT_EACH = tuple(map(suit, "CDSH"))
MIXED = (
    f"2C AC KD AH 2H {suit('S', '2 3 4 5 6 7 8 9')}",
    f"{suit('C', '3 4 5 6 7 8 9 10 J Q K')} 2D 3H",
    f"{suit('D', '3 4 5 6 7 8 9 10 J Q')} QS 4H AS",
    f"{suit('H', '5 6 7 8 9 10 J Q K')} AD 10S JS KS",
)


def dealt(hands, number=4, scores=(0, 0, 0, 0)):
    """Four hands of cards. The fourth deal of a game has no pass."""
    deck = " ".join(card for cards in zip(*map(str.split, hands), strict=True) for card in cards)
    play = Playing(GAME, Rules(), [1, 2, 3, 4], deck, deck)
    state = replace(play.state, number=number, to_pass=(), scores=dict(enumerate(scores, 1)))
    play.steps.append(GAME.next_hand(state, play.shuffler))
    return play


def turn(play):
    (seat,) = GAME.waiting_on(play.state)
    return seat


def offered(play):
    return {*GAME.choices(play.state, turn(play))[0].cards.among}


def cards(text):
    return {*parse_cards(text)}


def played(play, text):
    for card in text.split():
        play.move(turn(play), "play", card)
    return play


def to_the_end(play):
    """Everyone plays the first card on offer."""
    while play.state.playing:
        seat = GAME.waiting_on(play.state)[0]
        (choice,) = GAME.choices(play.state, seat)
        play.move(seat, choice.verb, " ".join(map(str, choice.cards.among[: choice.cards.most])))
    return play


class TestDealing:
    @pytest.mark.parametrize(
        ("players", "each", "left_out", "lead"),
        [
            (3, 17, "2♦", "2♣"),
            (4, 13, "", "2♣"),
            (5, 10, "2♣ 2♦", "3♣"),
            (6, 8, "2♣ 2♦ 3♣ 3♦", "4♣"),
        ],
    )
    def test_the_pack_deals_evenly_and_the_lowest_club_leads(self, players, each, left_out, lead):
        play = Playing(GAME, Rules(), range(1, players + 1))
        hands = play.state.hands.values()
        assert [len(hand) for hand in hands] == [each] * players
        assert sorted(map(str, set(PACK).difference(*hands))) == left_out.split()
        for _ in range(players):
            play.time_out()
        assert offered(play) == cards(lead)
        assert sum(to_the_end(play).state.taken.values()) == 26

    def test_two_players_are_too_few(self):
        with pytest.raises(IllegalMove, match="3 to 6 players"):
            Playing(GAME, Rules(), [1, 2])


class TestPassing:
    @pytest.mark.parametrize(
        ("seats", "receivers"),
        [
            ([1, 3, 6], [3, 6, None, 3]),
            ([1, 2, 3, 4], [2, 4, 3, None, 2]),
            ([1, 2, 3, 4, 5], [2, 5, None, 2]),
            ([1, 2, 3, 4, 5, 6], [2, 6, 4, None, 2]),
        ],
    )
    def test_the_pass_goes_left_right_across_and_nowhere(self, seats, receivers):
        play = Playing(GAME, Rules(1000), seats)
        for receiver in receivers:
            assert (play.view().question.kind == "pass") == bool(receiver)
            if receiver:
                gift = play.state.hands[1][:3]
                play.move(1, "pass", " ".join(map(str, gift)))
                for _ in seats[1:]:
                    play.time_out()
                assert {*gift} <= {*play.state.hands[receiver]}
            to_the_end(play)
            for seat in seats:
                play.move(seat, "next")

    def test_all_pass_at_once_and_nobody_sees_a_gift_before_the_last(self):
        play = dealt(A_SUIT_EACH, number=1)
        assert GAME.waiting_on(play.state) == (1, 2, 3, 4)
        before = play.view(2).hands
        play.move(3, "pass", "QS KS AS").move(1, "pass", "2C 3C 4C").move(4, "pass", "2H 3H 4H")
        assert GAME.waiting_on(play.state) == (2,) and play.view(2).hands == before
        assert play.move(2, "pass", "2D 3D 4D").said == "{2} has passed."
        told = [event.text for event in play.steps[-1].events if event.to == (2,)]
        assert told == ["{1} passed you `2♣` `3♣` `4♣`."]
        assert turn(play) == 2  # the lead goes with the card

    @pytest.mark.parametrize(
        ("gift", "why"),
        [
            ("2C 3C", "Choose 3 cards"),
            ("2C 3C 4C 5C", "Choose 3 cards"),
            ("2C 2C 3C", "don't hold another"),
            ("2C 3C QS", "don't hold `Q♠`"),
        ],
    )
    def test_a_pass_is_three_cards_of_ones_own(self, gift, why):
        with pytest.raises(IllegalMove, match=why):
            dealt(A_SUIT_EACH, number=1).move(1, "pass", gift)

    def test_nobody_passes_twice(self):
        play = dealt(A_SUIT_EACH, number=1).move(1, "pass", "2C 3C 4C")
        with pytest.raises(IllegalMove, match=r"waiting for \{2\}, \{3\} and \{4\}"):
            play.move(1, "pass", "5C 6C 7C")


class TestTricks:
    def test_suit_must_be_followed(self):
        play = played(dealt(MIXED), "2C")
        assert offered(play) == cards(suit("C", "3 4 5 6 7 8 9 10 J Q K"))
        with pytest.raises(IllegalMove, match="Follow suit with one of your clubs"):
            played(play, "2D")

    def test_the_highest_of_the_suit_led_takes_the_trick_and_aces_are_high(self):
        play = played(dealt(MIXED), "2C 3C AS KS")
        assert turn(play) == 2
        assert played(play, "KC QS 5H AC").said.endswith("{1} takes the trick and 14 points.")

    def test_no_points_on_the_first_trick(self):
        play = played(dealt(MIXED), "2C 3C")
        assert offered(play) == cards(MIXED[2]) - cards("QS 4H")
        with pytest.raises(IllegalMove, match="no points"):
            played(play, "QS")

    def test_unless_a_hand_holds_nothing_else(self):
        assert offered(played(dealt(A_SUIT_EACH), "2C 2D 2S")) == cards(suit("H"))

    def test_a_heart_breaks_hearts_and_the_queen_does_not(self):
        play = played(dealt(MIXED), "2C 3C 3D 10S KC QS JS AC")
        with pytest.raises(IllegalMove, match="not broken"):
            played(play, "AH")
        play = played(dealt(MIXED), "2C 3C 3D 10S KC 4H JS AC")
        assert cards("AH 2H") < offered(play)

    def test_a_hand_of_nothing_but_hearts_may_lead_one(self):
        hands = (
            f"2C {suit('D', '3 4 5 6 7 8 9 10 J Q K A')}",
            f"AC {suit('H', '3 4 5 6 7 8 9 10 J Q K A')}",
            f"2D 2H {suit('C', '3 4 5 6 7 8 9 10 J Q K')}",
            suit("S"),
        )
        assert offered(played(dealt(hands), "2C AC 3C 2S")) == cards(hands[1]) - cards("AC")


class TestScoring:
    def test_a_heart_is_one_and_the_queen_thirteen(self):
        play = to_the_end(played(dealt(MIXED, scores=(1, 2, 3, 4)), "2C 3C AS KS KC QS 5H AC"))
        expected = {1: 1, 2: 2, 3: 3, 4: 4}
        for trick in play.state.tricks:
            text = " ".join(map(str, trick.cards))
            expected[trick.winner] += text.count("♥") + 13 * ("Q♠" in text)
        assert not play.state.shooter and play.state.scores == expected

    def test_shooting_the_moon_gives_everyone_else_26(self):
        play = to_the_end(dealt(A_SUIT_EACH, scores=(90, 73, 0, 0)))
        assert "{1} shoots the moon!" in play.said
        assert play.state.scores == {1: 90, 2: 99, 3: 26, 4: 26}
        assert play.state.undecided == (1, 2, 3, 4)

    @pytest.mark.parametrize(
        ("scores", "verdict"),
        [((50, 74, 10, 20), "{3} wins with 36."), ((36, 74, 10, 20), "{1} and {3} win with 36.")],
    )
    def test_at_100_the_lowest_score_wins(self, scores, verdict):
        play = to_the_end(dealt(A_SUIT_EACH, scores=scores))
        assert play.said.endswith(f"Game over. {verdict}") and not GAME.players(play.state)


class TestSeats:
    def test_nobody_joins_a_game_under_way(self):
        with pytest.raises(IllegalMove, match="under way"):
            dealt(MIXED).move(5, "join")

    @pytest.mark.parametrize("number", [1, 4])
    def test_a_seat_that_nobody_takes_over_ends_the_game_with_no_card_shown(self, number):
        play = dealt(MIXED, number).move(3, "leave")
        assert "ended early" in play.said and not GAME.players(play.state)
        assert not any(group.cards for place in play.view().places for group in place.groups)
        with pytest.raises(IllegalMove, match="game is over"):
            play.move(3, "join")
