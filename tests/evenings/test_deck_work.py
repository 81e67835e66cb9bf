"""Shuffling, cutting, dealing, drawing, throwing and showing, by command."""

import json

import pytest

from cards.card import PACK
from tests.evenings.evening import cards_in, labels

NEW_DECK = [str(card) for card in PACK]
TWO_HANDS = "ann /join; bob /join; ann /deal cards:3 shuffle:false"  # A♠ 3♠ 5♠ and 2♠ 4♠ 6♠


async def test_a_deal_goes_round_one_at_a_time_and_by_dm(e):
    await e(TWO_HANDS)
    assert (e.hand("ann"), e.hand("bob")) == (["3♠", "5♠", "A♠"], ["2♠", "4♠", "6♠"])
    assert "Pack: 46 cards" in e.table and not cards_in(e.table)
    assert e.channel.mention in e.dms("ann")[-1].content


async def test_a_deck_that_nobody_has_mixed_is_shuffled_first(e):
    assert "shuffled first" in await e("ann /deal cards:52")
    await e("ann /gather; ann /cut 1")
    assert "cut, but not shuffled" in await e("ann /deal cards:1")
    assert e.hand("ann") == ["2♠"]


@pytest.mark.parametrize(("players", "most"), [(1, 52), (3, 17), (5, 10)])
async def test_the_deck_is_the_only_limit(e, players, most):
    await e("ann /join")
    assert f"{most} cards each" in await e.refused(f"ann /deal cards:{most + 1} players:{players}")
    await e(f"ann /deal cards:{most} players:{players}")
    assert len(set(e.hand("ann"))) == players * most


async def test_one_person_plays_four_hands(e):
    await e("ann /deal cards:1 players:4 shuffle:false; ann /draw seat:3 count:2")
    assert cards_in(await e("ann /hand seat:3"))[:3] == ["3♠", "5♠", "6♠"]
    await e("ann /throw 5s seat:3")
    assert "Pile: 5♠" in e.table and "Seat 3 (Ann): 2 face down" in e.table
    assert "don't hold a hand at seat 5" in await e.refused("ann /draw seat:5")
    assert "don't hold a hand at seat 5" in await e.refused("ann /hand seat:5")


async def test_wrong_commands_say_what_to_do_and_change_nothing(e):
    await e("ann /join; bob /join")
    for line, answer in {
        "ann /draw": "No cards are dealt yet",
        "ann /throw QH": "No cards are dealt yet",
        "ann /cut 0": "from 1 to 52",
        "ann /cut 53": "from 1 to 52",
        "ann /deal cards:2 players:1": "everyone who is seated",
        "ann /deal cards:2 players:7": "six hands at most",
        "ann /gather": "in the deck already",
        "ann /join": "seated already",
        "cal /shuffle": "not seated",
        "cal /hand": "not seated",
        "cal /leave": "not seated",
        "ann /table stop": "No refereed game",
    }.items():
        assert answer in await e.refused(line), line
    await e("ann /deal cards:26 shuffle:false; cal /join")
    for line, answer in {
        "ann /shuffle": "/gather",
        "ann /cut 5": "/gather",
        "ann /deal cards:1": "/gather",
        "ann /draw": "pack is empty",
        "ann /throw 2s": "don't hold 2♠",
        "ann /throw as as": "don't hold another A♠",
        "ann /throw banana": "can't read banana",
        "ann /show hand seat:5": "no hand",
        "cal /draw": "sat down after the deal",
    }.items():
        assert answer in await e.refused(line), line


async def test_a_hand_is_one_dm_that_follows_its_cards(e):
    await e(f"{TWO_HANDS}; ann /draw; ann /throw ace of spades, 3S")
    assert len(e.dms("ann")) == 1 and e.hand("ann") == ["5♠", "7♠"]
    assert e.people["ann"].last.ephemeral and "Pile: 3♠, 1 under it" in e.table


async def test_no_face_down_card_reaches_the_channel(e):
    await e(f"{TWO_HANDS}; ann /draw count:2; ann /throw 3s to:bottom; bob /give 4s to:Ann")
    await e("bob /play 6s face_down:true; ann /move peek count:2; ann /move burn; bob /leave")
    public = [m for m in e.channel.history() if not m.flags.ephemeral]
    sent = [call.json for call in e.env.http_requests if f"/{e.channel.id}/" in call.path]
    assert not cards_in(json.dumps([sent, [m.content for m in public]], ensure_ascii=False))
    assert "puts 1 card under the pack" in await e("cal /history")
    assert not cards_in(await e("cal /history"))
    assert "You see 9♠ 10♠" in await e("ann /history")


async def test_showing_the_deck_marks_its_order_as_known(e):
    await e("ann /cut 2; ann /show deck")
    assert cards_in(e.said[-1]) == NEW_DECK[2:] + NEW_DECK[:2]
    assert "known until the next shuffle" in e.table
    await e("ann /shuffle")
    assert "known" not in e.table and not cards_in(e.table)


async def test_showing_the_pack_needs_everyone_who_holds_cards(e):
    await e("ann /join; bob /join; cal /join; ann /deal cards:1 shuffle:false; dee /join")
    assert "Bob and Cal" in await e("ann /show deck")
    await e("bob react y; dee react y; ann react y")
    assert not cards_in(" ".join(e.said))
    await e("cal press Yes")
    assert cards_in(e.said[-1]) == NEW_DECK[3:]


