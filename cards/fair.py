"""Shuffles that players can check afterwards. docs/fairness.md gives the scheme."""

import base64
import hashlib
import hmac
import re
import secrets
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct, field
from msgspec.structs import replace

from cards.card import PACK, Card, Cards
from cards.shuffle import seeded_secret, shuffled

_PROOF = re.compile(r"v1\.([0-9a-f]{64})\.([0-9a-f]{64})\.([\w-]*)((?:\.[0-9]{52})+)", re.ASCII)


def new_secret() -> str:
    return secrets.token_hex(32)


def hash_of(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def _census(cards: Sequence[Card]) -> str:
    """A digit for each card of the pack: how many copies of it are shuffled."""
    packs = len(cards) // len(PACK)
    if cards == PACK * packs:  # a new shoe needs no counting
        return str(packs) * len(PACK)
    copies = Counter([card.code for card in cards])
    return "".join([str(copies[card.code]) for card in PACK])


@lru_cache(maxsize=16)
def _starting_order(census: str) -> Cards:
    return tuple(
        card for card, copies in zip(PACK, census, strict=True) for _ in range(int(copies))
    )


class Proof(Struct, frozen=True):
    """All that decides one deck's order: its shuffle, then any reshuffles of its discards."""

    hash: str
    secret: str
    words: tuple[str, ...] = ()
    censuses: tuple[str, ...] = ()

    @property
    def holds(self) -> bool:
        return hash_of(self.secret) == self.hash

    def order(self, index: int = 0) -> Cards:
        message = "\n".join([str(index), *self.words]).encode()
        key = hmac.digest(bytes.fromhex(self.secret), message, "sha256")
        return shuffled(_starting_order(self.censuses[index]), key)

    def __str__(self) -> str:
        words = base64.urlsafe_b64encode("\n".join(self.words).encode()).decode().rstrip("=")
        return ".".join(["v1", self.hash, self.secret, words, *self.censuses])

    @classmethod
    def parse(cls, text: str) -> "Proof":
        """Read a proof, forgiving the spaces and backticks that copying picks up.

        Anything after a # is a label.
        """
        match = _PROOF.fullmatch(re.sub(r"[\s`'\"]", "", text.partition("#")[0]))
        if not match:
            raise ValueError(
                "That is not a whole proof. Copy all of it, from v1. to the last digit."
            )
        try:
            words = base64.urlsafe_b64decode(match[3] + "==").decode()
        except ValueError:
            raise ValueError(
                "The players' words in that proof are damaged. Copy it again."
            ) from None
        # Not `splitlines`, which also breaks at other characters and so would change the order.
        lines = tuple(words.split("\n")) if words else ()
        return cls(match[1], match[2], lines, tuple(match[4][1:].split(".")))


class Shuffler(Struct):
    """A game's source of shuffles. With a `seed` it gives the same run of decks every time."""

    seed: int | None = None
    decks: int = 0
    next_secret: str = field(default_factory=new_secret)
    next_words: tuple[str, ...] = ()
    in_play: Proof | None = None
    retired: Proof | None = None

    def new_deck(self, cards: Sequence[Card]) -> Cards:
        """Shuffle a whole deck or shoe, from the secret whose hash was published."""
        self.retire()
        secret = self._next()
        self.in_play = Proof(hash_of(secret), secret, self.next_words)
        self.next_secret, self.next_words = new_secret(), ()
        return self.reshuffle(cards)

    def reshuffle(self, cards: Sequence[Card]) -> Cards:
        """Shuffle part of the deck in play again, such as its discards, under the same proof."""
        assert self.in_play, "no deck is in play"
        self.in_play = replace(self.in_play, censuses=(*self.in_play.censuses, _census(cards)))
        return self.in_play.order(len(self.in_play.censuses) - 1)

    def retire(self) -> None:
        """No card of this deck is in play any more, so its proof may be shown."""
        if self.in_play:
            self.in_play, self.retired = None, self.in_play

    def permutation(self, size: int) -> tuple[int, ...]:
        """An order that leaves no proof, for free play."""
        secret = new_secret() if self.seed is None else self._next()
        return shuffled(range(size), bytes.fromhex(secret))

    def _next(self) -> str:
        self.decks += 1
        return self.next_secret if self.seed is None else seeded_secret(self.seed, self.decks).hex()
