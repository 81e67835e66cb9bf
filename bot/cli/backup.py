"""`cardnight backup`."""

from pathlib import Path

import click

from bot.cli.common import config_option, in_a_sentence
from bot.config import load_config
from bot.storage import backups


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@config_option
def backup(file: Path, path: Path | None) -> None:
    """Copy the database to a new FILE, and check it. This is safe while the bot runs."""
    with in_a_sentence():
        source = Path(load_config(path).database)
        backups.back_up(source, file)
    click.echo(f"Copied {source} to {file}, and checked the copy.")
