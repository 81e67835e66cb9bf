"""The strong computer's move, and its reason, in words."""

import math

from cards.game import Advice
from cards.holdem.known import Known
from cards.holdem.strong import Decision, Why
from cards.moves import Move
from cards.text import Text, sentences


def advice(known: Known, decision: Decision) -> Advice:
    move = decision.move
    return Advice(move.verb, sentences(_move(known, move), _reason(known, decision)))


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


def _reason(known: Known, decision: Decision) -> Text:
    chance = round(100 * decision.share)
    match decision.why:
        case Why.STARTING_HAND if decision.move.verb == "fold":
            return Text("These cards are too weak to play from this seat.")
        case Why.STARTING_HAND:
            return Text(
                "Your cards are in the best {share}% of starting hands, which is enough here.",
                share=math.ceil(100 * decision.share),
            )
        case Why.VALUE:
            return Text("Your chance is about {chance}%, so make worse hands pay.", chance=chance)
        case Why.TRAP:
            return Text(
                "Your chance is about {chance}%, but seeming weak now and then invites a bluff.",
                chance=chance,
            )
        case Why.DRAW:
            return Text("You may win the pot now, and you have a draw if you are called.")
        case Why.BLUFF:
            return Text("This is a bluff: one now and then gets your good hands paid.")
        case Why.FREE:
            return Text("It costs nothing to stay in.")
        case Why.PRICE:
            return _price(chance, round(100 * known.price), decision.move)


def _price(chance: int, price: int, move: Move) -> Text:
    if move.verb == "call" and chance < price:
        return Text(
            "You win about {chance}% of the time, and a draw that comes in can win more chips.",
            chance=chance,
        )
    if move.verb == "fold" and chance >= price:
        return Text(
            "A call must win {price}% of the time. You win about {chance}%: too close to risk.",
            price=price,
            chance=chance,
        )
    return Text(
        "A call must win {price}% of the time. Judging by the bets, you win about {chance}%.",
        price=price,
        chance=chance,
    )
