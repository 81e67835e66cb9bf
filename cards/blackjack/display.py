"""A casino table in words and in the parts of a `View`."""

from collections.abc import Callable

from cards.blackjack.counting import count, is_natural
from cards.blackjack.rules import Rules
from cards.blackjack.state import Hand, State
from cards.card import ACE, Cards
from cards.seats import Seat
from cards.view import Control, Group, Outcome, Place
from cards.wording import counted, listed, who

LONGEST_RESULT = 1200  # leaves room in a message for names and the next shuffle's hash

_PLAYS = tuple(Control(verb, verb.title()) for verb in ("hit", "stand", "double"))
_SURRENDER = (Control("surrender", "Surrender"),)
_INSURANCE = (Control("insure", "Insure"), Control("decline", "No insurance"))


def house_rules(rules: Rules) -> str:
    """The rules that bear on the odds."""
    return " · ".join(
        [
            counted(rules.decks, "deck"),
            f"blackjack pays {rules.pays}",
            f"dealer {'hits' if rules.hit_soft_17 else 'stands on'} soft 17",
            "double after split" if rules.double_after_split else "no double after split",
            "late surrender" if rules.surrender else "no surrender",
        ]
    )


def limits(rules: Rules) -> str:
    if rules.min_bet == rules.max_bet:
        return f"{rules.min_bet:,}"
    return f"{rules.min_bet:,} to {rules.max_bet:,}"


def status(state: State) -> str:
    parts = [f"Round {state.round}"] if state.round else []
    if state.spare_packs:
        parts.append(f"{counted(state.spare_packs, 'spare deck')} opened")
    if not state.shuffle_due:
        parts.append(f"{counted(len(state.shoe))} in the shoe")
    elif state.seats:
        parts.append("New shoe at the next deal")
    return " · ".join(parts)


def controls(state: State) -> tuple[Control, ...]:
    if state.phase == "betting":
        usual = {state.usual_bet(seat) for seat in state.seats}
        repeat = f"Bet {usual.pop():,}" if len(usual) == 1 else "Same bet"
        return Control("repeat", repeat), Control("bet", "Other bet"), Control("pass", "Sit out")
    # The upcard is fixed for the round, so no button moves from under a finger.
    insurance = _INSURANCE if state.dealer[0].rank == ACE else ()
    split = Control("split", "Split", secret=state.rules.face_down)
    return (*_PLAYS, split, *(_SURRENDER if state.rules.surrender else ()), *insurance)


def middle(state: State) -> tuple[Group, ...]:
    if not state.dealer:
        return ()
    if state.phase == "betting":
        return (Group("Dealer", state.dealer, note=_dealer_points(state.dealer)),)
    return (Group("Dealer", state.dealer[:1], hidden=1),)


def places(state: State) -> tuple[Place, ...]:
    on_turn = state.hand.seat if state.phase == "playing" else None
    return tuple(
        Place(seat, _groups(state, seat), _seat_note(state, seat), on_turn=seat == on_turn)
        for seat in sorted({*state.seats, *(hand.seat for hand in state.hands)})
    )


def private_hands(state: State, seat: Seat | None) -> tuple[Group, ...]:
    if seat is None or not state.rules.face_down:
        return ()
    return _groups(state, seat, own=True)


def result_line(state: State) -> str:
    """The round just settled, with its cards unless there are too many."""
    line = _result_line(state, lambda hand: f"{listed(hand.cards)} ({_points(hand)})")
    return line if len(line) <= LONGEST_RESULT else _result_line(state, _points)


def _result_line(state: State, show: Callable[[Hand], str]) -> str:
    seats: dict[Seat, list[str]] = {}
    for hand in state.hands:
        seats.setdefault(hand.seat, []).append(f"{show(hand)} {_outcome(hand, state.rules)}")
    for seat in state.insurance:
        seats[seat].append(f"insurance {_signed(state.insurance_net(seat))}")
    dealer = f"Round {state.round}: dealer {listed(state.dealer)} ({_dealer_points(state.dealer)})"
    return " · ".join([dealer, *[f"{who(seat)} {'; '.join(each)}" for seat, each in seats.items()]])


def _groups(state: State, seat: Seat, own: bool = False) -> tuple[Group, ...]:
    indexes = [index for index, hand in enumerate(state.hands) if hand.seat == seat]
    groups = []
    for number, index in enumerate(indexes, 1):
        hand = state.hands[index]
        cards = hand.cards
        notes = [_outcome(hand, state.rules) if hand.result else _stake(hand)]
        if own or not state.is_private(hand):
            notes.insert(0, _points(hand))
        else:
            cards = cards[:1] if hand.split else ()  # a pair is shown in order to split it
        groups.append(
            Group(
                f"Hand {number}" if hand.split else "",
                cards,
                hidden=len(hand.cards) - len(cards),
                note=" · ".join(notes),
                outcome=_colour(hand),
                active=hand.split and state.phase == "playing" and index == state.turn,
            )
        )
    return tuple(groups)


def _seat_note(state: State, seat: Seat) -> str:
    if seat not in state.seats:
        return "left" if state.seats or state.phase != "betting" else ""
    if state.phase != "betting":
        if seat in state.insurance:
            return f"insured for {state.insurance[seat]:,}"
        return "" if state.hands_of(seat) else "in next round"
    if seat in state.bets:
        return f"bets {state.bets[seat]:,}"
    if seat not in state.undecided:
        return "sits out"
    return f"insurance {_signed(state.insurance_net(seat))}" if seat in state.insurance else ""


def _dealer_points(cards: Cards) -> str:
    points, _ = count(cards)
    return "blackjack" if is_natural(cards) else f"{points}, bust" if points > 21 else str(points)


def _points(hand: Hand) -> str:
    points, soft = count(hand.cards)
    if points > 21:
        return f"{points}, bust"
    if points == 21:
        return "blackjack" if hand.is_blackjack else "21"
    return f"soft {points}" if soft and not hand.result else str(points)


def _stake(hand: Hand) -> str:
    if hand.surrendered:
        return "surrendered"
    return f"{'doubled to' if hand.doubled else 'bet'} {hand.bet:,}"


def _outcome(hand: Hand, rules: Rules) -> str:
    net = hand.net(rules)
    if not net:
        return "pushes"
    verb = "surrenders" if hand.surrendered else "wins" if net > 0 else "loses"
    return f"{verb} {abs(net):,}"


def _colour(hand: Hand) -> Outcome:
    if hand.result in ("blackjack", "win"):
        return "win"
    if hand.result == "push":
        return "push"
    return "loss" if hand.result or hand.is_bust else ""


def _signed(chips: int) -> str:
    return f"{chips:+,}".replace("-", "−")
