"""Each channel's fight, which runs beside whatever is on its table."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from bot.storage import fights, servers
from bot.storage.database import Db
from bot.storage.records.actions import Caller
from bot.storage.records.fight import Position
from bot.storage.records.fight import SavedFight as SavedFight
from bot.storage.records.people import UserId
from bot.tables import languages, server_rules
from bot.tables.service import TableService
from cards import IllegalMove
from cards.fair import Shuffler
from cards.initiative import moves
from cards.initiative.state import Edge
from cards.pace import DAY
from cards.text import Text, quoted

NO_FIGHT = Text("No fight is on here. `/initiative add` starts one.")

Verb = Literal["add", "remove", "deal", "next", "hold", "redraw", "show", "undo", "end"]


class Order(NamedTuple):
    """What somebody asks of a fight."""

    verb: Verb
    names: str = ""  # as typed
    edge: Edge | None = None
    ping: bool | None = None
    revision: int | None = None  # on the button that they pressed


class Fights:
    def __init__(self, tables: TableService) -> None:
        self._tables, self._database = tables, tables.database

    async def look(self, channel: int) -> SavedFight | None:
        return await self._database.read(fights.load, channel)

    async def language(self, saved: SavedFight) -> str:
        return await self._tables.channel_language(saved.guild, saved.channel, saved.opened_in)

    async def act(self, caller: Caller, order: Order) -> SavedFight:
        return await self._database.write(carry_out, caller, order, self._tables.clock())

    async def abandon(self, channel: int) -> None:
        await self._database.write(fights.remove, channel)

    async def screen(self, channel: int) -> str | None:
        return await self._database.read(fights.screen, channel)

    async def save_screen(self, channel: int, data: str) -> None:
        await self._database.write_unflushed(fights.save_screen, channel, data)

    async def recent(self) -> list[int]:
        """The channels whose fights a restart may have left behind on screen."""
        touched = await self._database.read(fights.touched_since, self._tables.clock() - DAY)
        return [channel for channel, guild in touched if self._tables.config.serves(guild)]


def carry_out(db: Db, caller: Caller, order: Order, now: float) -> SavedFight:
    saved = _fight_for(db, caller, order)
    before, saved.revision = saved.now, saved.revision + 1
    if order.verb == "add":
        saved.users.add(caller.user)
    if order.verb == "undo":
        if not saved.before:
            raise IllegalMove(Text("There is nothing to undo. Undo takes back only the last move."))
        saved.now, saved.before = saved.before, None
        saved.news = Text("The last move is taken back.").data
    elif order.verb != "show":
        saved.now, news = _moved(before, caller, order)
        saved.before, saved.news = before, news.data
    fight, old = saved.now.fight, before.fight
    has_moved_on = (fight.round, fight.acting) != (old.round, old.acting)
    pinged = saved.now.pings.get(fight.acting) if has_moved_on and not saved.now.ended else None
    # Only a new message pings, and a command's answer has just pushed the old one up.
    if pinged or order.revision is None or fight.round != old.round:
        saved.summoned, saved.pinged = saved.revision, pinged
    fights.save(db, saved, now)
    return saved


def _fight_for(db: Db, caller: Caller, order: Order) -> SavedFight:
    saved = fights.load(db, caller.channel)
    is_on = saved is not None and (not saved.now.ended or order.verb == "undo")
    if order.verb == "add" and not is_on:
        server_rules.check_channel(servers.load(db, caller.guild), caller)
        return SavedFight(caller.channel, caller.guild, opened_in=languages.in_public(db, caller))
    if not saved or not is_on or caller.table not in ("", saved.id):
        raise IllegalMove(Text("That fight is over.") if caller.table else NO_FIGHT)
    if order.revision not in (None, saved.revision):
        raise IllegalMove(Text("The fight has moved on. Look at it, then press again."))
    if not (order.verb in ("add", "show") or caller.user in saved.users or caller.moderator):
        raise IllegalMove(Text("That is for those in the fight. `/initiative add` puts you in."))
    return saved


def _moved(position: Position, caller: Caller, order: Order) -> tuple[Position, Text]:
    fight, pings = position.fight, position.pings
    match order.verb:
        case "add":
            names = moves.names_in(fight, order.names)
            if order.edge is None and order.ping is None:
                _refuse_doubles(position, names)
            fight, news = moves.add(fight, names, order.edge, Shuffler())
            pings = _with_pings(
                pings, [fight.find(each).name for each in names], caller, order.ping
            )
        case "remove":
            fight, news = moves.remove(fight, order.names)
        case "deal":
            fight, news = moves.deal(fight, Shuffler())
        case "next":
            fight, news = moves.end_turn(fight)
        case "hold":
            fight, news = moves.hold(fight, order.names)
        case "redraw":
            fight, news = moves.redraw(fight, order.names, Shuffler())
        case _:
            return replace(position, ended=True), Text("The fight is over.")
    return Position(fight, {name: user for name, user in pings.items() if fight.has(name)}), news


def _refuse_doubles(position: Position, names: list[str]) -> None:
    if double := next(filter(position.fight.has, names), ""):
        raise IllegalMove(
            Text("{name} is in the fight already. Choose another name.", name=quoted(double))
        )


def _with_pings(
    pings: dict[str, UserId], names: list[str], caller: Caller, wanted: bool | None
) -> dict[str, UserId]:
    if wanted:
        return pings | dict.fromkeys(names, caller.user)
    dropped = [] if wanted is None else names
    return {name: user for name, user in pings.items() if name not in dropped}
