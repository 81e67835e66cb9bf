"""What belongs to people at the free table, whose rules know only seats."""

from msgspec import Struct

from bot.storage.records.people import UserId


class Belongings(Struct, omit_defaults=True):
    scores: dict[UserId, int] = {}  # of those who have left
    wiped: dict[UserId, int] = {}  # leavers' scores that the last action rubbed out, for Undo
    makers: dict[int, UserId] = {}  # by deck; a removed one keeps its maker, for Undo
