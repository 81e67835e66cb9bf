"""What the bot needs to be allowed in a channel, by the names that Discord's settings use."""

from discord import Permissions
from discord.utils import oauth_url

from cards.text import BLANK, Text, joined

_NAMES = {
    "view_channel": Text("View Channel"),
    "send_messages": Text("Send Messages"),
    "send_messages_in_threads": Text("Send Messages in Threads"),
    "attach_files": Text("Attach Files"),
    "add_reactions": Text("Add Reactions"),
    "read_message_history": Text("Read Message History"),
    "create_public_threads": Text("Create Public Threads"),
}
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")
FOR_A_TABLE = tuple(name for name in _NAMES if name != "create_public_threads")
FOR_PICTURES = ("attach_files",)
FOR_REACTIONS = ("add_reactions", "read_message_history")
# Manage Messages only lets the bot clear a 🇾 or 🇳, which saves posting the table anew.
INVITED = Permissions(**dict.fromkeys(_NAMES, True), embed_links=True, manage_messages=True)


def invite_link(application: int) -> str:
    return oauth_url(application, permissions=INVITED)


def for_posting(*, thread: bool) -> tuple[str, ...]:
    return "view_channel", "send_messages_in_threads" if thread else "send_messages"


def lacking(granted: Permissions, needed: tuple[str, ...] = FOR_A_TABLE) -> Text:
    missing = [_NAMES[name] for name in needed if not getattr(granted, name)]
    return joined(missing) if missing and not granted.administrator else BLANK
