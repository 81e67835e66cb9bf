"""A saved table as people may see it. This is all that the layers above get of one."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from bot.storage.records.people import Person, UserId
from bot.storage.records.table import Line, Table
from bot.tables import consent, picking
from bot.tables.match import ending
from bot.tables.stage import FREE, Stage, free_state
from cards import IllegalMove
from cards.card import Card
from cards.catalogue import GAMES
from cards.free.state import DeckSummary
from cards.game import Problem
from cards.moves import Choice, Plan
from cards.pace import Pace, Wait
from cards.seats import NO_SEAT, SEATS, Seat
from cards.text import BLANK, Text, dotted, who
from cards.view import Question, View


class Asking(NamedTuple):
    """An open request for consent."""

    number: int
    wish: Line
    waiting: list[Person]
    ends: float
    if_silent: Text


class Hand(NamedTuple):
    """The table as one player sees it."""

    seat: Seat
    view: View  # with their cards, and their own labels on the controls
    news: list[Line]  # from their last move or the deal on, with what they alone were told
    revision: int  # since which nothing new has been asked of them

    @property
    def has_secrets(self) -> bool:
        return bool(self.view.hands) or any(line.to for line in self.news)


class TableView:
    def __init__(
        self,
        table: Table,
        stage: Stage,
        notices: list[tuple[int, Line]],
        pace: Pace,
        may_top_up: Sequence[UserId],
        language: str,
    ) -> None:
        self.language = language
        self._table = table
        self._hands: dict[UserId, Hand] = {}
        self._game, self._state = stage
        self.id, self.channel, self.guild = table.id, table.channel, table.guild
        self.revision, self.deal_revision = table.revision, table.deal_revision
        self.closed = table.closed
        self.summon_revision, self.pinged = table.summon_revision, table.pinged
        self.host, self.locked, self.recent = table.host, table.locked, table.recent
        self.deadline = clock.ends if (clock := table.running_clock) else None
        self.notices = notices
        self.requests = [
            Asking(
                each.number,
                each.wish,
                each.deciders,
                each.asked_at + pace.seconds(Wait.REQUEST),
                consent.silence(table, each, pace).warning,
            )
            for each in table.requests
        ]
        self.seats = {player.user: seat for seat, player in table.people().items()}
        self.names = {player.user: player.name for player in table.people().values()}
        self.people = {seat: table.person(seat) for seat in (*table.former, *table.players)}
        match = table.match
        self.result = table.result
        self.refereed = bool(match)
        self.in_lobby = bool(match and not match.begun)
        self.practice = bool(match and match.practice)
        self.paused = bool(match and match.paused_at is not None)
        self.night = table.night
        self.has_hand_in_play = bool(match and match.shuffler.in_play)
        self.is_slow = pace.is_slow
        self.game = match.game if match else self._game.name
        self.has_coach = self._game.has_coach(self._state)
        self.tells_of_hints = self._game.fewest > 1  # a hint against the dealer costs nobody
        self.may_top_up = may_top_up
        self.is_over = bool(table.last_game)
        if table.last_game and table.result:
            self.game, self.practice = table.result.game, table.result.practice
            self.people, self.host = table.last_game.people, NO_SEAT

    @property
    def help(self) -> Text:
        return GAMES[self.game].help if self.game in GAMES else self._game.help_with(self._state)

    @cached_property
    def view(self) -> View:
        """What everyone sees."""
        if self.result and (last := self._table.last_game):
            return self._as_shown(ending.view(self.result, last))
        return self._as_shown(self._game.view(self._state))

    def _as_shown(self, view: View) -> View:
        if view.question:
            view = replace(view, question=self._for_people(view.question))
        if (match := self._table.match) and 1 < match.last_hand == match.rounds:
            view = replace(view, status=dotted(view.status, Text("last hand")))
        if self.practice:
            view = replace(view, title=Text("{game} (practice)", game=view.title))
        return view

    def _for_people(self, question: Question) -> Question:
        """Computers answer in their own time."""
        seats = tuple(seat for seat in question.seats if seat in self.seats.values())
        if seats or not question.seats:
            return replace(question, seats=seats)
        return Question(
            "computer", (), Text("{player} is thinking…", player=who(question.seats[0]))
        )

    @property
    def open_verbs(self) -> set[str]:
        return self._game.open_verbs(self._state, self.view)

    @property
    def has_room(self) -> bool:
        """Whether the lobby would take another player."""
        is_full = len(self._game.players(self._state)) >= GAMES[self.game].most
        return not is_full and len(self._table.players) < len(SEATS)

    @property
    def onlookers(self) -> list[Seat]:
        """Seats that are taken, but have no place in the game."""
        if self.is_over:
            return []
        places = {place.seat for place in self.view.places if not place.held_by}
        players = self._table.players
        return sorted(s for s in players if s not in places and not players[s].leaving)

    @cached_property
    def asked(self) -> list[UserId]:
        """The users who are being asked the question."""
        seats = self.view.question.seats if self.view.question else ()
        return [user for user, seat in self.seats.items() if seat in seats]

    def kind_revision(self, user: UserId) -> int:
        """The revision at which a seated user was last asked a new kind of question."""
        return self._table.players[self.seats[user]].kind_revision

    def call_revision(self, user: UserId) -> int:
        """The revision at which a slow game sent for them, if it is still waiting."""
        return self._table.players[self.seats[user]].call_revision if user in self.asked else 0

    def hand(self, user: UserId) -> Hand:
        if user not in self._hands:
            table, seat = self._table, self.seats[user]
            player, view = table.players[seat], self.view
            if self._playing(user) and not self.is_over:
                view = self._as_shown(self._game.view(self._state, seat))
            told = sorted(
                [*table.recent, *player.private_lines], key=lambda line: (line.revision, line.nth)
            )
            # A line of format 1 has no revision.
            since = max(player.move_revision, table.deal_revision)
            news = [line for line in told if not 0 < line.revision < since]
            revision = max(player.move_revision, player.ask_revision, table.deal_revision)
            self._hands[user] = Hand(seat, view, news, revision)
        return self._hands[user]

    def plans(self, user: UserId) -> Sequence[Plan]:
        """The moves that they could make in advance."""
        seat = self._playing(user)
        return self._game.plans(self._state, seat) if seat and user not in self.asked else ()

    def planned(self, user: UserId) -> str:
        """The name of the one that they have made."""
        plan = self._table.players[self.seats[user]].plan
        return plan[0] if plan else ""

    def may_come_back(self, user: UserId) -> bool:
        """Whether they are seated but out of the game, and could be in."""
        if not (match := self._table.match) or not match.begun:
            return False
        is_out = not self._playing(user) and self._game.may_return(self._state, self.seats[user])
        return is_out or self.seats[user] in match.autopilot

    def check_held(self, user: UserId, seat: Seat) -> None:
        own = self.seats[user]
        held = [place.seat for place in self.view.places if (place.held_by or place.seat) == own]
        if seat not in held:
            raise IllegalMove(
                Text("You don't hold a hand at seat {seat}. Leave `seat` out for yours.", seat=seat)
            )

    def cost_of_leaving(self, user: UserId) -> Text:
        """Nothing, for someone with no part in what is going on."""
        if not self._playing(user) or self.in_lobby:
            return BLANK
        if self.refereed:
            return Text("You are in this game, and it goes on without you.")
        if FREE.loses_by_leaving(self._state, self.seats[user]):
            return Text("Your cards go under the pack.")
        return BLANK

    def may_have_secrets(self, user: UserId) -> bool:
        """A quick look that spares working out every hand after every face-up move."""
        seat = self.seats[user]
        return bool(self._table.players[seat].private_lines) or any(
            group.hidden
            for place in self.view.places
            if seat in (place.seat, place.held_by)
            for group in place.groups
        )

    def choices(self, user: UserId, verb: str = "") -> Sequence[Choice]:
        if not (seat := self._playing(user)):
            return ()
        if verb:
            return self._game.choices_of(self._state, seat, verb)
        return self._game.choices(self._state, seat)

    @staticmethod
    def named_in(typed: str, cards: Sequence[Card]) -> list[Card]:
        """Those of their cards that what a player is typing may name."""
        return picking.named_in(typed, cards)

    def problem(self, user: UserId) -> Problem | None:
        seat = self._playing(user)
        return self._game.problem(self._state, seat) if seat else None

    def decks(self) -> list[DeckSummary]:
        return FREE.decks(free_state(self._table))

    def _playing(self, user: UserId) -> Seat:
        """Their seat, unless the cards that lie there are its last occupant's."""
        seat = self.seats.get(user, NO_SEAT)
        return seat if seat in self._game.players(self._state) else NO_SEAT
