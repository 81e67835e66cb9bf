"""Each piece of work on a night, from loading it to saving it, inside one transaction."""

from collections.abc import Callable
from typing import NamedTuple

from bot.club.night import course
from bot.storage import nights
from bot.storage.records.actions import Caller
from bot.storage.records.night import Night
from bot.tables.batch import Batch
from cards import IllegalMove, snapshot
from cards.pace import Speed
from cards.result import Ending
from cards.text import Text

Act = Callable[[Batch, Night], None]

NO_NIGHT = Text("No night is open here. `/night open` opens one.")


class Done(NamedTuple):
    night: Night
    wake_at: float | None


def open_night(
    batch: Batch, caller: Caller, game: str, rounds: int | None, speed: Speed | None
) -> Done:
    night = course.opened(batch, caller, game, rounds, speed)
    nights.save(batch.db, night)
    return Done(night, None)


def carry_out(batch: Batch, channel: int, act: Act, night_id: str = "") -> Done:
    """The night is brought up to date both before and after."""
    night = nights.load(batch.db, channel)
    if not night or night_id not in ("", night.id):
        raise IllegalMove(Text("That night is over.") if night_id else NO_NIGHT)
    before = snapshot.dump(night)
    course.advance(batch, night)
    if night.ending:
        raise IllegalMove(Text("That night is over. `/night open` opens another."))
    act(batch, night)
    return _advanced(batch, night, before)


def advance(batch: Batch, channel: int) -> Done | None:
    night = nights.load(batch.db, channel)
    return _advanced(batch, night, snapshot.dump(night)) if night else None


def abandon(batch: Batch, channel: int) -> list[int]:
    """Its channel is gone. Gives the threads that have gone with it."""
    if not (night := nights.load(batch.db, channel)):
        return []
    if not night.ending:
        course.end(batch, night, Ending.STOPPED)
    nights.remove(batch.db, channel)
    return [table.thread for table in night.tables.values() if table.thread]


def _advanced(batch: Batch, night: Night, before: bytes) -> Done:
    course.advance(batch, night)
    if snapshot.dump(night) != before:
        nights.save(batch.db, night)
    # A table that is set aside as damaged tells nobody, so a night also looks now and then.
    next_look = batch.now + course.pace_of(batch, night).idle
    return Done(night, (night.next_round_at or next_look) if night.is_on else None)
