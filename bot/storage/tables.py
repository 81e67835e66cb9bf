"""Tables, their history and their proofs, in and out of SQL."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import NamedTuple

from bot.storage.database import Db
from bot.storage.records.people import UserId
from bot.storage.records.table import Line, Table
from cards import snapshot
from cards.text import Text

HISTORY_MOVES = 100
HISTORY_BYTES = 500_000  # that are read for one answer
MOST_NOTICES = 20  # that wait for a channel where the bot cannot post
MOST_PROOFS = 500


class Status(NamedTuple):
    channel: int
    guild: int
    revision: int
    wake_at: float | None
    unpublished: bool


class SavedScreen(NamedTuple):
    """Chat's record of what Discord shows in a channel."""

    channel: int
    published: int  # the revision of which all is shown
    last_notice: int  # that has been posted
    data: str


class StoredProof(NamedTuple):
    proof: str
    game: str  # empty in format 1
    first_round: int  # 0 if it is not known
    last_round: int  # 0 for a shuffle that was promised and never dealt


def _json(value: object) -> str:
    return snapshot.dump(value).decode()


def load(db: Db, channel: int) -> Table | None:
    sql = "SELECT CAST(data AS BLOB) FROM tables WHERE channel = ?"
    row = db.execute(sql, (channel,)).fetchone()
    return snapshot.load(Table, row[0]) if row else None


def save(db: Db, table: Table, wake_at: float | None, lines: Sequence[Line], now: float) -> None:
    channel, revision = table.channel, table.revision
    db.execute(
        "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (channel) "
        "DO UPDATE SET revision = ?3, wake_at = ?4, touched_at = ?5, data = ?6",
        (channel, table.guild, revision, wake_at, now, _json(table)),
    )
    if table.closed:
        db.execute("DELETE FROM history WHERE channel = ?", (channel,))
    elif lines:
        db.execute("INSERT INTO history VALUES (?, ?, ?)", (channel, revision, _json(lines)))
    if revision > HISTORY_MOVES:
        sql = "DELETE FROM history WHERE channel = ? AND revision <= ?"
        db.execute(sql, (channel, revision - HISTORY_MOVES))
    if kept := [(channel, _json(line)) for line in lines if line.kept]:
        db.executemany("INSERT INTO notices (channel, line) VALUES (?, ?)", kept)
        _keep_last(db, "notices", channel, MOST_NOTICES)


def remove(db: Db, channel: int) -> None:
    """Proofs stay, so that they can be asked for after a close."""
    for name in ("tables", "screens", "notices", "history", "visits", "stakes"):
        db.execute(f"DELETE FROM {name} WHERE channel = ?", (channel,))


def move(db: Db, channel: int, thread: int) -> None:
    """All but its messages, which cannot follow. The table itself must then be saved."""
    db.execute("DELETE FROM screens WHERE channel = ?", (channel,))
    for name in ("tables", "notices", "history", "visits", "stakes"):
        db.execute(f"UPDATE {name} SET channel = ? WHERE channel = ?", (thread, channel))
    # Sealed proofs are the game's own, and are unsealed where it ends.
    db.execute("UPDATE proofs SET channel = ? WHERE channel = ? AND sealed", (thread, channel))


def has_changed_since(db: Db, channel: int, revision: int) -> bool:
    sql = "SELECT 1 FROM tables WHERE channel = ? AND revision != ?"
    return bool(db.execute(sql, (channel, revision)).fetchone())


def set_aside(db: Db, channel: int, now: float) -> None:
    sql = "INSERT INTO damaged SELECT channel, guild, ?, data FROM tables WHERE channel = ?"
    db.execute(sql, (now, channel))
    remove(db, channel)


def count(db: Db, guild: int) -> int:
    return int(db.execute("SELECT count(*) FROM tables WHERE guild = ?", (guild,)).fetchone()[0])


