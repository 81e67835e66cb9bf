"""A tournament's schedule of blinds. It goes by hands, so that it works at any pace."""

from cards.text import Text, dotted, number, separated

HANDS_A_LEVEL = 8
_HALVES = (2, 3, 4, 6, 10, 15)  # of the first big blind; then the same again, ten times as high


def big_blind(first: int, hands_played: int) -> int:
    tens, step = divmod(hands_played // HANDS_A_LEVEL, len(_HALVES))
    return int(first * _HALVES[step] * 10**tens // 2)


def first_rises(first: int) -> Text:
    levels = range(1, len(_HALVES) + 2)
    return separated(", ", [number(big_blind(first, each * HANDS_A_LEVEL)) for each in levels])


def status(big: int, hands_played: int) -> Text:
    level, played = divmod(hands_played, HANDS_A_LEVEL)
    now = Text("Level {level}: {small}/{big}", level=level + 1, small=big // 2, big=big)
    left = HANDS_A_LEVEL - played
    return dotted(now, Text.plural("up in {count} hand", "up in {count} hands", left))
