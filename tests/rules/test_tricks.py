"""The core that the games of tricks share."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from cards import parse_cards as cards
from cards.card import CLUBS, HEARTS, PACK, SPADES
from cards.tricks import words
from cards.tricks.playout import Playout, bits_for, lowest, singly
from cards.tricks.ranking import NO_TRUMPS, Ranking
from cards.tricks.search import best_card, best_of, distinct
from cards.tricks.sight import Sight, deals
from cards.tricks.trick import Trick, follow_suit, last_card, play_card

EUCHRE = Ranking(HEARTS, bowers=True)
BITS = bits_for(NO_TRUMPS)


def trick(text, seats=(1, 2, 3, 4)):
    return Trick(cards(text), seats[: len(text.split())])


class TestRules:
    @pytest.mark.parametrize(
        ("ranking", "played", "taker"),
        [
            (NO_TRUMPS, "KC AS AC 2C", 3),
            (Ranking(SPADES), "AC 2S 3S AH", 3),
            (Ranking(HEARTS), "AH JD JH 9H", 1),
            (EUCHRE, "AH JD KH 9H", 2),
            (EUCHRE, "JD AH JH AD", 3),
            (EUCHRE, "JC QC JS AD", 2),
        ],
    )
    def test_who_takes_a_trick(self, ranking, played, taker):
        assert trick(played).taker(ranking) == taker

    def test_the_left_bower_follows_and_sorts_as_a_trump(self):
        hand = cards("JD 9D AS JH AH")
        assert EUCHRE.sort(hand) == cards("AH JD JH 9D AS")
        assert follow_suit(hand, trick("9H"), EUCHRE)[0] == cards("JD JH AH")
        legal, rule = follow_suit(hand, trick("AD"), EUCHRE)
        assert legal == cards("9D") and "`J♦` is the left bower" in rule
        assert follow_suit(hand, trick("AC"), EUCHRE) == (hand, "")

    def test_play_goes_round_the_seats_in_play_and_the_taker_leads(self):
        order, now, seat, turns = (1, 4, 2), Trick(), 4, []
        for card in cards("9C AC KC"):
            played = play_card(now, seat, card, order, NO_TRUMPS)
            now, seat = played.trick, played.turn
            turns.append(seat)
        assert turns == [2, 1, 2] and now == Trick()
        (shown,) = words.middle(now, played.finished, NO_TRUMPS)
        assert shown.played_by == (4, 2, 1) and shown.note == "taken by {2}"

    def test_only_a_last_card_is_forced(self):
        assert last_card(cards("2C")).move.cards == cards("2C")
        assert last_card(cards("2C 3C")) is None


@pytest.mark.parametrize("ranking", [NO_TRUMPS, Ranking(CLUBS), EUCHRE])
@pytest.mark.parametrize("players", [3, 4, 6])
def test_from_any_point_a_playout_agrees_with_the_rules(ranking, players):
    bits, order = bits_for(ranking), tuple(range(players, 0, -1))
    pack = Random(players).sample(PACK, 8 * players)
    hands = {seat: tuple(pack[at::players]) for at, seat in enumerate(order)}
    now, tricks, seat, ends = Trick(), (), order[1], []
    while hands[seat]:
        position = Sight(seat, order, hands[seat], ranking, tricks, now).position()
        position = position.with_hands([bits.mask(hands[each]) for each in order])
        ends.append(position.finish(lambda _, legal: lowest(legal)))
        card = min(follow_suit(hands[seat], now, ranking)[0], key=bits.bit)
        hands[seat] = tuple(other for other in hands[seat] if other != card)
        played = play_card(now, seat, card, order, ranking)
        now, tricks, seat = played.trick, tricks + played.finished, played.turn
    taken = [[each for each in tricks if each.taker(ranking) == seat] for seat in order]
    for end in ends:
        assert end.tricks == [len(pile) for pile in taken]
        assert end.won == [sum(bits.mask(each.cards) for each in pile) for pile in taken]


class TestDeals:
    def test_they_fit_sizes_voids_known_cards_and_a_kitty(self):
        sight = Sight(
            1,
            (1, 2, 3, 4),
            cards("2H 3H 4H"),
            tricks=(trick("2C 2D 3C AC"),),
            trick=trick("2S", (4,)),
            pack=tuple(card for card in PACK if card.rank <= 6),
            held=((3, cards("AH 3C")),),
            barred=((4, cards("AS AD")),),
        )
        seen = 0
        for deal in deals(sight, 100, Random(1)):
            mine, second, third, fourth = map(BITS.cards, deal)
            assert mine == sight.hand and [*map(len, (second, third, fourth))] == [3, 3, 2]
            assert len({*second, *third, *fourth}) == 8 and cards("AH")[0] in third
            assert all(card.suit != CLUBS for card in second) and not {*cards("AS AD")} & {*fourth}
            seen |= sum(deal[1:])
        assert seen == sight.unseen

    def test_a_tight_fit_is_found_every_time(self):
        a, b, c = cards("2S 2H 2D")
        barred = ((2, (a,)), (3, (b,)), (4, (c,)))
        sight = Sight(1, (1, 2, 3, 4), cards("2C"), pack=cards("2S 2H 2D 2C"), barred=barred)
        found = {BITS.cards(x) + BITS.cards(y) for _, x, y, _ in deals(sight, 50, Random(1))}
        assert found == {(b, c), (c, a)}

    def test_they_are_drawn_by_weight(self):
        sight = Sight(1, (1, 2, 3), cards("2C"), pack=cards("2C 3C AC"))
        ace = BITS.mask(cards("AC"))
        drawn = deals(sight, 400, Random(1), lambda hands: 4 if hands[1] & ace else 1)
        assert 290 < sum(deal[1] == ace for deal in drawn) < 350


class TestSearch:
    def test_cards_with_nothing_live_between_them_count_once(self):
        sight = Sight(
            1, (1, 2, 3, 4), cards("2S 4S 6S JS QS KS AH"), tricks=(trick("3S 7S 8S 2C"),)
        )
        assert {*map(BITS.card, distinct(sight, sight.hand))} == {*cards("2S 6S JS AH")}
        sight = replace(sight, tricks=(), trick=trick("3S", (4,)))
        kept = distinct(sight, sight.hand, apart=BITS.mask(cards("QS")))
        assert sum(kept) == BITS.mask(sight.hand) and kept == singly(sum(kept))

    def test_poor_options_drop_out_early(self):
        tried = Counter()

        def worth(option, sample):
            tried[option] += 1
            return -abs(option - 3)

        assert best_of(range(6), range(40), worth) == 3
        assert tried[3] == 40 and tried[0] == 10

    @pytest.mark.parametrize(("aim", "card"), [(1, "QS"), (-1, "2S")])
    def test_it_plays_for_the_value_that_it_is_given(self, aim, card):
        pack = cards("AS QS 2S JS 3S 4S 5S 6S 7S")
        sight = Sight(3, (1, 2, 3), cards("AS QS 2S"), trick=trick("JS 3S"), pack=pack)

        def value(end: Playout):
            return aim * bool(end.won[2] & BITS.mask(cards("JS")))

        chosen = best_card(sight, sight.hand, lambda _, c: lowest(c), value, Random(1), budget=200)
        assert (chosen,) == cards(card)
