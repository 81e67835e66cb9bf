"""Hold'em, Crazy Eights and Hearts, through the same controls as every other game."""

import re

import pytest

from bot.display.markdown import as_text
from tests.evenings.evening import CARD, cards_in, labels

pytestmark = pytest.mark.long

PREFERRED = [
    "Next hand",
    "Play a card",
    "Pass cards",
    "Raise",
    "Call",
    "Check",
]


async def take_turn(e):
    """The first player asked makes the plainest move."""
    name = re.match(r"\w+", e.table.splitlines()[-1])[0].lower()
    member, lit = e.people[name].member, labels(e.message, enabled=True)
    label = next((each for verb in PREFERRED for each in lit if each.startswith(verb)), lit[0])
    await e.env.advance_time(2)
    answer = e.answer(await member.click(e.message, label=as_text(label)))
    if "You don't hold" in answer:
        await member.click(e.message, label="Draw" if "Draw" in lit else "Pass")
    elif answer and any(map(CARD.fullmatch, labels(e.panel(name)))):
        await e(f"{name} press {next(filter(CARD.fullmatch, labels(e.panel(name))))}")
    elif "Pass three cards" in answer:
        await e(f"{name} pick {' '.join(e.hand(name)[:3])}")
    elif "Raise to" in answer or "only raise" in answer:
        await e(f"{name} press All in")


@pytest.mark.parametrize(
    "start",
    [
        "/holdem stack:100 seed:1",
        "/eights target:1 draw_two:true seed:1",
        "/hearts target:1 seed:1",
    ],
)
async def test_a_game_is_played_to_its_end_across_a_restart(e, start):
    await e(f"ann {start}; bob react y; ann press Deal")
    await take_turn(e)
    await e.club.restart()
    for _ in range(200):
        if "Rebuy" in " ".join(labels(e.message)):
            await e("ann press I'm out")
        if "Rematch" in labels(e.message):
            break
        await take_turn(e)
    assert e.said[-1].startswith("Game over.") and "Hand 1:" in " ".join(e.said)


async def test_my_hand_offers_only_legal_cards(e):
    await e("ann /hearts seed:1; ann press Deal")
    assert "3 · Bot 3" in e.table
    await e(f"ann press My hand; ann pick {' '.join(e.hand('ann')[:3])}")
    offered = list(filter(CARD.fullmatch, labels(e.panel("ann"))))
    assert offered == [card for card in e.hand("ann") if card[-1] == "♣"][: len(offered)] != []
    assert "can't play" in await e.refused(f"ann /play {e.hand('ann')[0]}")
    await e(f"ann press {offered[0]}")
    assert len(e.hand("ann")) == 16


async def test_a_computer_takes_over_for_a_leaver_and_for_silence(e):
    await e("ann /hearts seed:1; bob /join; cal /join; ann press Deal; cal /leave; dee /join")
    assert "3 · Bot 3" in e.table and "Not playing: Dee" in e.table and not e.dms("dee")
    assert "needs every seat" in await e.refused("ann /table kick seat:3")
    while "The computer plays for Bob" not in await e("ann /history"):
        await (take_turn(e) if e.table.splitlines()[-1].startswith("Ann") else e("wait 60"))
    await e("bob press Join")
    await take_turn(e)
    assert "Bob is back" in await e("ann /history")


async def test_holdem_leaves_wallets_alone_and_seals_its_proofs(e):
    await e("ann /holdem; bob /join; ann press Deal; ann press Raise")
    assert labels(e.panel("ann"))[:4] == [
        "Minimum (40)",
        "Pot (60)",
        "All in (1,000)",
        "Type a number",
    ]
    await e("ann press Type a number")
    assert "from 40 to 1,000" in await e.refused("ann type 39")
    await e("ann press Raise; ann press Type a number; ann type 75; bob press Fold")
    assert not cards_in(" ".join([e.table, *e.said])) and not e.sql("SELECT * FROM wallets")
    assert "must wait for its end" in await e("bob /fair")
    assert "v1." in await e("bob press I'm out; bob /fair")


async def test_help_gives_each_games_rules_on_one_screen(e):
    for choice in e.club.commands()["help"]["options"][0]["choices"]:
        assert 100 < len(await e(f"ann /help {choice['value']}")) < 1000
    assert "eight goes on anything" in await e("ann /eights; bob press Rules")


async def test_the_commands_are_within_discords_limits(e):
    def texts(command):
        own = [command["name"], command.get("description", "")]
        inner = [*command.get("options", ()), *command.get("choices", ())]
        assert len(inner) <= 25 and all(len(text) <= 100 and text != "…" for text in own), own
        return [*own, *(text for each in inner for text in texts(each))]

    tree = e.club.bot.tree
    for command in (each.to_dict(tree) for each in tree.get_commands()):
        assert len("".join(texts(command))) <= 8000
        assert (command["contexts"], command["integration_types"]) == ([0], [0])
    assert e.club.bot.intents.value == 1 | 1024


async def test_leaving_holdem_and_coming_back_is_no_refill(e):
    await e("ann /holdem; bob /join; cal /join; ann press Deal")
    await e("ann press Raise; ann press Type a number; ann type 900; ann /leave; ann /join")
    await e("bob press Fold")
    assert re.search(r"1 · Ann.*\b980\b", e.table)


async def test_a_leaver_gets_their_hearts_seat_back(e):
    await e("ann /hearts; bob /join; cal /join; ann press Deal")
    dealt = e.hand("cal")
    await e("cal /leave; dee /join; cal /join")
    assert "3 · Cal: 17 face down" in e.table and e.hand("cal") == dealt
