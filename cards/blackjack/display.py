"""A casino table in words and in the parts of a `View`."""

from collections.abc import Callable
from functools import cache, lru_cache

from cards.blackjack.coach import label
from cards.blackjack.counting import count, is_natural, total
from cards.blackjack.rules import Rules
from cards.blackjack.state import Hand, State
from cards.card import Cards
from cards.seats import Seat
from cards.text import (
    BLANK,
    Text,
    digits,
    dotted,
    listed,
    number,
    sentences,
    separated,
    verbatim,
    who,
)
from cards.view import Control, Group, Outcome, Place

LONGEST_RESULT = 1200  # leaves room in a message for names and the next shuffle's hash

_PLAYS = tuple(Control(verb, label(verb)) for verb in ("hit", "stand", "double"))
_SURRENDER = (Control("surrender", label("surrender")),)
_INSURANCE = tuple(Control(verb, label(verb)) for verb in ("insure", "decline"))
_OTHER_BET, _SIT_OUT = Control("bet", Text("Other bet")), Control("pass", Text("Sit out"))
_DEALER = Text.in_context("blackjack", "Dealer")
_BLACKJACK = Text("blackjack")
_PLAY_UNRANKED = Text("Play unranked")


def house_rules(rules: Rules) -> Text:
    """The rules that bear on the odds."""
    return dotted(
        Text.plural("{count} deck", "{count} decks", rules.decks),
        Text("blackjack pays {odds}", odds=verbatim(rules.pays)),
        Text("dealer hits soft 17") if rules.hit_soft_17 else Text("dealer stands on soft 17"),
        Text("double after split") if rules.double_after_split else Text("no double after split"),
        Text("late surrender") if rules.surrender else Text("no surrender"),
    )


@lru_cache
def table_rules(rules: Rules) -> Text:
    face_down = Text("cards face down") if rules.face_down else BLANK
    return dotted(house_rules(rules), Text("bets {limits}", limits=limits(rules)), face_down)


def limits(rules: Rules) -> Text:
    if rules.min_bet == rules.max_bet:
        return number(rules.min_bet)
    return Text("{least} to {most}", least=rules.min_bet, most=rules.max_bet)


def status(state: State) -> Text:
    parts = [Text("Round {number}", number=digits(state.round))] if state.round else []
    if spare := state.spare_packs:
        parts.append(Text.plural("{count} spare deck opened", "{count} spare decks opened", spare))
    if not state.shuffle_due:
        left = len(state.shoe)
        parts.append(Text.plural("{count} card in the shoe", "{count} cards in the shoe", left))
    elif state.seats:
        parts.append(Text("New shoe at the next deal"))
    return dotted(*parts)


def bet_question(state: State) -> Text:
    asked = Text("Your bet? ({limits})", limits=limits(state.rules))
    short, least = list(map(state.is_short, state.undecided)), state.rules.min_bet
    if all(short):
        return sentences(asked, Text("With under {least} chips, you play unranked.", least=least))
    if any(short):
        return sentences(
            asked, Text("Anyone with under {least} chips plays unranked.", least=least)
        )
    return asked


def insurance_question(state: State) -> Text:
    ranked = [seat for seat in state.undecided if seat not in state.unranked]
    if not ranked:
        return Text("Insurance? This round is unranked.")
    prices = set(map(state.insurance_price, ranked))
    if len(prices) == 1 and len(ranked) == len(state.undecided):
        return Text("Insurance? It costs {chips} and pays 2:1.", chips=prices.pop())
    return Text("Insurance? It costs half your bet and pays 2:1.")


def repeat_label(bet: int, unranked: bool) -> Text:
    return _PLAY_UNRANKED if unranked else Text("Bet {chips}", chips=bet)


def _repeat(state: State, viewer: Seat | None) -> Text:
    """The viewer's own label, or one that is true for all who may still bet."""
    seats = list(filter(state.may_bet, state.seats))
    if viewer and viewer in seats:
        seats = [viewer]
    labels = {repeat_label(state.repeat_bet(seat), state.is_short(seat)) for seat in seats}
    if len(labels) == 1:
        return labels.pop()
    if any(state.repeat_bet(seat) < state.usual_bet(seat) for seat in seats):
        return Text("Same bet or all left")
    return Text("Same bet")