def longest_idle(db: Db, guild: int, most: int) -> list[tuple[int, float]]:
    """Channels, and when their tables were last touched."""
    sql = "SELECT channel, touched_at FROM tables WHERE guild = ? ORDER BY touched_at LIMIT ?"
    return db.execute(sql, (guild, most)).fetchall()


def statuses(db: Db) -> list[Status]:
    """Those with the least time first."""
    rows = db.execute(
        "SELECT channel, guild, revision, wake_at, revision IS NOT published "
        "FROM tables LEFT JOIN screens USING (channel) ORDER BY wake_at IS NULL, wake_at"
    )
    return [Status(*row) for row in rows]


def timed_tables_of(db: Db, guild: int, user: UserId) -> list[int]:
    """The channels where they have sat that have a deadline, as every game under way has."""
    rows = db.execute(
        "SELECT channel FROM visits JOIN tables USING (channel) "
        "WHERE user = ? AND guild = ? AND wake_at IS NOT NULL",
        (user, guild),
    )
    return [channel for (channel,) in rows]


def history(db: Db, channel: int, user: UserId) -> list[Line]:
    """What `user` may know, oldest first."""
    sql = "SELECT CAST(lines AS BLOB) FROM history WHERE channel = ? ORDER BY revision DESC"
    moves, room = list[list[Line]](), HISTORY_BYTES
    with closing(db.execute(sql, (channel,))) as rows:
        for (lines,) in rows:
            if room <= 0:
                cut = Text("Earlier moves are left out, since these are so long.")
                moves.append([Line(cut.data)])
                break
            moves.append(snapshot.load(list[Line], lines))
            room -= len(lines)
    return [line for lines in reversed(moves) for line in lines if not line.to or user in line.to]


def notices(db: Db, channel: int) -> list[tuple[int, Line]]:
    sql = "SELECT number, line FROM notices WHERE channel = ? ORDER BY number"
    return [(number, snapshot.load(Line, line)) for number, line in db.execute(sql, (channel,))]


def screen(db: Db, channel: int) -> str | None:
    row = db.execute("SELECT data FROM screens WHERE channel = ?", (channel,)).fetchone()
    return row[0] if row else None


def save_screens(db: Db, screens: Iterable[SavedScreen]) -> None:
    for screen in screens:
        db.execute(
            "INSERT OR REPLACE INTO screens SELECT channel, ?, ? FROM tables WHERE channel = ?",
            (screen.published, screen.data, screen.channel),
        )
        sql = "DELETE FROM notices WHERE channel = ? AND number <= ?"
        db.execute(sql, (screen.channel, screen.last_notice))


def add_proof(db: Db, table: Table, proof: StoredProof, now: float, *, sealed: bool) -> None:
    db.execute(
        "INSERT INTO proofs (channel, guild, at, sealed, proof, game, first_round, last_round) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (table.channel, table.guild, now, sealed, *proof),
    )
    _keep_last(db, "proofs", table.channel, MOST_PROOFS)


def unseal_proofs(db: Db, channel: int) -> None:
    db.execute("UPDATE proofs SET sealed = 0 WHERE channel = ? AND sealed", (channel,))


def proofs(db: Db, channel: int) -> tuple[list[StoredProof], int]:
    """The proofs that may be shown, oldest first, and how many more are sealed."""
    rows = db.execute(
        "SELECT sealed, proof, game, first_round, last_round FROM proofs "
        "WHERE channel = ? ORDER BY number",
        (channel,),
    ).fetchall()
    shown = [StoredProof(*proof) for sealed, *proof in rows if not sealed]
    return shown, len(rows) - len(shown)


def _keep_last(db: Db, name: str, channel: int, most: int) -> None:
    db.execute(
        f"DELETE FROM {name} WHERE channel = ?1 AND number <= "
        f"(SELECT number FROM {name} WHERE channel = ?1 ORDER BY number DESC LIMIT 1 OFFSET ?2)",
        (channel, most),
    )
