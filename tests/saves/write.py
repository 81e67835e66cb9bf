"""`python -m tests.saves.write` saves databases of today's format, with each game in mid-hand.

Run it once for each new format. A file that exists is never written again.
"""

import asyncio
import random
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

from bot.demo.club import open_club
from tests.evenings.evening import Evening
from tests.evenings.playing import take_turn
from tests.promises.internals import MIGRATIONS

TABLES = {
    "free": "ann /join; bob /join; ann /deck new runes kind:own; ann type Fehu|Uruz|Ansuz; "
    "ann /setup rummy; bob /draw; ann /mark score 12; ann /move steal Bob",
    "guide": "ann /cards; ann react n; ann react y",
    "lobby": "ann /join; bob /join; ann /blackjack casino bet:30; bob /luck clover",
    "simple": "ann /blackjack simple seed:1; bob /join; ann press Deal; ann press Stay",
    "casino": "ann /blackjack casino; bob /join; ann /table add-bot; ann press Deal; "
    "ann press Bet 10; bob press Other bet; bob press 50; bob /settings sort:rank",
    "holdem": "ann /holdem; bob /join; ann press Deal; ann press Fold; ann react y; bob react y; "
    "bob press Call; ann press Check",
    "eights": "ann /eights seed:1; bob /join; ann press Deal; ann press Draw",
    "hearts": "ann /hearts seed:1; bob /join; ann press Deal; wait 61",
}
# Played for some turns after the deal.
GAMES = {
    "spades": "ann /spades seed:1; bob /join; cal /join; dee /join; ann press Deal",
    "euchre": "ann /euchre seed:1; bob /join; cal /join; dee /join; ann press Deal",
    "gin": "ann /gin seed:1; bob /join; ann press Deal",
    "cribbage": "ann /cribbage seed:1; bob /join; ann press Deal",
    "go-fish": "ann /go-fish seed:1; bob /join; ann press Deal",
    "tournament": "ann /holdem tournament:true; bob /join; cal /join; ann press Deal",
}
TURNS = 6
CLUB = {
    "daily": "ann /gin pace:daily seed:1; bob /join; ann press Deal; ann /table pause",
    "rated": "ann /eights; bob /join; ann press Deal; ann press Draw; ann /table stop",
    "german": "ann /join; ann /table language de; ann /deal cards:3",
    "omens": "ann /deck new omens kind:list reversible:true secret:true; "
    "ann type Crow: Bad news|2x Owl; ann /deck save omens; ann /flip; "
    "ann /initiative add Rin, 2x Goblin edge:quick ping:true; ann /initiative deal; "
    "ann /initiative hold",
    "gin-night": "ann /join; ann /night open game:gin pace:daily; bob /night join; "
    "cal /night join; ann /night start",
    "holdem-night": "ann /join; ann /night open game:holdem pace:daily; bob /night join; "
    "ann /night start",
}
# Rarer things, each at a table of its own.
MORE = {
    "leaver": "ann /holdem seed:1; bob /join; cal /join; ann press Deal; ann press Fold; "
    "bob press Fold; cal /leave",
    "stand-in": "ann /hearts seed:1; bob /join; cal /join; ann press Deal; bob /leave",
    "forgotten": "ann /join; eve /join; cal /join; ann /table kick cal; ann /deal cards:2; "
    "eve /draw; eve /forget-me; eve press Delete my data; ann /table lock",
    "undo": "ann /join; bob /join; ann /deal cards:3 shuffle:false; bob /throw 2S",
    "passing": "ann /join; bob /join; ann /deal cards:3 shuffle:false; ann /move pass AS",
    "big": "ann /deck new big packs:2; ann /deck use big; ann /deal cards:104 shuffle:false",
    "broke": "dee /blackjack casino min_bet:1000 max_bet:1000 bet:1000; dee press Stand; "
    "dee /table stop",
    "forgetting": "bob /blackjack casino; fay /join; bob press Deal; bob press Bet 10; "
    "fay press Bet 10; fay /forget-me; fay press Delete my data",
}


async def play(evening, tables):
    for name, script in reversed(tables.items()):
        evening.move_to(evening.club.guild.create_text_channel(name))
        await evening(script, pace=1.1 * (name in ("guide", "holdem")))
        for _ in range(TURNS * (tables is GAMES)):
            await take_turn(evening, dm=True, after=1.1)


async def leave_a_notice_waiting(evening):
    await play(evening, {"notice": "ann /blackjack simple seed:1; ann press Deal"})
    await evening.deny("send_messages")
    await evening("ann press Stay")


async def write(path, tables):
    async with open_club() as club:
        evening = Evening(club)
        await play(evening, tables)
        if tables is MORE:
            await leave_a_notice_waiting(evening)
        with closing(sqlite3.connect(club.bot.config.database)) as db:
            marks = [
                f"PRAGMA {name} = {db.execute(f'PRAGMA {name}').fetchone()[0]};"
                for name in ("application_id", "user_version")
            ]
            path.write_text("\n".join([*marks, *db.iterdump(), ""]), "utf-8")


if __name__ == "__main__":
    for suffix, tables in (("", TABLES), ("-more", MORE), ("-games", GAMES), ("-club", CLUB)):
        path = Path(__file__).with_name(f"format-{len(MIGRATIONS)}{suffix}.sql")
        if not path.exists():
            # A game for chips takes no seed, and its script needs the same cards each time.
            with patch("secrets.token_bytes", random.Random(1).randbytes):
                asyncio.run(write(path, tables))
