"""Cards, and other things that people type."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from itertools import product
from typing import NamedTuple, TypeVar

from cards import card_words as words
from cards.card import ACE, CLUBS, JOKER, RANK_NAMES, RANK_SIGNS, SPADES, SUIT_NAMES, Card, Cards
from cards.errors import IllegalMove, UnreadableCard
from cards.names import card_name
from cards.text import Text, either, listed, quoted, sentences
from cards.wording import one_line

T = TypeVar("T")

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


_GAP = r"[\s,;.+&/'\"、]+"


class _Grammar(NamedTuple):
    """A spelling may stand for several ranks or suits."""

    forms: tuple[re.Pattern[str], ...]
    gap: re.Pattern[str]
    ranks: Mapping[str, tuple[int, ...]]
    suits: Mapping[str, tuple[str, ...]]

    def card_at(self, text: str) -> re.Match[str] | None:
        return next(filter(None, (form.match(text) for form in self.forms)), None)

    def card(self, match: re.Match[str]) -> Card:
        meant = list(product(self.ranks[match["rank"]], self.suits[match["suit"]]))
        if match["rank"] in _RANKS and match["suit"] in _SUITS:  # so `QC` is Q♣ in any list
            meant = [(_RANKS[match["rank"]], _SUITS[match["suit"]])]
        card, *others = (Card(rank, suit) for rank, suit in meant)
        if others:
            raise UnreadableCard(
                Text(
                    "{typed} could be {cards}. Type the card in full.",
                    typed=quoted(match[0]),
                    cards=either(listed([each]) for each in (card, *others)),
                )
            )
        return card


def _rank_first(ranks: Iterable[str], between: str, suits: Iterable[str]) -> str:
    suit = f"{_any_of(_SIGNS)}|(?:{_any_of(suits)}){_WORD_END}"
    return f"(?P<rank>{_any_of(ranks)}){between}(?P<suit>{suit})"


def _suit_first(suits: Iterable[str], between: str, ranks: Iterable[str]) -> str:
    return rf"(?P<suit>{_any_of(suits)}){between}(?P<rank>{_any_of(ranks)})(?!\w)"


def _single(spellings: Mapping[str, T]) -> dict[str, tuple[T, ...]]:
    return {spelling: (value,) for spelling, value in spellings.items()}


_ENGLISH = _Grammar(
    (
        re.compile("(?:the )?" + _rank_first(_RANKS, "[ -]?(?:of[ -]?)?", _SUITS)),
        re.compile(_suit_first(_SIGNS, " ?", _RANKS)),
    ),
    re.compile(rf"{_GAP}|and\b"),
    _single(_RANKS),
    _single(_SUITS),
)
_ALL_RANKS = _single(_RANKS | words.RANK_WORDS) | words.RANK_LETTERS
_LONG_SUITS = [each for each in _SUITS | words.SUIT_WORDS if len(each) > 1]
_SHORT_RANKS = [each for each in _ALL_RANKS if len(each) == 1 or each == "10"]
_ANY_LANGUAGE = _Grammar(
    (
        re.compile(_rank_first(_ALL_RANKS, f"[ -]?(?:(?:{words.OF}|of)[ -]?)?", _LONG_SUITS)),
        re.compile(_suit_first([*_SIGNS, *words.SUIT_WORDS], "[ -]?", _ALL_RANKS)),
        *_ENGLISH.forms,
        re.compile(
            rf"(?!(?:{words.NOT_CARDS})\b)"
            + _rank_first(_SHORT_RANKS, "", [*"shd", *words.SUIT_LETTERS])
        ),
    ),
    re.compile(rf"{_GAP}|(?:and|the|{words.FILLERS})\b"),
    _ALL_RANKS,
    _single(_SUITS | words.SUIT_WORDS) | words.SUIT_LETTERS,
)


def _plain(text: str) -> str:
    text = unicodedata.normalize("NFKC", one_line(text)).casefold()
    return text.replace("\ufe0f", "").replace("\ufe0e", "").replace("’", "'")


def parse_cards(text: str, among: Iterable[Card] = ()) -> Cards:
    """Every card in `text`. Named cards are recognised if they are `among` those given.

    >>> parse_cards("qh, 10♠ ace of clubs")
    (<Q♥>, <10♠>, <A♣>)
    >>> parse_cards("reina de corazones, dama de copas, Herz Dame")
    (<Q♥>, <Q♥>, <Q♥>)
    """
    names = {_plain(card.name): card for card in (JOKER, *among) if card.name}
    try:
        # English goes first, so that `as` is still A♠ and `QC` still Q♣.
        return _read(_plain(text), names, _ENGLISH)
    except UnreadableCard:
        return _read(_plain(text), dict.fromkeys(words.JOKERS, JOKER) | names, _ANY_LANGUAGE)


def parse_english(text: str) -> Cards:
    """For where `KT` is a king and a ten, and never a king of clubs."""
    return _read(_plain(text), {_plain(JOKER.name): JOKER}, _ENGLISH)


def _read(rest: str, names: Mapping[str, Card], grammar: _Grammar) -> Cards:
    named, found = re.compile(rf"[\s,']*?({_any_of(names)})(?!\w)"), list[Card]()
    bare = rest if grammar is _ENGLISH else words.unaccented(rest)
    while rest or not found:
        # Names go first, since one may begin with what would otherwise be a gap.
        if match := named.match(rest) or named.match(bare):
            found.append(names[match[1]])
        elif match := grammar.card_at(bare):
            found.append(grammar.card(match))
        elif not (match := grammar.gap.match(bare)):
            raise UnreadableCard(_unreadable(rest))
        rest, bare = rest[match.end() :], bare[match.end() :]
    return tuple(found)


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
        "Type rank and suit, like {letters}, {signs} or “{words}”.",
        letters=quoted("QH"),
        signs=listed([Card(10, SPADES)]),
        words=card_name(Card(ACE, CLUBS)),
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
