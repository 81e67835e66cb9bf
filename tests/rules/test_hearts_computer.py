"""The Hearts computers, hints and forced moves, by stacked decks."""

from msgspec.structs import replace

from cards.hearts import Rules
from tests.rules.test_hearts_rules import A_SUIT_EACH, GAME, MIXED, cards, dealt, played, suit, turn

# The first seat has the top cards of every suit.
STRONG = (
    "2C AC KC QC AD KD QD AS KS AH KH QH JH",
    "3C 4C 5C 2D 3D 4D 2S 3S 4S 2H 3H 4H 5H",
    "6C 7C 8C 5D 6D 7D 5S 6S 7S 8S 6H 7H 8H",
    "9C 10C JC 8D 9D 10D JD 9S 10S JS QS 9H 10H",
)
# The first seat runs clubs and diamonds, and only the second has a heart to stop it with.
THREAT = (
    f"{suit('C', '2 9 10 J Q K A')} AD KD QD KH QH JH",
    "3C 4C 2D 3D 4D 2S 3S 4S 5S 6S 7S 2H AH",
    "5C 6C 5D 6D 7D 8S 9S 10S QS 3H 4H 5H 6H",
    "7C 8C 8D 9D 10D JD JS KS AS 7H 8H 9H 10H",
)
RUN = "2C 3C 5C 8C 8D AD 2D 5D AC 4C 6C 7C KC 7S QS 10H QC 6S 6H 9H"


def with_rules(play, **rules):
    play.steps.append(replace(play.steps[-1], state=replace(play.state, rules=Rules(**rules))))
    return play


def computer(play):
    seat = GAME.waiting_on(play.state)[0]
    return GAME.computer_move(play.view(seat), GAME.choices(play.state, seat))


def hint(play):
    return GAME.problem(play.state, GAME.waiting_on(play.state)[0]).solve().text


def test_it_drops_the_queen_on_the_ace():
    play = played(dealt(STRONG), "2C 3C 6C 9C 8D AD 2D 5D AS 2S 5S")
    assert {*computer(with_rules(play, level="easy")).cards} == cards("QS")


def test_it_shoots_the_moon_with_a_hand_of_winners():
    play = played(dealt(STRONG), "2C 3C 6C 9C 8D")
    assert "shooting the moon" in hint(played(play, "AD 2D 5D"))
    while play.state.playing:
        if turn(play) == 1 and not GAME.forced(play.state, 1):
            played(play, str(computer(play).cards[0]))
        else:
            play.time_out()
    assert play.state.shooter == 1


def test_strong_takes_points_to_stop_a_moon_where_easy_ducks():
    play = played(dealt(THREAT), f"{RUN} KH")
    assert {*computer(play).cards} == cards("AH")
    assert {*computer(with_rules(play, level="easy")).cards} == cards("2H")
    assert hint(play) == "Play `A♥`. It may stop {1} from shooting the moon."


def test_it_knows_what_it_passed_and_was_passed():
    play = dealt(A_SUIT_EACH, number=2)
    for seat, letter in enumerate("CDSH", 1):
        play.move(seat, "pass", suit(letter, "3 4 5"))
    known = play.view(1).known
    ((holder, gift),) = known.sight.held
    assert holder == 4 and {*gift} == cards("3C 4C 5C") and {*known.received} == cards("3D 4D 5D")


def test_hints_can_be_turned_off():
    play = dealt(MIXED)
    assert hint(play) == "Play `2♣`. It is the only card that you may play."
    assert GAME.problem(with_rules(play, hints=False).state, 1) is None


def test_a_lone_legal_card_is_not_forced_but_the_last_trick_is():
    play, plain = dealt(A_SUIT_EACH), []
    while play.state.playing:
        forced = GAME.forced(play.state, turn(play))
        plain.append(bool(forced) and not forced.why)
        assert bool(forced) == (len(play.state.tricks) == 12)
        play.time_out()
    assert plain == [False] * 48 + [True] * 4


def test_once_every_point_is_taken_the_rest_is_forced():
    hands = (
        f"2C {suit('D', '3 4 5 6 7 8 9 10 J Q K A')}",
        f"AC {suit('H', '10 J Q K A')} {suit('S', '2 3 4 5 6 7 8')}",
        f"{suit('C', '3 4 5 6 7 8')} {suit('H', '2 3 4 5')} QS KS AS",
        f"{suit('C', '9 10 J Q K')} {suit('H', '6 7 8 9')} 2D 9S 10S JS",
    )
    play = played(dealt(hands), "2C AC 3C 9C 2S QS 9S 3D 4C 10C 4D 10H 6H 5D AH 2H")
    played(play, "KH 3H 7H 6D QH 4H 8H 7D JH 5H 9H")
    assert GAME.forced(play.state, 1) is None
    played(play, "8D")
    taken = play.state.taken
    while play.state.playing:
        forced = GAME.forced(play.state, turn(play))
        assert forced.why == "Every point is taken, so the rest of the hand plays itself."
        played(play, str(forced.move.cards[0]))
    assert play.state.scores == taken == {1: 0, 2: 12, 3: 13, 4: 1}
