"""From what a player typed or tapped to one of the moves on offer."""

import hashlib
import re
import unicodedata
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.storage.records.actions import Command, Press
from bot.storage.records.people import UserId
from bot.storage.records.table import Table
from cards import Card, IllegalMove, UnreadableCard, parse_cards
from cards.card import JOKER, Cards
from cards.moves import Choice, Move
from cards.parse import typed
from cards.seats import Seat
from cards.text import Text, quoted, sentences
from cards.wording import Wording, one_line

LONGEST_TYPED = 1000
PICKED = "§"  # marks a target that came from autocomplete, since a player may be called "1"


class Undecided(Exception):
    """A press leaves something to be chosen among these."""

    def __init__(self, choices: Sequence[Choice]) -> None:
        self.choices = choices


def card_key(card: Card) -> str:
    """A card in few enough characters for a button's id, however long its name."""
    return hashlib.blake2b(card.code.encode(), digest_size=5).hexdigest()


def pressed(press: Press, choices: Sequence[Choice]) -> Move:
    move = press.move
    fitting = [choice for choice in choices if choice.covers(move)]
    if not fitting:
        return move  # for the game to refuse in its own words
    choice, *others = fitting
    if others or (choice.cards and not press.cards) or (choice.amount and move.amount is None):
        raise Undecided(fitting)
    if (choice.text and not move.text) or (choice.warning and not press.confirmed):
        raise Undecided(fitting)
    by_key = {card_key(card): card for card in choice.cards.among} if choice.cards else {}
    if not by_key.keys() >= set(press.cards):
        raise IllegalMove(Text("That card is no longer on offer. Choose again."))
    return replace(move, cards=tuple(by_key[each] for each in press.cards))


def commanded(command: Command, choices: Sequence[Choice], table: Table) -> Move:
    move = command.move
    if command.target and choices:
        move = replace(move, target=_target(command.target, choices, table))
    if command.cards and choices:
        # Choices that differ only in their target offer the same cards.
        held = {id(card): card for each in choices if each.cards for card in each.cards.among}
        empty = Text("A list of cards cannot be empty.")
        text = typed(command.cards, LONGEST_TYPED, empty=empty, too_long=_too_long)
        move = replace(move, cards=_cards(text, list(held.values())))
        having = (
            each for each in choices if each.cards and set(move.cards) <= set(each.cards.among)
        )
        if not (move.target or move.hand) and choices[0].cards and not choices[0].hand:
            move = replace(move, target=next(having, choices[0]).target)
    return move


def _cards(text: str, offered: Sequence[Card]) -> Cards:
    """Or else one card, by a part of its name that no other has."""
    try:
        return parse_cards(text, named_in(text, offered))
    except UnreadableCard:
        if not any(card.name and card != JOKER for card in offered):
            raise
    found = {card for card in offered if _folded(text) in _folded(card.name)}
    if len(found) != 1:
        raise IllegalMove(_no_one_choice(text, ambiguous=bool(found)))
    return tuple(found)


def named_in(text: str, cards: Iterable[Card]) -> list[Card]:
    """Those whose names `text` may hold. Reading cards takes longer for each name that it knows."""
    folded = _folded(one_line(text))
    return [card for card in cards if card.name and _folded(card.name) in folded]


def _folded(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold()
    return text.replace("\ufe0f", "").replace("\ufe0e", "").replace("’", "'")


def _too_long(length: int) -> Text:
    return Text(
        "A list of cards can have {most} characters at most; that has {length}.",
        most=LONGEST_TYPED,
        length=length,
    )


class _AsTyped(Wording):
    """A choice's label as someone would type it."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def who(self, seat: Seat) -> str:
        return self.word(self._table.person(seat).called(seat))

    def quote(self, typed: str) -> str:
        return typed


def _target(text: str, choices: Sequence[Choice], table: Table) -> str:
    """A target by its label, by the value that autocomplete sends, by mention or by a part."""
    wanted = one_line(text).casefold()
    if mention := re.fullmatch(r"<@!?(\d{1,20})>", wanted):
        text = f"{PICKED}{table.seat_of(UserId(int(mention[1])))}"
    labels = {
        choice.target: _AsTyped(table).word(choice.label.data).casefold() for choice in choices
    }
    if text.startswith(PICKED) and text[1:] in labels:
        return text[1:]
    exact = [target for target, label in labels.items() if label in (wanted, wanted.lstrip("@"))]
    by_value = [target for target in labels if target == wanted]
    by_part = [target for target, label in labels.items() if wanted.lstrip("@") in label]
    found = exact or by_value or by_part
    if len(found) == 1:
        return found[0]
    raise IllegalMove(_no_one_choice(text, ambiguous=bool(found)))


def _no_one_choice(text: str, *, ambiguous: bool) -> Text:
    given = quoted(text[:40])
    if ambiguous:
        cause = Text("{typed} could mean more than one of the choices here.", typed=given)
    else:
        cause = Text("{typed} is none of the choices here.", typed=given)
    return sentences(cause, Text("Pick from the list as you type."))
