"""What is a person's at the free table stays theirs. Ann is the host."""

import pytest

from bot.storage import tables as store
from bot.storage.records import actions
from bot.tables import freeplay
from bot.tables.stage import free_state
from cards.moves import Move
from tests.tables.conftest import g  # noqa: F401
from tests.tables.group import CHANNEL, USERS


class Free:
    def __init__(self, group, db):
        self.group, self.db = group, db

    @property
    def table(self):
        return store.load(self.db, CHANNEL)

    @property
    def state(self):
        return free_state(self.table)

    @property
    def said(self):
        return " ".join(line.text for line in self.table.recent)

    @property
    def scores(self):
        return {self.table.person(seat).name: n for seat, n in self.state.marks.scores.items()}

    def sit(self, *names):
        for name in names:
            self.group.act(name, actions.Sit())
        return self

    def leave(self, name):
        self.group.act(name, actions.Leave())
        return self

    def do(self, name, verb, **particulars):
        self.group.act(name, actions.Command(Move(verb, **particulars)))
        return self

    def goes_with(self, *names):
        """The open request waits for each of them, and for nobody else."""
        (request,), before = self.table.requests, self.state
        for name in names:
            assert self.state == before
            self.group.act(name, actions.Answer(request.number, True))
        assert self.state != before and not self.table.requests
        return self


@pytest.fixture
def t(g):  # noqa: F811
    return Free(g, g.transactions.db).sit("Ann", "Bob", "Cal")


def test_a_score_follows_its_person_to_another_seat(t):
    t.do("Bob", "score", amount=7).leave("Bob").sit("Dee")
    assert t.scores == {}
    assert t.sit("Bob").scores == {"Bob": 7} and t.table.seat_of(USERS["Bob"]) == 4
    t.group.act("Ann", actions.Kick(USERS["Bob"]))
    assert t.sit("Bob").goes_with("Ann").scores == {"Bob": 7}


def test_a_score_is_kept_while_a_refereed_game_is_on(t):
    t.do("Bob", "score", amount=7).group.act("Ann", actions.Start("holdem"))
    assert t.leave("Bob").sit("Bob").scores == {"Bob": 7}


WIPES = [("clear-scores", ""), ("setup", "plain"), ("setup", "rummy")]


@pytest.mark.parametrize(("verb", "target"), WIPES)
@pytest.mark.parametrize("undone", [False, True])
def test_a_leavers_score_goes_with_the_pad_and_comes_back_with_it(t, verb, target, undone):
    t.do("Cal", "score", amount=7).leave("Cal").do("Bob", verb, target=target).goes_with("Ann")
    if undone:
        t.do("Ann", "undo-reshuffle")
    assert t.sit("Cal").scores == ({"Cal": 7} if undone else {})


@pytest.mark.parametrize(("verb", "target"), WIPES)
def test_the_host_asks_before_wiping_scores(t, verb, target):
    t.do("Cal", "score", amount=7).do("Ann", verb, target=target).goes_with("Cal")
    assert t.scores == {} and t.do("Ann", "undo-reshuffle").scores == {"Cal": 7}


def test_a_game_that_is_won_takes_a_leavers_score_with_it(t):
    t.do("Ann", "setup", target="rummy").do("Cal", "score", amount=7).leave("Cal")
    t.do("Bob", "score", amount=100).do("Bob", "next-hand").goes_with("Ann")
    assert t.sit("Cal").scores == {}


@pytest.mark.parametrize(
    ("verb", "target"), [("gather", ""), ("next-hand", ""), ("setup", "plain"), ("setup", "spades")]
)
def test_a_live_hand_takes_a_yes_also_from_the_host(t, verb, target):
    hand = t.do("Ann", "setup", target="rummy").state.hand(2)
    t.do("Ann", verb, target=target).goes_with("Bob", "Cal")
    assert t.do("Ann", "undo-reshuffle").state.hand(2) == hand
    t.do("Bob", verb, target=target).goes_with("Ann")


def test_the_host_answers_for_the_long_idle_but_not_for_their_secrets(t):
    t.do("Ann", "deal", amount=1).group.now += 900
    t.do("Ann", "show-hand", target="2").goes_with("Bob")
    t.do("Ann", "gather").goes_with("Bob")


def test_two_who_want_the_next_hand_deal_once(t):
    t.do("Ann", "setup", target="rummy").do("Bob", "throw", cards=t.state.hand(2))
    t.do("Cal", "next-hand")
    assert "{3} deals 7 cards to each of 3 hands. {2} is the dealer." in t.said
    dealt = t.state
    assert t.do("Ann", "next-hand").do("Bob", "next-hand").state == dealt


def test_a_deck_is_its_makers_also_after_an_undo(t):
    t.do("Bob", "deck-new", text="his")
    for name in ("Ann", "Cal"):
        t.do(name, "deck-remove", target="pack:2").goes_with("Bob").do(name, "undo")
    assert len(t.do("Bob", "deck-remove", target="pack:2").state.decks) == 1
    t.do("Bob", "undo").leave("Bob").do("Cal", "deck-remove", target="pack:2").goes_with("Ann")


def test_a_deck_with_no_maker_is_the_hosts(t):
    t.do("Bob", "deck-new", text="his").do("Bob", "deck-remove", target="pack:1").goes_with("Ann")
    assert freeplay.worth_keeping(t.table)


@pytest.mark.parametrize(("verb", "amount"), [("guide", None), ("stop-asking", None), ("deal", 1)])
def test_a_walk_through_is_its_players(t, verb, amount):
    guide = t.do("Bob", "guide").do("Bob", "no").state.guide
    t.do("Ann", verb, amount=amount).goes_with("Bob")
    assert t.state.guide != guide and t.do("Ann", "undo-reshuffle").state.guide == guide


def test_what_is_worth_keeping_and_what_is_forgotten(t):
    assert not freeplay.worth_keeping(t.table)
    t.do("Bob", "deck-new", text="his").do("Bob", "deck-remove", target="pack:2")
    table = t.do("Bob", "score", amount=7).leave("Bob").table
    assert freeplay.worth_keeping(table)
    freeplay.forget(table, USERS["Bob"])
    assert not freeplay.worth_keeping(table) and table.belongings == type(table.belongings)()


@pytest.mark.parametrize(("game", "most"), [("rummy", 6), ("go-fish", 6), ("cribbage", 4)])
def test_all_who_join_before_the_first_move_get_a_hand(t, game, most):
    t.leave("Bob").leave("Cal").do("Ann", "setup", target=game).sit("Bob", "Cal").leave("Bob")
    t.sit("Bob", "Dee", "Eve", "Fay")
    assert t.state.holding() == set(range(1, most + 1))


@pytest.mark.parametrize(
    ("cuts", "word"),
    [([52], "shuffled first"), ([20, 32], "shuffled first"), ([20, 33], "cut, but not shuffled")],
)
def test_cuts_do_not_pass_for_a_shuffle(t, cuts, word):
    for cut in cuts:
        t.do("Ann", "cut", amount=cut)
    assert word in t.do("Ann", "deal", amount=1).said


def test_a_cut_leaves_a_shuffled_deck_shuffled(t):
    t.do("Ann", "shuffle").do("Ann", "cut", amount=52)
    assert "shuffled" not in t.do("Ann", "deal", amount=1).said
