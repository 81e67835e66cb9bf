"""`/help` and the Rules button. The rules explain a game, and this adds its commands."""

from cards.catalogue import GAMES
from cards.free.game import FreePlay
from cards.free.presets import PRESETS
from cards.text import Text, joined, lines, sentences, verbatim


def command_of(game: str) -> str:
    """A game's name is its command, apart from the few that share one."""
    return game.replace("blackjack-", "blackjack ").replace("-tournament", " tournament:true")


OVERVIEW = Text(
    "**Cardnight** puts a card table in this channel, for up to six.\n"
    "- I deal and referee these games: {games}. Computers fill any empty seats.\n"
    "- `/cards` walks you through a shuffle and a deal, for any game of your own.\n"
    "- `/setup` lays out a game for you to play by your own house rules.\n"
    "- For a game master, `/flip` draws from any deck, and `/initiative` runs a fight.\n"
    "- Press **Join** to sit down. Answer my questions with the buttons, or with 🇾 and 🇳.\n"
    "- Your cards come by DM, and **My hand** shows them here, to you alone. Play from either.\n"
    "- `/night open` seats up to 60 people for a night.\n"
    "- `/table show` brings the table back if it has scrolled away.\n"
    "`/help topic` has each game's rules.",
    games=joined(verbatim(f"`/{command_of(game)}`") for game in GAMES),
)
_TABLE = Text(
    "**The table**\n"
    "- The first player is the host. Ending what others are playing takes the host's yes.\n"
    "- `/table` can `show`, `lock`, `kick`, change the `host`, `add-bot`, `stop` a game and "
    "`close`. Manage Channels allows the same.\n"
    "- `/settings` turns DMs off, chooses your pings, sorts your hand, or gives it four colours.\n"
    "- `/table language` chooses the table's language, and `/settings language` your own.\n"
    "- `/table pause` stops the clock. A game with `pace:daily` gives 24 hours a turn, and "
    "`/games` lists yours.\n"
    "- `/stats` and `/leaderboard` follow ratings and chips. Stopping a game alone counts as a "
    "loss, so `/table call-off` asks the others.\n"
    "- `/luck` adds your word to the next shuffle, and `/fair` proves the past ones.\n"
    "- `/forget-me` deletes what I keep about you."
)
_FREE_PLAY = Text(
    "- `/cards` walks you through a shuffle and a deal.\n"
    "- `/setup` lays out Rummy, Cribbage, Go Fish, Spades or Euchre.\n"
    "- `/shuffle`, `/cut`, `/deal` and `/gather` work the deck.\n"
    "- `/flip` turns up cards from any deck with no deal, and `/initiative` runs a fight.\n"
    "- `/draw`, `/throw`, `/play`, `/take`, `/give` and `/show` work your hand.\n"
    "- `/move` has melds, tricks, passes, peeks and more; `/mark` keeps score.\n"
    "- `/undo` takes back the last action, and `/deck` makes other decks.\n"
    "The buttons, with **More**, do the same with no typing."
)


_INITIATIVE = Text(
    "**Card initiative**, as Savage Worlds plays it\n"
    "- `/initiative add` takes names with commas between, or `3x Goblin`. Add your own character "
    "with `ping:true` to be pinged on its turn.\n"
    "- **Deal** gives each a card. Jokers go first, then ace down to two, with ties by ♠ ♥ ♦ ♣.\n"
    "- **Next** ends a turn. **Hold** puts it off, even into later rounds, until **Act now**.\n"
    "- A joker has +2, and can hold to act at any time. The deck is shuffled after its round.\n"
    "- **Redraw** draws another card and keeps the better.\n"
    "- Level Headed keeps the best of two, or of three if improved. Quick draws until above a "
    "five. Hesitant keeps the worse of two, but a joker stands."
)


def rules(game: str, explanation: Text) -> Text:
    """A game's own explanation, and how it is reached."""
    if game in GAMES:
        return sentences(explanation, _start_with(command_of(game)))
    return lines(explanation, _FREE_PLAY) if explanation == FreePlay.help else explanation


def _start_with(command: str) -> Text:
    return Text("Start with {command}.", command=verbatim(f"`/{command}`"))


def _topic(name: str, title: Text, explanation: Text) -> Text:
    return lines(Text("**{title}**", title=title), rules(name, explanation))


TOPICS = {
    **{name: _topic(name, game.title, game.help) for name, game in GAMES.items()},
    "free-play": _topic(FreePlay.name, FreePlay.title, FreePlay.help),
    **{
        f"setup-{name}" if name in GAMES else name: sentences(each.help, _start_with("setup"))
        for name, each in PRESETS.items()
    },
    "table": _TABLE,
    "initiative": _INITIATIVE,
}
