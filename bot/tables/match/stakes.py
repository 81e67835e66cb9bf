"""A game's transfers and stakes, carried to the players' wallets."""

from typing import Any

from bot.storage import wallets
from bot.storage.records.table import Match
from bot.storage.wallets import Wallet
from bot.tables.change import Change
from cards.game import Step


def pay(change: Change, match: Match, step: Step[Any]) -> None:
    table, (game, state) = change.table, change.stage
    if match.practice or not game.plays_for_chips:
        return
    people = {seat: each for seat, each in table.players.items() if not each.is_computer}
    for transfer in step.transfers:
        if player := people.get(transfer.seat):
            wallet = Wallet(change.db, table.guild, player.user)
            wallet.add(transfer.amount, transfer.reason, player.name, change.now)
            change.paid.add(player.user)
    stakes = game.stakes(step.state)
    if stakes != (game.stakes(state) if state else {}):  # a lost stake goes with no transfer
        by_user = {people[seat].user: stake for seat, stake in stakes.items() if seat in people}
        wallets.set_stakes(change.db, table.guild, table.channel, by_user)
