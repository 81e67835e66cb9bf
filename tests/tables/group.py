"""Friends at one table, with no Discord."""

from bot.config import Config
from bot.storage.records import actions
from bot.tables.picking import card_key
from bot.tables.transactions import Transactions
from cards.catalogue import GAMES
from cards.moves import Move

GUILD, CHANNEL = 1, 2
USERS = {name: user for user, name in enumerate(["Ann", "Bob", "Cal", "Dee", "Eve", "Fay"], 101)}


class Group:
    def __init__(self, db):
        self.db, self.transactions, self.now = db, Transactions(db, Config()), 0
        self.moderators = set()

    @property
    def table(self):
        return self.transactions.look(CHANNEL, self.now)

    def act(self, name, action):
        self.now += 2
        caller = actions.Caller(GUILD, CHANNEL, USERS[name], name, name in self.moderators)
        return self.with_computers(self.transactions.act(caller, action, self.now))

    def with_computers(self, outcome):
        while outcome and (search := outcome.search):
            outcome = self.transactions.play_found(CHANNEL, search, search.find_move(), self.now)
        return outcome

    def press(self, name, verb, cards=(), **particulars):
        keys = tuple(map(card_key, cards))
        return self.act(
            name, actions.Press(Move(verb, **particulars), self.table.revision, cards=keys)
        )

    def begin(self, game, names, seed=1, **options):
        self.act(names[0], actions.Start(game, options, seed))
        for name in names[1:]:
            if USERS[name] not in self.table.seats:
                self.act(name, actions.Sit())
        self.press(names[0], "start")

    def wait(self, seconds):
        self.now += seconds
        return self.with_computers(self.transactions.wake(CHANNEL, [], self.now))

    def take_turn(self):
        """Whoever is asked moves as the computer would."""
        table = self.table
        user = table.asked[0]
        move = GAMES[table.game].computer_move(table.hand(user).view, table.choices(user))
        self.press(table.names[user], move.verb, move.cards, amount=move.amount, target=move.target)

    def play_out(self):
        for _ in range(2000):
            if not self.table.refereed:
                return
            self.take_turn()
        raise AssertionError("the game never ended")

    @property
    def placings(self):
        return [
            (each.place, each.person.name if each.person.user else "computer", each.standing.score)
            for each in self.table.result.placings
        ]
