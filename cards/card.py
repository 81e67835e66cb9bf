"""One playing card."""

from collections.abc import Iterable
from typing import Final, NoReturn

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
SPADES, HEARTS, DIAMONDS, CLUBS = SUITS = ("♠", "♥", "♦", "♣")
RANKS = range(ACE, KING + 1)

SUIT_NAMES = {SPADES: "spades", HEARTS: "hearts", DIAMONDS: "diamonds", CLUBS: "clubs"}
RANK_NAMES = dict(
    enumerate("ace two three four five six seven eight nine ten jack queen king".split(), ACE)  # noqa: SIM905
)
RANK_SIGNS = {rank: str(rank) for rank in RANKS} | {ACE: "A", JACK: "J", QUEEN: "Q", KING: "K"}

# Snapshots hold codes made of these, so they are the same in every language.
_RANK_LETTERS = "A23456789TJQK"
_SUIT_LETTERS = {SPADES: "S", HEARTS: "H", DIAMONDS: "D", CLUBS: "C"}
_NAMED = "*"


class Card:
    """A rank from ACE (1) to KING (13) and a suit, or just a name, as a joker is.

    A named card has rank 0 and an empty suit. Cards cannot be altered.

    >>> str(Card(QUEEN, HEARTS)), str(Card(name="The Fool"))
    ('Q♥', 'The Fool')
    """

    __slots__ = ("code", "name", "rank", "suit")

    rank: int
    suit: str
    name: str
    code: str  # how a snapshot writes it: "TH", "*The Fool"

    def __init__(self, rank: int = 0, suit: str = "", name: str = "") -> None:
        if name and not rank and not suit:
            code = _NAMED + name
        elif rank in RANKS and suit in SUITS and not name:
            code = _RANK_LETTERS[rank - 1] + _SUIT_LETTERS[suit]
        else:
            raise ValueError("A card has a rank from 1 to 13 and one of ♠ ♥ ♦ ♣, or else a name.")
        for field, value in (("rank", rank), ("suit", suit), ("name", name), ("code", code)):
            object.__setattr__(self, field, value)

    @property
    def high_rank(self) -> int:
        """The rank with the ace above the king, as 14."""
        return KING + 1 if self.rank == ACE else self.rank

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("A card cannot be altered.")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("A card cannot be altered.")

    def __reduce__(self) -> tuple[type["Card"], tuple[int, str, str]]:
        return Card, (self.rank, self.suit, self.name)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Card) and self.code == other.code

    def __hash__(self) -> int:
        return hash(self.code)

    def __str__(self) -> str:
        return self.name or RANK_SIGNS[self.rank] + self.suit

    def __repr__(self) -> str:
        return f"<{self}>"


Cards = tuple[Card, ...]

# The order of a new deck. Seeds and proofs start from it, so it never changes.
PACK: Final[Cards] = tuple(Card(rank, suit) for suit in SUITS for rank in RANKS)
JOKER: Final = Card(name="Joker")
_BY_CODE = {card.code: card for card in PACK}


def from_code(code: str) -> Card:
    """The card that `Card.code` wrote."""
    if code.startswith(_NAMED):
        return Card(name=code[1:])
    if code not in _BY_CODE:
        raise ValueError("not a card's code")
    return _BY_CODE[code]


def sort_cards(cards: Iterable[Card], *, by_rank: bool = False, ace_high: bool = True) -> Cards:
    """Cards as a player fans them: suits in alternating colours, named cards last."""

    def position(card: Card) -> tuple[str, int, int]:
        rank = card.high_rank if ace_high else card.rank
        suit = "♠♥♣♦".find(card.suit)
        return (card.name, rank, suit) if by_rank else (card.name, suit, rank)

    return tuple(sorted(cards, key=position))
