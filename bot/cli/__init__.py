"""The `cardnight` command. Each part imports what is heavy only when it runs."""

import click

from bot.cli.backup import backup
from bot.cli.demo import demo
from bot.cli.doctor import doctor
from bot.cli.init import init
from bot.cli.odds import odds
from bot.cli.restore import restore
from bot.cli.run import run
from bot.cli.simulate import simulate
from bot.cli.verify import verify


@click.group(commands=[run, demo, init, doctor, backup, restore, odds, simulate, verify])
@click.version_option(package_name="cardnight")
def main() -> None:
    """A card table in any Discord channel."""
