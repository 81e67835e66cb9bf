"""Nothing that a release stored or offered is gone or changed."""

import pytest

from tests.promises import facts, interface, stored
from tests.promises.internals import MIGRATIONS

FORMATS = {int(path.stem.split("-")[1]): path for path in facts.HERE.glob("stored-*.jsonl")}
RELEASES = sorted(facts.HERE.glob("interface-*.jsonl"))


@pytest.fixture(scope="module")
def now():
    return stored.describe()


def listed(found):
    return "\n".join(f"{path} {why}" for path, why in found.items())


@pytest.mark.parametrize("number", sorted({1, *FORMATS}))
def test_what_is_stored_changes_only_where_a_migration_says_so(number, now):
    rewrites = [path for each in MIGRATIONS[number:] for path in each.rewrites]
    found = facts.undeclared(facts.breaks(facts.read(FORMATS[number]), now), rewrites)
    assert not found, listed(found)


def test_a_migration_declares_only_what_it_changes(now):
    for number, migration in enumerate(MIGRATIONS[1:], 2):
        before = facts.read(FORMATS[max(each for each in FORMATS if each < number)])
        after = facts.read(FORMATS[number]) if number in FORMATS else now
        assert not facts.unchanged(facts.breaks(before, after), migration.rewrites)
        # Buttons lie in Discord's messages, where no migration can reach them.
        assert not any(facts.is_under(path, "button") for path in migration.rewrites)


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_the_interface_only_grows(release):
    recorded = facts.read(release)
    found = facts.breaks(recorded, interface.describe(interface.names_in(recorded)))
    assert not found, listed(found)
