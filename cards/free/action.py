"""The few motions that every action at the free table is made of."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from msgspec.structs import replace

from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.free.state import Piece, Pieces, State, kind_of
from cards.game import Event
from cards.moves import Choice, Move, NeedsConsent
from cards.remedies import Remedy
from cards.seats import NO_SEAT, Seat
from cards.text import Text, who

SHUFFLED_FIRST = Text("The deck was still in order, so it is shuffled first.")


class NeedsOwners(NeedsConsent):
    """The move takes something from these seats. It tells no secret, so a host can stand in."""

    shared: bool  # it is their part of the table's game, and not a thing of their own


class Action:
    """One player's move as it is carried out. Only `carry` takes a card to another zone."""

    def __init__(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> None:
        self.state = state
        self.seat = seat
        self.move = move
        self.shuffler = shuffler
        self.events: list[Event] = []
        self.dealt = False
        self.undone = False
        self.revealed = False  # set by a look at cards that stay where they are
        self.hand = move.hand or seat
        self.player = state.named(move.hand) if move.hand else who(seat)
        self.asker = who(seat)  # consent is given to a person, whichever hand they play

    @property
    def amount(self) -> int:
        """The amount given, or one card for a verb that asks for none."""
        return 1 if self.move.amount is None else self.move.amount

    @property
    def target_hand(self) -> Seat:
        """The hand or place that the move is aimed at."""
        return Seat(int(self.move.target))

    @property
    def own(self) -> str:
        return f"hand:{self.hand}"

    def say(self, text: Text, *, to: Iterable[Seat] = (), kept: bool = False) -> None:
        self.events.append(Event(text, tuple(to), kept))

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def mark(self, **changes: Any) -> None:
        self.change(marks=replace(self.state.marks, **changes))

    def mark_deck(self, deck: int, **changes: bool) -> None:
        self.change(decks=self.state.decks | {deck: replace(self.state.decks[deck], **changes)})

    def ask(self, seats: Iterable[Seat], wish: Text) -> None:
        """Go on only if these other players have agreed."""
        if missing := frozenset(seats) - {self.seat} - self.move.agreed:
            raise NeedsConsent(missing, wish, self.move)

    def ask_owners(self, seats: Iterable[Seat], wish: Text, *, shared: bool = True) -> None:
        """Go on only if these other players, who would lose something, have agreed."""
        if missing := frozenset(seats) - {self.seat} - self.move.agreed:
            needed = NeedsOwners(missing, wish, self.move)
            needed.shared = shared
            raise needed

    def chosen(self, zone: str = "") -> Pieces:
        """The pieces that the move names, in the hand unless a zone is given."""
        return self.chosen_from(self.state.seen_by(self.seat, zone or self.own))

    def chosen_from(self, pieces: Pieces) -> Pieces:
        left, chosen = list(pieces), []
        for card in self.move.cards:
            chosen.append(next(piece for piece in left if piece.card == card))
            left.remove(chosen[-1])
        return tuple(chosen)

    def carry(
        self, source: str, pieces: Pieces, target: str, by: Seat = NO_SEAT, down: bool = False
    ) -> None:
        """Move pieces onto the pile, under a pack, or to the end of any other zone."""
        moving = set(pieces)
        zones = self.state.zones | {
            source: tuple(p for p in self.state.at(source) if p not in moving)
        }
        landed = tuple(replace(piece, by=by, down=down) for piece in pieces)
        there = zones.get(target, ())
        zones[target] = landed[::-1] + there if target == "pile" else there + landed
        self.change(zones={zone: pieces for zone, pieces in zones.items() if pieces})

    def carry_all(self, source: str, target: str) -> Pieces:
        pieces = self.state.at(source)
        self.carry(source, pieces, target)
        return pieces

    def carry_home(self, source: str, pieces: Pieces) -> None:
        """Put each piece under the pack of its own deck."""
        for deck in {piece.deck for piece in pieces}:
            self.carry(source, tuple(p for p in pieces if p.deck == deck), f"pack:{deck}")

    def sweep(self) -> None:
        """Put each card in the middle in front of its player."""
        for piece in self.state.at("middle"):
            if piece.by in self.state.holders:
                self.carry("middle", (piece,), f"front:{piece.by}", by=piece.by, down=piece.down)
            else:  # its player has left
                self.carry_home("middle", (piece,))

    def reorder(self, zone: str, pieces: Iterable[Piece]) -> None:
        self.carry(zone, tuple(pieces), zone)

    def shuffle(self, deck: int) -> None:
        pack = self.state.at(f"pack:{deck}")
        mixed = [self.either_way_up(pack[at]) for at in self.shuffler.permutation(len(pack))]
        self._lay_pack(deck, mixed)
        self.mark_deck(deck, mixed=True, known=False, only_cut=False)

    def shuffle_if_in_order(self, deck: int) -> None:
        if not (self.state.decks[deck].mixed or self.state.decks[deck].dealt):
            self.shuffle(deck)
            self.say(SHUFFLED_FIRST)

    def either_way_up(self, piece: Piece) -> Piece:
        if not self.state.decks[piece.deck].reversible:
            return piece
        return replace(piece, reversed=bool(self.shuffler.permutation(2)[0]))

    def put_on_top(self, deck: int, pieces: Pieces) -> None:
        """They lie in the pack already."""
        top = {piece.number: at for at, piece in enumerate(pieces)}
        pack = self.state.at(f"pack:{deck}")
        self._lay_pack(deck, sorted(pack, key=lambda piece: top.get(piece.number, len(top))))

    def _lay_pack(self, deck: int, pieces: list[Piece]) -> None:
        """Its own pieces, in another order or another way up. What was seen of it is void."""
        if pieces:
            self.change(zones=self.state.zones | {f"pack:{deck}": tuple(pieces)})
        if self.state.peeked and self.state.peeked.deck == deck:
            self.change(peeked=None)

    def gather(self, decks: Iterable[int]) -> None:
        """Make decks whole and put them in order, so that they tell nothing of the last hands."""
        for deck in decks:
            for zone, pieces in self.state.zones.items():
                if kind_of(zone) != "pack":
                    self.carry_home(zone, tuple(piece for piece in pieces if piece.deck == deck))
            pack = sorted(self.state.at(f"pack:{deck}"), key=lambda piece: piece.number)
            self._lay_pack(deck, [replace(piece, reversed=False) for piece in pack])
            self.mark_deck(deck, dealt=False, mixed=False, known=False, only_cut=False)
        if not any(deck.dealt for deck in self.state.decks.values()):
            self.change(holders={}, together="", asked=None)
            self.mark(bids={}, tricks={})


class Verb(NamedTuple):
    """`offers` gives a seat's choices, with the verb left blank, or raises why there are none."""

    label: Text
    offers: Callable[[State, Seat], Iterable[Choice]]
    do: Callable[[Action], None]
    off_target: Text = Text("That is not possible now.").with_remedy(Remedy.PICK_FROM_LIST)
    undoable: bool = True
    repeats: bool = False  # see `Control`


def dealt_in(state: State, seat: Seat) -> list[Seat]:
    """The hands that `seat` plays, if any."""
    if not state.holders:
        raise IllegalMove(Text("No cards are dealt yet.").with_remedy(Remedy.DEAL_FIRST))
    if not (hands := state.hands_of(seat)):
        late = Text("You sat down after the deal. You get a hand at the next one.")
        raise IllegalMove(late.with_remedy(Remedy.DEAL_TO_ONE))
    return hands


def holding_cards(state: State, seat: Seat) -> list[Seat]:
    if not (hands := [hand for hand in dealt_in(state, seat) if state.at(f"hand:{hand}")]):
        raise IllegalMove(Text("Your hand is empty.").with_remedy(Remedy.DRAW))
    return hands
