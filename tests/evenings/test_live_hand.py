"""A player's hand is all that they need, is always current, and is played from where it is."""

import random
import re
from contextlib import suppress

import discord
import pytest

from bot.chat.outbound import hand_message
from bot.chat.widgets import rows
from bot.demo.hands_on import Mistake
from bot.demo.watcher import items
from bot.display.reader import Reader
from tests.evenings.evening import CARD, bare, labels

NAMES = ["ann", "bob", "cal"]
HEARTS = "ann /hearts seed:1; bob /join; cal /join; ann press Deal"
HOLDEM = "ann /holdem seed:1; bob /join; cal /join; ann press Deal"
STARTS = [
    "/blackjack simple", "/blackjack casino face_down:true", "/holdem", "/eights", "/hearts",
    "/setup spades", "/setup rummy",
]  # fmt: skip


async def passed(e):
    await e(HEARTS)
    for name in NAMES:
        await e(f"{name} dm pick {' '.join(e.hand(name)[:3])}")


async def fresh_rendering(e, name, in_dm):
    tables, user = e.club.bot.router.tables, e.people[name].member.id
    table = await tables.look(e.channel.id)
    settings, dm = await tables.settings(table.guild, user), hand_message.Dm("Card Club", True)
    reader = Reader(people=table.people)
    return hand_message.live(reader, table, user, settings, dm=dm if in_dm else None)


async def use_a_control(e, name, message, rng):
    """And whatever it opens, until the move is made. Each must be accepted."""
    member, in_dm = e.people[name].member, not message.flags.ephemeral
    actor = member.user if in_dm else member
    for _ in range(3):
        skipped = ("Hint", "More", "Back", "Type a number", "Next page")
        lit = [
            each
            for each in items(message)
            if each.custom_id and not getattr(each, "label", "").startswith(skipped)
        ]
        if not lit:
            break
        item = rng.choice(lit)
        assert not item.disabled
        if isinstance(item, discord.SelectMenu):
            values = [each.value for each in rng.sample(item.options, item.min_values)]
            await actor.select(message, values, custom_id=item.custom_id)
        else:
            await actor.click(message, custom_id=item.custom_id)
        if not e.live_hands(name):
            return
        message = e.live_hand(name)
        assert "⚠️" not in message.content or "asked for that already" in message.content
        if "Back" not in labels(message):
            break
    if re.search("That needs a yes|⚠️", message.content) or "Back" in labels(message):
        await e(f"{name} /hand")


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.long
async def test_each_live_hand_equals_a_fresh_rendering(e, start, monkeypatch):
    rng = random.Random(start)
    monkeypatch.setattr("secrets.token_hex", lambda size: rng.randbytes(size).hex())
    await e(f"ann /join; bob /join; cal /join; ann {start}")
    with suppress(Mistake):
        await e("ann press Deal; bob /hand")
    compared = 0
    for _ in range(14):
        name, roll = rng.choice(NAMES), rng.random()
        on_turn = [
            each for each in NAMES if "our turn" in str([m.content for m in e.live_hands(each)])
        ]
        if roll < 0.1:
            await e(f"wait {rng.choice([41, 61, 900])}")
        elif roll < 0.2 or not e.live_hands(name := rng.choice(on_turn or NAMES)):
            await e(f"{name} /hand")
        else:
            await use_a_control(e, name, e.live_hand(name), rng)
        assert len(e.message.content.splitlines()) <= 5
        for each in NAMES:
            assert len(e.live_hands(each)) <= 1
            for live in e.live_hands(each):
                fresh = await fresh_rendering(e, each, in_dm=not live.flags.ephemeral)
                assert live.content == fresh.words.text
                ids = [item.custom_id for row in fresh.rows for item in row]
                assert [item.custom_id for item in items(live)] == ids
                assert all(len(rows.packed(row)) == 1 for row in fresh.rows)
                alt_texts = [fresh.picture.alt_text] if fresh.picture else []
                assert [file.description for file in live.attachments] == alt_texts
                compared += 1
    assert compared > 10


