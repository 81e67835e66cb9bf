"""Games that `/setup` lays out. The players referee, so a game is only data."""

from msgspec import Struct

from cards.remedies import Remedy
from cards.text import BLANK, Text, lines

HIGHEST_COUNT = 31  # of the middle, in a preset that counts it


class Preset(Struct, frozen=True, kw_only=True):
    title: Text
    rules: Text
    details: Text = BLANK  # the rest of the rules, for those who ask
    buttons: dict[str, Text]  # verbs, and their labels in this game
    each: dict[int, int] = {}  # cards to a hand, by the number of hands
    kind: str = "52"
    after_deal: dict[int, str] = {}  # where the pack's top card goes, by the number of hands
    ends_turn: tuple[str, ...] = ()
    target: int = 0
    points: tuple[int, ...] = tuple(range(1, 21))  # offered by the Score button
    ace_high: bool = True
    counts_middle: bool = False
    smallest_meld: int = 2
    ends_when_out: bool = False  # and the hands that are left are worth their pips
    partners: bool = False  # when there are four hands
    counts_books: bool = False  # and the most win, once all the cards are down
    scores_together: bool = False  # so the highest past the target wins, and not the first
    refereed: Remedy | None = None  # how to have the bot referee this game

    @property
    def referees(self) -> Text:
        text = Text("You are the referees.")
        return text.with_remedy(self.refereed) if self.refereed else text

    @property
    def help(self) -> Text:
        title = Text("**{title}**", title=self.title)
        return lines(title, self.rules, self.details, self.referees)


PLAIN = Preset(
    title=Text("Free play"),
    rules=BLANK,
    buttons={
        "shuffle": Text.in_context("move", "Shuffle"),
        "deal": Text.in_context("move", "Deal"),
        "gather": Text.in_context("move", "Gather"),
        "turn-up": Text.in_context("move", "Flip"),
        "draw": Text.in_context("move", "Draw"),
        "throw": Text.in_context("move", "Throw"),
        "show": Text.in_context("move", "Show"),
    },
)
_HAND_OVER = {
    "score": Text.in_context("move", "Score"),
    "next-hand": Text("Next hand"),
    "undo": Text.in_context("move", "Undo"),
}

