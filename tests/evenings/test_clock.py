"""A clock runs only while its player can see and be heard. tests/wire has the real faults."""

import pytest

from bot.chat.reach import Reach

DEAL = "ann /blackjack simple; bob /join; ann press Deal"


@pytest.fixture(autouse=True)
def low_cards(stack):
    stack("2S TH TD 3S 9H 7D 2C 3C 2D")


@pytest.fixture
def discord_is(monkeypatch):
    def set_state(up):
        async def check(self, client):
            return up

        monkeypatch.setattr(Reach, "check", check)

    return set_state


async def test_on_a_good_day_a_turn_lasts_a_minute_and_nothing_is_said(e):
    await e(f"{DEAL}; wait 58")
    assert "out of time" not in e.table
    await e("wait 3")
    assert "Ann is out of time" in e.table and "stood still" not in e.table


async def test_an_outage_gives_back_what_it_took_and_no_more(e, discord_is):
    await e(f"{DEAL}; wait 21")
    discord_is(up=False)
    await e("wait 200")
    assert "out of time" not in e.table
    discord_is(up=True)
    await e("wait 40")
    assert "clock stood still" in e.table and "out of time" not in e.table
    await e("wait 8")
    assert "Ann is out of time" in e.table


async def test_an_outage_that_ended_just_before_the_deadline_counts(e, discord_is):
    await e(f"{DEAL}; wait 41")
    discord_is(up=False)
    await e("wait 12")
    discord_is(up=True)
    await e("wait 18")
    assert "clock stood still" in e.table and "out of time" not in e.table


async def test_two_restarts_in_a_turn_are_both_made_good(e):
    await e(f"{DEAL}; wait 1")
    await e.club.restart(down_for=15)
    await e("wait 1")
    await e.club.restart(down_for=15)
    await e("wait 55")
    assert "out of time" not in e.table
    await e("wait 8")
    assert "Ann is out of time" in e.table


async def test_a_request_outlasts_an_outage(e):
    await e("ann /join; bob /join; ann /table lock; eve /join; wait 30")
    await e.club.restart(down_for=600)
    await e("wait 25; ann press Yes")
    assert "Eve" in e.table and "sits down" in e.table
