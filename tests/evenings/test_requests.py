"""A question goes to whoever can answer it now."""

import pytest

LOCKED = "ann /join; bob /join; ann /table lock; cal /join"


@pytest.mark.parametrize("change", ["ann /table host bob", "ann /leave"])
async def test_a_request_for_the_host_follows_the_role(e, change):
    await e(f"{LOCKED}; wait 50; {change}; wait 30")
    (asking,) = [each for each in e.said if "all right?" in each]
    assert f"<@{e.bob.id}>" in asking and f"<@{e.ann.id}>" not in asking
    await e("bob press Yes")
    assert "· Cal" in e.table


async def test_the_old_host_can_no_longer_answer(e):
    await e(f"{LOCKED}; ann /table host bob")
    assert "not for you" in await e.refused("ann press Yes")


async def test_a_newcomer_inherits_a_locked_table_that_everyone_has_left(e):
    await e("ann /table lock; cal /join; ann /leave")
    assert "Cal (host)" in e.table


async def test_a_host_who_is_away_is_passed_over_for_whoever_is_there(e):
    await e("ann /join; bob /join; ann /table lock; wait 900; bob /shuffle; cal /join; wait 61")
    assert "Bob (host)" in e.table
    await e("bob press Yes")
    assert "· Cal" in e.table


async def test_and_for_the_newcomer_if_nobody_is(e):
    await e("ann /table lock; wait 900; cal /join")
    assert "With no answer, Cal sits down as host." in e.said[-1]
    await e("wait 61")
    assert "Cal (host)" in e.table
    await e("cal /table close; cal press Yes")
    assert not e.sql("SELECT * FROM tables")


async def test_a_host_who_was_here_just_now_keeps_the_table(e):
    await e(LOCKED)
    assert "No answer is a no." in e.said[-1]
    await e("wait 61")
    assert "Ann (host)" in e.table and "· Cal" not in e.table


async def test_everyone_seated_is_asked_before_a_stranger_gets_a_locked_table(e):
    await e("ann /join; bob /join; cal /join; ann /table lock; wait 1000; eve /join")
    for heir, asked in (("Bob", e.ann), ("Cal", e.bob)):
        (asking,) = [each for each in e.said if "all right?" in each]
        assert f"<@{asked.id}>" in asking and f"{heir} becomes the host and is asked" in asking
        await e("wait 61")
        assert f"{heir} (host)" in e.table and "· Eve" not in e.table
    assert "With no answer, Eve sits down as host." in e.said[-1]
    await e("cal press No")
    assert "Cal (host)" in e.table and "· Eve" not in e.table


async def test_two_strangers_together_skip_nobody(e):
    await e("ann /join; bob /join; ann /table lock; wait 1000")
    await e("eve /join; fay /join; wait 61", pace=0)
    assert "Bob (host)" in e.table and sum(f"<@{e.bob.id}>" in each for each in e.said) == 2


async def test_a_player_is_told_that_silence_makes_them_the_host(e):
    await e("ann /join; bob /join; wait 1000; bob /table lock")
    assert "No answer is a no, and makes Bob the host." in e.said[-1]
    await e("wait 61")
    assert "Bob (host)" in e.table and "locked" not in e.table


async def test_an_open_request_stays_below_a_table_that_moves_down(e):
    await e("ann /join; bob /join; ann /table lock; eve /join; bob /table show")
    last = e.channel.history()[-1]
    assert "Eve wants" in last.content and last.id > e.message.id
    assert sum("Eve wants" in each for each in e.said) == 1
    await e("ann react y")
    assert "Eve sits down" in e.table