async def test_one_tap_in_a_dm_plays_a_card_and_the_others_see_it(e):
    await passed(e)
    leader = next(name for name in NAMES if "Your turn" in e.live_hand(name).content)
    assert list(filter(CARD.fullmatch, labels(e.live_hand(leader)))) == ["2♣"]
    await e(f"{leader} dm press 2C")
    for name in NAMES:
        seen = bare(e.dms(name)[-1].content)
        assert f"Trick: 2♣ {leader.title()}" in seen and "time is up" in seen and "score 0" in seen
    assert not list(filter(CARD.fullmatch, labels(e.live_hand(leader))))


async def test_the_hand_is_live_where_it_was_last_opened_or_pressed(e):
    await e(f"{HEARTS}; ann press My hand")
    assert not CARD.search(e.dms("ann")[-1].content) and not e.dms("ann")[-1].attachments
    await e("ann dm press Play here")
    assert [each.id for each in e.live_hands("ann")] == [e.dms("ann")[-1].id]
    await e("ann press Play here")
    assert [each.flags.ephemeral for each in e.live_hands("ann")] == [True]
    first = e.panel("ann").id
    await e("ann /hand")
    assert [each.id > first for each in e.live_hands("ann")] == [True]


async def test_the_dm_is_live_again_when_the_token_lapses(e):
    await e("ann /deal cards:3; ann press My hand; wait 900")
    assert [each.id for each in e.live_hands("ann")] == [e.dms("ann")[-1].id]


async def test_a_dm_keeps_no_cards_after_the_game(e):
    await e(f"{HEARTS}; bob /leave; ann /table stop")
    assert not any(CARD.search(each.content) for name in NAMES for each in e.dms(name))
    assert "It is a tie." in e.dms("ann")[-1].content


async def test_an_old_hand_wakes_but_plays_nothing(e, stack):
    stack("2S TH TD 3S 9H 7D 2C")
    await e("ann /blackjack simple; bob /join; ann press Deal; ann press My hand")
    old = e.panel("ann")
    await e.club.restart()
    await e("ann react y")
    await e.ann.click(old, label="Hit")
    assert len(e.hand("ann")) == 3 and "⚠️" in e.panel("ann").content


async def test_a_hint_appears_in_the_hand_that_asked(e, stack):
    stack("TS 9D 6S 7D")
    await e("ann /blackjack casino bet:10 face_down:true; ann dm press Hint")
    assert "is best with hard 16" in e.dms("ann")[-1].content and len(e.dms("ann")) == 1
    assert "Hit" in labels(e.dms("ann")[-1])


async def test_a_call_in_advance_is_made_unless_the_price_changes(e):
    await e(f"{HOLDEM}; bob dm press Call 10")
    assert "✓ Call 10" in labels(e.live_hand("bob")) and "Bob calls" not in e.table
    await e("ann dm press Call 20")
    assert "Bob calls 10" in e.table and "Call 20" not in labels(e.live_hand("cal"))
    await e("cal dm press Check; bob dm press Bet; bob dm press Minimum; ann dm press Call 20")
    await e("cal dm press Raise; cal dm press Minimum")
    assert "in advance is off" in e.live_hand("ann").content
    assert "Ann: 40 to call" in e.table and "Call 40" in labels(e.message)


async def test_check_fold_in_advance_folds_to_a_bet(e):
    await e(f"{HOLDEM}; cal dm press Check/Fold; ann dm press Raise; ann dm press Pot")
    assert "✓ Check/Fold" in labels(e.live_hand("cal"))
    await e("bob dm press Call")
    assert "Cal folds" in e.table


async def test_the_table_names_the_winner_until_the_next_deal(e):
    await e(f"{HOLDEM}; ann dm press Fold; bob dm press Fold")
    assert "> Hand 1: Cal wins 20." in e.table
    await e("wait 21")
    assert "wins" not in e.table


@pytest.mark.parametrize("script", ["ann /setup rummy; bob /join; cal /join", HOLDEM])
async def test_news_starts_at_the_deal(e, script):
    await e(script)
    news = e.live_hand("cal").content
    assert "Bob sits down" not in bare(news) and len(re.findall("deals|is dealt", news)) == 1


