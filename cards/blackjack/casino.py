"""Blackjack by a casino's rules, for chips."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import ClassVar

from msgspec.structs import replace

from cards.blackjack import display
from cards.blackjack.coach import Decision
from cards.blackjack.counting import value, values
from cards.blackjack.dealer import Dealer
from cards.blackjack.rules import BET_STEP, MOST_HANDS, Rules
from cards.blackjack.state import State
from cards.blackjack.strategy import best_play
from cards.card import PACK
from cards.errors import IllegalMove
from cards.fair import Shuffler
from cards.game import Game, Step, Tally
from cards.moves import JOIN, Amount, Choice, Move
from cards.pace import Wait
from cards.result import Standing
from cards.seats import Seat
from cards.text import BLANK, Text, number, sentences
from cards.view import Question, View

__all__ = ["CasinoBlackjack", "Rules", "State"]

_HIT = Text("Hit?")
_INSURANCE = ("insure", "decline")
_PASS = Choice("pass")
_LAST_PASS = Choice("pass", warning=Text("Sitting out now ends the game."))
_SILENCE = {"betting": Move("pass"), "insurance": Move("decline"), "playing": Move("stand")}


class CasinoBlackjack(Game[State, Rules]):
    name = "blackjack-casino"
    title = Text("Blackjack")
    help = Text(
        "Bet, then get closer to 21 than the dealer without going over.\n"
        "- Faces count 10, aces 1 or 11. A win pays your bet; a tie returns it.\n"
        "- An ace and a ten as your first two cards is **blackjack**, which pays extra.\n"
        "- **Hit** for another card, or **Stand**.\n"
        "- **Double** your bet on two cards, and get exactly one more.\n"
        "- **Split** a pair for another bet, up to four hands. Aces split once and get one card "
        "each. 21 after a split is not blackjack.\n"
        "- **Surrender** your first two cards to get half your bet back.\n"
        "- Against an ace, **Insure** for half your bet. It pays 2:1 if the dealer has blackjack.\n"
        "- The dealer checks for blackjack before you play, and draws to 17 afterwards.\n"
        "Each table states its own rules."
    )
    state_type = State
    rules_type = Rules
    open_ended = True
    plays_for_chips = True
    has_betting = True
    _dealer: ClassVar[type[Dealer]] = Dealer

    def describe(self, rules: Rules) -> Text:
        return display.table_rules(rules)

    def start(self, rules: Rules, seats: Sequence[Seat], shuffler: Shuffler) -> Step[State]:
        self._check_room(len(seats))
        seats = tuple(sorted(seats))
        return Step(State(rules, seats, PACK * rules.decks, undecided=seats))

    def players(self, state: State) -> tuple[Seat, ...]:
        if state.phase == "betting":
            return state.seats
        return tuple(sorted({*state.seats, *(hand.seat for hand in state.hands)}))

    def question(self, state: State) -> Question | None:
        if state.phase == "playing":
            seat = state.hand.seat
            text = _HIT
            if state.hand.split:
                nth = sum(hand.seat == seat for hand in state.hands[: state.turn + 1])
                text = Text(
                    "Hit? (hand {number} of {hands})", number=nth, hands=len(state.hands_of(seat))
                )
            return Question("hit", (seat,), text, "hit", "stand")
        if state.phase == "insurance":
            text = display.insurance_question(state)
            return Question("insurance", state.undecided, text, "insure", "decline")
        if not state.undecided:
            return None
        text = display.bet_question(state)
        no = "" if _pass_ends_game(state) else "pass"  # a reaction can carry no warning
        wait = Wait.BET if state.bets else Wait.TURN
        return Question("bet", state.undecided, text, "repeat", no, wait=wait)

    def choices(self, state: State, seat: Seat) -> Sequence[Choice]:
        if state.phase == "playing":
            return _plain_choices(state.plays()) if seat == state.hand.seat else ()
        if state.phase == "insurance":
            if seat not in state.undecided:
                return ()
            # A wallet can shrink after the question is put.
            return _plain_choices(_INSURANCE if state.can_insure(seat) else ("decline",))
        if not state.may_bet(seat):
            return ()
        short = state.is_short(seat)
        wallet = None if short else state.wallets.get(seat)
        bets = _bets(
            state.rules.min_bet, state.highest_bet(seat), state.repeat_bet(seat), wallet, short
        )
        if seat not in state.undecided:
            return bets
        return *bets, _LAST_PASS if _pass_ends_game(state) else _PASS

    def view(self, state: State, seat: Seat | None = None) -> View:
        return View(
            self.title,
            self.describe(state.rules),
            display.status(state),
            middle=display.middle(state),
            places=display.places(state),
            hands=display.private_hands(state, seat),
            question=self.question(state),
            controls=display.controls(state, seat),
            known=decision(state, seat) if seat else None,
        )

    def open_verbs(self, state: State, view: View) -> set[str]:
        lit = super().open_verbs(state, view)
        return lit if any(map(state.sizes_bet, state.seats)) else lit - {"bet"}

    def join(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        self._check_room(len(self.players(state)) + 1)
        dealer = Dealer(state, shuffler)
        dealer.join(seat)
        return dealer.step()

    def come_back(
        self, state: State, seat: Seat, standing: Standing | None, shuffler: Shuffler
    ) -> Step[State]:
        if seat in state.seats:
            raise IllegalMove(Text("You are already in this game."))
        if standing is None and seat in self.players(state):
            dealer = Dealer(state, shuffler)
            dealer.come_back(seat)
            return dealer.step()
        step = self.apply(state, seat, Move(JOIN), shuffler)
        if standing is None:
            return step
        return replace(step, state=replace(step.state, net=step.state.net | {seat: standing.score}))

    def with_wallets(self, state: State, chips: Mapping[Seat, int]) -> State:
        return replace(state, wallets=dict(chips))

    def leave(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        dealer = Dealer(state, shuffler)
        dealer.leave(seat)
        return dealer.step()

    def play(self, state: State, seat: Seat, move: Move, shuffler: Shuffler) -> Step[State]:
        dealer = self._dealer(state, shuffler)
        if seat not in state.unranked and (faced := decision(state, seat)):
            dealer.tallies.append(Tally(seat, "plays"))
            if move.verb == best_play(faced):
                dealer.tallies.append(Tally(seat, "best_plays"))
        return _carry_out(dealer, seat, move)

    def refusal(self, state: State, seat: Seat, move: Move) -> Text:
        """Bets and insurance have no turns, so those who are not asked are told why."""
        if too_dear := _too_dear(state, seat, move.verb):
            return too_dear
        if seat in state.seats and seat not in self.waiting_on(state):
            if seat in state.bets and seat in state.unranked:
                return Text("You are in this round, unranked. Wait for the others.")
            if seat in state.bets:
                return Text(
                    "Your bet of {chips} is down. Wait for the others.", chips=state.bets[seat]
                )
            if state.phase == "betting":
                return Text("You are sitting this round out. You can still bet until the deal.")
            if not state.hands_of(seat):
                return Text("You are not in this round. You can bet when it ends.")
            if state.phase == "insurance":
                if seat in state.insurance or state.can_insure(seat):
                    return Text("You have answered about insurance. Wait for the others.")
                return Text("Wait for the others to answer about insurance.")
        return super().refusal(state, seat, move)

    def timeout_move(self, state: State, seat: Seat) -> Move:
        return _SILENCE[state.phase]

    def time_out(self, state: State, seat: Seat, shuffler: Shuffler) -> Step[State]:
        """Silence is no decision, so it is not tallied as a play."""
        return _carry_out(Dealer(state, shuffler), seat, self.timeout_move(state, seat))

    def computer_move(self, view: View, choices: Sequence[Choice]) -> Move:
        for choice in choices:
            if choice.amount:
                return Move(choice.verb, amount=choice.amount.least)
        return Move(best_play(view.known) if view.known else choices[0].verb)

    def standings(self, state: State) -> dict[Seat, Standing]:
        return {seat: Standing(chips) for seat, chips in sorted(state.net.items())}

    def standing_words(self, standing: Standing) -> Text:
        if standing.score > 0:
            return Text.plural("+{count} chip", "+{count} chips", standing.score)
        if standing.score < 0:
            return Text.plural("−{count} chip", "−{count} chips", -standing.score)
        return Text.plural("{count} chip", "{count} chips", 0)

    def stakes(self, state: State) -> dict[Seat, int]:
        if state.phase == "betting":
            stakes = Counter(state.bets)
        else:
            stakes = Counter(state.insurance)
            for hand in state.hands:
                stakes[hand.seat] += hand.bet
        return {seat: chips for seat, chips in stakes.items() if seat not in state.unranked}

    def must_finish(self, state: State) -> bool:
        return state.phase != "betting"

    def has_coach(self, state: State) -> bool:
        return state.rules.hints and state.phase != "betting"

    def problem(self, state: State, seat: Seat) -> Decision | None:
        return decision(state, seat) if state.rules.hints else None


def decision(state: State, seat: Seat) -> Decision | None:
    """What `seat` has to decide about its cards now, if anything."""
    if state.phase == "playing" and seat == state.hand.seat:
        hand, verbs = state.hand, state.plays()
    elif state.phase == "insurance" and seat in state.undecided and state.can_insure(seat):
        hand, verbs = state.hands_of(seat)[0], _INSURANCE
    else:
        return None
    splits, may_double = 0, state.rules.double_after_split
    if "split" in verbs:
        room = range(1, MOST_HANDS - len(state.hands_of(seat)) + 1)
        splits = sum(state.affords(seat, more * hand.bet) for more in room)
        may_double = may_double and state.affords(seat, 2 * hand.bet)
    return Decision(
        values(hand.cards),
        value(state.dealer[0]),
        verbs,
        state.decks,
        state.rules.hit_soft_17,
        may_double,
        splits,
    )


def _pass_ends_game(state: State) -> bool:
    return len(state.undecided) == 1 and not state.bets


def _too_dear(state: State, seat: Seat, verb: str) -> Text:
    """Why a move is refused, if it is only for want of chips."""
    if seat not in state.wallets or seat not in state.seats:
        return BLANK
    wallet = display.chips(state.wallets[seat])
    if state.phase == "insurance" and verb == "insure" and state.hands_of(seat):
        if seat not in state.insurance and not state.can_insure(seat):
            price = state.insurance_price(seat)
            return Text("Insurance costs {price}, and you have {chips}.", price=price, chips=wallet)
    elif (
        state.phase == "playing" and seat == state.hand.seat and verb in state.plays_at_any_price()
    ):
        price = state.hand.bet
        if verb == "double":
            return Text("Doubling costs {price}, and you have {chips}.", price=price, chips=wallet)
        if verb == "split":
            return Text("Splitting costs {price}, and you have {chips}.", price=price, chips=wallet)
    return BLANK


def _carry_out(dealer: Dealer, seat: Seat, move: Move) -> Step[State]:
    match move.verb:
        case "bet":
            assert move.amount
            dealer.bet(seat, move.amount)
        case "repeat":
            dealer.bet(seat, dealer.state.repeat_bet(seat))
        case "pass":
            dealer.sit_out(seat)
        case "insure":
            dealer.insure(seat)
        case "decline":
            dealer.decline(seat)
        case "hit":
            dealer.hit()
        case "stand":
            dealer.stand()
        case "double":
            dealer.double()
        case "split":
            dealer.split()
        case "surrender":
            dealer.surrender()
    return dealer.step()


@lru_cache
def _plain_choices(verbs: tuple[str, ...]) -> tuple[Choice, ...]:
    return tuple(map(Choice, verbs))


@lru_cache
def _bets(
    least: int, most: int, repeat: int, wallet: int | None, unranked: bool
) -> tuple[Choice, ...]:
    labels = {bet: number(bet) for bet in (least, 2 * least, 5 * least, 10 * least) if bet < most}
    labels[most], why_not = number(most), BLANK
    if wallet is not None and wallet < most + BET_STEP:
        labels[most] = Text("All that is left")
        have = Text("You have {chips}.", chips=display.chips(wallet))
        why_not = sentences(have, Amount(least, most, BET_STEP).rule)
    suggested = tuple((label, bet) for bet, label in labels.items())
    return (
        Choice("repeat", display.repeat_label(repeat, unranked)),
        Choice("bet", amount=Amount(least, most, BET_STEP, suggested, why_not)),
    )
