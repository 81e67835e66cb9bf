import pytest

from tests.evenings.evening import cards_in, labels

TWO = "ann /blackjack simple; bob react y; ann press Deal"
# Ann 5♠ 6♠, Bob 10♥ 9♥, the dealer 10♦ 7♦, then 2♣ 3♣ K♣.
DECK = "5S TH TD 6S 9H 7D 2C 3C KC"


async def test_a_round_for_two(e, stack):
    stack(DECK)
    await e("ann /blackjack simple; bob react y; cal /join; cal react n")
    assert "Ann presses Deal" in await e.refused("bob press Deal")
    await e("ann press Deal")
    assert (e.hand("ann"), e.hand("bob"), e.dms("cal")) == (["5♠", "6♠"], ["9♥", "10♥"], [])
    assert "Ann: Hit?" in e.table and not cards_in(e.table)
    assert "aces always 11" in await e("ann press Rules")
    assert [str(each.emoji) for each in e.message.reactions] == ["🇾", "🇳"]
    assert "waiting for Ann" in await e.refused("bob press Hit")
    await e("ann react y; ann press Hit")
    assert len(e.hand("ann")) == 4 and not cards_in(e.table)
    await e("ann react y")
    assert "Ann is bust with 5♠ 6♠ 2♣ 3♣ K♣ (26)" in e.table
    await e("bob react n")
    assert "dealer 10♦ 7♦ (17)" in e.said[-1] and "Bob wins" in e.said[-1]
    assert "won 1, lost 0" in e.table and "Ann, Bob: Play again?" in e.table
    await e("ann react n; bob react y")
    assert "Round 2" in e.table and (len(e.dms("ann")), len(e.dms("bob"))) == (1, 2)


async def test_face_up_sends_no_dm_and_a_seed_repeats(e):
    tables = []
    for _ in range(2):
        await e("ann /blackjack simple seed:1 face_up:true; ann press Deal")
        tables.append(cards_in(e.table))
        assert "practice" in e.table
    assert tables[0] == tables[1] != [] and not e.dms("ann")


async def test_the_free_table_is_set_aside_and_comes_back(e, stack):
    stack(DECK)
    await e("ann /join; bob /join; ann /deal cards:2 shuffle:false; ann /throw as")
    await e("ann /blackjack simple; ann press Deal")
    for line in ("ann /draw", "ann /shuffle", "ann /cards", "ann /show deck", "ann /play 5s"):
        assert "own deck" in await e.refused(line)
    assert "/table stop" in await e.refused("bob /holdem")
    await e("bob /table stop")
    assert "Black Jack" in e.table
    await e("ann react y; bob press Free play")
    assert "Pile: A♠" in e.table and e.hand("bob") == ["2♠", "4♠"]


async def test_a_latecomer_is_dealt_in_next_round(e, stack):
    stack(DECK)
    await e(f"{TWO}; cal /blackjack simple")
    assert "Cal: in next round" in e.table and not e.dms("cal")
    await e("ann react n; bob react n; ann react y; bob react y")
    assert len(e.hand("cal")) == 2


async def test_silence_brings_a_ping_then_a_stay_then_sitting_out(e, stack):
    stack(DECK, DECK)
    await e(TWO)
    first = e.message.id
    await e("wait 39")
    assert e.message.id == first
    await e("wait 2")
    assert e.message.id != first and [user.id for user in e.message.mentions] == [e.ann.id]
    await e("wait 20")
    assert "Ann stays" in e.table and "Bob: Hit?" in e.table
    await e("bob react n; bob react y; wait 60; wait 60")
    assert "Ann sits out" in e.table and "Bob (host)" in e.table
    await e("bob react n; ann press Join; bob react y")
    assert "Round 3" in e.table and len(e.dms("ann")) == 3


async def test_an_abandoned_game_stops_asking(evening_with):
    async with evening_with(turn_seconds=30) as e:
        await e("ann /blackjack simple seed:1; ann press Deal; wait 61")
        assert "Game over" in e.table
        await e("ann /blackjack simple; wait 601")
        calls = len(e.env.http_requests)
        await e("wait 100000")
        assert "Free play" in e.table and len(e.env.http_requests) == calls


