"""A limit on how fast one person can make the bot work."""

import time

BURST_SECONDS = 10  # this many seconds' worth may come at once


class FloodGate:
    def __init__(self, per_second: int) -> None:
        self._cost = 1 / per_second
        self._paid_up_at: dict[int, float] = {}
        self._tidy_at = 0.0

    def allows(self, user: int) -> bool:
        now = time.monotonic()
        if now > self._tidy_at:
            self._paid_up_at = {each: at for each, at in self._paid_up_at.items() if at > now}
            self._tidy_at = now + BURST_SECONDS
        paid_up_at = max(now, self._paid_up_at.get(user, now)) + self._cost
        if paid_up_at > now + BURST_SECONDS:
            return False
        self._paid_up_at[user] = paid_up_at
        return True
