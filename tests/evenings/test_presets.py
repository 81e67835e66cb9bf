"""A whole hand of each preset by its controls alone, in at most three taps an action."""

import re
from collections import Counter

import pytest

from tests.evenings.evening import cards_in, labels

pytestmark = pytest.mark.long

NAMES = ["ann", "bob", "cal", "dee"]


class Hands:
    """Plays by tapping, and knows only what the players are shown."""

    def __init__(self, e):
        self.e = e

    async def set_up(self, game, players):
        await self.e(
            "; ".join(f"{name} /join" for name in NAMES[:players]) + f"; ann /setup {game}"
        )

    async def tap(self, name, button, *then):
        assert len(then) <= 2
        await self.e(f"{name} press {button}")
        for step in then:
            await self.e(f"{name} {step if step.startswith('pick') else f'press {step}'}")
        assert "⚠️" not in self.e.answer(self.e.people[name].last)

    @property
    def turn(self):
        return re.search(r"► \d · (\w+)", self.e.table)[1].lower()

    def lying(self, label):
        return cards_in(
            next(line for line in self.e.table.splitlines() if line.startswith(f"{label}:"))
        )


@pytest.fixture
def t(e):
    return Hands(e)


def rank(card):
    return card[:-1]


async def test_rummy(e, t):
    await t.set_up("rummy", 2)
    assert labels(e.message)[:3] == ["Draw", "Take discard", "Meld"] and "Shuffle" not in labels(
        e.message
    )
    assert len(e.hand("ann")) == 10 and t.turn == "bob"
    await t.tap("bob", "Take discard")
    await t.tap("bob", "Meld", "pick " + " ".join(e.hand("bob")[:3]))
    await t.tap("bob", "Discard", e.hand("bob")[0])
    assert t.turn == "ann"
    await t.tap("ann", "Draw")
    await t.tap("ann", "Meld", "pick " + " ".join(e.hand("ann")[:9]))
    await t.tap("ann", "Lay off", "by Bob", e.hand("ann")[0])
    await t.tap("ann", "Discard", e.hand("ann")[0])
    assert not e.hand("ann")
    await t.tap("bob", "Show hand")
    assert len(cards_in(e.said[-1])) == 7 and "worth" in e.said[-1] and "Ann is out!" in e.table
    await t.tap("ann", "Score", "pick 47")
    await t.tap("bob", "Next hand")
    assert "score 47" in e.table and "Bob deals 10" in e.table and t.turn == "ann"


async def test_cribbage(e, t):
    await t.set_up("cribbage", 2)
    crib = e.hand("ann")[:2] + e.hand("bob")[:2]
    await t.tap("ann", "To crib", "pick " + " ".join(crib[:2]))
    for card in crib[2:]:
        await t.tap("bob", "To crib", card)
    await t.tap("bob", "Starter")
    await e("bob press Show crib; ann react n")
    assert "Starter" not in labels(e.message, enabled=True)
    assert not set(crib) & set(cards_in(e.table))
    for _ in range(8):
        await t.tap(t.turn, "Play", e.hand(t.turn)[0])
        count = sum(
            int({"A": 1}.get(r, r)) if r not in "JQK" else 10 for r in map(rank, t.lying("Middle"))
        )
        assert f"count {count}" in e.table and count <= 31
    await t.tap("ann", "New count")
    await t.tap("bob", "Score", "pick 8")
    await t.tap("ann", "Show crib")
    assert set(t.lying("Crib")) == set(crib)
    await t.tap("ann", "Score", "pick 29")
    await t.tap("bob", "Next hand")
    assert e.said[-1] == "Cribbage: Bob: 8 and Ann: 29." and "First to 121" in e.table


