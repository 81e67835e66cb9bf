"""How a hand came out, in words."""

from cards.gin.melds import Layout
from cards.gin.showdown import GIN_BONUS, UNDERCUT_BONUS, Showdown
from cards.gin.state import LAST_CARDS, MOST_TAKES, State
from cards.seats import Seat
from cards.series import score_sheet
from cards.text import BLANK, Text, dotted, lines, listed, sentences, who


def dead(state: State) -> Text:
    if len(state.hand.stock) <= LAST_CARDS:
        why = Text("The stock is down to two cards with no knock, so nobody scores.")
    else:
        why = Text(
            "The pile has been taken from {most} times with no knock, so nobody scores.",
            most=MOST_TAKES,
        )
    return sentences(why, score_sheet(state.scores))


def knocked(state: State, shown: Showdown) -> Text:
    knocker, defender = state.hand.turn, state.left_of(state.hand.turn)
    return lines(
        sentences(_outcome(shown, who(knocker), who(defender)), score_sheet(state.scores)),
        _hand(knocker, shown.knocker),
        _hand(defender, shown.defender, _laid_off(shown)),
    )


def _laid_off(shown: Showdown) -> Text:
    return Text("laid off {cards}", cards=listed(shown.laid_off)) if shown.laid_off else BLANK


def _outcome(shown: Showdown, knocker: Text, defender: Text) -> Text:
    knocked_with, left = shown.knocker.deadwood, shown.defender.deadwood
    if shown.gin:
        return Text(
            "{player} goes gin, and scores {left} + {bonus} = {points}.",
            player=knocker,
            left=left,
            bonus=GIN_BONUS,
            points=shown.points,
        )
    if shown.undercut:
        return Text(
            "{player} knocks, but {other} undercuts and scores {knock} − {left} + {bonus} = "
            "{points}.",
            player=knocker,
            other=defender,
            knock=knocked_with,
            left=left,
            bonus=UNDERCUT_BONUS,
            points=shown.points,
        )
    return Text(
        "{player} knocks, and scores {left} − {knock} = {points}.",
        player=knocker,
        left=left,
        knock=knocked_with,
        points=shown.points,
    )


def _hand(seat: Seat, hand: Layout, laid: Text = BLANK) -> Text:
    loose = Text("no deadwood")
    if hand.loose:
        loose = Text("deadwood {cards} = {points}", cards=listed(hand.loose), points=hand.deadwood)
    cards = dotted(*map(listed, hand.melds), laid, loose)
    return Text("{player}: {cards}", player=who(seat), cards=cards)
