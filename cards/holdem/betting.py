"""One hand of Hold'em, from the blinds to the end of the betting."""

from msgspec.structs import replace

from cards import piles
from cards.card import Cards
from cards.game import Event
from cards.holdem.state import Action, Hand, Player
from cards.seats import Seat
from cards.text import Text, listed, who

# By the size of the board.
STREETS = {
    0: Text("Pre-flop"),
    3: Text.in_context("street", "Flop"),
    4: Text.in_context("street", "Turn"),
    5: Text.in_context("street", "River"),
}


def deal(stacks: dict[Seat, int], big_blind: int, big_blind_seat: Seat, deck: Cards) -> Hand:
    order = piles.after(big_blind_seat, stacks)
    small_blind_seat = order[-2]
    button = small_blind_seat if len(order) == 2 else order[-3]
    holes, pack = piles.deal(deck, len(order), 2)
    players = {
        seat: Player(stacks[seat], cards)
        for seat, cards in zip(piles.after(button, stacks), holes, strict=True)
    }
    for seat, blind in ((small_blind_seat, big_blind // 2), (big_blind_seat, big_blind)):
        players[seat] = replace(players[seat].paying(blind), did="blind")
    return Hand(
        players, pack, button, big_blind, big_blind_seat, full_raise=big_blind, to_act=order
    )


def muck(hand: Hand, seat: Seat, did: str) -> Hand:
    player = hand.players[seat]
    hand = replace(hand, muck=hand.muck + player.cards)
    return hand.having(seat, replace(player, cards=(), did=did))


def fold(hand: Hand, seat: Seat) -> tuple[Hand, Event]:
    return muck(hand, seat, "folded"), Event(Text("{player} folds.", player=who(seat)))


def check_or_call(hand: Hand, seat: Seat) -> tuple[Hand, Event]:
    price = hand.to_call(seat)
    hand = _noting(hand, seat, hand.players[seat].bet + price)
    player = replace(
        hand.players[seat].paying(price), acted_at=hand.to_match, did="call" if price else "check"
    )
    hand = replace(hand.having(seat, player), to_act=hand.to_act[1:])
    return hand, Event(_calls(seat, price, all_in=not player.stack))


def raise_to(hand: Hand, seat: Seat, amount: int) -> tuple[Hand, Event]:
    hand = _noting(hand, seat, amount)
    player, before = hand.players[seat], hand.to_match
    player = replace(
        player.paying(amount - player.bet), acted_at=amount, did="raise" if before else "bet"
    )
    hand = replace(
        hand.having(seat, player),
        full_raise=max(hand.full_raise, amount - before),
        to_act=piles.after(seat, hand.players)[:-1],
    )
    said = _raises if before else _bets
    return hand, Event(said(seat, amount, all_in=not player.stack))


def move_on(hand: Hand) -> tuple[Hand, list[Event]]:
    """Go to the next decision, turning up cards on the way. Nobody is to act if none is left."""
    events: list[Event] = []
    while not (to_act := _still_to_act(hand)):
        hand, returned = _close_round(hand)
        events += returned
        if len(hand.live) == 1 or len(hand.board) == max(STREETS):
            break
        count = 1 if hand.board else 3
        cards, pack = hand.pack[:count], hand.pack[count:]
        hand = replace(hand, board=hand.board + cards, pack=pack, to_act=hand.order)
        turned = Text("{street}: {cards}.", street=STREETS[len(hand.board)], cards=listed(cards))
        events.append(Event(turned))
    return replace(hand, to_act=to_act), events


def _noting(hand: Hand, seat: Seat, total: int) -> Hand:
    most = hand.most_at_stake(seat)
    total = min(total, most)
    action = Action(
        seat,
        street=len(hand.board),
        pot=hand.pot,
        called=hand.to_call(seat),
        raised=max(total - hand.to_match, 0),
        total=total,
        behind=len(hand.to_act) - 1,
        all_in=total == most,
    )
    return replace(hand, actions=(*hand.actions, action))


def _calls(seat: Seat, chips: int, all_in: bool) -> Text:
    if not chips:
        return Text("{player} checks.", player=who(seat))
    if all_in:
        return Text("{player} calls {chips}, all in.", player=who(seat), chips=chips)
    return Text("{player} calls {chips}.", player=who(seat), chips=chips)


def _bets(seat: Seat, chips: int, all_in: bool) -> Text:
    if all_in:
        return Text("{player} bets {chips}, all in.", player=who(seat), chips=chips)
    return Text("{player} bets {chips}.", player=who(seat), chips=chips)


def _raises(seat: Seat, chips: int, all_in: bool) -> Text:
    if all_in:
        return Text("{player} raises to {chips}, all in.", player=who(seat), chips=chips)
    return Text("{player} raises to {chips}.", player=who(seat), chips=chips)


def _still_to_act(hand: Hand) -> tuple[Seat, ...]:
    bettors = hand.bettors
    if len(bettors) == 1 and not hand.to_call(bettors[0]):
        return ()  # there is nobody to bet against
    return tuple(seat for seat in hand.to_act if seat in bettors)


def _close_round(hand: Hand) -> tuple[Hand, list[Event]]:
    """Give back what nobody called, and sweep the rest into the pot."""
    *_, (called, _), (highest, seat) = sorted(
        (each.bet, seat) for seat, each in hand.players.items()
    )
    bettor, events = hand.players[seat], []
    if uncalled := highest - called:
        hand = hand.having(seat, bettor.paying(-uncalled))
        if len(hand.live) > 1 and bettor.cards:
            text = Text("{player} takes back {chips} uncalled.", player=who(seat), chips=uncalled)
            events.append(Event(text))
    players = {
        seat: replace(player, bet=0, acted_at=None, did="" if player.cards else player.did)
        for seat, player in hand.players.items()
    }
    return replace(hand, players=players, full_raise=hand.big_blind), events
