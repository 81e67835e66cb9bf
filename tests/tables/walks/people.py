"""What restless people do next."""

from bot.tables.match.lobby import DEAL
from bot.tables.service import actions, card_key
from cards.catalogue import GAMES
from cards.moves import Move
from tests.tables.walks.venue import CHANNELS, NAMES, Step

# For any game that has such an option: short games, and limits that a wallet soon falls below.
OPTIONS = {"target": (1, 30), "min_bet": (10, 50, 300), "max_bet": (500, 990), "level": ("easy",)}
DAY = 24 * 60 * 60


def press(choice, cards=(), amount=None):
    move = Move(choice.verb, amount=amount, target=choice.target, hand=choice.hand)
    return actions.Press(move, 0, cards=tuple(map(card_key, cards)), confirmed=bool(choice.warning))


def any_cards(rng, choice):
    pick = choice.cards
    if not pick:
        return ()
    return rng.sample(pick.among, rng.randint(pick.fewest, min(pick.most, len(pick.among))))


def any_amount(rng, choice):
    """Mostly the most, so that people go broke."""
    if not (amount := choice.amount):
        return None
    with_buttons = [chips for _, chips in amount.suggested]
    return rng.choice([amount.most, rng.choice([amount.least, *with_buttons])])


class People:
    def __init__(self, rng, venue, game):
        self.rng, self.venue, self.game = rng, venue, game
        self.users = list(NAMES)[: rng.choice([2, 3, 3, 4, 5, 7])]
        self.restless = rng.choice([0.15, 0.3, 0.5])
        self.second_table = rng.choice([0, 0.3])
        self.plans = []

    def next_step(self):
        """Some steps put another in mind, or the telling pairs would be too rare."""
        rng = self.rng
        step = self.plans.pop(0) if self.plans and rng.random() < 0.5 else self.whim()
        sight = self.venue.sights.get(step.channel)
        if step.what == actions.Leave() and rng.random() < 0.6:
            self.plans.append(step._replace(what=actions.Sit()))
        elif step.what == actions.Sit() and sight and sight.shown.locked and sight.host:
            heir = rng.choice(list(sight.shown.seats))
            departure = rng.choice([actions.MakeHost(heir), actions.Leave()])
            self.plans.append(step._replace(user=sight.host, what=departure))
        return step

    def whim(self):
        rng = self.rng
        channel = CHANNELS[rng.random() < self.second_table]
        sight = self.venue.sights.get(channel)
        if not sight or sight.shown.closed or not sight.shown.seats:
            return self.start(channel, sight)
        shown = sight.shown
        if shown.requests and rng.random() < 0.3:
            waiting = [each.user for request in shown.requests for each in request.waiting]
            answer = rng.choice(["yes", "yes", "yes", "no"])
            return Step("answers", channel, rng.choice(waiting or self.users), answer)
        if rng.random() < self.restless:
            return self.interruption(channel, sight)
        if not shown.refereed:
            return self.start(channel, sight)
        if shown.in_lobby and (away := self.away(sight)) and rng.random() < 0.7:
            return Step("does", channel, rng.choice(away), actions.Sit())
        return self.move(channel, sight)

    def away(self, sight):
        playing = sight.game.players(sight.state)
        return [user for user in self.users if sight.shown.seats.get(user) not in playing]

    def start(self, channel, sight):
        rng, user = self.rng, self.rng.choice(self.users)
        if sight and sight.shown.is_over and rng.random() < 0.5:
            return Step("does", channel, user, actions.Rematch())
        game = self.game if rng.random() < 0.9 else rng.choice(list(GAMES))
        fields = GAMES[game].rules_type.__struct_fields__
        options = {name: rng.choice(values) for name, values in OPTIONS.items() if name in fields}
        seed = rng.randrange(100) if rng.random() < 0.1 else None
        return Step("does", channel, user, actions.Start(game, options, seed))

    def move(self, channel, sight):
        rng, shown = self.rng, sight.shown
        able = [user for user in shown.seats if shown.choices(user)]
        if not able:
            return Step("silence", channel)
        if shown.in_lobby and rng.random() < 0.8:
            starter = shown.people[sight.state.starter].user
            return Step("does", channel, starter, press(shown.choices(starter, DEAL)[0]))
        user = rng.choice(shown.asked if shown.asked and rng.random() < 0.9 else able)
        choices = shown.choices(user)
        if sight.playing and user in shown.asked and rng.random() < 0.5:
            view = sight.game.view(sight.state, shown.seats[user])
            move = sight.game.computer_move(view, choices)
            choice = next(each for each in choices if each.covers(move))
            return Step("does", channel, user, press(choice, move.cards, move.amount))
        question = shown.view.question
        if question and question.yes and rng.random() < 0.3:
            return Step("does", channel, user, actions.React(rng.random() < 0.7, 0))
        choice = rng.choices(choices, [4 if each.amount else 1 for each in choices])[0]
        action = press(choice, any_cards(rng, choice), any_amount(rng, choice))
        if choice.amount and rng.random() < self.restless:
            self.plans.append(Step("does", channel, user, actions.Leave()))
        return Step("does", channel, user, action)

    def interruption(self, channel, sight):
        rng, seated = self.rng, list(sight.shown.seats)
        anyone, player, other = rng.choice(self.users), rng.choice(seated), rng.choice(seated)
        boss = rng.choice([sight.host or player, player])

        def does(user, action):
            return Step("does", channel, user, action)

        weighted = [
            (24, does(rng.choice(self.away(sight) or self.users), actions.Sit())),
            (3, does(anyone, actions.Sit())),
            (14 if len(seated) > 2 else 5, does(player, actions.Leave())),
            (4, does(boss, actions.Kick(seat=rng.choice(list(sight.saved.players))))),
            (3, does(boss, actions.Lock())),
            (6, does(boss, actions.MakeHost(other))),
            (3, does(player, actions.AddComputer())),
            (2, does(boss, actions.Stop())),
            (1, does(boss, actions.Close())),
            (2, does(player, actions.Luck("clover"))),
            (1, self.start(channel, sight)),
            (12, Step("silence", channel)),
            (4, Step("tops_up", channel, anyone)),
            (1, Step("is_forgotten", user=anyone)),
            (2, Step("restart", what=rng.choice([1, 600, DAY]))),
        ]
        weights, steps = zip(*weighted, strict=True)
        return rng.choices(steps, weights)[0]
