"""`cardnight restore`."""

from pathlib import Path

import click

from bot.cli.common import config_option, in_a_sentence
from bot.config import load_config
from bot.storage import backups


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@config_option
def restore(file: Path, path: Path | None) -> None:
    """Check the backup FILE and make it the database. Stop the bot first."""
    with in_a_sentence():
        target = Path(load_config(path).database)
        replaced = backups.restore(target, file)
    click.echo(f"Restored {target} from {file}.")
    if replaced:
        click.echo(f"The database that was there is now {replaced}. Delete it once all is well.")