def controls(state: State, viewer: Seat | None = None) -> tuple[Control, ...]:
    if state.phase == "betting":
        repeat = Control("repeat", _repeat(state, viewer))
        if viewer and state.may_bet(viewer) and not state.sizes_bet(viewer):
            return repeat, _SIT_OUT
        return repeat, _OTHER_BET, _SIT_OUT
    if state.phase == "insurance":
        return _INSURANCE
    split = Control("split", label("split"), secret=state.rules.face_down)
    return (*_PLAYS, split, *(_SURRENDER if state.rules.surrender else ()))


def middle(state: State) -> tuple[Group, ...]:
    if not state.dealer:
        return ()
    if state.phase == "betting":
        return (Group(_DEALER, state.dealer, note=_dealer_points(state.dealer)),)
    return (Group(_DEALER, state.dealer[:1], hidden=1),)


def places(state: State) -> tuple[Place, ...]:
    on_turn = state.hand.seat if state.phase == "playing" else None
    return tuple(
        Place(
            seat,
            _groups(state, seat),
            dotted(_seat_note(state, seat), _wallet(state, seat)),
            on_turn=seat == on_turn,
        )
        for seat in sorted({*state.seats, *(hand.seat for hand in state.hands)})
    )


def private_hands(state: State, seat: Seat | None) -> tuple[Group, ...]:
    if seat is None or not state.rules.face_down:
        return ()
    return _groups(state, seat, own=True)


def result_line(state: State) -> Text:
    """The round just settled, with its cards unless there are too many."""
    line = _result_line(state, _cards_and_points)
    return line if len(line) <= LONGEST_RESULT else _result_line(state, _points)


def _result_line(state: State, show: Callable[[Hand], Text]) -> Text:
    seats: dict[Seat, list[Text]] = {}
    for hand in state.hands:
        shown = show(hand)
        result = (
            _unranked_result(hand, shown)
            if state.is_unranked(hand)
            else _result(hand, shown, state.rules)
        )
        seats.setdefault(hand.seat, []).append(result)
    for seat in state.insurance:
        seats[seat].append(_insurance(state, seat))
    dealer = Text(
        "Round {number}: dealer {cards} ({points})",
        number=digits(state.round),
        cards=listed(state.dealer),
        points=_dealer_points(state.dealer),
    )
    players = [
        Text("{player} {results}", player=who(seat), results=separated("; ", results))
        for seat, results in seats.items()
    ]
    return dotted(dealer, *players)


def _cards_and_points(hand: Hand) -> Text:
    return Text("{cards} ({points})", cards=listed(hand.cards), points=_points(hand))


def _result(hand: Hand, shown: Text, rules: Rules) -> Text:
    net = hand.net(rules)
    if hand.surrendered:
        return Text("{hand} surrenders {chips}", hand=shown, chips=-net)
    if net > 0:
        return Text("{hand} wins {chips}", hand=shown, chips=net)
    if net < 0:
        return Text("{hand} loses {chips}", hand=shown, chips=-net)
    return Text("{hand} pushes", hand=shown)


def _unranked_result(hand: Hand, shown: Text) -> Text:
    if hand.surrendered:
        return Text("{hand} surrenders, unranked", hand=shown)
    return {
        "win": Text("{hand} wins, unranked", hand=shown),
        "loss": Text("{hand} loses, unranked", hand=shown),
        "push": Text("{hand} pushes, unranked", hand=shown),
    }[_colour(hand)]


def _groups(state: State, seat: Seat, own: bool = False) -> tuple[Group, ...]:
    held = [(index, hand) for index, hand in enumerate(state.hands) if hand.seat == seat]
    playing = state.turn if state.phase == "playing" else None
    return tuple(
        _group(
            hand,
            state.rules,
            nth,
            state.is_private(hand) and not own,
            index == playing,
            state.is_unranked(hand),
        )
        for nth, (index, hand) in enumerate(held, 1)
    )


