"""The course of a casino round, from the bets to the payouts."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from cards.blackjack import display
from cards.blackjack.counting import TEN, count, dealer_hits, is_natural, value
from cards.blackjack.state import Hand, State
from cards.card import ACE, PACK, Cards
from cards.fair import Shuffler
from cards.game import Event, Step, Tally, Transfer
from cards.seats import Seat
from cards.text import BLANK, Text, digits, listed, sentences, who

_TALLIES = {"blackjack": "wins", "win": "wins", "push": "pushes"}  # anything else is a loss
_NO_BLACKJACK = Text("The dealer peeks: no blackjack.")


class Dealer:
    """Carries out one legal move and all that follows from it, until a player is needed again."""

    def __init__(self, state: State, shuffler: Shuffler) -> None:
        self.state = state
        self.shuffler = shuffler
        self.dealt = False
        self.events: list[Event] = []
        self.transfers: list[Transfer] = []
        self.tallies: list[Tally] = []

    def step(self) -> Step[State]:
        return Step(
            self.state, tuple(self.events), self.dealt, tuple(self.transfers), tuple(self.tallies)
        )

    # Coming and going

    def join(self, seat: Seat) -> None:
        state = self.state
        self.state = replace(
            state,
            seats=tuple(sorted((*state.seats, seat))),
            # The seat's last hands may be somebody else's.
            hands=tuple(hand for hand in state.hands if hand.seat != seat),
            discards=state.discards + _cards_of(*state.hands_of(seat)),
            insurance=_without(seat, state.insurance),
            net=_without(seat, state.net),
            wallets=_without(seat, state.wallets),
            unranked=_except(seat, state.unranked),
        )
        if state.phase == "betting":
            self.state = replace(self.state, undecided=tuple(sorted((*state.undecided, seat))))
            self._say(Text("{player} is in and may bet.", player=who(seat)))
        else:
            self._say(Text("{player} is in from the next round.", player=who(seat)))

    def come_back(self, seat: Seat) -> None:
        """Take up a hand that was left and has not settled."""
        state = self.state
        first = state.hands_of(seat)[0]
        self.state = replace(
            state,
            seats=tuple(sorted((*state.seats, seat))),
            last_bets=state.last_bets | {seat: first.bet // 2 if first.doubled else first.bet},
        )
        self._say(Text("{player} is back in this round.", player=who(seat)))

    def leave(self, seat: Seat) -> None:
        state = self.state
        self.state = replace(
            state,
            seats=_except(seat, state.seats),
            bets=_without(seat, state.bets),
            last_bets=_without(seat, state.last_bets),
        )
        if seat in state.bets:
            self._transfer(seat, state.bets[seat], "bet returned")
            self.state = replace(self.state, unranked=_except(seat, state.unranked))
        if state.phase == "playing":
            self._find_turn()
        else:
            self._answered(seat)

    # Before play

    def bet(self, seat: Seat, amount: int) -> None:
        if self.state.wallets or self.state.unranked:
            self._rank(seat)
        self.state = replace(self.state, bets=self.state.bets | {seat: amount})
        self._transfer(seat, -amount, "bet")
        if seat in self.state.unranked:
            self._say(Text("{player} plays this round unranked.", player=who(seat)))
        else:
            self._say(_bets(seat, amount))
        self._answered(seat)

    def _rank(self, seat: Seat) -> None:
        """The bet settles whether all of a round counts. The hands on show stay as they were."""
        state = self.state
        hands = [replace(hand, unranked=state.is_unranked(hand)) for hand in state.hands]
        unranked = _except(seat, state.unranked) + ((seat,) if state.is_short(seat) else ())
        self.state = replace(state, hands=tuple(hands), unranked=tuple(sorted(unranked)))

    def sit_out(self, seat: Seat) -> None:
        self._say(Text("{player} sits this round out.", player=who(seat)))
        self._answered(seat)

    def insure(self, seat: Seat) -> None:
        price = self.state.insurance_price(seat)
        self.state = replace(self.state, insurance=self.state.insurance | {seat: price})
        self._transfer(seat, -price, "insurance")
        if seat in self.state.unranked:
            self._say(Text("{player} takes insurance.", player=who(seat)))
        else:
            self._say(Text("{player} takes insurance for {chips}.", player=who(seat), chips=price))
        self._answered(seat)

    def decline(self, seat: Seat) -> None:
        self._say(Text("{player} declines insurance.", player=who(seat)))
        self._answered(seat)

    def _answered(self, seat: Seat) -> None:
        state = self.state = replace(self.state, undecided=_except(seat, self.state.undecided))
        if state.undecided:
            return
        if state.phase == "insurance":
            self._peek()
        elif state.bets:
            self._deal()
        else:
            self.state = replace(state, seats=(), last_bets={})
            self._retire_shoe()

    def _deal(self) -> None:
        self._clear_table()
        seats = sorted(self.state.bets)
        places = len(seats) + 1
        cards = self._draw(2 * places)
        state = self.state
        hands = [Hand(seat, cards[n::places], state.bets[seat]) for n, seat in enumerate(seats)]
        self.state = replace(
            state,
            round=state.round + 1,
            bets={},
            last_bets=state.last_bets | state.bets,
            dealer=cards[places - 1 :: places],
            hands=tuple(hands),
            net=dict.fromkeys(seats, 0) | state.net,
            unranked=tuple([seat for seat in state.unranked if seat in state.bets]),
        )
        self.dealt = True
        self._say(Text("The dealer deals round {number}.", number=digits(self.state.round)))
        for hand in hands:
            if hand.is_blackjack:
                self._say(Text("{player} has blackjack.", player=who(hand.seat)))
        if self.state.dealer[0].rank == ACE and (
            asked := tuple(filter(self.state.can_insure, seats))
        ):
            self.state = replace(self.state, phase="insurance", undecided=asked)
        else:
            self._peek()

    def _peek(self) -> None:
        if is_natural(self.state.dealer):
            self._say(Text("The dealer peeks and has blackjack."))
            self._settle()
            return
        if value(self.state.dealer[0]) in (ACE, TEN):
            lost = Text("Insurance loses.") if self.state.insurance else BLANK
            self._say(sentences(_NO_BLACKJACK, lost))
        self.state = replace(self.state, phase="playing")
        self._find_turn()

    # Playing a hand

    def hit(self) -> None:
        self._give_card(_hits)
        self._find_turn()

    def stand(self) -> None:
        self._say(_stands(self.state.hand.seat))
        self._next_hand()

    def double(self) -> None:
        hand = self.state.hand
        self._transfer(hand.seat, -hand.bet, "double")
        self._change_hand(replace(hand, bet=2 * hand.bet, doubled=True))
        self._give_card(_doubles_unranked if hand.seat in self.state.unranked else _doubles)
        self._next_hand()

    def split(self) -> None:
        hand = self.state.hand
        self._transfer(hand.seat, -hand.bet, "split")
        self._change_hand(*(replace(hand, cards=(card,), split=True) for card in hand.cards))
        self._say(Text("{player} splits {cards}.", player=who(hand.seat), cards=listed(hand.cards)))
        self._find_turn()

    def surrender(self) -> None:
        self._change_hand(replace(self.state.hand, surrendered=True))
        self._say(Text("{player} surrenders.", player=who(self.state.hand.seat)))
        self._next_hand()

    def _give_card(self, tell: Callable[[Hand, Text], Text]) -> None:
        card = self._draw(1)
        hand = replace(self.state.hand, cards=self.state.hand.cards + card)
        self._change_hand(hand)
        shown = Text("a card") if self.state.is_private(hand) else listed(card)
        self._say(tell(hand, shown))

    def _change_hand(self, *into: Hand) -> None:
        hands, turn = self.state.hands, self.state.turn
        self.state = replace(self.state, hands=hands[:turn] + into + hands[turn + 1 :])

    def _next_hand(self) -> None:
        self.state = replace(self.state, turn=self.state.turn + 1)
        self._find_turn()

    def _find_turn(self) -> None:
        """Stop at the first hand with a decision to make or, if there is none, end the round."""
        if self.state.turn == len(self.state.hands):
            self._play_own_hand()
            self._settle()
            return
        if len(self.state.hand.cards) == 1:
            self._give_card(_plays_split_card)
        if not self.state.needs_decision():
            self._next_hand()

    # The end of the round

    def _play_own_hand(self) -> None:
        state = self.state
        if all(hand.surrendered or hand.is_bust or hand.is_blackjack for hand in state.hands):
            return
        cards = state.dealer
        while dealer_hits(*count(cards), state.rules.hit_soft_17):
            cards += self._draw(1)
        self.state = replace(self.state, dealer=cards)

    def _settle(self) -> None:
        state = self.state
        hands = [replace(hand, result=hand.against(state.dealer)) for hand in state.hands]
        net = dict(state.net)
        for hand in hands:
            assert hand.result
            if hand.seat in state.unranked:
                continue
            gain = hand.net(state.rules)
            net[hand.seat] = net.get(hand.seat, 0) + gain
            if payout := hand.bet + gain:
                self._transfer(hand.seat, payout, hand.result)
            self.tallies.append(Tally(hand.seat, "hands"))
            self.tallies.append(Tally(hand.seat, _TALLIES.get(hand.result, "losses")))
            if hand.is_blackjack:
                self.tallies.append(Tally(hand.seat, "blackjacks"))
        for seat, price in state.insurance.items():
            if seat in state.unranked:
                continue
            gain = state.insurance_net(seat)
            net[seat] += gain
            if payout := price + gain:
                self._transfer(seat, payout, "insurance win")
        self.state = replace(
            self.state, phase="betting", undecided=state.seats, hands=tuple(hands), net=net
        )
        cut_card = len(PACK) * state.rules.decks // 4
        if state.shuffle_due or len(state.shoe) <= cut_card or not state.seats:
            self._retire_shoe()
        self._tell_result()

    def _tell_result(self) -> None:
        self.events.append(Event(display.result_line(self.state), kept=True))

    def _transfer(self, seat: Seat, chips: int, reason: str) -> None:
        state = self.state
        if seat in state.unranked:
            return
        self.transfers.append(Transfer(seat, chips, reason))
        if seat in state.wallets:
            self.state = replace(state, wallets=state.wallets | {seat: state.wallets[seat] + chips})

    # The shoe

    def _clear_table(self) -> None:
        state = self.state
        if state.shuffle_due:
            shoe = self.shuffler.new_deck(PACK * state.rules.decks)
            state = replace(state, shoe=shoe, discards=(), shuffle_due=False, spare_packs=0)
            self._say(Text("The dealer shuffles a new shoe."))
        else:
            state = replace(state, discards=state.discards + state.dealer + _cards_of(*state.hands))
        self.state = replace(state, dealer=(), hands=(), turn=0, insurance={})

    def _draw(self, number: int) -> Cards:
        while len(self.state.shoe) < number:
            self._refill_shoe()
        shoe = self.state.shoe
        self.state = replace(self.state, shoe=shoe[number:])
        return shoe[:number]

    def _refill_shoe(self) -> None:
        """Find cards to finish the round with. The next round gets a new shoe."""
        state = self.state
        if state.discards:
            self._say(Text("The shoe is empty, so the dealer shuffles the discards."))
        else:
            # Six players who split and split can hold a whole deck between them.
            state = replace(state, discards=PACK, spare_packs=state.spare_packs + 1)
            self._say(Text("Every card is on the table, so the dealer opens a spare deck."))
        shoe = state.shoe + self.shuffler.reshuffle(state.discards)
        self.state = replace(state, shoe=shoe, discards=(), shuffle_due=True)

    def _retire_shoe(self) -> None:
        self.shuffler.retire()
        self.state = replace(self.state, shuffle_due=True)

    def _say(self, text: Text) -> None:
        self.events.append(Event(text))


# A simulation says these two millions of times.
@lru_cache
def _bets(seat: Seat, chips: int) -> Text:
    return Text("{player} bets {chips}.", player=who(seat), chips=chips)


@lru_cache
def _stands(seat: Seat) -> Text:
    return Text("{player} stands.", player=who(seat))


def _hits(hand: Hand, card: Text) -> Text:
    if hand.is_bust:
        return Text("{player} hits and gets {card}: bust.", player=who(hand.seat), card=card)
    return Text("{player} hits and gets {card}.", player=who(hand.seat), card=card)


def _doubles(hand: Hand, card: Text) -> Text:
    args: dict[str, Text | int] = {"player": who(hand.seat), "chips": hand.bet, "card": card}
    if hand.is_bust:
        return Text("{player} doubles to {chips} and gets {card}: bust.", **args)
    return Text("{player} doubles to {chips} and gets {card}.", **args)


def _doubles_unranked(hand: Hand, card: Text) -> Text:
    if hand.is_bust:
        return Text("{player} doubles and gets {card}: bust.", player=who(hand.seat), card=card)
    return Text("{player} doubles and gets {card}.", player=who(hand.seat), card=card)


def _plays_split_card(hand: Hand, card: Text) -> Text:
    first = listed(hand.cards[:1])
    return Text(
        "{player} plays {first} and gets {card}.", player=who(hand.seat), first=first, card=card
    )


def _cards_of(*hands: Hand) -> Cards:
    return tuple([card for hand in hands for card in hand.cards])


def _except(seat: Seat, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    return tuple([other for other in seats if other != seat])


def _without(seat: Seat, chips: dict[Seat, int]) -> dict[Seat, int]:
    return {other: amount for other, amount in chips.items() if other != seat}
