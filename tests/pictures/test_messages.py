"""The words and buttons that go with the pictures, on simcord."""

from tests.evenings.conftest import e, evening_with  # noqa: F401
from tests.evenings.evening import bare, cards_in, labels
from tests.evenings.playing import take_turn

# ruff: noqa: F811


async def test_partners_are_named_on_the_table_and_in_each_hand(e):
    await e("ann /euchre seed:2; bob /join; cal /join; dee /join; ann press Deal")
    line = next(each for each in e.message.content.splitlines() if "play against" in each)
    assert line[3:] in e.message.attachments[0].description
    ours, theirs = (side.split(" and ") for side in line[3:-1].split(" play against "))
    for one, other in (ours, ours[::-1], theirs, theirs[::-1]):
        hand = e.live_hand(one.lower()).content
        assert f"{other} (your partner)" in hand and hand.count("(your partner)") == 1


async def test_the_cards_on_offer_lie_as_the_game_arranged_the_hand(e):
    await e("ann /gin seed:2; bob /join; ann press Deal; ann press Take 6♥")
    hand = e.live_hand("ann")
    offered = cards_in(" ".join(labels(hand)))
    assert offered[:3] == ["3♦", "4♦", "5♦"]
    assert offered == [card for card in dict.fromkeys(e.hand("ann")) if card != "6♥"]


async def test_a_hand_says_which_player_was_chosen(e):
    await e("ann /go-fish seed:2; bob /join; cal /join; ann press Deal; ann press Cal")
    assert "You chose Cal. Tap a card." in bare(e.live_hand("ann").content)


async def test_a_long_result_is_whole_in_a_hand_and_not_repeated_on_the_table(e):
    await e("ann /cribbage seed:5; bob /join; ann press Deal")
    while "Next hand?" not in e.table:
        await take_turn(e, dm=True)
    result = next(each for each in e.said if "in the crib" in each)
    assert result.replace("\n", "\n> ") in bare(e.live_hand("ann").content)
    assert "in the crib" not in e.table
