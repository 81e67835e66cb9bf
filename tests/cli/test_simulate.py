import json
import re
import statistics
from collections import Counter
from importlib import import_module

import pytest
from click.testing import CliRunner

from cards.blackjack import simulation
from cards.blackjack.casino import Rules
from cards.blackjack.simulation import Batch, batches, summarise

module = import_module("bot.cli.simulate")


def run(line):
    return CliRunner().invoke(module.simulate, line.split())


def answer(line):
    result = run(f"{line} --json")
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def test_the_simple_rules_win_as_often_as_exact_enumeration_says():
    result = answer("--rules simple --rounds 5000 --seed 1")
    assert list(result) == ["rounds", "win_rate", "edge", "stderr"]
    assert result["rounds"] == 5000
    assert result["edge"] == pytest.approx(1 - 2 * result["win_rate"])
    assert result["edge"] == pytest.approx(1 - 2 * 0.446717273, abs=3 * result["stderr"])


def test_copying_the_dealer_costs_what_it_should():
    # The exact edge is from https://github.com/possibly-wrong/blackjack. A run this short only
    # catches gross faults; docs/blackjack.md has the long ones.
    result = answer("--rounds 10000 --hit-below 17 --seed 1")
    assert result["stderr"] == pytest.approx(0.0098, abs=0.0002)
    assert result["edge"] == pytest.approx(0.056756, abs=3 * result["stderr"])


@pytest.mark.parametrize("game", ["simple", "casino"])
def test_hit_below_replaces_the_strategy(game):
    assert answer(f"--rules {game} --rounds 300 --seed 1 --hit-below 21")["edge"] > 0.4


def test_every_option_changes_the_game():
    options = ["", "--decks 1", "--hit-soft-17", "--pays 6:5", "--no-surrender", "--no-das"]
    options += ["--fresh-shoe", "--seed 2"]
    edges = {answer(f"--rounds 600 --seed 1 {option}")["edge"] for option in options}
    assert len(edges) == len(options)


def test_a_seed_gives_the_same_result_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(simulation, "BATCH_ROUNDS", 100)
    results = []
    for cores in (1, 2):
        monkeypatch.setattr(module, "_cores", lambda cores=cores: cores)
        results.append(answer("--rounds 450 --seed 7"))
    assert results[0] == results[1] and results[0]["rounds"] == 450


def test_no_two_batches_play_the_same_cards():
    parts = [part for seed in (1, 2) for part in batches(Batch(Rules(), 25_000, seed))]
    assert len({part.seed for part in parts}) == 6


def test_the_summary_is_the_mean_loss_and_its_standard_error():
    gains = [1.5, 1, 0, -0.5, -1, -1, -2]
    summary = summarise(Counter(gains))
    assert (summary.win_rate, summary.edge) == pytest.approx((2 / 7, 2 / 7))
    assert summary.stderr == pytest.approx(statistics.stdev(gains) / 7**0.5)


def test_the_text_gives_the_seed_that_repeats_the_run():
    text = run("--rounds 50").stdout
    (seed,) = re.findall(r"50 \(seed (\d+)\)", text)
    assert "House edge" in text
    assert run(f"--rounds 50 --seed {seed}").stdout == text


def test_one_round_is_enough():
    assert answer("--rounds 1 --seed 1")["rounds"] == 1


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("--rounds 0", "--rounds"),
        ("--rounds many", "--rounds"),
        ("--rules poker", "--rules"),
        ("--hit-below 23", "--hit-below"),
        ("--decks 0", "--decks"),
        ("--rules simple --decks 6", "--decks needs --rules casino"),
        ("--rules simple --no-das", "--no-das needs --rules casino"),
    ],
)
def test_bad_input_is_explained(line, complaint):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert complaint in result.stderr
