"""Discord's markdown, and its limits on length."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice

from cards.text import Text, verbatim
from cards.wording import one_line

LONGEST_MESSAGE = 2000

# `escape_markdown` in discord.py leaves links, lists, mentions and timestamps alone.
_MEANINGFUL = re.compile(r"[\\*_~|>#\-+\[\]()<:@/]|(?<=\d)\.")
_SUIT = re.compile("[♠♥♦♣](?!\ufe0f)")
_UNBREAKABLE = re.compile(r"`[^`]*`|\S+|\s")


@lru_cache(maxsize=64)
def escaped(name: str) -> str:
    text = _MEANINGFUL.sub(r"\\\g<0>", one_line(name)).replace("@", "@\u200b")
    # Right-to-left letters would otherwise drag the cards and numbers beside them along.
    if not text.isascii() and any(unicodedata.bidirectional(char) in ("R", "AL") for char in text):
        return f"\u2068{text}\u2069"
    return text


def as_text(label: str) -> str:
    """A font may draw a suit as an emoji even in code, and a black one is lost on a dark theme."""
    return label if label.isascii() else _SUIT.sub("\\g<0>\ufe0e", label)


@lru_cache(maxsize=128)
def code(text: str) -> str:
    """A card, or something typed, where nothing has a meaning. It must hold no backtick."""
    return f"`{as_text(text) if len(text) <= len('10♥') else text}`"


def moment(seconds: float) -> Text:
    """Discord counts this down by itself, with no edits."""
    return verbatim(f"<t:{round(seconds)}:R>")


def mention(user: int) -> Text:
    return verbatim(f"<@{user}>")


def length(text: str) -> int:
    """In UTF-16 units, the strictest way in which a limit might be counted."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, most: int) -> str:
    if 2 * len(text) <= most or length(text) <= most:
        return text
    return text.encode("utf-16-le")[: 2 * most - 2].decode("utf-16-le", "ignore") + "…"


def pages(text: str, most: int = LONGEST_MESSAGE) -> list[str]:
    """Split between words, and never inside a card's backticks."""
    return list(_pages(text, most))


def _pages(text: str, most: int) -> Iterator[str]:
    if len(text) <= most and length(text) <= most:
        yield text
        return
    start = used = 0
    for word in _UNBREAKABLE.finditer(text):
        size = length(word[0])
        if used + size > most:
            yield from filter(None, [text[start : word.start()].strip()])
            start, used = word.start(), 0
        used += size
    yield from filter(None, [text[start:].strip()])


def shortened(text: str, most: int) -> str:
    first, *rest = islice(_pages(text, most - 2), 2)
    return f"{first} …" if rest else first


def block_quote(text: str) -> str:
    return "\n".join([f"> {line}" for line in text.split("\n")])


def first_that_fits(texts: Iterable[str]) -> str:
    for text in texts:
        if length(text) <= LONGEST_MESSAGE:
            break
    return shortened(text, LONGEST_MESSAGE)
