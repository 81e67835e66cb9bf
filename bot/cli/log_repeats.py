"""Keeping the log readable on a bad day, when every table has the same trouble."""

import logging
from dataclasses import dataclass

WINDOW_SECONDS = 60
MOST_ALIKE = 5


@dataclass
class _Window:
    began: float
    seen: int = 0


class RepeatFilter(logging.Filter):
    """Lets a few lines of one kind through each minute. The next one counts those left out."""

    def __init__(self) -> None:
        super().__init__()
        self._windows: dict[tuple[str, int], _Window] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        kind = (record.pathname, record.lineno)
        window = self._windows.setdefault(kind, _Window(record.created))
        if record.created - window.began >= WINDOW_SECONDS:
            if (left_out := window.seen - MOST_ALIKE) > 0:
                record.msg = f"{record.msg} ({left_out} lines like this were left out.)"
            window.began, window.seen = record.created, 0
        window.seen += 1
        return window.seen <= MOST_ALIKE
