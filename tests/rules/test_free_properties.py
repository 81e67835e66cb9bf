import pytest
from msgspec.structs import replace

from cards.card import PACK
from cards.free.game import FreePlay
from cards.free.lists import DeckList
from cards.free.recipes import from_names, from_recipe
from cards.free.state import faces, kind_of, seat_of
from cards.free.verbs import VERBS, flipping
from cards.moves import Move
from cards.text import Text
from tests.rules.contract import EVERYONE, Contract, cards_in

pytestmark = pytest.mark.long

GAME = FreePlay()
# Verbs whose whole purpose is to tell somebody of cards that stay hidden.
TELLING = {"show", "show-own", "show-to", "show-hand", "show-deck", "peek", "throw", "ask"}
TELLING |= {"sample", "sample-many", "search", "arrange"}
TELLING |= {"yes", "choose"}  # the guide's ways to the same


class TestContract(Contract):
    game = GAME
    verbs = frozenset(VERBS)
    games = 7
    moves = 120
    favoured = frozenset({"yes", "no", "choose"})

    def cards(self, state):
        return [piece.card for pieces in state.zones.values() for piece in pieces]

    def full_deck(self, state):
        sizes = [sum(p.deck == d for z in state.zones.values() for p in z) for d in state.decks]
        return [card for size in sizes for card in (PACK if size == 52 else from_recipe("24"))]

    def visible(self, state, seat):
        seen = []
        for zone, pieces in state.zones.items():
            if kind_of(zone) in ("middle", "front", "meld", "starter", "crib", "flipped"):
                seen += [piece for piece in pieces if not piece.down]
            elif zone == "pile":
                seen += pieces[:1]
            elif (
                kind_of(zone) in ("hand", "ready") and state.holders[seat_of(zone)] == seat
            ) or zone == f"pack:{state.shown}":
                seen += pieces
        if state.peeked and state.peeked.by == seat:
            seen += state.at(f"pack:{state.peeked.deck}")[: state.peeked.count]
        return faces([*seen, *state.sampled])

    def offers_of(self, state, seat):
        """A search offers the whole deck, which a swap between two decks would change."""
        return [each for each in GAME.choices(state, seat) if each.verb != "search"]

    def told_by(self, before, move):
        return (move.verb != "arrange" and move.cards) or self.cards(before)

    def may_be_told(self, before, move, after, seat):
        told = self.told_by(before, move) if move and move.verb in TELLING else ()
        if move and move.verb.startswith("undo"):  # it repeats what everyone was told
            told = cards_in([Text.of(before.undo.said)] if before.undo.said else [])
        return {*told, *super().may_be_told(before, move, after, seat)}

    def test_swapping_unseen_pieces_changes_no_view(self):
        """Stronger than swapping faces when several decks share them."""
        for state, _, rng in self.positions(every=4):
            seat = rng.choice([None, *state.seats])
            hidden = [
                (zone, piece)
                for zone, pieces in state.zones.items()
                for index, piece in enumerate(pieces)
                if piece.down
                or (kind_of(zone) in ("pack", "burn", "won") and zone != f"pack:{state.shown}")
                or (zone == "pile" and index)
                or (kind_of(zone) in ("hand", "ready") and state.holders[seat_of(zone)] != seat)
            ]
            cards = rng.sample([piece.card for _, piece in hidden], len(hidden))
            new = {piece: card for (_, piece), card in zip(hidden, cards, strict=True)}
            zones = {
                zone: tuple(replace(piece, card=new.get(piece, piece.card)) for piece in pieces)
                for zone, pieces in state.zones.items()
            }
            assert GAME.view(replace(state, zones=zones), seat) == GAME.view(state, seat)

    def test_undo_restores_exactly_and_every_verb_is_walked(self):
        walked = set()
        for seed in range(80):
            if walked >= self.verbs:
                break
            for steps, seat, move, shuffler, _ in self.walk(seed):
                walked.add(move and move.verb)
                after = steps[-1].state
                if not after.undo:
                    continue
                undone = GAME.apply(after, seat, Move("undo", agreed=EVERYONE), shuffler).state
                before = steps[-2].state
                # A deck that has been shown stays known.
                decks = {
                    number: replace(deck, known=deck.known or after.decks.get(number, deck).known)
                    for number, deck in before.decks.items()
                }
                assert undone == replace(
                    before, decks=decks, undo=None, shown=0, sampled=(), actions=undone.actions
                )
        assert walked >= self.verbs

    def test_every_card_finds_its_way_home(self):
        tarot = from_names("The Fool\nThe Tower")
        for state, shuffler, _ in self.positions(every=10):
            if not state.seats or not state.holders:
                continue
            for move in (Move("deck-new", tarot, text="t"), Move("gather", agreed=EVERYONE)):
                state = GAME.apply(state, state.seats[0], move, shuffler).state
            assert set(state.zones) == {f"pack:{deck}" for deck in state.decks}
            for deck in state.decks:
                pack = state.at(f"pack:{deck}")
                assert {piece.deck for piece in pack} == {deck}
                assert sorted(piece.number for piece in pack) == list(range(len(pack)))


class GameMasters(FreePlay):
    """A table whose deck is reversible, has meanings and is the first player's secret."""

    def start(self, rules, seats, shuffler):
        step = super().start(rules, seats, shuffler)
        listed = DeckList(PACK, {"": "what it means"}, reversible=True, secret=True)
        state = self.with_keepers(self.rewritten(step.state, 1, listed), {1: seats[0]})
        return replace(step, state=state)


class TestAGameMastersTable(TestContract):
    game = GameMasters()
    verbs = frozenset({*flipping.VERBS, "deal-to", "deal-none"})
    games = 4
    favoured = frozenset({*flipping.VERBS, "peek", "deal-to", "deal-none", "draw", "undo"})

    def test_only_its_keeper_is_offered_a_look_into_a_secret_deck(self):
        for state, _, _ in self.positions(every=3):
            for seat in set(state.seats) - {state.decks[1].keeper} if 1 in state.decks else ():
                looks = [GAME.choices_of(state, seat, v) for v in ("peek", "search", "show-deck")]
                assert all(each.target != "pack:1" for look in looks for each in look)
