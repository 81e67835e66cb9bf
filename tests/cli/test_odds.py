import json

import pytest
from click.testing import CliRunner

from bot.cli.odds import odds
from tests.rules.test_coach import faced


def run(line):
    return CliRunner().invoke(odds, line.split())


def answer(line):
    result = run(f"{line} --json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def test_json_gives_the_best_play_and_each_value():
    worth = {"stand": -0.540954439, "hit": -0.534675562, "double": -1.069351125, "surrender": -0.5}
    assert answer("T 6 --dealer T") == {"best": "surrender", "ev": pytest.approx(worth, abs=1e-8)}


@pytest.mark.parametrize("cards", ["10 6", "k 6", "6,Q", "JH 6♠", "ten six", "queen of hearts 6c"])
def test_suits_and_spellings_make_no_difference(cards):
    assert answer(f"{cards} --dealer kd") == answer("T 6 --dealer T")


@pytest.mark.parametrize(
    ("line", "plays"),
    [
        ("K T", "stand hit double split surrender"),
        ("T 6 --no-surrender", "stand hit double"),
        ("T 4 2", "stand hit"),
        ("7 7 7", "stand hit"),
    ],
)
def test_only_legal_plays_are_valued(line, plays):
    assert list(answer(f"{line} --dealer 9")["ev"]) == plays.split()


def test_the_rule_options_reach_the_coach():
    decision = faced("99", "A", decks=2, hit_soft_17=True, double_after_split=False)
    worth = answer("9 9 --dealer A --decks 2 --hit-soft-17 --no-das")["ev"]
    assert worth == decision.expected_values()


@pytest.mark.parametrize(("pays", "prize"), [("3:2", 1.5), ("6:5", 1.2)])
def test_a_blackjack_is_worth_its_prize(pays, prize):
    assert answer(f"A K --dealer 5 --pays {pays}") == {"best": "stand", "ev": {"stand": prize}}


def test_the_text_states_the_rules_and_marks_the_estimate():
    rules, verdict, first, second, *_ = run("9 9 --dealer 7").stdout.splitlines()
    assert rules.startswith("6 decks")
    assert verdict.startswith("Stand is best with a pair of 9s against a 7.")
    assert first.split() == ["Stand", "+0.399576"]
    assert second.startswith("  Split") and second.endswith("(estimate)")


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("T 6", "--dealer"),
        ("T --dealer 5", "at least two cards"),
        ("T 11 --dealer 5", "can't read '11'"),
        ("T6 --dealer 5", "a space between cards"),
        ("T 6 --dealer X", "can't read 'X'"),
        ("T 6 --dealer 5,5", "one card"),
        ("T 6 --dealer ,", "one card"),
        ("TS joker --dealer 5", "no jokers"),
        ("T 6 K --dealer 5", "bust with 26"),
        ("A A A A --dealer A --decks 1", "5 aces, and the shoe has only 4"),
        ("T 6 --dealer 5 --decks 9", "--decks"),
        ("T 6 --dealer 5 --pays 2:1", "--pays"),
    ],
)
def test_bad_input_is_explained(line, complaint):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr
