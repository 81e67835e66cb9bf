"""`cardnight doctor`."""

import asyncio
import os
import platform
import re
import sys
from collections.abc import Callable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from bot.chat import status
from bot.cli.common import (
    ENDPOINT,
    REJECTED,
    config_option,
    counted,
    in_a_sentence,
    read_config,
    token_problem,
)
from bot.config import Config, default_config_path, load_config
from bot.storage import database

if TYPE_CHECKING:
    from bot.chat.checkup import Checkup

Finding = tuple[bool, str]


class Id(click.ParamType):  # type: ignore[type-arg]  # not generic in click 8.2
    """Of a channel or a user: the number, or a link or a mention that ends in it."""

    name = "id"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        pattern = r"(?:https://\S+/channels/[0-9]+/|<[#@]!?)?([1-9][0-9]{0,18})(?:>|/[0-9]*)?"
        if not (found := re.fullmatch(pattern, str(value).strip())):
            self.fail(
                "give its id. Turn on Developer Mode in Discord's Advanced settings, then "
                "right-click it and copy the id.",
                param,
                ctx,
            )
        return int(found[1])


@click.command()
@config_option
@click.option(
    "--try",
    "channel",
    type=Id(),
    metavar="CHANNEL",
    help="Also post, edit and react in this channel (its link or id), and wait for your press.",
)
@click.option("--dm", "user", type=Id(), metavar="USER", help="With --try, DM this user id too.")
@click.option("--health", is_flag=True, help="Only say whether the running bot has Discord.")
def doctor(path: Path | None, channel: int | None, user: int | None, health: bool) -> None:
    """Check the config, the database, the token, the commands and each server's permissions."""
    if user and not channel:
        raise click.UsageError("--dm goes with --try CHANNEL.")
    if health and channel:
        raise click.UsageError("Give either --health or --try.")
    if health:
        _health(path)
        return
    config, verdicts = read_config(path), []

    def report(fine: bool, finding: str) -> None:
        verdicts.append(fine)
        click.echo(f"{'ok ' if fine else 'BAD'}  {finding}")

    if channel:
        releases = ", ".join(f"{each} {version(each)}" for each in ("cardnight", "discord.py"))
        click.echo(f"Versions: {releases}, Python {platform.python_version()} on {sys.platform}")
    for finding in (*_config(path or default_config_path()), *_database(Path(config.database))):
        report(*finding)
    if problem := token_problem(config.token):
        report(False, problem)
    else:
        asyncio.run(_discord(config, channel, user, report))
    if problems := verdicts.count(False):
        raise click.ClickException(f"{counted(problems, 'problem')} to mend.")


def _health(path: Path | None) -> None:
    """It calls nobody and opens no database, so it can be run every few seconds."""
    with in_a_sentence():
        said = status.read(load_config(path).database)
    if not said.is_running:
        raise click.ClickException("The bot is stopped, stuck or not yet connected.")
    if not said.in_reach:
        raise click.ClickException("The bot is running, but cannot reach Discord.")
    click.echo("The bot is running, and has Discord in reach.")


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


async def _discord(
    config: Config, channel: int | None, user: int | None, report: Callable[[bool, str], None]
) -> None:
    """A running bot is not disturbed, and no command is changed."""
    import discord

    from bot.chat import checkup, failures, trial, unreachable

    try:
        for finding in _application(await checkup.ask_discord(config), config):
            report(*finding)
        if channel:
            await trial.try_out(
                config, channel, user, report, lambda ask: click.echo(f"...  {ask}")
            )
    except discord.LoginFailure:
        report(False, REJECTED)
    except failures.CALL_FAILED as error:
        report(False, unreachable.explained(error))


def _application(found: "Checkup", config: Config) -> Iterator[Finding]:
    from bot.chat.command_sync import ACTIVITIES

    yield True, f"Discord accepts the token, for {found.name}."
    if found.has_endpoint:
        yield False, ENDPOINT
    if found.commands_are_current:
        yield True, "Discord has the slash commands."
    elif cause := ACTIVITIES if found.has_activities else status.read(config.database).commands:
        yield False, f"Discord's slash commands are missing or old. {cause}"
    else:
        yield True, "The next run registers the slash commands."
    for server, missing in found.servers:
        verdict = f"the bot's roles lack {missing}." if missing else "the bot has what it needs."
        yield not missing, f"In {server}, {verdict}"
    if not found.servers:
        yield False, f"The bot is in no server. Open {found.invite}"
    elif found.portal_omits_bot:
        yield True, f"Discord's Add App button leaves the bot out, so invite it by {found.invite}"
