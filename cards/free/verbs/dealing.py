"""Shuffling, cutting, dealing and gathering, and laying out a preset."""

from collections.abc import Iterator
from functools import lru_cache

from cards import piles
from cards.errors import IllegalMove
from cards.free import scoring
from cards.free.action import Action, Verb
from cards.free.meanings import explained
from cards.free.presets import PRESETS, preset_of
from cards.free.recipes import from_recipe
from cards.free.state import Marks, State, faces
from cards.free.verbs.decks import add_deck
from cards.free.verbs.taking import tell_of_cards, up_to
from cards.moves import Amount, Choice
from cards.remedies import Remedy
from cards.seats import NO_SEAT, SEATS, Seat
from cards.text import BLANK, Text, card_count, listed, sentences, who

PLAIN = "plain"


def _whole_deck(state: State) -> int:
    """The size of the deck in use, which must not be dealt."""
    if state.decks[state.deck].dealt:
        raise IllegalMove(Text("The cards are already dealt.").with_remedy(Remedy.GATHER_FIRST))
    return len(state.at(f"pack:{state.deck}"))


def _left_to_deal(state: State) -> int:
    """Cards that have only been flipped stand in the way of no deal."""
    return _whole_deck(state) if state.holders else len(state.at(f"pack:{state.deck}"))


def _offer_shuffle(state: State, seat: Seat) -> Iterator[Choice]:
    if state.decks[state.deck].dealt:
        raise IllegalMove(Text("The cards are already dealt.").with_remedy(Remedy.SHUFFLE_PACK))
    yield Choice("")


def _shuffle(action: Action) -> None:
    action.shuffle(action.state.deck)
    pack = action.state.pack_name(action.state.deck)
    action.say(Text("{player} shuffles the {pack}.", player=action.player, pack=pack))


def _offer_cut(state: State, seat: Seat) -> Iterator[Choice]:
    size = _whole_deck(state)
    limit = Text("Cut at a position from 1 to {most}.", most=size)
    yield Choice("", amount=Amount(1, size, why_not=limit))


def _cut(action: Action) -> None:
    deck = action.state.deck
    action.reorder(f"pack:{deck}", piles.cut(action.state.at(f"pack:{deck}"), action.amount))
    before = action.state.decks[deck]
    if before.only_cut or not before.mixed:
        # Cuts add up, and may bring the first card back to the top.
        moved = action.state.at(f"pack:{deck}")[0].number != 0
        action.mark_deck(deck, mixed=moved, only_cut=moved)
    action.say(
        Text(
            "{player} cuts the {pack} at {position}.",
            player=action.player,
            pack=action.state.pack_name(deck),
            position=action.amount,
        )
    )


