"""Cards, and other things that people type."""

import re
import unicodedata
from collections.abc import Callable, Iterable

from cards.card import JOKER, RANK_NAMES, RANK_SIGNS, SPADES, SUIT_NAMES, Card, Cards
from cards.errors import IllegalMove, UnreadableCard
from cards.text import Text, listed, quoted, sentences
from cards.wording import one_line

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
            raise UnreadableCard(_unreadable(rest))
        rest = rest[match.end() :]


def parse_card(text: str) -> Card:
    """The one card in `text`."""
    card, *others = parse_cards(text)
    if others:
        raise UnreadableCard(
            Text.plural(
                "That is {count} card. Name just one.",
                "That is {count} cards. Name just one.",
                len(others) + 1,
            )
        )
    return card


def _unreadable(rest: str) -> Text:
    how = Text(
        "Type rank and suit, like {letters}, {signs} or {words}.",
        letters=quoted("QH"),
        signs=listed([Card(10, SPADES)]),
        words=quoted("ace of clubs"),
    )
    if not rest:
        return sentences(Text("Name a card."), how)
    return sentences(Text("I can't read {typed} as a card.", typed=quoted(rest[:30])), how)


def typed(text: str, longest: int, *, empty: Text, too_long: Callable[[int], Text]) -> str:
    """Typed text made fit to keep, or one of these refusals. `too_long` is given its length."""
    line = one_line(text)
    if not line:
        raise IllegalMove(empty)
    if len(line) > longest:
        raise IllegalMove(too_long(len(line)))
    return line
