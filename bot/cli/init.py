"""`cardnight init`."""

import json
import os
import shlex
import sys
from pathlib import Path

import click

from bot.cli import systemd
from bot.cli.common import WHERE_FROM, config_option, in_a_sentence, token_problem
from bot.config import clean_token, default_config_path, default_database, load_config


@click.command()
@config_option
def init(path: Path | None) -> None:
    """Ask for the token and write a config, and a systemd unit if you want one."""
    file = (path or default_config_path()).expanduser().absolute()
    try:
        if file.exists():
            click.echo(f"{file} exists, and stays as it is. To change the token, edit it.")
        else:
            _write_config(file, _ask_for_token())
        if sys.platform == "linux" and _wants_unit():
            _write_unit(file)
    except OSError as error:
        raise click.ClickException(
            f"Cannot write {error.filename}: {error.strerror}. Choose another --config."
        ) from None
    click.echo(f"Start the bot here with: cardnight run{f' --config {file}' if path else ''}")


def _ask_for_token() -> str:
    click.echo(f"Copy the token from {WHERE_FROM}.")
    token = clean_token(click.prompt("Token (it is not shown)", hide_input=True))
    if problem := token_problem(token):
        raise click.ClickException(problem)
    return token


def _wants_unit() -> bool:
    return click.confirm("Write a systemd unit, so that the bot starts at boot?")


def _write_config(file: Path, token: str) -> None:
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The database is named, so that a service with another environment finds the same one.
    settings = {"token": token, "database": default_database()}
    with open(
        os.open(file, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="utf-8"
    ) as out:
        out.write("# Cardnight's config. config.example.toml explains every key.\n")
        out.writelines(
            f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items()
        )
    click.echo(f"Wrote {file}, which only you can read.")


def _write_unit(config_file: Path) -> None:
    with in_a_sentence():
        data = Path(load_config(config_file).database).parent
    data.mkdir(mode=0o700, parents=True, exist_ok=True)  # systemd will not start without it
    unit = config_file.with_name("cardnight.service")
    unit.write_text(systemd.unit(config_file, data), "utf-8")
    click.echo(f"Wrote {unit}. Install it with:")
    click.echo(f"  sudo cp {shlex.quote(str(unit))} /etc/systemd/system/")
    click.echo("  sudo systemctl enable --now cardnight")
