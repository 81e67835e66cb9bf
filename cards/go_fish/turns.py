"""A turn at Go Fish: asking, drawing, laying down books, and who goes next."""

from msgspec.structs import replace

from cards import piles
from cards.card import RANKS, Card, Cards, sort_cards
from cards.game import Event, Step
from cards.go_fish.state import Asked, Drew, Heard, Laid, State, of_rank
from cards.names import one_of_rank, rank_plural
from cards.seats import Seat
from cards.text import Text, listed, sentences, who


class Turn:
    """One move as it is carried out. It is told in one line, since a table shows only a few."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._aloud: list[Text] = []
        self._private: list[Event] = []

    def step(self) -> Step[State]:
        return Step(self.state, (Event(sentences(*self._aloud)), *self._private))

    def open(self, announcement: Text) -> None:
        self._aloud.append(announcement)
        for seat in self.state.order:
            self._lay_down(seat)
        self._give_turn(self.state.order[0])

    def ask(self, seat: Seat, other: Seat, rank: int) -> None:
        given = of_rank(self.state.hands[other], rank)
        self._note(Asked(seat, other, rank, len(given)))
        self._aloud.append(_asks(seat, other, rank, len(given)))
        if given:
            self._hand_over(given, other, seat)
        again = bool(given) or self._go_fish(seat, rank)
        self._lay_down(seat)
        self._give_turn(seat if again else self.state.left_of(seat))

    def _hand_over(self, cards: Cards, giver: Seat, asker: Seat) -> None:
        self._hold(giver, piles.without(self.state.hands[giver], cards))
        self._hold(asker, self.state.hands[asker] + cards)
        gift = Text("You gave {cards} to {player}.", cards=listed(cards), player=who(asker))
        self._private.append(Event(gift, to=(giver,)))

    def _go_fish(self, seat: Seat, rank: int) -> bool:
        """Whether the card drawn earns another turn."""
        if not self.state.pack:
            return False
        lucky = self._draw(seat).rank == rank and self.state.rules.lucky_draw
        self._note(Drew(seat, rank if lucky else 0))
        if lucky:
            self._aloud.append(
                Text(
                    "{player} draws {rank} and goes again!",
                    player=who(seat),
                    rank=one_of_rank(rank),
                )
            )
        return lucky

    def _lay_down(self, seat: Seat) -> None:
        size = self.state.rules.book_size
        for rank in RANKS:
            while len(book := of_rank(self.state.hands[seat], rank)[:size]) == size:
                self._hold(seat, piles.without(self.state.hands[seat], book))
                state, books = self.state, (*self.state.books[seat], book)
                self.state = replace(
                    state,
                    books=state.books | {seat: books},
                    scores=state.scores | {seat: len(books)},
                )
                self._note(Laid(seat, rank))
                self._aloud.append(_lays_down(seat, rank, state.rules.pairs))

    def _give_turn(self, seat: Seat) -> None:
        """To the first player from `seat` on who has a card and somebody to ask."""
        while not self.state.played_out:
            if not self.state.hands[seat] and self.state.pack:
                self._draw(seat)
                self._note(Drew(seat))
                self._aloud.append(Text("{player} has no cards, and draws one.", player=who(seat)))
            if self.state.hands[seat]:
                if self.state.may_be_asked(seat):
                    break
                self._aloud.append(Text("{player} has nobody to ask.", player=who(seat)))
            seat = self.state.left_of(seat)
        self.state = replace(self.state, turn=seat)

    def _draw(self, seat: Seat) -> Card:
        card = self.state.pack[0]
        self.state = replace(self.state, pack=self.state.pack[1:])
        self._hold(seat, (*self.state.hands[seat], card))
        self._private.append(Event(Text("You drew {cards}.", cards=listed([card])), to=(seat,)))
        return card

    def _hold(self, seat: Seat, cards: Cards) -> None:
        self.state = replace(self.state, hands=self.state.hands | {seat: by_rank(cards)})

    def _note(self, heard: Heard) -> None:
        self.state = replace(self.state, heard=(*self.state.heard, heard))


def by_rank(cards: Cards) -> Cards:
    return sort_cards(cards, by_rank=True, ace_high=False)


def _asks(seat: Seat, other: Seat, rank: int, got: int) -> Text:
    names = {"player": who(seat), "other": who(other), "rank": rank_plural(rank)}
    if not got:
        return Text("{player} asks {other} for {rank}. “Go fish!”", **names)
    return Text.plural(
        "{player} asks {other} for {rank}, and gets {count} card.",
        "{player} asks {other} for {rank}, and gets {count} cards.",
        got,
        **names,
    )


def _lays_down(seat: Seat, rank: int, pairs: bool) -> Text:
    if pairs:
        return Text(
            "{player} lays down a pair of {rank}.", player=who(seat), rank=rank_plural(rank)
        )
    return Text("{player} lays down a book of {rank}.", player=who(seat), rank=rank_plural(rank))
