"""Who gets the chips, and whose cards are seen."""

from msgspec import Struct
from msgspec.structs import replace

from cards.holdem import betting, ranking
from cards.holdem.state import Hand
from cards.seats import Seat
from cards.text import Text, dotted, listed, who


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


def result(hand: Hand) -> Text:
    """A settled hand in a line."""
    live, parts = hand.live, []
    shown = {seat: each.cards + hand.board for seat, each in live.items() if each.shown}
    ranks = {seat: ranking.rank(cards) for seat, cards in shown.items()}
    for seat in sorted(live, key=lambda each: (not live[each].won, ranks.get(each, 0))):
        on_the_side = seat in ranks and ranks[seat] != min(ranks.values())
        parts.append(_outcome(hand, seat, on_the_side))
    if shown:
        parts.append(Text("Board {cards}", cards=listed(hand.board)))
    return dotted(*parts)


def _outcome(hand: Hand, seat: Seat, on_the_side: bool) -> Text:
    player = hand.players[seat]
    if not player.shown:  # so everyone else has folded
        return Text("{player} wins {chips}", player=who(seat), chips=player.won)
    shows = {
        "player": who(seat),
        "cards": listed(player.cards),
        "hand": ranking.in_words(player.cards + hand.board),
    }
    if not player.won:
        return Text("{player} loses with {cards} ({hand})", **shows)
    if on_the_side:
        return Text(
            "{player} wins {chips} on the side with {cards} ({hand})", chips=player.won, **shows
        )
    return Text("{player} wins {chips} with {cards} ({hand})", chips=player.won, **shows)
