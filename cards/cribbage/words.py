"""Counts spelt out, and the result of a hand."""

from collections.abc import Sequence

from cards.card import Card
from cards.cribbage.counting import HEELS, Score, in_show, points
from cards.cribbage.state import DOUBLE_SKUNK, SKUNK, Shown, State
from cards.fixed_seats import Side, side_name
from cards.seats import Seat
from cards.text import BLANK, Text, digits, joined, lines, listed, sentences, separated, who


def spelt_out(scores: Sequence[Score]) -> Text:
    return joined(map(_item, scores))


def _item(score: Score) -> Text:
    times, worth = score.times, points([score])
    match score.kind:
        case "fifteen":
            return Text.plural(
                "fifteen for {points}", "{count} fifteens for {points}", times, points=worth
            )
        case "pair":
            return Text.plural(
                "a pair for {points}", "{count} pairs for {points}", times, points=worth
            )
        case "run":
            return Text.plural(
                "a run of {length} for {points}",
                "{count} runs of {length} for {points}",
                times,
                length=score.each,
                points=worth,
            )
        case "thirty-one":
            return Text("thirty-one for {points}", points=worth)
        case "flush":
            return Text("a flush for {points}", points=worth)
        case "nobs":
            return Text("his nobs for {points}", points=worth)
        case "go":
            return Text("the go for {points}", points=worth)
        case "last card":
            return Text("the last card for {points}", points=worth)


def starter_is(starter: Card) -> Text:
    return Text("The starter is {card}.", card=listed([starter]))


def heels(dealer: Seat, starter: Card) -> Text:
    return Text(
        "The starter is {card}. A jack is his heels, so {player} pegs {points} as dealer.",
        card=listed([starter]),
        player=who(dealer),
        points=HEELS,
    )


def plays(seat: Seat, card: Card, total: int, scores: Sequence[Score]) -> Text:
    player, face = who(seat), listed([card])
    if not scores:
        return Text("{player} plays {card}, making {total}.", player=player, card=face, total=total)
    return Text(
        "{player} plays {card}, making {total}, and pegs {items}.",
        player=player,
        card=face,
        total=total,
        items=spelt_out(scores),
    )


def _counts(shown: Shown, starter: Card) -> Text:
    scores = in_show(shown.cards, starter, shown.crib)
    player, cards = who(shown.seat), listed(shown.cards)
    if not scores and shown.crib:
        return Text("{player} has nothing in the crib, {cards}.", player=player, cards=cards)
    if not scores:
        return Text("{player} has nothing in {cards}.", player=player, cards=cards)
    details: dict[str, Text | int] = {
        "player": player,
        "cards": cards,
        "points": points(scores),
        "items": spelt_out(scores),
    }
    if shown.crib:
        return Text("{player} counts {points} in the crib, {cards}: {items}.", **details)
    return Text("{player} counts {points} in {cards}: {items}.", **details)


def show(state: State) -> Text:
    """As far as it went."""
    assert state.starter
    return lines(starter_is(state.starter), *(_counts(each, state.starter) for each in state.shown))


def outcome(state: State) -> Text:
    """Of a hand that is over, and is not yet in `scores`."""
    sheet = [
        Text(
            "{player}: {score} (+{points})",
            player=side_name(side),
            score=digits(state.front[side[0]]),
            points=state.front[side[0]] - state.scores[side[0]],
        )
        for side in state.sides
    ]
    scores = Text("The scores are {scores}.", scores=separated("; ", sheet))
    if not state.won:
        return scores
    sides = sorted(state.sides, key=lambda side: -state.front[side[0]])
    return lines(sentences(*(_finish(state, side) for side in sides)), scores)


def _finish(state: State, side: Side) -> Text:
    target, players = state.rules.target, side_name(side)
    short = target - state.front[side[0]]
    if not short:
        return Text.plural(
            "{players} reaches {target}, and the counting stops.",
            "{players} reach {target}, and the counting stops.",
            len(side),
            players=players,
            target=digits(target),
        )
    if short > DOUBLE_SKUNK:
        return Text.plural(
            "{players} is double skunked, short of {line}!",
            "{players} are double skunked, short of {line}!",
            len(side),
            players=players,
            line=target - DOUBLE_SKUNK,
        )
    if short > SKUNK:
        return Text.plural(
            "{players} is skunked, short of {line}!",
            "{players} are skunked, short of {line}!",
            len(side),
            players=players,
            line=target - SKUNK,
        )
    return BLANK
