"""From format 1 to format 2."""

import json
import sqlite3
from collections.abc import Callable
from functools import partial
from typing import Any

Json = dict[str, Any]

_OF_THE_MESSAGE = (
    "posts", "posted", "posted_at", "shown", "replaced", "redraw", "repost", "unsure", "buried",
    "offered", "left_over", "deaf_until",
)  # fmt: skip
_OF_ACCESS = ("granted", "thread", "blocked", "no_uploads_until")
_LINES = (
    "history.*", "notice", "table.recent.*", "table.requests.*.wish", "table.players.*.whispers.*",
)  # fmt: skip
_NEED_THE_HOST = ("gather", "setup", "next-hand", "deck-remove", "undo-reshuffle")
_FORGOTTEN = -2

SQL = """
    ALTER TABLE proofs ADD game TEXT NOT NULL DEFAULT '';
    ALTER TABLE proofs ADD first_round INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE proofs ADD last_round INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE uptime (since REAL PRIMARY KEY, until REAL NOT NULL);
    CREATE TABLE dm_channels (user INTEGER PRIMARY KEY, channel INTEGER NOT NULL, at REAL NOT NULL);
    CREATE TABLE servers (guild INTEGER PRIMARY KEY, data TEXT NOT NULL);
    -- `screen` is what Discord shows of the night.
    CREATE TABLE nights (
        channel INTEGER PRIMARY KEY, guild INTEGER NOT NULL, data TEXT NOT NULL, screen TEXT
    );
    -- The results of a night's tables, until the night has counted them.
    CREATE TABLE night_results (
        channel INTEGER PRIMARY KEY, night INTEGER NOT NULL, data TEXT NOT NULL
    );
    CREATE TABLE fights (
        channel INTEGER PRIMARY KEY, guild INTEGER NOT NULL, at REAL NOT NULL, data TEXT NOT NULL,
        screen TEXT
    );
    -- Decks that are saved for a server, each under its name in lower case, and with its maker.
    CREATE TABLE decks (
        guild INTEGER, key TEXT, name TEXT NOT NULL, user INTEGER NOT NULL, data TEXT NOT NULL,
        PRIMARY KEY (guild, key)
    );
    -- The last list that someone typed, until it has become a deck.
    CREATE TABLE drafts (
        guild INTEGER, user INTEGER, at REAL NOT NULL, text TEXT NOT NULL, PRIMARY KEY (guild, user)
    );
    -- `unrated` is why, or NULL.
    CREATE TABLE results (
        number INTEGER PRIMARY KEY, guild INTEGER NOT NULL, game TEXT NOT NULL, at REAL NOT NULL,
        season INTEGER NOT NULL, ending TEXT NOT NULL, unrated TEXT, sides INTEGER NOT NULL
    );
    CREATE TABLE placings (
        guild INTEGER, user INTEGER, result INTEGER, place INTEGER NOT NULL, side INTEGER NOT NULL,
        score INTEGER NOT NULL, rating INTEGER, PRIMARY KEY (guild, user, result)
    ) WITHOUT ROWID;
    CREATE TABLE ratings (
        guild INTEGER, period TEXT, game TEXT, user INTEGER, name TEXT NOT NULL, mu REAL NOT NULL,
        sigma REAL NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL,
        PRIMARY KEY (guild, period, game, user)
    ) WITHOUT ROWID;
"""
REWRITES = (
    *(
        f"table.match.{name}"
        for name in ("opening", "unranked", "purses", "left_with", "stand_ins")
    ),
    *(f"screen.{name}" for name in ("message", *_OF_THE_MESSAGE, *_OF_ACCESS)),
    "screen.requests.*",
    "table.requests.*.action.type=press.private",  # no press ever waited for consent
    *(f"{line}.text" for line in _LINES),
    "game.lobby.state.rules",
    "game.lobby.state.starter",
)


def step(db: sqlite3.Connection) -> None:
    _rewrite(db, "screens", "data", "channel", _screen)
    _rewrite(db, "tables", "data", "channel", partial(_table, db))
    _rewrite(db, "history", "lines", "channel, revision", _lines)
    _rewrite(db, "notices", "line", "number", lambda line: _lines([line]))


