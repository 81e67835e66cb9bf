"""`python -m tests.saves.write` saves a database of today's format, with each game in mid-hand.

Run it once for each new format. A file that has been released is never written again.
"""

import asyncio
from pathlib import Path

from bot.demo.club import open_club
from bot.tables import database
from bot.tables.schema import MIGRATIONS
from tests.evenings.evening import Evening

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


async def write(path):
    async with open_club() as club:
        evening = Evening(club)
        for name, script in reversed(TABLES.items()):
            evening.move_to(club.guild.create_text_channel(name))
            await evening(script, pace=1.1 * (name in ("guide", "holdem")))
        with database.reading(Path(club.bot.config.database)) as db:
            marks = [f"PRAGMA application_id = {database.APPLICATION_ID};"]
            marks += [f"PRAGMA user_version = {len(MIGRATIONS)};"]
            path.write_text("\n".join([*marks, *db.iterdump(), ""]), "utf-8")


if __name__ == "__main__":
    asyncio.run(write(Path(__file__).with_name(f"format-{len(MIGRATIONS)}.sql")))
