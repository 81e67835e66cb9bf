"""`python -m tests.texts.catalogue > FILE.pot` writes every sentence, for a translator."""

import sys
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

ROOT = Path(__file__).parents[2]
SOURCES = sorted([*ROOT.glob("cards/**/*.py"), *ROOT.glob("bot/**/*.py")])
KEYWORDS = {"Text": (1,), "plural": (1, 2), "in_context": ((1, "c"), 2)}


@cache
def extracted():
    catalogue = Catalog(project="Cardnight")
    for file in SOURCES:
        for line, message, _, context in extract_from_file("python", file, KEYWORDS):
            catalogue.add(message, locations=[(str(file.relative_to(ROOT)), line)], context=context)
    return catalogue


if __name__ == "__main__":
    write_po(sys.stdout.buffer, extracted(), width=100)
