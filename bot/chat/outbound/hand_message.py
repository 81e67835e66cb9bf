"""A player's hand as a whole message, the same in a DM and as My hand."""

from functools import partial
from typing import NamedTuple

from discord import ButtonStyle
from discord.ui import Button, View

from bot.chat.message import Message, Picture, text
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.chat.widgets.hand_controls import HandControls
from bot.chat.widgets.rows import MOST_ROWS, Row, packed
from bot.display import hand_words, markdown, words
from bot.display.pictures.hand import hand_picture, setting_of
from bot.display.reader import Reader
from bot.tables.service import Settings, TableView, UserId
from cards.moves import Move
from cards.seats import ANY_HAND, Seat
from cards.text import BLANK, Text, dotted, lines, name, verbatim


class Overlay(NamedTuple):
    """What a player has opened on top of their hand. It goes with their question."""

    note: str = ""  # a hint or a refusal, already worded
    choosing: Move | None = None
    page: int = 0
    more: bool = False
    only: Seat = ANY_HAND  # one of their several hands


class Dm(NamedTuple):
    server: str  # its name
    takes_presses: bool  # Discord sends them to shard 0 alone


NO_OVERLAY = Overlay()


def live(
    reader: Reader,
    table: TableView,
    user: UserId,
    settings: Settings,
    overlay: Overlay = NO_OVERLAY,
    dm: Dm | None = None,
) -> Message:
    if table.is_over:
        return _ended(reader, table, settings, overlay, dm)
    hand = table.hand(user)
    groups = hand_words.own_cards(hand, settings)
    groups = [each for each in groups if overlay.only and each.seat == overlay.only] or groups
    offers = HandControls(reader, table, user, by_rank=settings.by_rank, in_dm=bool(dm))
    opened = offers.picker(overlay.choosing, overlay.page) if overlay.choosing else None
    rows, prompt = offers.more() if overlay.more else opened or offers.usual()
    if dm and not dm.takes_presses:
        rows, prompt = [], Text("-# I take no answers here. Play at the table.")
    if dm:
        rows = _with_way_back(rows, _way_back(reader, table))
    above = [reader.markdown(dotted(_title(table, dm), table.view.status))]
    below = list(filter(None, [overlay.note, reader.markdown(prompt)]))
    whole = partial(
        hand_words.whole, reader, table, hand, groups, above, below, full_words=settings.full_words
    )
    said = whole()
    alone = partial(whole, with_file=False) if said.overflow else None
    if not any(group.cards for group in groups):
        return Message(said, rows, None, alone)
    setting = setting_of(hand.view, hand.seat)
    draw = partial(hand_picture, groups, reader, setting, four_colour=settings.four_colour)
    shows = (settings.four_colour, [group.outcome for group in groups])
    alt_text = hand_words.alt_text(
        reader, groups, setting.middle, setting.partner, setting.pegboard
    )
    return Message(said, rows, Picture(draw, alt_text, shows), alone)


def retired(reader: Reader, table: TableView, user: UserId, why: Text, dm: Dm | None) -> Message:
    """A hand that is no longer kept current shows no cards, and a way to wake it."""
    result = _result(table, dm)
    row = _way_back(reader, table) if dm else []
    if user in table.seats and not table.is_over and (not dm or dm.takes_presses):
        wake = CustomId(Kind.HAND, f"{table.id}@{table.channel}" if dm else table.id)
        row.insert(0, wake.button(reader, Text("Play here"), ButtonStyle.secondary))
    where = verbatim(f"<#{table.channel}>") if dm else BLANK
    return text(reader.markdown(lines(dotted(why, where), result)), [row] if row else ())


def _ended(
    reader: Reader, table: TableView, settings: Settings, overlay: Overlay, dm: Dm | None
) -> Message:
    """Nobody has a hand any more, so this is how the game came out."""
    view, say = table.view, reader.markdown
    where = verbatim(f"<#{table.channel}>") if dm else BLANK
    title = dotted(Text("**{game}**", game=view.title), view.status, where)
    if settings.full_words:
        result = words.cards_and_seats(say, table, hand_words.MOST_CARDS)
    else:
        result = [say(_result(table, dm))]
    said = "\n".join(filter(None, [say(title), *result, overlay.note]))
    rows = [_way_back(reader, table)] if dm else []
    return text(markdown.shortened(said, markdown.LONGEST_MESSAGE), rows)


def _result(table: TableView, dm: Dm | None) -> Text:
    """In the channel the table has the standings, so the verdict is enough."""
    view = table.view
    return view.verdict if view.verdict and not dm else lines(view.verdict, *view.standings)


def _title(table: TableView, dm: Dm | None) -> Text:
    game, channel = table.view.title, verbatim(f"<#{table.channel}>")
    if not dm:
        return Text("**Your hand** · {game}", game=game)
    if not dm.server:
        return Text("**Your hand** · {game} at {channel}", game=game, channel=channel)
    return Text(
        "**Your hand** · {game} at {channel} in {server}",
        game=game,
        channel=channel,
        server=name(dm.server),
    )


def _with_way_back(rows: list[Row], link: Row) -> list[Row]:
    """It shares the row of a lone grey button, such as Hint, but never that of a move."""
    styles = [getattr(each, "style", None) for each in rows[-1]] if rows else []
    if styles == [ButtonStyle.secondary] and len(packed([*rows[-1], *link])) == 1:
        return [*rows[:-1], [*rows[-1], *link]]
    return [*rows, link] if len(rows) < MOST_ROWS else rows


def _way_back(reader: Reader, table: TableView) -> Row:
    return [Button[View](label=reader.plain(Text("To the table")), url=words.link(table))]
