"""Only what a wallet can pay for is offered, and nobody is stuck."""

from tests.evenings.evening import labels

LOSES = "5S TH 6S TD"


async def down_to(e, stack, chips):
    stack(LOSES)
    await e(f"ann /blackjack casino max_bet:1000 bet:{1000 - chips}; ann press Stand")


async def test_the_main_button_is_a_bet_that_can_be_paid(e, stack):
    await down_to(e, stack, 250)
    assert labels(e.message)[0] == "Bet 250"


async def test_with_nothing_left_there_is_no_double_and_no_mistake(e, stack):
    stack("5S 6H 6S TD 9C")
    await e("ann /blackjack casino max_bet:1000 bet:1000")
    assert "Double" not in labels(e.message, enabled=True)
    assert "Double" not in await e("ann press Hint")
    await e("ann press Hit; ann press Stand")
    assert "100% of 2 decisions" in await e("ann /stats")


async def test_going_broke_offers_the_top_up_which_is_no_win(e, stack):
    await down_to(e, stack, 0)
    assert "Ann is out of chips" in e.table and "Play unranked" in labels(e.message)
    assert "Top up" in (await e("ann press My hand")).splitlines()[-1]
    await e("ann press Top up")
    assert "1,000 chips" in e.table and "Top up" not in labels(e.message)
    await e("ann /stats")
    assert "from 1,000 to 0" in e.panel("ann").attachments[0].description


async def test_too_few_chips_for_the_table_play_unranked(e, stack):
    await down_to(e, stack, 40)
    stack("TS TH TD 9H")
    await e("ann /blackjack casino min_bet:50; ann press Deal; ann press Play unranked")
    await e("ann press Stand")
    assert "unranked" in e.said[-1] and "wins 50" not in e.said[-1] and e.chips("ann") == 40


async def test_a_seat_shows_what_was_lost_at_another_table(e, stack):
    first = e.channel
    await e("ann /blackjack casino; ann press Deal")
    e.move_to(e.club.guild.create_text_channel("other"))
    await down_to(e, stack, 250)
    e.move_to(first)
    assert "250 chips" in e.table


async def test_sitting_out_warns_if_it_ends_the_game_and_can_be_taken_back(e, stack):
    stack("TS 5S TH TD 6S 9H")
    await e("ann /blackjack casino; bob /join; ann press Deal; ann press Sit out")
    assert "ends the game" in await e.refused("bob press Sit out")
    await e("ann press Bet 10; bob press Sit out")
    assert "Ann: Hit?" in e.table
    await e("ann press Stand; bob /leave; ann press Sit out; ann press Go ahead")
    assert "Game over" in e.table


async def test_a_second_players_bet_is_kept_for_the_deal(e, stack):
    stack("TS 5S TH TD 6S 9H")
    await e("ann /blackjack casino; bob /blackjack casino bet:100; ann press Deal")
    assert e.chips("bob") == 900
