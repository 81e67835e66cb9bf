"""The stored format: the SQL, the JSON in it, the names in that, and the ids of buttons."""

import random
import re
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from cards import Card, parse_cards
from cards.fair import Shuffler
from cards.moves import Move
from tests.promises import internals, shapes
from tests.promises.facts import fact

MOVES = 1500  # of each game, which is enough to meet its rarest verb many times


def describe():
    with TemporaryDirectory() as folder, closing(internals.connect(Path(folder, "new.db"))) as db:
        description = dict(sql(db))
    for path, kind in internals.ROOTS.items():
        description |= shapes.describe(path, kind)
    refereed = internals.GAMES | {"lobby": internals.LOBBY}
    for name, game in refereed.items():
        description |= shapes.describe(f"game.{name}.state", game.state_type)
    for name, game in internals.GAMES.items():
        description |= shapes.describe(f"game.{name}.rules", game.rules_type)
        description |= _lists(name, _met_in_play(game))
    description |= _lists("lobby", {"verbs": internals.LOBBY_VERBS})
    description |= shapes.describe("game.free.state", internals.FREE.state_type)
    description |= _lists("free", _free_names())
    return description | _cards_and_buttons()


def sql(db):
    query = "SELECT name, sql FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
    for table, text in db.execute(f"{query} ORDER BY name").fetchall():
        clauses = re.findall(r"WITHOUT ROWID|AUTOINCREMENT|CHECK \([^)]*\)", text)
        yield f"sql.{table}", {"clauses": clauses}
        for at, name, kind, needed, default, key in db.execute(f"PRAGMA table_info({table})"):
            kind = f"{kind}{' NOT NULL' * needed}".strip()
            yield f"sql.{table}.{name}", fact(at=at, type=kind, key=key or None, default=default)
        for _, index, unique, origin, _ in db.execute(f"PRAGMA index_list({table})").fetchall():
            if origin != "pk":
                columns = [row[2] for row in db.execute(f"PRAGMA index_info({index})")]
                yield f"sql.{table}.{index}", {"index": columns, "unique": bool(unique)}


def _lists(game, names):
    return {f"game.{game}.{what}": {"takes": sorted(each)} for what, each in names.items() if each}


def _met_in_play(game):
    """Rules keep no list of their verbs, so these are gathered from seeded random games."""
    dice, state = random.Random(1), None
    names = {"verbs": set(), "questions": set(), "tallies": set(), "words": set()}
    for number in range(MOVES):
        if state is None or not game.waiting_on(state):
            shuffler = Shuffler(number)
            state = game.start(
                game.rules_type(), range(1, min(max(game.fewest, 3), game.most) + 1), shuffler
            ).state
        seat = game.waiting_on(state)[0]
        choices = game.choices(state, seat)
        names["verbs"] |= {each.verb for each in choices}
        names["questions"].add(game.question(state).kind)
        step = game.apply(state, seat, _least_move(dice.choice(choices)), shuffler)
        state = step.state
        names["tallies"] |= {each.name for each in step.tallies}
        words = re.findall(r'"[a-z_]+":"([^"]+)"', internals.dump(state).decode())
        names["words"] |= set(words)  # such as the suit called, or a player's last move
    return names


def _least_move(choice):
    cards = choice.cards.among[: choice.cards.fewest] if choice.cards else ()
    amount = choice.amount.least if choice.amount else None
    return Move(choice.verb, cards, amount, choice.target, choice.hand)


def _free_names():
    free, shuffler = internals.FREE, Shuffler(1)
    state = free.start(free.rules_type(), (1, 2, 3, 4), shuffler).state
    state = free.apply(state, 1, Move("deal", amount=1, target="4"), shuffler).state
    together = [*free.choices_of(state, 1, "pass"), *free.choices_of(state, 1, "reveal")]
    return {
        "verbs": internals.FREE_VERBS,
        "zones": internals.ZONES,
        "presets": internals.PRESETS,
        "guide-steps": internals.GUIDE_STEPS,
        "ways-to-pass": {each.target for each in together},
    }


def _cards_and_buttons():
    pack = parse_cards(" ".join(rank + suit for suit in "♠♥♦♣" for rank in "A23456789TJQK"))
    cards = [*pack, Card(name="The Fool")]
    return {
        "card-codes": {"are": internals.dump(cards).decode().replace('"', "")},
        "button.card-keys": {"are": " ".join(map(internals.card_key, cards))},
        "button.example": {
            "is": str(internals.BUTTON_ID("card", "table", 12, "give", "2", 1, "x"))
        },
        **shapes.describe("button.id", internals.BUTTON_ID),
    }
