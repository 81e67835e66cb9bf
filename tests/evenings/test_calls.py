"""The budgets of calls to Discord that docs/performance.md states."""

import pytest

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
    assert "2♠ 3♠ 2♣" in e.message.attachments[0].description
    await e("ann press My hand; ann press Hit")
    assert len(e.calls) == 2


async def test_a_move_with_a_private_hand_is_at_most_three(e):
    await e(f"{PRIVATE}; ann press Hit")
    assert len(e.calls) == 2
    await e("ann press My hand; bob press My hand; ann press Hit")
    assert len(e.calls) == 3
    before = len(e.env.http_requests)
    await e.ann.click(e.message, label="Hit")
    assert len(e.env.http_requests) - before == 3 and "2♦" in e.panel("ann").content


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
