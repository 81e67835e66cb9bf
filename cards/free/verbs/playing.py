"""Cards that leave a hand: to the pile, the middle, a meld or another player."""

from collections.abc import Iterator

from cards.card import KING, Card, Cards
from cards.errors import IllegalMove
from cards.free.action import Action, Verb, dealt_in, holding_cards
from cards.free.listing import in_sight
from cards.free.meanings import explained
from cards.free.presets import HIGHEST_COUNT, preset_of
from cards.free.state import Asked, Pieces, State, faces, kind_of, pips, seat_of
from cards.moves import Choice, Pick
from cards.names import rank_plural
from cards.seats import Seat
from cards.text import BLANK, Text, card_count, lines, listed, quoted, sentences

MOST_MELDS = 13  # to a hand: every book of Go Fish
NO_SUCH_HAND = Text("Choose another seat that has a hand.")


def any_of(cards: Cards) -> Pick:
    return Pick(cards, most=len(cards))


def offer_cards(state: State, seat: Seat) -> Iterator[Choice]:
    for hand in holding_cards(state, seat):
        yield Choice("", hand=hand, cards=any_of(state.hand(hand)))


def _to_others(state: State, seat: Seat) -> Iterator[tuple[Seat, Seat]]:
    hands = holding_cards(state, seat)
    if len(state.holders) < 2:
        raise IllegalMove(Text("Nobody else has a hand. Deal to more players first."))
    return ((hand, other) for hand in hands for other in sorted(state.holders) if other != hand)


def offer_cards_to_others(state: State, seat: Seat) -> Iterator[Choice]:
    for hand, other in _to_others(state, seat):
        yield Choice("", state.named(other), str(other), hand, any_of(state.hand(hand)))


def _offer_rank_to_others(state: State, seat: Seat) -> Iterator[Choice]:
    for hand, other in _to_others(state, seat):
        yield Choice("", state.named(other), str(other), hand, Pick(state.hand(hand)))


def _of_that_rank(action: Action) -> Pieces:
    card, hand = action.move.cards[0], action.state.at(action.own)
    return tuple(p for p in hand if (p.card.rank, p.card.name) == (card.rank, card.name))


def _plural(card: Card) -> Text:
    return quoted(card.name) if card.name else rank_plural(card.rank)


def _throw(action: Action) -> None:
    action.carry(action.own, action.chosen(), "pile")
    action.revealed = True  # even those that the last one covers
    cards = listed(action.move.cards)
    action.say(Text("{player} throws {cards} on the pile.", player=action.player, cards=cards))


def _bury(action: Action) -> None:
    action.carry_home(action.own, action.chosen())
    cards = card_count(len(action.move.cards))
    action.say(Text("{player} puts {cards} under the pack.", player=action.player, cards=cards))


def _play(action: Action) -> None:
    new_count, meanings = BLANK, explained(action.state, action.chosen())
    if not preset_of(action.state.preset).counts_middle:
        action.carry(action.own, action.chosen(), "middle", by=action.hand)
    elif _add_to_the_count(action):
        new_count = Text("That would pass {most}, so a new count begins.", most=HIGHEST_COUNT)
    plays = Text("{player} plays {cards}.", player=action.player, cards=listed(action.move.cards))
    action.say(lines(sentences(plays, new_count), meanings), kept=bool(meanings))


def _add_to_the_count(action: Action) -> bool:
    """Whether a new count began. To refuse a card that does not fit would tell of hidden ones."""
    began = False
    for piece in action.chosen():
        if pips(faces((*action.state.seen_by(None, "middle"), piece))) > HIGHEST_COUNT:
            action.sweep()
            began = True
        action.carry(action.own, (piece,), "middle", by=action.hand)
    return began


def _play_down(action: Action) -> None:
    action.carry(action.own, action.chosen(), "middle", by=action.hand, down=True)
    cards = card_count(len(action.move.cards))
    action.say(Text("{player} plays {cards} face down.", player=action.player, cards=cards))


def _crib(action: Action) -> None:
    action.carry(action.own, action.chosen(), "crib", down=True)
    cards = card_count(len(action.move.cards))
    action.say(Text("{player} puts {cards} in the crib.", player=action.player, cards=cards))


def _free_meld(state: State, hand: Seat) -> str:
    zones = (f"meld:{hand}:{number}" for number in range(1, MOST_MELDS + 1))
    return next((zone for zone in zones if zone not in state.zones), "")


def _may_meld(state: State, seat: Seat, fewest: int) -> list[Seat]:
    hands = [hand for hand in holding_cards(state, seat) if len(state.hand(hand)) >= fewest]
    if not hands:
        raise IllegalMove(Text("A new meld needs at least {cards}.", cards=card_count(fewest)))
    if not (hands := [hand for hand in hands if _free_meld(state, hand)]):
        raise IllegalMove(
            Text("A hand can have {most} melds at most. Add to one instead.", most=MOST_MELDS)
        )
    return hands


def _offer_meld(state: State, seat: Seat) -> Iterator[Choice]:
    fewest = preset_of(state.preset).smallest_meld
    for hand in _may_meld(state, seat, fewest):
        yield Choice("", hand=hand, cards=Pick(state.hand(hand), fewest, len(state.hand(hand))))


