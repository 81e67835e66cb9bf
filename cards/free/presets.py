"""Games that `/setup` lays out. The players referee, so a game is only data."""

from msgspec import Struct


class Preset(Struct, frozen=True, kw_only=True):
    title: str
    rules: str
    details: str = ""  # the rest of the rules, for those who ask
    buttons: dict[str, str]  # verbs, and their labels in this game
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

    @property
    def help(self) -> str:
        return f"**{self.title}**\n{self.rules}\n{self.details}\nYou are the referees."


PLAIN = Preset(
    title="Free play",
    rules="",
    buttons={
        "shuffle": "Shuffle",
        "deal": "Deal",
        "gather": "Gather",
        "draw": "Draw",
        "throw": "Throw",
        "show": "Show",
    },
)
_HAND_OVER = {"score": "Score", "next-hand": "Next hand", "undo": "Undo"}

PRESETS = {
    "rummy": Preset(
        title="Rummy",
        rules=(
            "Draw or take the discard, meld if you can, then discard. A meld is 3 or more of a "
            "rank, or in a run of one suit. The first out scores what the others hold "
            "(`/show hand`): faces 10, aces 1."
        ),
        details=(
            "- Aces are low. **Lay off** adds a card to anyone's meld.\n"
            "- If the pack runs out, **Recycle** the pile.\n"
            "- When someone is out, the others **Show hand**, and the winner presses **Score**. "
            "The first to 100 wins."
        ),
        smallest_meld=3,
        ends_when_out=True,
        buttons={
            "draw": "Draw",
            "take": "Take discard",
            "meld": "Meld",
            "lay-off": "Lay off",
            "throw": "Discard",
            "show-own": "Show hand",
            "recycle": "Recycle",
            **_HAND_OVER,
        },
        each={2: 10, 3: 7, 4: 7, 5: 6, 6: 6},
        after_deal=dict.fromkeys(range(2, 7), "pile"),
        ends_turn=("throw",),
        target=100,
        points=tuple(range(1, 101)),
        ace_high=False,
    ),
    "cribbage": Preset(
        title="Cribbage",
        rules=(
            "Keep four; the rest go to the dealer's crib. Cut the starter, then play in turn up "
            "to 31, and press New count after a go or 31. Then score each hand, and the crib, "
            "with the starter: fifteens 2, pairs 2, runs, flushes, his nob 1."
        ),
        details=(
            "- A jack as the starter gives the dealer 2.\n"
            "- In play: making 15 or 31 is 2, a pair 2, three of a kind 6, four 12, a run 1 a "
            "card, and a go or the last card 1.\n"
            "- In a hand: each fifteen 2, each pair 2, runs 1 a card, a flush 4 (5 with the "
            "starter, which the crib needs), the jack of the starter's suit 1.\n"
            "- The dealer counts last. The first to 121 wins."
        ),
        buttons={
            "crib": "To crib",
            "starter": "Starter",
            "play": "Play",
            "go": "Go",
            "sweep": "New count",
            "flip-crib": "Show crib",
            **_HAND_OVER,
        },
        each={2: 6, 3: 5, 4: 5},
        after_deal={3: "crib"},
        ends_turn=("play", "go"),
        target=121,
        points=(*range(1, 19), 20, 21, 22, 23, 24, 28, 29),
        ace_high=False,
        counts_middle=True,
    ),
    "go-fish": Preset(
        title="Go Fish",
        rules=(
            "Ask a player for a rank that you hold. They give you all of it and you ask again, "
            "or they say Go fish and you draw. Four of a rank make a book. Most books wins."
        ),
        details=(
            "- To **Ask**, tap any card of the rank that you want.\n"
            "- **Answer** hands over all that you hold of it, or says Go fish.\n"
            "- With no cards left, **Draw** one."
        ),
        buttons={
            "ask": "Ask",
            "answer": "Answer",
            "draw": "Draw",
            "book": "Book",
            "next-hand": "Next hand",
            "undo": "Undo",
        },
        each={2: 7, 3: 7, 4: 5, 5: 5, 6: 5},
        ends_turn=("draw",),
        ace_high=False,
    ),
    "spades": Preset(
        title="Spades",
        rules=(
            "Partners sit opposite. Bid your tricks, follow suit if you can; spades are trumps. "
            "A team scores 10 a trick bid and 1 an extra, or loses 10 a trick bid. Nil is 100. "
            "One partner keeps the score."
        ),
        details=(
            "- Aces are high. Lead no spade until one has been played, unless you hold only "
            "spades.\n"
            "- The winner presses **Take trick**, and leads.\n"
            "- A nil that takes a trick loses 100, and so do every ten extra tricks. The first "
            "team to 500 wins."
        ),
        buttons={"bid": "Bid", "play": "Play", "trick": "Take trick", **_HAND_OVER},
        each={4: 13},
        ends_turn=("play",),
        target=500,
        points=(*range(1, 10), *range(10, 140, 10), *range(-10, -140, -10)),
    ),
    "euchre": Preset(
        title="Euchre",
        rules=(
            "Partners sit opposite. Order up the turned suit (the dealer picks up and discards) "
            "or, if all pass, name another. The trump jack is highest, then the jack of its "
            "colour. Makers score 1 for three tricks, 2 for five, 4 alone; if they fail, "
            "the others score 2. One partner keeps the score."
        ),
        details=(
            "- **Pass**, or press **Trumps** to order up or name a suit.\n"
            "- Follow suit if you can. The other jack of the trump's colour is a trump.\n"
            "- The winner presses **Take trick**, and leads. The first team to 10 wins."
        ),
        buttons={
            "trumps": "Trumps",
            "skip": "Pass",
            "take": "Pick up",
            "bury": "Discard",
            "play": "Play",
            "trick": "Take trick",
            **_HAND_OVER,
        },
        each={4: 5},
        kind="24",
        after_deal={4: "pile"},
        ends_turn=("play", "skip"),
        target=10,
        points=(1, 2, 4),
    ),
}


def preset_of(name: str) -> Preset:
    return PRESETS.get(name, PLAIN)
