from importlib import import_module

import pytest
from click.testing import CliRunner
from msgspec.structs import replace

from cards.fair import Proof
from tests.rules.test_fair import VECTOR

module = import_module("bot.cli.verify")
PROOF = VECTOR["proof"]
FORGED = PROOF.replace(".0001", ".1001")


def run(*arguments, **options):
    result = CliRunner(**options).invoke(module.verify, list(map(str, arguments)))
    assert result.exception is None or isinstance(result.exception, SystemExit)
    return result


def with_words(*words):
    return replace(Proof.parse(PROOF), words=words)


def test_it_prints_the_hash_the_words_and_the_cards_of_each_shuffle():
    result = run(PROOF)
    lines = result.stdout.splitlines()
    assert result.exit_code == 0
    assert lines[:5] == [
        "Hash    " + PROOF.split(".")[1],
        "Secret  matches the hash",
        "Word    clover",
        "Word    née 7",
        "Shuffle, 52 cards, top first:",
    ]
    assert [line.split()[0] for line in lines[5:9]] == ["1:", "14:", "27:", "40:"]
    assert [card for line in lines[5:9] for card in line.split()[1:]] == VECTOR["order 0"].split()
    assert lines[9] == "Reshuffle 1, 8 cards, top first:"
    assert lines[10].split()[1:] == VECTOR["order 1"].split()


def test_it_says_when_there_are_no_words():
    assert "Words   none" in run(with_words()).stdout


def test_a_proof_that_the_shell_split_is_put_together():
    assert run("v", PROOF[1:80], PROOF[80:200], PROOF[200:]).stdout == run(PROOF).stdout


def test_a_split_before_a_dash_in_the_words_is_not_taken_for_an_option():
    proof = str(with_words("ab>"))
    start, dash, rest = proof.partition("-")
    assert run(start, dash + rest).stdout == run(proof).stdout


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        (FORGED, "The secret does not match the hash."),
        (PROOF[:-1], "That is not a whole proof."),
        (PROOF.replace("Y2xv", "____"), "words in that proof are damaged."),
        ("missing.txt", "neither a file nor a proof."),
        (".", "neither a file nor a proof."),
        ("", "neither a file nor a proof."),
    ],
)
def test_it_fails_with_a_sentence_and_shows_no_cards(text, sentence):
    result = run(text)
    assert result.exit_code == 1
    assert sentence in result.stderr and "♠" not in result.output


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_a_file_of_proofs_however_notepad_saved_it(tmp_path, encoding):
    mark = "\ufeff" if "16" in encoding else ""
    path = tmp_path / "my proofs.txt"
    path.write_bytes(f"{mark}{PROOF}\r\n\r\n{with_words('x')} \r\n".encode(encoding))
    result = run(path)
    assert (result.exit_code, result.stdout.count("Secret  matches")) == (0, 2)


def test_a_bad_line_fails_the_file_and_the_others_are_still_shown(tmp_path):
    path = tmp_path / "proofs.txt"
    path.write_text(f"{PROOF}\n{FORGED}\n{PROOF[:99]}\n{PROOF}\n")
    result = run(path)
    assert (result.exit_code, result.stdout.count("Secret  matches")) == (1, 2)
    assert "2 of 4 proofs failed. Line 2: The secret does not match" in result.stderr


@pytest.mark.parametrize(
    ("data", "sentence"),
    [(b"\r\n", "empty"), (b"\x89PNG\xff\x1b\0", "not a whole proof"), (b"v" * 1001, "too large")],
    ids=["empty", "binary", "large"],
)
def test_a_file_of_something_else(tmp_path, monkeypatch, data, sentence):
    monkeypatch.setattr(module, "LARGEST_FILE", 1000)
    (tmp_path / "file").write_bytes(data)
    result = run(tmp_path / "file")
    assert result.exit_code == 1 and sentence in result.stderr


def test_words_cannot_control_the_terminal():
    output = run(with_words("\x1b[2J\x9b\a", "a\rSecret\u202e\u2028", "🍀")).stdout_bytes.decode()
    assert output.split("\n")[2:5] == [
        r"Word    \x1b[2J\x9b\x07",
        r"Word    a\rSecret\u202e\u2028",
        "Word    🍀",
    ]


def test_an_output_without_suit_signs_gets_letters():
    result = run(with_words("clover", "née 7"), charset="cp1252")
    assert "1:  KS  QC  4C" in result.stdout and "née 7" in result.stdout
    assert r"\U0001f340" in run(with_words("🍀"), charset="cp1252").stdout
