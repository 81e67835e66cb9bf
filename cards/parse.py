"""Cards as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from cards.card import JOKER, RANK_NAMES, RANK_SIGNS, SUIT_NAMES, Card, Cards
from cards.errors import UnreadableCard
from cards.wording import one_line, quoted

_RANKS = (
    {sign.lower(): rank for rank, sign in RANK_SIGNS.items()}
    | {name: rank for rank, name in RANK_NAMES.items()}
    | {"t": 10, "deuce": 2}
)
_SIGNS = {suit: suit for suit in SUIT_NAMES} | dict(zip("♤♡♢♧❤", "♠♥♦♣♥", strict=True))
_SUITS = _SIGNS | {
    spelling: suit
    for suit, name in SUIT_NAMES.items()
    for spelling in (name, name[:-1], name[0], f":{name}:")
}


def _any_of(spellings: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(spellings, key=len, reverse=True)))


_WORD_END = r"(?![^\W\d])"
_RANK_FIRST = re.compile(
    rf"(?:the )?(?P<rank>{_any_of(_RANKS)})[ -]?(?:of[ -]?)?"
    rf"(?P<suit>{_any_of(_SIGNS)}|(?:{_any_of(_SUITS)}){_WORD_END})"
)
_SUIT_FIRST = re.compile(rf"(?P<suit>{_any_of(_SIGNS)}) ?(?P<rank>{_any_of(_RANKS)})(?!\w)")
_GAP = re.compile(r"(?:[\s,;.+&/'\"、]|and\b)*")


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", one_line(text)).casefold()
    return text.replace("\ufe0f", "").replace("\ufe0e", "").replace("’", "'")


def parse_cards(text: str, among: Iterable[Card] = ()) -> Cards:
    """Every card in `text`. Named cards are recognised if they are `among` those given.

    >>> parse_cards("qh, 10♠ ace of clubs")
    (<Q♥>, <10♠>, <A♣>)
    """
    names = {_plain(card.name): card for card in (JOKER, *among) if card.name}
    named = re.compile(rf"[\s,']*?({_any_of(names)})(?!\w)")
    rest, found = _plain(text), []
    while True:
        # Names go first, since one may begin with what would otherwise be a gap.
        if match := named.match(rest):
            found.append(names[match[1]])
        elif (match := _GAP.match(rest)) and match[0]:
            pass
        elif match := _RANK_FIRST.match(rest) or _SUIT_FIRST.match(rest):
            found.append(Card(_RANKS[match["rank"]], _SUITS[match["suit"]]))
        elif found and not rest:
            return tuple(found)
        else:
            cause = f"I can't read {quoted(rest[:30])} as a card." if rest else "Name a card."
            raise UnreadableCard(f"{cause} Type rank and suit, like `QH`, `10♠` or `ace of clubs`.")
        rest = rest[match.end() :]


def parse_card(text: str) -> Card:
    """The one card in `text`."""
    card, *others = parse_cards(text)
    if others:
        raise UnreadableCard(f"That is {len(others) + 1} cards. Name just one.")
    return card
