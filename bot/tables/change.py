"""One transaction's work on one table."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from bot.config import Config
from bot.storage import servers
from bot.storage.database import Db, savepoint
from bot.storage.records.actions import Caller
from bot.storage.records.people import NOBODY, Person, UserId
from bot.storage.records.table import Line, Player, Table
from bot.tables.match.pace import pace_of
from bot.tables.stage import stage_of, with_wallets
from cards import IllegalMove, snapshot
from cards.game import Event
from cards.pace import Pace
from cards.seats import Seat
from cards.text import Text, name
from cards.text_data import Who, pieces

PRIVATE_LINES = 3
NOT_SEATED = Text("You are not seated. Press Join or use `/join` first.")


class Unagreed(Exception):
    """The action has to wait for these people's yes, and perhaps for that of whoever is host."""

    def __init__(self, people: list[Person], wish: Text, *, host: bool = False) -> None:
        self.host = host
        self.people = people
        self.wish = wish  # such as "Ann wants to lock the table."


class Change:
    """A table as it is being changed. If anything is raised, none of it is saved."""

    def __init__(self, db: Db, config: Config, table: Table, now: float) -> None:
        self.db = db
        self.config = config
        self.server = servers.load(db, table.guild)
        self.table = table
        self.now = now
        self.stage = with_wallets(db, table, stage_of(table))
        self.caller = Caller(table.guild, table.channel, NOBODY, "")
        self.agreed: set[UserId] = set()  # users who have said yes to the action
        self.lines: list[Line] = []
        self.asked: list[Person] = []  # for their consent
        self.freed_a_seat = False
        self.paid: set[UserId] = set()  # whose wallets have changed
        table.revision += 1

    @property
    def pace(self) -> Pace:
        return pace_of(self.config, self.server, self.table.match)

    @property
    def seat(self) -> Seat:
        """The caller's, who must be seated."""
        self.require_seat()
        return self.table.seat_of(self.caller.user)

    def require_seat(self) -> None:
        if not self.table.seat_of(self.caller.user):
            raise IllegalMove(NOT_SEATED)

    @property
    def player(self) -> Player:
        return self.table.players[self.seat]

    @property
    def person(self) -> Person:
        return Person(self.caller.user, self.caller.name)

    @property
    def caller_name(self) -> Text:
        """For a line about someone who may have no seat."""
        return name(self.caller.name, self.caller.user)

    @property
    def in_charge(self) -> bool:
        return self.caller.moderator or self.caller.user == self.table.person(self.table.host).user

    def is_long_idle(self, seat: Seat) -> bool:
        return self.now - self.table.players[seat].active_at >= self.pace.idle

    def line(self, text: Text, to: Iterable[UserId] = (), *, kept: bool = False) -> Line:
        seats = [each.seat for each in pieces(text.data) if isinstance(each, Who)]
        people = {seat: self.table.person(seat) for seat in seats}
        return Line(text.data, people, tuple(to), kept, self.table.revision, nth=len(self.lines))

    def say(self, text: Text, *, kept: bool = False) -> None:
        self.lines.append(self.line(text, kept=kept))

    def call(self, users: Iterable[UserId], text: Text) -> None:
        """A kept line that pings those whom it mentions."""
        self.lines.append(replace(self.line(text, kept=True), pings=tuple(users)))

    def publish_hash(self, promise: str) -> None:
        """With the last line, which must be a kept one."""
        self.lines[-1] = replace(self.lines[-1], promise=promise)

    def tell(self, event: Event) -> None:
        if not event.to:
            self.say(event.text, kept=event.kept)
        elif told := [each for seat, each in self.table.people().items() if seat in event.to]:
            line = self.line(event.text, [player.user for player in told])
            self.lines.append(line)
            for player in told:
                player.private_lines = (*player.private_lines, line)[-PRIVATE_LINES:]

    def need(self, people: Iterable[Person], wish: Text) -> None:
        if missing := [each for each in dict.fromkeys(people) if each.user not in self.agreed]:
            raise Unagreed(missing, wish)

    def need_host(self, wish: Text) -> None:
        host = self.table.person(self.table.host)
        if self.table.host and not self.in_charge and host.user not in self.agreed:
            raise Unagreed([], wish, host=True)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """A part of the work that leaves no trace if it is refused."""
        table, stage, said = snapshot.dump(self.table), self.stage, len(self.lines)
        try:
            with savepoint(self.db):
                yield
        except IllegalMove:
            self.table, self.stage = snapshot.load(Table, table), stage
            del self.lines[said:]
            raise

    def summon(self, ping: Iterable[UserId] = ()) -> None:
        """Bring the table to the bottom of the channel."""
        self.table.summon_revision, self.table.pinged = self.table.revision, tuple(ping)

    def new_deal(self) -> None:
        self.table.deal_revision = self.table.revision
        self.summon()
        for player in self.table.players.values():
            player.private_lines, player.plan = (), None

    def new_game(self) -> None:
        self.stage = stage_of(self.table)
        self.table.game_revision = self.table.revision
        self.table.recent = []
        self.new_deal()
