"""Every way out of every question of `/cards`."""

from cards.fair import Shuffler
from cards.free.game import FreePlay, Rules
from cards.moves import LEAVE, Move
from tests.rules.contract import EVERYONE
from tests.rules.helpers import Playing

GAME = FreePlay()
# Each question and answer: what is announced, and the next question.
PATHS = {
    ("gather", "yes"): ("gathers", "view-deck"),
    ("gather", "no"): ("", None),
    ("view-deck", "yes"): ("shows the deck", "shuffle"),
    ("view-deck", "no"): ("", "shuffle"),
    ("shuffle", "yes"): ("shuffles", "show-shuffle"),
    ("shuffle", "no"): ("", "cut"),
    ("show-shuffle", "yes"): ("shows the deck", "again"),
    ("show-shuffle", "no"): ("", "again"),
    ("again", "yes"): ("shuffles", "show-shuffle"),
    ("again", "no"): ("", "cut"),
    ("cut", "yes"): ("", "where"),
    ("cut", "no"): ("", "players"),
    ("where", "choose"): ("cuts", "show-cut"),
    ("show-cut", "yes"): ("shows the deck", "players"),
    ("show-cut", "no"): ("", "players"),
    ("players", "choose"): ("", "cards"),
    ("cards", "choose"): ("deals 3 cards", "view-pack"),
    ("view-pack", "yes"): ("shows the pack", "view-hand"),
    ("view-pack", "no"): ("", "view-hand"),
    ("view-hand", "yes"): ("", "which"),
    ("view-hand", "no"): ("", None),
    ("which", "choose"): ("holds", "another"),
    ("another", "yes"): ("", "which"),
    ("another", "no"): ("", None),
}


def guided(seats=(1, 2)):
    return Playing(GAME, Rules(), seats).move(1, "guide")


def test_every_path():
    start = guided().move(1, "deal", amount=1).move(1, "guide").state
    walked, waiting = set(), [start]
    while waiting:
        state = waiting.pop()
        for verb in ("yes", "no", "choose"):
            turn = (GAME.question(state).kind, verb)
            assert not GAME.choices_of(state, 2, verb)
            if turn in walked or not GAME.choices_of(state, 1, verb):
                continue
            walked.add(turn)
            step = GAME.apply(state, 1, Move(verb, amount=3, agreed=EVERYONE), Shuffler(1))
            said, then = " ".join(event.text for event in step.events), GAME.question(step.state)
            assert PATHS[turn][0] in said and bool(said) == bool(PATHS[turn][0]), turn
            assert (then and then.kind) == PATHS[turn][1], turn
            waiting += [step.state] * bool(then)
    assert walked == set(PATHS)


def to_cards(table, players):
    return table.move(1, "no").move(1, "no").move(1, "no").move(1, "choose", target=players)


def test_an_empty_pack_is_not_asked_about():
    assert to_cards(guided(), "2").move(1, "choose", amount=26).view().question.kind == "view-hand"


def test_a_newcomer_reopens_the_number_of_players():
    assert to_cards(guided(), "2").move(3, "join").view().question.kind == "players"


def test_the_questions_end_if_they_lose_their_meaning():
    assert not guided().move(2, "deal", amount=1, agreed=EVERYONE).view().question
    assert not guided().move(1, LEAVE).view().question
    assert not guided().move(2, "stop-asking", agreed=EVERYONE).view().question
