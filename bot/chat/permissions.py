"""What the bot needs to be allowed in a channel, by the names that Discord's settings use."""

from discord import Permissions

from cards.wording import joined

_NAMES = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
    "add_reactions": "Add Reactions",
    "read_message_history": "Read Message History",
}
FOR_PICTURES = ("attach_files",)
FOR_REACTIONS = ("add_reactions", "read_message_history")
# Manage Messages only lets the bot clear a 🇾 or 🇳, which saves posting the table anew.
INVITED = Permissions(**dict.fromkeys(_NAMES, True), embed_links=True, manage_messages=True)


def for_posting(*, thread: bool) -> tuple[str, ...]:
    return "view_channel", "send_messages_in_threads" if thread else "send_messages"


def lacking(granted: Permissions, needed: tuple[str, ...] = tuple(_NAMES)) -> str:
    missing = [_NAMES[name] for name in needed if not getattr(granted, name)]
    return joined(missing) if missing and not granted.administrator else ""
