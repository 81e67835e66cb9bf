"""All the private names that the descriptions need. When one moves, only this file changes."""

from bot.chat.outbound.night_messages import NightScreen
from bot.chat.outbound.posted import Screen
from bot.chat.outbound.sole_message import Posted
from bot.chat.widgets.custom_id import CustomId
from bot.storage.database import connect
from bot.storage.migrations import MIGRATIONS
from bot.storage.records.fight import SavedFight
from bot.storage.records.night import Night
from bot.storage.records.people import Settings
from bot.storage.records.result import Result
from bot.storage.records.server import ServerSettings
from bot.storage.records.table import Line, Table
from bot.tables.match.lobby import DEAL, PARTNER, SIT_OUT, Lobby
from bot.tables.picking import card_key
from cards.catalogue import GAMES
from cards.free.game import FreePlay
from cards.free.lists import DeckList
from cards.free.presets import PRESETS
from cards.free.state import VISIBILITY as ZONES
from cards.free.verbs import VERBS as FREE_VERBS
from cards.free.verbs.guiding import _STEPS as GUIDE_STEPS
from cards.snapshot import dump

__all__ = [
    "BUTTON_ID", "FREE", "FREE_VERBS", "GAMES", "GUIDE_STEPS", "LOBBY", "LOBBY_VERBS",
    "MIGRATIONS", "PRESETS", "ROOTS", "ZONES", "card_key", "connect", "dump",
]  # fmt: skip

FREE, LOBBY = FreePlay(), Lobby
LOBBY_VERBS = (DEAL, SIT_OUT, PARTNER)
BUTTON_ID = CustomId
# What each column of JSON holds. The keys begin the recorded paths, so they never change.
ROOTS = {
    "table": Table,
    "history": list[Line],
    "notice": Line,
    "screen": Screen,
    "settings": Settings,
    "server": ServerSettings,
    "night": Night,
    "night-screen": NightScreen,
    "night-result": Result,
    "fight": SavedFight,
    "fight-screen": Posted,
    "deck": DeckList,
}
