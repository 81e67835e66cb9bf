"""What is left out when even the smallest cards overflow a picture. The words have it all."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.display.pictures.named import is_named
from cards.text import Text, dotted
from cards.view import Group

_MOST_CARDS = 512  # of one group: the largest deck passes whole
_MOST_NAMES = 48  # of hundreds, each of which is dear to set
_CARDS_TO_A_GROUP = 4  # about what a group's caption and gaps take up
_FEWEST_GROUPS = 2


def abridgements(groups: Sequence[Group]) -> Iterator[list[Group]]:
    """Ever shorter versions of the groups, each saying how much it leaves out."""
    names = sum(is_named(card) for group in groups for card in group.cards[:_MOST_CARDS])
    most = _MOST_NAMES if names >= _MOST_CARDS else _MOST_CARDS
    while most:
        kept = both_ends(groups, max(_FEWEST_GROUPS, most // _CARDS_TO_A_GROUP))
        yield [_cut(group, most) for group in kept]
        most = most * 4 // 5


def spread_out(group: Group) -> int:
    """How many of a group's cards need a spot of their own."""
    if group.stacked:
        return 1
    return len(group.cards) + (group.hidden if group.played_by else 0)


def both_ends(groups: Sequence[Group], most: int) -> Sequence[Group]:
    """The pack in use and a hand come first, and the pile and the latest meld last."""
    if len(groups) <= most + 1:
        return groups
    first, last = groups[: most // 2], groups[most // 2 - most :]
    return [*first, Group(note=_more(len(groups) - most)), *last]


def _cut(group: Group, most: int) -> Group:
    if spread_out(group) <= most:
        return group
    note = dotted(_more(spread_out(group) - most), group.note)
    if not group.played_by:
        return replace(group, cards=group.cards[:most], note=note)
    # Of cards played in turn, the latest matter most.
    hidden = min(group.hidden, max(most // 2, most - len(group.cards)))
    end = len(group.cards)
    start = end - (most - hidden)
    played_by = group.played_by[start:end] + group.played_by[end + group.hidden - hidden :]
    return replace(group, cards=group.cards[start:], hidden=hidden, played_by=played_by, note=note)


def _more(count: int) -> Text:
    return Text.plural("+{count} more", "+{count} more", count)
