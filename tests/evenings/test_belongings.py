"""A score, a stack, a rebuy and a place in the result belong to the person."""


async def test_a_black_jack_score_outlasts_sitting_out(e, stack):
    stack(*["TS 2C TH AS 3C 9H", *["5S 2C TH 6S 3C 9H"] * 3, "2C TH 3C 9H", "5S 2C TH 6S 3C 9H"])
    await e("ann /blackjack simple; bob /join; ann press Deal; ann react n; bob react n")
    for _ in range(3):
        await e("ann react y; bob react y; ann react n; bob react n")
    assert "won 1, lost 3" in e.table
    await e("ann react n; bob react y; ann press Join; bob react n; bob react y")
    await e("ann react n; bob react n")
    assert "won 1, lost 4" in e.table


async def test_an_all_in_that_wins_is_there_to_come_back_to(e):
    await e("ann /holdem seed:2; bob /join; cal /join; ann press Deal")
    await e("ann press Raise; ann press All in; ann /leave; bob press Call; cal press Fold")
    await e("dee /join; ann /join")
    assert "Ann is back from the next hand, with 2,020" in e.table


async def test_an_uncalled_bet_goes_back_to_whoever_left_it(e):
    await e("ann /holdem seed:1; bob /join; cal /join; ann press Deal")
    await e("ann press Call; bob press Call; cal press Check")
    await e("bob press Bet; bob press Type a number; bob type 500; bob /leave; cal press Fold")
    await e.club.restart()
    await e("bob /join")
    assert "with 980" in e.table
    await e("ann /table stop")
    assert "#1 Ann: 1,040\n#2 Bob: 980\n#2 Cal: 980" in " ".join(e.said)


async def test_a_rebuy_is_still_counted_after_a_leave(e):
    await e("ann /holdem seed:2; bob /join; cal /join; ann press Deal")
    await e("ann press Raise; ann press All in; bob press Call; cal press Fold")
    await e("bob react y; bob /leave; bob /join; ann /table stop")
    assert "#3 Bob: 1,000 (1 rebuy)" in e.table


async def test_a_winner_who_got_up_first_is_still_the_winner(e):
    await e("ann /holdem seed:2; bob /join; cal /join; ann press Deal")
    await e("ann press Raise; ann press All in; bob press Call; cal press Fold")
    await e("ann press I'm out; bob press I'm out")
    assert "Ann wins!\n#1 Ann: 2,020\n#2 Cal: 980\n#3 Bob: 0" in e.table


async def test_a_stopped_hand_gives_everyone_their_chips_back(e):
    await e("ann /holdem; bob /join; cal /join; ann press Deal")
    await e("ann press Raise; ann press Type a number; ann type 900; ann /leave; bob /table stop")
    assert "The hand in play does not count." in e.said[-1]
    assert e.said[-1].count("1,000") == 3
