"""What a player can do next. The rules name the deed, and the bot says how it is done."""

from enum import StrEnum


class Remedy(StrEnum):
    """Stored lines hold these values."""

    JOIN_GAME = "join-game"
    SIT_DOWN = "sit-down"
    FREE_A_SEAT = "free-a-seat"
    LIST_MOVES = "list-moves"
    PICK_FROM_LIST = "pick-from-list"
    USE_OWN_HAND = "use-own-hand"
    START_GUIDE = "start-guide"
    SET_UP = "set-up"
    DEAL = "deal"
    DEAL_FIRST = "deal-first"
    GATHER_FIRST = "gather-first"
    DRAW = "draw"
    TAKE = "take"
    PLAY = "play"
    FLIP = "flip"
    RECYCLE = "recycle"
    MAKE_DECK = "make-deck"
    USE_DECK = "use-deck"
    LIST_DECKS = "list-decks"
    REFEREED_GIN = "refereed-gin"
    REFEREED_CRIBBAGE = "refereed-cribbage"
    REFEREED_GO_FISH = "refereed-go-fish"
    REFEREED_SPADES = "refereed-spades"
    REFEREED_EUCHRE = "refereed-euchre"
