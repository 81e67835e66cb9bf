"""How open-spiel numbers cards."""


def action(card):
    return (card.high_rank - 2) * 4 + "♣♦♥♠".index(card.suit)


def actions(cards):
    return sorted(map(action, cards))
