"""The property suite that every game passes. A game's tests subclass `Contract`."""

import copy
import pickle
import random
import re
from collections import Counter

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace

from cards import Card, IllegalMove, snapshot
from cards.card import PACK, RANK_NAMES, SUIT_NAMES
from cards.fair import Shuffler
from cards.moves import JOIN, LEAVE, Move
from cards.names import card_name
from cards.result import Ending
from cards.seats import HOST, SEATS
from cards.text import Text, data_of
from cards.text_data import Listed, Markup, pieces

EVERYONE = frozenset({HOST, *SEATS})
_WALKS = {}  # walking is most of the cost, and every property looks at the same walks
_NOT_READ = {"verb", "target", "kind", "yes", "no", "menu", "wait", "outcome", "known"}
_SPELLINGS = {
    spelling.lower(): str(card)
    for card in PACK
    for spelling in (str(card), card.code, card_name(card))
}
_A_CARD = re.compile(
    r"(?:10|[2-9AJQK])[♠♥♦♣]|\b[2-9TAJQK][SHDC]\b"
    rf"|(?i:\b(?:{'|'.join(RANK_NAMES.values())}) of (?:{'|'.join(SUIT_NAMES.values())}))"
)


def random_move(choice, rng):
    cards, amount = (), None
    if pick := choice.cards:
        count = rng.randint(pick.fewest, min(pick.most, pick.fewest + 2))
        cards = tuple(rng.sample(pick.among, count))
    if span := choice.amount:
        amounts = range(span.least, span.most + 1, span.step)
        amount = rng.choice([amounts[0], amounts[0], rng.choice(amounts), amounts[-1]])
    text = f"text {rng.randrange(10**9)}" if choice.text else ""
    return Move(choice.verb, cards, amount, choice.target, choice.hand, text, EVERYONE)


def map_cards(value, change):
    """A copy of a state with `change` applied to each card in it."""
    if isinstance(value, Card):
        return change(value)
    if isinstance(value, Struct):
        return replace(value, **map_cards(asdict(value), change))
    if isinstance(value, dict):
        return {key: map_cards(item, change) for key, item in value.items()}
    if isinstance(value, tuple | list | frozenset):
        return type(value)(map_cards(item, change) for item in value)
    return value


def texts_in(value):
    """What a player reads of a view, a choice or an event. A bare string there is a fault."""
    if isinstance(value, tuple | list):
        for item in value:
            yield from texts_in(item)
    elif isinstance(value, Struct):
        for field, item in asdict(value).items():
            if field not in _NOT_READ:
                yield from texts_in(item)
    elif isinstance(value, str):
        assert isinstance(value, Text), value
        yield value


def cards_in(texts):
    """The cards among the arguments, and those that the words name in any way."""
    found = set()
    for text in texts:
        for piece in pieces(data_of(text)):
            if isinstance(piece, Listed):
                found.update(map(str, piece.cards))
        found.update(_SPELLINGS[each.lower()] for each in _A_CARD.findall(text))
    return found


def cards_named(events, seat):
    return cards_in(event.text for event in events if not event.to or seat in event.to)


