"""The casino's rules as command-line options."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Literal

import click

from cards.blackjack.rules import MOST_DECKS, Rules

_DEFAULT = Rules()
_OPTIONS = (
    click.option(
        "--decks",
        type=click.IntRange(1, MOST_DECKS),
        default=_DEFAULT.decks,
        show_default=True,
        help="Decks in the shoe.",
    ),
    click.option("--hit-soft-17", is_flag=True, help="The dealer hits soft 17."),
    click.option(
        "--pays",
        type=click.Choice(["3:2", "6:5"]),
        default=_DEFAULT.pays,
        show_default=True,
        help="What a blackjack pays.",
    ),
    click.option("--no-surrender", is_flag=True, help="No late surrender."),
    click.option("--no-das", is_flag=True, help="No double after a split."),
)
NAMES = ("decks", "hit_soft_17", "pays", "no_surrender", "no_das")


def rule_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the options to a command, which receives them together as `rules`."""

    @wraps(command)
    def with_rules(
        decks: int,
        hit_soft_17: bool,
        pays: Literal["3:2", "6:5"],
        no_surrender: bool,
        no_das: bool,
        **others: Any,
    ) -> None:
        rules = Rules(
            decks, hit_soft_17, pays, double_after_split=not no_das, surrender=not no_surrender
        )
        command(rules=rules, **others)

    decorated: Callable[..., None] = with_rules
    for option in reversed(_OPTIONS):
        decorated = option(decorated)
    return decorated
