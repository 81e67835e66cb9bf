"""A picture fits a phone together with its message's words and buttons."""

import pytest
from msgspec.structs import replace

from bot.display.pictures.deck import SMALL
from bot.display.pictures.hand import hand_scene
from bot.display.pictures.table import table_scene
from cards.free.presets import PRESETS
from cards.view import Group, Place, View
from tests.pictures.cases import READER, TABLES, blackjack, ended, some
from tests.pictures.games import REFEREED, played
from tests.pictures.looking import assert_inside, assert_no_text_is_covered

BY_SEATS = {1: 450, 2: 450, 3: 580, 4: 580, 5: 700, 6: 700}


def height(view):
    return table_scene(view, READER).size[1]


def views(name):
    return [view for seed in range(6) for view in played(name, seed, 40)]


@pytest.mark.parametrize("name", REFEREED)
def test_a_refereed_game_has_one_height_for_its_seats_and_no_cards_cut_to_an_index(name, faces):
    for view in views(name):
        if any(place.groups for place in view.places):
            assert height(view) == BY_SEATS[len(view.places)]
        assert height(view) <= 700
    assert min(size.width for _, size, _ in faces) >= SMALL.width


@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_is_no_taller_than_it_is_wide(name):
    assert max(map(height, views(name))) <= 700


@pytest.mark.parametrize("name", REFEREED)
def test_an_ending_fits_with_every_standing(name, texts):
    for view in views(name)[::7]:
        texts.clear()
        scene = table_scene(ended(view, len(view.places)), READER)
        assert scene.size[1] <= 700
        assert_inside(scene)
        assert_no_text_is_covered(scene, texts)
        assert sum(text.endswith(": 1,240") for text, _ in texts) >= min(len(view.places), 5)
        assert sum(text.startswith("#") for text, _ in texts) == len(view.places)


def test_a_last_hand_that_is_too_large_gives_way_to_the_standings():
    assert height(TABLES["splits-all"]) > 700 >= height(ended(TABLES["splits-all"], 6))


def test_a_split_at_a_full_table_does_not_change_its_height():
    view = blackjack(6)
    split = tuple(Group(f"Hand {n}", some(3, n), note="19 · bet 20") for n in (1, 2))
    places = (replace(view.places[0], groups=split), *view.places[1:])
    assert height(replace(view, places=places)) == 700


@pytest.mark.parametrize("count", range(1, 18))
def test_a_hand_of_up_to_17_cards_has_one_height(count):
    hand = Group(cards=some(count), note="received `A♠` `K♠` `Q♠`")
    assert hand_scene([hand], READER).size[1] == 260


def test_a_hand_that_was_cut_short_stays_on_show_face_down(texts):
    places = tuple(Place(seat, (Group(hidden=2, note=f"blind {seat}"),)) for seat in (1, 2, 3))
    view = View("Hold'em", middle=(Group("Board", some(3), 2),), places=places)
    table_scene(ended(view, 3), READER)
    assert sum(text.startswith("blind") for text, _ in texts) == 3
