"""Go Fish's rules, its forced moves, and what its computers remember."""

import pickle
import random

import pytest
from msgspec.structs import replace

from cards import IllegalMove, parse_cards
from cards.card import PACK, RANKS
from cards.go_fish import GoFish, Rules
from cards.go_fish.memory import Memory
from cards.go_fish.state import of_rank
from cards.moves import LEAVE
from cards.result import Ending
from tests.rules.contract import cards_in, random_move
from tests.rules.helpers import Playing

GAME = GoFish()
ANN, BOB = "AS AH 2S 3S 4S 5S 6S", "AD 2H 2D 2C 9S TS JS"


def dealt(*hands, pack="", **rules):
    in_turn = zip(*(hand.split() for hand in hands), strict=True)
    top = " ".join([*(card for cards in in_turn for card in cards), pack])
    return Playing(GAME, Rules(**rules), range(1, len(hands) + 1), top)


def late(*hands, pack="", **rules):
    """A game with only these cards left."""
    play = Playing(GAME, Rules(**rules), range(1, len(hands) + 1), " ".join(c.code for c in PACK))
    cards = [parse_cards(each) if each else () for each in (pack, *hands)]
    state = replace(play.state, pack=cards[0], hands=dict(enumerate(cards[1:], 1)))
    play.steps[-1] = replace(play.steps[-1], state=state)
    return play


def ask(play, card, other=""):
    return play.move(play.state.turn, "ask", card, target=str(other))


def computer(play):
    seat = play.state.turn
    move = GAME.computer_move(play.view(seat), GAME.choices(play.state, seat))
    return int(move.target), move.cards[0].rank


def hint(play):
    return pickle.loads(pickle.dumps(GAME.problem(play.state, play.state.turn))).solve().text


@pytest.mark.parametrize(("players", "each"), [(2, 7), (3, 7), (4, 5), (5, 5), (6, 5)])
def test_the_deal(players, each):
    state = Playing(GAME, Rules(), range(1, players + 1)).state
    assert [len(hand) for hand in state.hands.values()] == [each] * players and state.turn == 1


def test_a_book_that_is_dealt_is_laid_down_at_once():
    play = dealt(ANN, "KS KH KD KC 9S TS JS")
    assert "{2} lays down a book of kings." in play.said and play.state.scores == {1: 0, 2: 1}


def test_asking_takes_all_of_the_rank_names_no_card_and_keeps_the_turn():
    play = ask(dealt(ANN, BOB), "2S")
    assert play.said == "{1} asks {2} for twos, and gets 3 cards. {1} lays down a book of twos."
    assert play.state.turn == 1 and play.view().places[0].note == "1 book · asked for twos"
    assert not cards_in([ask(play, "AH").said])


def test_only_a_rank_that_is_held_is_asked_for_and_only_of_another_who_has_cards():
    play = late("AS 2S", "AH", "", pack="AD")
    with pytest.raises(IllegalMove, match="a rank that you hold"):
        ask(play, "3S")
    for other in (1, 3):
        with pytest.raises(IllegalMove, match="another player who has cards"):
            ask(play, "AS", other)


def test_the_largest_hand_is_offered_as_thirteen_cards():
    play = late(" ".join(card.code for card in PACK[:39]), "AC", pack="2C")
    (choice,) = GAME.choices(play.state, 1)
    assert [card.rank for card in choice.cards.among] == list(RANKS)


def test_go_fish_draws_a_card_in_private_and_passes_the_turn():
    play = ask(dealt(ANN, BOB, pack="KH"), "3S")
    assert play.said == "{1} asks {2} for threes. “Go fish!”" and play.state.turn == 2
    assert [(e.text, e.to) for e in play.steps[-1].events[1:]] == [("You drew `K♥`.", (1,))]


@pytest.mark.parametrize(("lucky_draw", "turn"), [(True, 1), (False, 2)])
def test_drawing_the_rank_asked_for(lucky_draw, turn):
    play = ask(dealt(ANN, BOB, pack="3H", lucky_draw=lucky_draw), "3S")
    assert play.state.turn == turn and ("draws a three" in play.said) == lucky_draw


def test_a_book_of_another_rank_drawn_does_not_keep_the_turn():
    play = ask(late("AS AH AD 2S", "3S", pack="AC 2H"), "2S")
    assert play.state.scores[1] == 1 and play.state.turn == 2


def test_an_empty_hand_draws_one_on_its_turn_and_not_before():
    play = ask(late("AS AH AD", "AC", "2S", pack="2H 2D 2C"), "AD", 2)
    assert play.state.hands[1] == parse_cards("2H") and not play.state.hands[2]
    assert play.state.turn == 1


