"""Discord's size and rate limits, from its developer documentation (API v10)."""

import time
from collections import deque


def size(text):
    return len(text.encode("utf-16-le")) // 2


def message_faults(body, files):
    if size(body.get("content") or "") > 2000:
        yield "content over 2,000"
    if len(str(body.get("nonce", ""))) > 25:
        yield "nonce over 25"
    if len(files) > 10 or not all(0 < len(data) <= 10 << 20 for data in files):
        yield "an empty or oversized file"
    if any(size(each.get("description", "")) > 1024 for each in body.get("attachments", ())):
        yield "alt text over 1,024"
    if body.get("content") and body.get("allowed_mentions", {}).get("parse") != []:
        yield "mentions are parsed"
    rows = [row["components"] for row in body.get("components") or ()]
    ids = [item["custom_id"] for row in rows for item in row if "custom_id" in item]
    if len(rows) > 5 or len(set(ids)) < len(ids) or not all(0 < size(each) <= 100 for each in ids):
        yield "too many rows, or a bad custom_id"
    for row in rows:
        if not 1 <= len(row) <= (5 if all(item["type"] == 2 for item in row) else 1):
            yield "a row too full or empty"
        for item in row:
            yield from _item_faults(item)


def _item_faults(item):
    if item["type"] == 2:
        if not 0 < size(item["label"]) <= 80:
            yield "a bad button label"
        return
    options = item["options"]
    texts = [
        each[key] for each in options for key in ("label", "value", "description") if key in each
    ]
    if not 1 <= len({each["value"] for each in options}) == len(options) <= 25:
        yield "a menu with too many or repeated options"
    if not all(0 < size(each) <= 100 for each in texts) or size(item.get("placeholder", "")) > 150:
        yield "a bad text in a menu"
    if not item.get("min_values", 1) <= item.get("max_values", 1) <= len(options):
        yield "a menu that cannot be satisfied"


def command_faults(command):
    options = command.get("options", [])
    required = [each.get("required", False) for each in options]
    name, description = command["name"], command["description"]
    if name != name.lower() or not 0 < len(name) <= 32 or not 0 < len(description) <= 100:
        yield f"{name}: a bad name or description"
    if len(options) > 25 or len(command.get("choices", ())) > 25:
        yield f"{name}: over 25 options or choices"
    if required != sorted(required, reverse=True):
        yield f"{name}: a required option after an optional one"
    if command.get("choices") and command.get("autocomplete"):
        yield f"{name}: both choices and autocomplete"
    for option in options:
        yield from command_faults(option)


class RateLimits:
    """Route limits are as observed by others, since Discord gives them only in headers."""

    GLOBAL = 50
    DM_OPENS = 10  # a second, for the whole bot: a guess

    def __init__(self):
        self._windows = {}
        self._last_second = deque()

    def take(self, method, route, channel):
        """The headers for a call, and how long it must wait if it is over a limit."""
        now = time.monotonic()
        while self._last_second and self._last_second[0] <= now - 1:
            self._last_second.popleft()
        if len(self._last_second) >= self.GLOBAL:
            return {"X-RateLimit-Global": "true"}, self._last_second[0] + 1 - now
        self._last_second.append(now)
        if route == "/users/@me/channels":
            bucket, most, seconds = "open", self.DM_OPENS, 1
        elif channel:
            bucket, most, seconds = ("react", 1, 0.25) if "reactions" in route else (method, 5, 5)
        else:
            return {}, 0
        ends, used = self._windows.get((bucket, channel), (0, 0))
        ends, used = (ends, used + 1) if now < ends else (now + seconds, 1)
        self._windows[bucket, channel] = (ends, used)
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(most - used, 0)),
            "X-RateLimit-Reset-After": f"{ends - now + 0.001:.3f}",
        }
        return headers, (ends - now) * (used > most)
