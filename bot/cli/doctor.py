"""`cardnight doctor`."""

import asyncio
import os
from collections.abc import Iterator
from pathlib import Path

import click

from bot.cli.common import ENDPOINT, REJECTED, config_option, counted, read_config, token_problem
from bot.config import Config, default_config_path
from bot.storage import database

Finding = tuple[bool, str]


@click.command()
@config_option
def doctor(path: Path | None) -> None:
    """Check the config, the database, the token and each server's permissions."""
    config = read_config(path)
    findings = [*_config(path or default_config_path()), *_database(Path(config.database))]
    problem = token_problem(config.token)
    findings += [(False, problem)] if problem else asyncio.run(_discord(config))
    for fine, finding in findings:
        click.echo(f"{'ok ' if fine else 'BAD'}  {finding}")
    if problems := sum(not fine for fine, _ in findings):
        raise click.ClickException(f"{counted(problems, 'problem')} to mend.")


def _config(file: Path) -> Iterator[Finding]:
    yield True, "The config is valid."
    if os.name == "posix" and file.exists() and file.stat().st_mode & 0o077:
        yield False, f"Other users can read the config. Run: chmod 600 {file}"


def _database(path: Path) -> Iterator[Finding]:
    if not path.exists():
        folder = next(parent for parent in path.parents if parent.exists())
        fine = folder.is_dir() and os.access(folder, os.W_OK)
        yield fine, "The first run makes the database." if fine else f"Cannot write in {folder}."
        return
    try:
        whole, tables, damaged = database.examine(path)
    except database.DatabaseError as error:
        yield False, str(error)
        return
    if not whole:
        yield False, "The database is corrupt. Restore a backup."
        return
    yield (
        True,
        f"The database is whole, with {counted(tables, 'table')} open and {damaged} set aside.",
    )


async def _discord(config: Config) -> list[Finding]:
    """Only plain requests, so a running bot is not disturbed and no command is changed."""
    import discord

    from bot.chat import checkup, failures

    try:
        name, invite, has_endpoint, servers = await checkup.ask_discord(config.token)
    except discord.LoginFailure:
        return [(False, REJECTED)]
    except failures.CALL_FAILED as error:
        return [(False, f"Cannot reach Discord ({failures.described(error)}). Check the network.")]
    findings = [(True, f"Discord accepts the token, for {name}.")]
    if has_endpoint:
        findings.append((False, ENDPOINT))
    for server, missing in servers:
        verdict = f"the bot's roles lack {missing}." if missing else "the bot has what it needs."
        findings.append((not missing, f"In {server}, {verdict}"))
    return findings if servers else [*findings, (False, f"The bot is in no server. Open {invite}")]
