"""A database written by any release opens whole, and means what it meant."""

import re
from contextlib import closing

import pytest

from cards.fair import Proof
from tests.evenings.controls import controls
from tests.evenings.evening import cards_in
from tests.promises import stored
from tests.promises.internals import connect
from tests.saves import old
from tests.saves.old import FILES, opened, restored

each_file = pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)


async def held(e, name):
    lines = (await e(f"{name} /hand")).splitlines()
    return " ".join(
        cards_in(next(line for line in lines if line.startswith("You:")).partition("(")[0])
    )


@each_file
def test_it_migrates_to_the_schema_of_a_new_database(file, tmp_path):
    with closing(restored(file.read_text("utf-8"))) as saved:
        saved.execute("VACUUM INTO ?", (str(tmp_path / "old.db"),))
    with closing(connect(tmp_path / "old.db")) as db, closing(connect(tmp_path / "new.db")) as new:
        assert dict(stored.sql(db)) == dict(stored.sql(new))


@each_file
async def test_every_table_can_be_shown_and_every_proof_holds(file):
    async with opened(file=file, pictures=True) as e:
        for channel in e.channels:
            e.move_to(channel)
            await e("ann /table show", pace=0)
            assert e.message.attachments
        assert not e.sql("SELECT * FROM damaged")
        proofs = [Proof.parse(proof) for (proof,) in e.sql("SELECT proof FROM proofs")]
        assert len(proofs) == file.read_text("utf-8").count('INSERT INTO "proofs"')
        assert all(proof.holds for proof in proofs)


async def test_simple_black_jack():
    async with opened(old.SIMPLE) as e:
        assert [await held(e, "ann"), await held(e, "bob")] == ["6♣ J♣", "4♥ 7♠"]
        await e("bob press Stay")
        assert cards_in(e.said[-1]) == ["10♦", "2♦", "A♣", "J♣", "6♣", "4♥", "7♠"]
        assert e.said[-1].count("wins") == 2


async def test_casino_blackjack_pays_the_stakes_that_were_down():
    async with opened(old.CASINO) as e:
        assert (e.chips("ann"), e.chips("bob")) == (990, 950)
        await e("ann /table show")
        assert cards_in(e.table) == ["K♣", "3♣", "4♦", "A♠", "3♦", "9♥", "8♣"]
        await e("ann press Hit; ann press Hit; ann press Hit; bob press Stand")
        assert "Ann: 1,010\n2. Bob: 950" in await e("ann /leaderboard")
        assert not e.sql("SELECT * FROM stakes")
        assert e.sql("SELECT sum(amount) FROM ledger") == [(1010 + 950,)]


async def test_a_lobby_keeps_its_opening_bet_its_hash_and_its_lucky_word():
    async with opened(old.LOBBY) as e:
        await e("ann /table show; ann press Deal")
        assert e.chips("ann") == 990 - 30
        await e("bob press Sit out; ann /leave; bob /table stop; ann /fair")
        proof = Proof.parse(re.search(r"v1\.\S+", e.panel("ann").content)[0])
        assert proof.holds and proof.hash.startswith("d7a9487b") and proof.words == ("clover",)


async def test_holdem_keeps_its_stacks_and_its_proofs_sealed():
    async with opened(old.HOLDEM) as e:
        assert "v1." not in await e("ann /fair")
        assert [await held(e, "ann"), await held(e, "bob")] == ["9♣ K♦", "K♥ K♣"]
        for _ in ("flop", "turn", "river"):
            await e("ann press Check; bob press Check")
        assert "Hand 2: Bob wins 40" in e.said[-1]
        assert re.search(r"Ann.*970", e.table) and re.search(r"Bob.*1,030", e.table)
        # Two hands, and the shuffle that was promised for the third.
        assert "has 3 proofs" in await e("ann /table stop; ann /fair")


async def test_crazy_eights():
    async with opened(old.EIGHTS) as e:
        assert "You drew 8♦" in await e("ann /history")
        assert "8♦" not in await e("bob /history") + await e("bob /hand") + await e("cal /history")
        assert await held(e, "ann") == "7♠ 7♥ A♣ J♣ 3♦ 4♦ 8♦ 10♦"
        assert await held(e, "bob") == "A♠ 2♦ 3♣ 4♥ 6♣ J♠ J♥"
        await e("ann /play AC; bob /play AS; ann /play 7S; bob /play JS; ann /play JC")
        await e("bob /play 6C; ann /draw; ann /play 5C; bob /play 3C; ann /play 3D")
        await e("bob /play 2D; ann /play 4D; bob /play 4H; ann /play 7H; bob /play JH")
        assert "Ann: 0, Bob: 60" in e.said[-1]


