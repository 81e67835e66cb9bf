"""One walk, and what must hold after each of its steps."""

import random
import re
from collections import Counter

from bot.tables.service import STARTING_CHIPS, actions
from tests.tables.walks.books import Books, key_of
from tests.tables.walks.people import People, any_amount, any_cards, press
from tests.tables.walks.venue import CHANNELS, GUILD, NAMES, Step, Venue

MOST_SILENCES = 200
HASH = re.compile(r"\b[0-9a-f]{64}\b")


class Walk:
    def __init__(self, game, seed, path, monkeypatch):
        self.venue = Venue(path, f"{game} {seed}", monkeypatch)
        self.people = People(random.Random(f"{game} {seed}"), self.venue, game)
        self.rng = random.Random(seed)  # for the checks, so that a new one changes no walk
        self.steps = []  # that were accepted
        self.books = {}
        self.wallets = dict.fromkeys(self.people.users, (STARTING_CHIPS, 0))  # held, staked
        self.forgetting = set()
        self.for_the_host = set()  # channels and request numbers
        self.hashes = {channel: set() for channel in CHANNELS}

    def fault(self, kind, detail):
        raise AssertionError(f"{kind}: {detail}")

    async def run(self, length):
        for _ in range(length):
            await self.take(self.people.next_step())
        await self.fall_silent()

    async def fall_silent(self):
        alarms = self.venue.alarms
        for _ in range(MOST_SILENCES):
            if alarms:
                await self.take(Step("silence", min(alarms, key=alarms.get)))
        for channel, sight in self.venue.sights.items():
            if channel in alarms or sight.shown.refereed or sight.shown.requests:
                self.fault("no rest", f"silence does not bring #{channel} to rest")

    async def take(self, step):
        before = dict(self.venue.sights)
        self.steps.append(step)
        if not await self.venue.take(step):
            self.steps.pop()
            return
        if step.kind == "is_forgotten":
            self.forgetting.add(step.user)
        forgotten = self.forgetting - self.venue.being_forgotten()
        gains = Counter()
        for channel, sight in self.venue.sights.items():
            gains.update(self.keep_books(step, channel, before.get(channel), sight, forgotten))
        wallets_changed = await self.check_wallets(step, gains, before)
        self.forgetting -= forgotten
        for channel, sight in self.venue.sights.items():
            was = before.get(channel)
            self.check_waiting(channel, sight)
            if (
                wallets_changed
                or not was
                or (was.state, was.playing) != (sight.state, sight.playing)
            ):
                await self.check_offers(channel, sight)
            if not was or was.shown.revision != sight.shown.revision:
                await self.check_requests(step, channel, was, sight)
                await self.check_proofs(channel, sight)

    def keep_books(self, step, channel, was, sight, forgotten):
        """Gives what each user has just won for their wallet."""
        books, result = self.books.get(channel), sight.shown.result
        if books:
            for user in forgotten:
                books.forget(user)
        scores = books.scores() if books else {}
        is_same_table = was and was.shown.id == sight.shown.id
        if books and books.key != key_of(sight):
            books.close(result, undisturbed=isinstance(step.what, actions.Stop))
            del self.books[channel]
        elif is_same_table and not forgotten and result != was.shown.result:
            self.fault("second result", f"no game ended, yet the result is now {result}")
        if sight.playing:
            self.books.setdefault(channel, Books(sight, self.fault)).follow(sight)
        books = books or self.books.get(channel)
        if not books or not books.ranked:
            return {}
        return {user: score - scores.get(user, 0) for user, score in books.scores().items()}

    async def check_wallets(self, step, gains, before):
        sights, old = self.venue.sights.values(), dict(self.wallets)
        for user, (held, staked) in old.items():
            account = await self.venue.service.account(GUILD, user)
            self.wallets[user] = account.chips, account.staked
            if user in self.forgetting:
                continue
            name, gain = NAMES[user], account.chips + account.staked - held - staked
            if step.kind == "tops_up" and step.user == user:
                if account.chips != STARTING_CHIPS:
                    self.fault("wallet", f"{name} is topped up to {account.chips}")
            elif gain != gains[user]:
                unranked = any(user in _unranked(each) for each in (*sights, *before.values()))
                if gain or not unranked:
                    self.fault("wallet", f"{name} won {gains[user]}, and their wallet {gain}")
            if account.staked != (on_tables := sum(_stake(each, user) for each in sights)):
                self.fault("stake", f"{name} has staked {account.staked}, and {on_tables} lie out")
            if account.ledger and sum(each.amount for each in account.ledger) != account.chips:
                self.fault("ledger", f"{name}'s does not add up to {account.chips}")
        return old != self.wallets

    async def check_offers(self, channel, sight):
        shown = sight.shown
        if not shown.refereed:
            for user in shown.seats if shown.is_over else ():
                if why := await self.venue.refusal(channel, user, actions.Rematch()):
                    self.fault("offer refused", f"{NAMES[user]} is offered a rematch, but: {why}")
            return
        question = shown.view.question
        for user in shown.seats:
            offers = [
                press(choice, any_cards(self.rng, choice), any_amount(self.rng, choice))
                for choice in shown.choices(user)
            ]
            if user in shown.asked:
                answers = (True, question.yes), (False, question.no)
                offers += [actions.React(yes, 0) for yes, verb in answers if verb]
            for action in offers:
                if why := await self.venue.refusal(channel, user, action):
                    self.fault("offer refused", f"{NAMES[user]} is offered {action}, but: {why}")

    def check_waiting(self, channel, sight):
        shown = sight.shown
        if shown.refereed and not any(map(shown.choices, shown.asked or shown.seats)):
            self.fault("nobody to answer", f"#{channel} asks {shown.view.question}")
        for user in shown.asked if shown.refereed else ():
            if not shown.choices(user):
                self.fault("nobody to answer", f"{NAMES[user]} is asked, and has no choice")
        if (shown.refereed or shown.requests) and channel not in self.venue.alarms:
            self.fault("no deadline", f"#{channel} would wait for ever")
        if shown.seats and sight.host not in shown.seats:
            self.fault("no host", f"#{channel} has people, and none is the host")

    async def check_requests(self, step, channel, was, sight):
        askers = {each.number: each.caller.user for each in sight.saved.requests}
        for request in sight.shown.requests:
            users, key = {person.user for person in request.waiting}, (channel, request.number)
            if users == {sight.host} != {askers[request.number]}:
                self.for_the_host.add(key)
            if key in self.for_the_host and sight.host:
                users.add(sight.host)
            if not users:
                self.fault("nobody to answer", str(request.wish.text))
            for user in sorted(users):
                for yes in (True, False):
                    answer = actions.Answer(request.number, yes)
                    if why := await self.venue.refusal(channel, user, answer):
                        self.fault("answer refused", f"{NAMES[user]}, {request.wish.text} {why}")
        if was and step.what == actions.Leave() and step.user == was.host and sight.host:
            for request in was.saved.requests:
                is_met = request.number in askers or request.caller.user in sight.shown.seats
                if request.action == actions.Sit() and not is_met:
                    self.fault("request lost", f"the host left, and with them: {request.wish.text}")

    async def check_proofs(self, channel, sight):
        hashes = self.hashes[channel]
        for _, line in sight.shown.notices:
            hashes.update(HASH.findall(repr(line.data)))
        if not sight.shown.refereed:
            proofs = repr(await self.venue.service.proofs(channel))
            if unproved := [each for each in hashes if each not in proofs]:
                self.fault("no proof", f"of {unproved}")
            hashes.clear()


def _unranked(sight):
    if not sight.playing:
        return set()
    seats = getattr(sight.state, "unranked", ())
    return {sight.saved.person(seat).user for seat in seats}


def _stake(sight, user):
    """What the rules say that this table holds from a wallet."""
    if not sight.playing or sight.shown.practice or user in _unranked(sight):
        return 0
    stakes = sight.game.stakes(sight.state)
    return sum(chips for seat, chips in stakes.items() if sight.saved.person(seat).user == user)
