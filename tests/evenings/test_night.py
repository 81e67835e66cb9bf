"""Nights, from the sign-up to the podium."""

import random

import pytest

from cards.hearts import computer
from cards.moves import Move
from tests.evenings.evening import bare, labels
from tests.evenings.playing import look, take_turn

pytestmark = pytest.mark.long


@pytest.fixture(autouse=True)
def same_every_time(monkeypatch):
    random.seed(1)
    monkeypatch.setattr("secrets.token_bytes", random.Random(1).randbytes)


async def night(e):
    return await e.club.bot.router.nights.look(e.club.channel.id)


def board(e):
    """The night's one live message."""
    (message,) = [m for m in e.club.channel.history() if {"Start", "Standings"} & {*labels(m)}]
    return message


def thread_of(e, table):
    return next(each for each in e.club.channel.threads if each.id == table.thread)


async def signed_up(e, opening, people):
    for number in range(len(e.people), people):
        e.add(f"p{number}", f"Player {number}")
    await e(f"ann /night open {opening}")
    for at, name in enumerate(list(e.people)[1:people]):
        await e(f"{name} react y" if at % 2 else f"{name} press Join", pace=0)


async def in_the_channel(e, script):
    e.move_to(e.club.channel)
    return await e(script)


async def to_the_podium(e, mishaps):
    """`mishaps` are awaited after that many moves."""
    for moves in range(5000):
        if mishap := mishaps.pop(moves, None):
            await mishap()
        await e.env.advance_time(1)
        if (seen := await night(e)).ending:
            assert not mishaps
            return seen
        tables = [each for each in seen.tables.values() if each.stage == "playing"]
        if not tables:
            await in_the_channel(e, "wait 21")
            continue
        e.move_to(thread_of(e, tables[moves % len(tables)]))
        if (await look(e)).asked:
            await take_turn(e, dm=True, after=0)
    raise AssertionError("the night did not end")


async def test_fourteen_play_hearts_to_the_podium(e, monkeypatch):
    monkeypatch.setattr("cards.hearts.game.Hearts.computer_turn", _by_habit)
    monkeypatch.setattr("cards.hearts.game.Hearts.computers_search", False)
    await e.deny("attach_files")
    await e("ann /server turn_seconds:600")
    await signed_up(e, "game:hearts rounds:2", 13)
    await e("ann press Start")
    assert len(e.channel.threads) == 4 and "Round 1 of 2" in board(e).content
    e.add("late", "Latecomer")
    mishaps = {
        10: e.club.restart,
        30: lambda: in_the_channel(e, "bob /night leave; late /night join; cal /night leave"),
        50: lambda: in_the_channel(e, "cal press Join"),
        400: lambda: e.club.restart(down_for=300),
    }
    over = await to_the_podium(e, mishaps)
    assert (over.ending, len(over.players), len(e.club.channel.threads)) == ("finished", 14, 4)
    assert over.player(e.bob.id).score == 0 and len(over.player(e.late.id).met) >= 2
    assert "Final standings" in board(e).content and "\n#1 " in board(e).content
    assert (await in_the_channel(e, "bob press Standings")).count("\n#") == 14
    assert e.sql("SELECT count(*) FROM results") == [(8,)]


def _by_habit(game, view, choices):
    return computer.by_habit(view.known, choices[0])


async def test_twenty_play_holdem_down_to_a_final_table(e, monkeypatch):
    monkeypatch.setattr("cards.holdem.game.Holdem.computer_turn", _bold)
    await e("ann /server turn_seconds:600")
    await signed_up(e, "game:holdem", 20)
    await e("ann /night start")
    assert "no latecomers" in await e.refused(f"{_stranger(e)} press Join")

    async def delete_a_thread():
        table = next(iter((await night(e)).tables.values()))
        e.env.backend.delete_channel(table.thread)
        await e.env.settle()

    mishaps = {
        3: lambda: in_the_channel(e, "bob /night leave"),
        8: e.club.restart,
        14: delete_a_thread,
        40: lambda: e.club.restart(down_for=100),
    }
    over = await to_the_podium(e, mishaps)
    assert over.ending == "finished" and sorted(each.score for each in over.players)[-2:] == [
        0,
        20_000,
    ]
    assert "wins!" in board(e).content and "rating" in board(e).attachments[0].description
    assert "wins!" in e.table and "Rematch" in labels(e.message)
    assert (await in_the_channel(e, "ann /leaderboard game:holdem-tournament")).count(
        "1 game"
    ) >= 10


