"""What the commands for hosts share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from bot.config import TOKEN_VARIABLE, Config, ConfigError, default_config_path, load_config
from bot.storage.database import DatabaseError

WHERE_FROM = "the Bot page of your application at https://discord.com/developers/applications"
REJECTED = f"Discord rejected the token. Press Reset Token on {WHERE_FROM}, and use the new one."
ENDPOINT = (
    "The application has an Interactions Endpoint URL, so commands never reach this bot. "
    "Clear it on the General Information page of the Developer Portal."
)

config_option = click.option(
    "--config",
    "path",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="The config file, in place of the default one.",
)


@contextmanager
def in_a_sentence() -> Iterator[None]:
    try:
        yield
    except (ConfigError, DatabaseError) as error:
        raise click.ClickException(str(error)) from None


def read_config(path: Path | None) -> Config:
    """Load the config, and say where it and the database are."""
    with in_a_sentence():
        config = load_config(path)
    file = path or default_config_path()
    click.echo(
        f"Config:   {file}{'' if path or file.exists() else ' (none, so the defaults apply)'}"
    )
    click.echo(f"Database: {config.database}")
    return config


def token_problem(token: str) -> str:
    if not token:
        return (
            f"There is no bot token: copy one from {WHERE_FROM}, then run `cardnight init` "
            f"or put it in {TOKEN_VARIABLE}."
        )
    if not token.isascii() or not token.isprintable() or " " in token:
        return f"The token has spaces or stray characters in it. Copy it again from {WHERE_FROM}."
    return ""


def counted(number: int, noun: str = "card") -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")
