import pytest

from bot.display.pictures import balance_plot
from bot.display.pictures.palette import GOLD
from bot.display.pictures.plot import axis_marks, plot_scene
from bot.display.reader import Reader
from tests.pictures.cases import BALANCES
from tests.pictures.looking import assert_inside, opened


@pytest.mark.parametrize("balances", [*BALANCES.values(), [0], [0, 1], [10**12, 0]])
def test_a_plot_stays_inside_and_gives_the_latest_balance(balances, texts):
    assert_inside(plot_scene(balances, Reader()))
    assert any(text.startswith(f"{balances[-1]:,} (") for text, _ in texts)


@pytest.mark.parametrize(("low", "high"), [(0, 0), (7, 7), (0, 1), (990, 1310), (3, 10**9)])
def test_the_axis_spans_the_balances_in_a_few_marks(low, high):
    marks = axis_marks(low, high)
    assert 0 <= marks[0] <= low <= high <= marks[-1] and 2 <= len(marks) <= 6


def test_winning_draws_a_rising_line():
    picture = opened(balance_plot([100, 500], Reader())).convert("RGB")
    left, right = (
        next(y for y in range(60, picture.height) if picture.getpixel((x, y)) == GOLD)
        for x in (150, 600)
    )
    assert right < left
