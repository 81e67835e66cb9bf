"""A saved or pasted list, whether of lines or of a spreadsheet's rows, as the lines of a list."""

import re

from cards.errors import IllegalMove
from cards.free import list_tables
from cards.free.lists import heading
from cards.text import Text

LARGEST_FILE = 100_000  # bytes

_FENCE = re.compile(r"(?m)^```\w*$")  # around a list that is copied from a chat
_WORD_PROCESSORS_BULLET = re.compile(r"(?m)^ *(?:\d{1,3}[.)]|[-*•])\t")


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
    text = _WORD_PROCESSORS_BULLET.sub("", _FENCE.sub("", "\n".join(text.splitlines())))
    filled = [line for line in text.split("\n") if line.strip()]
    if is_a_table or (filled and _is_a_header(re.split("[,;\t]", filled[0]), least=2)):
        return list_tables.as_lines(text)
    if 2 * sum(bool(re.search(r"[^:\s]\t", line)) for line in filled) > len(filled):
        return list_tables.as_lines(text, "\t")
    if filled and _is_a_header(filled[0].split(":"), least=1):
        return text.replace(filled[0], "", 1)
    return text


def _is_a_header(cells: list[str], least: int) -> bool:
    kinds = [heading(cell) for cell in cells if cell.strip()]
    return len(kinds) >= least and all(kinds) and "name" in kinds
