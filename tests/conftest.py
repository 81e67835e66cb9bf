import logging

import pytest

pytest.register_assert_rewrite("tests.rules.contract", "tests.evenings.evening", "tests.wire")


@pytest.fixture(autouse=True)
def nothing_of_the_users(tmp_path, monkeypatch):
    """No test may find a real token or database."""
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    for name in ("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name.lower()))


@pytest.fixture(autouse=True)
def no_errors_logged(caplog):
    """discord.py and asyncio only log what goes wrong. A test that expects it clears the log."""
    yield
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors, caplog.handler.format(errors[0])


@pytest.fixture
def stack(monkeypatch):
    """Put these cards on top of a refereed game's next shuffles."""
    from cards import parse_cards, piles
    from cards.fair import Shuffler

    tops, reshuffle = [], Shuffler.reshuffle

    def stacked(self, cards):
        order = reshuffle(self, cards)
        top = parse_cards(tops.pop(0)) if tops else ()
        return top + piles.without(order, top)

    monkeypatch.setattr(Shuffler, "reshuffle", stacked)
    return lambda *more: tops.extend(more)
