"""Whole games on a phone, each from one place, with all that a move needs on screen at once."""

import re

from bot.chat.outbound.table_message import DEAF_SECONDS
from tests.demo.page import IN_A_BROWSER, demo_page
from tests.evenings.evening import CARD, bare, cards_in

pytestmark = IN_A_BROWSER


async def in_sight(demo, message, question, parts=(".content", "img", ".row")):
    """The words of a message, whose picture, question and buttons must need no scrolling."""
    words = bare(await message.locator(".content").inner_text())
    assert re.search(question, words)
    for part in parts:
        assert await demo.on_screen(message.locator(part)), f"{part} is cut off: {words}"
    assert await demo.wrapped_rows() == []
    return words


async def own_cards(hand):
    words = bare(await hand.locator(".content").inner_text())
    return cards_in(re.search("^You: [^(\n]*", words, re.MULTILINE)[0])


async def test_black_jack_by_reactions_alone():
    async with demo_page() as demo:
        table = demo.with_controls

        async def answer(question, emoji):
            await in_sight(demo, table, question)
            assert await demo.on_screen(table.locator(".reactions button"))
            await demo.script(f"wait {DEAF_SECONDS}")  # a person reads before they answer
            await demo.react(emoji)

        await demo.command("/blackjack simple seed:1")
        await answer(r"Who's in\?", "🇾")
        assert "Ann (host): J♣ 10♦" in bare(await table.locator("img").get_attribute("alt"))
        await answer(r"Hit\?", "🇳")
        await answer(r"Play again\?", "🇾")
        await answer(r"Round 2[\s\S]*Hit\?", "🇾")
        await demo.shows("Ann hits and gets")
        if "Stay" in await demo.labels():
            await answer(r"Hit\?", "🇳")
        await answer(r"Play again\?", "🇳")
        await in_sight(demo, table, r"Game over[\s\S]*Ann: won \d, lost \d")
        assert "Rematch" in await demo.labels()


async def test_a_hand_of_hearts_from_the_dm_alone():
    computers = "ann press Add a computer;" * 3
    async with demo_page(f"ann /hearts seed:1; {computers} ann press Deal") as demo:
        await demo.open("dm")
        hand = demo.with_controls
        await in_sight(demo, hand, "Your turn")
        await demo.pick(0, 1, 2)
        for left in range(13, 0, -1):
            words = bare(await hand.inner_text())
            if "Next hand?" in words:  # the last tricks may play themselves
                break
            await in_sight(demo, hand, "Your turn")
            held, lit = await own_cards(hand), list(filter(CARD.fullmatch, await demo.labels()))
            assert len(held) == left and set(lit) <= set(held)
            await demo.press(lit[0])
        assert left < 7
        await in_sight(demo, hand, r"You: no cards[\s\S]*Next hand\?", (".content", ".row"))
        await demo.press("Next hand")
        await in_sight(demo, hand, "Hand 2")
        assert len(await own_cards(hand)) == 13


async def test_holdem_from_my_hand_alone():
    async with demo_page("ann /holdem seed:1; bob /join; ann press Deal") as demo:
        await demo.press("My hand")
        hand = demo.private.last
        await in_sight(demo, hand, "Your turn: 10 to call")
        cards = await own_cards(hand)
        assert len(cards) == 2
        assert await demo.labels(hand) == ["Fold", "Call 10", "Raise", "Hint"]
        await demo.press("Raise", hand)
        await in_sight(demo, hand, "Raise to a total")
        await demo.press("Minimum (40)", hand)
        await demo.script("bob dm press Call")
        for street, pot in (("Flop", 80), ("Turn", 120), ("River", 160)):
            await demo.script("bob dm press Bet; bob dm press Minimum")
            await in_sight(demo, hand, rf"{street} · Pot {pot + 20}[\s\S]*Your turn: 20 to call")
            assert await own_cards(hand) == cards
            await demo.press("Call 20", hand)
        await in_sight(demo, hand, r"Next hand\?")
        assert await demo.labels(hand) == ["Next hand", "I'm out"]
        await demo.press("Next hand", hand)
        await demo.script("bob react y")
        await in_sight(demo, hand, "Hand 2")
