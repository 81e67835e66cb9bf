"""Each person's standing in one game, kept apart from the table's own records of it.

It trusts only the rules' `standings`, which are by seat, and who is seen to sit where.
"""

from bot.storage.records.people import COMPUTER, FORGOTTEN
from cards.result import Standing
from tests.tables.walks.venue import NAMES


class Account:
    def __init__(self, user):
        self.user = user
        self.standing = None
        self.dealt_in = False

    def __repr__(self):
        return NAMES.get(self.user, "a computer" if self.user == COMPUTER else "someone")


class Books:
    def __init__(self, sight, fault):
        self.fault, self.game, self.state = fault, sight.game, sight.state
        self.key = key_of(sight)
        self.ranked = self.game.plays_for_chips and not sight.shown.practice
        self.accounts = []
        self.owners = {}  # whose standing the rules keep at each seat
        self.present = {}  # the user at each seat that is in the game
        self.in_use = set()
        self.deal = None

    def merit(self, standing):
        return self.game.merit(self.state, standing)

    def scores(self):
        return {each.user: each.standing.score for each in self.accounts if each.standing}

    def forget(self, user):
        for account in self.accounts:
            if account.user == user:
                account.user = FORGOTTEN

    def follow(self, sight):
        game, state = self.game, sight.state
        self.state, standings = state, game.standings(state)
        present = {seat: sight.saved.person(seat).user for seat in game.players(state)}
        for seat, user in present.items():
            stands_in = game.needs_every_seat and seat in self.owners
            if self.present.get(seat) != user and not stands_in:
                self._arrives(seat, user, standings.get(seat))
        self.present = present
        self.in_use = set(game.seats_in_use(state))
        for seat, account in self.owners.items():
            account.standing = standings.get(seat, account.standing)
        if self.deal != sight.shown.deal_revision:
            self.deal = sight.shown.deal_revision
            for place in game.view(state).places:
                if place.seat in present and any(g.cards or g.hidden for g in place.groups):
                    self.owners[place.seat].dealt_in = True
        self._check_total([each.standing for each in self.accounts if each.standing])

    def _arrives(self, seat, user, standing):
        known = [each for each in self.accounts if each.user == user != COMPUTER]
        account = known[0] if known else Account(user)
        if not known:
            self.accounts.append(account)
        elif (left := account.standing) and not self._is_kept(left, standing or Standing(0)):
            self.fault("returner", f"{account} had {left}, and is back with {standing}")
        self.owners = {at: each for at, each in self.owners.items() if each is not account}
        self.owners[seat] = account

    def _is_kept(self, left, back):
        rebought = not left.score and back.rebuys == left.rebuys + 1
        return back == left or (rebought and self.merit(back) == self.merit(left))

    def _check_total(self, standings):
        """Where chips are bought at the table, merit is what one holds less what one bought."""
        are_bought = self.merit(Standing(0, rebuys=1)) != self.merit(Standing(0))
        if are_bought and (extra := sum(map(self.merit, standings))):
            self.fault("table chips", f"{extra:+} chips against those bought: {standings}")

    def close(self, result, undisturbed):
        """`undisturbed` says that the last step can have settled nothing."""
        if not result or result.game != self.game.name:
            self.fault("no result", f"{self.game.name} ended with {result}")
            return
        listed = [each.person.user for each in result.placings]
        for user in {*listed, *(each.user for each in self.accounts)}:
            accounts = [each for each in self.accounts if each.user == user]
            if not sum(each.dealt_in for each in accounts) <= listed.count(user) <= len(accounts):
                self.fault("who played", f"{Account(user)} is listed {listed.count(user)} times")
        unsettled = [] if undisturbed else [self.owners.get(seat) for seat in self.in_use]
        final = {each.person.user: each.standing for each in result.placings}
        for account in self.accounts:
            if account.user in NAMES and account.user in final:
                had, has = account.standing or Standing(0), final[account.user]
                if account not in unsettled and had != has:
                    self.fault("final standing", f"{account} had {had}, and is listed with {has}")
                account.standing = has
        self._check_total([each.standing for each in result.placings])


def key_of(sight):
    """The same for as long as one game is on."""
    return (sight.shown.id, sight.saved.game_revision) if sight.playing else None
