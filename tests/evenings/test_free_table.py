"""Free play's other commands, each reaching its move."""

from tests.evenings.evening import cards_in

TWO_HANDS = "ann /join; bob /join; ann /deal cards:4 shuffle:false"  # A 3 5 7 and 2 4 6 8 of spades


async def test_moves_by_command(e):
    await e(TWO_HANDS)
    for line, shown in {
        "ann /play as": "Middle: A♠ Ann",
        "bob /play 2s face_down:true": "1 face down from Bob",
        "bob /move turn-over": "2♠ Bob",
        "bob /move pick-up zone:middle cards:2s": "Bob picks up 2♠",
        "ann /move trick": "1 trick",
        "bob /move meld 2s 4s": "Meld: 2♠ 4♠",
        "ann /move meld 3s onto:bob": "Meld: 2♠ 3♠ 4♠",
        "ann /move flip": "Pile: 9♠",
        "bob /take": "Bob takes 9♠",
        "ann /move burn": "Burnt: 1 card",
        "ann /move starter": "Starter: ",
        "ann /give 5s to:2 whole_rank:true": "gives 1 card to Bob",
        "bob /move crib 5s": "Crib: 1 face down",
        "ann /move pass 7s": "ready to pass left",
        "bob /move pass 6s": "Everyone is ready",
        "bob /move reveal 7s; ann /move reveal 6s": "Middle: 6♠ Ann, 7♠ Bob",
        "ann /move sweep": "Played: 6♠",
        "bob /throw 8s 9s; ann /move recycle": "shuffles 1 card of the pile",
        "ann /mark target 10; ann /mark score 7 player:bob": "score 7",
        "ann /mark clear; bob react y; ann /mark turn; ann /mark dealer bob": "► 2 · Bob",
        "ann /mark note Hearts are trumps": "· Hearts are trumps",
    }.items():
        await e(line)
        assert shown in e.table, line


async def test_a_note_by_form(e):
    await e("ann /join; ann press More; ann pick Write the table note; ann type 12 to win")
    assert "12 to win" in e.table.splitlines()[0]


async def test_a_card_shown_to_one_player_and_a_random_one_taken(e):
    await e(f"{TWO_HANDS}; cal /join; ann /show card 3s to:{e.bob.mention}")
    assert "Ann shows `3♠\ufe0e`" in e.dms("bob")[-1].content and not cards_in(
        await e("cal /history")
    )
    await e("ann /move steal Bob")
    assert len(e.hand("ann")) == 4
    await e("bob react y")
    assert (len(e.hand("ann")), len(e.hand("bob"))) == (5, 3) and not cards_in(e.table)


async def test_undo_needs_consent_only_if_a_card_was_seen(e):
    await e(f"{TWO_HANDS}; bob /move burn; bob /undo")
    assert "Pack: 44" in e.table
    await e("bob /draw; bob /undo")
    assert "Pack: 43" in e.table and "undo “Bob draws 1 card" in e.said[-1]
    assert "showed a hidden card" in e.said[-1]
    await e("ann react y; bob /draw")
    assert "9♠" in e.hand("bob")
    await e("ann /undo reshuffle:true")
    assert "Pack: 44" in e.table and "reshuffled" in e.table
    await e("bob /draw; cal /join")
    assert "nothing to undo" in await e.refused("bob /undo")


async def test_a_deck_of_ones_own_names(e):
    names = "The Fool|| |**@everyone** <#1>|Death, the card"
    await e(f"ann /deck new Tarot | 1 kind:own; ann type {names}; ann /deck use tarot")
    assert "already" in await e.refused("ann /deck new tarot | 1 kind:own")
    await e("ann /deal cards:3; ann /throw death, the CARD the fool")
    await e("ann press Throw; ann press everyone")
    assert "Pile: `**@everyone** <#1>`, 2 under it" in e.live_hand("ann").content


async def test_two_hundred_long_names_fit_every_message(e):
    names = [f"{number:03} " + "𝒜" * 15 + "long name" for number in range(200)]
    await e("ann /deck new long kind:own")
    boxes = {"text": "\n".join(names[:100]), "rest": "\r\n".join(names[100:])}
    await e.ann.submit_modal(e.people["ann"].last, boxes)
    await e("ann /deck use long; ann /show deck")
    assert all(name in " ".join(e.said) for name in names)
    await e("ann /deal cards:200; ann press Throw; ann press Next page; ann /history")
    for start in (0, 30, 60):
        await e(f"ann /play {', '.join(names[start : start + 30])}; ann /show hand; ann press Show")
    assert names[89] in e.club.download(e.message.attachments[-1]).decode()


async def test_two_decks_in_play_and_each_card_goes_home(e):
    await e("ann /deal cards:2; ann /deck new tiny kind:24 jokers:2; ann /deck use tiny")
    await e("ann /deal cards:1; ann /draw pack:main; ann press Draw; ann press tiny")
    assert "Pack tiny: 24 cards" in e.table and "Pack main: 49 cards" in e.table
    assert "main: 52 cards\n- tiny: 26 cards" in await e("ann /gather; ann /deck list")
