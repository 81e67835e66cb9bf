"""The pictures' font: what it can draw, and what becomes of text that it cannot."""

import re
import unicodedata
from functools import cache, lru_cache
from zlib import crc32

import font_roboto
from PIL import ImageFont

from cards.card import SUITS

POINTER = "▶"
MARKS = ("★", "●", "■")  # of the sides, which colour alone must not tell
SIGNS = (*SUITS, *MARKS, POINTER)  # which are drawn as shapes


@lru_cache(maxsize=1)  # each open font costs memory, and what is drawn with it is kept anyway
def font(weight: str, size: int) -> ImageFont.FreeTypeFont:
    path = font_roboto.font_files["Roboto" + weight]
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def _probe() -> ImageFont.FreeTypeFont:
    return font("Medium", 12)


@lru_cache(maxsize=1024)
def can_draw(char: str) -> bool:
    if char in SIGNS or char == " ":
        return True
    # Glyphs are set side by side, which leaves no place for a loose accent or a control.
    if unicodedata.category(char)[0] in "CMZ":
        return False
    # Pillow does not tell which characters a font has, but all that it lacks look the same.
    return bytes(_probe().getmask(char)) != bytes(_probe().getmask("\uffff"))


def drawable(text: str) -> tuple[str, bool]:
    """Text without decoration that the font lacks, and whether any letters had to become "…"."""
    if text.isascii() and text.isprintable():
        return text, False
    kept = []
    for char in unicodedata.normalize("NFC", text):
        # Ornate alphabets, popular in names, have plain letters behind them.
        for plain in char if can_draw(char) else unicodedata.normalize("NFKC", char):
            if can_draw(plain):
                kept.append(plain)
            elif plain.isspace():
                kept.append(" ")
            elif plain.isalnum():
                kept.append("\0")
    shown, gaps = re.subn("\0[\0 ]*", "… ", "".join(kept))
    return shown, bool(gaps)


def legible(text: str) -> str:
    """Typed text as nearly as the font allows."""
    return " ".join(drawable(text)[0].split()) or ("…" if text.strip() else "")


def printed(name: str) -> str:
    """A card's name. The font has no emoji, so they are spelt out: an apple is not a pear."""
    spelt = (
        f" {unicodedata.name(char, '').lower()} "
        if unicodedata.category(char) == "So" and not drawable(char)[0]
        else char
        for char in name
    )
    return "".join(spelt)


def card_number(name: str) -> str:
    return f"#{crc32(name.encode(errors='replace')) % 10_000:04}"


@lru_cache(maxsize=512)
def needs_a_number(name: str) -> bool:
    """Such a card bears a number in the picture, and the same after its name in the words."""
    shown, lost = drawable(printed(name))
    return lost or not shown.strip()
