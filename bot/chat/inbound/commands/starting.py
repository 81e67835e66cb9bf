"""What the commands that start a refereed game share."""

from bot.chat.inbound.commands.common import Interaction, act
from bot.tables.service import actions
from cards.moves import Move
from cards.pace import Speed

SEED = "A number that gives the same cards every time, for practice"
PACE = "A turn lasts about a minute (live), ten minutes (relaxed) or 24 hours (daily)"
LEVEL = "How well the computers play (strong)"
HINTS = "False takes the Hint button away"


async def start(
    interaction: Interaction,
    game: str,
    seed: int | None,
    pace: Speed | None,
    opening: Move | None = None,
    **rules: object,
) -> None:
    given = {name: value for name, value in rules.items() if value is not None}
    await act(interaction, actions.Start(game, given, seed, opening, pace))
