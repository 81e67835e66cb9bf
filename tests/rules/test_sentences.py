"""How the rules write what a player reads, and what they keep of it."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest
from msgspec.structs import replace

import cards
from cards import Card, IllegalMove, parse_card, snapshot
from cards.card import PACK, RANK_NAMES, SUIT_NAMES
from cards.catalogue import GAMES
from cards.fair import Shuffler
from cards.free.state import State
from cards.free.verbs.decks import deck_name
from cards.game import Event, Step
from cards.moves import Amount, NeedsConsent, Pick
from cards.names import card_name
from cards.remedies import Remedy
from cards.result import Standing
from cards.text import Text, figure, listed, number, verbatim, who
from cards.view import Group
from tests.rules import test_eights, test_free
from tests.rules.helpers import Playing

# How many literals each way of making a text begins with, and how many of them are context.
LITERALS = {"Text": (1, 0), "Text.plural": (2, 0), "Text.in_context": (2, 1)}


def sentences_written():
    for path in Path(cards.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and (maker := ast.unparse(call.func)) in LITERALS:
                literals, contexts = LITERALS[maker]
                given = {keyword.arg for keyword in call.keywords}
                given |= {"count"} if maker == "Text.plural" else set()
                for form in call.args[contexts:literals]:
                    yield ast.literal_eval(form), given


def test_every_sentence_is_a_literal_that_names_no_command_button_or_card():
    for english, given in sentences_written():
        assert not re.search(r"(?<![\w}])/\w|\b(press|tap)|[\dAJQK][♠♥♦♣]", english, re.I), english
        assert "button" not in english or english == "button" or "has the button" in english
        placeholders = {name for _, name, _, _ in Formatter().parse(english) if name is not None}
        assert None in given or placeholders == given or placeholders == given - {"count"}, english


def test_a_refusal_carries_its_remedy_apart_from_its_english():
    with pytest.raises(IllegalMove) as refused:
        test_free.dealt().move(1, "shuffle")
    assert str(refused.value) == "The cards are already dealt."
    assert refused.value.remedy is Remedy.SHUFFLE_PACK


def test_a_wish_is_a_whole_sentence():
    with pytest.raises(NeedsConsent) as needed:
        test_free.dealt().move(2, "gather")
    assert needed.value.wish == "{2} wants to gather everyone's cards."


def test_plain_strings_still_serve():
    assert (IllegalMove("No.").text, IllegalMove("No.").remedy) == (verbatim("No."), None)
    with pytest.raises(IllegalMove, match=r"can't play `2♠`\. Not that\.$"):
        Pick(PACK[:1], why_not="Not that.").check(PACK[1:2])
    play = Playing(test_eights.GAME, test_eights.Rules(), [1, 2])
    assert play.game.end_hand(play.state, "a draw", Shuffler()).events[0].text == "Hand 1: a draw"


def test_an_offer_shows_its_amount_once():
    suggested = ((number(1000), 1000), (figure(5, signed=True), 5), (Text("Pot"), 60))
    assert Amount(1, 1000, suggested=suggested).offers == (
        ("1,000", 1000),
        ("+5", 5),
        ("Pot (60)", 60),
    )


@pytest.mark.parametrize(
    ("game", "standing", "words"),
    [
        ("blackjack-simple", Standing(1, lost=4), "won 1, lost 4"),
        ("holdem", Standing(2020, rebuys=1), "2,020 (1 rebuy)"),
        ("holdem", Standing(980), "980"),
        ("blackjack-casino", Standing(30), "+30 chips"),
        ("blackjack-casino", Standing(-30), "−30 chips"),
        ("blackjack-casino", Standing(0), "0 chips"),
        ("hearts", Standing(57), "57 points"),
        ("eights", Standing(1), "1 point"),
    ],
)
def test_standings_in_words(game, standing, words):
    assert GAMES[game].standing_words(standing) == words


def test_a_cards_name_is_what_can_be_typed_for_it():
    for card in PACK:
        assert card_name(card) == f"{RANK_NAMES[card.rank]} of {SUIT_NAMES[card.suit]}"
    assert card_name(Card(name="The Fool")) == "`The Fool`"


def test_a_decks_name_is_tidied_or_refused():
    assert deck_name("  my\ndeck ") == "my deck"
    for text, why in ((" ", "cannot be empty"), ("x" * 33, "32 characters at most; that has 33")):
        with pytest.raises(IllegalMove, match=why):
            deck_name(text)


def reloaded(table, change=lambda state: state):
    table.steps.append(Step(snapshot.load(State, snapshot.dump(change(table.state)))))
    return table


def test_an_undo_quotes_the_action_with_its_arguments_after_a_restart():
    table = reloaded(test_free.dealt().move(1, "play", "AS")).move(1, "undo", agreed={2})
    plays = Text("{player} plays {cards}.", player=who(1), cards=listed([parse_card("AS")]))
    assert table.said == "{1} takes back “{1} plays `A♠`.”"
    assert table.steps[-1].events[0].text.data.args["said"] == plays.data


def test_the_english_that_format_1_stored_reads_as_it_did():
    def format_1(state):
        undo = replace(state.undo, what="“{1} makes hearts trumps”", said=None)
        marks = replace(state.marks, note="Trumps: ♥ hearts", trumps="")
        return replace(state, undo=undo, marks=marks)

    table = test_free.dealt().move(1, "trumps", target="♥")
    assert table.view().status == "Trumps: `♥` hearts"
    assert reloaded(table, format_1).view().status == "`Trumps: ♥ hearts`"
    assert table.move(1, "undo").said == "{1} takes back “{1} makes hearts trumps”."


def test_trumps_and_a_note_take_each_others_place():
    table = test_free.dealt().move(1, "trumps", target="♥").move(1, "note", text="hi")
    assert table.view().status == "`hi`"
    assert not table.move(1, "trumps", target="♠").move(1, "note").view().status


LEAKS = {
    "bare": lambda card: verbatim(f"It is {card}."),
    "code": lambda card: verbatim(f"It is {card.code}."),
    "spelt": lambda card: Text("It is the {card}.", card=card_name(card)),
    "unworded": lambda card: Text("It is a card.", card=listed([card])),
}


@pytest.mark.parametrize("leak", LEAKS.values(), ids=LEAKS)
def test_the_secrecy_tests_catch_a_card_however_it_is_named(leak):
    class Leaky(test_eights.Eights):
        def take_turn(self, state, seat, move, shuffler):
            step = super().take_turn(state, seat, move, shuffler)
            if move.verb != "draw" or not state.hand.pack:
                return step
            return replace(step, events=(*step.events, Event(leak(state.hand.pack[0]))))

        def view(self, state, seat=None):
            next_card = Group(note=leak(state.hand.pack[0]))
            return replace(super().view(state, seat), middle=(next_card,))

    suite = type("Suite", (test_eights.TestContract,), {"game": Leaky(), "moves": 20})()
    with pytest.raises(AssertionError):
        suite.test_events_name_no_card_that_their_audience_may_not_see()
    with pytest.raises(AssertionError):
        suite.test_views_name_no_card_that_their_viewer_may_not_see()
