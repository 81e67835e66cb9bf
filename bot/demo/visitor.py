"""One open page: who it is playing, what it sees, and what it does on the simulated Discord."""

import re
from typing import Any

import simcord

from bot.demo import screen
from bot.demo.clock import Clock
from bot.demo.club import REFUSALS, Club, Stored
from bot.demo.hands_on import Mistake, Person
from bot.demo.suggestions import suggest

MOST_MESSAGES = 100
LONGEST_SKIP = 24 * 3600
_COUNTDOWN = re.compile(r"<t:(\d+):R>")
Data = dict[str, Any]


class Visitor:
    def __init__(self, club: Club, clock: Clock, dismissed: set[int]) -> None:
        self._club, self._clock = club, clock
        self._dismissed = dismissed  # Discord does not tell the bot
        self._player = next(iter(club.players))
        self._place = club.channel
        self._form: tuple[simcord.InteractionResult, bool] | None = None

    @property
    def _person(self) -> Person:
        person = Person(self._club, self._club.players[self._player])
        person.channel = self._place
        return person

    def sees(self) -> Data:
        viewer = self._person.member.id
        tabs = {
            tab: [screen.shown(self._club, each, viewer) for each in self._messages(dm=tab == "dm")]
            for tab in ("channel", "dm")
        }
        return {
            "player": self._player,
            "now": self._clock.now(),
            "tabs": tabs,
            "place": str(self._place.id),
            "places": [{"id": str(each.id), "name": each.name} for each in self._club.places],
        }

    async def do(self, request: Data) -> Data:
        """The answer may hold a hint, a form to open, or suggestions."""
        async with self._clock.turn():
            try:
                return await self._do(request, dm=request.get("tab") == "dm") or {}
            except (Mistake, *REFUSALS) as mistake:
                return {"hint": str(mistake)}

    async def _do(self, request: Data, *, dm: bool) -> Data | None:
        person = self._person
        match request:
            case {"do": "be", "player": str(player)}:
                self._player = player if player in self._club.players else self._player
            case {"do": "open", "place": str(key)}:
                places = {str(each.id): each for each in self._club.places}
                self._place = places.get(key, self._club.channel)
            case {"do": "suggest", "line": str(line)}:
                return {"suggestions": [] if dm else await suggest(person, line)}
            case {"do": "send", "line": str(line)}:
                if dm:
                    raise Mistake(f"Only buttons work here. Type in #{person.channel.name}.")
                if not line.startswith("/"):
                    raise Mistake("The bot reads no chat. Start with / for a command, or press +.")
                return self._outcome(await person.slash(line[1:]), dm=False)
            case {"do": "press" | "pick" as verb, "message": str(key), "control": str(control)}:
                stored, actor = self._find(key, dm=dm), person.actor(dm=dm)
                items = (item for row in stored.components for item in row["components"])
                if all(item.get("custom_id") != control for item in items):
                    raise Mistake("That message has just changed. Look again.")
                message = self._club.as_message(stored)
                if verb == "press":
                    return self._outcome(await actor.click(message, custom_id=control), dm=dm)
                values = request.get("values", [])
                return self._outcome(await actor.select(message, values, custom_id=control), dm=dm)
            case {"do": "submit", "values": dict(values)} if self._form:
                form, dm = self._form
                return self._outcome(await person.actor(dm=dm).submit_modal(form, values), dm=dm)
            case {"do": "react", "message": str(key), "emoji": str(emoji), "on": bool(on)}:
                if emoji.isascii() or len(emoji) > 16:
                    raise Mistake("A reaction is one emoji.")
                message = self._club.as_message(self._find(key, dm=dm))
                await person.actor(dm=dm).set_reaction(message, emoji, reacted=on)
            case {"do": "dismiss", "message": str(key)}:
                if (stored := self._find(key, dm=dm)).is_ephemeral:
                    self._dismissed.add(stored.id)
            case {"do": "skip", "seconds": None}:
                await self._club.env.advance_time(self._to_next_deadline())
            case {"do": "skip", "seconds": int(seconds)} if 0 <= seconds <= LONGEST_SKIP:
                await self._club.env.advance_time(seconds)
            case _:
                raise Mistake("The demo did not understand that. Reload the page.")
        return None

    def _outcome(self, result: simcord.InteractionResult, *, dm: bool) -> Data:
        if not result.acknowledged:
            raise Mistake("This interaction failed.")
        if result.modal:
            self._form = result, dm
        return {"form": result.modal}

    def _messages(self, *, dm: bool) -> list[Stored]:
        member = self._person.member
        stored = self._club.stored(member.user.dm_channel if dm else self._place, member.id)
        return [each for each in stored if each.id not in self._dismissed][-MOST_MESSAGES:]

    def _find(self, key: str, *, dm: bool) -> Stored:
        for message in self._messages(dm=dm):
            if str(message.id) == key:
                return message
        raise Mistake("That message is gone.")

    def _to_next_deadline(self) -> float:
        now = self._club.env.now().timestamp()
        text = " ".join(each.content for dm in (False, True) for each in self._messages(dm=dm))
        if not (waits := [int(when) - now for when in _COUNTDOWN.findall(text) if int(when) > now]):
            raise Mistake("Nothing is counting down.")
        return min(waits) + 1  # a countdown drops the fraction of a second
