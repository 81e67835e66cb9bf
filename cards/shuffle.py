"""The shuffle itself. Seeds and proofs depend on every detail: see docs/fairness.md."""

import hashlib
import hmac
import itertools
import struct
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")
_RANGE = 1 << 32
_eight_numbers = struct.Struct(">8I").unpack


def _numbers(key: bytes) -> Iterator[int]:
    for counter in itertools.count():
        yield from _eight_numbers(hmac.digest(key, counter.to_bytes(8, "big"), "sha256"))


def shuffled(items: Sequence[T], key: bytes) -> tuple[T, ...]:
    """Fisher-Yates, driven by HMAC-SHA256 of a counter under `key`."""
    order, numbers = list(items), _numbers(key)
    for size in range(len(order), 1, -1):
        # The numbers past the last whole multiple of `size` would favour the top cards.
        limit = _RANGE - _RANGE % size
        while (number := next(numbers)) >= limit:
            pass
        other = number % size
        order[size - 1], order[other] = order[other], order[size - 1]
    return tuple(order)


def seeded_secret(seed: int, number: int) -> bytes:
    """The secret of a practice game's shuffle, counted from 1."""
    return hashlib.sha256(f"cardnight practice {seed} {number}".encode()).digest()
