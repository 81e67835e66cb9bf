"""A server's saved decks, and lists that have yet to become decks, in and out of SQL."""

from typing import NamedTuple

from bot.storage.database import Db
from bot.storage.records.people import UserId
from cards import snapshot
from cards.free.lists import DeckList


class OwnDeck(NamedTuple):
    name: str
    maker: UserId
    listed: DeckList


def load(db: Db, guild: int, name: str) -> OwnDeck | None:
    sql = "SELECT name, user, data FROM decks WHERE guild = ? AND key = ?"
    row = db.execute(sql, (guild, name.casefold())).fetchone()
    return OwnDeck(row[0], row[1], snapshot.load(DeckList, row[2])) if row else None


def save(db: Db, guild: int, deck: OwnDeck) -> None:
    row = (guild, deck.name.casefold(), deck.name, deck.maker, snapshot.dump(deck.listed).decode())
    db.execute("INSERT OR REPLACE INTO decks VALUES (?, ?, ?, ?, ?)", row)


def remove(db: Db, guild: int, name: str) -> None:
    db.execute("DELETE FROM decks WHERE guild = ? AND key = ?", (guild, name.casefold()))


def names(db: Db, guild: int) -> list[str]:
    rows = db.execute("SELECT name FROM decks WHERE guild = ? ORDER BY key", (guild,))
    return [name for (name,) in rows]


def draft(db: Db, guild: int, user: UserId) -> str:
    sql = "SELECT text FROM drafts WHERE guild = ? AND user = ?"
    row = db.execute(sql, (guild, user)).fetchone()
    return row[0] if row else ""


def keep_draft(db: Db, guild: int, user: UserId, text: str, now: float) -> None:
    db.execute("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?)", (guild, user, now, text))


def drop_draft(db: Db, guild: int, user: UserId) -> None:
    db.execute("DELETE FROM drafts WHERE guild = ? AND user = ?", (guild, user))
