"""The computer players, and what is done for a silent one."""

from msgspec.structs import replace

from cards.computers import chance_from
from cards.cribbage import discards, pegging
from cards.cribbage.counting import in_play, ranks_of
from cards.cribbage.known import Known
from cards.cribbage.state import DISCARD, PLAY, SAY_GO
from cards.moves import Move


def strong_move(known: Known) -> Move:
    if known.discarding:
        return Move(DISCARD, discards.best(known).cards)
    if not known.playable:
        return Move(SAY_GO)
    # The level is left out of the chance, so that a hint is the same at every table.
    return Move(PLAY, (pegging.best(known, chance_from(replace(known, level="strong"))),))


def easy_move(known: Known) -> Move:
    """A beginner, who thinks of neither starter nor crib, and sees no run in the play."""
    chance = chance_from(known)
    if known.discarding:
        ways = list(discards.ways(known.hand))
        chance.shuffle(ways)
        ways.sort(key=lambda way: -discards.rank_points(tuple(sorted(ranks_of(way[1])))))
        given, _ = chance.choice(ways[:2])  # it may overlook the best
        return Move(DISCARD, given)
    if not known.playable:
        return Move(SAY_GO)
    scoring = [
        card
        for card in known.playable
        if any(score.kind != "run" for score in in_play((*known.pile, card.rank)))
    ]
    return Move(PLAY, (chance.choice(scoring or known.playable),))


def quick_move(known: Known) -> Move:
    """Sensible, and found with no search."""
    if known.discarding:
        unseen = known.unseen
        ways = discards.ways(known.hand)
        return Move(DISCARD, max(ways, key=lambda way: discards.hand_average(way[1], unseen))[0])
    if not known.playable:
        return Move(SAY_GO)
    card = max(known.playable, key=lambda card: pegging.appeal((*known.pile, card.rank)))
    return Move(PLAY, (card,))
