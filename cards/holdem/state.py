"""A game of Hold'em, and what its rules allow."""

from msgspec import Struct
from msgspec.structs import replace

from cards import piles
from cards.card import Cards
from cards.computers import Level, check_level
from cards.errors import IllegalMove
from cards.seats import Seat
from cards.series import Sitting
from cards.text import BLANK, Text

MOST_CHIPS = 1_000_000


class Rules(Struct, frozen=True):
    stack: int = 1000
    big_blind: int = 20
    level: Level = "strong"
    hints: bool = True

    def __post_init__(self) -> None:
        check_level(self.level)
        if not 2 <= self.big_blind <= MOST_CHIPS // 2:
            raise IllegalMove(
                Text("The big blind must be from 2 to {most} chips.", most=MOST_CHIPS // 2)
            )
        if not 2 * self.big_blind <= self.stack <= MOST_CHIPS:
            raise IllegalMove(
                Text(
                    "A stack must be from two big blinds ({least}) to {most} chips.",
                    least=2 * self.big_blind,
                    most=MOST_CHIPS,
                )
            )


class Player(Struct, frozen=True):
    """A seat's part in one hand."""

    stack: int
    cards: Cards  # none once folded or mucked
    bet: int = 0  # in this round of betting
    spent: int = 0  # in the whole hand, `bet` included
    acted_at: int | None = None  # the bet to match as they last left it, in this round
    did: str = ""  # their last move, by a name that saves hold and `views` words
    won: int = 0
    shown: bool = False
    left: bool = False  # so the seat may be somebody else's by now
    replaced: bool = False  # somebody has joined the seat since, and may have left it too

    def paying(self, chips: int) -> "Player":
        chips = min(chips, self.stack)
        return replace(
            self, stack=self.stack - chips, bet=self.bet + chips, spent=self.spent + chips
        )


class Action(Struct, frozen=True):
    """A check, call, bet or raise, as everyone saw it. An uncallable excess is left out."""

    seat: Seat
    street: int  # the size of the board
    pot: int  # before it
    called: int
    raised: int  # on top of what was called
    total: int  # the player's bet after it
    behind: int  # how many were yet to act
    all_in: bool  # it leaves no more to bet


class Hand(Struct, frozen=True):
    players: dict[Seat, Player]
    pack: Cards
    button: Seat
    big_blind: int
    big_blind_seat: Seat
    full_raise: int  # the least by which the bet may go up
    to_act: tuple[Seat, ...] = ()  # empty once the hand is over
    board: Cards = ()
    muck: Cards = ()
    actions: tuple[Action, ...] = ()  # an older save lacks those made before it

    def having(self, seat: Seat, player: Player) -> "Hand":
        return replace(self, players=self.players | {seat: player})

    @property
    def order(self) -> tuple[Seat, ...]:
        """Clockwise from the button's left."""
        return piles.after(self.button, self.players)

    @property
    def pot(self) -> int:
        return sum([player.spent for player in self.players.values()])

    @property
    def live(self) -> dict[Seat, Player]:
        return {seat: player for seat, player in self.players.items() if player.cards}

    @property
    def bettors(self) -> tuple[Seat, ...]:
        """Who has neither folded nor gone all in."""
        return tuple([seat for seat, player in self.live.items() if player.stack])

    def is_done_with(self, seat: Seat) -> bool:
        """Whether `seat` can neither win a pot nor get back an uncalled bet."""
        others = [each.bet for other, each in self.players.items() if other != seat]
        return not self.players[seat].cards and self.players[seat].bet <= max(others)

    @property
    def to_match(self) -> int:
        if len(self.bettors) < 2:
            return max(player.bet for player in self.live.values())
        # It costs a whole big blind to see the flop, even if its owner could not post it all.
        least = 0 if self.board else self.big_blind
        return max(least, *[player.bet for player in self.players.values()])

    def to_call(self, seat: Seat) -> int:
        player = self.players[seat]
        return min(self.to_match - player.bet, player.stack)

    def bar_to_raising(self, seat: Seat) -> Text:
        """Why `seat` cannot raise, if it cannot."""
        player, to_match = self.players[seat], self.to_match
        if player.bet + player.stack <= to_match:
            return Text("You don't have the chips to raise.")
        others = (other for each, other in self.live.items() if each != seat)
        if all(other.bet + other.stack <= to_match for other in others):
            return Text("Nobody has the chips to call a raise.")
        if player.acted_at is not None and to_match - player.acted_at < self.full_raise:
            return Text("An all-in of less than a full raise does not reopen the betting.")
        return BLANK

    def most_at_stake(self, seat: Seat) -> int:
        """The highest bet that `seat` could make and an opponent could match."""
        chips = {each: player.bet + player.stack for each, player in self.live.items()}
        return min(chips.pop(seat), max(chips.values()))

    def raise_range(self, seat: Seat) -> tuple[int, int]:
        """The least and the most to which `seat` could raise."""
        player = self.players[seat]
        all_in = player.bet + player.stack
        return min(self.to_match + self.full_raise, all_in), all_in


class State(Sitting, frozen=True):
    """`scores` are the stacks as they stood when the last hand ended."""

    rules: Rules
    hand: Hand
    rebuys: dict[Seat, int]

    @property
    def gone(self) -> dict[Seat, Player]:
        """Who has left since the deal, from a seat that nobody has joined."""
        # An older save has neither `replaced` nor its leavers' scores.
        seats = {*self.scores, *self.leavers} - {*self.seats}
        players = sorted(self.hand.players.items())
        return {seat: each for seat, each in players if seat in seats and not each.replaced}
