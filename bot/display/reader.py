"""Wording a text for whoever reads it. Every word that reaches a player comes through here."""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from bot.display import language as languages
from bot.display import markdown
from bot.display.font import card_number, needs_a_number
from bot.display.language import ENGLISH, Language
from bot.display.remedies import REMEDIES
from bot.tables.service import Line, Person
from cards.card import JOKER, Card, Cards
from cards.remedies import Remedy
from cards.seats import Seat
from cards.text import Text, data_of
from cards.text_data import Figure, Sentence
from cards.wording import Wording, fill, one_line


class Reader:
    """A language, and the people that a text's seats stand for."""

    def __init__(
        self, language: Language = ENGLISH, people: Mapping[Seat, Person] | None = None
    ) -> None:
        self.language = language
        self.people = people or {}

    @classmethod
    def of(cls, code: str, people: Mapping[Seat, Person] | None = None) -> "Reader":
        return cls(languages.language(code), people)

    def at(self, people: Mapping[Seat, Person]) -> "Reader":
        return Reader(self.language, people)

    def markdown(self, text: Text) -> str:
        """For a message. Nothing that a user chose can format or ping."""
        return self._markdown.word(data_of(text)) if text else ""

    def plain(self, text: Text) -> str:
        """For labels and alt text, where Discord formats nothing."""
        return self._plain.word(data_of(text)) if text else ""

    def line(self, line: Line) -> str:
        """A stored line names those who sat there then."""
        return _Markdown(self.at(line.people)).word(line.data)

    @cached_property
    def _markdown(self) -> Wording:
        return _Markdown(self)

    @cached_property
    def _plain(self) -> Wording:
        return Plain(self)


class Plain(Wording):
    def __init__(self, reader: Reader) -> None:
        self._language, self._people = reader.language, reader.people
        self._names: dict[Seat, str] = {}

    def sentence(self, sentence: Sentence) -> str:
        return self._language.sentence(sentence)

    def figure(self, figure: Figure) -> str:
        return self._language.figure(figure)

    def enumerate(self, parts: list[str], last: Literal["and", "or"]) -> str:
        return self._language.enumerate(parts, last)

    def who(self, seat: Seat) -> str:
        if seat not in self._names:
            person = self._people.get(seat)
            self._names[seat] = self.word(person.called(seat) if person else seat_name(seat).data)
        return self._names[seat]

    def name(self, name: str) -> str:
        return one_line(name)

    def quote(self, typed: str) -> str:
        return typed

    def cards(self, cards: Cards) -> str:
        """Names of several words would run together."""
        has_names = any(card.name and card != JOKER for card in cards)
        return (", " if has_names else " ").join([self.card(card) for card in cards])

    def card(self, card: Card) -> str:
        if card == JOKER:
            return self.quote(self.word(Text.in_context("card", "Joker").data))
        name = super().card(card)
        return (
            f"{name} {card_number(card.name)}" if card.name and needs_a_number(card.name) else name
        )

    def markup(self, markup: str) -> str:
        return fill(markup, self.who, lambda span: self.quote(span[1:-1]))

    def remedied(self, words: str, remedy: Remedy) -> str:
        return f"{words} {self.word(REMEDIES[remedy].data)}".lstrip()


class _Markdown(Plain):
    def cards(self, cards: Cards) -> str:
        return Wording.cards(self, cards)  # each has a box of its own

    def name(self, name: str) -> str:
        return markdown.escaped(name) or self.word(Text("Someone").data)

    def quote(self, typed: str) -> str:
        return markdown.code(typed)


def seat_name(seat: Seat) -> Text:
    return Text("Seat {seat}", seat=seat)
