"""`cardnight run`."""

import asyncio
import gc
import logging
from pathlib import Path

import click

from bot.cli.common import REJECTED, config_option, in_a_sentence, read_config, token_problem
from bot.cli.log_repeats import RepeatFilter


@click.command()
@config_option
def run(path: Path | None) -> None:
    """Connect to Discord and serve tables until stopped."""
    config = read_config(path)
    if problem := token_problem(config.token):
        raise click.ClickException(problem)

    import discord

    from bot.chat import connection

    gc.freeze()  # or every full collection would stop the tables to walk the libraries
    gc.set_threshold(10_000)  # at the default of 700, every move sets off a collection or two
    # Never DEBUG: at that level discord.py logs whole messages and interaction tokens.
    handler = logging.StreamHandler()
    handler.addFilter(RepeatFilter())
    logging.basicConfig(
        level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s", handlers=[handler]
    )
    try:
        with in_a_sentence():
            asyncio.run(
                connection.stay_connected(config, lambda link: click.echo(f"Invite:   {link}"))
            )
    except discord.LoginFailure:
        raise click.ClickException(REJECTED) from None
    except discord.ConnectionClosed as closed:
        raise click.ClickException(_why_closed(closed.code)) from None
    except discord.HTTPException as error:
        raise click.ClickException(
            f"Discord refused the bot's start (HTTP {error.status}, code {error.code}). "
            "Run `cardnight doctor`, and try again later."
        ) from None


def _why_closed(code: int) -> str:
    if code == 4004:
        return REJECTED
    if code in (4010, 4011):
        return "Discord wants other shards. Set `shard_count` to one for each 2,000 servers or so."
    return f"Discord closed the connection for good (code {code}). Upgrade Cardnight and try again."
