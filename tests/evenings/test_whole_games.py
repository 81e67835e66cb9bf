"""Each game to its end through the controls, with a restart, a leaver and a silence on the way."""

import pytest

from tests.evenings.playing import asked, look, play_to_the_end, take_turn

pytestmark = pytest.mark.long

STARTS = [
    "/spades target:1 blind_nil:true",
    "/euchre target:1",
    "/gin target:1",
    "/cribbage target:15",
    "/go-fish",
    "/hearts target:1",
    "/holdem tournament:true stack:400",
]


@pytest.mark.parametrize("start", STARTS)
async def test_a_game_is_played_to_its_end(e, start):
    await e.deny("attach_files")  # pictures would be most of the time taken
    await e(f"ann {start} level:easy seed:1; bob react y; ann press Deal")
    await take_turn(e)
    await e.club.restart()
    await take_turn(e, dm=False)
    await e("bob /leave; bob /join")
    while (await look(e)).view.question.optional:
        await take_turn(e)
    silent = await asked(e)
    await e("wait 61")
    assert f"{silent.title()} is out of time" in await e("ann /history")
    await play_to_the_end(e)
    result = (await look(e)).result
    assert result.ending == "finished" and e.said[-1].startswith("Game over.")
    assert {"Ann", "Bob"} <= {each.person.name for each in result.placings}
    assert not e.sql("SELECT * FROM damaged")


@pytest.mark.parametrize("start", STARTS)
async def test_one_person_plays_against_computers_by_dm_in_two_taps_a_move(e, start):
    await e(f"ann {start} seed:2; ann press Deal")
    assert max([await take_turn(e, dm=True) for _ in range(4)]) <= 2
