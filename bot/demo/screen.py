"""What one player's Discord holds, as data for the page. Ids are strings, as JavaScript needs."""

import struct
import uuid
from typing import Any
from urllib.parse import quote

from bot.demo.club import Club, Stored

LOADING = 1 << 7
RUN = uuid.uuid4().hex  # ids repeat from one demo to the next, so what was read is kept under this
# These follow the games, which are the commands that take a seed.
OTHER_SHORTCUTS = ("cards", "flip", "table close", "help")


def surroundings(club: Club) -> dict[str, Any]:
    commands = club.commands()
    games = [n for n, c in commands.items() if any(o["name"] == "seed" for o in c["options"])]
    return {
        "run": RUN,
        "players": [{"key": k, "id": str(p.id), "name": p.name} for k, p in club.players.items()],
        "bot": {"id": str(club.bot.user and club.bot.user.id), "name": "Cardnight"},
        "channel": {"id": str(club.channel.id), "name": club.channel.name},
        "shortcuts": [
            {"line": f"/{name}", "detail": commands[name]["description"]}
            for name in (*games, *OTHER_SHORTCUTS)
            if name in commands
        ],
    }


def shown(club: Club, message: Stored, viewer: int) -> dict[str, Any]:
    cause = message.interaction_metadata
    return {
        "id": str(message.id),
        "sent": message.timestamp,
        "edited": bool(message.edited_timestamp),
        "cause": cause and {"user": cause["user"]["id"], "command": cause.get("name")},
        "private": message.is_ephemeral,
        "thinking": bool(message.flags & LOADING),
        "pinged": viewer in message.ping_user_ids,
        "content": message.content,
        "files": [_file(club, each) for each in message.attachments],
        "rows": [row.get("components", []) for row in message.components],
        "reactions": [
            {"emoji": each.emoji, "count": len(each.user_ids), "mine": viewer in each.user_ids}
            for each in message.reactions
            if each.user_ids
        ],
    }


def _file(club: Club, file: dict[str, Any]) -> dict[str, Any]:
    data = club.file(file["url"]) or b""
    return {
        "name": file["filename"],
        "url": f"file?url={quote(file['url'], safe='')}",
        "alt": file.get("description") or "",
        "bytes": len(data),
        # Known ahead, so that nothing jumps as a picture loads.
        "size": struct.unpack(">II", data[16:24]) if is_picture(data) else None,
    }


def is_picture(data: bytes) -> bool:
    return data.startswith(b"\x89PNG")
