"""Partners, pegboards and hands that their game has arranged."""

import pytest
from msgspec.structs import replace

from bot.display import hand_words, sides, words
from bot.display.order import Order
from bot.display.pictures.deck import LARGE
from bot.display.pictures.hand import Setting, hand_scene, setting_of
from bot.display.pictures.palette import INDEX, NAVY, RED
from bot.display.pictures.table import table_scene
from cards.view import Group, Peg, Pegboard, Place, View
from tests.pictures.cases import READER, TABLES, cards, cribbage, partners, reader_of, some
from tests.pictures.looking import assert_inside, assert_no_text_is_covered

SHORT = reader_of({1: "Ann", 2: "Bob", 3: "Cal", 4: "Eve", 5: "Dee"})


def centre(scene, sprite):
    left, top, right, bottom = next(box for layer, box in scene.layers if layer is sprite)
    return complex(left + right, top + bottom) / 2


def plates(scene, texts):
    """Where each name with a side's mark stands."""
    names = {text.removeprefix("▶ "): sprite for text, sprite in texts}
    return {
        name: centre(scene, names[name]) for name in names if name[1:2] == " " and len(name) == 5
    }


def test_partners_face_each_other_and_each_card_lies_before_its_player(texts, faces):
    view = partners(4)
    scene = table_scene(view, SHORT)
    at = plates(scene, texts)
    assert at["★ Ann"].imag > at["● Cal"].imag > at["★ Bob"].imag
    assert at["● Cal"].real < at["★ Bob"].real < at["● Dee"].real
    lying = {card: centre(scene, sprite) for card, _, sprite in faces}
    for name, card in zip(("● Cal", "★ Bob", "● Dee", "★ Ann"), view.middle[0].cards, strict=True):
        assert min(lying, key=lambda each: abs(lying[each] - at[name])) == card
    led = centre(scene, dict(texts)["led"])
    assert min(lying, key=lambda each: abs(lying[each] - led)) == view.middle[0].cards[0]


def test_at_a_crowded_table_partners_have_opposite_corners(texts, faces):
    scene = table_scene(TABLES["partners-crowded"], SHORT)
    at = plates(scene, texts)
    assert at["★ Ann"].real < 350 < at["★ Bob"].real and at["● Dee"].real < 350 < at["● Cal"].real
    assert at["★ Ann"].imag < centre(scene, faces[0][2]).imag < at["★ Bob"].imag


@pytest.mark.parametrize(
    ("chosen", "said"),
    [
        ((1, 2, 1, 2), "Ann and Cal play against Bob and Eve."),
        ((1, 2, 2), "Bob and Cal play against Ann."),
        ((1, 0, 1), "Ann and Cal are partners."),
        ((1, 2), ""),
        ((0, 0, 0, 0), ""),
    ],
)
def test_a_lobby_says_and_marks_as_much_as_is_settled(chosen, said, texts):
    places = tuple(Place(seat, side=side) for seat, side in enumerate(chosen, 1))
    assert SHORT.plain(sides.partners(places)) == said
    scene = table_scene(View("Spades", places=places), SHORT)
    assert_no_text_is_covered(scene, texts)
    assert len(plates(scene, texts)) == sum(map(bool, chosen))


def test_a_hand_shows_the_trick_with_the_partners_card_marked(texts, faces):
    view, hand = partners(3), [Group(cards=cards("2H 3H"))]
    setting = setting_of(view, 1)
    scene = hand_scene(hand, SHORT, setting)
    assert_no_text_is_covered(scene, texts)
    lying, tag = {card: centre(scene, sprite) for card, _, sprite in faces}, dict(texts)["partner"]
    assert min(lying, key=lambda each: abs(lying[each] - centre(scene, tag))) == cards("JS")[0]
    alt_text = hand_words.alt_text(SHORT, hand, setting.middle, setting.partner)
    assert "J♠ Bob (your partner), K♦ Dee" in alt_text
    assert words.place(SHORT.plain, view.places[2], partner=2).startswith("Bob (your partner): ")


def test_without_partners_the_trick_is_not_in_a_hands_picture():
    assert setting_of(TABLES["hearts-trick"], 1) == Setting()


@pytest.mark.parametrize("holes", [15, 31, 61, 100, 121, 500])
def test_pegs_move_along_their_own_track_and_stop_at_its_end(holes, texts):
    def pegs(score):
        board = Pegboard(holes, (Peg((1,), score, score - 1), Peg((2,), 0, 0)))
        texts.clear()
        scene = table_scene(replace(cribbage(2), pegboard=board), SHORT)
        assert_inside(scene)
        assert_no_text_is_covered(scene, texts)
        assert f"★ Ann: {score}" in dict(texts)
        return [[box for ink, box in scene.layers if ink == INDEX[each]] for each in (RED, NAVY)]

    (start, other), (half, same), (end, _), (past, _) = map(pegs, (1, holes // 2, holes, holes + 9))
    assert start[-1][0] < 110 and 320 < half[-1][0] < 370 and end[-1][0] > 670
    assert past[-1] == end[-1] and other == same
    assert ("skunk" in dict(texts)) == (holes > 30)


def test_the_board_is_in_words_and_in_a_hands_picture(texts):
    view = cribbage(3)
    assert SHORT.plain(sides.pegboard(view.pegboard)) == (
        "The board has 121 holes. The skunk line is at 91. "
        "Ann: 96, up from 84. Bob: 45, up from 44. Cal: 0."
    )
    scene = hand_scene([Group(cards=some(4))], READER, setting_of(view, 1))
    assert_no_text_is_covered(scene, texts)
    assert scene.size[1] <= 530
    assert {text.rpartition(": ")[2] for text, _ in texts} >= {"96", "45", "0"}


@pytest.mark.parametrize("name", [each for each in TABLES if each[:8] in ("partners", "cribbage")])
def test_the_table_fits_a_phone(name):
    assert table_scene(TABLES[name], READER).size[1] <= (700 if "cribbage" in name else 580)


@pytest.mark.parametrize("lengths", [(3, 3, 3, 2), (3, 3, 4, 1), (4, 7), (11,)])
def test_melds_and_deadwood_lie_in_one_row_in_the_order_given(lengths, texts, faces):
    held = iter(some(11))
    melds = [Group("Run", tuple(next(held) for _ in range(length))) for length in lengths]
    melds[-1] = replace(melds[-1], label="Deadwood", note="14 points")
    scene = hand_scene(melds, READER, Setting(arranged=True))
    assert_inside(scene)
    assert_no_text_is_covered(scene, texts)
    assert scene.size[1] == 260 and not any("…" in text for text, _ in texts)
    corners = [next(box for layer, box in scene.layers if layer is each) for _, _, each in faces]
    assert tuple(card for card, _, _ in faces) == some(11) and corners == sorted(corners)
    assert len({top for _, top, _, _ in corners}) == 1 and faces[0][1].width >= LARGE.width


def test_a_players_liking_does_not_reorder_an_arranged_hand():
    trumps = cards("JH JD AH 9H")
    assert Order.of(View("Euchre", arranged=True), by_rank=True).sorted(trumps) == trumps
    assert Order.of(View("Hearts"), by_rank=True).sorted(trumps) != trumps
