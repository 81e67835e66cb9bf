"""Who gets the chips, and whose cards are seen."""

from msgspec import Struct
from msgspec.structs import replace

from cards.holdem import betting, ranking
from cards.holdem.state import Hand
from cards.seats import Seat
from cards.wording import listed, who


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


def settle(hand: Hand) -> Hand:
    """Pay each pot. Beaten hands are mucked unseen, unless somebody is all in."""
    live = hand.live
    contested = len(live) > 1
    ranks = {seat: ranking.rank(live[seat].cards + hand.board) if contested else 0 for seat in live}
    won: dict[Seat, int] = {}
    for pot in pots(hand):
        best = min(ranks[seat] for seat in pot.seats)
        winners = [seat for seat in pot.seats if ranks[seat] == best]
        share, odd = divmod(pot.chips, len(winners))
        for place, seat in enumerate(winners):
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


def result(hand: Hand) -> str:
    """A settled hand in a line."""
    live, parts = hand.live, []
    shown = {seat: each.cards + hand.board for seat, each in live.items() if each.shown}
    ranks = {seat: ranking.rank(cards) for seat, cards in shown.items()}
    for seat in sorted(live, key=lambda each: (not live[each].won, ranks.get(each, 0))):
        player = live[seat]
        part = f"{who(seat)} wins {player.won:,}" if player.won else f"{who(seat)} loses"
        if player.shown:
            if player.won and ranks[seat] != min(ranks.values()):
                part += " on the side"
            part += f" with {listed(player.cards)} ({ranking.in_words(shown[seat])})"
        parts.append(part)
    if shown:
        parts.append(f"Board {listed(hand.board)}")
    return " · ".join(parts)
