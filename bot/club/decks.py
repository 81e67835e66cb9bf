"""Decks that are saved for a whole server."""

from collections.abc import Callable

from bot.storage import decks
from bot.storage import tables as store
from bot.storage.database import Db
from bot.storage.decks import OwnDeck as OwnDeck
from bot.storage.records.actions import Caller
from bot.storage.records.people import UserId
from bot.tables import own_decks
from bot.tables.database_thread import DatabaseThread
from bot.tables.own_decks import check_may_change as check_may_change
from cards import IllegalMove
from cards.free.lists import DeckList
from cards.free.verbs.flipping import SECRET
from cards.text import Text, quoted
from cards.wording import one_line

MOST_SAVED = 100


class Decks:
    def __init__(self, database: DatabaseThread, clock: Callable[[], float]) -> None:
        self._database, self._clock = database, clock

    async def names(self, guild: int) -> list[str]:
        return await self._database.read(decks.names, guild)

    async def find(self, caller: Caller, typed: str) -> tuple[OwnDeck, bool]:
        """A deck of names that the caller may look into, and whether it is on their table."""
        return await self._database.read(_find, caller, typed)

    async def save(self, caller: Caller, typed: str) -> OwnDeck:
        return await self._database.write(_save, caller, typed)

    async def edit(self, caller: Caller, typed: str, listed: DeckList) -> None:
        await self._database.write(_edit, caller, typed, listed)

    async def remove(self, caller: Caller, typed: str) -> OwnDeck:
        return await self._database.write(_remove, caller, typed)

    async def draft(self, guild: int, user: UserId) -> str:
        return await self._database.read(decks.draft, guild, user)

    async def keep_draft(self, guild: int, user: UserId, text: str) -> None:
        await self._database.write(decks.keep_draft, guild, user, text, self._clock())

    async def drop_draft(self, guild: int, user: UserId) -> None:
        await self._database.write(decks.drop_draft, guild, user)


def _find(db: Db, caller: Caller, typed: str) -> tuple[OwnDeck, bool]:
    table = store.load(db, caller.channel)
    here = own_decks.on_the_table(table, typed) if table and not table.closed else None
    deck = here or _saved(db, caller, typed)
    if not deck.listed.is_of_names:
        raise IllegalMove(Text("That is for a deck of your own cards. `/deck new` makes one."))
    if deck.listed.secret and not own_decks.may_change(deck, caller):
        raise IllegalMove(SECRET)
    return deck, bool(here)


def _saved(db: Db, caller: Caller, typed: str) -> OwnDeck:
    if not (deck := decks.load(db, caller.guild, one_line(typed))):
        raise IllegalMove(own_decks.NO_SUCH_DECK)
    return deck


def _save(db: Db, caller: Caller, typed: str) -> OwnDeck:
    deck, _ = _find(db, caller, typed)
    check_may_change(deck, caller)
    old = decks.load(db, caller.guild, deck.name)
    if old and old.maker != deck.maker:
        raise IllegalMove(
            Text(
                "Someone else has saved a deck called {name}. Choose another name.",
                name=quoted(old.name),
            )
        )
    if not old and len(decks.names(db, caller.guild)) >= MOST_SAVED:
        raise IllegalMove(
            Text(
                "A server keeps {most} decks at most. Make room with `/deck unsave`.",
                most=MOST_SAVED,
            )
        )
    decks.save(db, caller.guild, deck)
    return deck


def _edit(db: Db, caller: Caller, typed: str, listed: DeckList) -> None:
    check_may_change(deck := _saved(db, caller, typed), caller)
    decks.save(db, caller.guild, deck._replace(listed=listed))


def _remove(db: Db, caller: Caller, typed: str) -> OwnDeck:
    check_may_change(deck := _saved(db, caller, typed), caller)
    decks.remove(db, caller.guild, deck.name)
    return deck
