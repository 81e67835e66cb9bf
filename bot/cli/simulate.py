"""`cardnight simulate`: measure Blackjack's odds by playing it."""

import os
import secrets
import signal
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import click
import msgspec
from click.core import ParameterSource

from bot.cli import rule_options
from cards.blackjack import simple
from cards.blackjack.display import house_rules
from cards.blackjack.rules import Rules
from cards.blackjack.simulation import Batch, batches, summarise


@click.command()
@click.option(
    "--rules",
    "game",
    type=click.Choice(["simple", "casino"]),
    default="casino",
    show_default=True,
    help="Which Blackjack to play.",
)
@click.option(
    "--rounds",
    type=click.IntRange(min=1),
    default=100_000,
    show_default=True,
    help="How many rounds to play.",
)
@click.option(
    "--hit-below",
    type=click.IntRange(0, 22),
    help="Hit below this total and otherwise stand, in place of the best strategy.",
)
@click.option("--seed", type=int, help="The same seed gives the same result.")
@rule_options.rule_options
@click.option("--fresh-shoe", is_flag=True, help="Shuffle before every round.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def simulate(
    game: str,
    rounds: int,
    hit_below: int | None,
    seed: int | None,
    rules: Rules,
    fresh_shoe: bool,
    as_json: bool,
) -> None:
    """Measure Blackjack's odds by playing the real game on all cores."""
    from rich.console import Console
    from rich.progress import Progress

    if game == "simple":
        _refuse_casino_options()
    if seed is None:
        seed = secrets.randbelow(10**9)
    run = Batch(simple.Rules() if game == "simple" else rules, rounds, seed, hit_below, fresh_shoe)

    gains: Counter[float] = Counter()
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=rounds)
        for played in _play(run):
            gains += played
            progress.advance(bar, played.total())

    summary = summarise(gains)
    if as_json:
        click.echo(msgspec.json.encode(summary))
        return
    shoe = " · fresh shoe" if fresh_shoe else ""
    click.echo(f"Rules       {'simple' if game == 'simple' else house_rules(rules) + shoe}")
    click.echo(f"Strategy    {'best' if hit_below is None else f'hit below {hit_below}'}")
    click.echo(f"Rounds      {summary.rounds:,} (seed {seed})")
    click.echo(f"Win rate    {summary.win_rate:.2%}")
    click.echo(f"House edge  {summary.edge:.3%} ± {summary.stderr:.3%} (one standard error)")


def _refuse_casino_options() -> None:
    context = click.get_current_context()
    for name in rule_options.NAMES:
        if context.get_parameter_source(name) != ParameterSource.DEFAULT:
            raise click.UsageError(f"--{name.replace('_', '-')} needs --rules casino.")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play(run: Batch) -> Iterator[Counter[float]]:
    """Each batch's results, as it ends."""
    import multiprocessing

    workers = len(list(islice(batches(run), _cores())))
    if workers == 1:
        yield from map(Batch.play, batches(run))
        return
    # Forking is unsafe beside the progress bar's thread. Ctrl-C is left to this process.
    context = multiprocessing.get_context("spawn")
    with context.Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(Batch.play, batches(run))
