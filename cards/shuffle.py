"""The shuffle itself. Seeds and proofs depend on every detail: see docs/fairness.md."""

import hashlib
import hmac
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")
_RANGE = 1 << 32


def _numbers(key: bytes, blocks: int) -> tuple[int, ...]:
    """Eight numbers from each HMAC of an eight-byte counter, counting from 0."""
    # One round of PBKDF2 is exactly that HMAC from 1 onwards, and five times as fast as a loop.
    stream = hmac.digest(key, bytes(8), "sha256")
    stream += hashlib.pbkdf2_hmac("sha256", key, bytes(4), 1, 32 * (blocks - 1))
    return struct.unpack(f">{8 * blocks}I", stream)


def shuffled(items: Sequence[T], key: bytes) -> tuple[T, ...]:
    """Fisher-Yates, driven by HMAC-SHA256 of a counter under `key`."""
    blocks = len(items) // 8 + 2
    while True:
        order, size = list(items), len(items)
        always_fair = _RANGE - size
        for number in _numbers(key, blocks):
            if size < 2:
                return tuple(order)
            # The numbers past the last whole multiple of `size` would favour the top cards.
            if number < always_fair or number < _RANGE - _RANGE % size:
                other = number % size
                size -= 1
                order[size], order[other] = order[other], order[size]
        blocks *= 2  # so many were passed over that the numbers ran out


def seeded_secret(seed: int, number: int) -> bytes:
    """The secret of a practice game's shuffle, counted from 1."""
    return hashlib.sha256(f"cardnight practice {seed} {number}".encode()).digest()