class Contract:
    """Subclasses say, in their own words and not through `view`, who may see which card."""

    game = None
    games = 12
    moves = 120
    takes_newcomers = True
    favoured = frozenset()  # verbs that chance alone would seldom string together

    def rules(self, rng):
        return self.game.rules_type()

    def cards(self, state):
        """Every card in the game, wherever it lies."""
        raise NotImplementedError

    def full_deck(self, state):
        return PACK

    def visible(self, state, seat):
        """The cards whose place `seat` (or a spectator, None) is entitled to know."""
        raise NotImplementedError

    def named_by_the_rules(self, state):
        """Cards that a view may speak of, wherever they lie."""
        return ()

    def may_be_told(self, before, move, after, seat):
        """Cards that a step's events may name to `seat`."""
        return {*self.visible(before, seat), *self.visible(after, seat)}

    def offers_of(self, state, seat):
        """Those that must stay the same when unseen cards are swapped."""
        return self.game.choices(state, seat)

    def check_chips(self, steps):
        """Whatever left the wallets is at stake until the hand settles."""
        state = steps[-1].state
        assert all(stake > 0 for stake in self.game.stakes(state).values())
        assert set(self.game.stakes(state)) <= set(self.game.players(state))

    def walk(self, seed):
        """Random play with people coming and going. Yields (steps, seat, move, shuffler, rng)."""
        if (type(self), seed) not in _WALKS:
            _WALKS[type(self), seed] = [
                (list(steps), seat, move, copy.copy(shuffler), snapshot.dump(steps[-1].state))
                for steps, seat, move, shuffler in self._walk(seed)
            ]
        rng = random.Random(seed)
        for steps, seat, move, shuffler, _ in _WALKS[type(self), seed]:
            yield steps, seat, move, copy.copy(shuffler), rng

    def _walk(self, seed):
        game, rng, shuffler = self.game, random.Random(seed), Shuffler(seed)
        seats = sorted(rng.sample(SEATS, rng.randint(game.fewest, game.most)))
        steps = [game.start(self.rules(rng), seats, shuffler)]
        yield steps, None, None, shuffler
        for _ in range(self.moves):
            state = steps[-1].state
            players = game.players(state)
            if not players:
                return
            offers = [(seat, each) for seat in SEATS for each in game.choices(state, seat)]
            # A leaver ends a game that needs every seat, so there they are rare.
            if rng.random() < (0.004 if game.needs_every_seat else 0.04):
                full = (
                    game.needs_every_seat or len(players) == game.most or not self.takes_newcomers
                )
                seat = rng.choice(players if full else SEATS)
                move = Move(LEAVE if seat in players else JOIN)
            else:
                verbs = {choice.verb for _, choice in offers}
                if rng.random() < 0.7:
                    verbs = verbs & self.favoured or verbs
                verb = rng.choice(sorted(verbs))
                seat, choice = rng.choice([offer for offer in offers if offer[1].verb == verb])
                move = random_move(choice, rng)
            steps.append(game.apply(state, seat, move, shuffler))
            yield steps, seat, move, shuffler

    def positions(self, every=1):
        for seed in range(self.games):
            for number, (steps, _, _, shuffler, rng) in enumerate(self.walk(seed)):
                if number % every == 0:
                    yield steps[-1].state, copy.copy(shuffler), random.Random(rng.random())

    def test_cards_and_chips_are_conserved(self):
        for seed in range(self.games):
            for steps, *_ in self.walk(seed):
                state = steps[-1].state
                assert Counter(self.cards(state)) == Counter(self.full_deck(state))
                self.check_chips(steps)

    def test_a_move_leaves_the_old_state_alone_and_snapshots_round_trip(self):
        for seed in range(self.games):
            list(self.walk(seed))
            for steps, *_, saved_at_the_time in _WALKS[type(self), seed]:
                assert snapshot.dump(steps[-1].state) == saved_at_the_time
                assert snapshot.load(self.game.state_type, saved_at_the_time) == steps[-1].state

    def test_every_choice_is_accepted_and_anything_else_refused(self):
        game, verbs = self.game, {"no-such-verb"}
        for state, shuffler, rng in self.positions(every=5):
            assert all(game.choices(state, seat) for seat in game.waiting_on(state))
            for seat in SEATS:
                choices = game.choices(state, seat)
                verbs |= {choice.verb for choice in choices}
                wrong = [Move(verb) for verb in verbs - {choice.verb for choice in choices}]
                for choice in rng.sample(list(choices), min(len(choices), 6)):
                    move = random_move(choice, rng)
                    game.apply(state, seat, move, copy.copy(shuffler))
                    wrong.append(replace(move, target="nowhere"))
                    if choice.cards:
                        wrong.append(replace(move, cards=()))
                        wrong.append(replace(move, cards=(Card(name="?"), *move.cards[1:])))
                    if choice.amount:
                        wrong.append(replace(move, amount=choice.amount.least - 1))
                        wrong.append(replace(move, amount=choice.amount.most + 1))
                for move in wrong:
                    with pytest.raises(IllegalMove, match=r"\w.*[.?]$") as refused:
                        game.apply(state, seat, move, shuffler)
                    assert not isinstance(refused.value.text.data, Markup)

    def test_every_choice_has_a_button(self):
        for state, _, _ in self.positions(every=3):
            view = self.game.view(state)
            buttons = [control.verb for control in (*view.controls, *view.more)]
            buttons += [view.question.menu] if view.question and view.question.menu else []
            assert len(view.controls) <= 15 and len(set(buttons)) == len(buttons)
            for seat in SEATS:
                assert {choice.verb for choice in self.game.choices(state, seat)} <= set(buttons)

    def test_a_plan_keeps_its_meaning_while_it_stands_and_is_legal_on_its_turn(self):
        game = self.game
        for seed in range(self.games):
            meanings = {}
            for steps, _, _, shuffler, _ in self.walk(seed):
                state = steps[-1].state
                for seat in SEATS:
                    plans = game.plans(state, seat)
                    assert len({plan.name for plan in plans}) == len(plans)
                    for plan in plans:
                        assert seat in game.players(state) and isinstance(plan.label, Text)
                        assert re.fullmatch(r"[^|]{1,40}", plan.name + plan.terms)
                        silence = game.timeout_move(state, seat)
                        meaning = plan.label, plan.move if plan.move != silence else "silence"
                        assert (
                            meanings.setdefault((seat, plan.name, plan.terms), meaning) == meaning
                        )
                        if seat in game.waiting_on(state):
                            after = game.apply(state, seat, plan.move, copy.copy(shuffler)).state
                            assert plan not in game.plans(after, seat)

    def test_yes_and_no_are_whole_moves_that_need_no_warning(self):
        for state, _, _ in self.positions():
            question = self.game.question(state)
            for seat in question.seats if question else ():
                for choice in self.game.choices(state, seat):
                    if choice.verb in (question.yes, question.no):
                        assert not (choice.cards or choice.amount or choice.warning)

    def test_swapping_unseen_cards_changes_no_view(self):
        swaps = 0
        for state, _, rng in self.positions(every=3):
            for seat in (None, rng.choice(SEATS)):
                unseen = sorted({*self.cards(state)} - {*self.visible(state, seat)}, key=str)
                swap = dict(zip(unseen, rng.sample(unseen, len(unseen)), strict=True))
                swapped = map_cards(state, lambda card, swap=swap: swap.get(card, card))
                if {*self.visible(swapped, seat)} != {*self.visible(state, seat)}:
                    continue  # it made a position that the rules would have exposed, such as a bust
                swaps += swapped != state
                assert self.game.view(swapped, seat) == self.game.view(state, seat)
                public = self.game.view(state)
                if not seat:
                    lit = self.game.open_verbs(state, public)
                    assert self.game.open_verbs(swapped, public) == lit
                else:
                    assert self.offers_of(swapped, seat) == self.offers_of(state, seat)
                    assert self.game.plans(swapped, seat) == self.game.plans(state, seat)
        assert swaps

    def test_events_name_no_card_that_their_audience_may_not_see(self):
        for seed in range(self.games):
            for steps, _, move, _, _ in self.walk(seed):
                before, step = steps[-2:][0].state, steps[-1]
                for event in step.events:
                    named = cards_in(texts_in(event))
                    for seat in (event.to or (None, *SEATS)) if named else ():
                        allowed = self.may_be_told(before, move, step.state, seat)
                        assert named <= set(map(str, allowed))

    def test_views_name_no_card_that_their_viewer_may_not_see(self):
        for state, _, rng in self.positions(every=7):
            for seat in (None, rng.choice(SEATS)):
                shown = [
                    self.game.view(state, seat),
                    self.game.choices(state, seat) if seat else (),
                ]
                allowed = {*self.visible(state, seat), *self.named_by_the_rules(state)}
                assert cards_in(texts_in(shown)) <= set(map(str, allowed))

    def test_no_more_than_the_most_can_start_or_join(self):
        # There is no seventh seat to try, so a game for six is cut down to five.
        most = min(self.game.most, len(SEATS) - 1)
        game = type("Smaller", (type(self.game),), {"most": most})()
        rules, shuffler = self.rules(random.Random(0)), Shuffler(0)
        with pytest.raises(IllegalMove, match=f"{most} players"):
            game.start(rules, SEATS[: most + 1], shuffler)
        state = game.start(rules, SEATS[:most], shuffler).state
        with pytest.raises(IllegalMove):
            game.apply(state, SEATS[most], Move(JOIN), shuffler)

    def test_sides_share_out_the_seats_and_partners_stand_level(self):
        game = self.game
        for state, _, _ in self.positions(every=5):
            sides, standings = game.sides(state), game.standings(state)
            assert not sides or sorted(seat for side in sides for seat in side) == sorted(standings)
            for side in sides:
                assert len({game.merit(state, standings[seat]) for seat in side}) == 1


