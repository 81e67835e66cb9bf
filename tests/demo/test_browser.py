"""The page itself. Where a test needs exact messages, it sends them as the bot."""

import asyncio
import io
import re

import discord
from PIL import Image
from playwright.async_api import expect

from tests.demo.page import IN_A_BROWSER, demo_page

pytestmark = IN_A_BROWSER
TALL = "\n".join(["line"] * 50)


def view_of(*items):
    view = discord.ui.View()
    for item in items:
        view.add_item(item)
    view.stop()
    return view


def button(label, **options):
    return discord.ui.Button(label=label, custom_id=label, **options)


async def post(demo, content, *items, dm=False, **options):
    bot = demo.club.bot
    async with demo.site.clock.turn():
        ann = discord.Object(demo.club.players["ann"].id)
        place = await bot.create_dm(ann) if dm else bot.get_channel(demo.club.channel.id)
        message = await place.send(content, view=view_of(*items), **options)
    if not dm:
        await expect(demo.page.locator(f"#message-{message.id}")).to_be_attached()
    return message


async def edit(demo, message, content):
    async with demo.site.clock.turn():
        await message.edit(content=content)
    await demo.shows(content)


def listen(demo):
    """Answer in the bot's place: Bet opens a form, and Think is never finished."""
    heard = []

    async def on_interaction(interaction):
        heard.append(interaction.data)
        if interaction.data["custom_id"] == "Bet":
            form = discord.ui.Modal(title="How much?", custom_id="form")
            box = discord.ui.TextInput(custom_id="text")
            form.add_item(discord.ui.Label(text="Chips", component=box)).stop()
            await interaction.response.send_modal(form)
        elif interaction.data["custom_id"] != "Ignored":
            thinking = interaction.data["custom_id"] == "Think"
            await interaction.response.defer(thinking=thinking, ephemeral=thinking)

    demo.club.bot.on_interaction = on_interaction
    return heard


async def seconds_left(demo):
    text = await demo.feed.locator("time").last.inner_text()
    return int(re.fullmatch(r"in (\d+) seconds", text)[1])


async def test_it_opens_on_every_game_and_a_hand_arrives_by_dm(stack):
    stack("5S TH TD 6S 9H 7D 9C")
    async with demo_page() as demo:
        shortcuts = demo.page.locator("#welcome .choice")
        games = {"/blackjack simple", "/blackjack casino", "/holdem", "/eights", "/hearts"}
        assert games | {"/cards", "/help"} <= {*await shortcuts.locator("span").all_inner_texts()}
        assert await demo.on_screen(shortcuts)
        await asyncio.sleep(3.1)  # a person reads first, and an answer is due in three seconds
        await demo.tap(shortcuts.filter(has_text="/blackjack simple"))
        bob = await demo.another()
        await bob.be("bob")
        await bob.press("Join")
        await demo.shows("Bob sits down")  # the buttons from before that are gone
        assert not await demo.unread("dm")
        await demo.press("Deal")
        assert await demo.unread("dm")
        await demo.open("dm")
        await demo.shows("5♠")
        assert not await demo.unread("dm")
        await expect(bob.tab("dm")).to_have_class("unread")

        await demo.load()
        await expect(demo.page.locator("#player")).to_have_value("ann")
        await demo.shows("5♠")
        await bob.load()
        await expect(bob.page.locator("#player")).to_have_value("bob")


async def test_buttons_menus_forms_and_links_work_in_a_dm_through_edits():
    async with demo_page() as demo:
        heard, club = listen(demo), demo.club
        options = [discord.SelectOption(label=each) for each in "ABC"]
        menu = discord.ui.Select(custom_id="two", options=options, min_values=2, max_values=2)
        url = f"https://discord.com/channels/{club.guild.id}/{club.channel.id}"
        link = discord.ui.Button(label="Table", url=url)
        message = await post(demo, f"[Go back](<{url}>)", button("Bet"), link, menu, dm=True)
        await demo.open("dm")
        for way_back in (demo.button("Table"), demo.feed.get_by_role("link", name="Go back")):
            await demo.tap(way_back)
            await expect(demo.tab("channel")).to_have_attribute("aria-selected", "true")
            await demo.open("dm")

        await demo.press("Bet")
        await demo.sheet.get_by_label("Chips").fill("40")
        await edit(demo, message, "Bob folds")
        await demo.press("Submit", demo.sheet)
        assert heard[-1]["components"][0]["component"]["value"] == "40"

        await demo.feed.locator(".menu").click()
        await demo.sheet.get_by_role("option", name="A").click()
        await expect(demo.button("Select", demo.sheet)).to_be_disabled()
        await edit(demo, message, "Cal folds")
        await demo.sheet.get_by_role("option", name="C").click()
        await demo.press("Select", demo.sheet)
        assert heard[-1]["values"] == ["A", "C"]
        await demo.pick("B", 2)
        assert heard[-1]["values"] == ["B", "C"]


async def test_countdowns_follow_the_simulated_clock_and_can_be_skipped():
    async with demo_page() as demo:
        await demo.skip()
        await expect(demo.hint).to_contain_text("Nothing is counting down")
        await demo.skip("15 minutes")
        due = int(demo.site.clock.now()) + 50
        await post(demo, f"<t:{due}:R>")
        first = await seconds_left(demo)
        await asyncio.sleep(2.5)
        assert 35 < await seconds_left(demo) < first <= 50
        assert abs(await seconds_left(demo) - (due - demo.club.env.now().timestamp())) < 2
        await demo.skip("10 seconds")
        assert await seconds_left(demo) <= first - 12
        await demo.skip()
        await demo.shows(re.compile(r"\d seconds? ago"))


