import logging

from bot.cli.log_repeats import MOST_ALIKE, RepeatFilter


def record(at, line=1):
    made = logging.LogRecord("bot", logging.WARNING, "a.py", line, "Table %s failed.", (7,), None)
    made.created = at
    return made


def test_a_flood_of_one_line_is_cut_short_and_counted_and_other_lines_pass():
    repeats = RepeatFilter()
    assert sum(repeats.filter(record(second / 10)) for second in range(400)) == MOST_ALIKE
    assert repeats.filter(record(41, line=2))
    later = record(61)
    assert repeats.filter(later)
    assert later.getMessage() == "Table 7 failed. (395 lines like this were left out.)"
