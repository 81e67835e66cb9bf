"""A saved or pasted list, whether of lines or of a spreadsheet's rows, as the lines of a list."""

import csv
import re
from io import StringIO
from typing import NamedTuple

from cards.errors import IllegalMove
from cards.free.lists import heading, line_for
from cards.text import Text, digits
from cards.wording import one_line

LARGEST_FILE = 100_000  # bytes
_SEPARATORS = "\t;,"
_TITLE_ROWS = 5  # that may stand above a header
_COUNT = re.compile(r"(\d{1,9})(?:[.,]0+)? ?[x×]?")
Row = list[str]


class _Columns(NamedTuple):
    name: int
    meaning: int | None
    copies: int | None


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise IllegalMove(
            Text("A list's file can have {most} kB at most.", most=LARGEST_FILE // 1000)
        )


def from_file(name: str, data: bytes) -> str:
    return as_lines(decoded(data), is_a_table=name.lower().endswith((".csv", ".tsv")))


def decoded(data: bytes) -> str:
    check_size(len(data))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise _not_text() from None
    if "\0" in text:
        raise _not_text()
    return text


def _not_text() -> IllegalMove:
    return IllegalMove(
        Text("That file is not UTF-8 text. Save it as “CSV UTF-8”, or as UTF-8 text.")
    )


def as_lines(text: str, *, is_a_table: bool = False) -> str:
    """Each row stays on its own line number. Cells pasted from a spreadsheet have tabs between."""
    text = re.sub(
        r"(?<![^\r\n])```\w*(?![^\r\n])", "", text
    )  # the fence around a list copied from a chat
    if is_a_table or (re.search(r"\S\t+\S", text) and not re.search(r":\t", text)):
        return "\n".join(_table_lines(_rows(text, _SEPARATORS if is_a_table else "\t")))
    lines = text.splitlines()
    first = next((at for at, line in enumerate(lines) if one_line(line)), 0)
    headings = lines[first].split(":") if lines else []
    if headings and heading(headings[0]) == "name" and all(map(heading, headings)):
        lines[first] = ""
    return "\n".join(lines)


def _rows(text: str, separators: str) -> list[Row]:
    if told := re.match(r"sep=(.)\r?\n", text):  # as Excel writes it
        text, separators = text[told.end() - 1 :], told[1]
    try:
        tries = [
            list(csv.reader(StringIO(text, newline=""), delimiter=each, skipinitialspace=True))
            for each in separators
        ]
    except csv.Error:
        raise IllegalMove(Text("That file is not a CSV file that I can read.")) from None
    rows = max(tries, key=_fit)
    return [[one_line(cell) for cell in row] for row in rows]


def _fit(rows: list[Row]) -> tuple[bool, float]:
    """The right separator parts a header, or else most rows. Others part only some, by chance."""
    widths = [len(row) for row in rows if any(row)]
    has_header = any(len(row) > 1 and _is_header(row) for row in rows[:_TITLE_ROWS])
    return has_header, sum(width > 1 for width in widths) / max(1, len(widths))


def _is_header(row: Row) -> bool:
    """A card may well be called "Count", so such a word alone makes no header."""
    kinds = [heading(cell) for cell in row]
    return ("name" in kinds or any(kinds[1:])) and not any(map(_COUNT.fullmatch, row))


def _table_lines(rows: list[Row]) -> list[str]:
    filled = [at for at, row in enumerate(rows) if any(row)][:_TITLE_ROWS]
    top = next((at for at in filled if _may_head(rows, at, filled)), -1)
    body = _without_total(rows[top + 1 :])
    columns = _columns(rows[top] if top >= 0 else [], body)
    return [""] * (top + 1) + [_line(row, columns, top + 2 + at) for at, row in enumerate(body)]


def _without_total(rows: list[Row]) -> list[Row]:
    """A spreadsheet's last row may only add up the copies."""
    last = next((row for row in reversed(rows) if any(row)), [])
    words = [cell.casefold() for cell in last if cell and not _COUNT.fullmatch(cell)]
    is_total = len(last) > 1 and words in (["total"], ["sum"], ["summe"])
    return [[] if is_total and row is last else row for row in rows]


def _may_head(rows: list[Row], at: int, filled: list[int]) -> bool:
    """Only titles, of one cell each, stand above a header of several."""
    above = [rows[each] for each in filled if each < at]
    is_under_titles = sum(map(bool, rows[at])) > 1 and all(
        sum(map(bool, row)) == 1 for row in above
    )
    return _is_header(rows[at]) and (not above or is_under_titles)


def _columns(header: Row, body: list[Row]) -> _Columns:
    """By their headings, and otherwise by what they hold."""
    named = {heading(cell): at for at, cell in reversed(list(enumerate(header))) if heading(cell)}
    width = max(map(len, body), default=0)
    cells = {at: [row[at] for row in body if row[at:] and row[at]] for at in range(width)}
    rest = [at for at in cells if cells[at] and at not in named.values()]
    numbers = [at for at in rest if all(map(_COUNT.fullmatch, cells[at]))]
    words = [at for at in rest if at not in numbers]
    if "name" not in named:
        named["name"] = (words or numbers or [0]).pop(0)
    if not header and (len(words) > 1 or len(numbers) > 1 or _counts_up(numbers, cells)):
        raise IllegalMove(
            Text("I can't tell the columns apart. Head them `name`, `meaning` and `copies`.")
        )
    if "meaning" not in named and words:
        named["meaning"] = words[0]
    if not header and numbers:
        named["copies"] = numbers[0]
    return _Columns(named["name"], named.get("meaning"), named.get("copies"))


def _counts_up(numbers: list[int], cells: dict[int, list[str]]) -> bool:
    """A column of 1, 2, 3 could be copies, but more likely numbers the rows."""
    return any(
        len(cells[at]) > 2 and cells[at] == [str(n + 1) for n in range(len(cells[at]))]
        for at in numbers
    )


def _line(row: Row, columns: _Columns, number: int) -> str:
    name, meaning, copies = (row[at] if at is not None and row[at:] else "" for at in columns)
    if not any(row):
        return ""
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
