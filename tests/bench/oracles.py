"""The long comparison with pokerkit and open-spiel: python -m tests.bench.oracles [GAME ...]"""

import importlib
from collections import Counter

import click

from tests.bench import cribbage_counts

GAMES = ("holdem", "eights", "hearts", "spades", "euchre", "gin", "cribbage", "go_fish")


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(GAMES))
@click.option("--hands", default=20_000, show_default=True)
def main(games, hands):
    for game in games or GAMES:
        compare = importlib.import_module(f"tests.rules.oracles.{game}").compare
        seen = Counter()
        for seed in range(hands):
            try:
                seen += compare(seed)
            except Exception as error:
                error.add_note(f"{game} differs at seed {seed}")
                raise
        covered = ", ".join(f"{count:,} {what}" for what, count in seen.items())
        click.echo(f"{game}: {hands:,} hands agree ({covered})")
        if game == "cribbage":
            cribbage_counts.main.callback()


if __name__ == "__main__":
    main()
