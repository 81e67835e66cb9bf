import pytest

from bot.display.pictures import deck
from bot.display.pictures.text import Pen


@pytest.fixture
def texts(monkeypatch):
    """Each line of text that is set during the test, with its sprite."""
    lines, line = [], Pen.line

    def recording(pen, text):
        lines.append((text, line(pen, text)))
        return lines[-1][1]

    monkeypatch.setattr(Pen, "line", recording)
    return lines


@pytest.fixture
def faces(monkeypatch):
    """Each card whose face or index is asked for during the test, with its size and sprite."""
    drawn = []

    def recording(draw):
        def record(card, size, four_colour=False):
            drawn.append((card, size, draw(card, size, four_colour)))
            return drawn[-1][2]

        return record

    for name in ("face", "index"):
        monkeypatch.setattr(deck, name, recording(getattr(deck, name)))
    return drawn
