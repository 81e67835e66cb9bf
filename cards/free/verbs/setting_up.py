"""Laying out a preset, and dealing its next hand."""

from collections.abc import Iterator

from cards import piles
from cards.errors import IllegalMove
from cards.free import scoring
from cards.free.action import Action, Verb
from cards.free.presets import PRESETS, preset_of
from cards.free.recipes import from_recipe
from cards.free.state import Marks, State, faces
from cards.free.verbs.dealing import deal_out
from cards.free.verbs.decks import add_deck
from cards.moves import Choice
from cards.remedies import Remedy
from cards.seats import NO_SEAT, SEATS, Seat
from cards.text import BLANK, Text, listed, sentences

PLAIN = "plain"


def _offer_setup(state: State, seat: Seat) -> Iterator[Choice]:
    for name, preset in PRESETS.items():
        if len(state.seats) <= max(preset.each):
            yield Choice("", preset.title, name)
    yield Choice("", Text("Plain table"), PLAIN)


def _ask_for_new_game(action: Action, players: set[Seat], wish: Text) -> None:
    scorers = action.state.scorers()
    warning = Text("That clears the scores.") if scorers else BLANK
    action.ask_owners(players | scorers, sentences(wish, warning))


def _setup(action: Action) -> None:
    state = action.state
    if action.move.target == PLAIN:
        wish = Text("{player} wants to go back to the plain table.", player=action.asker)
        _ask_for_new_game(action, state.in_mid_hand() if state.preset else set(), wish)
        action.change(preset="", marks=Marks())
        action.say(Text("{player} goes back to the plain table.", player=action.player))
        return
    preset = PRESETS[action.move.target]
    wish = Text(
        "{player} wants to gather everyone's cards and set up {game}.",
        player=action.asker,
        game=preset.title,
    )
    _ask_for_new_game(action, state.in_mid_hand(), wish)
    action.change(preset=action.move.target, marks=Marks(target=preset.target), first_hand=True)
    action.say(Text("{player} sets up {game}.", player=action.player, game=preset.title))
    _lay_out(action)
    if action.state.has_spare_hands():
        action.say(
            Text(
                "{player} holds the spare hands. Join before the first move to get one.",
                player=action.player,
            )
        )
    action.say(preset.referees)


def _offer_next_hand(state: State, seat: Seat) -> Iterator[Choice]:
    if state.preset not in PRESETS:
        raise IllegalMove(Text("No game is laid out.").with_remedy(Remedy.SET_UP))
    preset = PRESETS[state.preset]
    if len(state.seats) > max(preset.each):
        raise IllegalMove(
            Text.plural(
                "{game} is for {count} player at most.",
                "{game} is for {count} players at most.",
                max(preset.each),
                game=preset.title,
            )
        )
    yield Choice("")


def _next_hand(action: Action) -> None:
    state, marks, preset = action.state, action.state.marks, preset_of(action.state.preset)
    if state.laid_out == state.actions - 1:
        wish = Text(
            "{player} wants to deal again, though nobody has played this hand.", player=action.asker
        )
    else:
        wish = Text(
            "{player} wants to gather everyone's cards and deal the next hand.", player=action.asker
        )
    action.ask_owners(state.in_mid_hand(), wish)
    action.change(first_hand=False)
    _lay_out(action)
    if marks.scores:
        sheet = Text("{game}: {scores}.", game=preset.title, scores=scoring.sheet(state))
        if scoring.at_the_target(state):
            sheet = sentences(sheet, scoring.verdict(state), Text("A new game begins."))
            action.mark(scores={}, leavers=False, first=NO_SEAT)
        action.say(sheet, kept=True)


def deal_again(action: Action) -> None:
    """Deal a preset anew, by the same dealer, now that another player has sat down."""
    dealer = action.state.marks.dealer
    _lay_out(action, action.state.holders.get(dealer, dealer))


def _lay_out(action: Action, dealer: Seat = NO_SEAT) -> None:
    preset = preset_of(action.state.preset)
    action.gather(action.state.in_play())
    action.change(deck=_deck_for(action))
    action.shuffle(action.state.deck)
    seated = action.state.seats
    hands = max(len(seated), min(preset.each))
    places = [*seated, *(seat for seat in SEATS if seat not in seated)][:hands]
    last_dealer = action.state.marks.dealer
    by = dealer or action.seat
    dealer = dealer or (piles.after(last_dealer, places)[0] if last_dealer else action.seat)
    deal_out(action, hands, preset.each[hands], dealer, by)
    if dealer != by:
        action.say(Text("{player} is the dealer.", player=action.state.named(dealer)))
    action.change(laid_out=action.state.actions)
    action.mark(dealer=dealer, turn=piles.after(dealer, places)[0], note="", trumps="")
    if zone := preset.after_deal.get(hands):
        pack = f"pack:{action.state.deck}"
        top = action.state.at(pack)[:1]
        action.carry(pack, top, zone, down=zone == "crib")
        if zone == "pile":
            action.say(Text("{card} is turned up.", card=listed(faces(top))))


def _deck_for(action: Action) -> int:
    """A deck that suits the preset, made anew only if the table has none."""
    state, preset = action.state, preset_of(action.state.preset)
    cards = from_recipe(preset.kind)
    for deck in (state.deck, *state.decks):
        pack = sorted(state.at(f"pack:{deck}"), key=lambda piece: piece.number)
        if faces(pack) == cards and not state.decks[deck].reversible:
            return deck
    taken = {deck.name.casefold() for deck in state.decks.values()}
    # Players type a deck's name to pick it, so it is the same in every language.
    names = (f"{preset.title} {number}" for number in range(1, len(taken) + 2))
    return add_deck(action, next(name for name in names if name.casefold() not in taken), cards)


VERBS = {
    "setup": Verb(
        Text("Set up a game"),
        _offer_setup,
        _setup,
        Text("That game is for four players at most.").with_remedy(Remedy.FREE_A_SEAT),
    ),
    "next-hand": Verb(Text("Next hand"), _offer_next_hand, _next_hand),
}
