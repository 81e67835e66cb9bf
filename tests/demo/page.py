"""The browser demo in headless Chromium. `python -m tests.demo.page` takes the README's picture."""

import asyncio
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bot.demo import browser
from bot.demo.club import open_club
from tests.evenings.evening import Evening

CHROMIUM = shutil.which("chromium")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
OFFLINE += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]
PHONE = {"width": 390, "height": 844}
IN_A_BROWSER = [  # a module's `pytestmark`
    pytest.mark.long,
    pytest.mark.skipif(not CHROMIUM, reason="there is no `chromium` on the PATH"),
]
expect.set_options(timeout=20_000)


def exactly(label):
    """A whole label, with or without the invisible mark after a suit. A pattern stays as it is."""
    if isinstance(label, re.Pattern):
        return label
    marks = "[\ufe0e\ufe0f]?"
    return re.compile(f"^{marks.join(map(re.escape, re.sub(marks, '', label)))}{marks}$")


class Page:
    """Each action returns once the bot has finished answering and the page shows it."""

    def __init__(self, page, site):
        self.page, self.site, self.club = page, site, site.club
        self.feed = page.locator("#messages")
        self.messages = self.feed.locator("article")  # each has .content, img, .row and .reactions
        self.private = self.feed.locator("article.private")
        self.sheet = page.locator("#sheet")
        self.hint = page.locator("#hint")
        self.line = page.locator("#line")
        self.suggestions = page.locator("#suggestions").get_by_role("option")

    async def settled(self):
        await self.page.wait_for_selector("body[aria-busy=false]", state="attached")

    async def tap(self, locator):
        await locator.click()
        await self.settled()

    async def be(self, name):
        await self.page.select_option("#player", name)
        await self.settled()

    def tab(self, name):
        """`channel` or `dm`."""
        return self.page.locator(f"#tab-{name}")

    async def open(self, name):
        await self.tap(self.tab(name))

    async def unread(self, name):
        return "unread" in (await self.tab(name).get_attribute("class") or "")

    async def type(self, text):
        await self.line.fill(text)
        await self.settled()

    async def command(self, text):
        await self.type(text)
        await self.tap(self.page.locator("#send"))

    def button(self, label, within=None):
        """The newest with this label."""
        return (within or self.feed).locator(".button").filter(has_text=exactly(label)).last

    async def labels(self, within=None):
        """The lit buttons of a message, by default the newest with any controls."""
        lit = (within or self.with_controls).locator(".button:enabled")
        return [text.replace("\ufe0e", "") for text in await lit.all_text_contents()]

    @property
    def with_controls(self):
        return self.messages.filter(has=self.page.locator(".row")).last

    async def press(self, label, within=None):
        await self.tap(self.button(label, within))

    async def pick(self, *options, menu=None):
        """Labels or places, from the newest menu or the newest whose placeholder has `menu`."""
        await self.feed.locator(".menu").filter(has_text=menu).last.click()
        offered = self.sheet.get_by_role("option")
        for option in options:
            if isinstance(option, int):
                await offered.nth(option).click()
            else:
                label = self.page.locator("span").filter(has_text=exactly(option))
                await offered.filter(has=label).first.click()
        if await self.sheet.is_visible():
            await self.button("Select", self.sheet).click()
        await self.settled()

    async def fill(self, *texts):
        """Fill in the open form, and submit it."""
        for place, text in enumerate(texts):
            await self.sheet.get_by_role("textbox").nth(place).fill(text)
        await self.press("Submit", self.sheet)

    async def react(self, emoji, message=None):
        """Toggle a reaction, by default on the newest public message with controls."""
        public = self.feed.locator("article:not(.private)")
        message = message or public.filter(has=self.page.locator(".row")).last
        there = message.locator(".reactions button").filter(has_text=emoji)
        if await there.count():
            return await self.tap(there)
        await message.get_by_label("Add a reaction").click()
        await self.sheet.get_by_role("textbox").fill(emoji)
        return await self.press("React", self.sheet)

    async def skip(self, how="To the next deadline"):
        """Or `10 seconds`, `1 minute`, `15 minutes` or `1 day`."""
        await self.page.locator("#skip").click()
        await self.tap(self.sheet.get_by_role("button", name=how))

    async def script(self, lines):
        """Lines of the text demo, such as `bob press Join; wait 3`, done outside the page."""
        async with self.site.clock.turn():
            await Evening(self.club)(lines)
        await self.be(await self.page.input_value("#player"))

    async def shows(self, text):
        await expect(self.feed).to_contain_text(text)

    async def on_screen(self, locator):
        """Whether all of each match lies between the top bar and the composer. None is False."""
        return await locator.evaluate_all(
            """nodes => nodes.length > 0 && nodes.every(node => {
                const box = node.getBoundingClientRect();
                const view = (node.closest("main") ?? document.body).getBoundingClientRect();
                return box.height > 0 && box.top >= view.top - 1 && box.bottom <= view.bottom + 1
                    && box.left >= view.left - 1 && box.right <= view.right + 1;
            })"""
        )

    async def wrapped_rows(self):
        """The labels of each row of buttons in this tab that takes more than one line."""
        return await self.feed.locator(".row").evaluate_all(
            """rows => rows.map(row => [...row.children])
                .filter(items => items.some(item => item.offsetTop !== items[0].offsetTop))
                .map(items => items.map(item => item.textContent))"""
        )

    async def screenshot(self, path):
        await self.page.evaluate(
            "Promise.allSettled([...document.images].map(image => image.decode()))"
        )
        await self.page.screenshot(path=path)

    async def load(self):
        """Or reload."""
        await self.page.goto(self.site.url)
        await self.settled()
        await self.page.evaluate(
            "Promise.all([...document.fonts].map(font => font.load())).then(() => {})"
        )

    async def another(self):
        """A second tab of the same browser."""
        other = Page(await self.page.context.new_page(), self.site)
        await other.load()
        return other


@asynccontextmanager
async def demo_page(script="", *, config=None, locale="en-US", **options):
    """Ann's phone, after a script. `options` are those of a Playwright context."""
    async with open_club(config, locale=locale) as club, async_playwright() as playwright:
        if script:
            await Evening(club)(script)
        chromium = await playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
        context = await chromium.new_context(**{"viewport": PHONE} | options)
        errors = []
        context.on("weberror", lambda thrown: errors.append(thrown.error))
        async with browser.serving(club) as site:
            try:
                demo = Page(await context.new_page(), site)
                await demo.load()
                yield demo
            finally:
                await chromium.close()
                assert not errors


async def take_screenshot(path):
    """A phone's view of a casino round, which a seed makes the same every time."""
    script = (
        "ann /blackjack casino seed:8; bob press Join; cal press Join; ann press Add a computer;"
        "ann press Deal; bob press Other bet; bob press 50; ann press Bet 10; cal press Bet 10"
    )
    async with demo_page(script, device_scale_factor=1.5) as demo:
        await demo.screenshot(path)


if __name__ == "__main__":
    asyncio.run(take_screenshot(Path(__file__).parents[2] / "docs" / "demo.png"))
