"""Views that are hard to draw, for the tests and for the benchmark's gallery."""

from random import Random

from msgspec.structs import replace

from bot.display.reader import Reader
from bot.storage.records.people import Person
from cards.card import JOKER, PACK, Card, Cards, from_code, sort_cards
from cards.view import Group, Outcome, Peg, Pegboard, Place, Question, View

NAMES = {
    1: "Ann",
    2: "Bartholomew Featherstonehaugh II",
    3: "Дмитрий",
    4: "山田太郎",
    5: "Zoë 🎲",
    6: "W" * 32,
}
SEATS = tuple(NAMES)


def reader_of(names):
    return Reader(people={seat: Person(seat, name) for seat, name in names.items()})


READER = reader_of(NAMES)
TAROT = tuple(
    Card(name=name)
    for name in (
        "The Fool",
        "The High Priestess",
        "The Hierophant",
        "Wheel of Fortune",
        "Death",
        "Knight of Pentacles, reversed and raging",
        "Ace of Cups",
        "愚者",
    )
)


def cards(codes: str) -> Cards:
    return tuple(from_code(code) for code in codes.split())


def some(count: int, seed: int = 0) -> Cards:
    return tuple(Random(seed).sample(PACK * (count // len(PACK) + 1), count))


def blackjack(seats: int, seed: int = 0) -> View:
    """A casino table in mid-round, with other cards and figures for each seed."""
    random = Random(seed)
    turn = random.randint(1, seats)

    def place(seat: int) -> Place:
        hand = tuple(random.sample(PACK, random.randint(2, 4)))
        note = f"{random.choice(('', '', 'soft '))}{random.randint(12, 21)}"
        group = Group(cards=hand, note=f"{note} · bet {random.randint(1, 20) * 10}")
        return Place(seat, (group,), f"{random.randint(10, 300) * 10:,}", on_turn=seat == turn)

    return View(
        "Black Jack",
        status=f"Round {random.randint(1, 99)}",
        middle=(
            Group("Dealer", (random.choice(PACK),), hidden=1),
            Group("Shoe", hidden=random.randint(80, 300), stacked=True),
        ),
        places=tuple(place(seat) for seat in range(1, seats + 1)),
        question=Question("hit", (turn,), "Hit?"),
    )


def splits(hands: tuple[int, ...]) -> View:
    notes: list[tuple[str, Outcome]] = [
        ("24, bust · loses −20", "loss"),
        ("soft 19 · bet 20", ""),
        ("20 · wins +40", "win"),
        ("18 · pushes", "push"),
    ]
    places = tuple(
        Place(
            seat,
            tuple(
                Group(
                    f"Hand {hand + 1}" if count > 1 else "",
                    cards=some(2 + (seat + hand) % 4, 4 * seat + hand),
                    note=note,
                    outcome=outcome,
                    active=(seat, hand) == (1, 1),
                )
                for hand, (note, outcome) in enumerate(notes[:count])
            ),
            "960",
            held_by=1 if seat == 3 else 0,
            on_turn=seat == 1,
        )
        for seat, count in enumerate(hands, 1)
    )
    question = Question("hit", (1,), "Hit?")
    return View("Black Jack", "", "Round 3", blackjack(1).middle, places, question=question)


def holdem(board: int) -> View:
    notes = ("980 · button", "1,240 · bet 40", "folded", "0 · all in", "760", "2,020 · big blind")
    return View(
        "Texas Hold'em",
        status="Pot 120",
        middle=(Group("Board", cards("AS KH 5C 5S TD")[:board], 5 - board),),
        places=tuple(
            Place(seat, () if note == "folded" else (Group(hidden=2),), note, on_turn=seat == 5)
            for seat, note in enumerate(notes, 1)
        ),
        question=Question("bet", (5,), "Call 40?"),
    )


def hearts(played: int) -> View:
    return View(
        "Hearts",
        status="Trick 2 · `♥` not broken",
        middle=(
            Group("Trick", cards("QS JS KD 9S")[:played], played_by=SEATS[:played]),
            Group("Last trick", cards("2C TC AC QC"), note="{1}", played_by=(3, 4, 1, 2)),
        ),
        places=tuple(
            Place(seat, (Group(hidden=12 + seat),), "score 12", on_turn=seat == 4)
            for seat in SEATS[:4]
        ),
        question=Question("play", (4,), "Play a card"),
    )


def spades() -> View:
    notes = ("dealer · score 120 · bid 4 · 2 tricks", "score -40 · bid 3 · 1 trick", "bid 0", "")
    groups = (Group(hidden=9), Group("Won", hidden=8, stacked=True))
    places = (Place(seat, groups, note, on_turn=seat == 1) for seat, note in enumerate(notes, 1))
    return View("Spades", middle=hearts(3).middle[:1], places=tuple(places))


def partners(played: int, *aside: Group) -> View:
    """Seats 1 and 2 against 3 and 5. Seat 3 leads."""
    notes = ("dealer · score 120 · bid 4 · 2 tricks", "score -40 · bid 3", "nil", "score -40")
    order = (1, 3, 2, 5)
    places = tuple(
        Place(seat, (Group(hidden=9),), notes[at], on_turn=at == (played + 1) % 4, side=at % 2 + 1)
        for at, seat in enumerate(order)
    )
    trick = Group("Trick", cards("QS JS KD 9S")[:played], played_by=(3, 2, 5, 1)[:played])
    return View(
        "Spades",
        "Play to 500. Ten bags cost 100.",
        "Hand 2",
        (*([trick] if played else []), *aside),
        places,
        question=Question("play", (order[(played + 1) % 4],), "Play a card"),
    )


def cribbage(seats: int, holes: int = 121) -> View:
    tracks = [(1, 3), (2, 4)] if seats == 4 else [(seat,) for seat in SEATS[:seats]]
    scores = ((holes * 4 // 5, holes * 4 // 5 - 12), (45, 44), (0, 0))
    return View(
        "Cribbage",
        status="Count 23",
        middle=(
            Group("Starter", cards("JH")),
            Group("Crib", hidden=4, stacked=True),
            Group("Play", cards("5C 8D TS"), played_by=(SEATS[:seats] * 2)[:3]),
        ),
        places=tuple(
            Place(seat, (Group(hidden=3),), "dealer", side=(2 - seat % 2) * (seats == 4))
            for seat in SEATS[:seats]
        ),
        question=Question("play", (1,), "Play a card"),
        pegboard=Pegboard(holes, tuple(Peg(each, *scores[at]) for at, each in enumerate(tracks))),
    )


def free_play() -> View:
    melds = (
        Group(hidden=7),
        Group("Meld 1", cards("4H 5H 6H 7H")),
        Group("Meld 2", (*cards("JC JD"), JOKER)),
        Group("Won", hidden=8, stacked=True),
    )
    return View(
        "Free play",
        status="Dealer {2} · `Trumps are ♠ and ♦ 🎉, 切り札, and the loser washes up`",
        middle=(
            Group("Pack", hidden=31, stacked=True),
            Group("Tarot", hidden=78, stacked=True),
            Group("Pile", cards("8D"), hidden=11, stacked=True),
            Group("Burn", stacked=True),
            Group("Crib", hidden=4, stacked=True),
            Group("Starter", cards("JH")),
            Group("Middle", some(10), hidden=2, played_by=(1, 2, 3) * 4),
        ),
        places=(Place(1, melds, "score 61", on_turn=True), Place(2), Place(3, (Group("Hand"),))),
    )


def shown(deck: Cards) -> View:
    return View("Free play", middle=(Group("The pack, from the top", deck),))


def lobby(seats: int) -> View:
    return View(
        "Black Jack",
        "6 decks · blackjack pays 3:2 · dealer stands on soft 17 · double after split · "
        "late surrender · bets 10 to 500",
        places=tuple(Place(seat, note="host" if seat == 1 else "") for seat in SEATS[:seats]),
        question=Question("lobby", (), "Press Join to play. {1} presses Start."),
    )


def ended(view: View, seats: int, names: tuple[int, ...] = SEATS) -> View:
    """A view as a table shows it once the game is over."""
    places = (replace(each, on_turn=False, note="") for each in view.places if each.groups)
    return View(
        view.title,
        status="Game over",
        middle=view.middle,
        places=tuple(places),
        verdict="{1} wins!",
        standings=tuple(f"#{n} {{{seat}}}: 1,240" for n, seat in enumerate(names[:seats], 1)),
    )


def long_named(count: int) -> Cards:
    """Cards whose names are as long as is allowed, and differ only at the end."""
    return tuple(Card(name=f"The Most Worshipful Warden of Wands, {n:03}") for n in range(count))


def overflowing() -> View:
    """Far more than any picture can show: a hundred decks, and thousands of cards face up."""
    packs = tuple(Group(f"Pack `Deck {n}`", hidden=52, stacked=True) for n in range(100))
    middle = Group("Middle", some(2000), 400, played_by=SEATS * 400)
    melds = tuple(Group("Meld", some(4, n)) for n in range(60))
    front = (Group(hidden=416), Group("Played", some(50) + long_named(200)), *melds)
    places = tuple(Place(seat, front, "score 1,000,000") for seat in SEATS)
    return View("Free play", middle=(*packs, middle), places=places)


TABLES = {
    **{f"lobby-{seats}": lobby(seats) for seats in (1, 3, 6)},
    **{f"blackjack-{seats}": blackjack(seats, seats) for seats in (1, 2, 3, 6)},
    "splits-one": splits((4,)),
    "splits-some": splits((2, 1, 1, 4, 1)),
    "splits-all": splits((4,) * 6),
    "holdem-preflop": holdem(0),
    "holdem-river": holdem(5),
    "hearts-lead": hearts(0),
    "hearts-trick": hearts(4),
    "eights": View(
        "Crazy Eights",
        status="Suit called: `♣`",
        middle=(Group("Pack", hidden=9, stacked=True), Group("Pile", cards("8S"), 9, stacked=True)),
        places=(Place(1, (Group(hidden=30),)), Place(2, (Group(hidden=3),), on_turn=True)),
        question=Question("play", (2,), "Play a `♣` or an eight?"),
    ),
    "betting": View(
        "Black Jack",
        places=tuple(Place(seat, note="1,000", on_turn=True) for seat in SEATS),
        question=Question("bet", SEATS, "Your bets, please"),
    ),
    "ending-short-names": ended(blackjack(6), 6, (1, 3, 4, 5, 1, 3)),
    "ending-long-names": ended(blackjack(6), 6),
    "ending-backs": ended(hearts(4), 4),
    "spades": spades(),
    **{f"partners-{played}": partners(played) for played in (0, 2, 4)},
    "partners-upcard": partners(0, Group("Turned up", cards("JH")), Group("Kitty", hidden=3)),
    "partners-last-trick": partners(1, hearts(0).middle[1]),
    "partners-crowded": partners(3, *free_play().middle[:4]),
    **{f"cribbage-{seats}": cribbage(seats) for seats in (2, 3, 4)},
    "cribbage-to-61": cribbage(2, 61),
    "free-play": free_play(),
    "deck": shown(PACK),
    "deck-of-448": shown(some(432) + (JOKER,) * 16),
    "tarot": shown(TAROT),
    "tarot-of-200": shown(TAROT * 25),
    "names-of-40": shown(long_named(200)),
    "overflowing": overflowing(),
}
HANDS = {
    "hand-of-2": (Group(cards=cards("AS KH"), note="21"),),
    "hand-of-13": (Group(cards=sort_cards(some(13))),),
    "hand-of-52": (Group(cards=sort_cards(PACK)),),
    "hand-of-416": (Group(cards=sort_cards(PACK * 8)),),
    "hand-of-10000": (Group(cards=some(10_000)),),
    "hand-of-names": (Group(cards=long_named(200)),),
    "hand-courts": tuple(Group(cards=(*PACK[n + 10 : n + 13], JOKER)) for n in (0, 13, 39)),
    "hand-mixed": (Group("Hand", (*cards("5C 5S"), JOKER, *TAROT[:3])),),
    "hands-8": tuple(Group(f"Seat {n}", some(5, n), note="5 cards") for n in range(1, 9)),
}


def _walk(steps: int) -> list[int]:
    random, balances = Random(3), [1000]
    for _ in range(steps - 1):
        balances.append(max(0, balances[-1] + random.choice((-50, -20, -20, 20, 30, 50))))
    return balances


BALANCES = {f"plot-{steps}": _walk(steps) for steps in (1, 30, 1000)}