async def test_the_host_on_turn_leaves_and_the_others_play_on(e, stack):
    stack(DECK)
    await e(f"{TWO}; ann /leave; cal /join")
    assert "Bob: Hit?" in e.table and "3 · Cal" in e.table
    await e("bob press Stay; dee /join")
    assert "1 · Dee" in e.table and "You: no cards" in await e("dee /hand")


async def test_closed_dms_never_stop_a_deal(e, stack):
    stack(DECK)
    await e.close_dms("ann")
    await e(TWO)
    assert "I can't DM Ann. Press My hand" in e.table and e.hand("bob")
    assert cards_in(await e("ann press Hit")) == ["5♠", "6♠", "2♣"]
    await e("ann press Hit")
    assert "3♣" in e.panel("ann").content
    await e("ann press Stay; bob press Stay; ann react y; bob react y")
    dm = f"/channels/{e.ann.user.dm_channel.id}/"
    assert sum(call.path.startswith(dm) for call in e.env.http_requests) == 1


async def test_a_late_reaction_does_not_answer_the_next_question(e, stack):
    stack(DECK)
    await e(f"{TWO}; ann react n; bob react n")
    await e("bob react n", pace=0.5)
    assert "Ann, Bob: Play again?" in e.table
    await e("bob react n", pace=0.6)
    assert "Bob is out" in e.table


async def test_a_reaction_counts_at_once_on_a_new_table_and_a_removal_never(e, stack):
    stack(DECK)
    await e.deny("manage_messages")
    await e(TWO)
    await e("ann react y", pace=0)
    await e("bob react y")
    await e.bob.unreact(e.message, "🇾")
    shown = e.message.id
    await e("ann press Stay")
    assert len(e.hand("ann")) == 3 and len(e.hand("bob")) == 2 and e.message.id == shown


@pytest.mark.parametrize("answer", ["ann press Hit", "ann react y"])
async def test_a_restart_loses_nothing_and_costs_no_turn(e, stack, answer):
    stack(DECK)
    await e(f"{TWO}; wait 55")
    await e.club.restart(down_for=3600)
    await e("wait 15")
    assert "clock stood still" in e.table
    await e(answer)
    assert e.hand("ann") == ["5♠", "6♠", "2♣"] and len(e.dms("ann")) == 1


async def test_a_deleted_table_comes_back_and_so_does_one_whose_edit_failed(e, stack):
    stack(DECK)
    await e(TWO)
    await e("ann press My hand")
    e.env.backend.delete_message(e.channel.id, e.message.id)
    await e("ann press Hit")
    assert "Ann (host): 3 face down" in e.table
    e.env.inject_error("PATCH", f"/channels/{e.channel.id}/messages/*", status=503, times=2)
    await e("ann react n")
    assert "Ann: Hit?" in e.table
    await e("bob react n; wait 2")
    assert "Bob: Hit?" in e.table


@pytest.mark.parametrize(
    ("denied", "named"),
    [("send_messages", "Send Messages"), ("view_channel", "View Channel")],
)
async def test_a_permission_that_a_table_needs_is_named(e, denied, named):
    await e.deny(denied)
    assert named in await e.refused("ann /blackjack simple")


async def test_without_files_and_reactions_the_words_and_buttons_do(e, stack):
    stack(DECK)
    await e.deny("attach_files", "add_reactions")
    await e("ann /blackjack simple face_up:true; bob press Join; ann press Deal; ann press Hit")
    assert "I lack Attach Files" in e.table and "I lack Add Reactions" in e.table
    assert "5♠ 6♠ 2♣ (13)" in e.table and labels(e.message, enabled=True)[:2] == ["Hit", "Stay"]
    await e("ann press My hand")
    assert not any(m.attachments or m.reactions for m in e.people["ann"].sees())


async def test_a_game_in_a_thread(e):
    thread = e.env.backend.create_thread(e.channel.id, "game", e.ann.id)
    await e.env.settle()
    e.move_to(next(each for each in e.channel.threads if each.id == thread.id))
    await e("ann /blackjack simple seed:1; ann press Deal")
    e.env.inject_error("PATCH", f"/channels/{thread.id}/messages/*", status=400, code=50083)
    await e("ann react n")
    assert "Play again?" in e.table
