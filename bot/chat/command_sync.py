"""Registering the slash commands. It is slow and rationed, so it is done only on a change."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands

from bot.chat import failures, library_patches
from bot.chat.command_words import Translator

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[discord.Client]
Command = Mapping[str, Any]

RETRY_SECONDS: float = 5
REFUSED_RETRY_SECONDS: float = 3600
ENTRY_POINT = 4  # the type of the command that Discord itself makes for an Activity
ACTIVITIES = (
    "The application has Activities enabled. Turn them off in the Developer Portal, under "
    "Activities, Settings, or give Cardnight an application of its own."
)
_CAUSES = {
    30034: "Discord's daily limit on new commands is used up. It passes within a day.",
    50035: "Discord finds one of them invalid. Upgrade Cardnight, or report this.",
    50240: ACTIVITIES,
}
# Discord adds fields of its own to what it was sent, and leaves out those that are unset.
_COMPARED = (
    *("type", "name", "description", "options", "choices", "value", "required", "autocomplete"),
    *("min_value", "max_value", "min_length", "max_length", "channel_types"),
    *("nsfw", "default_member_permissions", "contexts", "integration_types"),
)
_TRANSLATED = ("name_localizations", "description_localizations")


class CommandSync:
    """Works in the background, since the commands that Discord already has go on working."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.problem = ""
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        self.stop()
        self._task = asyncio.create_task(self._keep_trying())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _keep_trying(self) -> None:
        delay = RETRY_SECONDS
        while True:
            try:
                await self._sync()
            except failures.CALL_FAILED as error:
                self.problem = _cause(error)
                wait = delay if failures.may_pass(error) else REFUSED_RETRY_SECONDS
                if isinstance(error, discord.RateLimited):
                    wait = max(wait, error.retry_after)
            else:
                self.problem = ""
                return
            log.warning(
                "Cannot register the slash commands. %s Those that Discord has go on working. "
                "Trying again in %.0f s.",
                self.problem,
                wait,
            )
            await asyncio.sleep(wait)
            delay = min(2 * delay, REFUSED_RETRY_SECONDS)

    async def _sync(self) -> None:
        registered = await library_patches.registered_commands(self.tree.client)
        await self.tree.set_translator(Translator())
        if not await are_current(self.tree, registered):
            self.problem = self.problem or "Discord has yet to answer, which can take minutes."
            await self.tree.sync()
            log.info("Registered the slash commands.")


async def payloads(tree: Tree) -> list[dict[str, Any]]:
    """The commands as Discord is sent them."""
    return [await each.get_translated_payload(tree, Translator()) for each in tree.get_commands()]


async def are_current(tree: Tree, registered: Iterable[Command]) -> bool:
    ours = await payloads(tree)
    return _by_name(ours) == _by_name(each for each in registered if not is_entry_point(each))


def is_entry_point(command: Command) -> bool:
    return command.get("type") == ENTRY_POINT


def _by_name(commands: Iterable[Command]) -> dict[tuple[int, str], object]:
    return {(each["type"], each["name"]): _essence(each) for each in commands}


def _essence(part: Any) -> object:
    if isinstance(part, list):
        return [_essence(each) for each in part]
    if isinstance(part, dict):
        given = (key for key in _COMPARED if part.get(key) not in (None, [], ""))
        translated = {key: part[key] for key in _TRANSLATED if part.get(key)}
        return {key: _essence(part[key]) for key in given if part[key] is not False} | translated
    return part


def _cause(error: BaseException) -> str:
    if isinstance(error, discord.HTTPException) and error.code in _CAUSES:
        return _CAUSES[error.code]
    if isinstance(error, discord.RateLimited):
        return "Discord has asked the bot to wait."
    if failures.may_pass(error):
        return f"Discord is slow or failing ({failures.described(error)})."
    return f"Discord refuses them ({failures.described(error)})."
