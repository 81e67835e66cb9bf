"""`/cards`: a shuffle, a cut and a deal, one question at a time."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from cards.errors import IllegalMove
from cards.free.action import Action, Verb
from cards.free.presets import PRESETS
from cards.free.state import Guide, State
from cards.free.verbs import dealing, showing
from cards.moves import Choice
from cards.remedies import Remedy
from cards.seats import Seat
from cards.text import Text, who
from cards.view import Question


class Ask(NamedTuple):
    text: Text | Callable[[int], Text]  # if it asks for a number, it is given the greatest
    verb: str  # what a yes, or the number chosen, does
    then: str  # the next step
    otherwise: str | None = None  # the next step after a no, if it is a yes/no question


_END = ""
_STEPS = {
    "gather": Ask(Text("Cards are out. Gather them first?"), "gather", "view-deck", _END),
    "view-deck": Ask(Text("View the deck?"), "show-deck", "shuffle", "shuffle"),
    "shuffle": Ask(Text("Shuffle?"), "shuffle", "show-shuffle", "cut"),
    "show-shuffle": Ask(Text("Show everyone the result?"), "show-deck", "again", "again"),
    "again": Ask(Text("Shuffle again?"), "shuffle", "show-shuffle", "cut"),
    "cut": Ask(Text("Cut the deck?"), "", "where", "players"),
    "where": Ask(lambda most: Text("Cut where? From 1 to {most}.", most=most), "cut", "show-cut"),
    "show-cut": Ask(Text("Show everyone the result?"), "show-deck", "players", "players"),
    "players": Ask(Text("How many players?"), "", "cards"),
    "cards": Ask(
        lambda most: Text("How many cards each? At most {most}.", most=most),
        "deal-as-is",
        "view-pack",
    ),
    "view-pack": Ask(
        Text("View the pack? Everyone will see it."), "show-deck", "view-hand", "view-hand"
    ),
    "view-hand": Ask(Text("View a hand? Everyone will see it."), "", "which", _END),
    "which": Ask(Text("Which hand?"), "show-hand", "another"),
    "another": Ask(Text("View another hand?"), "", "which", _END),
}
_WITH_CARDS_OUT = ("gather", "view-pack", "view-hand", "which", "another")
_BORROWED = dealing.VERBS | showing.VERBS


def question(state: State) -> Question | None:
    if not (guide := state.guide):
        return None
    ask = _STEPS[guide.step]
    if isinstance(ask.text, Text):
        text = ask.text
    else:
        amount = _menu(state, guide)[0].amount
        assert amount
        text = ask.text(amount.most)
    if ask.otherwise is not None:
        return Question(guide.step, (guide.seat,), text, "yes", "no")
    return Question(guide.step, (guide.seat,), text, menu="choose")


def buttons(state: State) -> dict[str, Text]:
    verbs = [verb for verb in ANSWERS if verb != "choose"] if state.guide else []
    return {verb: VERBS[verb].label for verb in verbs}


def kept_in_step(state: State) -> State:
    """Other players can act meanwhile, and may leave the question without a meaning."""
    if not (guide := state.guide):
        return state
    dealt = state.decks[state.deck].dealt
    if guide.step == "gather" and not dealt:
        guide = replace(guide, step="view-deck")
    if guide.step == "view-pack" and not state.at(f"pack:{state.deck}"):
        guide = replace(guide, step="view-hand")
    while _STEPS[guide.step].verb == "show-deck" and not state.may_look_into(
        guide.seat, state.deck
    ):
        guide = replace(guide, step=_STEPS[guide.step].then)
    if guide.seat not in state.seats or dealt != (guide.step in _WITH_CARDS_OUT):
        return replace(state, guide=None)
    if guide.step in _WITH_CARDS_OUT and guide.step != "gather" and not state.holders:
        return replace(state, guide=None)
    if guide.step in ("players", "cards") and len(state.places()) > _deck_size(state):
        return replace(state, guide=None)
    if guide.step == "cards" and not _menu(state, guide):
        guide = replace(guide, step="players")
    return replace(state, guide=guide)


def ask_if_cut_short(before: Guide | None, action: Action) -> None:
    """Whichever move ends another player's questions needs their yes."""
    after = action.state.guide
    if not before or (after and after.seat == before.seat):
        return
    # Once the cards are out the questions have done their job, and play may overtake them.
    if before.step in _WITH_CARDS_OUT and action.move.verb not in ("guide", "stop-asking"):
        return
    both = {"player": action.asker, "other": who(before.seat)}
    if action.move.verb == "stop-asking":
        wish = Text("{player} wants to end the questions that {other} is answering.", **both)
    elif action.move.verb == "setup" and action.move.target in PRESETS:
        wish = Text(
            "{player} wants to set up {game}, which ends the questions for {other}.",
            game=PRESETS[action.move.target].title,
            **both,
        )
    else:
        wish = Text(
            "{player} wants to take the deck, which ends the questions for {other}.", **both
        )
    action.ask_owners([before.seat], wish, shared=False)


