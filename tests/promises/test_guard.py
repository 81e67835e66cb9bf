"""The guard lets harmless changes by, and no others."""

from typing import Literal, NewType

import pytest
from msgspec import defstruct, field

from tests.promises import facts, shapes

Seat = NewType("Seat", int)
SEAT, WORDS = ("seat", int), ("words", str, "")


class Text(str):
    pass


def breaks(old, new):
    return set(facts.breaks(shapes.describe("it", old), shapes.describe("it", new)))


@pytest.mark.parametrize(
    "fields, broken",
    [
        ([("seat", Seat), ("words", Text, Text(""))], set()),
        ([("place", int, field(name="seat")), WORDS], set()),
        ([SEAT, WORDS, ("more", int, 0)], set()),
        ([("seat", int | None, None), WORDS], set()),
        ([("seat", int | defstruct("Place", [("row", int)])), WORDS], set()),
        ([SEAT, ("more", int), WORDS], {"it.more"}),
        ([SEAT, ("text", str, "")], {"it.words"}),
        ([("seat", str), WORDS], {"it.seat"}),
        ([SEAT, ("words", str, "none")], {"it.words"}),
        ([SEAT, ("words", str)], {"it.words"}),
        ([SEAT, ("words", Literal[""], "")], {"it.words"}),
    ],
)
def test_fields(fields, broken):
    assert breaks(defstruct("Old", [SEAT, WORDS]), defstruct("New", fields)) == broken


def test_positions_count_only_in_an_array():
    fields = [("a", int), ("b", int)]
    assert not breaks(defstruct("S", fields), defstruct("S", fields[::-1]))
    old, new = (defstruct("S", each, array_like=True) for each in (fields, fields[::-1]))
    assert breaks(old, new) == {"it.a", "it.b"}


def test_a_renamed_class_must_keep_its_tag():
    old = defstruct("Sit", [], tag=str.lower)
    assert not breaks(old, defstruct("Join", [], tag="sit"))
    assert breaks(old, defstruct("Join", [], tag=str.lower)) == {"it", "it.type=sit"}


@pytest.mark.parametrize(
    "arguments, kept",
    [
        ("hand count=1 more=0 * bottom=false", True),
        ("hand=null count=1 bottom=false * more=0", True),
        ("hand more=0 count=1 * bottom=false", False),
        ("hand count=1 * bottom=false more", False),
        ("hand count=2 * bottom=false", False),
        ("hand count * bottom=false", False),
        ("hand * count=1 bottom=false", False),
        ("cards count=1 * bottom=false", False),
        ("hand count=1", False),
    ],
)
def test_arguments(arguments, kept):
    old = {"draw": {"arguments": ["hand", "count=1", "*", "bottom=false"]}}
    assert kept == (not facts.breaks(old, {"draw": {"arguments": arguments.split()}}))


@pytest.mark.parametrize(
    "old, new",
    [
        ({"most": 6}, {"most": 8}),
        ({"least": 1}, {}),
        ({"choices": ["a"]}, {"choices": ["a", "b"]}),
        ({"choices": ["a"]}, {}),
        ({"required": True}, {}),
    ],
)
def test_an_option_may_loosen_and_not_tighten(old, new):
    assert not facts.breaks({"option": old}, {"option": new})
    assert facts.breaks({"option": new}, {"option": old})


def test_a_migration_answers_for_its_own_paths_alone():
    found = dict.fromkeys(["screen.post", "screen.post.at", "screen.posts"], "is gone")
    rewrites = ["screen.post", "table.host"]
    assert list(facts.undeclared(found, rewrites)) == ["screen.posts"]
    assert facts.unchanged(found, rewrites) == ["table.host"]
