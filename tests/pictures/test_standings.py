import pytest

from bot.display.pictures.standings import MOST_ROWS, Row, standings_scene
from cards.text import Text, name, number
from tests.pictures.cases import READER
from tests.pictures.looking import assert_inside, assert_no_text_is_covered


@pytest.mark.parametrize("podium", [False, True])
@pytest.mark.parametrize("players", [2, 7, 11, 60])
def test_standings_fit_a_phone_whatever_the_names(players, podium, texts):
    rows = [
        Row(at, name("W" * 32 if at % 2 else "张伟"), number(60_000))
        for at in range(1, players + 1)
    ]
    scene = standings_scene(Text("Hearts"), Text("Stopped"), rows, READER, podium=podium)
    assert_inside(scene)
    assert_no_text_is_covered(scene, texts)
    assert scene.size[1] <= 700 and not any("?" in text for text, _ in texts)
    assert sum(text == "60,000" for text, _ in texts) == min(players, MOST_ROWS)
