"""A spreadsheet's rows as the lines of a list. What could be read in two ways is refused."""

import csv
import re
from io import StringIO
from typing import NamedTuple

from cards.errors import IllegalMove
from cards.free.lists import heading, line_for
from cards.text import Text, digits
from cards.wording import one_line

_TITLE_ROWS = 5  # that may stand above a header
_MOST_COLUMNS = 30
_COUNT = re.compile(r"(\d{1,9})(?:[.,]0+)? ?[x×]?")
_UNCLEAR = Text("I can't tell the columns apart. Head them `name`, `meaning` and `copies`.")

Row = list[str]
Rows = dict[int, Row]  # those that are not blank, by their numbers


class _Columns(NamedTuple):
    name: int
    meaning: int | None
    copies: int | None


def as_lines(text: str, separators: str = "\t;,") -> str:
    rows = _without_total(_rows(text, separators))
    top = _header_at(rows)
    header, body = rows.get(top, []), {at: row for at, row in rows.items() if at > top}
    if wide := next((at for at, row in body.items() if header and len(row) > len(header)), 0):
        raise IllegalMove(
            Text(
                "Row {number} has more cells than the header. Put quotes round its text.",
                number=digits(wide),
            )
        )
    columns = _columns(header, list(body.values()))
    lines = {at: _line(row, columns, at) for at, row in body.items()}
    return "\n".join(lines.get(at, "") for at in range(1, max(lines, default=0) + 1))


def _rows(text: str, separators: str) -> Rows:
    if told := re.match(r"sep=(.)\n", text):  # as Excel writes it
        text, separators = text[told.end() - 1 :], told[1]
    tries, failed = [], []
    for separator in separators:
        try:
            tries.append(_parted(text, separator))
        except csv.Error:
            failed.append(separator)
    if not tries or (not any(max(map(_fit, tries))[:2]) and any(each in text for each in failed)):
        raise IllegalMove(Text("That file has a quote that is not closed, or is not CSV."))
    best, *others = sorted(tries, key=_fit, reverse=True)
    if any(_fit(each) == _fit(best) and each != best for each in others):
        raise IllegalMove(_UNCLEAR)
    for row in best.values():
        while not row[-1]:
            row.pop()
    if any(len(row) > _MOST_COLUMNS for row in best.values()):
        raise IllegalMove(Text("That has more than {most} columns.", most=_MOST_COLUMNS))
    return best


def _parted(text: str, separator: str) -> Rows:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    rows = (list(map(one_line, cells)) for cells in reader)
    return {number: row for number, row in enumerate(rows, 1) if any(row)}


def _fit(rows: Rows) -> tuple[bool, float, int]:
    """The right separator parts a header, or else most rows. Others part only some, by chance."""
    has_header = any(len(row) > 1 and _is_header(row) for row in list(rows.values())[:_TITLE_ROWS])
    parted = sum(len(row) > 1 for row in rows.values()) / max(1, len(rows))
    stray_quotes = sum(cell.count('"') for row in rows.values() for cell in row)
    return has_header, parted, -stray_quotes


def _without_total(rows: Rows) -> Rows:
    """The last row may only add up the copies."""
    last = rows.get(max(rows, default=0), [])
    words = [cell.casefold() for cell in last if cell and not _COUNT.fullmatch(cell)]
    is_total = len(last) > 1 and words in (["total"], ["sum"], ["summe"])
    return {at: row for at, row in rows.items() if not (is_total and row is last)}


def _is_header(row: Row) -> bool:
    """A card may well be called "Count", so such a word alone makes no header."""
    kinds = [heading(cell) for cell in row[:_MOST_COLUMNS]]
    return ("name" in kinds or any(kinds[1:])) and not any(map(_COUNT.fullmatch, row))


def _header_at(rows: Rows) -> int:
    """0 if there is none. Only titles, of one cell each, stand above a header of several."""
    for order, (at, row) in enumerate(list(rows.items())[:_TITLE_ROWS]):
        if _is_header(row) and (not order or len(row) > 1):
            return at
        if sum(map(bool, row)) > 1:
            break
    return 0


def _columns(header: Row, body: list[Row]) -> _Columns:
    """By their headings, and otherwise by what they hold."""
    named = {heading(cell): at for at, cell in reversed(list(enumerate(header))) if heading(cell)}
    width = max(map(len, body), default=0)
    cells = {at: [row[at] for row in body if at < len(row) and row[at]] for at in range(width)}
    rest = [at for at in cells if cells[at] and at not in named.values()]
    numbers = [at for at in rest if all(map(_COUNT.fullmatch, cells[at]))]
    words = [at for at in rest if at not in numbers]
    if any(
        len(cells[at]) > 1 and all(map(_COUNT.fullmatch, cells[at][1:]))
        for at in words
        if at and not header
    ):
        raise IllegalMove(_UNCLEAR)  # numbers, under what must be a heading
    unnamed = [kind for kind in ("name", "meaning") if kind not in named]
    if unnamed and len(words) > len(unnamed):
        raise IllegalMove(_UNCLEAR)
    named |= dict(zip(unnamed, words, strict=False))
    if "name" not in named:
        named["name"] = numbers.pop(0) if numbers else 0
    if header:
        numbers = [] if "copies" in named else [at for at in numbers if not _counts_up(cells[at])]
    if len(numbers) > 1 or (
        numbers and (header or (len(body) > 2 and _counts_up(cells[numbers[0]])))
    ):
        raise IllegalMove(_UNCLEAR)
    return _Columns(
        named["name"], named.get("meaning"), numbers[0] if numbers else named.get("copies")
    )


def _counts_up(column: list[str]) -> bool:
    """1, 2, 3 could be copies, but more likely numbers the rows."""
    return column == [str(number + 1) for number in range(len(column))]


def _line(row: Row, columns: _Columns, number: int) -> str:
    name, meaning, copies = (row[at] if at is not None and at < len(row) else "" for at in columns)
    if not name:
        raise IllegalMove(Text("Row {number} has no name.", number=digits(number)))
    if not (count := _COUNT.fullmatch(copies or "1")):
        raise IllegalMove(
            Text("The copies in row {number} are not a whole number.", number=digits(number))
        )
    if columns.meaning is None and columns.copies is None:  # so each cell is a whole line
        return name
    if not copies and (counted := re.fullmatch(r"(\d{1,9}) ?[xX×] (.+)", name)):
        return line_for(counted[2], meaning, int(counted[1]))
    return line_for(name, meaning, int(count[1]))
