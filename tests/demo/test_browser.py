import asyncio

import pytest

from tests.demo.page import CHROMIUM, demo_page
from tests.wire.rig import until


@pytest.mark.long
@pytest.mark.skipif(not CHROMIUM, reason="there is no `chromium` on the PATH")
async def test_a_round_in_the_browser(stack):
    stack("5S TH TD 6S 9H 7D 9C")
    async with demo_page() as demo:
        await asyncio.sleep(3.1)  # a person reads first, and an answer is due in three seconds
        await demo.command("/blackjack simple")
        await demo.shows("Who's in?")
        await demo.shows("Ann used /blackjack")
        await demo.be("bob")
        await demo.press("Join")
        await demo.shows("Bob sits down")
        await demo.be("ann")
        await demo.press("Deal")
        await demo.shows("Ann: Hit?")
        await demo.messages.get_by_role("button", name="🇾").last.click()
        await demo.shows("Ann hits")
        await demo.press("Stay")
        await demo.shows("Bob: Hit?")
        await demo.be("bob")
        await demo.press("Stay")
        await demo.shows("Ann wins")
        await until(lambda: any("DM to Ann" in dm and "9♣" in dm for dm in demo.printed))
        picture = demo.messages.get_by_role("img", name="Black Jack").last
        await picture.scroll_into_view_if_needed()
        await demo.page.wait_for_function(
            "img => img.naturalWidth > 0", arg=await picture.element_handle()
        )