async def test_go_fish(e, t):
    await t.set_up("go-fish", 2)
    books = 0
    while books < 13:
        asker = t.turn if e.hand(t.turn) else next((n for n in NAMES[:2] if e.hand(n)), t.turn)
        other = "bob" if asker == "ann" else "ann"
        theirs = {rank(card): card for card in e.hand(other)}
        wanted = next((card for card in e.hand(asker) if rank(card) in theirs), None)
        if e.hand(asker):
            await t.tap(asker, "Ask", tapped(e, asker, wanted or e.hand(asker)[0]))
            await t.tap(other, "Answer")
        if not wanted:
            await t.tap(asker, "Draw")
        for full in [r for r, n in Counter(map(rank, e.hand(asker))).items() if n == 4]:
            await t.tap(asker, "Book", tapped(e, asker, f"{full}♠"))
            books += 1
    assert "Go fish!" in await e("ann /history")
    assert e.table.count("Meld:") == 13 and "Pack: no cards" in e.table
    ann, bob = map(int, re.findall(r"· (\d+) books?\b", e.table)[-2:])
    assert ann + bob == 13
    assert e.said[-1] == f"{'Ann' if ann > bob else 'Bob'} wins with {max(ann, bob)} books."


def tapped(e, name, card):
    return card if len(e.hand(name)) <= 16 else f"pick {card}"


async def play_tricks(e, t, tricks):
    for _ in range(tricks):
        for _ in range(4):
            last = t.turn
            await t.tap(last, "Play", e.hand(last)[0])
        assert len(t.lying("Middle")) == 4
        await t.tap(last, "Take trick")
    assert not any(e.hand(name) for name in NAMES)
    assert sum(map(int, re.findall(r"(\d+) tricks?", e.table))) == tricks


async def test_spades(e, t):
    await t.set_up("spades", 4)
    for name in NAMES:
        await t.tap(name, "Bid", "3")
    await play_tricks(e, t, 13)
    await t.tap("ann", "Score", "pick -60")
    assert e.table.count("· score -60") == 2 and e.table.count("bid 3") == 4
    assert "Ann and Cal play against Bob and Dee." in e.table
    await e("cal /mark score 570")
    assert e.said[-1] == "Ann and Cal win with 510."


async def test_euchre(e, t):
    await t.set_up("euchre", 4)
    (turned,) = t.lying("Pile")
    await t.tap("bob", "Pass")
    await t.tap(t.turn, "Trumps", turned[-1])
    await t.tap("ann", "Pick up")
    await t.tap("ann", "Discard", e.hand("ann")[0])
    assert f"Trumps: {turned[-1]}" in e.table and t.turn == "bob"
    await play_tricks(e, t, 5)
    await t.tap("cal", "Score", "+2")
    assert "score 2" in e.table
    for name in ("ann", "cal"):
        await t.tap(name, "Score", "+4")
    assert e.said[-1] == "Ann and Cal win with 10."


@pytest.mark.parametrize(
    ("preset", "command"),
    [("rummy", "gin"), *((name, name) for name in ("cribbage", "go-fish", "spades", "euchre"))],
)
async def test_a_preset_mentions_the_refereed_game(e, preset, command):
    await e(f"ann /setup {preset}")
    assert f"/{command}" in e.table and f"/{command}" in await e("ann press Rules")


async def test_whoever_joins_before_the_first_move_is_dealt_in(e, t):
    await e("ann /setup euchre; bob press Join; cal press Join")
    assert [len(e.hand(name)) for name in NAMES[:3]] == [10, 5, 5] and "Seat 4 (Ann)" in e.table
    await e("bob press Pass; dee press Join")
    assert not e.dms("dee") and "Ann (host): 5 face down · dealer" in e.table


async def test_after_the_target_the_next_hand_is_a_new_game(e, t):
    await t.set_up("cribbage", 2)
    await e("bob /mark score 121; ann press Next hand; bob react y")
    assert "A new game begins" in e.said[-1] and "score 121" not in e.table
    assert "the last card 1" in await e("bob press Rules")


async def test_spare_hands_go_to_whoever_was_here_before_the_newcomer(e):
    await e("ann /setup spades; bob /join; ann /leave; eve /join")
    assert "Seat 3 (Bob)" in e.table and "(Eve)" not in e.table


async def test_a_setup_that_ends_a_walk_through_names_its_game(e):
    await e("ann /join; bob /cards; ann /setup rummy")
    assert "Ann wants to set up Rummy, which ends the questions for Bob." in e.said[-1]