class RefereedContract(Contract):
    has_target = False
    takes_people_back = False  # has a `come_back` of its own

    def short_rules(self):
        """For a game that computers finish in a few hands, if it has a target."""
        return self.game.rules_type()

    def computer(self, state, seat, shuffler):
        move = self.game.computer_move(self.game.view(state, seat), self.game.choices(state, seat))
        return self.game.apply(state, seat, move, shuffler)

    def play_out(self, step_for):
        for state, shuffler, _ in self.positions(every=25):
            for _ in range(2000):
                if not self.game.players(state):
                    break
                step = step_for(state, self.game.waiting_on(state)[0], shuffler)
                state = step.state
                if any(event.kept for event in step.events):
                    assert not self.game.must_finish(state)
                    break
            else:
                pytest.fail("the hand never ended")

    def test_timeouts_alone_finish_the_hand(self):
        self.play_out(self.game.time_out)

    def test_computer_players_finish_the_hand_with_legal_moves(self):
        self.play_out(self.computer)

    def test_a_forced_move_is_legal_and_never_skips_the_pause(self):
        game = self.game
        for state, shuffler, _ in self.positions():
            for seat in game.waiting_on(state):
                if forced := game.forced(state, seat):
                    assert state.playing
                    game.apply(state, seat, forced.move, shuffler)

    def test_a_computer_and_a_hint_work_from_a_copy_of_the_view_and_repeat_themselves(self):
        game = self.game
        for state, _, _ in self.positions(every=60):
            for seat in game.waiting_on(state)[:1] if game.computers_search else ():
                given = game.view(state, seat), game.choices(state, seat)
                assert game.computer_move(*pickle.loads(pickle.dumps(given))) == (
                    game.computer_move(*given)
                )
                if problem := game.problem(state, seat):
                    assert {problem} == {game.problem(state, seat)}
                    advice = pickle.loads(pickle.dumps(problem)).solve()
                    assert advice.verb in {choice.verb for choice in given[1]}
                    allowed = {*self.visible(state, seat), *self.named_by_the_rules(state)}
                    assert cards_in([advice.text]) <= set(map(str, allowed))

    @pytest.mark.parametrize("size", ["fewest", "most"])
    def test_a_game_of_several_hands_is_played_to_its_end(self, size):
        game, shuffler, seats = self.game, Shuffler(1), SEATS[: getattr(self.game, size)]
        step = game.start(self.short_rules(), seats, shuffler)
        hands = int(step.dealt)
        for _ in range(5000):
            if not game.players(step.state):
                break
            seat = game.waiting_on(step.state)[0]
            if hands < 4 or self.has_target:
                step = self.computer(step.state, seat, shuffler)
            else:
                step = game.apply(step.state, seat, Move(LEAVE), shuffler)
            hands += step.dealt
        assert hands > 1 and game.ending(step.state) is Ending.FINISHED
        assert set(game.standings(step.state)) == set(seats)
        assert not game.question(step.state) and not game.stakes(step.state)

    def test_everyone_can_leave_at_any_moment_and_keeps_a_standing(self):
        game = self.game
        for state, shuffler, rng in self.positions(every=10):
            players, standings = game.players(state), game.standings(state)
            for seat in rng.sample(players, len(players)):
                state = game.apply(state, seat, Move(LEAVE), shuffler).state
                assert seat not in game.waiting_on(state)
            assert not game.players(state) and not game.stakes(state)
            assert set(game.standings(state)) >= set(standings)
            if players:
                ending = Ending.ABANDONED if self.has_target else Ending.FINISHED
                assert game.ending(state) is ending

    def returns(self):
        """Positions that somebody has just left, and that go on without them."""
        if not self.takes_people_back:
            pytest.skip("nobody comes back to this game")
        for state, shuffler, rng in self.positions(every=3):
            if seats := self.game.players(state):
                seat = rng.choice(seats)
                state = self.game.apply(state, seat, Move(LEAVE), shuffler).state
                if self.game.players(state):
                    yield state, seat, shuffler, rng

    def in_silence(self, state, shuffler):
        """The end of the hand in play, if nobody answers."""
        for _ in range(2000):
            step = self.game.time_out(state, self.game.waiting_on(state)[0], shuffler)
            state = step.state
            if any(event.kept for event in step.events):
                return state
        pytest.fail("the hand never ended")

    def returning_with(self, state, standing):
        """What a standing becomes as its owner comes back."""
        return standing

    def test_a_returner_brings_their_standing_to_any_free_seat(self):
        game, tried = self.game, 0
        for state, left, shuffler, rng in self.returns():
            before, in_use = game.standings(state), game.seats_in_use(state)
            if left in in_use or left not in before:
                continue
            tried += 1
            seat = rng.choice([each for each in SEATS if each not in in_use])
            back = game.come_back(state, seat, before[left], shuffler).state
            assert game.standings(back) == before | {seat: self.returning_with(state, before[left])}
            assert seat in game.players(back)
            for standing in (None, before[left]):
                with pytest.raises(IllegalMove, match="already in this game"):
                    game.come_back(back, seat, standing, shuffler)
        assert tried

    def test_a_returner_takes_up_the_hand_that_they_left_as_it_lies(self):
        game = self.game
        for state, seat, shuffler, _ in self.returns():
            if seat not in game.seats_in_use(state):
                continue
            back = game.come_back(state, seat, None, shuffler).state
            assert game.standings(back) == game.standings(state)
            with pytest.raises(IllegalMove, match="already in this game"):
                game.come_back(back, seat, None, shuffler)
            state, back = (self.in_silence(each, copy.copy(shuffler)) for each in (state, back))
            assert game.standings(back) == game.standings(state) and seat in game.players(back)

    def test_a_standing_is_final_once_its_seat_is_out_of_use(self):
        game = self.game
        for seed in range(self.games):
            final = {}
            for steps, *_ in self.walk(seed):
                state = steps[-1].state
                in_use, standings = game.seats_in_use(state), game.standings(state)
                assert set(in_use) >= set(game.players(state))
                now = {seat: each for seat, each in standings.items() if seat not in in_use}
                assert all(now[seat] == final[seat] for seat in now.keys() & final.keys())
                final = now

    def test_the_last_hand_stays_on_show_and_gives_nothing_away(self):
        game = self.game
        for state, shuffler, _ in self.positions(every=10):
            for seat in game.players(state):
                state = game.apply(state, seat, Move(LEAVE), shuffler).state
            view = game.view(state)
            assert not view.question and not view.hands
            assert not any(place.on_turn for place in view.places)
            groups = [*view.middle, *(group for place in view.places for group in place.groups)]
            shown = cards_in(texts_in(view)) | {str(c) for group in groups for c in group.cards}
            allowed = {*self.visible(state, None), *self.named_by_the_rules(state)}
            assert shown <= set(map(str, allowed))

    def test_a_game_has_an_ending_exactly_when_it_has_no_players(self):
        for state, _, _ in self.positions():
            assert (self.game.ending(state) is None) == bool(self.game.players(state))

    def test_merit_moves_only_when_a_hand_ends_or_the_seat_is_joined(self):
        game = self.game
        for seed in range(self.games):
            before = {}
            for steps, seat, move, _, _ in self.walk(seed):
                state = steps[-1].state
                after = {s: game.merit(state, each) for s, each in game.standings(state).items()}
                if move and move.verb == JOIN:
                    before.pop(seat, None)
                assert set(after) >= set(before)
                if not any(event.kept for event in steps[-1].events):
                    assert after.items() >= before.items()
                before = after

    def test_help_fits_a_phone_screen(self):
        assert len(self.game.help) <= 900
