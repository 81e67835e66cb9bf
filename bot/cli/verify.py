"""`cardnight verify`: rebuild a shuffle from its proof, offline."""

import codecs
import os
import sys
import textwrap
import unicodedata
from pathlib import Path

import click

from bot.cli.common import counted
from cards.card import Cards
from cards.fair import Proof

LARGEST_FILE = 10_000_000  # bytes; some fifty thousand proofs
_CARDS_PER_ROW = 13
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Zl", "Zp")


# A proof may be split just before a dash, which is then no option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("proof", nargs=-1, required=True)
def verify(proof: tuple[str, ...]) -> None:
    """Rebuild the order of the cards from a PROOF that /fair gave.

    PROOF may also be the path of a text file with one proof on each line.
    """
    text = " ".join(proof)
    if os.path.isfile(text):  # unlike Path.is_file, it takes names that are too long
        _verify_file(Path(text))
    elif "v1." not in "".join(text.split()):
        raise click.ClickException(
            "That is neither a file nor a proof. A proof starts with v1. and comes from /fair."
        )
    else:
        try:
            _show(text)
        except ValueError as fault:
            raise click.ClickException(str(fault)) from None
    click.echo("Compare the hash, the words and the cards with those in the channel.")


def _verify_file(path: Path) -> None:
    """Go through every line, so that one bad proof does not hide the others."""
    lines = {number: line for number, line in enumerate(_read(path), 1) if line.strip()}
    if not lines:
        raise click.ClickException("That file is empty. Download it from /fair again.")
    faults = []
    for number, line in lines.items():
        click.echo(f"Line {number}")
        try:
            _show(line)
        except ValueError as fault:
            click.echo(f"{fault}\n")
            faults.append(f"Line {number}: {fault}")
    if faults:
        failed = f"{len(faults):,} of {counted(len(lines), 'proof')} failed."
        raise click.ClickException(f"{failed} {faults[0]}")


def _read(path: Path) -> list[str]:
    """The lines of a file, in any encoding that Notepad offers."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise click.ClickException(f"That file cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise click.ClickException("That file is too large to be a list of proofs.")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return data.decode("utf-16" if wide else "utf-8-sig", "replace").splitlines()


def _show(text: str) -> None:
    """Print a proof that holds. For any other, raise `ValueError` with a sentence."""
    proof = Proof.parse(text)
    if label := text.partition("#")[2].strip():
        click.echo(f"Label   {_printable(label)}")
    click.echo(f"Hash    {proof.hash}")
    if not proof.holds:
        raise ValueError(
            "The secret does not match the hash. The proof was miscopied, or this is not "
            "the shuffle that was promised."
        )
    click.echo("Secret  matches the hash")
    for word in proof.words:
        click.echo(f"Word    {_printable(word)}")
    if not proof.words:
        click.echo("Words   none")
    for index in range(len(proof.censuses)):
        cards = proof.order(index)
        title = f"Reshuffle {index}" if index else "Shuffle"
        click.echo(f"{title}, {counted(len(cards))}, top first:")
        click.echo(textwrap.indent(_rows(cards), "  "))
    click.echo()


def _rows(cards: Cards) -> str:
    """Rows of cards, each led by the position of its first."""
    # A pipe on Windows has no suit signs, so letters stand in for them.
    signs = _printable("♠♥♦♣") == "♠♥♦♣"
    names = [f"{card if signs else card.code!s:>3}" for card in cards]
    return "\n".join(
        f"{first + 1:3}: {' '.join(names[first : first + _CARDS_PER_ROW])}"
        for first in range(0, len(names), _CARDS_PER_ROW)
    )


def _printable(text: str) -> str:
    """`text` with escapes for whatever a terminal would obey, hide or fail to encode."""
    shown = "".join(
        ascii(char)[1:-1] if unicodedata.category(char) in _UNPRINTABLE else char for char in text
    )
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    return shown.encode(encoding, "backslashreplace").decode(encoding)