def _offer_book(state: State, seat: Seat) -> Iterator[Choice]:
    for hand in _may_meld(state, seat, 1):
        yield Choice("", hand=hand, cards=Pick(state.hand(hand)))


def _lay(action: Action, pieces: Pieces, meld: str) -> None:
    action.carry(action.own, pieces, meld)
    laid = action.state.at(meld)
    # An ace beside a king, with no two in sight, ends the run rather than starting it.
    ranks = {piece.card.rank for piece in laid}
    high = KING in ranks and 2 not in ranks
    if all(ranks):  # a joker stays where its player put it
        action.reorder(meld, sorted(laid, key=lambda p: p.card.high_rank if high else p.card.rank))


def _meld(action: Action) -> None:
    meld = _free_meld(action.state, action.hand)
    _lay(action, action.chosen(), meld)
    cards = in_sight(faces(action.state.at(meld)))
    action.say(Text("{player} melds {cards}.", player=action.player, cards=cards))


def _book(action: Action) -> None:
    book = _of_that_rank(action)
    _lay(action, book, _free_meld(action.state, action.hand))
    action.say(
        Text("{player} lays down {cards}.", player=action.player, cards=in_sight(faces(book)))
    )


def meld_label(state: State, meld: str) -> Text:
    cards = in_sight(faces(state.at(meld)))
    return Text("{cards} by {player}", cards=cards, player=state.named(seat_of(meld)))


def _offer_lay_off(state: State, seat: Seat) -> Iterator[Choice]:
    hands = holding_cards(state, seat)
    if not (melds := sorted(zone for zone in state.zones if kind_of(zone) == "meld")):
        raise IllegalMove(Text("There is no meld to add to yet. Lay a new one first."))
    for hand in hands:
        for meld in melds:
            yield Choice("", meld_label(state, meld), meld, hand, any_of(state.hand(hand)))


def _lay_off(action: Action) -> None:
    meld = action.move.target
    label = meld_label(action.state, meld)
    _lay(action, action.chosen(), meld)
    action.say(
        Text(
            "{player} adds {cards} to {meld}.",
            player=action.player,
            cards=listed(action.move.cards),
            meld=label,
        )
    )


def _hand_over(action: Action, pieces: Pieces) -> None:
    action.change(asked=None)
    other = action.target_hand
    action.carry(action.own, pieces, f"hand:{other}")
    receiver = action.state.named(other)
    action.say(
        Text(
            "{player} gives {cards} to {other}.",
            player=action.player,
            cards=card_count(len(pieces)),
            other=receiver,
        )
    )
    gets = Text("{player} gets {cards}.", player=receiver, cards=in_sight(faces(pieces)))
    action.say(
        lines(gets, explained(action.state, pieces)),
        to={action.seat, action.state.holders[other]},
    )


def _give(action: Action) -> None:
    _hand_over(action, action.chosen())


def _give_rank(action: Action) -> None:
    _hand_over(action, _of_that_rank(action))


def _ask(action: Action) -> None:
    other, card = action.target_hand, action.move.cards[0]
    action.mark(turn=action.hand)
    action.change(asked=Asked(action.hand, other, card.rank, card.name))
    action.say(
        Text(
            "{player} asks {other} for {rank}.",
            player=action.player,
            other=action.state.named(other),
            rank=_plural(card),
        )
    )


def _offer_answer(state: State, seat: Seat) -> Iterator[Choice]:
    """Whatever the hand holds, so that the button gives nothing away."""
    if not state.asked or state.asked.of not in dealt_in(state, seat):
        raise IllegalMove(Text("Nobody is asking you for cards."))
    yield Choice("", target=str(state.asked.by), hand=state.asked.of)


def _answer(action: Action) -> None:
    asked, hand = action.state.asked, action.state.at(action.own)
    assert asked
    if held := tuple(p for p in hand if (p.card.rank, p.card.name) == (asked.rank, asked.name)):
        _hand_over(action, held)
    else:
        action.change(asked=None)
        action.say(Text("{player}: “Go fish!”", player=action.player))


VERBS = {
    "throw": Verb(Text.in_context("move", "Throw"), offer_cards, _throw),
    "bury": Verb(Text("Put under the pack"), offer_cards, _bury),
    "play": Verb(Text("Play to the middle"), offer_cards, _play, repeats=True),
    "play-down": Verb(Text("Play face down"), offer_cards, _play_down),
    "crib": Verb(Text("Put in the crib"), offer_cards, _crib),
    "meld": Verb(Text.in_context("move", "Meld"), _offer_meld, _meld),
    "lay-off": Verb(
        Text("Add to a meld"), _offer_lay_off, _lay_off, Text("Choose one of the melds listed.")
    ),
    "book": Verb(Text("Lay down a rank"), _offer_book, _book),
    "give": Verb(Text("Give cards"), offer_cards_to_others, _give, NO_SUCH_HAND),
    "give-rank": Verb(Text("Give all of a rank"), _offer_rank_to_others, _give_rank, NO_SUCH_HAND),
    "ask": Verb(Text("Ask for a rank"), _offer_rank_to_others, _ask, NO_SUCH_HAND),
    "answer": Verb(Text.in_context("move", "Answer"), _offer_answer, _answer),
}
