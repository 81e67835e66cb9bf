"""Casino Blackjack at the table: bets, chips, hints and proofs."""

import re

import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.evenings.evening import cards_in, labels

WIN, LOSE = "TS TD QS 7D", "TS TD 7S QD"  # alone: 20 against 17, and the reverse
TWO = "ann /blackjack casino; bob /join; ann press Deal"
BOTH_WIN = "TS TH TD QS QH 7D"


async def test_alone_with_a_bet_the_cards_come_at_once(e, stack):
    stack(f"{WIN} AS 9D KS 9H")
    await e("ann /blackjack casino bet:50")
    assert "10♠ Q♠" in e.table and "7♦" not in e.table
    assert "6 decks" in await e("ann press Rules")
    assert "950 chips, and 50 at stake" in await e("ann /chips")
    await e("ann react n; ann press Bet 50")
    assert "blackjack" in e.said[-1] and e.chips("ann") == 1125
    assert "2 hands: 2 won" in await e("ann /stats")
    assert "Best play in 100% of 1 decision" in await e("bob /stats ann")
    assert e.panel("bob").attachments[0].description.startswith("A plot of the balance")
    assert "1. Ann: 1,125" in await e("bob /leaderboard")


async def test_bad_bets_and_rules_are_refused(e):
    for options, answer in {
        "bet:15": "multiple of 10",
        "bet:510": "10 to 500",
        "bet:2000 max_bet:5000": "You have 1,000",
        "decks:9": "1 to 8 decks",
        "min_bet:600": "cannot be above",
    }.items():
        assert answer in await e.refused(f"ann /blackjack casino {options}")


async def test_the_config_sets_the_defaults_and_options_override_them(evening_with):
    from bot.config import Blackjack

    async with evening_with(blackjack=Blackjack(decks=2, pays="6:5", hints=False)) as e:
        await e("ann /blackjack casino decks:1 hints:true; ann press Deal")
        assert "1 deck · blackjack pays 6:5" in e.table and "Hint" not in labels(e.message)


async def test_the_deal_comes_20_seconds_after_the_first_bet_and_silence_stakes_nothing(e, stack):
    stack(WIN)
    await e(f"{TWO}; wait 15; ann press Other bet; ann press Type a number; ann type 30; wait 19")
    assert "Round 1" not in e.table
    await e("wait 2")
    assert "Ann: Hit?" in e.table and e.sql("SELECT name, chips FROM wallets") == [("Ann", 970)]


async def test_a_late_yes_to_insurance_does_not_hit(e, stack):
    stack("TS AD 6S 7D")
    await e("ann /blackjack casino bet:100; ann react y")
    await e("ann react y", pace=0.3)
    assert "10♠ 6♠ (16" in e.table and e.chips("ann") == 850


async def test_face_down_cards_come_by_dm_and_no_button_gives_them_away(e, stack):
    stack("TS 9D 6S 7D")
    await e("ann /blackjack casino bet:10 face_down:true")
    assert cards_in(e.table) == ["9♦"] and e.hand("ann") == ["6♠", "10♠"]
    assert "Split" not in labels(e.message) + labels(e.live_hand("ann"))


async def test_a_wallet_at_two_tables_cannot_go_below_zero(e, stack):
    stack("6S 9D 5S 8D", WIN)
    await e("ann /blackjack casino bet:500")
    first = e.channel
    e.move_to(e.club.guild.create_text_channel("other"))
    await e("ann /blackjack casino bet:500")
    second = e.channel
    e.move_to(first)
    assert "Double" not in labels(e.message, enabled=True)
    assert "Top up" not in labels((await e.ann.slash(first, "chips")).response.message)
    await e("ann press Stand")
    e.move_to(second)
    await e("ann press Stand")
    assert e.chips("ann") == 1000


@pytest.mark.parametrize(
    "exit",
    [
        "bob /leave; ann press Stand",
        "ann /table kick bob; ann press Stand; bob press Stand",
        "ann /table close; ann press Yes; ann press Stand; bob press Stand",
        "ann /table stop; ann press Stand; bob press Stand",
        "ann /leave; bob /leave",
        "wait 200",
    ],
)
async def test_a_dealt_stake_is_settled_once_however_the_player_goes(e, stack, exit):
    stack(BOTH_WIN)
    await e(f"{TWO}; ann press Bet 10; bob press Other bet; bob press 100")
    await e.club.restart()
    await e(exit)
    assert (e.chips("ann"), e.chips("bob")) == (1010, 1100) and not e.sql("SELECT * FROM stakes")


@pytest.mark.parametrize("exit", ["bob /leave", "ann /table kick bob", "ann /table stop"])
async def test_a_bet_with_no_cards_yet_is_returned(e, exit):
    await e(f"{TWO}; bob press Bet 10; {exit}")
    assert e.chips("bob") == 1000 and not e.sql("SELECT * FROM stakes")


async def test_a_lost_stake_is_not_returned_when_the_game_ends(e, stack):
    stack(LOSE)
    await e("ann /blackjack casino bet:100; ann press Stand; ann /table stop")
    assert e.chips("ann") == 900


