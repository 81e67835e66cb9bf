"""What is said of cards beyond their names: which lie reversed, and what they mean."""

from cards.free.listing import in_sight
from cards.free.state import Piece, Pieces, State, faces
from cards.text import BLANK, Text, lines, listed, prose

MOST_EXPLAINED = 20  # in one line


def explained(state: State, pieces: Pieces) -> Text:
    """A line for each different card that has something to be said of it."""
    said = dict.fromkeys(filter(None, (_line(state, piece) for piece in pieces)))
    return lines(*list(said)[:MOST_EXPLAINED])


def _line(state: State, piece: Piece) -> Text:
    card = listed([piece.card])
    meaning = state.decks[piece.deck].meanings.get(piece.card.name)
    if not meaning:
        return Text("- {card} is reversed.", card=card) if piece.reversed else BLANK
    if piece.reversed:
        return Text("- {card}, reversed: {meaning}", card=card, meaning=prose(meaning))
    return Text("- {card}: {meaning}", card=card, meaning=prose(meaning))


def reversed_note(pieces: Pieces) -> Text:
    turned = faces(piece for piece in pieces if piece.reversed)
    return Text("reversed: {cards}", cards=in_sight(turned)) if turned else BLANK
