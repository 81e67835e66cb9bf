import pytest

from bot.display.pictures.fight import fight_scene
from cards.fair import Shuffler
from cards.initiative import moves
from cards.initiative.state import Fight
from tests.pictures.cases import READER
from tests.pictures.looking import assert_inside, assert_no_text_is_covered


@pytest.mark.parametrize("characters", [1, 8, 12, 13, 30])
def test_a_fight_fits_a_phone(characters, texts):
    names = [
        f"{'W' * 28} {number}" if number % 2 else f"龍{number}" for number in range(characters)
    ]
    fight, _ = moves.add(Fight(), names, "improved-level-headed-quick", Shuffler(1))
    scene = fight_scene(moves.deal(fight, Shuffler(1))[0], READER)
    assert_inside(scene)
    assert_no_text_is_covered(scene, texts)
    assert scene.size[1] <= 700 and not any("?" in text for text, _ in texts)
