"""A casino table at one moment, and what follows from it without a card being moved."""

from typing import Literal

from msgspec import Struct

from cards.blackjack.counting import is_natural, total, value
from cards.blackjack.rules import BET_STEP, MOST_HANDS, Rules
from cards.card import ACE, Cards
from cards.seats import Seat

Result = Literal["blackjack", "win", "push", "loss", "bust", "surrender"]


class Hand(Struct, frozen=True, omit_defaults=True):
    seat: Seat
    cards: Cards
    bet: int  # with the double, if any
    split: bool = False
    doubled: bool = False
    surrendered: bool = False
    result: Result | None = None  # once it is settled
    unranked: bool = False  # marked once `State.unranked` speaks of the seat's next bet instead

    @property
    def is_blackjack(self) -> bool:
        return not self.split and is_natural(self.cards)

    @property
    def is_bust(self) -> bool:
        return total(self.cards) > 21

    def against(self, dealer: Cards) -> Result:
        if self.surrendered:
            return "surrender"
        if self.is_blackjack:
            return "push" if is_natural(dealer) else "blackjack"
        own, hers = total(self.cards), total(dealer)
        if own > 21:
            return "bust"
        if hers > 21 or own > hers:
            return "win"
        return "push" if own == hers else "loss"

    def net(self, rules: Rules) -> int:
        """What a settled hand won or lost."""
        match self.result:
            case "blackjack":
                return rules.blackjack_prize(self.bet)
            case "win":
                return self.bet
            case "push":
                return 0
            case "surrender":
                return -self.bet // 2
            case _:
                return -self.bet


class State(Struct, frozen=True):
    """While betting, `dealer`, `hands` and `insurance` are those of the round just settled."""

    rules: Rules
    seats: tuple[Seat, ...]  # who may bet on the next round
    shoe: Cards
    discards: Cards = ()
    shuffle_due: bool = True
    spare_packs: int = 0  # opened because every card was on the table; gone at the next shuffle
    round: int = 0
    phase: Literal["betting", "insurance", "playing"] = "betting"
    undecided: tuple[Seat, ...] = ()  # asked for a bet, or about insurance
    bets: dict[Seat, int] = {}  # placed and not yet dealt to
    last_bets: dict[Seat, int] = {}
    dealer: Cards = ()  # the upcard, then the hole card
    hands: tuple[Hand, ...] = ()  # in playing order
    turn: int = 0  # which of them is being played
    insurance: dict[Seat, int] = {}
    net: dict[Seat, int] = {}  # chips gained in settled rounds, from a seat's first cards on
    wallets: dict[Seat, int] = {}  # chips not at stake; a seat that is absent has no limit
    unranked: tuple[Seat, ...] = ()  # whose bet, or else whose hands, no chips ride on

    @property
    def hand(self) -> Hand:
        return self.hands[self.turn]

    @property
    def decks(self) -> int:
        return self.rules.decks + self.spare_packs

    def hands_of(self, seat: Seat) -> list[Hand]:
        return [hand for hand in self.hands if hand.seat == seat]

    def usual_bet(self, seat: Seat) -> int:
        return self.last_bets.get(seat, self.rules.min_bet)

    def repeat_bet(self, seat: Seat) -> int:
        return min(self.usual_bet(seat), self.highest_bet(seat))

    def highest_bet(self, seat: Seat) -> int:
        if seat not in self.wallets or self.is_short(seat):
            return self.rules.max_bet
        return min(self.rules.max_bet, self.wallets[seat] // BET_STEP * BET_STEP)

    def is_short(self, seat: Seat) -> bool:
        """Whether a bet placed now would be unranked."""
        return seat in self.wallets and self.wallets[seat] < self.rules.min_bet

    def may_bet(self, seat: Seat) -> bool:
        """Whoever sat out may think again until the deal."""
        return self.phase == "betting" and seat in self.seats and seat not in self.bets

    def sizes_bet(self, seat: Seat) -> bool:
        """Whether there is an amount worth choosing. An unranked bet of any size is for nothing."""
        return self.may_bet(seat) and not self.is_short(seat)

    def affords(self, seat: Seat, chips: int) -> bool:
        """Whether a seat can add this much to its stake in the round in play."""
        return seat not in self.wallets or seat in self.unranked or chips <= self.wallets[seat]

    def can_insure(self, seat: Seat) -> bool:
        return self.affords(seat, self.insurance_price(seat))

    def is_unranked(self, hand: Hand) -> bool:
        return hand.unranked or (hand.seat in self.unranked and hand.seat not in self.bets)

    def insurance_price(self, seat: Seat) -> int:
        return self.hands_of(seat)[0].bet // 2

    def insurance_net(self, seat: Seat) -> int:
        price = self.insurance[seat]
        return 2 * price if is_natural(self.dealer) else -price

    def plays(self) -> tuple[str, ...]:
        """The verbs open to the hand in play."""
        hand, verbs = self.hand, self.plays_at_any_price()
        if self.affords(hand.seat, hand.bet):
            return verbs
        return tuple(verb for verb in verbs if verb not in ("double", "split"))

    def plays_at_any_price(self) -> tuple[str, ...]:
        hand = self.hand
        verbs: tuple[str, ...] = ("hit", "stand")
        if len(hand.cards) > 2:
            return verbs
        if self.rules.double_after_split or not hand.split:
            verbs += ("double",)
        first, second = hand.cards
        if value(first) == value(second) and len(self.hands_of(hand.seat)) < MOST_HANDS:
            verbs += ("split",)
        if self.rules.surrender and not hand.split:
            verbs += ("surrender",)
        return verbs

    def needs_decision(self) -> bool:
        """Whether the hand whose turn it is has anything left to choose."""
        hand = self.hand
        if hand.seat not in self.seats or (hand.split and hand.cards[0].rank == ACE):
            return False
        points = total(hand.cards)
        # To pass over a face-down 21 would announce it.
        return points < 21 or (points == 21 and self.is_private(hand))

    def is_private(self, hand: Hand) -> bool:
        """Whether a hand lies face down. Blackjacks and busts are turned over at once."""
        return self.rules.face_down and not (hand.result or hand.is_blackjack or hand.is_bust)
