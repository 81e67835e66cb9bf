"""`cardnight odds`: the coach at the command line."""

import json
from collections import Counter

import click

from bot.cli.rule_options import rule_options
from cards import UnreadableCard
from cards.blackjack.casino import decision
from cards.blackjack.coach import best_first, label
from cards.blackjack.counting import total, values
from cards.blackjack.display import house_rules
from cards.blackjack.odds import shoe_without
from cards.blackjack.rules import Rules
from cards.blackjack.state import Hand, State
from cards.card import ACE, SPADES, Cards
from cards.parse import parse_english
from cards.seats import SEATS


def _read(text: str) -> Cards:
    """Cards with or without their suits, which make no difference."""
    try:
        return parse_english(text)
    except UnreadableCard:
        words = text.replace(",", " ").split()
        return tuple(card for word in words for card in _read_word(word))


def _read_word(word: str) -> Cards:
    for spelling in (word, word + SPADES):
        try:
            cards = parse_english(spelling)
        except UnreadableCard:
            continue
        if all(card.rank for card in cards):
            return cards
    raise click.UsageError(
        f"I can't read {word!r} as a card. Type 2 to 10, T, J, Q, K or A, with or without a suit, "
        "and a space between cards."
    )


def _check(cards: Cards, upcards: Cards, decks: int) -> None:
    if not all(card.rank for card in cards + upcards):
        raise click.UsageError("Blackjack has no jokers.")
    if len(upcards) != 1:
        raise click.UsageError("Give --dealer one card: the one that is face up.")
    if len(cards) < 2:
        raise click.UsageError("A hand has at least two cards, as in: odds T 6 --dealer T")
    if total(cards) > 21:
        raise click.UsageError(f"That hand is bust with {total(cards)}: there is nothing to play.")
    shoe = shoe_without(decks, ())
    for value, copies in Counter(values(cards + upcards)).items():
        if copies > shoe[value]:
            name = "aces" if value == ACE else f"{value}s"
            raise click.UsageError(f"That is {copies} {name}, and the shoe has only {shoe[value]}.")


@click.command()
@click.argument("cards", nargs=-1, required=True)
@click.option("--dealer", required=True, metavar="CARD", help="The dealer's upcard.")
@rule_options
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def odds(cards: tuple[str, ...], dealer: str, rules: Rules, as_json: bool) -> None:
    """Show the best Blackjack play for CARDS, and what each play is worth.

    For example: cardnight odds T 6 --dealer T
    """
    hand, upcards = Hand(SEATS[0], _read(" ".join(cards)), rules.min_bet), _read(dealer)
    _check(hand.cards, upcards, rules.decks)
    # Sitting the hand at a table leaves it to the game to say which plays are legal.
    faced = decision(
        State(rules, (hand.seat,), (), phase="playing", dealer=upcards, hands=(hand,)), hand.seat
    )
    assert faced
    if hand.is_blackjack:
        situation, worth = "blackjack", {"stand": rules.blackjack_prize(hand.bet) / hand.bet}
    else:
        situation, worth = faced.describe(), faced.expected_values()
    ranked = best_first(worth)
    if as_json:
        click.echo(json.dumps({"best": ranked[0], "ev": worth}))
        return
    click.echo(house_rules(rules))
    click.echo(f"{label(ranked[0])} is best with {situation}. Expected value per chip bet:")
    for verb in ranked:
        estimate = "  (estimate)" if verb == "split" else ""
        click.echo(f"  {label(verb):10} {worth[verb]:+.6f}{estimate}")
