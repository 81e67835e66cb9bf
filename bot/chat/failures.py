"""What a failed call to Discord means."""

import aiohttp
import discord

CALL_FAILED = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

CHANNEL_GONE = (10003,)
MESSAGE_GONE = 10008
DMS_TOO_FAST = 40003
AUTOMOD = 200000
TOO_OLD_TO_EDIT = 30046
THREAD_ARCHIVED = 50083
NEEDS_A_NEW_MESSAGE = (MESSAGE_GONE, TOO_OLD_TO_EDIT, THREAD_ARCHIVED)
UPLOAD_REFUSED = (20009, 40005, 50013, 400001)


def may_pass(error: BaseException) -> bool:
    """Whether the same call could succeed later. Repeating any other counts towards a ban."""
    if isinstance(error, discord.HTTPException):
        return error.status == 429 or error.status >= 500
    return isinstance(error, CALL_FAILED)


def described(error: BaseException) -> str:
    """For the log. An error's own text may hold a URL with a token in it, or a hidden card."""
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__