async def test_a_deadline_arrives_by_itself():
    async with demo_page() as demo:
        await demo.command("/blackjack casino bet:50 seed:1")
        before = await demo.feed.locator(".content").last.inner_text()
        due = await demo.feed.locator("time").last.get_attribute("data-when")
        await demo.script(f"wait {int(due) - demo.site.clock.now() - 2}")
        await expect(demo.feed.locator(f"time[data-when='{due}']")).to_have_count(0)
        assert await demo.feed.locator(".content").last.inner_text() != before


async def test_typing_commands():
    async with demo_page() as demo:
        for line, hint in [
            ("hello", "Start with /"),
            ("/dael", "Try /deal"),
            ("/blackjack casino bet:lots", "whole number"),
        ]:
            await demo.command(line)
            await expect(demo.hint).to_contain_text(hint)
            await expect(demo.line).to_have_value(line)
        await expect(demo.messages).to_have_count(0)

        await demo.type("/casi")
        for suggestion in ("/blackjack casino", "pays:", "6:5"):
            await demo.tap(demo.suggestions.filter(has_text=suggestion))
            assert await demo.on_screen(demo.page.locator("#send, #suggestions"))
        await expect(demo.line).to_have_value("/blackjack casino pays:6:5 ")
        await demo.command("/blackjack casino bet:50")
        await demo.shows("Ann used /blackjack")
        await expect(demo.hint).to_be_hidden()
        await expect(demo.line).to_have_value("")


async def test_the_newest_stays_in_view():
    async with demo_page() as demo:
        listen(demo)
        message = await post(demo, TALL, button("Think"), button("Ignored"))
        await edit(demo, message, f"{TALL}\n{TALL}")
        assert await demo.on_screen(demo.button("Think"))
        await demo.page.locator("main").evaluate("node => node.scrollTop = 0")
        await asyncio.sleep(0.3)
        await edit(demo, message, f"Read on\n{TALL}")
        assert not await demo.on_screen(demo.button("Think"))
        await post(demo, "A new round")
        assert await demo.on_screen(demo.messages.last)

        await demo.press("Ignored")
        await expect(demo.hint).to_have_text("This interaction failed.")
        await demo.press("Think")
        await expect(demo.private).to_contain_text("is thinking…Only you can see this · Dismiss")
        assert await demo.on_screen(demo.private)
        await demo.be("bob")
        await expect(demo.private).to_have_count(0)
        await demo.be("ann")
        await demo.tap(demo.private.get_by_text("Dismiss"))
        await expect(demo.private).to_have_count(0)


async def test_a_message_measures_as_on_a_phone():
    async with demo_page() as demo:
        png = io.BytesIO()
        Image.new("RGB", (900, 600), "green").save(png, "PNG")
        files = [
            discord.File(io.BytesIO(png.getvalue()), "table.png", description="A table"),
            discord.File(io.BytesIO("<b>A♠</b>".encode()), "history.txt"),
        ]
        wide = [f"Add a computer {each}" for each in "123"]
        buttons = [button("A", disabled=True), *(button(each, row=1) for each in wide)]
        await post(demo, "Hit?", *buttons, files=files)
        picture = demo.feed.get_by_alt_text("A table")
        assert await picture.evaluate("img => img.decode().then(() => img.naturalWidth)") == 900
        box = await picture.bounding_box()
        assert (box["width"], box["height"]) == (318, 212)
        await picture.hover(position={"x": 308, "y": 10}, timeout=5000)  # nothing covers it
        box = await demo.button("A").bounding_box()
        assert (box["width"], box["height"]) == (60, 32)
        await expect(demo.button("A")).to_be_disabled()
        assert await demo.wrapped_rows() == [wide]
        assert (await demo.page.locator("main").bounding_box())["height"] == 744

        await demo.react("🎉")
        await expect(demo.feed.locator(".reactions [aria-pressed=true]")).to_have_text("🎉 1")
        await demo.react("🎉")
        await expect(demo.feed.locator(".reactions button")).to_have_count(0)

        async with demo.page.expect_popup() as opened:
            await demo.feed.get_by_text("history.txt").click()
        await expect((await opened.value).locator("body")).to_have_text("<b>A♠</b>")


async def test_markdown_and_text_that_only_looks_like_markup():
    async with demo_page() as demo:
        club = demo.club
        await post(
            demo,
            f"**bold `A♠`** \\*\\*plain\\_\\*\\* <i>x</i> `**raw**` <@{club.players['bob'].id}>\n"
            f"> one\n> two\n-# small <#{club.channel.id}>\n- a\n- b\n```\n> kept\n```",
        )
        content = demo.feed.locator(".content")
        for selector, texts in {
            "strong": ["bold A♠"],
            "code": ["A♠", "**raw**"],
            ".mention": ["@Bob", "#cards"],
            "blockquote": ["one two"],
            ".subtext": ["small #cards"],
            "li": ["a", "b"],
            "pre": ["> kept"],
        }.items():
            await expect(content.locator(selector)).to_have_text(texts)
        await demo.shows("**plain_** <i>x</i>")
