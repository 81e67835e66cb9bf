"""`/cards`. Its every path is walked in tests/rules/test_free_guide.py."""

from tests.evenings.evening import cards_in


async def answer(e, *turns):
    for question, line in turns:
        assert question in e.table.splitlines()[-1]
        await e(f"ann {line}")


async def test_yes_to_everything(e):
    await e("ann /cards")
    await answer(
        e,
        ("View the deck?", "react y"),
        ("Shuffle?", "react y"),
        ("Show everyone the result?", "react y"),
        ("Shuffle again?", "react y"),
        ("Show everyone the result?", "react n"),
        ("Shuffle again?", "react n"),
        ("Cut the deck?", "react y"),
        ("Cut where? From 1 to 52.", "pick 40"),
        ("Show everyone the result?", "press Yes"),
        ("How many players?", "press 3 players"),
        ("At most 17.", "pick 17"),
        ("View the pack?", "react y"),
        ("View a hand?", "react y"),
        ("Which hand?", "press Seat 2"),
        ("View another hand?", "react y"),
        ("Which hand?", "press Ann"),
        ("View another hand?", "react n"),
    )
    *_, deck, pack, second, own = map(cards_in, e.said)
    assert pack == deck[-1:]
    assert (set(own), set(second)) == (set(deck[0:51:3]), set(deck[1:51:3]))
    assert "?" not in e.table


async def test_no_to_everything_deals_the_deck_as_it_lies(e):
    await e("ann /cards; ann react n; ann react n; ann react n; ann press 6 players; ann press 1")
    await answer(e, ("View the pack?", "react n"), ("View a hand?", "press No"))
    assert e.hand("ann") == ["A♠", "2♠", "3♠", "4♠", "5♠", "6♠"]


async def test_cards_that_are_out_are_gathered_first_with_the_hosts_yes(e):
    await e("bob /deal cards:3; ann /cards")
    await answer(e, ("Gather them first?", "react y"))
    assert "Bob (host): 3 face down" in e.table
    await e("bob react y")
    assert "Ann: View the deck?" in e.table and "Deck: 52 cards" in e.table


async def test_another_emoji_brings_a_hint_and_others_are_ignored(e):
    await e("bob /join; ann /cards")
    before = e.saved()
    await e("bob react 👍; bob react y; cal react n")
    assert "I need" not in e.table
    await e("ann react 👍")
    assert "Ann, I need 🇾 for yes or 🇳 for no." in e.table and e.saved() == before
    await e("ann react n")
    assert "I need" not in e.table and "Shuffle?" in e.table


async def test_a_number_past_the_menus_is_typed_in_a_form(e):
    await e("ann /deck new big packs:4; ann /deck use big; ann /cards")
    await e("ann react n; ann react n; ann react y; ann press Type a number")
    assert "not a whole number" in await e.refused("ann type ten")
    await e("ann press Type a number")
    assert "from 1 to 208" in await e.refused("ann type 209")
    await e("ann press Type a number; ann type  +200 ")
    assert "at 200" in e.table


async def test_a_free_table_never_times_out(e):
    await e("ann /cards; wait 200000")
    assert "<t:" not in e.table
    old = e.message.id
    await e("ann react n")
    assert "Shuffle?" in e.table and e.message.id != old
