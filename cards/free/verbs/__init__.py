"""Everything that a player can do at the free table, in the order in which menus list it."""

from cards.free.action import Verb
from cards.free.verbs import (
    dealing,
    decks,
    flipping,
    guiding,
    marking,
    playing,
    setting_up,
    showing,
    taking,
    together,
    undoing,
)

VERBS: dict[str, Verb] = {
    **undoing.VERBS,
    **flipping.VERBS,
    **showing.VERBS,
    **playing.VERBS,
    **taking.VERBS,
    **together.VERBS,
    **dealing.VERBS,
    **setting_up.VERBS,
    **marking.VERBS,
    **decks.VERBS,
    **guiding.VERBS,
}
