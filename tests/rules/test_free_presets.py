"""What a preset keeps count of: partners, scores, books, the count to 31, and who won."""

import pytest
from msgspec.structs import replace

from cards import parse_cards
from cards.free.game import FreePlay, Rules
from cards.free.state import faces, pips
from cards.moves import JOIN, LEAVE
from tests.rules.contract import EVERYONE
from tests.rules.helpers import Playing


def set_up(game, seats=(1, 2, 3, 4)):
    return Playing(FreePlay(), Rules(), seats).move(seats[0], "setup", target=game)


def edit(table, **changes):
    table.steps[-1] = replace(table.steps[-1], state=replace(table.state, **changes))
    return table


def laid(table, **zones):
    """Put these cards in these zones, as `hand_1`, and the others out of the game."""
    pieces = {piece.card: piece for zone in table.state.zones.values() for piece in zone}
    zones = {
        zone.replace("_", ":"): tuple(pieces[card] for card in parse_cards(cards))
        for zone, cards in zones.items()
    }
    return edit(table, zones=zones)


def notes(table):
    return [place.note.removeprefix("dealer").removeprefix(" · ") for place in table.view().places]


def kept(table):
    return [event.text for event in table.steps[-1].events if event.kept]


@pytest.mark.parametrize(
    ("game", "seats", "sides"),
    [
        ("spades", (1, 2, 3, 4), [1, 2, 1, 2]),
        ("euchre", (2,), [1, 2, 1, 2]),
        ("cribbage", (1, 2, 4, 6), [1, 2, 1, 2]),
        ("cribbage", (1, 2, 3), [0, 0, 0]),
        ("rummy", (1, 2, 3, 4), [0, 0, 0, 0]),
    ],
)
def test_partners_sit_opposite(game, seats, sides):
    assert [place.side for place in set_up(game, seats).view().places] == sides


def test_either_partner_scores_for_both():
    table = set_up("spades").move(1, "score", amount=60).move(3, "score", amount=2)
    assert table.said == "{1} and {3} score 2, and have 62."
    table.move(1, "score-for", target="4", amount=-40)
    assert table.said == "{2} and {4} score -40 from {1}, and have -40."
    assert notes(table) == ["score 62", "score -40"] * 2
    assert table.state.scorers() == {1, 2, 3, 4}
    table.move(1, "next-hand", agreed=EVERYONE)
    assert kept(table) == ["Spades: {1} and {3}: 62; {2} and {4}: -40."]


def test_a_pad_on_which_each_partner_has_a_line_is_added_up():
    table = set_up("spades")
    edit(table, marks=replace(table.state.marks, scores={1: 120, 3: 4, 4: 70}))
    assert notes(table) == ["score 124", "score 70"] * 2
    assert table.move(3, "score", amount=1).said == "{1} and {3} score 1, and have 125."


def test_a_partnership_keeps_its_score_when_its_scorer_leaves():
    table = set_up("euchre").move(1, "score", amount=4).move(2, "score", amount=1)
    assert table.game.score(table.state, 1) is None
    table.move(1, LEAVE)
    assert table.game.score(table.state, 3) == 4
    table.move(1, JOIN).move(2, "next-hand", agreed=EVERYONE)
    assert notes(table) == ["score 4", "score 1"] * 2


def test_whoever_plays_both_hands_of_a_side_takes_its_score_along():
    table = set_up("euchre", (1, 2)).move(1, "score", target="3", amount=2)
    assert table.game.score(table.state, 1) == 2
    assert not table.move(1, LEAVE).state.marks.scores


def test_the_first_to_the_target_wins_and_is_told_once():
    table = set_up("cribbage", (1, 2)).move(2, "score", amount=121)
    assert kept(table) == ["{2} wins with 121."]
    assert not kept(table.move(1, "score", amount=130))
    assert table.view().status == "{2} wins with 121."
    table.move(1, "next-hand", agreed=EVERYONE)
    assert kept(table) == ["Cribbage: {2}: 121 and {1}: 130. {2} wins with 121. A new game begins."]
    assert table.view().status == "First to 121"


def test_in_spades_the_higher_side_past_the_target_wins():
    table = set_up("spades").move(1, "score", amount=500)
    assert kept(table) == ["{1} and {3} win with 500."]
    assert "tied at 500" in kept(table.move(2, "score", amount=500))[0]
    assert kept(table.move(4, "score", amount=3)) == ["{2} and {4} win with 503."]


def test_a_win_can_be_undone_or_corrected():
    table = set_up("euchre")
    before = table.state
    table.move(1, "score", amount=10).move(1, "undo")
    assert table.state.marks == before.marks and not kept(table)
    table.move(1, "score", amount=10).move(1, "score", amount=-2)
    assert table.view().status == "First to 10"
    assert kept(table.move(2, "score", amount=10)) == ["{2} and {4} win with 10."]


def test_books_are_counted_and_the_most_win_once_every_card_is_down():
    table = set_up("go-fish", (1, 2))
    laid(table, hand_1="AS AH AD AC", hand_2="2S 2H 2D 2C", pack_1="3S 3H 3D 3C")
    table.move(1, "book", "AS").move(2, "book", "2H")
    assert notes(table) == ["1 book", "1 book"] and not kept(table)
    assert not kept(table.move(2, "draw-many", amount=4))
    before = table.view()
    assert kept(table.move(2, "book", "3S")) == ["{2} wins with 2 books."]
    assert not any(place.on_turn for place in table.view().places)
    assert table.move(2, "undo", agreed=EVERYONE).view() == before


def test_a_card_that_would_pass_31_starts_a_new_count():
    table = laid(set_up("cribbage", (1, 2)), hand_1="KS QS 2S", hand_2="JH AH")
    table.move(1, "play", "KS").move(2, "play", "JH").move(1, "play", "QS").move(2, "play", "AH")
    before = table.state.zones
    assert table.view().middle[-1].note == "count 31"
    assert "a new count begins" in table.move(1, "play", "2S").said
    assert table.view().middle[-1].note == "count 2"
    assert faces(table.state.at("front:2")) == parse_cards("JH AH")
    assert table.move(1, "undo", agreed=EVERYONE).state.zones == before


def test_nor_do_several_cards_at_once_pass_31_but_other_games_have_no_count():
    for game, count in (("cribbage", 10), ("rummy", 40)):
        table = laid(set_up(game, (1, 2)), hand_1="KS QS JS TS").move(1, "play", "KS QS JS TS")
        assert pips(faces(table.state.at("middle"))) == count
