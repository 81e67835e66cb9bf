"""Decks from a list: making and changing them at a table, and fetching those of the server."""

from msgspec.structs import replace

from bot.storage import decks as saved_decks
from bot.storage.decks import OwnDeck
from bot.storage.records.actions import Caller, Command, WriteDeck
from bot.storage.records.people import NOBODY
from bot.storage.records.table import Table
from bot.tables import freeplay
from bot.tables.change import Change
from bot.tables.picking import PICKED
from bot.tables.stage import FREE, free_state
from cards import IllegalMove
from cards.free.state import State
from cards.moves import Move
from cards.remedies import Remedy
from cards.text import Text, card_count, quoted
from cards.wording import one_line

_NAME_A_DECK = ("deck-use", "turn-up-many", "sample-many")
NO_SUCH_DECK = Text("No deck has that name.").with_remedy(Remedy.LIST_DECKS)


def number_of(state: State, typed: str) -> int:
    """By its whole name or as autocomplete gives it. 0 if it is not on the table."""
    wanted = one_line(typed).casefold()
    names = FREE.deck_names(state).items()
    return next((n for n, name in names if wanted in (name.casefold(), f"{PICKED}pack:{n}")), 0)


def on_the_table(table: Table, typed: str) -> OwnDeck | None:
    """A deck with no maker is the host's, unless it is secret."""
    state = free_state(table)
    if not (number := number_of(state, typed)):
        return None
    heir = NOBODY if state.decks[number].secret else table.person(table.host).user
    maker = table.belongings.makers.get(number, heir)
    return OwnDeck(state.decks[number].name, maker, FREE.deck_list(state, number))


def may_change(deck: OwnDeck, caller: Caller) -> bool:
    return caller.user == deck.maker or caller.moderator


def check_may_change(deck: OwnDeck, caller: Caller) -> None:
    if not may_change(deck, caller):
        raise IllegalMove(
            Text("Only the maker of {name} or a moderator may do that.", name=quoted(deck.name))
        )


def write(change: Change, action: WriteDeck) -> None:
    if action.edit:
        _edit(change, action)
        return
    number = _add(change, OwnDeck(action.name, change.caller.user, action.listed))
    if FREE.is_dealt(change.stage.state):
        change.say(Text("The cards that are dealt stay in play.").with_remedy(Remedy.USE_DECK))
    else:
        freeplay.play(change, change.seat, Move("deck-use", target=f"pack:{number}"))


def _edit(change: Change, action: WriteDeck) -> None:
    if not (deck := on_the_table(change.table, action.name)):
        raise IllegalMove(NO_SUCH_DECK)
    check_may_change(deck, change.caller)
    state = freeplay.state_of(change)
    freeplay.keep(change, FREE.rewritten(state, number_of(state, deck.name), action.listed))
    freeplay.check_room(change)
    change.say(
        Text("{player} changes the deck {name}.", player=change.caller_name, name=quoted(deck.name))
    )
    saved = saved_decks.load(change.db, change.table.guild, deck.name)
    if saved == deck:  # or it has been changed elsewhere
        saved_decks.save(change.db, change.table.guild, saved._replace(listed=action.listed))
        change.say(Text("The server's saved copy changes with it."))


def with_its_deck(change: Change, command: Command) -> Command:
    """With no deck named, it means the one in use. One of the server's is first brought here."""
    state, move = change.stage.state, command.move
    if move.verb not in _NAME_A_DECK or move.target or number_of(state, command.target):
        return command
    if not command.target:
        number = state.deck
    elif deck := saved_decks.load(change.db, change.table.guild, one_line(command.target)):
        if deck.listed.secret:  # or anyone could deal it all to themselves
            check_may_change(deck, change.caller)
        number = _add(change, deck)
    else:
        return command
    return replace(command, move=replace(move, target=f"pack:{number}"), target="")


def _add(change: Change, deck: OwnDeck) -> int:
    said = len(change.lines)
    freeplay.play(change, change.seat, Move("deck-new", deck.listed.cards, text=deck.name))
    state = change.stage.state
    number = max(FREE.deck_names(state))
    change.table.belongings.makers[number] = deck.maker
    freeplay.keep(change, FREE.rewritten(state, number, deck.listed))
    freeplay.check_room(change)
    del change.lines[said:]  # which tell how to pick it up
    change.say(
        Text(
            "{player} brings the deck {name} of {cards}.",
            player=change.caller_name,
            name=quoted(deck.name),
            cards=card_count(len(deck.listed.cards)),
        )
    )
    return number
