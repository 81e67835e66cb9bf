"""`python -m tests.texts.catalogue [CODE]` brings each catalogue in line with the source.

It adds the sentences that are missing, and drops the stale. A CODE such as `fr` starts a language.
"""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import discord
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from bot.chat.client import Cardnight
from bot.chat.command_words import sentence_for
from bot.config import Config
from bot.display.language import CATALOGUES, CODES

ROOT = Path(__file__).parents[2]
SOURCES = sorted([*ROOT.glob("cards/**/*.py"), *ROOT.glob("bot/**/*.py")])
KEYWORDS = {"Text": (1,), "plural": (1, 2), "in_context": ((1, "c"), 2)}


class Collector(discord.app_commands.Translator):
    """Takes note of what discord.py asks to have translated."""

    def __init__(self, catalogue):
        self.catalogue = catalogue

    async def translate(self, string, locale, context):
        if sentence := sentence_for(string, context.location):
            self.catalogue.add(sentence.english, context=sentence.context)

    async def collect(self):
        tree = Cardnight(Config()).tree
        for command in tree.get_commands():
            await command.get_translated_payload(tree, self)


@cache
def extracted():
    catalogue = Catalog(project="Cardnight")
    for file in SOURCES:
        for _, message, _, context in extract_from_file("python", file, KEYWORDS):
            place = file.relative_to(ROOT).as_posix()
            catalogue.add(message, locations=[(place, None)], context=context)
    with ThreadPoolExecutor(1) as thread:  # a test may have a loop running
        thread.submit(asyncio.run, Collector(catalogue).collect()).result()
    return catalogue


def load(code):
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return read_po(file)


def save(code, catalogue):
    with (CATALOGUES / f"{code}.po").open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True)


def is_translated(message):
    forms = message.string if message.pluralizable else [message.string]
    return all(forms or [""]) and not message.fuzzy


def started(code):
    nobody = {"last_translator": "", "language_team": "", "msgid_bugs_address": ""}
    return Catalog(
        code, header_comment="#", project="Cardnight", version="-", fuzzy=False, **nobody
    )


def update(code):
    catalogue = load(code) if code in CODES else started(code)
    catalogue.update(extracted(), no_fuzzy_matching=True, update_creation_date=False)
    save(code, catalogue)
    missing = [each for each in catalogue if each.id and not is_translated(each)]
    print(f"{code}: {len(missing)} of {len(catalogue)} sentences are still to be translated")


if __name__ == "__main__":
    for each in sys.argv[1:] or CODES[1:]:
        update(each)
