"""Hashes before a shuffle, the players' words in it, and its proof afterwards."""

from bot.storage import tables as store
from bot.storage.records.table import Match
from bot.storage.tables import StoredProof
from bot.tables.change import Change
from cards import IllegalMove
from cards.card import PACK
from cards.catalogue import GAMES
from cards.fair import Proof, hash_of
from cards.parse import typed
from cards.text import Text, joined, quoted, sentences, who

LONGEST_WORD = 32
_ONE_PACK = "1" * len(PACK)  # as a proof counts its cards


def promise(match: Match) -> str:
    """The hash of the next shuffle, unless it is out already."""
    next_hash = hash_of(match.shuffler.next_secret)
    if match.practice or match.published == next_hash:
        return ""
    match.published, match.lucky = next_hash, set()
    return next_hash


def add_luck(change: Change, text: str) -> None:
    seat, match = change.seat, change.table.match
    if not match:
        raise IllegalMove(
            Text("Luck goes into a refereed game's shuffle. Start one with `/blackjack`.")
        )
    if match.practice:
        raise IllegalMove(
            Text("A practice game's shuffles follow its seed, so luck cannot change them.")
        )
    # A word given before the hash is out would prove nothing: the secret could be chosen to suit.
    if match.published != hash_of(match.shuffler.next_secret):
        raise IllegalMove(
            Text("The next shuffle's hash comes with this round's result. Add luck then.")
        )
    if change.caller.user in match.lucky:
        raise IllegalMove(Text("Your word is in the next shuffle already. Add another after it."))
    word = typed(
        text, LONGEST_WORD, empty=Text("A lucky word cannot be empty."), too_long=_too_long
    )
    match.lucky.add(change.caller.user)
    match.shuffler.next_words += (word,)
    adds = Text("{player} adds {word} to the next shuffle.", player=who(seat), word=quoted(word))
    if match.shuffler.in_play:
        adds = sentences(adds, Text("It counts from the next shoe, not the one in play."))
    change.say(adds, kept=True)


def _too_long(length: int) -> Text:
    return Text(
        "A lucky word can have {most} characters at most; that has {length}.",
        most=LONGEST_WORD,
        length=length,
    )


def keep_proof(change: Change, match: Match) -> None:
    proof, match.shuffler.retired = match.shuffler.retired, None
    if proof and not match.practice:
        _store(
            change, match, StoredProof(str(proof), match.game, match.first_unproved, match.rounds)
        )
        match.first_unproved = match.rounds + 1


def close(change: Change, match: Match) -> None:
    """Every hash that was published gets its proof, even that of a shuffle never dealt."""
    shuffler = match.shuffler
    shuffler.retire()
    keep_proof(change, match)
    if words := shuffler.next_words:
        unused = Text.plural(
            "The game ended before the next shuffle, so {words} never counted.",
            "The game ended before the next shuffle, so {words} never counted.",
            len(words),
            words=joined(map(quoted, words)),
        )
        change.say(unused, kept=True)
    if match.published == hash_of(shuffler.next_secret):
        undealt = Proof(match.published, shuffler.next_secret, words, (_ONE_PACK,))
        _store(change, match, StoredProof(str(undealt), match.game, 0, 0))
    if match.is_broken_up:  # the night unseals them when it ends
        return
    store.unseal_proofs(change.db, change.table.channel)
    if match.rounds and not match.practice:
        change.say(Text("`/fair` has the proofs of this game's shuffles."))


def _store(change: Change, match: Match, proof: StoredProof) -> None:
    sealed = GAMES[match.game].seals_proofs
    store.add_proof(change.db, change.table, proof, change.now, sealed=sealed)
