"""Whatever a view holds is in its picture: whole, uncovered and inside the edges."""

from collections import Counter

import pytest
from msgspec.structs import replace

from bot.display.pictures import table_picture
from bot.display.pictures.abridge import abridgements
from bot.display.pictures.hand import hand_scene
from bot.display.pictures.named import is_named
from bot.display.pictures.table import table_scene
from cards.card import PACK
from cards.view import Group, Place, View
from tests.pictures.cases import HANDS, READER, SEATS, TABLES, blackjack, lobby, some
from tests.pictures.games import GAMES, played
from tests.pictures.looking import assert_inside, assert_no_text_is_covered, opened

TOO_MUCH = {"names-of-40", "overflowing", "hand-of-10000", "hand-of-names"}


def groups_of(view):
    return [*view.middle, *(group for place in view.places for group in place.groups)]


def case(name):
    """The scene of a hard case, and the groups in it."""
    if name in HANDS:
        return hand_scene(HANDS[name], READER), HANDS[name]
    return table_scene(TABLES[name], READER), groups_of(TABLES[name])


def assert_sound(scene, groups, texts, faces):
    assert_inside(scene)
    assert_no_text_is_covered(scene, texts)
    face_up = [card for each in groups for card in each.cards[-1 if each.stacked else 0 :]]
    assert Counter(card for card, _, _ in faces) == Counter(c for c in face_up if not is_named(c))


@pytest.mark.parametrize("name", sorted({*TABLES, *HANDS} - TOO_MUCH))
def test_a_hard_case_shows_every_card_with_its_index_uncovered(name, texts, faces):
    scene, groups = case(name)
    assert_sound(scene, groups, texts, faces)
    picture, sizes = opened(scene.png()), {id(sprite): size for _, size, sprite in faces}
    for layer, (x, y, _, _) in scene.layers:
        if size := sizes.get(id(layer)):
            # The rounded corners differ with what lies beneath.
            left, top, right, bottom = 1, size.radius, size.index, size.index * 3 // 2 - 2
            seen = picture.crop((x + left, y + top, x + right, y + bottom))
            assert seen.tobytes() == layer.crop((left, top, right, bottom)).tobytes()


@pytest.mark.parametrize("name", GAMES)
def test_every_view_of_a_real_game_is_drawn_whole(name, texts, faces):
    for seed, moves in ((0, 25), (2, 10), (5, 5)):
        for view in played(name, seed, moves):
            texts.clear(), faces.clear()
            assert_sound(table_scene(view, READER), groups_of(view), texts, faces)
            texts.clear(), faces.clear()
            assert_sound(hand_scene(view.hands, READER), view.hands, texts, faces)


@pytest.mark.parametrize("name", sorted(TOO_MUCH))
def test_too_many_cards_are_cut_to_a_bounded_picture_that_says_so(name, texts):
    scene, _ = case(name)
    assert_inside(scene)
    assert_no_text_is_covered(scene, texts)
    assert scene.size[1] <= 2000 and len(scene.png()) <= 120_000
    assert any(text.endswith(" more") for text, _ in texts)


def test_the_cards_left_out_are_counted_exactly(texts, faces):
    case("hand-of-10000")
    assert f"+{10_000 - len(faces):,} more" in dict(texts)


def test_a_shortened_trick_keeps_its_latest_cards_with_their_players():
    trick = Group(cards=PACK[:40], hidden=10, played_by=tuple(range(50)))
    for (short,) in abridgements([trick]):
        kept = len(short.cards)
        assert short.cards == PACK[40 - kept : 40]
        assert short.played_by == (*range(40 - kept, 40), *range(50 - short.hidden, 50))
    assert (len(short.played_by), short.note) == (1, "+49 more")


def test_the_pile_is_not_lost_behind_a_hundred_packs(faces):
    packs = TABLES["overflowing"].middle[:100]
    pile = Group("Pile", PACK[:1], stacked=True)
    table_scene(replace(TABLES["overflowing"], middle=(*packs, pile), places=()), READER)
    assert [card for card, _, _ in faces] == [PACK[0]]


def test_six_seats_with_four_long_split_hands_lose_no_card(texts, faces):
    hands = tuple(
        Group(f"Hand {n}", some(n + 3, n), note="25, bust · loses −1,000", outcome="loss")
        for n in range(1, 5)
    )
    view = replace(blackjack(6), places=tuple(Place(seat, hands) for seat in SEATS))
    assert_sound(table_scene(view, READER), groups_of(view), texts, faces)


def test_one_player_gets_a_shorter_table_with_larger_cards(faces):
    alone = table_scene(blackjack(1), READER)
    smallest = min(size.width for _, size, _ in faces)
    faces.clear()
    assert alone.size[1] < table_scene(blackjack(6), READER).size[1] * 3 / 4
    assert smallest > min(size.width for _, size, _ in faces) * 1.5


def test_the_picture_keeps_its_size_through_an_ordinary_round():
    views = [blackjack(6, seed) for seed in range(20)]
    views.append(replace(views[0], question=None))
    assert len({table_scene(view, READER).size for view in views}) == 1


def test_a_lobby_prints_the_rules_and_has_no_empty_frames(texts):
    view = lobby(6)
    assert table_scene(view, READER).size[1] < 500
    written = " ".join(dict(texts))
    assert all(rule in written for rule in view.rules.split(" · "))
    assert "Press Join to play. Ann presses Start." in written


def test_a_long_note_on_a_place_is_not_cut(texts):
    table_scene(TABLES["spades"], READER)
    written = " ".join(dict(texts))
    for place in TABLES["spades"].places:
        assert all(phrase in written for phrase in place.note.split(" · "))


def test_turns_and_results_are_told_by_more_than_colour(texts):
    hands = (Group("Hand 1", PACK[:2], outcome="win"), Group("Hand 2", PACK[2:4], active=True))
    table_scene(View("Game", places=(Place(1, hands, on_turn=True),)), READER)
    assert {"▶ Ann", "▶Hand 2", "win"} <= set(dict(texts))


def test_the_table_does_not_show_a_viewers_own_hand():
    view = next(played("hearts", 2, 1))
    assert view.hands
    assert table_picture(view, READER) == table_picture(replace(view, hands=()), READER)
