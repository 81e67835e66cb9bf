"""Computers that search, hints, and moves that the table makes."""

import logging

import pytest

from bot.tables.searches import Searches
from bot.tables.worker import Worker, WorkerFailed
from tests.evenings.evening import cards_in, labels
from tests.evenings.playing import asked, look, take_turn

pytestmark = pytest.mark.long


async def test_a_press_is_answered_before_the_computers_have_moved(e, monkeypatch):
    await e("ann /hearts seed:1; ann press Deal")
    monkeypatch.setattr(Searches, "set", lambda *_: None)
    await take_turn(e)
    assert "Bot 2 is thinking" in e.table and "Bot 2 is thinking" in e.panel("ann").content
    assert "time is up" not in e.table


async def test_a_search_that_a_restart_cut_short_is_begun_again(e, monkeypatch):
    await e("ann /hearts seed:1; ann press Deal")
    with monkeypatch.context() as patched:
        patched.setattr(Searches, "set", lambda *_: None)
        await take_turn(e)
    await e.club.restart(down_for=600)
    await e("wait 1")
    assert await asked(e) == "ann" and len(e.hand("ann")) == 17
    assert "out of time" not in await e("ann /history")


async def test_a_computer_whose_worker_dies_still_moves(e, monkeypatch, caplog):
    async def die(*_):
        raise WorkerFailed

    monkeypatch.setattr(Worker, "run", die)
    monkeypatch.setattr("bot.tables.searches.log.error", logging.getLogger("test").warning)
    await e("ann /hearts seed:1; ann press Deal")
    await take_turn(e)
    assert await asked(e) == "ann" and "could not search" in caplog.text


async def test_a_hint_is_private_and_the_table_is_told_once(e):
    await e("ann /hearts seed:1; bob /join; ann press Deal")
    hint = await e("ann press Hint; ann press Hint")
    assert len(cards_in(hint)) >= 3 and set(cards_in(hint)) <= {*e.hand("ann"), "Q♠"}
    history = await e("bob /history")
    assert history.count("Ann takes a hint.") == 1 and not cards_in(history)
    assert "Ann takes a hint." in e.table


async def test_hints_can_be_turned_off(e):
    await e("ann /hearts hints:false; ann press Deal; ann press My hand")
    assert "Hint" not in labels(e.message) + labels(e.panel("ann"))


async def test_nobody_is_asked_for_their_last_card(e):
    await e.deny("attach_files")
    await e("ann /hearts level:easy seed:1; ann press Deal")
    while (table := await look(e)).view.question.kind != "next":
        assert len(table.hand(e.ann.id).view.hands[0].cards) > 1
        await take_turn(e)
    assert (await e("ann /history")).count("Ann plays") == 17


async def test_a_hint_calls_players_by_their_names(e):
    await e("ann /go-fish seed:1; bob /join; ann press Deal")
    assert "Ask Bob for" in await e("ann press Hint")


async def test_a_full_lobby_offers_no_computer(e):
    await e("ann /gin")
    assert "Add a computer" in labels(e.message)
    await e("bob /join")
    assert "Add a computer" not in labels(e.message)
