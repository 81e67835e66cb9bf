"""The strong computer for Hold'em. It weighs its cards against what the betting suggests."""

from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from cards.computers import chance_from
from cards.holdem import chances, ranges, ranking, strength
from cards.holdem.known import Known
from cards.holdem.strength import FLOP, RIVER, TURN
from cards.moves import Amount, Move
from cards.seats import Seat

DEALS, DEALS_FOR_A_BIG_CALL = 160, 500
SHORT_STACK = 12  # big blinds, with which it goes all in or folds
GOOD_DRAW = 8  # outs
_BET_SIZE = {FLOP: 0.5, TURN: 0.7, RIVER: 0.75}  # of the pot
_BLUFFS = {FLOP: 0.6, TURN: 0.5, RIVER: 0.4}  # of the hands that have nothing


class Why(Enum):
    STARTING_HAND = auto()
    VALUE = auto()
    TRAP = auto()
    DRAW = auto()
    BLUFF = auto()
    FREE = auto()
    PRICE = auto()


class Decision(Struct, frozen=True):
    move: Move
    why: Why
    share: float = 0  # of the pot that it expects, or of the starting hands that are as good


def decide(known: Known, raises: Amount | None) -> Decision:
    turn = _Turn(replace(known, level="strong"), raises)
    if known.board:
        return turn.facing_a_bet() if known.to_call else turn.checked_to()
    if known.to_match > known.big_blind:
        return turn.facing_a_raise()
    return turn.opening()


