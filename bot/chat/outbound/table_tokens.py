"""The last press on each table message, whose token can edit it outside the global limit."""

from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from bot.chat.failures import CALL_FAILED, may_pass
from bot.chat.message import Message
from bot.chat.reply import TOKEN_SECONDS, Reply, Sent

MOST_KEPT = 500


class _Token(NamedTuple):
    message: Sent
    ends: float


class TableTokens:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._tokens: OrderedDict[int, _Token] = OrderedDict()  # by message, the oldest first

    def __contains__(self, message: int) -> bool:
        return message in self._tokens and self._clock() < self._tokens[message].ends

    def keep(self, reply: Reply) -> None:
        if not reply.pressed_message:
            return
        now = self._clock()
        self._tokens.pop(reply.pressed, None)
        while self._tokens and (
            len(self._tokens) >= MOST_KEPT or next(iter(self._tokens.values())).ends <= now
        ):
            self._tokens.popitem(last=False)
        self._tokens[reply.pressed] = _Token(reply.pressed_message, now + TOKEN_SECONDS)

    def drop(self, message: int) -> None:
        self._tokens.pop(message, None)

    async def edit(self, message: int, content: Message) -> bool:
        """Whether it is done. A failure that may pass is raised."""
        if message not in self:
            return False
        try:
            await self._tokens[message].message.edit(**content.to_edit())
        except CALL_FAILED as error:
            self.drop(message)
            if may_pass(error):
                raise
            return False
        return True
