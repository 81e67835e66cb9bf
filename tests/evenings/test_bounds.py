"""The largest table there can be gets answers of bounded size, and loses no card by it."""

import asyncio
from functools import cache
from types import SimpleNamespace

import pytest

from bot.chat.inbound import repeats
from bot.chat.widgets import pickers
from bot.display import markdown
from bot.storage import tables as store
from bot.storage.records.table import Table
from bot.tables.picking import named_in
from bot.tables.stage import FREE, saved
from cards import Card, IllegalMove, parse_cards, snapshot
from cards.fair import Shuffler
from cards.free import listing
from cards.free.game import Rules
from cards.moves import Move
from cards.seats import Seat
from cards.wording import Wording
from tests.bench.hog import DECKS, NAMES, crowded, long_name
from tests.evenings.evening import labels

ANN = Seat(1)
EVERY_NAME = {long_name(deck, number) for deck in range(DECKS) for number in range(NAMES)}


@cache
def largest():
    return crowded(FREE.start(Rules(), [ANN], Shuffler()).state)


def lay(e, state):
    table = snapshot.load(Table, e.sql("SELECT data FROM tables")[0][0])
    table.free = saved(state)
    e.sql("UPDATE tables SET data = ?", snapshot.dump(table).decode())


@pytest.fixture
async def hog(e):
    await e("ann /join")
    lay(e, largest())
    return e


def file_of(e, message):
    return e.club.download(message.attachments[-1]).decode()


def names_in(text):
    return {each.rpartition(": ")[2] for line in text.splitlines() for each in line.split(", ")}


def counted(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(1) or real(*args))
    return calls


async def test_a_hand_is_whole_in_its_file_and_words_few_cards(hog, monkeypatch):
    worded = counted(monkeypatch, Wording, "card")
    assert "The file has all your cards." in await hog("ann /hand")
    assert names_in(file_of(hog, hog.panel("ann"))) == EVERY_NAME
    assert len(worded) < 2000


async def test_without_files_a_hand_points_to_the_menus(hog):
    await hog.deny("attach_files")
    assert "page through all your cards" in await hog("ann /hand")


async def test_a_picker_makes_only_its_page(hog, monkeypatch):
    made = counted(monkeypatch, pickers, "card_key")
    await hog("ann /table show; ann press Throw; ann press Next page")
    assert "Next page (2 of 99)" in labels(hog.panel("ann")) and len(made) < 1000
    await hog(f"ann pick {long_name(1, 99)}")
    assert "throws Deck 01 card 99" in await hog("ann /history")


async def test_the_last_card_can_be_completed_and_thrown(hog):
    last = long_name(DECKS - 1, NAMES - 1)
    offered = await hog.ann.autocomplete(hog.channel, "throw", "cards", "98 card 99")
    assert [each["value"] for each in offered] == [last]
    await hog(f'ann /throw "{last}"')
    assert f"Pile: {last}" in file_of(hog, hog.message)


async def test_a_shown_hand_lies_on_the_table_until_the_next_move(hog):
    await hog("ann /show hand")
    assert len(hog.said) <= 3 and "9,900 cards, too many to list" in hog.said[-1]
    assert names_in(file_of(hog, hog.message)) >= EVERY_NAME
    assert "The file has all the cards." in hog.message.content
    assert hog.sql("SELECT max(length(lines)) FROM history")[0][0] < 1000
    await hog("ann /deck use main")
    assert not names_in(file_of(hog, hog.message)) & EVERY_NAME


@pytest.mark.parametrize("verb", ["undo", "leave", "gather"])
def test_a_shown_hand_is_put_away(verb):
    state = FREE.apply(largest(), ANN, Move("show-own"), Shuffler()).state
    state = FREE.apply(state, ANN, Move("show-own"), Shuffler()).state
    assert state.spread and not FREE.apply(state, ANN, Move(verb), Shuffler()).state.spread


async def test_a_long_notice_is_five_messages_and_whole_in_the_history(e):
    await e("ann /join")
    cards = tuple(Card(name=f"{number:03}" + "🍎" * 37) for number in range(200))
    state = FREE.start(Rules(), [ANN], Shuffler()).state
    lay(e, FREE.play(state, ANN, Move("deck-new", cards, text="big"), Shuffler()).state)
    await e("ann /deck use big; ann /show deck")
    assert sum("🍎" in said for said in e.said) <= 6  # with the command's own answer
    assert e.said[-1].endswith("/history has the rest.")
    await e("ann /history")
    assert cards[-1].name in file_of(e, e.panel("ann"))


async def test_history_reads_only_the_newest_of_long_moves(e, monkeypatch):
    monkeypatch.setattr(store, "HISTORY_BYTES", 200)
    await e("ann /cut 1; ann /cut 2; ann /cut 3; ann /cut 4")
    told = await e("ann /history")
    assert "Earlier moves are left out" in told and told.endswith("at 4.") and "at 1." not in told


def test_a_line_names_any_whole_deck_and_no_more():
    assert listing.room_for([Card(name="x" * 40)] * 300) == 200
    assert listing.room_for([Card(name="x")] * 600) == 500
    assert listing.in_sight([Card(name="x")] * 600).endswith("`x` and 100 more")


def test_a_peek_goes_no_deeper_than_its_line_can_name():
    state = largest()
    state = FREE.play(state, ANN, Move("throw", state.hand(ANN)[:201], hand=ANN), Shuffler()).state
    with pytest.raises(IllegalMove, match="1 to 200"):
        FREE.apply(state, ANN, Move("peek", target="pile", amount=201), Shuffler())


@pytest.mark.parametrize("typed", ["ann's  ＣＡＴ", "Ann’s Cat", "❤ straße", "❤\ufe0f STRASSE"])
def test_a_name_is_found_however_it_is_typed(typed):
    held = [Card(name=name) for name in ("Ann’s cat", "❤\ufe0f Straße", "Dog")]
    assert tuple(named_in(typed, held)) == parse_cards(typed, held)


def test_pages_lose_no_word():
    text = " ".join(f"`🍎 {number}`" for number in range(1000))
    pages = markdown.pages(text)
    assert " ".join(pages) == text and max(map(markdown.length, pages)) <= 2000


async def test_of_a_burst_the_first_and_the_last_are_carried_out():
    done = []

    async def ask(who, number):
        async with repeats.turn(who) as go:
            await asyncio.sleep(0)
            done.extend([(who, number)] * go)

    await asyncio.gather(*(ask(who, number) for number in range(45) for who in "ab"))
    assert sorted(done) == [("a", 0), ("a", 44), ("b", 0), ("b", 44)] and not repeats._waiting


async def test_a_repeat_goes_ahead_when_the_first_fails():
    async def ask(fails):
        async with repeats.turn("a") as go:
            await asyncio.sleep(0)
            return 1 / 0 if fails else go

    first, second = await asyncio.gather(ask(True), ask(False), return_exceptions=True)
    assert isinstance(first, ZeroDivisionError) and second is True and not repeats._waiting


async def test_one_persons_moves_are_all_made_one_at_a_time_and_hold_up_nobody_else():
    steps = []

    async def work(reply):
        steps.append(reply.user)
        await asyncio.sleep(0)
        steps.append(-reply.user)

    replies = [SimpleNamespace(channel=1, user=user) for user in (1, 1, 1, 2)]
    await asyncio.gather(*map(repeats.queued("press", work), replies))
    assert steps == [1, 2, -1, -2, 1, -1, 1, -1]
