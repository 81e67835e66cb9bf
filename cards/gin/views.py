"""What each viewer sees of a game of Gin Rummy."""

from msgspec.structs import replace

from cards.card import Cards
from cards.gin.melds import Layout, bits, cards_of, layout
from cards.gin.reading import Known
from cards.gin.state import DISCARD, DRAW, KNOCK, PASS, TAKE, State
from cards.seats import Seat
from cards.series import hand_number
from cards.text import BLANK, Text, digits, dotted, listed
from cards.view import Control, Group, Place

_STOCK, _PILE = Text.in_context("zone", "Stock"), Text.in_context("zone", "Pile")
_DRAW = Control(DRAW, Text.in_context("move", "Draw"))
_PASS = Control(PASS, Text.in_context("give up the turn", "Pass"))
_DISCARD = Control(DISCARD, Text.in_context("move", "Discard"))
_KNOCK = Control(KNOCK, Text.in_context("move", "Knock"), secret=True)


def known(state: State, seat: Seat) -> Known:
    hand = state.hand
    held = hand.held[seat]
    return Known(
        cards_of(bits(held)),
        hand.phase,
        just_taken=hand.just_taken if seat == hand.turn else (),
        pile=hand.pile,
        theirs=cards_of(bits(set(hand.taken) - {*held, *hand.pile})),
        their_discards=hand.discarded.get(state.left_of(seat), ()),
        stock=len(hand.stock),
        limit=hand.limit,
        level=state.rules.level,
    )


def controls(state: State, seat: Seat | None) -> tuple[Control, ...]:
    hand = state.hand
    if hand.phase != "discard":
        take = Control(TAKE, Text("Take {card}", card=listed(hand.pile[:1])))
        return take, _PASS if hand.phase == "offer" else _DRAW
    if seat != hand.turn or (count := hand.knock_count) is None:
        return _DISCARD, _KNOCK
    label = Text("Knock with {deadwood}", deadwood=count) if count else Text("Gin!")
    return _DISCARD, replace(_KNOCK, label=label)


def status(state: State) -> Text:
    number, limit = hand_number(state.number), state.hand.limit
    if not state.playing:
        return number
    return dotted(
        number, Text("knock with {limit} or less", limit=limit) if limit else Text("gin only")
    )


def middle(state: State) -> tuple[Group, ...]:
    pile = state.hand.pile
    return (
        Group(_STOCK, hidden=len(state.hand.stock), stacked=True),
        Group(_PILE, pile[:1], len(pile[1:]), stacked=True),
    )


def place(state: State, seat: Seat) -> Place:
    hand, shown = state.hand, state.hand.showdown
    score = Text("score {score}", score=digits(state.scores[seat]))
    if hand.phase != "over":
        backs = Group(hidden=len(hand.held[seat]))
        return Place(seat, (backs,), score, on_turn=state.playing and seat == hand.turn)
    if not shown:
        return Place(seat, _groups(layout(bits(hand.held[seat]))), score)
    if seat == hand.turn:
        groups = _groups(shown.knocker)
        did = Text("gin") if shown.gin else Text("knocked")
    else:
        groups = _groups(shown.defender)
        did = Text("undercut") if shown.undercut else BLANK
        if shown.laid_off:
            groups += (Group(cards=shown.laid_off, note=Text("laid off")),)
    if seat == state.winner:
        score = Text(
            "score {score} (+{points})", score=digits(state.scores[seat]), points=shown.points
        )
    return Place(seat, groups, dotted(did, score))


def private(state: State, seat: Seat) -> tuple[Group, ...]:
    hand = state.hand
    if hand.phase == "over":  # the cards lie face up
        return ()
    groups = _groups(layout(bits(hand.held[seat])))
    if seat != hand.turn or not hand.drawn:
        return groups
    new = Text("new: {card}", card=listed([hand.drawn]))
    return tuple(
        replace(group, note=dotted(group.note, new)) if hand.drawn in group.cards else group
        for group in groups
    )


def as_shown(held: Cards, among: Cards) -> Cards:
    """`among` in the order in which their player sees them."""
    hand = layout(bits(held))
    return tuple([card for group in (*hand.melds, hand.loose) for card in group if card in among])


def _groups(hand: Layout) -> tuple[Group, ...]:
    melds = tuple(Group(cards=meld) for meld in hand.melds)
    if not hand.loose:
        return (*melds[:-1], replace(melds[-1], note=Text("no deadwood"))) if melds else ()
    return (*melds, Group(cards=hand.loose, note=Text("deadwood {points}", points=hand.deadwood)))
