"""The budgets of calls to Discord that docs/performance.md states."""

import pytest

from bot.chat.outbound import table_tokens
from tests.evenings.evening import labels

DECK = "2S TH TD 3S 9H 7D 2C 3C 2D"
FACE_UP = "ann /blackjack simple face_up:true; bob /join; ann press Deal"
PRIVATE = "ann /blackjack simple; bob /join; ann press Deal"


@pytest.fixture(autouse=True)
def low_cards(stack):
    stack(DECK)


async def test_a_face_up_move_is_one_call_with_its_picture(e):
    await e(FACE_UP)
    before = e.club.download(e.message.attachments[0])
    await e("ann press Hit")
    assert len(e.calls) == 1 and e.club.download(e.message.attachments[0]) != before
    assert "2♠ 3♠ 2♣" in e.message.attachments[0].description and not e.counted_calls


async def test_a_move_from_my_hand_counts_only_for_each_live_dm(e):
    await e(f"{PRIVATE}; ann press My hand; ann press Hit")
    assert len(e.counted_calls) == 1
    await e("bob press My hand; ann press Hit")
    assert not e.counted_calls and "Ann hits" in e.panel("bob").content
    assert e.table.count("Ann hits") == 2


async def test_and_for_the_table_once_its_last_press_is_too_old(e, monkeypatch):
    monkeypatch.setattr(table_tokens, "TOKEN_SECONDS", 10)
    await e(f"{PRIVATE}; ann press My hand; bob press My hand; wait 11; ann press Hit")
    assert len(e.counted_calls) == 1 and "Ann hits" in e.table


async def test_no_picture_is_sent_twice(e):
    await e(f"{PRIVATE}; bob press My hand")
    pictures = [e.panel("bob").attachments[0].id, e.dms("ann")[-1].attachments[0].id]
    await e("ann react n")
    assert "Ann stays" in e.panel("bob").content and "Ann stays" in e.dms("ann")[-1].content
    assert pictures == [e.panel("bob").attachments[0].id, e.dms("ann")[-1].attachments[0].id]


async def test_a_hand_of_crazy_eights_from_my_hand_edits_each_dm_once(e):
    await e("ann /eights seed:1 target:1; bob /join; ann press Deal")
    await e("ann press My hand; bob press My hand")
    while "Rematch" not in labels(e.message):
        name = "ann" if "Your turn" in e.panel("ann").content else "bob"
        await e(f"{name} press {labels(e.panel(name))[0]}")
    for name in ("ann", "bob"):
        path = f"/channels/{e.people[name].member.user.dm_channel.id}/messages/"
        assert sum(call.path.startswith(path) for call in e.env.http_requests) == 1


async def test_a_reaction_is_two_calls_with_manage_messages(e):
    await e(f"{FACE_UP}; ann react y")
    assert len(e.calls) == 2 and [each.count for each in e.message.reactions] == [1, 1]


async def test_and_at_most_four_without(e):
    await e.deny("manage_messages")
    await e(f"{FACE_UP}; ann react y")
    assert len(e.calls) == 4 and [each.count for each in e.message.reactions] == [1, 1]
    await e("ann react n")
    assert len(e.calls) == 1


async def test_a_deal_is_five_calls_and_its_dms(e):
    await e(FACE_UP)
    assert len(e.calls) == 5


async def test_buttons_keep_their_places_through_a_round(e):
    await e("ann /blackjack casino; bob /join; ann press Deal; ann press Bet 10; bob press Bet 10")
    places = labels(e.message)
    assert labels(e.message, enabled=True)[:4] == ["Hit", "Stand", "Double", "Surrender"]
    await e("ann press Hit")
    assert labels(e.message) == places and "Double" not in labels(e.message, enabled=True)
    assert len(e.calls) == 1 and "<t:" in e.table


async def test_a_token_that_is_kept_does_not_keep_the_pressed_message_in_memory(e, monkeypatch):
    kept = []
    monkeypatch.setattr(table_tokens.TableTokens, "keep", lambda _, reply: kept.append(reply))
    await e(f"{PRIVATE}; ann press My hand; ann press Hit")
    assert kept and all(each.pressed_message and not each.interaction.message for each in kept)