PRESETS = {
    "rummy": Preset(
        title=Text("Rummy"),
        rules=Text(
            "Draw or take the discard, meld if you can, then discard. A meld is 3 or more of a "
            "rank, or in a run of one suit. The first out scores what the others hold: "
            "faces 10, aces 1."
        ),
        details=Text(
            "- Aces are low. **Lay off** adds a card to anyone's meld.\n"
            "- If the pack runs out, **Recycle** the pile.\n"
            "- When someone is out, the others **Show hand**, and the winner chooses **Score**. "
            "The first to 100 wins."
        ),
        smallest_meld=3,
        ends_when_out=True,
        buttons={
            "draw": Text.in_context("move", "Draw"),
            "take": Text("Take discard"),
            "meld": Text.in_context("move", "Meld"),
            "lay-off": Text("Lay off"),
            "throw": Text.in_context("move", "Discard"),
            "show-own": Text("Show hand"),
            "recycle": Text.in_context("move", "Recycle"),
            **_HAND_OVER,
        },
        each={2: 10, 3: 7, 4: 7, 5: 6, 6: 6},
        after_deal=dict.fromkeys(range(2, 7), "pile"),
        ends_turn=("throw",),
        target=100,
        points=tuple(range(1, 101)),
        refereed=Remedy.REFEREED_GIN,
        ace_high=False,
    ),
    "cribbage": Preset(
        title=Text("Cribbage"),
        rules=Text(
            "Keep four; the rest go to the dealer's crib. Cut the starter, then play in turn up "
            "to 31, and start a new count after a go or 31. Then score each hand, and the crib, "
            "with the starter: fifteens 2, pairs 2, runs, flushes, his nob 1."
        ),
        details=Text(
            "- A jack as the starter gives the dealer 2.\n"
            "- In play: making 15 or 31 is 2, a pair 2, three of a kind 6, four 12, a run 1 a "
            "card, and a go or the last card 1.\n"
            "- In a hand: each fifteen 2, each pair 2, runs 1 a card, a flush 4 (5 with the "
            "starter, which the crib needs), the jack of the starter's suit 1.\n"
            "- A card that would pass 31 starts a new count.\n"
            "- The dealer counts last. The first to 121 wins. Four play as partners."
        ),
        buttons={
            "crib": Text("To crib"),
            "starter": Text.in_context("move", "Starter"),
            "play": Text.in_context("move", "Play"),
            "go": Text.in_context("move", "Go"),
            "sweep": Text("New count"),
            "flip-crib": Text("Show crib"),
            **_HAND_OVER,
        },
        each={2: 6, 3: 5, 4: 5},
        after_deal={3: "crib"},
        ends_turn=("play", "go"),
        target=121,
        points=(*range(1, 19), 20, 21, 22, 23, 24, 28, 29),
        ace_high=False,
        counts_middle=True,
        partners=True,
        refereed=Remedy.REFEREED_CRIBBAGE,
    ),
    "go-fish": Preset(
        title=Text("Go Fish"),
        rules=Text(
            "Ask a player for a rank that you hold. They give you all of it and you ask again, "
            "or they say Go fish and you draw. Four of a rank make a book. Most books wins."
        ),
        details=Text(
            "- To **Ask**, choose any card of the rank that you want.\n"
            "- **Answer** hands over all that you hold of it, or says Go fish.\n"
            "- With no cards left, **Draw** one.\n"
            "- Lay down each **Book**. The game ends when all the cards are down."
        ),
        buttons={
            "ask": Text.in_context("move", "Ask"),
            "answer": Text.in_context("move", "Answer"),
            "draw": Text.in_context("move", "Draw"),
            "book": Text.in_context("move", "Book"),
            "next-hand": Text("Next hand"),
            "undo": Text.in_context("move", "Undo"),
        },
        each={2: 7, 3: 7, 4: 5, 5: 5, 6: 5},
        ends_turn=("draw",),
        counts_books=True,
        refereed=Remedy.REFEREED_GO_FISH,
        ace_high=False,
    ),
    "spades": Preset(
        title=Text("Spades"),
        rules=Text(
            "Partners sit opposite. Bid your tricks, follow suit if you can; spades are trumps. "
            "A team scores 10 a trick bid and 1 an extra, or loses 10 a trick bid. Nil is 100. "
            "Either partner scores for both."
        ),
        details=Text(
            "- Aces are high. Lead no spade until one has been played, unless you hold only "
            "spades.\n"
            "- The winner chooses **Take trick**, and leads.\n"
            "- A nil that takes a trick loses 100, and so do every ten extra tricks. The first "
            "team to 500 wins, or the higher if both get there."
        ),
        buttons={
            "bid": Text.in_context("move", "Bid"),
            "play": Text.in_context("move", "Play"),
            "trick": Text("Take trick"),
            **_HAND_OVER,
        },
        each={4: 13},
        ends_turn=("play",),
        target=500,
        points=(*range(1, 10), *range(10, 140, 10), *range(-10, -140, -10)),
        partners=True,
        scores_together=True,
        refereed=Remedy.REFEREED_SPADES,
    ),
    "euchre": Preset(
        title=Text("Euchre"),
        rules=Text(
            "Partners sit opposite. Order up the turned suit (the dealer picks up and discards) "
            "or, if all pass, name another. The trump jack is highest, then the jack of its "
            "colour. Makers score 1 for three tricks, 2 for five, 4 alone; if they fail, "
            "the others score 2. Either partner scores for both."
        ),
        details=Text(
            "- **Pass**, or choose **Trumps** to order up or name a suit.\n"
            "- Follow suit if you can. The other jack of the trump's colour is a trump.\n"
            "- The winner chooses **Take trick**, and leads. The first team to 10 wins."
        ),
        buttons={
            "trumps": Text.in_context("move", "Trumps"),
            "skip": Text.in_context("give up the turn", "Pass"),
            "take": Text("Pick up"),
            "bury": Text.in_context("move", "Discard"),
            "play": Text.in_context("move", "Play"),
            "trick": Text("Take trick"),
            **_HAND_OVER,
        },
        each={4: 5},
        kind="24",
        after_deal={4: "pile"},
        ends_turn=("play", "skip"),
        target=10,
        points=(1, 2, 4),
        partners=True,
        refereed=Remedy.REFEREED_EUCHRE,
    ),
}


def preset_of(name: str) -> Preset:
    return PRESETS.get(name, PLAIN)
