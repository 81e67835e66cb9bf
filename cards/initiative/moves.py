"""What can be done in a fight. Each gives the new fight and what to say of it, or refuses."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, islice

from msgspec.structs import replace

from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.free.lists import COPIES
from cards.initiative.drawing import Drawing, shuffled
from cards.initiative.state import LONGEST_NAME, MOST_CHARACTERS, Character, Edge, Fight
from cards.text import BLANK, Text, digits, joined, listed, name, quoted, sentences
from cards.wording import one_line

Done = tuple[Fight, Text]

_COPIES = re.compile(rf"{COPIES}(?P<name>.+)|(?P<also>.+) [xX×] ?(?P<after>\d{{1,3}})")
_FULL = Text("A fight has {most} characters at most.", most=MOST_CHARACTERS)


def parted(typed: str) -> list[str]:
    if not (names := list(filter(None, map(one_line, re.split(r"[,;，\n]", typed))))):
        raise IllegalMove(Text("Give the characters' names, with commas between."))
    return names


def names_in(fight: Fight, typed: str) -> list[str]:
    """`3x Goblin` is three goblins, numbered on from any that are in the fight."""
    names: list[str] = []
    for part in parted(typed):
        copies = _COPIES.fullmatch(part)
        if copies:
            how_many = min(int(copies["copies"] or copies["after"]), MOST_CHARACTERS + 1)
            if not how_many:
                raise IllegalMove(Text("{name} is nobody at all. Take it out.", name=quoted(part)))
            names += islice(_numbered(fight, copies["name"] or copies["also"], names), how_many)
        elif part.casefold() in map(str.casefold, names):
            raise IllegalMove(
                Text("{name} is there twice. For several, write `2x` first.", name=quoted(part))
            )
        else:
            names.append(part)
        if len(names) > MOST_CHARACTERS:
            raise IllegalMove(_FULL)
    if long := next((each for each in names if len(each) > LONGEST_NAME), ""):
        raise IllegalMove(
            Text(
                "{name} has more than {most} characters. Put commas between names.",
                name=quoted(long[:40]),
                most=LONGEST_NAME,
            )
        )
    return names


def _numbered(fight: Fight, kind: str, named: Sequence[str]) -> Iterator[str]:
    names, taken = (f"{kind} {number}" for number in count(1)), set(map(str.casefold, named))
    return (each for each in names if not fight.has(each) and each.casefold() not in taken)


def add(fight: Fight, names: Sequence[str], edge: Edge | None, shuffler: Shuffler) -> Done:
    """Whoever is in the fight already only takes the edge, from their next card on."""
    new = [each for each in names if not fight.has(each)]
    if len(fight.characters) + len(new) > MOST_CHARACTERS:
        raise IllegalMove(_FULL)
    old = [fight.find(each) for each in names if each not in new]
    for character in old:
        fight = fight.having(replace(character, edge=edge or character.edge))
    in_mid_round = any(each.turn != "taken" for each in fight.characters)
    for called in new:
        character = Character(called, edge or "none", turn="to come" if in_mid_round else "taken")
        fight = replace(fight, characters=(*fight.characters, character))
        fight = Drawing(fight, shuffler).deal_to(character) if in_mid_round else fight
    fight = fight if fight.acting else _on_to_the_next(fight)
    joins = Text.plural(
        "{names} joins the fight.", "{names} join the fight.", len(new), names=_called(new)
    )
    changed = Text("Updated: {names}.", names=_called([each.name for each in old]))
    return fight, sentences(joins if new else BLANK, changed if old else BLANK)


def remove(fight: Fight, typed: str) -> Done:
    gone = list(dict.fromkeys(map(fight.find, parted(typed))))
    cards = tuple(each.card for each in gone if each.card)
    staying = tuple(each for each in fight.characters if each not in gone)
    after = replace(fight, characters=staying, discards=fight.discards + cards)
    names = _called([each.name for each in gone])
    said = Text.plural(
        "{names} leaves the fight.", "{names} leave the fight.", len(gone), names=names
    )
    return after if after.has(fight.acting) else _on_to_the_next(after), said


def deal(fight: Fight, shuffler: Shuffler) -> Done:
    if not fight.characters:
        raise IllegalMove(Text("Nobody is in this fight, so there is nobody to deal to."))
    cards = tuple(each.card for each in fight.characters if each.card)
    characters = tuple(
        Character(each.name, each.edge, turn="on hold" if each.turn == "on hold" else "to come")
        for each in fight.characters
    )
    after = Fight(characters, fight.pack, fight.discards + cards, fight.round + 1)
    reshuffle = BLANK
    if fight.had_joker:
        after, reshuffle = (
            shuffled(after, shuffler),
            Text("A joker came up, so the deck is shuffled."),
        )
    for character in characters:
        if character.turn == "to come":
            before, after = after, Drawing(after, shuffler).deal_to(character)
            if fight.round and len(after.pack) > len(before.pack):
                reshuffle = Text("The deck ran out, so the discards are shuffled.")
    dealt = Text("Round {number} is dealt.", number=digits(after.round))
    return _on_to_the_next(after), sentences(reshuffle, dealt)


def end_turn(fight: Fight) -> Done:
    character = _named_or_acting(fight, "")
    after = _on_to_the_next(fight.having(replace(character, turn="taken")))
    return after, Text("{name} has acted.", name=name(character.name))


def hold(fight: Fight, typed: str = "") -> Done:
    """Put a turn off or, for someone on hold, take it now. Whoever is interrupted goes on after."""
    character = _named_or_acting(fight, typed)
    called = name(character.name)
    if character.turn == "on hold":
        after = replace(fight.having(replace(character, turn="to come")), acting=character.name)
        return after, Text("{name} comes off hold, and acts now.", name=called)
    if character.turn == "taken":
        raise IllegalMove(Text("{name} has no turn left in this round.", name=called))
    after = fight.having(replace(character, turn="on hold"))
    after = _on_to_the_next(after) if character.name == fight.acting else after
    return after, Text("{name} is on hold.", name=called)


def redraw(fight: Fight, typed: str, shuffler: Shuffler) -> Done:
    character = _named_or_acting(fight, typed)
    if not character.card:
        raise IllegalMove(Text("{name} has no card to draw again.", name=name(character.name)))
    after = Drawing(fight, shuffler).redraw(character)
    now = after.find(character.name)
    assert now.card
    # Until somebody has acted, the order is still being settled.
    if fight.acting == _on_to_the_next(fight).acting and all(
        each.turn != "taken" for each in fight.characters
    ):
        after = _on_to_the_next(after)
    said = Text(
        "{name} draws again, and keeps {card} over {other}.",
        name=name(now.name),
        card=listed([now.card]),
        other=listed(now.passed_over[-1:]),
    )
    return after, said


def _named_or_acting(fight: Fight, typed: str) -> Character:
    if not (typed or fight.acting):
        raise IllegalMove(Text("It is nobody's turn. Deal the next round."))
    return fight.find(typed or fight.acting)


def _on_to_the_next(fight: Fight) -> Fight:
    return replace(
        fight, acting=next((each.name for each in fight.order if each.turn == "to come"), "")
    )


def _called(names: Sequence[str]) -> Text:
    return joined(map(name, names))
