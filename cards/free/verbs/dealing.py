"""Shuffling, cutting, dealing and gathering."""

from collections.abc import Iterator
from functools import lru_cache

from cards import piles
from cards.errors import IllegalMove
from cards.free.action import Action, Verb
from cards.free.meanings import explained
from cards.free.state import State
from cards.free.verbs.taking import tell_of_cards, up_to
from cards.moves import Amount, Choice
from cards.remedies import Remedy
from cards.seats import NO_SEAT, SEATS, Seat
from cards.text import Text, card_count, who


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


def deal_out(action: Action, hands: int, each: int, dealer: Seat, by: Seat) -> None:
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
    deal_out(action, int(action.move.target), action.amount, NO_SEAT, by=action.seat)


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
}
