"""The free table: cards in named zones, and the marks that players keep beside them."""

from collections.abc import Iterable
from functools import cache
from operator import attrgetter
from typing import Literal, NamedTuple

from msgspec import Struct

from cards.card import Card, Cards
from cards.free.presets import preset_of
from cards.seats import HOST, NO_SEAT, Seat
from cards.text import BLANK, Text, quoted, who
from cards.text_data import TextData

Visibility = Literal["everyone", "top", "owner", "nobody"]

# A zone's name is its kind, then the deck or seat that it belongs to: "pack:1", "meld:3:2".
VISIBILITY: dict[str, Visibility] = {
    "pack": "nobody",
    "pile": "top",
    "starter": "everyone",
    "middle": "everyone",
    "crib": "everyone",  # but its cards lie face down until they are flipped
    "flipped": "everyone",
    "burn": "nobody",
    "hand": "owner",
    "ready": "owner",  # chosen for a pass or a reveal that waits for the other players
    "front": "everyone",
    "meld": "everyone",
    "won": "nobody",
}
AT_A_SEAT = ("hand", "ready", "front", "meld", "won")
_card_of = attrgetter("card")


class Piece(Struct, frozen=True, array_like=True, omit_defaults=True):
    """A card as a piece of cardboard: one of a kind, however many share its face."""

    card: Card
    deck: int
    number: int  # its position in the new deck
    by: Seat = NO_SEAT  # the hand that played it
    down: bool = False
    reversed: bool = False  # upside down, as a shuffle leaves half of a reversible deck


Pieces = tuple[Piece, ...]
Side = tuple[Seat, ...]  # the hands that score together


class Deck(Struct, frozen=True, omit_defaults=True):
    name: str
    dealt: bool = False
    mixed: bool = False  # shuffled or cut since it was last whole
    known: bool = False  # its order has been shown
    only_cut: bool = False  # mixed, but never shuffled
    meanings: dict[str, str] = {}  # by the card's name
    reversible: bool = False
    secret: bool = False  # only its keeper may look into it
    keeper: Seat = NO_SEAT  # where the maker of a secret deck sits


class DeckSummary(NamedTuple):
    name: str
    cards: int
    dealt: bool
    in_use: bool
    secret: bool = False


class Marks(Struct, frozen=True, omit_defaults=True):
    """The score pad. Its keys are hands, by seat."""

    scores: dict[Seat, int] = {}
    bids: dict[Seat, int] = {}
    tricks: dict[Seat, int] = {}
    target: int = 0
    turn: Seat = NO_SEAT
    dealer: Seat = NO_SEAT
    note: str = ""  # as it was typed
    trumps: str = ""  # a suit, which stands in place of a note
    leavers: bool = False  # the table keeps scores of this game for people who have left
    first: Seat = NO_SEAT  # the hand that reached the target before any other


class Guide(Struct, frozen=True, omit_defaults=True):
    """How far one player has come through the questions of `/cards`."""

    seat: Seat
    step: str
    hands: int = 0  # to be dealt


class Asked(Struct, frozen=True):
    """One hand's open question to another: have you any of this rank, or of this name?"""

    by: Seat
    of: Seat
    rank: int
    name: str


class Peeked(Struct, frozen=True):
    """The top of a pack, which one player has seen and may put in any order."""

    by: Seat
    deck: int
    count: int