def _deck_size(state: State) -> int:
    return len(state.at(f"pack:{state.deck}"))


def _players(count: int) -> Text:
    return Text.plural("{count} player", "{count} players", count)


def _menu(state: State, guide: Guide) -> list[Choice]:
    offers = _BORROWED[_STEPS[guide.step].verb or "deal"].offers(state, guide.seat)
    if guide.step == "players":
        return [Choice("", _players(int(each.target)), each.target) for each in offers]
    return [each for each in offers if guide.step != "cards" or each.target == str(guide.hands)]


def _offer_guide(state: State, seat: Seat) -> Iterator[Choice]:
    yield Choice("")


def _begin(action: Action) -> None:
    dealt = action.state.decks[action.state.deck].dealt
    action.change(guide=Guide(action.seat, "gather" if dealt else "view-deck"))
    action.say(Text("{player} takes the deck.", player=action.player))


def _guide_of(state: State, seat: Seat) -> Guide:
    if not state.guide:
        raise IllegalMove(Text("No question is open.").with_remedy(Remedy.START_GUIDE))
    if state.guide.seat != seat:
        raise IllegalMove(Text("That question is for {player}.", player=who(state.guide.seat)))
    return state.guide


def _offer_yes_or_no(state: State, seat: Seat) -> Iterator[Choice]:
    guide = _guide_of(state, seat)
    if _STEPS[guide.step].otherwise is None:
        raise IllegalMove(Text("That question needs an answer from the menu."))
    # The target pins a request for consent to this question about this deck.
    yield Choice("", target=f"{guide.step}:{state.deck}")


def _offer_menu(state: State, seat: Seat) -> list[Choice]:
    guide = _guide_of(state, seat)
    if _STEPS[guide.step].otherwise is not None:
        raise IllegalMove(Text("That question needs a yes or a no."))
    return _menu(state, guide)


def _answer(action: Action) -> None:
    guide = _guide_of(action.state, action.seat)
    ask = _STEPS[guide.step]
    step = ask.otherwise if action.move.verb == "no" else ask.then
    if ask.verb and action.move.verb != "no":
        _BORROWED[ask.verb].do(action)
    hands = int(action.move.target) if guide.step == "players" else 0
    action.change(guide=Guide(guide.seat, step, hands) if step else None)


def _offer_stop(state: State, seat: Seat) -> Iterator[Choice]:
    if not state.guide:
        raise IllegalMove(Text("No question is open.").with_remedy(Remedy.START_GUIDE))
    yield Choice("")


def _stop(action: Action) -> None:
    action.change(guide=None)
    action.say(Text("{player} ends the questions.", player=action.player))


_MOVED_ON = Text("That question has gone by. Answer the one on the table.")
ANSWERS = ("yes", "no", "choose", "stop-asking")
VERBS = {
    "guide": Verb(Text("Guide me through a deal"), _offer_guide, _begin),
    "yes": Verb(Text("Yes"), _offer_yes_or_no, _answer, _MOVED_ON),
    "no": Verb(Text("No"), _offer_yes_or_no, _answer, _MOVED_ON),
    "choose": Verb(Text.in_context("move", "Choose"), _offer_menu, _answer, _MOVED_ON),
    "stop-asking": Verb(Text("Stop asking"), _offer_stop, _stop),
}
