"""Ratings in endings, `/leaderboard` and `/stats`."""

from tests.evenings.playing import take_turn


async def ann_gives_up(e):
    await e("ann /gin; bob /join; ann press Deal")
    await take_turn(e, dm=True)
    await e("ann /table stop")


async def test_an_ending_gives_each_change_and_the_leaderboard_marks_newcomers(e):
    assert "Nobody is rated" in await e("cal /leaderboard game:gin")
    await ann_gives_up(e)
    assert (
        "#2 Ann: 0 points, stopped it alone\n-# Ratings: Bob 1516 (+16), Ann 1484 (-16)"
        in e.said[-1]
    )
    for options in ("game:gin", "game:gin period:month", "period:all-time"):
        rows = (await e(f"cal /leaderboard {options}")).splitlines()
        assert rows[1:3] == ["1. Bob: 1516? · 1 game, 1 won", "2. Ann: 1484? · 1 game, 0 won"]
    assert "chips" in await e("cal /leaderboard")


async def test_stats_have_the_rating_its_plot_and_the_record_against_the_caller(e):
    assert "finished no game" in await e("ann /stats player:bob game:gin")
    await ann_gives_up(e)
    said = await e("ann /stats player:bob game:gin")
    assert "Against you: 1 won, 0 lost" in said and "Gin Rummy · #1 of 2" in said
    assert "from 1500 to 1516" in e.panel("ann").attachments[0].description
    assert "Gin Rummy: 1484?" in await e("ann /stats")


async def test_calling_off_asks_everyone(e):
    await e("ann /gin; bob /join; ann press Deal")
    await take_turn(e, dm=True)
    assert "yes from Bob" in await e("ann /table call-off")
    await e("bob press Yes")
    assert "everyone agreed to call it off" in " ".join(e.said)
