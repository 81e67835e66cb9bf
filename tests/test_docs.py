import doctest
import re
from pathlib import Path

import discord

import bot

ROOT = Path(__file__).parents[1]


def test_the_readmes_example_runs():
    results = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_every_slash_command_is_documented():
    text = (ROOT / "docs" / "commands.md").read_text("utf-8")
    for command in bot.create_bot(bot.load_config()).tree.walk_commands():
        if isinstance(command, discord.app_commands.Command):
            assert re.search(rf"`(/{command.qualified_name}|{command.name})[ `]", text), (
                command.name
            )


def test_links_lead_somewhere():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for link in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), (page.name, link)
