"""Answers to the commands that only look something up."""

from collections.abc import Sequence

from bot.display import markdown
from bot.display.markdown import LONGEST_MESSAGE, escaped, said
from bot.display.words import Words
from bot.tables.service import STARTING_CHIPS, Account, Line, Person, Settings, UserId
from cards.free.state import DeckSummary
from cards.wording import counted, quoted

OVERVIEW = (
    "**Cardnight** puts a card table in this channel, for up to six.\n"
    "- `/blackjack simple`, `/blackjack casino`, `/holdem`, `/eights` and `/hearts` start a game "
    "that I deal and referee.\n"
    "- `/cards` walks you through a shuffle and a deal, for any game of your own.\n"
    "- `/setup` lays out Rummy, Cribbage, Go Fish, Spades or Euchre.\n"
    "- Press **Join** to sit down. Answer my questions with the buttons, or with 🇾 and 🇳.\n"
    "- Your cards come by DM, and **My hand** shows them here, to you alone.\n"
    "- `/table show` brings the table back if it has scrolled away.\n"
    "`/help topic` has each game's rules."
)
TABLE_HELP = (
    "**The table**\n"
    "- The first player is the host. Ending what others are playing takes the host's yes.\n"
    "- `/table` can `show`, `lock`, `kick`, change the `host`, `add-bot`, `stop` a game and "
    "`close`. Manage Channels allows the same.\n"
    "- `/settings` turns DMs off, sorts your hand, or gives it four colours.\n"
    "- `/chips`, `/stats` and `/leaderboard` follow Blackjack's play money.\n"
    "- `/luck` adds your word to the next shuffle, and `/fair` proves the past ones.\n"
    "- `/forget-me` deletes what I keep about you."
)


def _listing(title: str, lines: Sequence[str], *, keep_last: bool = False) -> Words:
    def text(count: int) -> str:
        kept = lines[len(lines) - count :] if keep_last else lines[:count]
        cut = ["-# The file has all of it."] * (count < len(lines))
        return "\n".join([title, *kept, *cut])

    count = min(len(lines), 100)
    while markdown.length(text(count)) > LONGEST_MESSAGE:
        count -= 1
    return Words(text(count), "\n".join(lines) if count < len(lines) else "")


def history(lines: Sequence[Line]) -> Words:
    if not lines:
        return Words("Nothing has happened here yet.")
    told = [said(line) + " (in private)" * bool(line.to) for line in lines]
    return _listing("**What happened**, oldest first", told, keep_last=True)


def decks(summaries: Sequence[DeckSummary]) -> Words:
    lines = [
        f"- {quoted(deck.name)}: {counted(deck.cards)}"
        + ", dealt" * deck.dealt
        + ", in use" * deck.in_use
        for deck in summaries
    ]
    return _listing(f"**{counted(len(lines), 'deck')}**", lines)


def proofs(shown: Sequence[str], sealed: int) -> Words:
    later = (
        f"{counted(sealed, 'proof')} of this game would expose folded cards, and must wait for "
        "its end."
        if sealed
        else "A deck's proof comes once its cards are out of play."
    )
    if not shown:
        return Words(f"There is no proof to show yet. {later}")
    text = (
        f"The proof of the last shuffle:\n```\n{markdown.clipped(shown[-1], 1500)}\n```\n"
        "`cardnight verify PROOF` rebuilds its order, and shows the hash and the words to compare "
        f"with this channel. The file has {counted(len(shown), 'proof')}, oldest first. {later}"
    )
    return Words(text, "\n".join(shown))


def chips(account: Account, now: float) -> str:
    staked = f", and {account.staked:,} at stake" if account.staked else ""
    lines = [f"You have **{counted(account.chips, 'chip')}**{staked}."]
    if account.broke:
        when = "now" if account.next_top_up <= now else markdown.moment(account.next_top_up)
        lines.append(f"You can top up to {STARTING_CHIPS:,} {when}. Until then you play unranked.")
    lines += [
        f"- {entry.reason}: {entry.amount:+,}, leaving {entry.balance:,}"
        for entry in account.ledger[-8:]
    ]
    return "\n".join([*lines, "-# Play money: it cannot be bought, given or cashed."])


def stats(name: str, account: Account) -> str:
    def count(tally: str) -> int:
        return account.tallies.get(tally, 0)

    if not count("hands"):
        return f"{escaped(name)} has played no hand for chips here. Try `/blackjack casino`."
    lines = [
        f"**{escaped(name)}**: {counted(account.chips + account.staked, 'chip')}",
        f"{counted(count('hands'), 'hand')}: {count('wins'):,} won, {count('losses'):,} lost, "
        f"{count('pushes'):,} pushed, {counted(count('blackjacks'), 'blackjack')}",
    ]
    if plays := count("plays"):
        share = count("best_plays") / plays
        lines.append(f"Best play in {share:.0%} of {counted(plays, 'decision')}")
    return "\n".join(lines)


def leaderboard(ranking: Sequence[tuple[Person, int]], user: UserId) -> str:
    if not ranking:
        return "Nobody here has played for chips yet. Try `/blackjack casino`."
    lines = [
        f"**{place}.** {escaped(person.name)}: {worth:,}"
        for place, (person, worth) in enumerate(ranking, 1)
        if place <= 10 or person.user == user
    ]
    return "\n".join(["**Most chips in this server**", *lines])


def settings(chosen: Settings) -> str:
    return (
        "**Your settings in this server**\n"
        f"- Hands by DM: {'on' if chosen.dms else 'off, so press My hand'}\n"
        f"- Sorted by: {'rank' if chosen.by_rank else 'suit'}\n"
        f"- Four-colour suits: {'on' if chosen.four_colour else 'off'}"
    )