async def test_a_line_of_cards_does_not_run_into_the_next(e, stack):
    stack("TS 5S TH TD 6S 9H")
    await e("ann /blackjack casino; bob /join; ann press Deal; ann react y; bob react y")
    await e("ann press Stand; bob press Stand; bob press Bet 10; ann press My hand")
    assert "loses 10. Bob bets 10." in bare(e.live_hand("ann").content)


async def test_a_card_is_asked_for_once(e):
    await e("ann /hearts seed:1; ann press Deal")
    assert "Pass three cards" in e.live_hand("ann").content.splitlines()[-1]


async def test_a_second_page_that_has_no_more_cards_says_what_it_has(e):
    await e("ann /deal cards:13; ann press Throw")
    assert labels(e.panel("ann"))[13:] == ["Choose several", "Back"]
    await e("ann press Choose several")
    assert labels(e.panel("ann")) == ["Choose one", "Back"]


async def test_the_lobby_says_what_a_yes_does_for_whom(e):
    await e("ann /hearts")
    assert "Then Ann presses Deal. · 🇾 Join (for Ann, Deal) · 🇳 Sit out" in e.table


@pytest.mark.parametrize(
    ("pings", "expected"), [("turn", [1, 2]), ("reminder", [0, 1]), ("none", [0, 0])]
)
async def test_a_player_chooses_their_pings(e, pings, expected):
    def count():
        posts = [call.json for call in e.env.http_requests if call.method == "POST" and call.json]
        return sum(bool(each.get("allowed_mentions", {}).get("users")) for each in posts)

    await e(f"bob /settings pings:{pings} dms:false; {HOLDEM}; ann press Call; wait 39")
    early = count()
    await e("wait 15")
    assert [early, count()] == expected
    assert ("Press My hand" in e.table) == (pings != "none")


async def test_a_screen_reader_gets_the_whole_table_in_the_hand(e):
    await e(f"ann /settings full_words:true; {HOLDEM}")
    assert "Blinds 10/20" in e.live_hand("ann").content and "3 · Cal" in e.live_hand("ann").content


async def test_alone_black_jack_is_played_by_reactions_alone(e, stack):
    stack("5S TD 6S 7D 9C")
    await e("ann /blackjack simple; ann react y")
    assert "5♠ 6♠ (11)" in e.table and e.hand("ann") == ["5♠", "6♠"]
    await e("ann react y; ann react n; ann react n")
    assert "won 1, lost 0" in e.table and not e.message.reactions


async def test_reactions_go_when_they_answer_nothing(e):
    await e("ann /cards; ann react n; ann react n; ann react n")
    assert "How many players?" in e.table and not e.message.reactions


async def test_a_hand_viewed_in_the_guide_is_on_the_table_message(e):
    await e("ann /cards; ann react n; ann react n; ann react n; ann press 1 player; ann pick 2")
    await e("ann react n; ann react y; ann press Ann")
    assert "Ann holds A♠ 2♠" in bare(e.message.content).replace("2♠ A♠", "A♠ 2♠")


async def test_my_hand_follows_the_table_down_unless_its_player_presses_on_the_table(e):
    await e("ann /holdem seed:1; bob /join; ann press Deal; ann press My hand; bob press My hand")
    await e("ann press Fold; ann press Next hand")
    await e.bob.click(e.message, label=labels(e.message)[0])
    (anns,), (bobs,) = e.live_hands("ann"), e.live_hands("bob")
    assert bobs.id < e.message.id < anns.id
    assert "Hand 2" in anns.content and "Hand 2" in bobs.content


@pytest.mark.parametrize("last_press", ["bob press Play again", "bob dm press Play again"])
async def test_a_hand_that_is_bust_as_dealt_is_sent_wherever_the_deal_was_set_off(e, last_press):
    await e("ann /blackjack simple seed:366; bob /join; ann press Deal")
    await e(f"ann press Stay; bob press Stay; ann press Play again; {last_press}")
    assert "(22, bust)" in e.live_hand("ann").content
