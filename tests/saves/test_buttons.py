"""A button that a release left in a channel still does what it did. Each id is spelt out."""

import discord
import pytest

from tests.saves import old
from tests.saves.old import opened

FOUR_OF_SPADES, SIX_OF_SPADES = "f575fe0d27", "c945577181"

# Who uses which id, what they pick from it if it is a menu, and what they can then read.
PRESSES = [
    ("ann", "move|gV4sd08a|6|hit||0|", [], "Ann hits and gets 2♥"),
    ("bob", f"card|6MojzxYh|4|throw||2|{SIX_OF_SPADES}", [], "Bob throws 6♠"),
    (
        "bob",
        "cards|6MojzxYh|4|play||2|0",
        [f"{FOUR_OF_SPADES}|1", f"{SIX_OF_SPADES}|1"],
        "plays 4♠ 6♠",
    ),
    ("ann", "amount|FYm8kxNf|8|raise||0|40", [], "Ann bets 40"),
    ("ann", "amounts|g7bPAltE|7|score|1|0|0", ["25"], "Ann scores 25, and has 37"),
    ("ann", "choices|6MojzxYh|4|dealer||0|0", ["0|2"], "Ann makes Bob the dealer"),
    ("ann", "verbs|6MojzxYh|4|||0|0", ["flip"], "Ann flips 7♠"),
    ("ann", "page|xUdagbJk|3|throw||0|1", [], "Next page (2 of 2)"),
    ("bob", "hand|FYm8kxNf|8|||0|", [], "K♥ K♣"),
    ("ann", "more|6MojzxYh|4|||0|", [], "Burn a card"),
    ("ann", "hint|gV4sd08a|6|||0|", [], "Hit is best with hard 7"),
    ("cal", "rules|0z-PIN11|5|||0|", [], "moon"),
    ("cal", "join|Ueq-ZdT-|4|||0|", [], "Cal is in from the next hand"),
    ("bob", "leave|0z-PIN11|5|||0|", [], "Yes, leave"),
    ("bob", "leave|0z-PIN11|5|||0|sure", [], "Bot 2 takes over"),
    ("ann", "computer|NwX-yrFw|4|||0|", [], "Ann adds Bot 3"),
    ("bob", "answer|g7bPAltE|7|||0|yes", [], "Ann takes a random card from Bob"),
    ("bob", "answer|g7bPAltE|7|||0|no", [], "Bob says no"),
]


async def use(e, name, custom_id, picked=()):
    person = e.people[name]
    if picked:
        person.last = await person.member.select(e.old_message, picked, custom_id=custom_id)
    else:
        person.last = await person.member.click(e.old_message, custom_id=custom_id)
    assert person.last.acknowledged


def control(custom_id, picked=()):
    if not picked:
        return discord.ui.Button(label="old", custom_id=custom_id)
    options = [discord.SelectOption(label=each) for each in picked]
    return discord.ui.Select(custom_id=custom_id, options=options, max_values=len(picked))


@pytest.mark.parametrize("name, custom_id, picked, effect", PRESSES, ids=[p[1] for p in PRESSES])
async def test_a_press(name, custom_id, picked, effect):
    async with opened(custom_id.split("|")[1], control(custom_id, picked)) as e:
        await use(e, name, custom_id, picked)
        assert effect in e.everything(name)


async def test_the_old_message_is_edited_and_not_posted_again():
    custom_id = "move|hSchtSiz|4|hit||0|"
    async with opened(old.SIMPLE, control(custom_id)) as e:
        await use(e, "bob", custom_id)
        assert e.message.id == e.old_message.id and "Bob hits" in e.table


async def test_form():
    custom_id = "form|FYm8kxNf|8|raise||0|"
    async with opened(old.HOLDEM, control(custom_id)) as e:
        await use(e, "ann", custom_id)
        assert e.people["ann"].last.modal["custom_id"] == custom_id
        await e("ann type 33")
        assert "Ann bets 33" in e.table


async def test_names():
    """Only a form has this kind, so today's must have the id of one that is still open."""
    async with opened(old.UNDO) as e:
        await e("ann /deck new tarot kind:own")
        assert e.people["ann"].last.modal["custom_id"] == "names||0|||0|tarot"
        assert "tarot of 2 cards" in await e("ann type The Fool|The Tower")


async def test_top_up():
    custom_id = "top-up||0|||0|"
    async with opened(old.BROKE, control(custom_id)) as e:
        assert e.chips("dee") == 0
        await use(e, "dee", custom_id)
        assert e.chips("dee") == 1000


@pytest.mark.parametrize("custom_id, wallets", [("forget||0|||0|yes", 0), ("forget||0|||0|", 1)])
async def test_forget(custom_id, wallets):
    async with opened(old.BROKE, control(custom_id)) as e:
        await use(e, "dee", custom_id)
        assert len(e.sql("SELECT * FROM wallets WHERE name = 'Dee'")) == wallets
