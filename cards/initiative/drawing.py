"""One character's cards from the deck, by their edges."""

from msgspec.structs import replace

from cards.card import JOKER, Card
from cards.fair import Shuffler
from cards.initiative.state import Character, Fight, speed

_QUICK_ABOVE = 5


class Drawing:
    """What is drawn stays in hand until one card is kept, so that none can come up twice."""

    def __init__(self, fight: Fight, shuffler: Shuffler) -> None:
        self._fight, self._shuffler = fight, shuffler
        self._drawn: list[Card] = []

    def deal_to(self, character: Character) -> Fight:
        edge = character.edge
        if edge == "hesitant":
            two = [self._draw(), self._draw()]
            return self._keep(character, JOKER if JOKER in two else min(two, key=speed))
        count = 3 if edge.startswith("improved") else 2 if edge.startswith("level") else 1
        card = max((self._draw() for _ in range(count)), key=speed)
        while edge.endswith("quick") and card != JOKER and card.high_rank <= _QUICK_ABOVE:
            card = self._draw()
        return self._keep(character, card)

    def redraw(self, character: Character) -> Fight:
        assert character.card
        self._drawn.append(character.card)
        return self._keep(character, max(character.card, self._draw(), key=speed))

    def _draw(self) -> Card:
        fight = self._fight if self._fight.pack else shuffled(self._fight, self._shuffler)
        card, *pack = fight.pack
        self._fight = replace(fight, pack=tuple(pack), had_joker=fight.had_joker or card == JOKER)
        self._drawn.append(card)
        return card

    def _keep(self, character: Character, card: Card) -> Fight:
        self._drawn.remove(card)
        passed_over = (*character.passed_over, *self._drawn)
        fight = replace(self._fight, discards=(*self._fight.discards, *self._drawn))
        return fight.having(replace(character, card=card, passed_over=passed_over))


def shuffled(fight: Fight, shuffler: Shuffler) -> Fight:
    """The discards go back in the pack. Cards that characters hold stay out."""
    cards = fight.pack + fight.discards
    pack = tuple(cards[at] for at in shuffler.permutation(len(cards)))
    return replace(fight, pack=pack, discards=())
