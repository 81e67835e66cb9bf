"""Stacked decks, and a game played one move at a time."""

from cards import parse_cards, piles
from cards.fair import Shuffler
from cards.moves import Move


class Stacked(Shuffler):
    """Each shuffle puts the next of `tops` on top, and leaves the rest in the order given."""

    tops: tuple[str, ...] = ()

    def reshuffle(self, cards):
        super().reshuffle(cards)
        top = parse_cards(self.tops[0]) if self.tops else ()
        self.tops = self.tops[1:]
        return top + piles.without(cards, top)


class Playing:
    """A game in progress. `steps` holds all that has happened."""

    def __init__(self, game, rules, seats, *tops, seed=1):
        self.game = game
        self.shuffler = Stacked(seed=seed, tops=tops) if tops else Shuffler(seed)
        self.steps = [game.start(rules, seats, self.shuffler)]

    @property
    def state(self):
        return self.steps[-1].state

    @property
    def said(self):
        """What the last step told everyone."""
        return " ".join(event.text for event in self.steps[-1].events if not event.to)

    def move(self, seat, verb, cards="", **particulars):
        move = Move(verb, parse_cards(cards) if cards else (), **particulars)
        self.steps.append(self.game.apply(self.state, seat, move, self.shuffler))
        return self

    def time_out(self):
        seat = self.game.waiting_on(self.state)[0]
        self.steps.append(self.game.time_out(self.state, seat, self.shuffler))
        return self

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def verbs(self, seat):
        return {choice.verb for choice in self.game.choices(self.state, seat)}