def _bold(game, view, choices):
    last = choices[-1]
    if random.random() < 0.5:
        return Move(choices[0].verb)
    return Move(last.verb, amount=last.amount and last.amount.most)


def _stranger(e):
    e.add("zed", "Zed")
    return "zed"


async def test_the_sign_up(e):
    assert "No night" in await e.refused("bob /night start")
    assert "leave rounds out" in await e.refused("ann /night open game:holdem rounds:2")
    await e("ann /night open game:gin")
    assert "two people" in await e.refused("ann press Start")
    await e("bob react y; cal press Join; dee react y; dee react n")
    await e.club.restart()
    await e("eve react y")
    assert "4 players: Ann, Bob, Cal, Eve" in board(e).content
    assert "open here already" in await e.refused("bob /night open game:hearts")
    assert "organiser, Ann" in await e.refused("bob press Start")
    await e("ann press Leave")
    assert "Then Bob presses Start" in bare(board(e).content)
    await e("wait 86401; cal press Start")
    assert [each.name for each in e.channel.threads] == [
        f"Table {n} · Gin Rummy night" for n in (1, 2)
    ]


async def test_without_the_permission_it_says_what_to_grant_and_goes_on_once_it_has_it(e):
    await e.deny("create_public_threads")
    assert "Create Public Threads" in await e.refused("ann /night open game:gin")
    await e.deny()
    await e("ann /night open game:gin; bob press Join")
    e.env.inject_error(
        "POST", f"/channels/{e.channel.id}/messages/*/threads", status=403, code=50013
    )
    await e("ann press Start")
    assert "Create Public Threads" in board(e).content and not e.channel.threads
    await e("bob /night standings")
    assert len(e.channel.threads) == 1 and "Create Public" not in board(e).content


async def test_a_nights_table_is_its_players_and_only_the_organiser_ends_it(e):
    await e("ann /night open game:gin rounds:2; bob press Join; ann press Start; cal open table")
    e.move_to(*e.channel.threads)
    call = next(each for each in e.club.stored(e.channel, e.ann.id) if each.ping_user_ids)
    assert {*call.ping_user_ids} == {e.ann.id, e.bob.id}
    assert "not yours" in await e.refused("cal press Join")
    for line in ("/table stop", "/table close", "/hearts", "/table kick ann", "/table add-bot"):
        assert "/night end-table" in await e.refused(f"bob {line}")
    assert "organiser" in await e.refused("bob /night end-table")
    await e("bob /table pause; ann /night end-table")
    assert labels(e.message) == ["Rules"] and "next round is dealt" in board(e).content
    await e("wait 21")
    assert "Round 2 of 2" in board(e).content and (await look(e)).refereed
    await e("ann /night stop; ann press Stop the night")
    assert "Stopped" in board(e).content and "Rematch" in labels(e.message)


async def test_a_night_where_all_fall_silent_ends_by_itself(e):
    await e("ann /night open game:go-fish; bob press Join; ann press Start")
    for _ in range(30):
        await e("wait 61")
    assert "Ended early" in board(e).content


async def test_a_forgotten_player_leaves_no_name_in_a_night(e):
    await e("ann /night open game:gin; bob press Join; cal press Join; cal /forget-me")
    await e("cal press Delete my data; ann press Start; bob /forget-me; bob press Delete my data")
    saved = str(e.sql("SELECT * FROM nights"))
    assert not any(each in saved for each in ("Bob", "Cal", str(e.bob.id), str(e.cal.id)))
    assert "Someone" in board(e).content
