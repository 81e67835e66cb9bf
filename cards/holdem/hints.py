"""A computer's move in words."""

from cards.game import Advice
from cards.holdem.known import Known
from cards.moves import Move
from cards.text import Text


def advice(known: Known, move: Move) -> Advice:
    return Advice(move.verb, _move(known, move))


def _move(known: Known, move: Move) -> Text:
    if move.amount == known.bet + known.stack:
        return Text("Go all in.")
    if move.amount and known.to_match:
        return Text("Raise to {chips}.", chips=move.amount)
    if move.amount:
        return Text("Bet {chips}.", chips=move.amount)
    if move.verb == "call":
        return Text("Call {chips}.", chips=known.to_call)
    return Text("Check.") if move.verb == "check" else Text("Fold.")
