"""How each thing that the rules suggest is done in Discord."""

from cards.remedies import Remedy
from cards.text import Text

REMEDIES = {
    Remedy.JOIN_GAME: Text("Press Join to be dealt in."),
    Remedy.SIT_DOWN: Text("Press Join first."),
    Remedy.FREE_A_SEAT: Text("Someone has to `/leave` first."),
    Remedy.LIST_MOVES: Text("`/help` lists them."),
    Remedy.PICK_FROM_LIST: Text("Pick from the list that the command offers."),
    Remedy.USE_OWN_HAND: Text("Leave `seat` out for your own."),
    Remedy.START_GUIDE: Text("`/cards` starts again."),
    Remedy.SET_UP: Text("Choose one with `/setup`."),
    Remedy.DEAL: Text("`/deal` deals them."),
    Remedy.DEAL_FIRST: Text(
        "Press Deal or use `/deal` first: `cards:0` gives empty hands, and `to` deals to one "
        "player. `/flip` needs no deal."
    ),
    Remedy.DEAL_TO_ONE: Text("`/deal to` deals you in now."),
    Remedy.NO_DEAL: Text("`/flip` needs no deal, and `/deal cards:0` gives empty hands."),
    Remedy.SHUFFLE_PACK: Text("Use `/gather` first, or `/move shuffle-pack` for the pack alone."),
    Remedy.GATHER_FIRST: Text("Press Gather or use `/gather` first."),
    Remedy.DRAW: Text("`/draw` takes cards from the pack."),
    Remedy.TAKE: Text("`/take` takes from the pile."),
    Remedy.PLAY: Text("`/play` puts one there."),
    Remedy.FLIP: Text("`/move flip` turns up another card."),
    Remedy.RECYCLE: Text("`/move recycle` makes a new one from the pile."),
    Remedy.MAKE_DECK: Text("Make another with `/deck new` first."),
    Remedy.USE_DECK: Text("`/deck use` picks it up."),
    Remedy.LIST_DECKS: Text("`/deck list` shows them."),
    Remedy.REFEREED_GIN: Text("`/gin` is Gin Rummy, with the bot as referee."),
    Remedy.REFEREED_CRIBBAGE: Text("With `/cribbage`, the bot referees and counts."),
    Remedy.REFEREED_GO_FISH: Text("With `/go-fish`, the bot referees."),
    Remedy.REFEREED_SPADES: Text("With `/spades`, the bot referees and scores."),
    Remedy.REFEREED_EUCHRE: Text("With `/euchre`, the bot referees and scores."),
}
