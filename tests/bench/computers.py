"""How well the computers play: python -m tests.bench.computers [GAME ...]

± is one standard error.
"""

import importlib

import click

GAMES = ("holdem", "eights", "hearts", "spades", "euchre", "gin", "cribbage", "go_fish")


@click.command(help=__doc__)
@click.argument("games", nargs=-1, type=click.Choice(GAMES))
@click.option("--scale", default=1.0, show_default=True, help="Multiplies the number of deals.")
def main(games, scale):
    for game in games or GAMES:
        click.echo(game)
        importlib.import_module(f"tests.bench.players.{game}").measure(scale)


if __name__ == "__main__":
    main()
