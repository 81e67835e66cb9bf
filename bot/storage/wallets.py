"""Wallets of play money, and the ledger that explains them."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from bot.storage import tallies
from bot.storage.database import Db
from bot.storage.records.people import Person, UserId
from cards import IllegalMove
from cards.text import Text

STARTING_CHIPS = 1000
TOP_UP_SECONDS = 24 * 60 * 60
LEDGER_ENTRIES = 500
TOP_UP = "top-up"
_WHOSE = "guild = :guild AND user = :user"


class Entry(NamedTuple):
    at: float
    amount: int
    balance: int
    reason: str


class Wallet:
    """One person's chips in one server. It is opened by its first entry."""

    def __init__(self, db: Db, guild: int, user: UserId) -> None:
        self._db = db
        self._key = {"guild": guild, "user": user}

    def chips(self) -> int:
        chips = self._value(f"SELECT chips FROM wallets WHERE {_WHOSE}")
        return STARTING_CHIPS if chips is None else int(chips)

    def staked(self) -> int:
        return int(self._value(f"SELECT sum(chips) FROM stakes WHERE {_WHOSE}") or 0)

    def is_broke(self, min_bet: int) -> bool:
        return self.chips() + self.staked() < min_bet

    def next_top_up(self) -> float:
        last = self._value(f"SELECT topped_up_at FROM wallets WHERE {_WHOSE}")
        return 0 if last is None else last + TOP_UP_SECONDS

    def add(self, amount: int, reason: str, name: str, now: float) -> int:
        """Pay chips in or take them out, and give the new balance."""
        values = {**self._key, "amount": amount, "name": name, "start": STARTING_CHIPS}
        sql = "INSERT OR IGNORE INTO wallets VALUES (:guild, :user, :name, :start, 1, NULL)"
        if self._db.execute(sql, values).rowcount:
            self._record(1, Entry(now, STARTING_CHIPS, STARTING_CHIPS, "starting chips"))
        # The condition is in SQL because one wallet can sit at two tables.
        if not self._db.execute(
            "UPDATE wallets SET chips = chips + :amount, entries = entries + 1, name = :name "
            f"WHERE {_WHOSE} AND chips + :amount >= 0",
            values,
        ).rowcount:
            raise IllegalMove(
                Text.plural(
                    "That takes {count} chip and you have {held}. Stake less.",
                    "That takes {count} chips and you have {held}. Stake less.",
                    -amount,
                    held=self.chips(),
                )
            )
        sql = f"SELECT chips, entries FROM wallets WHERE {_WHOSE}"
        balance, number = self._db.execute(sql, self._key).fetchone()
        self._record(number, Entry(now, amount, balance, reason))
        return int(balance)

    def top_up(self, name: str, min_bet: int, now: float) -> None:
        if not self.is_broke(min_bet):
            raise IllegalMove(Text("You still have chips to bet with, so there is no top-up."))
        if now < self.next_top_up():
            raise IllegalMove(
                Text("You have topped up today. Until the next one you play unranked.")
            )
        self.add(max(STARTING_CHIPS, min_bet) - self.chips(), TOP_UP, name, now)
        sql = f"UPDATE wallets SET topped_up_at = :now WHERE {_WHOSE}"
        self._db.execute(sql, {**self._key, "now": now})

    def ledger(self) -> list[Entry]:
        sql = f"SELECT at, amount, balance, reason FROM ledger WHERE {_WHOSE} ORDER BY entry"
        return [Entry(*row) for row in self._db.execute(sql, self._key)]

    def _value(self, sql: str) -> float | None:
        row = self._db.execute(sql, self._key).fetchone()
        return row[0] if row else None

    def _record(self, number: int, entry: Entry) -> None:
        row = (*self._key.values(), number, *entry)
        self._db.execute("INSERT INTO ledger VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        if number > LEDGER_ENTRIES:
            # The oldest entry left stands for all before it, so the amounts still add up.
            values = {**self._key, "oldest": number - LEDGER_ENTRIES + 1}
            self._db.execute(f"DELETE FROM ledger WHERE {_WHOSE} AND entry < :oldest", values)
            self._db.execute(
                "UPDATE ledger SET amount = balance, reason = 'carried forward' "
                f"WHERE {_WHOSE} AND entry = :oldest",
                values,
            )


class Account(NamedTuple):
    """A wallet at one moment."""

    chips: int
    staked: int
    broke: bool
    next_top_up: float
    ledger: list[Entry]
    tallies: dict[str, int]

    @property
    def balances_less_top_ups(self) -> list[int]:
        """After each entry, as play alone would have left them."""
        given = accumulate(each.amount if each.reason == TOP_UP else 0 for each in self.ledger)
        return [each.balance - gift for each, gift in zip(self.ledger, given, strict=True)]


def account(db: Db, guild: int, user: UserId, min_bet: int) -> Account:
    wallet = Wallet(db, guild, user)
    return Account(
        wallet.chips(),
        wallet.staked(),
        wallet.is_broke(min_bet),
        wallet.next_top_up(),
        wallet.ledger(),
        tallies.load(db, guild, user),
    )


def chips_of(db: Db, guild: int, users: Sequence[UserId]) -> dict[UserId, int]:
    marks = ", ".join("?" for _ in users)
    sql = f"SELECT user, chips FROM wallets WHERE guild = ? AND user IN ({marks})"
    return dict.fromkeys(users, STARTING_CHIPS) | dict(db.execute(sql, (guild, *users)))


def may_top_up(
    db: Db, guild: int, users: Sequence[UserId], min_bet: int, now: float
) -> list[UserId]:
    short = [user for user, chips in chips_of(db, guild, users).items() if chips < min_bet]
    wallets = {user: Wallet(db, guild, user) for user in short}
    return [
        u for u, each in wallets.items() if each.is_broke(min_bet) and each.next_top_up() <= now
    ]


def set_stakes(db: Db, guild: int, channel: int, stakes: Mapping[UserId, int]) -> None:
    db.execute("DELETE FROM stakes WHERE channel = ?", (channel,))
    rows = [(channel, user, guild, chips) for user, chips in stakes.items()]
    db.executemany("INSERT INTO stakes VALUES (?, ?, ?, ?)", rows)


def return_stakes(db: Db, channel: int, now: float) -> None:
    sql = "SELECT guild, user, name, stakes.chips FROM stakes JOIN wallets USING (guild, user)"
    for guild, user, name, chips in db.execute(f"{sql} WHERE channel = ?", (channel,)).fetchall():
        Wallet(db, guild, user).add(chips, "bet returned", name, now)
    db.execute("DELETE FROM stakes WHERE channel = ?", (channel,))


def leaderboard(db: Db, guild: int) -> list[tuple[Person, int]]:
    """Richest first, counting the chips that are at stake."""
    rows = db.execute(
        "SELECT user, name, wallets.chips + coalesce(sum(stakes.chips), 0) AS worth "
        "FROM wallets LEFT JOIN stakes USING (guild, user) WHERE guild = ? "
        "GROUP BY user ORDER BY worth DESC, name",
        (guild,),
    )
    return [(Person(user, name), worth) for user, name, worth in rows]
