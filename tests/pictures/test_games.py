"""Whole hands of the games with partners, a pegboard or an order of their own."""

import pytest
from msgspec.structs import replace

from bot.display.pictures.deck import SMALL
from bot.display.pictures.hand import hand_scene, setting_of
from bot.display.pictures.table import table_scene
from tests.pictures.cases import READER, cribbage, ended, partners, reader_of
from tests.pictures.games import BY_COMPUTERS, by_computers
from tests.pictures.looking import assert_inside, assert_no_text_is_covered
from tests.pictures.test_layout import assert_sound, groups_of

BOTS = reader_of({seat: f"Bot {seat}" for seat in range(1, 7)})


def views(name, seed):
    every = list(by_computers(name, seed))
    return [*every[:-1:3], every[-1]]


@pytest.mark.parametrize("seed", [0, 1, 2])
@pytest.mark.parametrize("name", BY_COMPUTERS)
def test_a_hand_is_drawn_whole_at_one_height_that_fits_a_phone(name, seed, texts, faces):
    heights = []
    for view in views(name, seed):
        texts.clear(), faces.clear()
        table = table_scene(view, BOTS)
        assert_sound(table, groups_of(view), texts, faces)
        assert len(view.places) == 6 or all(size.width >= SMALL.width for _, size, _ in faces)
        assert not [text for text, _ in texts if "…" in text]
        heights.append(table.size[1])

        texts.clear(), faces.clear()
        hand = hand_scene(view.hands, READER, setting_of(view, 1))
        assert_inside(hand)
        assert_no_text_is_covered(hand, texts)
        held = [card for group in view.hands for card in group.cards]
        assert [card for card, _, _ in faces][len(faces) - len(held) :] == held
        assert hand.size[1] <= 480
    assert len(set(heights[:-1])) == 1 and max(heights) <= 700  # a showdown may need more


@pytest.mark.parametrize("name", BY_COMPUTERS)
def test_an_ending_fits_with_every_standing(name, texts):
    view = views(name, 0)[-1]
    scene = table_scene(replace(ended(view, len(view.places)), pegboard=view.pegboard), READER)
    assert scene.size[1] <= 700
    assert_inside(scene)
    assert_no_text_is_covered(scene, texts)
    assert sum(text.startswith("#") for text, _ in texts) == len(view.places)


def test_a_long_count_loses_its_names_before_its_faces(faces):
    view = cribbage(3)
    cards = partners(4).middle[0].cards * 2
    count = replace(view.middle[-1], cards=cards, played_by=(1, 2, 3, 1, 2, 3, 1, 2))
    table_scene(replace(view, middle=(*view.middle[:2], count)), READER)
    assert len(faces) == 9 and min(size.width for _, size, _ in faces) >= SMALL.width


def test_the_lines_of_a_status_stay_apart(texts):
    table_scene(replace(partners(2), status="Hand 2\nUs: 61\nThem: 33"), READER)
    assert {"Hand 2", "Us: 61", "Them: 33"} <= set(dict(texts))
