"""What the table is told of bids and scores."""

from cards.fixed_seats import Side, side_name
from cards.seats import Seat
from cards.spades.scoring import BAG_LIMIT, LOSING_SCORE, Account, Bid
from cards.spades.state import State
from cards.text import BLANK, Text, digits, figure, lines, sentences, who


def signed(points: int) -> Text:
    return figure(points, signed=True)


def bag_count(bags: int) -> Text:
    return Text.plural("{count} bag", "{count} bags", bags)


def bids(seat: Seat, bid: Bid) -> Text:
    if bid.blind:
        return Text("{player} bids blind nil!", player=who(seat))
    if bid.nil:
        return Text("{player} bids nil.", player=who(seat))
    return Text("{player} bids {tricks}.", player=who(seat), tricks=bid.tricks)


def loses_nil(seat: Seat) -> Text:
    return Text("{player} takes the trick, so their nil has failed.", player=who(seat))


def result(state: State) -> Text:
    """Of the hand that has just been scored."""
    sheets = [
        _sheet(state, side, account)
        for side, account in zip(state.partnerships, state.accounts, strict=True)
    ]
    return lines(*sheets, _outlook(state))


def _sheet(state: State, side: Side, account: Account) -> Text:
    nils = [_nil(seat, state.bids[seat], state.taken[seat]) for seat in side]
    new_bags = Text.plural(
        "{count} bag: {points}.",
        "{count} bags: {points}.",
        account.new_bags,
        points=signed(account.new_bags),
    )
    penalty = Text(
        "Penalty for {limit} bags: {points}.", limit=BAG_LIMIT, points=signed(-account.penalty)
    )
    total = Text(
        "Their score is **{score}** ({points}).",
        score=digits(state.scores[side[0]]),
        points=signed(account.points),
    )
    return sentences(
        _contract(side, account),
        new_bags if account.new_bags else BLANK,
        penalty if account.penalty else BLANK,
        *nils,
        total,
    )


def _contract(side: Side, account: Account) -> Text:
    if not account.contract:
        return Text("{players} both bid nil.", players=side_name(side))
    return Text(
        "{players} bid {bid} and took {taken}: {points}.",
        players=side_name(side),
        bid=account.contract,
        taken=account.taken,
        points=signed(account.contract_points),
    )


def _nil(seat: Seat, bid: Bid, taken: int) -> Text:
    if not bid.nil:
        return BLANK
    player, points = who(seat), signed(bid.nil_points(taken))
    if bid.blind and taken:
        return Text("{player} failed blind nil: {points}.", player=player, points=points)
    if bid.blind:
        return Text("{player} made blind nil: {points}.", player=player, points=points)
    if taken:
        return Text("{player} failed nil: {points}.", player=player, points=points)
    return Text("{player} made nil: {points}.", player=player, points=points)


def _outlook(state: State) -> Text:
    """Why the game goes on or ends, where the target does not explain it."""
    low, high = min(state.scores.values()), max(state.scores.values())
    if low == high and not LOSING_SCORE < high < state.rules.target:
        return Text("The sides are level, so the game goes on.")
    if low <= LOSING_SCORE:
        return Text("A score of {score} or less ends the game.", score=digits(LOSING_SCORE))
    return BLANK