async def test_a_deleted_channel_has_its_hand_played_out(e, stack):
    stack(WIN)
    await e("ann /blackjack casino bet:100")
    e.env.backend.delete_channel(e.channel.id)
    await e.env.settle()
    assert e.chips("ann") == 1100 and not e.sql("SELECT * FROM tables")


async def test_a_broke_player_plays_unranked_and_tops_up_once_a_day(e, stack):
    stack(f"{LOSE} {WIN}", LOSE)
    await e("ann /blackjack casino bet:1000 max_bet:1000; ann press Stand")
    await e("ann press Play unranked")
    assert "unranked" in e.table
    await e("ann press Stand")
    assert e.chips("ann") == 0 and "1 hand: 0 won" in await e("ann /stats")
    await e("ann /chips; ann press Top up; ann /blackjack casino bet:1000 max_bet:1000")
    assert "top up to 1,000 <t:" in await e("ann press Stand; ann /chips")
    await e("wait 86400; ann /chips; ann press Top up")
    assert e.sql("SELECT sum(amount) FROM ledger") == [(e.chips("ann"),)] == [(1000,)]


async def test_practice_touches_neither_chips_nor_stats(e):
    await e("ann /blackjack casino bet:500 seed:3; wait 61")
    assert "Round 1" in e.said[-1] and not e.sql(
        "SELECT * FROM wallets UNION SELECT *, 0, 0 FROM tallies"
    )
    assert "seed" in await e.refused("ann /luck clover")


async def test_computers_fill_seats_without_wallets_and_make_room_for_people(e):
    await e("ann /table add-bot; ann /blackjack casino seed:4" + "; ann press Add a computer" * 4)
    assert "All six" in await e.refused("ann /table add-bot")
    await e("ann press Deal; ann press Sit out")
    assert e.said[-1].count("Bot ") == 5
    await e("bob /join; ann /table kick seat:6; ann /table stop; bob press Free play")
    assert "2 · Bob" in e.table and "Not playing" not in e.table


async def test_a_hint_is_private_and_only_for_the_player_on_turn(e, stack):
    stack("TS TD 6S 7D")
    await e("ann /blackjack casino bet:10; bob /join")
    assert "your own turn" in await e.refused("bob press Hint")
    hint = await e.refused("ann press Hint")
    assert "Surrender is best with hard 16 against a 10" in hint and "Hit: -0.535" in hint
    assert await e.refused("ann press Hint") == hint and len(e.calls) == 1


async def test_a_proof_matches_the_hash_the_words_and_the_cards_in_the_channel(e):
    await e("ann /blackjack casino; bob /join; ann /luck four leaf; bob /luck ♣️")
    promise = next(m for m in e.channel.history() if "[next shuffle]" in m.content)
    assert "already" in await e.refused("ann /luck more")
    await e("ann press Deal; bob press Sit out; ann press Bet 10")
    assert "no proof to show" in await e("cal /fair")
    await e("ann /table close; ann press Yes; wait 200")
    played = cards_in(next(each for each in e.said if each.startswith("Round 1")).split("·")[1])
    verified = CliRunner().invoke(main, ["verify", re.search(r"v1\.\S+", await e("cal /fair"))[0]])
    assert re.search(r"[0-9a-f]{64}", promise.content)[0] in verified.output
    assert "four leaf" in verified.output and cards_in(verified.output)[0:3:2] == played[:2]
    assert not any(call.path.endswith(str(promise.id)) for call in e.env.http_requests)


async def test_luck_waits_for_the_next_hash(e, stack):
    stack("5S TD 6S 7D")
    await e("ann /blackjack simple; ann press Deal")
    assert "comes with this round's result" in await e.refused("ann /luck early")
    await e("ann press Stay; ann /luck late")
    assert "[next shuffle]" in e.said[-2] and "late" in e.said[-1]


async def test_forget_me_waits_for_the_stake_and_leaves_no_trace(e, stack):
    stack(BOTH_WIN)
    await e(f"{TWO}; bob /settings dms:false; ann press Bet 10; bob press Bet 10")
    assert "Nothing was deleted" in await e("bob /forget-me; bob press Keep it")
    assert "as soon as" in await e("bob /forget-me; bob press Delete my data")
    assert e.chips("bob") == 990
    await e("ann press Stand")
    names = [name for (name,) in e.sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    everything = str([e.sql(f"SELECT * FROM {name}") for name in names])
    assert "Bob" not in everything and str(e.bob.id) not in everything and "Ann" in everything
    assert "forgotten you" in await e("ann /forget-me; ann press Delete my data")
    assert not e.sql("SELECT * FROM wallets")


async def test_a_servers_data_goes_30_days_after_the_bot_is_removed(e):
    await e("ann /blackjack casino bet:10; ann /settings dms:false; wait 400")
    e.env.backend.remove_guild(e.club.guild.id)
    await e.env.advance_time(29 * 86400)
    assert e.sql("SELECT * FROM wallets") and e.sql("SELECT * FROM tables")
    await e.env.advance_time(2 * 86400)
    for name in (
        "tables",
        "screens",
        "history",
        "wallets",
        "ledger",
        "tallies",
        "settings",
        "proofs",
    ):
        assert not e.sql(f"SELECT * FROM {name}"), name
