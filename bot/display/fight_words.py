"""A fight, in words."""

from bot.display import markdown
from bot.display.reader import Reader
from bot.display.words import Words
from bot.tables.service import UserId
from cards.card import JOKER
from cards.initiative.state import Character, Edge, Fight
from cards.text import BLANK, Text, digits, dotted, lines, listed, name, separated, verbatim

TITLE = Text("Initiative")
_LEVEL_HEADED, _QUICK = Text("Level Headed"), Text("Quick")
_IMPROVED = Text("Improved Level Headed")
_EDGES: dict[Edge, Text] = {
    "none": BLANK,
    "quick": _QUICK,
    "level-headed": _LEVEL_HEADED,
    "level-headed-quick": separated(", ", [_LEVEL_HEADED, _QUICK]),
    "improved-level-headed": _IMPROVED,
    "improved-level-headed-quick": separated(", ", [_IMPROVED, _QUICK]),
    "hesitant": Text("Hesitant"),
}
MOST_PASSED_OVER = 4  # of one character's, the last


def status(fight: Fight) -> Text:
    if not fight.round:
        return Text.plural("{count} character", "{count} characters", len(fight.characters))
    return Text("Round {number}", number=digits(fight.round))


def note(fight: Fight, character: Character) -> Text:
    """Short enough for the picture."""
    passed_over = character.passed_over[-MOST_PASSED_OVER:]
    return dotted(
        Text("on hold") if character.turn == "on hold" else BLANK,
        verbatim("+2") if character.card == JOKER else BLANK,
        Text("over {cards}", cards=listed(passed_over)) if passed_over else BLANK,
        BLANK if character.card else _EDGES[character.edge],
    )


def rows(fight: Fight, *, brief: bool = False) -> list[Text]:
    """Numbered as the picture is."""
    return [_row(fight, number, each, brief) for number, each in enumerate(fight.order, 1)]


def _row(fight: Fight, number: int, character: Character, brief: bool) -> Text:
    called = name(markdown.clipped(character.name, 12) if brief else character.name)
    mark = "►" if character.name == fight.acting else ""
    if character.card and character.turn == "taken":
        mark = "✓"
    card = listed([character.card]) if character.card else BLANK
    row = separated(" ", [verbatim(mark), verbatim(f"{number}:"), card, called])
    return row if brief else dotted(row, note(fight, character))


def prompt(fight: Fight, pinged: UserId | None = None) -> Text:
    if not fight.acting:
        return Text("The round is over.") if fight.round else Text("Add everyone, then press Deal.")
    turn = Text("{name} acts now.", name=name(fight.acting))
    is_joker = fight.find(fight.acting).card == JOKER
    joker = Text("A joker has +2, and may hold to act at any time.") if is_joker else BLANK
    return separated(" ", [markdown.mention(pinged) if pinged else BLANK, turn, joker])


def message(reader: Reader, fight: Fight, news: Text, pinged: UserId | None) -> Words:
    heading = dotted(Text("**{title}**", title=TITLE), status(fight))
    told = markdown.block_quote(markdown.shortened(reader.markdown(news), 200))
    foot = reader.markdown(Text("**{title}**", title=prompt(fight, pinged)))
    bodies = (reader.markdown(lines(heading, *rows(fight, brief=each))) for each in (False, True))
    return Words(markdown.first_that_fits(f"{body}\n{told}\n{foot}" for body in bodies))
