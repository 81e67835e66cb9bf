"""Bytes on the wire and in memory. Time is left to `tests.bench.pictures`."""

import gc
import sys
from itertools import count, islice

import pytest
from PIL import Image

from bot.display.font import legible
from bot.display.pictures import deck, named, table_picture
from bot.display.pictures.glyphs import name_of
from bot.display.pictures.table import table_scene
from bot.display.reader import Reader
from cards.card import JOKER, PACK
from cards.view import Place, View
from tests.bench.pictures import baseline_picture
from tests.pictures.cases import READER, SEATS, TABLES, blackjack, reader_of
from tests.pictures.games import played
from tests.pictures.looking import pixels


def test_a_six_seat_picture_is_at_most_40_kb():
    views = [blackjack(6, seed) for seed in range(20)]
    views += [TABLES["splits-all"], *islice(played("casino", 0, 60), 0, None, 4)]
    assert max(len(table_picture(view, READER)) for view in views) <= 40_000


@pytest.mark.parametrize("name", ["blackjack-6", "splits-some", "tarot", "lobby-3"])
def test_the_baseline_has_the_same_pixels(name):
    view = TABLES[name]
    assert pixels(baseline_picture(view, READER)) == pixels(table_picture(view, READER))


def caches():
    modules = [each for name, each in sys.modules.items() if "bot.display.pictures." in name]
    return {
        value
        for module in modules
        for value in vars(module).values()
        if hasattr(value, "cache_info") and value.__module__ == module.__name__
    }


def bytes_held():
    """All that the caches refer to, with the pixels and row pointers that Pillow keeps in C."""
    total, seen, ahead = 0, set(), gc.get_referents(*caches())
    while ahead:
        each = ahead.pop()
        if id(each) not in seen and not callable(each):
            seen.add(id(each))
            total += sys.getsizeof(each)
            if isinstance(each, Image.Image):
                total += (each.width + 8) * each.height
            ahead += gc.get_referents(each)
    return total


def test_the_caches_stay_under_10_mb_with_every_card_and_thousands_of_names():
    for size in deck.SIZES:
        for card in (*PACK, JOKER):
            for four_colour in (False, True):
                deck.face(card, size, four_colour)
                deck.index(card, size, four_colour)
    numbers = count()

    def meet_strangers(tables):
        for _ in range(tables):
            names = {seat: f"Stranger number {next(numbers)}" for seat in SEATS}
            view = View(names[1], status=names[2] * 3, places=tuple(map(Place, SEATS)))
            table_scene(view, reader_of(names))
            named.layout(names[3], deck.HUGE)
            name_of(1, reader_of({1: chr(0x4E00 + next(numbers))}))

    table_scene(View(legible("".join(map(chr, range(0xC0, 0x460))))), Reader())  # every alphabet
    meet_strangers(350)
    assert 4_000_000 < bytes_held() < 10_000_000

    def unbounded_entries():
        return sum(each.cache_info().currsize for each in caches() if not each.cache_info().maxsize)

    before = unbounded_entries()
    meet_strangers(10)
    assert unbounded_entries() == before
