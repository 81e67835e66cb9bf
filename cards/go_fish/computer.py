"""Computer players for Go Fish, and hints."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cards.card import SUITS
from cards.computers import chance_from
from cards.go_fish.memory import Known, Memory
from cards.go_fish.state import Asked, of_rank
from cards.names import rank_plural
from cards.seats import Seat
from cards.text import Text, sentences, who

EASY_RECALL = 2  # rounds of asking


class Ask(NamedTuple):
    of: Seat
    rank: int


def easy(known: Known, others: Sequence[Seat]) -> Ask:
    """Remember only the last few asks. Take a rank that they gave away, or else try a new one."""
    asks = [heard for heard in known.heard if isinstance(heard, Asked)]
    has: dict[Ask, bool] = {}
    for asked in asks[-EASY_RECALL * len(known.order) :]:
        has |= {Ask(asked.by, asked.rank): True, Ask(asked.of, asked.rank): False}
    every = [Ask(other, card.rank) for other in others for card in known.hand]
    likely = [ask for ask in every if has.get(ask)]
    untried = [ask for ask in every if ask not in has]
    return chance_from(known).choice(likely or untried or every)


def strong(known: Known, others: Sequence[Seat]) -> Ask:
    """Take what is certain, which keeps the turn. Then favour the ranks nearest to a book."""
    memory, held = Memory(known), Counter(card.rank for card in known.hand)
    worth: dict[Ask, tuple[bool, float]] = {}
    for rank, count in held.items():
        chances = memory.chances(rank)
        for other in others:
            worth[Ask(other, rank)] = chances[other] == 1, chances[other] * count**3
    best = max(worth.values())
    return chance_from(known).choice([ask for ask in worth if worth[ask] == best])


def explained(known: Known, ask: Ask) -> Text:
    memory, player = Memory(known), who(ask.of)
    if memory.hands[ask.of].shown[ask.rank]:
        why = Text("{player} asked for them earlier, and still has at least one.", player=player)
    elif memory.chances(ask.rank)[ask.of] == 1:
        why = Text("{player} must have one: they cannot all be anywhere else.", player=player)
    elif len(of_rank(known.hand, ask.rank)) == len(SUITS) - 1:
        why = Text("It is a guess, but one more makes a book.")
    else:
        why = Text("It is a guess, since nobody has shown that they hold a rank of yours.")
    return sentences(
        Text("Ask {player} for {rank}.", player=player, rank=rank_plural(ask.rank)), why
    )
