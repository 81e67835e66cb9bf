"""Moves that players make in advance, to be played when their turn comes."""

from bot.storage.records.actions import Commit
from bot.tables import staleness
from bot.tables.change import Change
from bot.tables.match import referee
from cards import IllegalMove
from cards.game import Event
from cards.moves import Plan
from cards.seats import Seat
from cards.text import Text


def commit(change: Change, action: Commit) -> None:
    plan = (action.name, action.terms)
    if not action.taken_back and not _offered(change, change.seat, plan):
        raise IllegalMove(Text("The table has moved on. Look at it, then press again."))
    change.player.plan = None if action.taken_back else plan


def play_one(change: Change) -> bool:
    """Cancel those whose terms have changed, and make one whose turn has come."""
    game, state = change.stage
    for seat, player in change.table.people().items():
        if not player.plan:
            continue
        if not (plan := _offered(change, seat, player.plan)):
            player.plan = None
            change.tell(
                Event(Text("Things have changed, so your move in advance is off."), (seat,))
            )
        elif seat in game.waiting_on(state):
            player.plan = None
            referee.play(change, seat, plan.move)
            staleness.note_move(change, player)
            return True
    return False


def _offered(change: Change, seat: Seat, wanted: tuple[str, str]) -> Plan | None:
    game, state = change.stage
    offers = game.plans(state, seat) if seat in change.stage.players else ()
    return next((plan for plan in offers if (plan.name, plan.terms) == wanted), None)
