"""The king, queen, jack and joker.

Each is the upper half of a double-headed figure: the waist is at the origin, the top of the hat
at -69, and the shoulders reach 32 to either side.
"""

from bot.display.pictures.palette import (
    BLACK,
    BROWN,
    GOLD,
    GREEN,
    NAVY,
    RED,
    SKIN,
    STEEL,
    WHITE,
    Colour,
)
from bot.display.pictures.shapes import Sketch
from cards.card import JACK, KING, QUEEN, Card


def draw_court(centre: Sketch, card: Card, ink: Colour) -> None:
    """The figure of a court card, or else a joker, dressed in the colour of its suit."""
    robe, trim = (NAVY, RED) if ink == BLACK else (ink, NAVY)
    figure = {KING: _king, QUEEN: _queen, JACK: _jack}.get(card.rank, _joker)
    for half in (centre, centre.at(0, 0, -1)):
        figure(half, robe, trim)
    centre.line("-32 0, 32 0", GOLD, 3)
    centre.dot(0, 0, 8.5, GOLD)
    centre.dot(0, 0, 7, WHITE)
    if card.suit:
        centre.at(0, 0, 5).sign(card.suit, ink)


def _body(art: Sketch, robe: Colour) -> None:
    art.mirrored("0 -30, 9 -29, 24 -25 32 -17 32 0, 0 0", robe)
    art.line("21 -22, 25 -12 24 0", GOLD, 1.6)
    art.line("-21 -22, -25 -12 -24 0", GOLD, 1.6)


def _face(art: Sketch) -> None:
    art.mirrored("0 -53, 10 -53, 11.5 -40 9 -29 0 -28", SKIN, BROWN)
    for side in (-1, 1):
        art.dot(4.4 * side, -42.5, 1.4, BLACK)
    art.line("2.2 -45.6, 4.6 -47.2 7.2 -45.4", BROWN, 0.9)
    art.line("-2.2 -45.6, -4.6 -47.2 -7.2 -45.4", BROWN, 0.9)
    art.line("0 -42, 1.4 -37.6, -.6 -37.2", BROWN, 0.8)


def _king(art: Sketch, robe: Colour, trim: Colour) -> None:
    art.shape("23 -22, 23 -60, 25.5 -67, 28 -60, 28 -22", WHITE, STEEL)
    art.line("25.5 -61, 25.5 -30", STEEL, 0.8)
    _body(art, robe)
    art.line("25.5 -30, 25.5 -17", BROWN, 3)
    art.line("19 -31, 32 -31", GOLD, 3.2)
    art.dot(25.5, -20, 3.6, SKIN)
    art.mirrored("0 -26, 11 -26, 11 0, 0 0", trim)
    art.mirrored("0 -31, 11 -31, 19 -26, 17 -13 0 -10", WHITE, STEEL)
    for spot in ((-13, -23), (-8, -17), (8, -17), (13, -23)):
        art.dot(*spot, 1.2, BLACK)
    art.mirrored("0 -53, 12 -53, 15 -44 18 -32 11 -30, 0 -30", STEEL)
    _face(art)
    art.mirrored("0 -36, 6 -37 10.4 -41, 12 -28 5 -22 0 -17", STEEL)
    art.mirrored("0 -36.6, 4 -38 8.5 -32, 3 -32 0 -34.6", WHITE)
    art.line("-2 -31.4, 2 -31.4", RED, 1.4)
    art.mirrored("0 -68, 4 -58, 8.5 -66, 10 -57.5, 17 -64, 12.5 -49, 0 -50", GOLD, BROWN)
    for x, colour in ((-7.5, trim), (0, robe), (7.5, trim)):
        art.dot(x, -53.6, 1.9, colour)


def _queen(art: Sketch, robe: Colour, trim: Colour) -> None:
    _body(art, robe)
    art.mirrored("0 -57, 16 -58 14 -42 17 -34, 22 -24 16 -17 9 -21, 0 -22", BROWN)
    art.mirrored("0 -24, 12 -24, 7 0, 0 0", trim, GOLD)
    art.mirrored("0 -32, 4 -32, 4 -26 11 -24, 9 -14 0 -14", SKIN)
    for x, y in ((-6.0, -23.0), (-3.4, -20.4), (0, -19.4), (3.4, -20.4), (6, -23)):
        art.dot(x, y, 1.3, robe)
    _face(art)
    art.mirrored("0 -55, 11.5 -55, 11 -41, 8 -49 0 -51", BROWN)
    art.mirrored("0 -34.4, 1.4 -35.4 3.4 -33.8, 1.8 -31.4 0 -31.6", RED)
    art.mirrored("0 -65, 4 -58.5, 7 -62.5, 9 -57, 13 -60, 11 -51, 6 -54 0 -54", GOLD, BROWN)
    for x, y in ((-13, -60.5), (-7, -63.5), (0, -66), (7, -63.5), (13, -60.5)):
        art.dot(x, y, 1.9, robe)
    art.line("25 -19, 28 -32 26 -46", GREEN, 1.5)
    art.shape("26.5 -29, 27 -37 33 -38, 33 -31 26.5 -29", GREEN)
    for x, y in ((26, -53), (30, -50), (28.5, -45.5), (23.5, -45.5), (22, -50)):
        art.dot(x, y, 3, RED)
    art.dot(26, -48.8, 2.2, GOLD)
    art.dot(25, -19, 3.3, SKIN)


def _jack(art: Sketch, robe: Colour, trim: Colour) -> None:
    art.shape("26 -69, 28.5 -61, 33 -63, 35 -55 33 -48, 28 -52, 24 -52, 23.5 -61", STEEL)
    _body(art, robe)
    art.line("26 -52, 26 -15", BROWN, 2.2)
    art.dot(26, -21, 3.5, SKIN)
    art.mirrored("0 -26, 13 -26, 13 0, 0 0", GOLD)
    for path in ("-13 -23, 0 -16, 13 -23", "-13 -16, 0 -9, 13 -16", "-13 -9, 0 -2, 13 -9"):
        art.line(path, trim, 2.8)
    art.mirrored("0 -53, 12 -53, 13 -42 19 -32 11 -31, 0 -31", GOLD, BROWN)
    art.mirrored("0 -31, 8 -31, 14 -26, 6 -21, 0 -26", WHITE, STEEL)
    _face(art)
    art.line("-3 -34, 0 -32 3 -34", RED, 1.2)
    art.shape("2 -57, 2 -68 12 -71 20 -68, 15 -66 14 -58 2 -57", GOLD, BROWN)
    art.shape("-12 -50, -23 -56 -12 -66 2 -63, 14 -61 18 -55 12 -50", robe)
    art.line("-12.5 -50, 0 -52.5 12.5 -50", trim, 3.6)


def _joker(art: Sketch, robe: Colour, trim: Colour) -> None:
    _body(art, trim)
    art.mirrored("0 -31, 10 -31, 22 -19, 11 -21, 10 -11, 4 -19, 0 -12", GOLD)
    _face(art)
    art.mirrored("0 -34.6, 3 -34.6 6 -36.4, 4 -30.4 0 -30.6", RED)
    art.mirrored("0 -50, 4 -64 20 -68 21 -50, 16 -58 12 -55 11 -48", robe)
    art.mirrored("0 -68, 6 -60 6 -51, 0 -51", trim)
    art.line("-11.5 -49.5, 0 -52 11.5 -49.5", GOLD, 3)
    for x, y in ((-21, -48), (0, -67), (21, -48)):
        art.dot(x, y, 2.8, GOLD)
