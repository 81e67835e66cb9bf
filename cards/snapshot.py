"""States to JSON and back, with each card as its code and each `Text` as its English."""

from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, TypeVar, cast

import msgspec

from cards.card import Card, from_code
from cards.text import Text, verbatim

T = TypeVar("T")


# A shoe is hundreds of cards, and neither of these runs any Python for one that it has met.
_write = attrgetter("code")


@lru_cache(maxsize=1024)
def _read(kind: type, code: str) -> Card | Text:
    if not isinstance(code, str):
        raise TypeError("Expected `str`")
    return verbatim(code) if kind is Text else from_code(code)


@cache
def _decoder(kind: type) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=_read)


def dump(value: object) -> bytes:
    return msgspec.json.encode(value, enc_hook=_write)


def load(kind: type[T], data: bytes | str | msgspec.Raw) -> T:
    """Raises `msgspec.DecodeError` if `data` is not a `kind`."""
    return cast(T, _decoder(cast(type, kind)).decode(data))
