import base64
import hashlib
import hmac
import itertools
import random
import re
from pathlib import Path

import pytest

from cards import snapshot
from cards.card import PACK
from cards.fair import Proof, Shuffler, hash_of

DOC = (Path(__file__).parents[2] / "docs" / "fairness.md").read_text(encoding="utf-8")
VECTOR = dict(re.findall(r"^(proof|\w+ \d) {2,}(.+)$", DOC, re.MULTILINE))


# A second checker, from docs/fairness.md and the standard library alone.


def numbers(key):
    for counter in itertools.count():
        block = hmac.new(key, counter.to_bytes(8, "big"), hashlib.sha256).digest()
        for start in range(0, 32, 4):
            yield int.from_bytes(block[start : start + 4], "big")


def check(proof):
    """Yields the key and the order of each shuffle."""
    version, promised, secret, words, *censuses = proof.split(".")
    secret = bytes.fromhex(secret)
    assert (version, promised) == ("v1", hashlib.sha256(secret).hexdigest())
    words = base64.urlsafe_b64decode(words + "=" * (-len(words) % 4))
    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    names = [rank + suit for suit in "♠♥♦♣" for rank in ranks]
    for index, census in enumerate(censuses):
        cards = [name for name, n in zip(names, census, strict=True) for _ in range(int(n))]
        message = b"%d" % index + (b"\n" + words if words else b"")
        key = hmac.new(secret, message, hashlib.sha256).digest()
        stream = numbers(key)
        for size in range(len(cards), 1, -1):
            other = next(x for x in stream if x < 2**32 - 2**32 % size) % size
            cards[size - 1], cards[other] = cards[other], cards[size - 1]
        yield key, " ".join(cards)


def shown(cards):
    return " ".join(map(str, cards))


@pytest.mark.parametrize("index", [0, 1])
def test_both_checkers_give_the_documented_vector(index):
    key, order = list(check(VECTOR["proof"]))[index]
    assert (key.hex(), order) == (VECTOR[f"key {index}"], VECTOR[f"order {index}"])
    assert shown(itertools.islice(numbers(key), 4)) == VECTOR[f"numbers {index}"]
    proof = Proof.parse(VECTOR["proof"])
    assert proof.holds and proof.words == ("clover", "née 7")
    assert (shown(proof.order(index)), str(proof)) == (order, VECTOR["proof"])


@pytest.mark.parametrize("decks", range(1, 9))
def test_the_second_checker_rebuilds_what_was_dealt(decks):
    rng = random.Random(decks)
    words = ("a.b", "🍀", "幸運 ???>>>", "line\u2028break\r")[: decks % 5]
    shuffler = Shuffler(next_secret=rng.randbytes(32).hex(), next_words=words)
    orders = [shuffler.new_deck(PACK * decks)]
    orders += [shuffler.reshuffle(rng.sample(orders[0], size)) for size in (52, 17, 9, 1)]
    shuffler.retire()
    proof = str(shuffler.retired)
    assert [order for _, order in check(proof)] == list(map(shown, orders))
    assert Proof.parse(proof) == shuffler.retired


def test_a_practice_secret_is_as_documented():
    shuffler = Shuffler(seed=-42)
    shuffler.new_deck(PACK)
    shuffler.new_deck(PACK)
    assert shuffler.in_play.secret == hashlib.sha256(b"cardnight practice -42 2").hexdigest()


def test_a_shuffle_uses_the_secret_promised_and_the_words_given_before_it():
    shuffler = Shuffler(next_words=("clover",))
    promised = hash_of(shuffler.next_secret)
    shuffler = snapshot.load(Shuffler, snapshot.dump(shuffler))  # as over a restart
    shuffler.new_deck(PACK)
    assert (shuffler.in_play.hash, shuffler.in_play.words) == (promised, ("clover",))
    assert hash_of(shuffler.next_secret) != promised and shuffler.next_words == ()


def test_a_proof_is_given_up_only_when_its_deck_is_retired():
    shuffler = Shuffler(seed=1)
    first = shuffler.new_deck(PACK)
    shuffler.reshuffle(first[:10])
    assert shuffler.retired is None
    second = shuffler.new_deck(PACK)
    assert shuffler.retired.order() == first
    shuffler.retire()
    shuffler.retire()
    assert (shuffler.retired.order(), shuffler.in_play) == (second, None)


def test_every_word_and_its_place_changes_the_order():
    lists = [(), ("a",), ("A",), ("a", "b"), ("b", "a"), ("ab",), ("a b",)]
    orders = {Shuffler(next_secret="00" * 32, next_words=words).new_deck(PACK) for words in lists}
    assert len(orders) == len(lists)


def test_another_secret_does_not_hold():
    assert not Proof.parse(VECTOR["proof"].replace(".0001", ".1001")).holds


def test_copying_may_add_spaces_and_quotes():
    proof = VECTOR["proof"]
    assert str(Proof.parse(f" `{proof[:70]}\r\n{proof[70:150]} {proof[150:]}`\n")) == proof


@pytest.mark.parametrize(
    ("part", "damage"),
    [
        ("v1.", ""),
        ("v1.", "v2."),
        ("630d", "630"),
        ("0e0f", "0e0g"),
        ("00003", "0000"),
        ("00003", "0000٣"),
        ("Y2xvdmVyCm7DqWUgNw", "Y"),
        ("Y2xvdmVyCm7DqWUgNw", "_w"),
    ],
)
def test_a_damaged_proof_is_refused_in_a_sentence(part, damage):
    with pytest.raises(ValueError, match=r"Copy .*\.$"):
        Proof.parse(VECTOR["proof"].replace(part, damage))