class State(Struct, frozen=True, omit_defaults=True):
    seats: tuple[Seat, ...]
    decks: dict[int, Deck]
    zones: dict[str, Pieces]  # none is empty; packs and the pile lie top first
    deck: int = 1  # the one in use
    holders: dict[Seat, Seat] = {}  # each hand dealt, and the seat that plays it
    marks: Marks = Marks()
    preset: str = ""
    together: str = ""  # where the ready cards go once everyone has chosen
    shown: int = 0  # the deck whose pack lies spread out until the next action
    actions: int = 0
    laid_out: int = -1  # the count of actions when a preset last dealt
    asked: Asked | None = None
    guide: Guide | None = None
    undo: "Undo | None" = None
    first_hand: bool = False  # of the preset
    spread: Seat = NO_SEAT  # a shown hand, too large to list, that lies open until the next action
    sampled: Pieces = ()  # flipped and put straight back, and on show until the next action
    peeked: Peeked | None = None

    def at(self, zone: str) -> Pieces:
        return self.zones.get(zone, ())

    def hand(self, hand: Seat) -> Cards:
        return faces(self.at(f"hand:{hand}"))

    def hands_of(self, seat: Seat) -> list[Seat]:
        """A player's own hand, then the extra ones."""
        held = [hand for hand, holder in self.holders.items() if holder == seat]
        return sorted(held, key=lambda hand: (hand != seat, hand))

    def places(self) -> list[Seat]:
        return sorted({*self.seats, *self.holders})

    def partnerships(self) -> tuple[Side, ...]:
        """Partners sit opposite, in a preset that has them."""
        hands = tuple(sorted(self.holders or self.seats))
        has_partners = preset_of(self.preset).partners and len(hands) == 4
        return (hands[0::2], hands[1::2]) if has_partners else ()

    def side_of(self, hand: Seat) -> Side:
        return next((side for side in self.partnerships() if hand in side), (hand,))

    def holding(self) -> set[Seat]:
        """The players who hold cards."""
        return {
            holder
            for hand, holder in self.holders.items()
            if self.at(f"hand:{hand}") or self.at(f"ready:{hand}")
        }

    def in_mid_hand(self) -> set[Seat]:
        """The players who hold cards that are still to be played."""
        held = (self.at(f"hand:{hand}") + self.at(f"ready:{hand}") for hand in self.holders)
        return set() if preset_of(self.preset).ends_when_out and not all(held) else self.holding()

    def keeper_of(self, hand: Seat) -> Seat:
        """The player who answers for the score at a place."""
        return hand if hand in self.seats else self.holders[hand]

    def scorers(self) -> set[Seat]:
        """The players who have a score. The host answers for those who have left."""
        hands = {hand for scored in self.marks.scores for hand in self.side_of(scored)}
        seated = set(map(self.keeper_of, hands))
        return seated | {HOST} if self.marks.leavers else seated

    def has_spare_hands(self) -> bool:
        return any(hand != holder for hand, holder in self.holders.items())

    def waits_for_players(self) -> bool:
        """A preset has room for a newcomer, and nothing has been done since it was dealt."""
        if self.laid_out != self.actions or not self.holders:
            return False
        room = len(self.seats) < max(preset_of(self.preset).each, default=0)
        return room and (self.first_hand or self.has_spare_hands())

    def named(self, hand: Seat) -> Text:
        holder = self.holders.get(hand, hand)
        return who(hand) if holder == hand else _extra_hand(hand, holder)

    def in_play(self) -> list[int]:
        """The deck in use, then any others that have cards out."""
        others = [deck for deck, each in self.decks.items() if each.dealt and deck != self.deck]
        return [self.deck, *others]

    def whole(self, deck: int) -> Cards:
        """Every card of a deck, wherever it lies, in the order in which it was made."""
        pieces = (piece for zone in self.zones.values() for piece in zone if piece.deck == deck)
        return faces(sorted(pieces, key=lambda piece: piece.number))

    def may_look_into(self, seat: Seat, deck: int) -> bool:
        return not self.decks[deck].secret or self.decks[deck].keeper == seat

    def pack_name(self, deck: int) -> Text:
        """To follow "the" in a sentence. A deck is called a pack once it is dealt."""
        name = self._told_apart(deck)
        if self.decks[deck].dealt:
            return Text("pack {name}", name=name) if name else Text("pack")
        return Text("deck {name}", name=name) if name else Text("deck")

    def pack_label(self, deck: int) -> Text:
        name = self._told_apart(deck)
        if self.decks[deck].dealt:
            return Text("Pack {name}", name=name) if name else Text.in_context("zone", "Pack")
        return Text("Deck {name}", name=name) if name else Text.in_context("zone", "Deck")

    def _told_apart(self, deck: int) -> Text:
        """A deck's name, if there is another that it could be taken for."""
        several = len(self.in_play() if self.preset else self.decks) > 1
        return quoted(self.decks[deck].name) if several else BLANK

    def seen_by(self, seat: Seat | None, zone: str) -> Pieces:
        match VISIBILITY[kind_of(zone)]:
            case "everyone":
                return tuple(piece for piece in self.at(zone) if not piece.down)
            case "top":
                return self.at(zone)[:1]
            case "owner" if seat and self.holders.get(seat_of(zone)) == seat:
                return self.at(zone)
        return ()


class Undo(Struct, frozen=True):
    before: State  # with only the zones that the action changed
    by: Seat
    what: str  # in English, and only from format 1
    revealed: bool  # the action showed somebody a hidden card
    said: TextData | None = None  # how it was announced, unless that is too long to quote


@cache
def _extra_hand(hand: Seat, holder: Seat) -> Text:
    return Text("Seat {seat} ({player})", seat=hand, player=who(holder))


def kind_of(zone: str) -> str:
    return zone.partition(":")[0]


def seat_of(zone: str) -> Seat:
    """The hand that a zone lies in front of, if any."""
    return Seat(int(zone.split(":")[1])) if kind_of(zone) in AT_A_SEAT else NO_SEAT


def deck_of(pack: str) -> int:
    return int(pack.removeprefix("pack:"))


def faces(pieces: Iterable[Piece]) -> Cards:
    return tuple(map(_card_of, pieces))


def new_pack(deck: int, cards: Cards) -> Pieces:
    return tuple(Piece(card, deck, number) for number, card in enumerate(cards))


def pips(cards: Iterable[Card]) -> int:
    """Aces 1 and faces 10, as Rummy and Cribbage count."""
    return sum(min(card.rank, 10) for card in cards)