class _Turn:
    def __init__(self, known: Known, raises: Amount | None) -> None:
        self.known, self.raises, self.rng = known, raises, chance_from(known)
        self.cards = tuple(ranking.numbers(known.cards))
        self.board = tuple(ranking.numbers(known.board))
        # Before the flop, most of those who have yet to pay will fold.
        paid = [each for each in known.opponents if each.bet >= known.to_match or not each.stack]
        acted = {action.seat for action in known.actions}
        self.rivals = [
            each for each in known.opponents if self.board or each in paid or each.seat in acted
        ] or list(known.opponents)

    def opening(self) -> Decision:
        """Before the flop, when nobody has raised."""
        known, place = self.known, strength.starting_place(self.cards)
        if not self.raises:
            return self._call_or_fold(self._chance()) if known.to_call else _check(Why.FREE)
        limpers, depth = len(known.actions), known.most_at_stake / known.big_blind
        short = depth <= SHORT_STACK
        size = depth if short else 2.5 + limpers + (0 if known.to_call else 0.5)
        # A big blind that could check needs more reason to raise.
        behind = known.behind if known.to_call else 0
        others = limpers if known.to_call else max(limpers - 1, 0)
        if place <= ranges.opening_share(behind, others, size, short):
            return Decision(self._raise_to(size * known.big_blind), Why.STARTING_HAND, place)
        if not known.to_call:
            return _check(Why.FREE)
        if limpers or known.price < 0.2:
            return self._call_or_fold(self._chance())
        return Decision(Move("fold"), Why.STARTING_HAND, place)

    def facing_a_raise(self) -> Decision:
        """Before the flop."""
        known, place = self.known, strength.starting_place(self.cards)
        if self.raises:
            raising = ranges.raising_share(known.actions, known.big_blind)
            move = self._raise_by(0.9 if known.acts_last else 1.1)
            # When a call would take much of the stack, all in has more ways to win.
            short = known.most_at_stake <= 8 * known.to_match
            if place <= max(raising * (0.3 if short else 0.2), 0.015):
                return Decision(move, Why.STARTING_HAND, place)
            suited = self.cards[0] % 4 == self.cards[1] % 4
            if suited and not short and place <= raising and self._bluffs(0.15):
                return Decision(move, Why.BLUFF)
        return self._call_or_fold(self._chance())

    def checked_to(self) -> Decision:
        """After the flop, with nothing to call."""
        if not self.raises:
            return _check(Why.FREE)
        known, street, chance = self.known, len(self.board), self._chance()
        bet = self._raise_by(_BET_SIZE[street])
        to_the_raiser = self._last_raiser_is_behind()
        if self._ahead_if_called(chance, bet, 0.52):
            # Some good hands check, or every check would invite a bet.
            often = 0.85 if to_the_raiser else 0.3 if known.behind == 1 else 0
            if self.rng.random() < often:
                return Decision(Move("check"), Why.TRAP, chance)
            return Decision(bet, Why.VALUE, chance)
        if to_the_raiser:
            return Decision(Move("check"), Why.FREE, chance)
        outs = strength.outs(self.cards, self.board)
        if outs and self._bluffs(0.75 if outs >= GOOD_DRAW else 0.6):
            return Decision(bet, Why.DRAW, chance)
        hopeless = chance < (0.2 if street == RIVER else 0.45)
        if hopeless and self._bluffs(_BLUFFS[street] * (1.2 if known.acts_last else 0.8)):
            return Decision(bet, Why.BLUFF, chance)
        return Decision(Move("check"), Why.FREE, chance)

    def facing_a_bet(self) -> Decision:
        """After the flop."""
        known, chance = self.known, self._chance()
        if self.raises:
            move = self._raise_by(0.7)
            if self._ahead_if_called(chance, move, 0.7 if len(self.board) == RIVER else 0.6):
                # Some good hands only call, or every call would invite another bet.
                early = len(self.board) < RIVER and len(self.rivals) == 1 and not known.bet
                if early and self.rng.random() < 0.65:
                    return Decision(Move("call"), Why.TRAP, chance)
                return Decision(move, Why.VALUE, chance)
            if known.most_at_stake > 5 * known.to_match and not known.bet:
                outs = strength.outs(self.cards, self.board)
                if outs and self._bluffs(0.35):
                    return Decision(move, Why.DRAW, chance)
                if chance < known.price + 0.04 and self._bluffs(
                    0.06 if len(self.board) == RIVER else 0.15
                ):
                    return Decision(move, Why.BLUFF, chance)
        return self._call_or_fold(chance)

    def _last_raiser_is_behind(self) -> bool:
        """Whether an opponent who bet last in the round before is yet to act, and so may go on."""
        known = self.known
        before = len(self.board) - 1 if len(self.board) > FLOP else 0
        raisers = [each.seat for each in known.actions if each.street == before and each.raised]
        checked = {each.seat for each in known.actions if each.street == len(self.board)}
        waiting = [each.seat for each in known.opponents if each.stack and each.seat not in checked]
        return bool(raisers) and raisers[-1] in waiting

    def _call_or_fold(self, chance: float) -> Decision:
        worth = chance * self._kept() >= self.known.price
        return Decision(Move("call" if worth else "fold"), Why.PRICE, chance)

    def _kept(self) -> float:
        """How much of its chance a hand keeps, since later bets may drive it out."""
        known = self.known
        unheard = len(known.opponents) - len(self.rivals)
        kept = 1 - 0.045 * unheard
        left = known.most_at_stake - known.bet - known.to_call
        if left <= 0 or len(self.board) == RIVER:
            return kept
        loss = (0.04 if self.board else 0.1) + (0 if known.acts_last else 0.09)
        if self.board and strength.outs(self.cards, self.board) >= GOOD_DRAW:
            loss -= 0.15  # a draw that comes in wins more
        return kept * (1 - loss * min(left / (known.pot + known.to_call), 1))

    def _range(self, seat: Seat) -> ranges.Range:
        return ranges.read(seat, self.known.actions, self.board, self.known.big_blind)

    def _chance(self) -> float:
        big = self.known.to_call * 5 > self.known.stack
        held = {each.seat: self._range(each.seat) for each in self.rivals}
        return chances.chance(self.known, held, DEALS_FOR_A_BIG_CALL if big else DEALS, self.rng)

    def _ahead_if_called(self, chance: float, move: Move, needed: float) -> bool:
        """A bet gains only if it does well against the hands that would call it."""
        known, crowd = self.known, len(self.rivals)
        needed *= 1 - 0.07 * (crowd - 1)  # more callers pay more
        if chance < needed:
            return False
        extra = min(move.amount or 0, known.most_at_stake) - known.to_match
        price = extra / (known.pot + known.to_call + 2 * extra)
        callers = {each.seat: self._range(each.seat) for each in self.rivals}
        caller = max(self.rivals, key=lambda each: (each.stack > 0, each.bet, each.stack)).seat
        callers[caller] = ranges.calling(callers[caller], self.board, price)
        return chances.chance(known, callers, DEALS, self.rng) >= needed

    def _bluffs(self, often: float) -> bool:
        """Seldom into a crowd or a player who has called a bet, and never with one all in."""
        if not all(each.stack for each in self.rivals):
            return False
        rivals = {each.seat for each in self.rivals}
        if any(each.street and each.called and each.seat in rivals for each in self.known.actions):
            often *= 0.35
        return self.rng.random() < often / len(self.rivals) ** 2

    def _raise_by(self, pots: float) -> Move:
        known = self.known
        return self._raise_to(known.to_match + pots * (known.pot + known.to_call))

    def _raise_to(self, chips: float) -> Move:
        """In round figures, and all that can be called rather than most of it."""
        assert self.raises
        known, unit = self.known, self.known.big_blind // 2
        amount = round(chips / unit) * unit
        if amount > known.most_at_stake * (0.65 if self.board else 0.38):
            amount = known.most_at_stake
        return Move("raise", amount=min(max(amount, self.raises.least), self.raises.most))


def _check(why: Why) -> Decision:
    return Decision(Move("check"), why)
