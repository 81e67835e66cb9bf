"""The browser demo in headless Chromium. `python -m tests.demo.page` takes the README's picture."""

import asyncio
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright, expect

from bot.demo import browser
from tests.evenings.evening import Evening

CHROMIUM = shutil.which("chromium")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
OFFLINE += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]


class Page:
    def __init__(self, page, club, printed):
        self.page, self.club, self.printed = page, club, printed
        self.messages = page.locator("#channel-message-list")

    async def be(self, name):
        await self.page.select_option("#viewer-picker", str(self.club.players[name].id))

    async def command(self, name):
        composer = self.page.locator("#channel-composer-input")
        await composer.fill(name)
        await self.page.get_by_role("option").filter(has_text=name).first.click()
        await self.page.get_by_role("button", name="Send").click()

    async def press(self, label):
        await self.messages.get_by_role("button", name=label, exact=True).last.click()

    async def shows(self, text):
        await expect(self.messages).to_contain_text(text, timeout=20_000)


@asynccontextmanager
async def demo_page(script="", **options):
    printed = []
    async with browser.serving(printed.append) as (club, preview), async_playwright() as playwright:
        if script:
            await Evening(club)(script)
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        page = await chromium.new_page(**options)
        await page.goto(preview.url)
        yield Page(page, club, printed)
        await chromium.close()


async def take_screenshot(path):
    """A phone's view of a casino round, which a seed makes the same every time."""
    script = (
        "ann /blackjack casino seed:8; bob press Join; cal press Join; ann press Add a computer;"
        "ann press Deal; bob press Other bet; bob press 50; ann press Bet 10; cal press Bet 10"
    )
    phone = {"viewport": {"width": 480, "height": 1400}, "device_scale_factor": 1.5}
    async with demo_page(script, **phone) as demo:
        await demo.shows("Hit?")
        table = demo.messages.locator("article").last
        await table.scroll_into_view_if_needed()
        await demo.page.wait_for_timeout(1500)  # for its picture
        await table.screenshot(path=path)


if __name__ == "__main__":
    asyncio.run(take_screenshot(Path(__file__).parents[2] / "docs" / "demo.png"))
