"""The demo in a terminal: lines in, and what each player sees out."""

import asyncio
import math
import sys
import threading
from collections.abc import Callable

import click

from bot.demo.club import ENGLISH, NAMES, REFUSALS, Club, open_club
from bot.demo.hands_on import Mistake, Person
from bot.demo.watcher import Watcher

PACE_SECONDS = 2  # of simulated time for each line, since a person reads before they answer
LONGEST_WAIT = 7 * 24 * 3600
HELP = f"""\
Cardnight on a simulated Discord. You play {", ".join(NAMES)}. Type lines such as:
  ann /blackjack simple      a slash command; options go like /deal cards:5
  ann press Deal             a [button]; (this one) is greyed out
  bob react y                y, n or any emoji
  ann pick QH 3S             from a {{menu}}
  ann type 40                into a form; | starts a new line
  ann dm press Hit           press or pick in Ann's DMs
  ann open table 1           go to a thread, or back to cards
  wait 30                    let 30 seconds pass
  help, quit"""


async def play(say: Callable[[str], None] = click.echo, locale: str = ENGLISH) -> None:
    async with open_club(locale=locale) as club:
        people = {name: Person(club, member) for name, member in club.players.items()}
        watcher, lines = Watcher(club), _typed_lines()
        say(HELP)
        while True:
            try:
                line = await asyncio.wait_for(lines.get(), 1)
            except TimeoutError:
                await club.env.advance_time(1)
            else:
                if line is None or line.lower() in ("quit", "exit"):
                    return
                if line and not line.startswith("#"):
                    await _do(club, people, line, say)
            for message in watcher.news():
                say(message)


async def _do(club: Club, people: dict[str, Person], line: str, say: Callable[[str], None]) -> None:
    if not sys.stdin.isatty():
        say(f"\n> {line}")
    first, _, rest = " ".join(line.split()).partition(" ")
    try:
        if first.lower() == "help":
            say(HELP)
        elif first.lower() == "wait":
            await club.env.advance_time(_seconds(rest))
        elif person := people.get(first.lower().rstrip(":,")):
            await club.env.advance_time(PACE_SECONDS)
            if (result := await person.do(rest)) and result.modal:
                say(f"A form opens: {result.modal['title']}. Go on with: {first} type …")
        else:
            raise Mistake(
                f"Start with who does it, as in: ann {line if line[0] == '/' else '/help'}"
            )
    except (Mistake, *REFUSALS) as mistake:
        say(f"! {mistake}")


def _seconds(text: str) -> float:
    try:
        seconds = float(text.removesuffix("s"))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= LONGEST_WAIT:
        raise Mistake(f"Wait a number of seconds up to {LONGEST_WAIT:,}, as in: wait 30")
    return seconds


def _typed_lines() -> asyncio.Queue[str | None]:
    """Read on a daemon thread, so that timers run meanwhile and Ctrl-C does not wait for a line."""
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[str | None]()

    def read() -> None:
        with open(
            sys.stdin.fileno(), encoding="utf-8-sig", errors="replace", closefd=False
        ) as typed:
            for line in typed:
                loop.call_soon_threadsafe(lines.put_nowait, line.strip())
        loop.call_soon_threadsafe(lines.put_nowait, None)

    threading.Thread(target=read, daemon=True).start()
    return lines
