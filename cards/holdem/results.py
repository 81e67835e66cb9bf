"""A settled hand in words. They rest on the cards shown, and tell nothing of a mucked hand."""

from collections.abc import Sequence
from itertools import groupby

from cards.holdem import ranking, showdown
from cards.holdem.showdown import Pot
from cards.holdem.state import Hand
from cards.names import rank_name
from cards.seats import Seat
from cards.text import Text, joined, listed, number, sentences, separated, who


def line(hand: Hand) -> Text:
    """Who wins what, and with what. The table shows each pot, and the hands that lost."""
    told: list[Text] = []
    named: set[Seat] = set()
    for seats, pots in groupby(showdown.pots(hand), lambda p: sorted(showdown.winners(hand, p))):
        chips = sum(pot.chips for pot in pots)
        if not hand.players[seats[0]].shown:  # so everyone else has folded
            told.append(Text("{player} wins {chips}.", player=who(seats[0]), chips=chips))
        elif not told:
            told.append(_main_pot(hand, seats, chips))
        else:
            told.append(_side_pots(hand, seats, chips, is_named=seats[0] in named))
        named.update(seats)
    return sentences(*told)


def sizes(pots: Sequence[Pot]) -> Text:
    # Commas between them would be lost among those of the thousands.
    return separated(" + ", [number(pot.chips) for pot in pots])


def splits(hand: Hand, seat: Seat) -> bool:
    each_pot = [showdown.winners(hand, pot) for pot in showdown.pots(hand)]
    return any(seat in winners and len(winners) > 1 for winners in each_pot)


def with_kickers(name: Text, hand: Hand, seat: Seat) -> Text:
    if not (ranks := _deciding_kickers(hand, seat)):
        return name
    return Text.plural(
        "{hand}, {ranks} kicker",
        "{hand}, {ranks} kickers",
        len(ranks),
        hand=name,
        ranks=joined(map(rank_name, ranks)),
    )


def _deciding_kickers(hand: Hand, seat: Seat) -> list[int]:
    """The ranks by which `seat` wins or loses a pot against a hand of the same name."""
    own = hand.players[seat].cards
    name, kickers = ranking.in_words(own + hand.board), ranking.kickers(own + hand.board)
    if any(player.did == "mucked" for player in hand.players.values()):
        # To name a kicker only when it decided would give away what the loser had.
        held = {card.rank for card in own} - {card.rank for card in hand.board}
        return [rank for rank in kickers if rank in held][:1]
    places = set()
    for pot in showdown.pots(hand):
        winners = showdown.winners(hand, pot)
        for rival in pot.seats if seat in pot.seats else ():
            theirs = hand.players[rival].cards + hand.board
            if (rival in winners) != (seat in winners) and ranking.in_words(theirs) == name:
                pairs = enumerate(zip(kickers, ranking.kickers(theirs), strict=True))
                places.add(next(place for place, (ours, other) in pairs if ours != other))
    return [kickers[place] for place in sorted(places)]


def _name(hand: Hand, seat: Seat) -> Text:
    return with_kickers(ranking.in_words(hand.players[seat].cards + hand.board), hand, seat)


def _main_pot(hand: Hand, winners: Sequence[Seat], chips: int) -> Text:
    players, name = joined(map(who, winners)), _name(hand, winners[0])
    if len(winners) > 1:
        return Text("{players} split {chips} ({hand}).", players=players, chips=chips, hand=name)
    return Text(
        "{player} wins {chips} with {cards} ({hand}).",
        player=players,
        chips=chips,
        cards=listed(hand.players[winners[0]].cards),
        hand=name,
    )


def _side_pots(hand: Hand, winners: Sequence[Seat], chips: int, *, is_named: bool) -> Text:
    players, count = joined(map(who, winners)), len(winners)
    if is_named:
        return Text.plural(
            "{players} wins {chips} on the side.",
            "{players} split {chips} on the side.",
            count,
            players=players,
            chips=chips,
        )
    return Text.plural(
        "{players} wins {chips} on the side ({hand}).",
        "{players} split {chips} on the side ({hand}).",
        count,
        players=players,
        chips=chips,
        hand=_name(hand, winners[0]),
    )
