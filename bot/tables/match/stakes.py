"""A game's transfers and tallies, carried to the players' wallets."""

from typing import Any

from bot.storage import wallets
from bot.storage.records.people import COMPUTER
from bot.storage.records.table import Match
from bot.storage.wallets import Wallet
from bot.tables.change import Change
from cards.game import Step
from cards.seats import Seat
from cards.text import Text, who


def pay(change: Change, match: Match, step: Step[Any]) -> None:
    """Raises, with nothing paid, if the mover cannot afford the move."""
    if match.practice:
        return
    table, game = change.table, change.stage.game

    def wallet_of(seat: Seat) -> Wallet | None:
        user = table.person(seat).user
        if user == COMPUTER or seat in match.unranked:
            return None
        return Wallet(change.db, table.guild, user)

    before = game.stakes(change.stage.state) if change.stage.state else {}
    staked, live = set(before), game.stakes(step.state)
    for transfer in step.transfers:
        seat = transfer.seat
        if seat not in staked:
            staked.add(seat)
            _rank(change, match, seat)
        if wallet := wallet_of(seat):
            name = table.person(seat).name
            match.purses[seat] = wallet.add(transfer.amount, transfer.reason, name, change.now)
    for tally in step.tallies:
        if wallet := wallet_of(tally.seat):
            wallet.tally(tally.name)
    if live != before:  # a lost stake goes with no transfer
        by_user = {
            table.person(seat).user: stake for seat, stake in live.items() if wallet_of(seat)
        }
        wallets.set_stakes(change.db, table.guild, table.channel, by_user)


def _rank(change: Change, match: Match, seat: Seat) -> None:
    """A round's first stake settles whether all of that round counts."""
    user, least = change.table.person(seat).user, change.config.least_bet
    if user == COMPUTER or not Wallet(change.db, change.table.guild, user).is_broke(least):
        match.unranked.discard(seat)
    elif seat not in match.unranked:
        match.unranked.add(seat)
        change.say(
            Text(
                "{player} is out of chips and plays unranked. `/chips` tops up once a day.",
                player=who(seat),
            ),
            kept=True,
        )
