"""All that one seat has seen of a hand, which is all that a computer player gets."""

from msgspec import Struct

from cards.card import PACK, Cards
from cards.computers import Level
from cards.cribbage.counting import KEPT, LIMIT, Ranks, ranks_of, total, value
from cards.cribbage.state import State
from cards.seats import Seat


class Player(Struct, frozen=True):
    side: int
    holds: int  # how many cards
    above: int  # what each of them must exceed, since the player once said go
    needs: int  # points, to win


class Known(Struct, frozen=True):
    level: Level
    hand: Cards
    seen: Cards  # besides the hand: its discards, the starter and all that was played
    own_crib: bool  # or a partner's
    pile: Ranks
    players: tuple[Player, ...]  # clockwise, this seat first

    @property
    def discarding(self) -> bool:
        return len(self.hand) > KEPT

    @property
    def unseen(self) -> Cards:
        seen = {card.code for card in (*self.hand, *self.seen)}
        return tuple([card for card in PACK if card.code not in seen])

    @property
    def playable(self) -> Cards:
        room = LIMIT - total(self.pile)
        return tuple([card for card in self.hand if value(card.rank) <= room])


def known_to(state: State, seat: Seat) -> Known:
    starter = (state.starter,) if state.starter else ()
    played = [card for pile in (*state.piles, state.pile) for card in pile.cards]
    players = [
        Player(
            state.sides.index(state.side_of(each)),
            len(state.hands[each]),
            state.too_much.get(each, 0),
            state.rules.target - state.front[each],
        )
        for each in (seat, *state.after(seat)[:-1])
    ]
    return Known(
        state.rules.level,
        state.hands[seat],
        (*state.discards.get(seat, ()), *starter, *played),
        seat in state.side_of(state.dealer),
        ranks_of(state.pile.cards),
        tuple(players),
    )