async def test_hearts():
    async with opened(old.HEARTS) as e:
        passed = {"ann": ["K♠", "A♠", "A♦"], "bob": ["Q♠", "9♥", "K♦"], "cal": []}
        for name, cards in passed.items():
            assert cards_in(await e(f"{name} /history")) == cards
        assert await held(e, "ann") == "3♠ 5♠ J♠ K♠ A♠ 8♥ 2♣ 4♣ 7♣ 8♣ 9♣ J♣ Q♣ 3♦ 6♦ 7♦ A♦"
        await e("bob /leave")
        await e("ann /hand")
        for _ in range(17):
            card = next(controls(e.panel("ann")))
            await e.ann.click(card.message, custom_id=card.item.custom_id)
        result = e.said[-1]
        # Who takes them is up to the computer players, which may get better.
        points = re.findall(r"(?:Ann|Bob|Bot \d): (\d+)", result)
        assert sum(map(int, points)) in (26, 52), result


async def test_free_play_keeps_hands_scores_decks_and_who_may_read_a_draw():
    async with opened(old.RUMMY) as e:
        assert "Bob gets 3♠" in await e("bob /history")
        assert cards_in(await e("ann /history")) == ["A♦"]
        assert await held(e, "ann") == "K♠ 2♥ K♥ 4♣ 8♣ 9♣ 10♣ 2♦ 7♦ 9♦"
        assert await held(e, "bob") == "3♠ 4♥ 4♦ 5♣ 7♠ 7♣ 8♠ 8♥ 9♥ Q♥ K♦"  # by rank, as he set
        assert "has 13" in await e("ann /mark score 1")
        await e("ann /deck use runes; ann /show deck")
        assert "Fehu Uruz Ansuz" in e.said[-2]  # above the open request


async def test_the_guide_goes_on_from_its_question():
    async with opened(old.GUIDE) as e:
        await e("ann /table show; ann react y")
        assert cards_in(e.said[-1])[:4] == ["6♦", "3♠", "9♠", "5♣"]
        assert "Shuffle again?" in e.table


async def test_a_leaver_returns_to_their_stack():
    async with opened(old.LEAVER) as e:
        assert "with 1,010" in await e("cal /join")


async def test_a_stand_in_gives_the_hand_back():
    async with opened(old.STAND_IN) as e:
        await e("dee /join; bob /join")
        assert await held(e, "bob") == "4♠ 6♠ 7♠ 8♠ 9♠ 2♥ 7♥ Q♥ K♥ 5♣ A♣ 4♦ 8♦ 9♦ 10♦ J♦ Q♦"


async def test_the_forgotten_stay_forgotten_and_the_kicked_stay_out():
    async with opened(old.FORGOTTEN) as e:
        await e("cal /join; bob /join; ann /history")
        seen = e.everything("ann")
        assert "Cal wants to come back after being kicked" in seen
        assert "Bob wants to join the locked table" in seen
        assert "Ann kicks Cal" in seen and "Eve" not in seen


async def test_someone_who_asked_to_be_forgotten_is_once_their_hand_settles():
    async with opened(old.FORGETTING) as e:
        assert e.chips("fay") == 990
        await e("bob /table show; bob press Stand")
        assert e.sql("SELECT name, chips FROM wallets") == [("Bob", 990), ("Dee", 0)]


async def test_an_action_can_still_be_undone():
    async with opened(old.UNDO) as e:
        assert "from Ann" in await e("bob /undo") and "Bob throws 2♠" in e.said[-1]
        await e("ann react y")
        assert await held(e, "bob") == "2♠ 4♠ 6♠"


async def test_cards_that_were_ready_are_passed():
    async with opened(old.PASSING) as e:
        await e("bob /move pass 6S")
        assert [await held(e, "ann"), await held(e, "bob")] == ["3♠ 5♠ 6♠", "2♠ 4♠ A♠"]


async def test_a_waiting_notice_is_posted_once():
    async with opened(old.NOTICE) as e:
        await e("ann /table show; ann /table show")
        (notice,) = [each for each in e.said if each.startswith("Round 1")]
        assert cards_in(notice) == ["4♥", "6♣", "7♠", "J♣", "10♦"] and "Ann wins" in notice


async def test_statistics():
    async with opened(old.BROKE) as e:
        answer = await e("dee /stats")
        assert "1 hand: 0 won, 1 lost, 0 pushed" in answer and "0% of 1 decision" in answer