def _offer_deal(state: State, seat: Seat) -> Iterator[Choice]:
    size, fewest = _left_to_deal(state), len(state.places())
    if size < fewest:
        raise IllegalMove(
            Text(
                "This deck has only {cards}, too few for {hands} hands.",
                cards=card_count(size),
                hands=fewest,
            ).with_remedy(Remedy.NO_DEAL)
        )
    for hands in range(fewest, min(len(SEATS), size) + 1):
        yield _deal_choice(hands, size // hands)


@lru_cache
def _deal_choice(hands: int, most: int) -> Choice:
    limit = Text.plural(
        "With {count} hand you can deal from 1 to {cards} each.",
        "With {count} hands you can deal from 1 to {cards} each.",
        hands,
        cards=card_count(most),
    )
    label = Text.plural("{count} hand", "{count} hands", hands)
    return Choice("", label, str(hands), amount=Amount(1, most, why_not=limit))


def _give_hands(action: Action, hands: int) -> None:
    """To everyone seated, and any more to the dealer."""
    state = action.state
    empty = [seat for seat in SEATS if seat not in state.places()]
    extra = dict.fromkeys(empty[: hands - len(state.places())], action.seat)
    action.change(holders={seat: seat for seat in state.seats} | extra | state.holders)
    action.mark_deck(state.deck, dealt=True)
    action.dealt = True


def _deal_out(action: Action, hands: int, each: int, dealer: Seat, by: Seat) -> None:
    _give_hands(action, hands)
    state, pack = action.state, f"pack:{action.state.deck}"
    deal = {"player": who(by), "cards": card_count(each)}
    if hands > 1:
        action.say(Text("{player} deals {cards} to each of {hands} hands.", hands=hands, **deal))
    else:
        action.say(Text("{player} deals {cards}.", **deal))
    order = piles.after(dealer, state.holders) if dealer else sorted(state.holders)
    for hand, pieces in zip(order, piles.deal(state.at(pack), hands, each)[0], strict=True):
        action.carry(pack, pieces, f"hand:{hand}")
        if explained(state, pieces):
            tell_of_cards(action, hand, pieces)


def _deal(action: Action) -> None:
    action.shuffle_if_in_order(action.state.deck)
    _deal_as_it_lies(action)


def _deal_as_it_lies(action: Action) -> None:
    deck = action.state.decks[action.state.deck]
    if not deck.mixed:
        action.say(Text("The deck is not shuffled."))
    elif deck.only_cut:
        action.say(Text("The deck is cut, but not shuffled."))
    _deal_out(action, int(action.move.target), action.amount, NO_SEAT, by=action.seat)


def _offer_empty_hands(state: State, seat: Seat) -> Iterator[Choice]:
    _left_to_deal(state)
    for hands in range(len(state.places()), len(SEATS) + 1):
        yield Choice("", Text.plural("{count} hand", "{count} hands", hands), str(hands))


def _deal_empty_hands(action: Action) -> None:
    action.shuffle_if_in_order(action.state.deck)
    _give_hands(action, int(action.move.target))
    action.say(Text("{player} starts play with empty hands.", player=action.player))


def _offer_deal_to(state: State, seat: Seat) -> Iterator[Choice]:
    if not state.at(pack := f"pack:{state.deck}"):
        raise IllegalMove(Text("The pack is empty.").with_remedy(Remedy.GATHER_FIRST))
    for hand in state.places():
        yield Choice("", state.named(hand), str(hand), amount=up_to(state, pack))


def _deal_to(action: Action) -> None:
    """It starts play if need be, and gives a latecomer a hand."""
    hand, deck = action.target_hand, action.state.deck
    action.shuffle_if_in_order(deck)
    if not action.state.holders:
        _give_hands(action, len(action.state.seats))
    action.change(holders={hand: hand} | action.state.holders)
    action.mark_deck(deck, dealt=True)
    pieces = action.state.at(f"pack:{deck}")[: action.amount]
    action.carry(f"pack:{deck}", pieces, f"hand:{hand}")
    cards, other = card_count(len(pieces)), action.state.named(hand)
    action.say(
        Text("{player} deals {cards} to {other}.", player=action.player, cards=cards, other=other)
    )
    tell_of_cards(action, hand, pieces)


def _offer_gather(state: State, seat: Seat) -> Iterator[Choice]:
    if not any(deck.dealt for deck in state.decks.values()):
        raise IllegalMove(Text("All the cards are in the deck already.").with_remedy(Remedy.DEAL))
    yield Choice("")


def _gather(action: Action) -> None:
    wish = Text("{player} wants to gather everyone's cards.", player=action.asker)
    state = action.state
    # An extra hand's place goes with its cards, and so does its score.
    scored = {state.holders[hand] for hand in state.marks.scores if hand not in state.seats}
    action.ask_owners(state.in_mid_hand() | scored, wish)
    action.gather([deck for deck, each in action.state.decks.items() if each.dealt])
    action.say(
        Text("{player} gathers the cards and puts them back in order.", player=action.player)
    )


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
    _deal_out(action, hands, preset.each[hands], dealer, by)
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


_HANDS = Text("Deal to everyone who is seated, and to six hands at most.")
VERBS = {
    "shuffle": Verb(Text.in_context("move", "Shuffle"), _offer_shuffle, _shuffle),
    "cut": Verb(Text.in_context("move", "Cut"), _offer_cut, _cut),
    "deal": Verb(Text.in_context("move", "Deal"), _offer_deal, _deal, _HANDS),
    "deal-as-is": Verb(Text("Deal without shuffling"), _offer_deal, _deal_as_it_lies, _HANDS),
    "deal-none": Verb(
        Text("Start with empty hands"), _offer_empty_hands, _deal_empty_hands, _HANDS
    ),
    "deal-to": Verb(
        Text("Deal to one player"), _offer_deal_to, _deal_to, Text("Choose a player who is seated.")
    ),
    "gather": Verb(Text.in_context("move", "Gather"), _offer_gather, _gather),
    "setup": Verb(
        Text("Set up a game"),
        _offer_setup,
        _setup,
        Text("That game is for four players at most.").with_remedy(Remedy.FREE_A_SEAT),
    ),
    "next-hand": Verb(Text("Next hand"), _offer_next_hand, _next_hand),
}
