"""Leaderboards and statistics over many results: python -m tests.bench.leaderboard"""

import random
import statistics
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from bot.club import records
from bot.display import record_words
from bot.display.reader import Reader
from bot.storage import database
from bot.storage.records.people import Person
from bot.storage.records.result import Placing, Result
from bot.tables.match.records import keep
from cards.result import Ending, Standing

GUILD, NOW = 1, 1_800_000_000


def play(db, rng, people):
    users = rng.sample(range(1, people + 1), 4)
    placings = [
        Placing(Person(u, f"P{u}"), at, at, Standing(0), at) for at, u in enumerate(users, 1)
    ]
    keep(db, GUILD, Result("hearts", Ending.FINISHED, False, tuple(placings)), NOW)


def milliseconds(work):
    def once():
        began = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - began)

    return statistics.median(once() for _ in range(21))


def leaderboard(db):
    board = records.leaderboard(db, GUILD, "hearts", "all-time", NOW)
    return Reader().markdown(record_words.leaderboard(board, 1))


@click.command(help=__doc__)
@click.option("--results", default=100_000, show_default=True)
@click.option("--people", default=500, show_default=True)
def main(results, people):
    rng, kept, first = random.Random(1), 0, {}
    with TemporaryDirectory() as folder, closing(database.connect(Path(folder, "b.db"))) as db:
        answers = {
            "leaderboard": partial(leaderboard, db),
            "stats": partial(records.record, db, GUILD, 1, "hearts", 2),
        }
        for size in (results // 100, results):
            with database.transaction(db):
                for _ in range(size - kept):
                    play(db, rng, people)
            kept = size
            for name, answer in answers.items():
                took = milliseconds(answer)
                ratio = took / first.setdefault(name, took)
                click.echo(
                    f"{name} over {size:,} results: {took:.1f} ms, {ratio:.1f} times the first"
                )


if __name__ == "__main__":
    main()
