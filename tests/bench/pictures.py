"""What a picture costs: `python -m tests.bench.pictures [--gallery DIR]`."""

import argparse
from collections.abc import Callable, Sequence
from io import BytesIO
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase
from time import process_time
from weakref import finalize

from PIL import Image

from bot.display.pictures import balance_plot, hand_picture, table_picture
from bot.display.pictures.palette import PALETTE
from bot.display.pictures.scene import Sprite
from bot.display.pictures.table import table_scene
from bot.display.reader import Reader
from cards.view import View
from tests.pictures.cases import BALANCES, HANDS, READER, SEATS, TABLES, blackjack, reader_of
from tests.pictures.games import played

PHONE_WIDTH = 318
Table = tuple[View, Reader]

_in_rgb: dict[int, Image.Image] = {}


def baseline_picture(view: View, reader: Reader) -> bytes:
    """The same pixels as `table_picture`, composed in RGB and saved at Pillow's PNG defaults.

    It shares the layout and the sprites, and converts each sprite only once.
    """
    scene = table_scene(view, reader)
    canvas = Image.new("RGB", scene.size, _colour(scene.ground))
    for layer, box in scene.layers:
        canvas.paste(_colour(layer) if isinstance(layer, int) else _rgb(layer), box)
    file = BytesIO()
    canvas.save(file, "PNG")
    return file.getvalue()


def _colour(index: int) -> tuple[int, ...]:
    return tuple(PALETTE[3 * index : 3 * index + 3])


def _rgb(sprite: Sprite) -> Image.Image:
    if id(sprite) not in _in_rgb:
        copy = sprite.copy()
        copy.putpalette(PALETTE)
        _in_rgb[id(sprite)] = copy.convert("RGB")
        finalize(sprite, _in_rgb.pop, id(sprite))
    return _in_rgb[id(sprite)]


def _strangers(seed: int) -> Reader:
    random = Random(seed)
    return reader_of(
        {
            seat: "".join(random.choices(ascii_lowercase, k=random.randint(4, 20))).title()
            for seat in SEATS
        }
    )


def _timed(draw: Callable[..., bytes], jobs: Sequence[Sequence[object]]) -> tuple[float, int]:
    """Mean CPU milliseconds, and the largest picture in bytes."""
    start = process_time()
    largest = max(len(draw(*job)) for job in jobs)
    return (process_time() - start) * 1000 / len(jobs), largest


def _compare(title: str, tables: Sequence[Table]) -> None:
    # Short batches take turns, so that a busy machine slows both alike.
    batches = [tables[start : start + 25] for start in range(0, len(tables), 25)]
    runs = [(_timed(table_picture, batch), _timed(baseline_picture, batch)) for batch in batches]
    print(title)
    for side, label in enumerate(("palette", "baseline")):
        cost, size = median(run[side][0] for run in runs), max(run[side][1] for run in runs)
        print(f"  {label:<9}{cost:6.2f} ms, at most {size / 1000:.1f} KB")
    print(f"  ratio    {median(ours[0] / theirs[0] for ours, theirs in runs):6.3f}")


def measure() -> None:
    cold, _ = _timed(table_picture, [(blackjack(6), READER)])
    print(f"First six-seat picture, nothing cached: {cold:.0f} ms")
    for seed in range(1000, 1060):
        baseline_picture(blackjack(6, seed), _strangers(-seed))
    hands = [blackjack(6, seed) for seed in range(500)]
    _compare("Six seats, a different hand each time", [(view, READER) for view in hands])
    _compare(
        "The same, with six new names each time",
        [(view, _strangers(seed)) for seed, view in enumerate(hands)],
    )
    dealt = [view for view in played("casino", 0, 300) if view.middle]
    _compare("Six seats, move by move in casino Blackjack", [(view, READER) for view in dealt])
    print("Other pictures, warm")
    for name, (draw, job) in _cases().items():
        width, height = Image.open(BytesIO(draw(*job))).size
        cost, size = _timed(draw, [job] * 10)
        print(f"  {name:<16}{cost:6.2f} ms {size / 1000:6.1f} KB  {width}x{height}")


def _cases() -> dict[str, tuple[Callable[..., bytes], Sequence[object]]]:
    def four_colours(*job: object) -> bytes:
        return hand_picture(HANDS["hand-of-52"], READER, four_colour=True)

    return {
        **{name: (table_picture, (view, READER)) for name, view in TABLES.items()},
        **{name: (hand_picture, (hands, READER)) for name, hands in HANDS.items()},
        "hand-4-colours": (four_colours, ()),
        **{name: (balance_plot, (balances, READER)) for name, balances in BALANCES.items()},
    }


def write_gallery(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (draw, job) in _cases().items():
        png = draw(*job)
        (folder / f"{name}.png").write_bytes(png)
        picture = Image.open(BytesIO(png)).convert("RGB")
        picture.thumbnail((PHONE_WIDTH, picture.height), Image.Resampling.LANCZOS)
        picture.save(folder / f"{name}-phone.png")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the pictures, or draw the hard cases.")
    parser.add_argument("--gallery", type=Path, metavar="DIR", help="write them here, in two sizes")
    if gallery := parser.parse_args().gallery:
        write_gallery(gallery)
    else:
        measure()
