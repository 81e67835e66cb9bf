"""`python -m tests.commands_page` writes docs/commands.md from the command tree."""

from pathlib import Path

from discord import app_commands

from bot.chat.client import Cardnight
from bot.config import Config

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
OPENING = """# Commands

This page is generated from the bot's own commands by `python -m tests.commands_page`. An option in
[brackets] can be left out. [Playing](playing.md) is the place to start.
"""
# By the module that defines them.
SECTIONS = {
    "Refereed games": ("blackjack", "games", "shuffles"),
    "The table": ("table",),
    "Free play": ("free", "moves"),
    "Decks and initiative": ("decks", "initiative"),
    "You and the club": ("personal", "records", "night", "server"),
}


def option(parameter):
    choices = ", ".join(f"`{each.name}`" for each in parameter.choices)
    return (
        f"`{parameter.display_name}`: {parameter.description}{f' ({choices})' if choices else ''}"
    )


def row(command):
    names = (p.display_name if p.required else f"[{p.display_name}]" for p in command.parameters)
    usage = " ".join([f"/{command.qualified_name}", *names])
    return f"| `{usage}` | {command.description} | {'<br>'.join(map(option, command.parameters))} |"


def page():
    rows = {module: [] for modules in SECTIONS.values() for module in modules}
    for command in Cardnight(Config()).tree.walk_commands():
        if isinstance(command, app_commands.Command):
            rows[command.module.rpartition(".")[2]].append(row(command))
    parts = [OPENING]
    for title, modules in SECTIONS.items():
        table = "\n".join(each for module in modules for each in rows[module])
        parts.append(f"## {title}\n\n| Command | Does | Options |\n|---|---|---|\n{table}\n")
    return "\n".join(parts)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
