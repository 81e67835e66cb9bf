"""What format 2 added goes on from where it was saved."""

from pathlib import Path

import pytest

from tests.evenings.playing import take_turn
from tests.saves.old import opened

GAMES, CLUB = (Path(__file__).with_name(f"format-2-{each}.sql") for each in ("games", "club"))
# By table: a line of its state, who is asked, and Bob's hand.
IN_MID_HAND = {
    "e9XUfs7C": ("Ann bets 60", "Bob: 60 to call", "9♥ K♥"),
    "FI3tfoiN": ("Pack: 34 cards", "Ann: Choose", "A♠ 2♦ 3♣ 3♦ 4♥ 6♣ 8♦ J♠ J♥ J♣ K♣"),
    "HY-pTb5I": ("Ann: 2, up from 0", "Ann: Play a card. The count is 18", "2♦ J♠"),
    "hjmSByV4": ("Pile: Q♦, 2 under it", "Ann: Discard", "A♠ 2♦ 3♣ 4♥ 6♣ 8♦ 9♦ J♠ J♥ K♣"),
    "G6GdyGHb": ("clubs are trumps", "Bob: Play a card", "10♦ 10♠ A♠ 9♥ 10♥"),
    "wJZ8143x": ("Cal: took 0 of 4", "Cal: Play", "J♠ Q♠ 4♥ 6♥ 10♥ J♥ K♥ 7♣ 8♣ K♣ 2♦ A♦"),
}
OMENS, GERMAN, PAUSED = "wxtJdZCZ", "p90_hGpz", "QePyf2cE"
GIN_NIGHT, HOLDEM_NIGHT_TABLE = "MFMX_kC5", "3L7UB7YF"


@pytest.mark.parametrize("table", IN_MID_HAND)
async def test_a_game_plays_on(table):
    state, question, hand = IN_MID_HAND[table]
    async with opened(table, file=GAMES) as e:
        await e("ann /table show; bob /hand")
        assert state in e.table and question in e.table
        assert e.hand("bob") == hand.split()
        for _ in range(4):
            await take_turn(e)


async def test_a_fight_and_a_saved_deck():
    async with opened(OMENS, file=CLUB) as e:
        await e("ann /initiative next")
        assert "K♦ Rin · on hold" in e.said[-1] and "Goblin 1 acts now" in e.said[-1]
        await e("ann /flip")
        assert "Crow, reversed: Bad news" in e.said[-1]
        assert "Saved for the server\n- omens" in await e("bob /deck list")


async def test_a_table_keeps_its_language():
    async with opened(GERMAN, file=CLUB) as e:
        await e("ann /table show")
        assert e.table.startswith("Freies Spiel")


async def test_ratings_and_a_stopped_clock():
    async with opened(PAUSED, file=CLUB) as e:
        await e("ann /table show")
        assert "Take Q♣?" in e.table and "the clock is stopped" in e.table
        ranks = await e("ann /leaderboard game:eights")
        assert "Bob: 1516? · 1 game, 1 won" in ranks and "Ann: 1484? · 1 game, 0 won" in ranks


async def test_a_night_keeps_its_round_and_its_seats():
    async with opened(GIN_NIGHT, file=CLUB) as e:
        standings = await e("ann /night standings")
        assert "Round 1 of 3" in standings and f"<#{e.channel.threads[-1].id}>" in standings


async def test_a_tournament_night_hears_how_its_table_ends():
    async with opened(HOLDEM_NIGHT_TABLE, file=CLUB) as e:
        await e("ann /table show; ann press Raise; ann press All in; bob press Call")
        e.move_to(e.channels[0])
        await e("wait 10")
        assert "Final standings\nAnn wins!\n#1 Ann: 2,000" in e.said[-1]
