"""A player's hand in words. On a phone it hides the table, so it says all that they need."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.display import markdown, sides, words
from bot.display.order import Order
from bot.display.reader import Reader
from bot.display.words import Words
from bot.tables.service import Hand, Settings, TableView
from cards.seats import NO_SEAT, Seat
from cards.text import BLANK, Text, dotted, separated, who
from cards.view import Group, Pegboard, Place

YOUR_HAND = Text("Your hand")
_YOU = Text("You")
_IN_THE_FILE = Text("The file has all your cards.")
_IN_THE_MENUS = Text("Choose a move to page through all your cards.")
MOST_IN_THE_MIDDLE = 3  # groups
MOST_CARDS = 8  # of a group that is not their own
LONGEST_OTHERS = 400
LONGEST_NEWS = 240


def own_cards(hand: Hand, settings: Settings) -> list[Group]:
    """What they hold, as they like it sorted, and then what lies face up in front of them."""
    view = hand.view
    order = Order.of(view, by_rank=settings.by_rank)
    held = [replace(each, cards=order.sorted(each.cards)) for each in view.hands]
    lying = [group for place in view.places if place.seat == hand.seat for group in place.groups]
    labels = [group.label for group in held]
    return [*held, *(group for group in lying if group.cards and group.label not in labels)]


def in_play(middle: Sequence[Group]) -> list[Group]:
    """What lies face up, but for earlier tricks, which would pass for the one being played."""
    earlier = [group for group in middle if group.played_by][1:]
    return [group for group in middle if group.cards and group not in earlier]


def whole(
    reader: Reader,
    table: TableView,
    hand: Hand,
    groups: Sequence[Group],
    above: Sequence[str],
    below: Sequence[str],
    *,
    full_words: bool,
    with_file: bool = True,
) -> Words:
    """The table comes first and the question last, next to the buttons."""
    say = reader.markdown
    foot = [*_news(reader, hand), *filter(None, [_turn(reader, table, hand)]), *below]

    def text(most: int, *rest: str) -> str:
        if full_words:
            rules = [f"-# {say(hand.view.rules)}"] if hand.view.rules else []
            around = [*rules, *words.cards_and_seats(say, table, most)]
            if rest and not most:  # a hundred packs must not crowd out their own cards
                around = [markdown.shortened("\n".join(around), 2 * LONGEST_OTHERS)]
        else:
            around = _around(reader, hand)
        return "\n".join([*above, *around, *_own(reader, hand, groups, most), *rest, *foot])

    if markdown.length(everything := text(words.MOST_IN_A_MESSAGE)) <= markdown.LONGEST_MESSAGE:
        return Words(everything)
    rest = f"-# {say(_IN_THE_FILE if with_file else _IN_THE_MENUS)}"
    brief = markdown.first_that_fits(text(most, rest) for most in (150, 30, 5, 0))
    if not with_file:
        return Words(brief)
    lying = words.cards_and_seats(reader.plain, table, None) if full_words else []
    own = [words.group(reader.plain, each, None) for each in groups]
    return Words(brief, "\n".join([*own, *lying]))


def alt_text(
    reader: Reader,
    groups: Sequence[Group],
    middle: Sequence[Group] = (),
    partner: Seat = NO_SEAT,
    pegboard: Pegboard | None = None,
) -> str:
    say = reader.plain
    parts = [words.group(say, each, 200, partner) for each in (*groups, *middle)]
    parts += [say(sides.pegboard(pegboard))] if pegboard else []
    return markdown.clipped(f"{say(YOUR_HAND)}: {'. '.join(parts)}", words.LONGEST_ALT_TEXT)


def _around(reader: Reader, hand: Hand) -> list[str]:
    """The other seats in small print, and the face-up cards in the middle."""
    view, say = hand.view, reader.markdown
    face_up = [group for group in view.middle if group.cards][-MOST_IN_THE_MIDDLE:]
    partner = sides.partner_of(hand.seat, view.places)
    places = [each for each in view.places if each.seat != hand.seat]
    if partner:  # the picture has the trick too, so the words make room for it
        face_up = in_play(view.middle)
        places = [_without_backs(each) for each in places]
        places.sort(key=lambda each: each.seat != partner)
    small = [words.place(say, each, MOST_CARDS, partner=partner) for each in places]
    small += [words.group(say, each) for each in view.middle[:MOST_IN_THE_MIDDLE] if not each.cards]
    others = [f"-# {markdown.shortened(' | '.join(small), LONGEST_OTHERS)}"] if small else []
    return [*others, *(words.group(say, group, MOST_CARDS, partner) for group in face_up)]


def _without_backs(place: Place) -> Place:
    return replace(place, groups=tuple(each for each in place.groups if each.cards or each.label))


def _own(reader: Reader, hand: Hand, groups: Sequence[Group], most: int) -> list[str]:
    say = reader.markdown
    note = next((place.note for place in hand.view.places if place.seat == hand.seat), BLANK)
    cards = "; ".join(words.group(say, group, most) for group in groups) or say(Text("no cards"))
    return [" · ".join(filter(None, [f"**{say(_YOU)}**: {cards}", say(note)]))]


def _news(reader: Reader, hand: Hand) -> list[str]:
    """As much as fits, from the newest back. What they alone were told is never left out.

    A hand's result is told whole, since a DM has no other message for it.
    """
    room, told = LONGEST_NEWS, list[str]()
    for line in reversed(hand.news):
        if line.to or room > 0:
            in_full = line.to or (line.kept and words.is_between_hands(hand.view))
            longest = 3 * words.LONGEST_EVENT if in_full and room > 0 else LONGEST_NEWS
            told.insert(0, _with_a_stop(markdown.shortened(reader.line(line), longest)))
            room -= len(told[0])
    return [markdown.block_quote(" ".join(told))] if told else []


def _with_a_stop(told: str) -> str:
    """A line of cards or scores needs none by itself, but would run into the next."""
    return told if told.rstrip("”“»«*").endswith(tuple(".!?…")) else f"{told}."


def _turn(reader: Reader, table: TableView, hand: Hand) -> str:
    say, asked = reader.markdown, hand.view.question
    if not asked:
        marked = next((place for place in hand.view.places if place.on_turn), None)
        if marked and hand.seat in (marked.seat, marked.held_by):
            return say(Text("**It is your turn.**"))
        return say(Text("It is {player}'s turn.", player=who(marked.seat))) if marked else ""
    if hand.seat in asked.seats:
        turn = Text("**Your turn: {question}**", question=asked.text)
    else:
        turn = separated(": ", [separated(", ", map(who, asked.seats)), asked.text])
    is_broke = any(table.seats.get(user) == hand.seat for user in table.may_top_up)
    top_up = Text("or press Top up") if is_broke and hand.seat in asked.seats else BLANK
    return say(dotted(turn, top_up, words.time_left(table)))
