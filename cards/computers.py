"""What the computer players of every game share."""

from random import Random
from typing import Literal, get_args

from cards import snapshot
from cards.errors import IllegalMove
from cards.text import Text

Level = Literal["easy", "strong"]


def check_level(level: Level) -> None:
    if level not in get_args(Level):
        raise IllegalMove(Text("The computers' level is easy or strong."))


def chance_from(known: object) -> Random:
    """Seeded by what the player knows, so that the same position is always played the same."""
    return Random(snapshot.dump(known))
