"""A settled hand in words. They rest on the cards shown, and tell nothing of a mucked hand."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cards.holdem import ranking, showdown
from cards.holdem.showdown import Pot
from cards.holdem.state import Hand
from cards.names import rank_name
from cards.seats import Seat
from cards.text import Text, dotted, joined, listed, number, separated, who


def line(hand: Hand) -> Text:
    """Who wins each pot, and with what."""
    main, *sides = showdown.pots(hand)
    first, *others = showdown.winners(hand, main)
    if not hand.players[first].shown:  # so everyone else has folded
        return Text("{player} wins {chips}", player=who(first), chips=main.chips)
    if sides:
        parts = [_main_pot(hand, main), *_side_pots(hand, sides), *_holdings(hand)]
    elif others:
        players = joined(map(who, sorted([first, *others])))
        parts = [Text("{players} split {chips}", players=players, chips=main.chips)]
        parts += _holdings(hand)
    else:
        parts = [_outcome(hand, seat) for seat in _best_first(hand)]
    return dotted(*parts, Text("Board {cards}", cards=listed(hand.board)))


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


def _best_first(hand: Hand) -> list[Seat]:
    return sorted(hand.live, key=lambda seat: (showdown.strength(hand, seat), seat))


def _name(hand: Hand, seat: Seat) -> Text:
    return with_kickers(ranking.in_words(hand.players[seat].cards + hand.board), hand, seat)


def _main_pot(hand: Hand, pot: Pot) -> Text:
    winners = sorted(showdown.winners(hand, pot))
    players = joined(map(who, winners))
    if len(winners) > 1:
        return Text("Main pot {chips}: {players} split it", chips=pot.chips, players=players)
    return Text("Main pot {chips}: {player} wins", chips=pot.chips, player=players)


def _side_pots(hand: Hand, sides: Sequence[Pot]) -> Iterator[Text]:
    for winners, theirs in groupby(sides, lambda pot: sorted(showdown.winners(hand, pot))):
        pots = list(theirs)
        players = joined(map(who, winners))
        if len(winners) > 1:
            yield Text.plural(
                "Side pot {chips}: {players} split it",
                "Side pots {chips}: {players} split them",
                len(pots),
                chips=sizes(pots),
                players=players,
            )
        else:
            yield Text.plural(
                "Side pot {chips}: {player} wins",
                "Side pots {chips}: {player} wins",
                len(pots),
                chips=sizes(pots),
                player=players,
            )


def _holdings(hand: Hand) -> Iterator[Text]:
    """Hands of one name are named once, to keep the line short."""
    for name, seats in groupby(_best_first(hand), lambda seat: _name(hand, seat)):
        held = [
            Text("{player} {cards}", player=who(seat), cards=listed(hand.players[seat].cards))
            for seat in seats
        ]
        yield Text("{holdings} ({hand})", holdings=joined(held), hand=name)


def _outcome(hand: Hand, seat: Seat) -> Text:
    player = hand.players[seat]
    shows = {"player": who(seat), "cards": listed(player.cards), "hand": _name(hand, seat)}
    if player.won:
        return Text("{player} wins {chips} with {cards} ({hand})", chips=player.won, **shows)
    return Text("{player} loses with {cards} ({hand})", **shows)
