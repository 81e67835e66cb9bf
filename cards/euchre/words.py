"""What is asked and said of the bidding, and of a hand's result."""

from cards.card import CLUBS, DIAMONDS, HEARTS, SPADES, SUIT_NAMES
from cards.euchre.bidding import ALONE, NAME, ORDER, PASS, TO_MAKE, TRICKS, Bid, Bidding
from cards.euchre.state import State
from cards.fixed_seats import side_name, side_tally
from cards.game import Event
from cards.moves import Choice, Move
from cards.names import suit_name
from cards.text import BLANK, Text, listed, sentences, who
from cards.view import Question

_LABELS = {
    Bid(SPADES): Text("♠ Spades"),
    Bid(HEARTS): Text("♥ Hearts"),
    Bid(DIAMONDS): Text("♦ Diamonds"),
    Bid(CLUBS): Text("♣ Clubs"),
    Bid(SPADES, alone=True): Text("♠ alone"),
    Bid(HEARTS, alone=True): Text("♥ alone"),
    Bid(DIAMONDS, alone=True): Text("♦ alone"),
    Bid(CLUBS, alone=True): Text("♣ alone"),
}


def bid_question(bidding: Bidding) -> Question:
    seat, card, suit = bidding.bidder, listed([bidding.upcard]), suit_name(bidding.upcard.suit)
    if not bidding.first_round:
        text = (
            Text("You are stuck: name trumps.") if bidding.stuck else Text("Name trumps, or pass.")
        )
        return Question(NAME, (seat,), text, menu=NAME)
    if seat == bidding.dealer:
        text = Text("Make {suit} trumps? You get {card}.", suit=suit, card=card)
    elif seat == bidding.partner(bidding.dealer):
        text = Text("Make {suit} trumps? Your partner gets {card}.", suit=suit, card=card)
    else:
        text = Text("Make {suit} trumps? The other side gets {card}.", suit=suit, card=card)
    return Question(ORDER, (seat,), text, yes=ORDER, no=PASS)


def bid_choice(bidding: Bidding, bid: Bid) -> Choice:
    move = bidding.move_for(bid)
    return Choice(move.verb, _LABELS[bid] if move.target else BLANK, move.target)


def bid_refusal(bidding: Bidding, move: Move) -> Text:
    """The rule that bars a bid, if it is one."""
    suit = bidding.upcard.suit
    if bidding.first_round:
        rule = Text("Only {suit} can be trumps until all four have passed.", suit=suit_name(suit))
        return rule if move.verb == NAME else BLANK
    if move.verb in (ORDER, ALONE) or move.target.startswith(SUIT_NAMES[suit]):
        return Text("The upcard was turned down, so {suit} cannot be trumps.", suit=suit_name(suit))
    if move.verb == PASS and bidding.stuck:
        return Text("This game sticks the dealer, so you must name trumps.")
    return BLANK


def bid_events(bidding: Bidding, bid: Bid) -> list[Event]:
    seat, card = bidding.bidder, listed([bidding.upcard])
    if not bid.trump:
        if bidding.first_round and seat == bidding.dealer:
            return [Event(Text("{player} turns {card} down.", player=who(seat), card=card))]
        return [Event(Text("{player} passes.", player=who(seat)))]
    player, suit = who(seat), suit_name(bid.trump)
    if not bidding.first_round:
        made = Text("{player} makes {suit} trumps.", player=player, suit=suit)
    elif seat == bidding.dealer:
        made = Text(
            "{player} picks up {card}, so {suit} are trumps.", player=player, card=card, suit=suit
        )
    else:
        made = Text(
            "{player} orders up {card}, so {suit} are trumps.", player=player, card=card, suit=suit
        )
    if not bid.alone:
        return [Event(made)]
    partner = who(bidding.partner(seat))
    alone = Text("{player} goes alone, and {partner} sits out.", player=player, partner=partner)
    return [Event(made), Event(alone)]


def result(state: State) -> Text:
    """Of the hand that has just been scored."""
    scores = Text("The scores are {scores}.", scores=side_tally(state.scores, state.partnerships))
    if state.bidding.thrown_in:
        return sentences(Text("Everyone passed twice, so nobody scores."), scores)
    bidding = state.bidding
    maker, suit = who(bidding.bidder), suit_name(bidding.bid.trump)
    if bidding.bid.alone:
        made = Text("{player} went alone in {suit}.", player=maker, suit=suit)
    else:
        made = Text("{player} made {suit} trumps.", player=maker, suit=suit)
    return sentences(made, _outcome(bidding, state.taken(*bidding.makers)), scores)


def _outcome(bidding: Bidding, tricks: int) -> Text:
    makers, points = side_name(bidding.makers), bidding.points(tricks)
    if tricks < TO_MAKE:
        return Text(
            "Euchred! {players} take {tricks} tricks and score {points}.",
            players=side_name(bidding.defenders),
            tricks=TRICKS - tricks,
            points=-points,
        )
    if tricks < TRICKS:
        return Text(
            "With {tricks} tricks, {players} score {points}.",
            tricks=tricks,
            players=makers,
            points=points,
        )
    return Text("With all five tricks, {players} score {points}!", players=makers, points=points)