def _rewrite(
    db: sqlite3.Connection, table: str, column: str, key: str, change: Callable[[Any], None]
) -> None:
    """A damaged row stays as it is, to be set aside when it is next used."""
    where = f"WHERE ({key}) = ({', '.join('?' for _ in key.split(','))})"
    for row in db.execute(f"SELECT {key} FROM {table}").fetchall():
        (data,) = db.execute(f"SELECT CAST({column} AS BLOB) FROM {table} {where}", row).fetchone()
        try:
            value = json.loads(data)
            change(value)
        except (ValueError, LookupError, TypeError, AttributeError):
            continue
        text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
        db.execute(f"UPDATE {table} SET {column} = ? {where}", (text, *row))


def _lines(lines: list[Json]) -> None:
    """A line stays the English that it was."""
    for line in lines:
        line["text"] = {"is": "markup", "markup": line["text"]}


def _screen(screen: Json) -> None:
    def taken(names: tuple[str, ...]) -> Json:
        return {name: screen.pop(name) for name in names if name in screen}

    screen["message"] = {"id": screen.get("message", 0), **taken(_OF_THE_MESSAGE)}
    screen["access"] = taken(_OF_ACCESS)


def _table(db: sqlite3.Connection, table: Json) -> None:
    _lines(table.get("recent", []))
    for player in table.get("players", {}).values():
        _lines(player.get("whispers", []))
    for request in table.get("requests", []):
        request["wish"]["text"] += "."
        _lines([request["wish"]])
        _ask_the_role(table, request)
    for person in table.get("former", {}).values():
        if person == [0, "Someone"]:  # 0 is a computer's number too
            person[0] = _FORGOTTEN
    if clock := table.get("clock"):
        kind, seconds, deal = clock["question"].split()
        wait = "turn" if seconds == "0" else {"next": "pause"}.get(kind, kind)
        clock["question"] = f"{kind} {wait} {deal}"
    if not (match := table.get("match")):
        return
    state = match["state"]
    if match.get("begun"):
        match["under_way"] = True
        match["entrants"] = _entrants(table, match, _names(db, table["channel"]))
        _count_rounds(match)
        if unranked := match.get("unranked"):
            state["unranked"] = unranked
    else:
        state["starter"] = state.pop("rules")["starter"]
        if opening := match.get("opening"):
            match["openings"] = {state["starter"]: opening}
    for name in ("opening", "unranked", "purses", "left_with", "stand_ins"):
        match.pop(name, None)


def _count_rounds(match: Json) -> None:
    rounds = match["rounds"] = match["state"].get("round", match["state"].get("number", 0))
    if not match["shuffler"].get("in_play"):
        match["first_unproved"] = rounds + 1
    else:  # a shoe lasts many rounds, and format 1 did not count them
        match["first_unproved"] = 0 if match["game"] == "blackjack-casino" else rounds


def _ask_the_role(table: Json, request: Json) -> None:
    """Format 1 listed the host like anyone else."""
    host = table["players"].get(str(table.get("host")), {}).get("user")
    move = request["action"].get("move")
    is_for_a_role = not move or move["verb"] in _NEED_THE_HOST
    if is_for_a_role and host != request["caller"]["user"]:
        request["host"] = next((each for each in request["waiting"] if each[0] == host), None)
        request["waiting"] = [each for each in request["waiting"] if each[0] != host]


def _names(db: sqlite3.Connection, channel: int) -> dict[int, str]:
    """A leaver's name is only in the history."""
    rows = db.execute("SELECT lines FROM history WHERE channel = ?", (channel,))
    lines = [line for (text,) in rows for line in json.loads(text)]
    return dict(person for line in lines for person in line.get("people", {}).values())


def _entrants(table: Json, match: Json, names: dict[int, str]) -> list[Json]:
    """Those in the game now, and those who left it with a score."""
    state, players = match["state"], table.get("players", {})
    people = names | {player["user"]: player["name"] for player in players.values()}
    stood_in_for = {seat: int(user) for user, seat in match.get("stand_ins", {}).items()}
    entrants: list[Json] = []
    for number, player in players.items():
        seat = int(number)
        if seat in state["seats"] or player.get("leaving"):
            user = stood_in_for.get(seat, player["user"])
            entrants.append({"person": [user, people.get(user, "")], "seat": seat})
    playing = [entrant["person"][0] for entrant in entrants]
    for user, score in match.get("left_with", {}).items():
        if int(user) not in playing:
            person = [int(user), people.get(int(user), "")]
            entrants.append({"person": person, "seat": 0, "left_with": {"score": score}})
    return entrants
