"""What the computer players of every game share."""

from random import Random
from typing import Literal

from cards import snapshot

Level = Literal["easy", "strong"]


def chance_from(known: object) -> Random:
    """Seeded by what the player knows, so that the same position is always played the same."""
    return Random(snapshot.dump(known))