def test_with_nobody_to_ask_the_turn_passes():
    play = ask(late("AS 2S", "AH", pack="3S 4S"), "AS")
    assert "{1} has nobody to ask. {2} has no cards, and draws one." in play.said
    assert play.state.turn == 2


def test_with_the_pack_empty_a_miss_draws_nothing_and_an_empty_hand_is_out():
    play = ask(late("AS AH", "", "2S 2H", "AD AC 2D 2C"), "AH", 3)
    assert play.state.turn == 3 and "out of cards" in play.view().places[1].note


def test_the_most_books_win_and_a_tie_is_shared():
    play = ask(ask(late("AS 2S", "AH AD AC 2H 2D 2C"), "AS"), "2S")
    assert [event.text for event in play.steps[-1].events if event.kept] == [
        "All the cards are laid down. {1}: 2 books, {2}: 0 books.",
        "Game over. {1} wins with 2 books.",
    ]
    play = ask(ask(late("AS", "AH AD AC 2S", "2H 2D 2C"), "AS", 2), "2S", 3)
    assert "{1} and {2} win with 1 book." in play.said
    assert GAME.ending(play.state) is Ending.FINISHED


def test_a_game_cut_short_counts_the_books_that_are_down():
    play = ask(dealt(ANN, BOB), "2S")
    assert GAME.parting_words(play.state) == "The game stops at {1}: 1 book, {2}: 0 books."
    assert GAME.ending(play.move(2, LEAVE).state) is Ending.ABANDONED


def test_pairs():
    play = dealt("AS AH AD 3S 4S 5S 6S", "KS KH KD KC 3H TS JS", pairs=True)
    assert play.state.scores == {1: 1, 2: 2} and len(of_rank(play.state.hands[1], 1)) == 1
    assert "{1} lays down a pair of threes." in ask(play, "3S").said
    assert play.view().status == "22 pairs to go"


def test_an_unknown_level_is_refused():
    with pytest.raises(IllegalMove, match="easy or strong"):
        Rules(level="hard")


@pytest.mark.parametrize(
    ("hands", "pack", "forced"),
    [
        (("AS", "2S"), "AH", True),
        (("AS AH", "2S"), "AD", False),  # it would tell that both cards are aces
        (("AS", "2S", "3S"), "AH", False),
        (("AS 2S", "", "AH AD AC 2H 2D 2C"), "", True),
        (("AS 2S", "AH AD AC", "2H 2D 2C"), "", False),
    ],
)
def test_what_is_forced(hands, pack, forced):
    assert bool(GAME.forced(late(*hands, pack=pack).state, 1)) == forced


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_a_computer_takes_a_rank_that_was_just_asked_for(level):
    play = dealt(ANN, "7H 8H 9H TH JH QH KH", "3H 7D 8D 9D TD JD QD", pack="KD KC", level=level)
    ask(ask(play, "3S", 2), "7H", 1)
    assert computer(play) in {(1, 3), (2, 7)}


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_the_strong_computer_remembers_the_first_ask_and_so_does_a_hint_at_any_level(level):
    play = dealt(ANN, BOB, pack="KH 8H KD 8D QH 8C QD 7C 7D 3H 7H", level=level)
    for card in ["3S", *["9S", "4S"] * 5]:
        ask(play, card)
    assert (
        hint(play) == "Ask {1} for threes. {1} asked for them earlier, and still has at least one."
    )
    assert level == "easy" or computer(play) == (1, 3)


def test_a_hint_owns_up_to_a_guess_and_can_be_turned_off():
    assert hint(dealt(ANN, BOB)).startswith("Ask {2} for aces. It is a guess")
    assert GAME.problem(dealt(ANN, BOB, hints=False).state, 1) is None


@pytest.mark.parametrize("seed", range(8))
def test_memory_is_never_sure_of_what_is_not_so(seed):
    rules = Rules(pairs=seed % 4 == 3, lucky_draw=seed % 3 > 0)
    play, rng = Playing(GAME, rules, range(1, 3 + seed % 5), seed=seed), random.Random(seed)
    state, sure = play.state, set()
    while state.playing:
        memory = Memory(GAME.view(state, state.turn).known)
        for rank in RANKS:
            for seat, chance in memory.chances(rank).items():
                if chance in (0, 1):
                    assert bool(of_rank(state.hands[seat], rank)) == chance
                    sure.add(chance)
        move = random_move(rng.choice(GAME.choices(state, state.turn)), rng)
        state = GAME.apply(state, state.turn, move, play.shuffler).state
    assert sure == {0, 1}
