"""However a game ends, its last hand stays on show under the result, with Rematch."""

import re

import pytest

from cards.fair import Proof
from tests.evenings.evening import bare, cards_in, labels

pytestmark = pytest.mark.long


async def test_a_stopped_blackjack_gives_totals_and_a_rematch(e, stack):
    stack("TS 5S TH TD 6S 9H")
    await e("ann /blackjack casino decks:2; bob /join; ann /table add-bot; ann /table kick seat:3")
    await e("ann press Deal; ann press Bet 10; bob press Bet 10; ann press Stand; bob press Stand")
    await e("ann /table stop")
    assert "Blackjack · Stopped\nAnn wins!\n#1 Ann: +10 chips\n#2 Bob: " in e.table
    assert "10♥" in cards_in(e.table) and "Ann wins!" in e.message.attachments[0].description
    await e.club.restart()
    old = e.message
    await e("bob press Rematch")
    assert "Who's in? Then Bob" in e.table and "2 decks" in e.table and "1 · Ann" in e.table
    assert "already" in e.answer(await e.ann.click(e.message, label="Join"))
    assert old.id != e.message.id


async def test_hearts_credits_a_leavers_seat_to_the_leaver(e):
    await e("ann /hearts seed:1; bob /join; cal /join; ann press Deal; cal /leave; wait 61")
    await e("ann /table stop")
    assert "Cal: 0 points, with the computer standing in" in e.table and "Bot" not in e.table


async def test_a_rematch_brings_the_computers_back(e):
    await e("ann /eights seed:1; ann /table add-bot; ann /table add-bot; ann press Deal")
    await e("ann /table stop; ann press Rematch")
    assert "Bot 3" in e.table and "(practice)" in e.table


async def test_the_result_outlasts_the_last_player_by_a_day(e):
    await e("ann /blackjack simple seed:1; ann press Deal; ann press Stay; ann /leave")
    assert "#1 Ann: won" in e.message.content and "Rematch" in labels(e.message)
    await e("wait 86400")
    assert "closed" in e.said[-1] and not e.sql("SELECT * FROM tables")


async def test_free_play_takes_the_table_back_as_it_was(e):
    await e("ann /deal cards:3; ann /hearts; ann press Deal; ann /table stop; ann /draw")
    assert e.table.startswith("Free play") and len(e.hand("ann")) == 4
    await e("ann /hearts; ann press Deal; ann /table stop; ann press Free play")
    assert e.table.startswith("Free play")


async def test_a_word_says_when_it_counts_and_every_hash_gets_its_proof(e, stack):
    stack("TS TH TD 9H 9S 9D 9C 8H")
    await e("ann /blackjack casino bet:10")
    assert "/luck" not in " ".join([e.table, *e.said])
    await e("ann press Stand; ann press Bet 10; ann press Stand; ann /luck clover")
    assert "It counts from the next shoe" in e.said[-1]
    await e("ann /table stop; ann /fair")
    assert "so clover never counted" in " ".join(e.said)
    rows = e.club.download(e.panel("ann").attachments[0]).decode().splitlines()
    proofs = [Proof.parse(row) for row in rows]
    assert [each.hash for each in proofs] == re.findall("[0-9a-f]{64}", " ".join(e.said))
    assert [row.partition(" # ")[2] for row in rows] == [
        "Blackjack, rounds 1 to 2",
        "Blackjack, promised but never dealt",
    ]
    assert all(each.holds for each in proofs) and proofs[1].words == ("clover",)


async def test_a_game_stopped_before_its_first_deal_has_a_rematch(e):
    await e("ann /blackjack casino decks:2; ann /table add-bot; ann press Deal; ann /table stop")
    assert "Stopped" in e.table and "tie" not in e.table
    await e("ann press Rematch")
    assert "2 decks" in e.table and "Bot 2" in e.table


async def test_the_standings_are_written_once_in_the_channel_and_once_in_a_dm(e):
    await e("ann /holdem seed:2; bob /join; ann press Deal; ann press My hand; ann press Fold")
    await e("ann /table stop")
    standings = "Bob wins!\n#1 Bob: 1,010\n#2 Ann: 990"
    (written,) = [bare(m.content) for m in e.people["ann"].sees() if "#1" in m.content]
    assert standings in written and bare(e.dms("bob")[-1].content).endswith(standings)
    assert bare(e.panel("ann").content) == "Texas Hold'em (practice) · Stopped\nBob wins!"


async def test_a_dm_that_ends_the_game_is_no_longer_a_hand(e):
    await e(
        "ann /holdem seed:2; bob /join; ann press Deal; ann dm press Fold; ann dm press I'm out"
    )
    dm = bare(e.dms("ann")[-1].content)
    assert "Your hand" not in dm and dm.count("#1 Bob") == 1