@lru_cache(maxsize=64)  # each player's view of a deal shows the same hands
def _group(
    hand: Hand, rules: Rules, nth: int, face_down: bool, in_play: bool, unranked: bool
) -> Group:
    cards = hand.cards
    if hand.result:
        note = _unranked_outcome(hand) if unranked else _outcome(hand, rules)
    else:
        note = _stake(hand, unranked)
    if face_down:
        cards = cards[:1] if hand.split else ()  # a pair is shown in order to split it
    else:
        note = dotted(_points(hand), note)
    return Group(
        Text.in_context("cards held", "Hand {number}", number=nth) if hand.split else BLANK,
        cards,
        hidden=len(hand.cards) - len(cards),
        note=note,
        outcome=_colour(hand),
        active=hand.split and in_play,
    )


def _seat_note(state: State, seat: Seat) -> Text:
    if seat not in state.seats:
        goes_on = state.seats or state.phase != "betting"
        return Text.in_context("has gone", "left") if goes_on else BLANK
    if state.phase != "betting":
        if seat in state.insurance and seat in state.unranked:
            return Text("insured")
        if seat in state.insurance:
            return Text("insured for {chips}", chips=state.insurance[seat])
        return BLANK if state.hands_of(seat) else Text("in next round")
    if seat in state.bets and seat in state.unranked:
        return Text("has bet")
    if seat in state.bets:
        return Text("bets {chips}", chips=state.bets[seat])
    if seat not in state.undecided:
        return Text("sits out")
    return _insurance(state, seat) if seat in state.insurance else BLANK


def _wallet(state: State, seat: Seat) -> Text:
    in_round = state.phase != "betting" or seat in state.bets
    if seat in state.unranked and (in_round or state.is_short(seat)):
        return Text("unranked")
    return chips(state.wallets[seat]) if seat in state.wallets else BLANK


def chips(count: int) -> Text:
    return Text.plural("{count} chip", "{count} chips", count)


def _dealer_points(cards: Cards) -> Text:
    return _BLACKJACK if is_natural(cards) else total_words(total(cards))


def _points(hand: Hand) -> Text:
    points, soft = count(hand.cards)
    if points == 21 and hand.is_blackjack:
        return _BLACKJACK
    if soft and points < 21 and not hand.result:
        return Text("soft {points}", points=points)
    return total_words(points)


@cache
def total_words(points: int) -> Text:
    return Text("{points}, bust", points=points) if points > 21 else number(points)


def _stake(hand: Hand, unranked: bool) -> Text:
    if hand.surrendered:
        return Text("surrendered")
    if unranked:
        return Text("doubled") if hand.doubled else BLANK
    if hand.doubled:
        return Text("doubled to {chips}", chips=hand.bet)
    return Text("bet {chips}", chips=hand.bet)


def _outcome(hand: Hand, rules: Rules) -> Text:
    net = hand.net(rules)
    if hand.surrendered:
        return Text("surrenders {chips}", chips=-net)
    if net > 0:
        return Text("wins {chips}", chips=net)
    if net < 0:
        return Text("loses {chips}", chips=-net)
    return Text("pushes")


def _unranked_outcome(hand: Hand) -> Text:
    if hand.surrendered:
        return Text("surrenders, unranked")
    return {
        "win": Text("wins, unranked"),
        "loss": Text("loses, unranked"),
        "push": Text("pushes, unranked"),
    }[_colour(hand)]


def _colour(hand: Hand) -> Outcome:
    if hand.result in ("blackjack", "win"):
        return "win"
    if hand.result == "push":
        return "push"
    return "loss" if hand.result or hand.is_bust else ""


def _insurance(state: State, seat: Seat) -> Text:
    net = state.insurance_net(seat)
    if state.is_unranked(state.hands_of(seat)[0]):
        return Text("insurance loses") if net < 0 else Text("insurance wins")
    if net < 0:
        return Text("insurance −{chips}", chips=-net)
    return Text("insurance +{chips}", chips=net)
