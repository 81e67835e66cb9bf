import doctest
import re
from pathlib import Path

import bot
from tests import commands_page

ROOT = Path(__file__).parents[1]


def test_the_readmes_example_runs():
    results = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_the_command_reference_is_current():
    written = commands_page.PAGE.read_text("utf-8")
    assert written == commands_page.page(), "run `python -m tests.commands_page`"


def test_every_command_that_the_manual_quotes_exists():
    names = {each.qualified_name for each in bot.create_bot(bot.load_config()).tree.walk_commands()}
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for name, rest in re.findall(
            r"`/([a-z][a-z-]*)( [a-z-]+(?=[ `]))?[ `]", page.read_text("utf-8")
        ):
            is_a_group = any(each.startswith(f"{name} ") for each in names)
            assert name == "data" or (name + rest if is_a_group else name) in names, (
                page.name,
                name,
                rest,
            )


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for link, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
            target = page.parent / link if link else page
            assert target.exists(), (page.name, link)
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8")) if anchor else []
            anchors = [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]
            assert not anchor or anchor in anchors, (page.name, link, anchor)
