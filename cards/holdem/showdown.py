"""Who gets the chips, and whose cards are seen."""

from msgspec import Struct
from msgspec.structs import replace

from cards.holdem import betting, ranking
from cards.holdem.state import Hand
from cards.seats import Seat


class Pot(Struct, frozen=True):
    chips: int
    seats: tuple[Seat, ...]  # who can win it, clockwise from the button's left


def pots(hand: Hand) -> list[Pot]:
    """The main pot, then a side pot above each all-in."""
    live, layers, counted = hand.live, [], 0
    levels = sorted({player.spent for player in live.values()})
    for level in levels:
        upto = sum(min(player.spent, level) for player in hand.players.values())
        if level == levels[-1]:
            upto = hand.pot  # players who left may have put in more than any who stayed
        seats = tuple(seat for seat in hand.order if seat in live and live[seat].spent >= level)
        layers.append(Pot(upto - counted, seats))
        counted = upto
    return layers


def pots_so_far(hand: Hand) -> list[Pot]:
    """The same while the betting goes on, without any chips that nobody could call."""
    live, players = hand.live, hand.players
    reach = {seat: each.spent + (each.stack if each.cards else 0) for seat, each in players.items()}
    most = sorted(reach.values())[-2]
    levels = {each.spent for each in live.values() if not each.stack and each.spent < most}
    layers, counted, below = [], 0, 0
    for level in (*sorted(levels), most):
        upto = sum(min(player.spent, level) for player in players.values())
        seats = tuple(seat for seat in hand.order if seat in live and reach[seat] > below)
        if upto > counted:
            layers.append(Pot(upto - counted, seats))
        counted, below = upto, level
    return layers


def strength(hand: Hand, seat: Seat) -> int:
    """Lower is better."""
    return ranking.rank(hand.players[seat].cards + hand.board)


def winners(hand: Hand, pot: Pot) -> tuple[Seat, ...]:
    if len(pot.seats) == 1:  # and the board may be too short to make a hand
        return pot.seats
    ranks = {seat: strength(hand, seat) for seat in pot.seats}
    best = min(ranks.values())
    return tuple(seat for seat in pot.seats if ranks[seat] == best)


def settle(hand: Hand) -> Hand:
    """Pay each pot. Beaten hands are mucked unseen, unless somebody is all in."""
    live = hand.live
    contested = len(live) > 1
    won: dict[Seat, int] = {}
    for pot in pots(hand):
        seats = winners(hand, pot)
        share, odd = divmod(pot.chips, len(seats))
        for place, seat in enumerate(seats):
            odd_chip = 1 if place < odd else 0
            won[seat] = won.get(seat, 0) + share + odd_chip
    all_in = not all(player.stack for player in live.values())
    for seat, player in live.items():
        if seat in won or all_in:
            prize = won.get(seat, 0)
            paid = replace(player, stack=player.stack + prize, won=prize, shown=contested)
            hand = hand.having(seat, paid)
        else:
            hand = betting.muck(hand, seat, "mucked")
    return hand