async def test_another_players_hand_needs_their_yes(e):
    await e(f"{TWO_HANDS}; ann /show card 5s; ann /show hand")
    assert e.said[-2:] == ["Ann shows 5♠.", "Ann holds 3♠ 5♠ A♠."]
    await e("ann /show hand seat:2; bob react n")
    assert e.said[-1].endswith("Bob says no.")
    await e("ann /show hand seat:2; wait 61")
    assert "that is a no" in e.said[-1] and "2♠" not in " ".join(e.said)
    await e("ann /show hand seat:2; bob react y")
    assert e.said[-1] == "Bob holds 2♠ 4♠ 6♠."


async def test_a_yes_does_not_carry_over_to_another_deal(e):
    await e(f"{TWO_HANDS}; ann /show hand seat:2")
    request = e.channel.last_message
    await e("ann /gather; bob react y; ann /deal cards:2")
    assert request.id not in [message.id for message in e.channel.history()]
    assert not cards_in(" ".join(e.said))


async def test_autocomplete_offers_only_ones_own_cards(e):
    async def offered(typed, who=e.ann):
        return [
            each["value"] for each in await who.autocomplete(e.channel, "throw", "cards", typed)
        ]

    assert await offered("") == []
    await e(TWO_HANDS)
    assert await offered("") == ["3♠", "5♠", "A♠"]
    assert await offered("ace") == await offered("a") == ["A♠"]
    assert await offered("3s ") == ["3♠", "3♠, 5♠", "3♠, A♠"]
    assert await offered("3s, 5") == ["3♠, 5♠"]
    assert await offered("2") == await offered("", e.cal) == []
    await e("ann /gather; bob react y; ann /deal cards:26")
    assert len(await offered("")) == 25


async def test_every_card_of_a_hand_too_big_for_a_menu_can_be_thrown(e):
    await e("ann /deal cards:52; ann press My hand")
    for card in ("2S", "9H", "AD"):
        await e(f"ann press Throw; ann pick {card}")
    await e("ann press Show; ann pick KD QD")
    assert "Pile: A♦, 2 under it" in e.table and e.said[-1] == "Ann shows K♦ Q♦."


async def test_a_hand_of_eight_packs_is_paged_and_whole_in_a_file(e):
    await e("ann /deck new big packs:8; ann /deck use big; ann /deal cards:416; ann press Throw")
    text = e.club.download(e.live_hand("ann").attachments[-1]).decode()
    assert len(cards_in(text)) == 416
    while not any(label.startswith("Next page (5") for label in labels(e.panel("ann"))):
        await e("ann press Next page")
    await e("ann pick AD")
    assert "Pile: A♦" in e.table


async def test_named_decks(evening_with):
    async with evening_with(max_decks=3) as e:
        await e("ann /deck new Red; ann /deck new Blue kind:32")
        assert "3 decks at most" in await e.refused("ann /deck new Green")
        assert "already" in await e.refused("ann /deck new RED")
        assert "is none of the choices" in await e.refused("ann /deck use Green")
        await e("ann /deck use blue; ann /deck remove red")
        assert (await e("ann /deck list")).splitlines()[1:] == [
            "- main: 52 cards",
            "- Blue: 32 cards, in use",
        ]


async def test_a_deck_called_by_a_number_is_found_by_its_name(e):
    await e("ann /deck new 3; ann /deck new other; ann /deck use 3")
    assert "picks up the deck 3" in e.table


async def test_settings_sort_the_hand_and_turn_dms_off(e):
    await e("ann /settings sort:rank; ann /cut 11; ann /deal cards:4")
    assert e.hand("ann") == ["2♥", "Q♠", "K♠", "A♥"]
    plain = e.club.download(e.dms("ann")[-1].attachments[0])
    await e("ann /settings sort:suit four_colour:true")
    assert e.hand("ann") == ["Q♠", "K♠", "2♥", "A♥"]
    assert e.club.download(e.dms("ann")[-1].attachments[0]) != plain
    await e("ann /settings dms:false; ann /gather; ann /deal cards:1 shuffle:false")
    assert len(e.dms("ann")) == 1
    assert cards_in(await e("ann press Draw"))[:2] == ["2♠", "A♠"]


@pytest.mark.parametrize("ask", ["ann /show deck", "ann react y"])
async def test_a_yes_to_one_pack_shows_no_other(e, ask):
    await e(f"{TWO_HANDS}; ann /deck new x; ann /deck use x; ann /cards")
    await e("ann react n; ann react n; ann react n; ann press 2 players; ann press 1")
    await e(f"{ask}; ann /deck use main; bob press Yes")
    assert "no longer possible" in e.said[-1] and not cards_in(" ".join(e.said))


async def test_a_player_called_by_a_number_is_found_by_name_or_from_the_list(e):
    e.add("gus", "1")
    await e("ann /join; bob /join; gus /join; ann /deal cards:2 shuffle:false; bob /give 2s to:1")
    offered = await e.bob.autocomplete(e.channel, "give", "to", "an")
    await e(f"bob /give 5s to:{offered[0]['value']}")
    assert "2♠" in e.hand("gus") and "5♠" in e.hand("ann")
