"""`cardnight demo`."""

import asyncio
import errno
import importlib.util
import logging
import threading
import webbrowser
from contextlib import suppress

import click


@click.command()
@click.option("--text", is_flag=True, help="Play in this terminal, with no browser.")
@click.option("--port", type=click.IntRange(1, 65535), help="The page's port on this machine.")
@click.option("--language", default="en", help="The players' language: en, es, pt-BR or de.")
def demo(text: bool, port: int | None, language: str) -> None:
    """Try the bot on a simulated Discord, with no token."""
    if not importlib.util.find_spec("simcord"):
        raise click.ClickException(
            "The demo needs Cardnight's `demo` extra. In the clone, run: pip install '.[demo]'"
        )
    from bot.demo import browser, club, terminal
    from bot.display.language import CODES

    locale = club.locale_for(language)
    if not locale:
        raise click.BadParameter(f"Choose one of {', '.join(CODES)}.", param_hint="--language")
    logging.basicConfig(level=logging.ERROR)
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(
                terminal.play(locale=locale)
                if text
                else browser.play(click.echo, _open, port, locale)
            )
    except OSError as error:
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        raise click.ClickException(f"Port {port} is not free. Choose another --port.") from None


def _open(url: str) -> None:
    # Some browsers do not return until they are closed, and the page must be served meanwhile.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
