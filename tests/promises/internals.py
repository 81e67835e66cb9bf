"""All the private names that the descriptions need. When one moves, only this file changes."""

from bot.chat.screens import Screen
from bot.chat.taps import Tap
from bot.tables.database import connect
from bot.tables.model import Line, Table
from bot.tables.picking import key as card_key
from bot.tables.schema import MIGRATIONS
from bot.tables.store import Settings
from cards.catalogue import GAMES
from cards.free.game import FreePlay
from cards.free.presets import PRESETS
from cards.free.state import VISIBILITY as ZONES
from cards.free.verbs import VERBS as FREE_VERBS
from cards.free.verbs.guiding import _STEPS as GUIDE_STEPS
from cards.lobby import DEAL, SIT_OUT, Lobby
from cards.snapshot import dump

__all__ = [
    "BUTTON_ID", "FREE", "FREE_VERBS", "GAMES", "GUIDE_STEPS", "LOBBY", "LOBBY_VERBS",
    "MIGRATIONS", "PRESETS", "ROOTS", "ZONES", "card_key", "connect", "dump",
]  # fmt: skip

FREE, LOBBY = FreePlay(), Lobby()
LOBBY_VERBS = (DEAL, SIT_OUT)
BUTTON_ID = Tap
# What each column of JSON holds. The keys begin the recorded paths, so they never change.
ROOTS = {
    "table": Table,
    "history": list[Line],
    "notice": Line,
    "screen": Screen,
    "settings": Settings,
}
