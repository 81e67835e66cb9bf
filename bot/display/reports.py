"""Answers to the commands that only look something up."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from bot.display import markdown
from bot.display.language import CODES, own_name
from bot.display.markdown import LONGEST_MESSAGE
from bot.display.reader import Reader
from bot.display.words import Words
from bot.tables.service import STARTING_CHIPS, Account, Line, Person, Settings, StoredProof, UserId
from cards.catalogue import GAMES
from cards.free.state import DeckSummary
from cards.text import (
    BLANK,
    Text,
    card_count,
    figure,
    lines,
    name,
    prose,
    quoted,
    sentences,
    separated,
)

# The ledger stores the keys.
_REASONS = {
    "starting chips": Text("starting chips"),
    "carried forward": Text("carried forward"),
    "top-up": Text("top-up"),
    "bet": Text.in_context("ledger", "bet"),
    "bet returned": Text("bet returned"),
    "double": Text.in_context("ledger", "double"),
    "split": Text.in_context("ledger", "split"),
    "insurance": Text.in_context("ledger", "insurance"),
    "insurance win": Text("insurance win"),
    "blackjack": Text("blackjack"),
    "win": Text.in_context("ledger", "win"),
    "push": Text.in_context("ledger", "push"),
    "surrender": Text.in_context("ledger", "surrender"),
}


_PINGS = {
    "turn": Text("- Pings: on every turn"),
    "reminder": Text("- Pings: the reminder only"),
    "none": Text("- Pings: none"),
}


def listing(reader: Reader, title: Text, rows: Sequence[str], *, keep_last: bool = False) -> Words:
    def text(count: int) -> str:
        kept = rows[len(rows) - count :] if keep_last else rows[:count]
        cut = [reader.markdown(Text("-# The file has all of it."))] if count < len(rows) else []
        return "\n".join([reader.markdown(title), *kept, *cut])

    lengths = accumulate(map(len, (rows[::-1] if keep_last else rows)[:100]))
    count = sum(length <= LONGEST_MESSAGE for length in lengths)
    while markdown.length(text(count)) > LONGEST_MESSAGE:
        count -= 1
    return Words(text(count), "\n".join(rows) if count < len(rows) else "")


def history(reader: Reader, past: Sequence[Line]) -> Words:
    if not past:
        return Words(reader.markdown(Text("Nothing has happened here yet.")))
    in_private = reader.markdown(Text("(in private)"))
    told = [f"{reader.line(line)} {in_private}" if line.to else reader.line(line) for line in past]
    return listing(reader, Text("**What happened**, oldest first"), told, keep_last=True)


def decks(reader: Reader, summaries: Sequence[DeckSummary], saved: Sequence[str]) -> Words:
    def row(deck: DeckSummary) -> str:
        dealt = Text.in_context("deck", "dealt") if deck.dealt else BLANK
        in_use = Text("in use") if deck.in_use else BLANK
        secret = Text.in_context("deck", "secret") if deck.secret else BLANK
        facts = separated(", ", [card_count(deck.cards), dealt, in_use, secret])
        return f"- {reader.markdown(quoted(deck.name))}: {reader.markdown(facts)}"

    title = Text.plural("**{count} deck**", "**{count} decks**", len(summaries))
    rows = [row(deck) for deck in summaries]
    if saved:
        rows.append(reader.markdown(Text("**Saved for the server**")))
    return listing(
        reader, title, [*rows, *(f"- {reader.markdown(quoted(each))}" for each in saved)]
    )


def proofs(reader: Reader, shown: Sequence[StoredProof], sealed: int) -> Words:
    later = Text("A deck's proof comes once its cards are out of play.")
    if sealed:
        later = Text.plural(
            "{count} proof of this game would expose folded cards, and must wait for its end.",
            "{count} proofs of this game would expose folded cards, and must wait for its end.",
            sealed,
        )
    if not shown:
        return Words(reader.markdown(sentences(Text("There is no proof to show yet."), later)))
    how = Text(
        "`cardnight verify PROOF` rebuilds its order, and shows the hash and the words to compare "
        "with this channel."
    )
    file = Text.plural(
        "The file has {count} proof, oldest first.",
        "The file has {count} proofs, oldest first.",
        len(shown),
    )
    dealt = [each for each in shown if each.last_round or not each.game]
    last = (dealt or shown)[-1]
    text = [
        reader.markdown(sentences(Text("The proof of the last shuffle:"), _proof_label(last))),
        f"```\n{markdown.clipped(last.proof, 1500)}\n```",
        reader.markdown(sentences(how, file, later)),
    ]
    rows = [
        " # ".join(filter(None, [each.proof, reader.plain(_proof_label(each))])) for each in shown
    ]
    return Words("\n".join(text), "\n".join(rows))


def _proof_label(proof: StoredProof) -> Text:
    if not (game := GAMES.get(proof.game)):
        return BLANK
    if not proof.last_round:
        return Text("{game}, promised but never dealt", game=game.title)
    rounds = game.rounds_words(proof.first_round or proof.last_round, proof.last_round)
    if not proof.first_round:
        return Text("{game}, up to {rounds}", game=game.title, rounds=rounds)
    return Text("{game}, {rounds}", game=game.title, rounds=rounds)


def _chip_count(count: int) -> Text:
    return Text.plural("{count} chip", "{count} chips", count)


def chips(account: Account, now: float) -> Text:
    held = _chip_count(account.chips)
    if account.staked:
        rows = [
            Text("You have **{chips}**, and {stake} at stake.", chips=held, stake=account.staked)
        ]
    else:
        rows = [Text("You have **{chips}**.", chips=held)]
    if account.broke:
        rows.append(sentences(_top_up(account, now), Text("Until then you play unranked.")))
    for entry in account.ledger[-8:]:
        rows.append(
            Text(
                "- {reason}: {amount}, leaving {balance}",
                reason=_REASONS[entry.reason],
                amount=figure(entry.amount, signed=True),
                balance=entry.balance,
            )
        )
    return lines(*rows, Text("-# Play money: it cannot be bought, given or cashed."))


def _top_up(account: Account, now: float) -> Text:
    if account.next_top_up <= now:
        return Text("You can top up to {chips} now.", chips=STARTING_CHIPS)
    when = markdown.moment(account.next_top_up)
    return Text("You can top up to {chips} {when}.", chips=STARTING_CHIPS, when=when)


def stats(player: Text, account: Account) -> Text:
    counts = Counter(account.tallies)
    if not counts["hands"]:
        return BLANK
    rows = [
        Text(
            "**{player}**: {chips}",
            player=player,
            chips=_chip_count(account.chips + account.staked),
        ),
        Text.plural(
            "{count} hand: {won} won, {lost} lost, {pushed} pushed, {blackjacks}",
            "{count} hands: {won} won, {lost} lost, {pushed} pushed, {blackjacks}",
            counts["hands"],
            won=counts["wins"],
            lost=counts["losses"],
            pushed=counts["pushes"],
            blackjacks=Text.plural("{count} blackjack", "{count} blackjacks", counts["blackjacks"]),
        ),
    ]
    if plays := counts["plays"]:
        rows.append(
            Text.plural(
                "Best play in {share}% of {count} decision",
                "Best play in {share}% of {count} decisions",
                plays,
                share=round(100 * counts["best_plays"] / plays),
            )
        )
    return lines(*rows)


def plot_alt_text(balances: Sequence[int]) -> Text:
    return Text(
        "A plot of the balance without top-ups, from {first} to {last}, at best {best}.",
        first=balances[0],
        last=balances[-1],
        best=max(balances),
    )


def leaderboard(ranking: Sequence[tuple[Person, int]], user: UserId) -> Text:
    ratings = Text("-# `/leaderboard game` ranks the players of a game.")
    if not ranking:
        return lines(
            Text("Nobody here has played for chips yet. Try `/blackjack casino`."), ratings
        )
    rows = [
        Text("**{place}.** {player}: {score}", place=place, player=name(person.name), score=worth)
        for place, (person, worth) in enumerate(ranking, 1)
        if place <= 10 or person.user == user
    ]
    return lines(Text("**Most chips in this server**"), *rows, ratings)


def settings(chosen: Settings) -> Text:
    return lines(
        Text("**Your settings in this server**"),
        Text("- Hands by DM: on") if chosen.dms else Text("- Hands by DM: off, so press My hand"),
        Text("- Sorted by: rank") if chosen.by_rank else Text("- Sorted by: suit"),
        _PINGS[chosen.pings],
        Text("- The whole table in words: on")
        if chosen.full_words
        else Text("- The whole table in words: off"),
        Text("- Four-colour suits: on") if chosen.four_colour else Text("- Four-colour suits: off"),
        language_row(chosen.language),
    )


def language_row(code: str) -> Text:
    if code not in CODES:
        return Text("- Language: automatic")
    return Text("- Language: {language}", language=prose(own_name(code)))
