"""`python -m tests.evenings.transcripts DIR [EVENING ...]` writes down all that players see.

The evenings repeat exactly, so `diff -r` on two such folders shows what a change did to players.
They find buttons by id and never by label, and so can be played in any language.
"""

import asyncio
import hashlib
import random
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from unittest.mock import patch

import discord

from bot.demo.club import open_club
from tests.evenings.controls import controls
from tests.evenings.evening import Evening
from tests.evenings.playing import asked, look, take_turn

MOST_TURNS = 150
LAST_TO_CHOOSE = ("card", "cards", "amount", "amounts")


class Recording(Evening):
    """An evening that keeps its transcript in `lines`, and the bot's own texts in `texts`.

    Its scripts have a few more lines than the text demo:

    - `ann tap KIND [WORD]` uses the newest control of that kind, with WORD as its verb, target,
      value or option.
    - `ann make VERB` makes a move from the table's buttons or More, taking the first of whatever
      is offered next.
    - `ann suggest COMMAND OPTION` asks for autocomplete.
    - `$1` stands for the first card in that player's hand.
    """

    def __init__(self, club, dice):
        super().__init__(club)
        self.dice, self.lines, self.texts = dice, [], []
        self.rows = set()  # the labels of each row of buttons
        self._seen, self._places, self._active = {}, {}, set()

    async def __call__(self, script):
        for line in filter(None, map(str.strip, re.split(r"[\n;]", script))):
            await self._play(*line.split(maxsplit=1))

    async def _play(self, name, rest):
        verb, *words = rest.split()
        if name == "wait":
            async with self._step(f"wait {rest}"):
                await self.env.advance_time(float(rest))
        elif verb in ("tap", "make", "suggest"):
            await getattr(self, verb)(name, *words)
        else:
            rest = re.sub(r"\$(\d+)", lambda at: self.hand(name)[int(at[1]) - 1], rest)
            async with self._step(f"{name} {rest}"):
                self._answered(await self.people[name].do(rest))

    def offered(self, name):
        return [each for message in self.people[name].sees() for each in controls(message)]

    async def tap(self, name, kind, word=""):
        for control in self.offered(name):
            options = [each.value for each in getattr(control.item, "options", ())]
            if control.kind == kind and word in options:
                return await self.use(name, control, [word])
            if control.kind == kind and word in ("", control.verb, control.target, control.value):
                return await self.use(name, control)
        raise LookupError(f"{name} is offered no {kind} {word}")

    async def use(self, name, control, values=()):
        person, (message, item, *id_parts) = self.people[name], control
        if isinstance(item, discord.SelectMenu):
            values = values or [each.value for each in item.options[: item.min_values]]
        async with self._step(" ".join(filter(None, [name, "uses", *id_parts, *values]))):
            if values:
                person.last = await person.member.select(message, values, custom_id=item.custom_id)
            else:
                person.last = await person.member.click(message, custom_id=item.custom_id)
            self._answered(person.last)

    async def make(self, name, verb):
        if button := next((each for each in self.moves() if each.verb == verb), None):
            await self.use(name, button)
        else:
            await self(f"{name} tap more; {name} tap verbs {verb}")
        for _ in ("which choice", "which cards or how many"):
            if self.people[name].last.modal:
                await self(f"{name} type 7")
            panel = self.panel(name)
            left = controls(panel) if panel else ()
            asks = [each for each in left if each.verb == verb and (each.target or each.value)]
            if asks:
                await self.use(name, asks[0])
            if not asks or asks[0].kind in LAST_TO_CHOOSE:
                break

    async def suggest(self, name, *words):
        *command, option = words
        member = self.people[name].member
        async with self._step(f"{name} suggest {' '.join(words)}"):
            for each in await member.autocomplete(self.channel, " ".join(command), option, ""):
                self._note("suggestion", each["name"])

    async def restart(self):
        async with self._step("the bot restarts"):
            await self.club.restart()

    @property
    def message(self):
        newest_first = reversed(self.channel.history())
        return next(m for m in newest_first if any(c.kind == "rules" for c in controls(m)))

    def moves(self):
        return [each for each in controls(self.message) if each.kind == "move"]

    def asked(self):
        """The first person named in the table's question, which is its last line."""
        question = self.message.content.splitlines()[-1]
        for name, person in self.people.items():
            if person.member.name in question or person.member.mention in question:
                return name
        raise LookupError(f"Nobody is asked: {question}")

    async def turns(self, count, *liked):
        """Make up to `count` moves, each by the first liked verb that is lit. True at the end."""
        for _ in range(count):
            lit = [each.verb for each in self.moves()]
            if not lit or "shuffle" in lit:  # the result is on show, or free play is back
                return True
            name, before = self.asked(), self.message.content
            groups = [[verb for verb in each.split() if verb in lit] for each in liked]
            # A move that depends on hidden cards is always lit, and may be refused.
            for verbs in filter(None, groups):
                await self.make(name, self.dice.choice(verbs))
                if self.message.content != before:
                    break
        return False

    async def to_the_end(self, *liked):
        assert await self.turns(MOST_TURNS, *liked), "the game did not end"

    async def with_hints(self, *, every=5):
        """Play a refereed game to its end as its computer would, taking a hint now and then."""
        for turn in range(MOST_TURNS):
            if not (table := await look(self)).refereed:
                return
            name = await asked(self)
            if turn % every == 0 and table.problem(table.asked[0]):
                await self.tap(name, "hint")
            async with self._step(f"{name} takes a turn"):
                await take_turn(self)
        raise AssertionError("the game did not end")

    @asynccontextmanager
    async def _step(self, title):
        self.lines.append(f"\n== {title}")
        self._active.add(title.split()[0])
        self.dice.step += 1
        yield
        await self.env.advance_time(1.5)  # past the moment in which reactions do not count
        self._look()

    def _answered(self, result):
        assert result is None or result.acknowledged
        if result and (form := result.modal):
            self._note("form", form["title"])
            for row in form["components"]:
                self._note(f"  box of {row['component'].get('max_length')}", row["label"])

    def _note(self, what, text):
        self.lines.append(f"{what}: {text}")
        self.texts.append(text)

    def _look(self):
        """Note each message that is new, changed or gone."""
        before, self._seen = self._seen, {}
        for place, message in self._messages():
            if message.id not in self._places:
                number = 1 + sum(each == place for each, _ in self._places.values())
                self._places[message.id] = place, number
            self._seen[message.id] = list(self._parts(message))
        for key in sorted(before.keys() | self._seen.keys(), key=self._places.get):
            if (parts := self._seen.get(key)) != before.get(key):
                change = "deleted" if parts is None else "edited" if key in before else "new"
                self.lines.append("-- {} #{}, {}".format(*self._places[key], change))
                for what, text in parts or ():
                    self._note(what, text) if text else self.lines.append(what)

    def _messages(self):
        yield from (("channel", each) for each in self.channel.history())
        for name, person in self.people.items():
            yield from ((f"DM to {name}", each) for each in self.dms(name))
            if name in self._active:  # only an answer can be private, and looking is slow
                private = (each for each in reversed(person.sees()) if each.flags.ephemeral)
                yield from ((f"only {name}", each) for each in private)

    def _parts(self, message):
        """What each part of a message is, and its words."""
        for line in message.content.splitlines():
            yield "text", line
        for file in message.attachments:
            data = self.club.download(file)
            if file.filename.endswith(".png"):
                yield f"picture {hashlib.sha256(data).hexdigest()[:12]}", file.description
            else:
                yield f"file {file.filename}", data.decode()
        for number, row in enumerate(message.components, 1):
            self.rows.add(
                tuple(each.label for each in row.children if isinstance(each, discord.Button))
            )
            for item in row.children:
                where = f"row {number}{' greyed' * item.disabled}"
                if isinstance(item, discord.Button):
                    yield f"{where} {item.style.name} button", item.label
                    continue
                yield f"{where} menu of {item.min_values} to {item.max_values}", item.placeholder
                for option in item.options:
                    yield "  option", " / ".join(filter(None, [option.label, option.description]))
        for reaction in message.reactions:
            yield f"reaction {reaction.emoji} × {reaction.count}", ""


class Dice(random.Random):
    """Secrets depend on the step alone, so code that asks for one more still gets the same."""

    def __init__(self, name):
        super().__init__(name)
        self.name, self.step = name, 0

    def token_bytes(self, size):
        return random.Random(f"{self.name} {self.step}").randbytes(size)


def without_real_time():
    """simcord's timers also run on the real clock, so a busy machine would change an evening."""
    return patch("simcord._dpy_internals.is_intentional_wait_wakeup", lambda *_: True)


@asynccontextmanager
async def recording(name, **options):
    dice = Dice(name)
    random.seed(name)  # of a night's draw
    with patch("secrets.token_bytes", dice.token_bytes), without_real_time():
        async with open_club(**options) as club:
            yield Recording(club, dice)


async def blackjack_simple(e):
    play = ("hit stay", "again")
    await e("""
        ann /blackjack simple; bob react y; cal tap join; dee /join; dee make sit-out
        bob make start; bob /luck clover; ann tap rules; ann make start
        bob make hit; eve make hit; ann /draw; ann tap hand; ann react 👍; ann react y
    """)
    await e.turns(8, *play)
    await e("cal tap leave; cal /leave; wait 21; wait 41; cal /join; dee /join")
    await e.turns(10, *play)
    await e("bob /table stop; ann tap answer no; ann /history")
    await e.to_the_end("stay", "quit")
    await e("ann /fair; ann /blackjack simple face_up:true seed:1; ann make start")
    await e.turns(3, *play)
    await e("wait 61; wait 61; wait 61; wait 61; ann /table stop")


async def blackjack_casino(e):
    play = ("insure decline", "split", "hit stand stand double surrender", "repeat")
    await e("""
        ann /blackjack casino decks:9; ann /blackjack casino min_bet:15; ann /blackjack casino bet:7
        ann /blackjack casino decks:1; bob /join; ann tap computer; ann make start
        ann tap move bet; ann tap form; ann type lots; ann tap form; ann type 30
        ann tap rules; bob tap move bet; bob tap amount 50; ann tap hint; bob tap hint; bob /chips
    """)
    await e.turns(24, *play)
    await e.restart()
    await e("bob tap leave; bob /leave; wait 61; bob /join; cal /join")
    await e.turns(12, *play)
    await e("wait 21; wait 61; ann /table kick cal; ann /table stop")
    await e.to_the_end("decline", "stand")
    await e("ann /chips; ann /stats; ann /stats bob; eve /stats; bob /leaderboard; ann /fair")
    await e("ann /history")


async def casino_face_down(e):
    await e("ann /blackjack casino face_down:true pays:6:5 hit_soft_17:true seed:3 bet:20")
    await e.turns(30, "insure", "split", "hit stand double", "repeat")
    await e("ann /hand; ann /table stop")
    await e.to_the_end("decline", "stand")


async def going_broke(e):
    await e("ann /leaderboard; ann /chips; ann /blackjack casino min_bet:500 bet:500")
    for _ in range(MOST_TURNS):
        await e.turns(1, "decline", "hit", "repeat")
        if not e.chips("ann") and "repeat" in [each.verb for each in e.moves()]:
            break
    await e("ann make repeat; ann /chips; ann tap top-up; ann /stats; ann /table stop")
    await e.to_the_end("decline", "stand")
    await e("""
        bob /join; ann /blackjack casino bet:10; ann make start; bob make repeat; ann /forget-me
        ann tap forget yes; ann /join; wait 61; bob /history; bob /leaderboard
    """)


async def holdem(e):
    play = ("check call call raise", "next")
    await e("""
        ann /holdem stack:1; ann /holdem stack:200; bob /join; cal /join; ann tap computer
        ann make start; ann tap rules; ann /hand; dee make call; ann /hearts
    """)
    await e.turns(14, *play)
    await e("cal tap leave; cal tap leave sure; wait 21; wait 41; ann /fair; cal /join; dee /join")
    await e.turns(12, "fold check call", "next")
    await e("ann /table stop; ann /fair; ann /history")
    await e("cal /leave; dee /leave; ann /holdem stack:40; ann make start")
    await e.turns(10, "raise", "call", "check", "next")
    await e.to_the_end("quit", "call", "check")


async def eights(e):
    play = ("spades hearts diamonds clubs", "play", "draw", "pass", "next")
    await e("""
        ann /eights target:0; ann /eights target:1 skip:true reverse:true draw_two:true
        bob /join; cal /join; ann make start; ann tap rules; ann /play $1; bob /play $1; cal /draw
    """)
    await e.turns(6, *play)
    await e("cal /leave; wait 21; wait 41; cal /join")
    await e.to_the_end(*play)
    await e("ann /history; cal /leave; ann /eights seed:1; ann make start")
    await e.turns(25, *play)
    await e("bob /table stop; ann react y")


async def hearts(e):
    await e("""
        ann /hearts target:1; bob /join; cal /join; ann tap computer; ann tap computer
        ann make start; ann tap rules; ann /play $1
    """)
    await e.turns(5, "pass", "play")
    await e("ann /play $1; bob /play $9; cal tap leave; cal tap leave sure; dee /join")
    await e("ann /table kick seat:3; wait 21; wait 41; cal /join")
    await e.to_the_end("pass", "play")
    await e("ann /history; ann /fair")


async def hearts_in_silence(e):
    await e("ann /hearts seed:1; bob /join; ann make start")
    await e("wait 61; wait 61; wait 61; wait 61; wait 61; ann /join; bob /join; ann /table stop")
    await e("ann /hearts; wait 601")


async def spades(e):
    await e("""
        ann /spades target:1 blind_nil:true level:easy; bob /join; ann make partner; ann make start
        ann tap rules; bob /play $1; wait 61
    """)
    await e.with_hints()


async def euchre(e):
    await e("ann /euchre target:3 stick_the_dealer:true level:easy; ann make start; ann tap rules")
    await e.with_hints(every=3)


async def gin(e):
    await e("ann /gin target:1 oklahoma:true level:easy; ann make start; ann tap rules; wait 61")
    await e.with_hints()


async def cribbage(e):
    await e("ann /cribbage target:31 level:easy; bob /join; ann make start; ann tap rules")
    await e.with_hints()


async def go_fish(e):
    await e("ann /go-fish level:easy; ann tap computer; ann tap computer; ann make start")
    await e("ann tap rules")
    await e.with_hints()


async def tournament(e):
    await e("ann /holdem tournament:true stack:100; bob /join; cal /join; ann make start")
    await e("ann tap rules; dee /join; cal /leave; ann /table pause; bob tap resume")
    await e.with_hints()


async def club(e):
    await e("""
        ann /server; ann /server pace:daily turn_off:betting; bob /holdem; bob /games; bob /stats
        ann /gin; bob /join; ann make start; wait 86401; ann /games; bob make pass
        ann /table call-off; bob react n; ann /table stop; ann /leaderboard game:gin
        ann /stats player:bob game:gin; ann /server new_season:true; ann tap season yes
        ann /leaderboard period:last-season; ann /leaderboard period:season; ann /stats
    """)


async def night(e):
    await e("""
        ann /night standings; ann /night open game:cribbage rounds:2; ann tap night start
        bob react y; cal tap night join; bob tap night start; ann /night start; cal /night leave
        bob tap night table; dee /night join; ann /night end-table table:1; ann /night standings
        ann /night stop; ann tap night stop; bob tap night list
        ann /night open game:holdem; bob /night join; ann /night start; cal /night join
    """)
    e.move_to(e.channel.threads[-1])
    await e("cal /join; bob /table stop; bob /night leave; ann /night leave")
    e.move_to(e.club.channel)
    await e("ann /night standings")


async def game_master(e):
    await e("""
        ann /deck new runes kind:list; ann type Fehu: Zed|0x Uruz; ann tap draft
        ann type Fehu: Zed|3x Uruz|Ansuz; ann /deck edit runes reversible:true secret:true
        ann /deck save runes; ann /deck list; ann /deck export runes; bob /flip count:2
        bob /move peek; ann /move peek count:2; ann make arrange; ann make put-back; ann make search
        ann make clear; ann /flip count:2 replace:true; ann make shuffle-pack; ann /deal 1 to:bob
        bob /deck unsave runes; ann /deck unsave runes; ann /deck new big kind:tarot
        ann /flip deck:big count:3; ann /help initiative; ann /initiative deal
        ann /initiative add Zed, 2x Fool edge:level-headed-quick; ann /initiative add Zed
        bob /initiative add banana ping:true; ann tap fight deal; ann tap fight hold
        ann tap fight redraw; ann /initiative redraw Zed; ann tap fight act; ann tap fight next
        ann /initiative remove Zed; ann /initiative undo; ann /initiative end
    """)


async def guide(e):
    await e("""
        bob /join; ann /cards; ann react 👍; bob make yes; ann react y; ann react y; ann make yes
        ann react y; ann react n; ann react n; ann react y; ann tap amounts 40; ann make yes
        ann tap move 3; ann tap amounts 17; ann react y; bob react y; ann react y; ann tap move 1
        bob tap answer yes; ann react y; ann tap move 2; ann make no
        ann /cards; ann react y; bob tap answer yes; ann make stop-asking
    """)


async def presets(e):
    await e("""
        ann /setup rummy; bob /join; ann tap rules; bob make draw; bob make meld; bob make lay-off
        bob make throw; ann make take; ann make throw; ann make recycle; ann make show-own
        ann make score; ann /mark score 100; ann make next-hand; bob react y
        ann /setup cribbage; bob react y; ann tap rules; ann /move crib $1 $2; bob /move crib $1 $2
        ann make starter; bob make play; ann make play; bob make go; ann make sweep
        ann make flip-crib; bob react y; ann /mark score 121
        ann /setup go-fish; bob react y; ann tap rules; bob make ask; ann make answer; bob make draw
        ann make ask; bob make answer; ann make book
    """)


async def partnerships(e):
    await e("""
        ann /setup spades; bob /join; cal /join; dee /join; ann tap rules; ann make bid
        bob make bid; bob /play $1; cal /play $1; dee /play $1; ann /play $1; ann make trick
        ann make score; bob /setup euchre; ann react y; ann tap rules; cal make skip
        dee make trumps
        ann make take; ann make bury; bob make play; bob make trick; bob make next-hand
        ann react y; eve /join; ann /setup euchre; bob /setup plain; ann react y
    """)


async def free_play_by_buttons(e):
    await e("ann /join; bob /join; ann make shuffle; ann make cut; ann make show-deck")
    await e("ann make deal-as-is; ann make gather; bob react y; ann make deal")
    await e("ann /gather; bob react y; ann /deal cards:15")
    verbs = """
        draw draw-many show show-own show-to peek throw throw take take-many bury play play-down
        turn-over pick-up play trick play sweep crib meld lay-off give give-rank ask flip flip
        burn starter recycle score score-for target clear-scores bid turn dealer trumps note go
        skip undo draw undo-reshuffle
    """
    for verb in verbs.split():
        await e.make("ann", verb)
    await e("""
        bob make answer; ann make pass; bob make pass; ann make reveal; bob make reveal
        ann make steal; bob tap answer yes; ann make show-hand; bob react y; ann make setup
        bob react y; ann make next-hand; bob react y; ann make guide; ann /history; bob /history
    """)


async def free_play_by_commands(e):
    await e("""
        ann /draw; ann /shuffle; ann /cut 99; ann /cut 10; ann /show deck; bob /join
        ann /deal cards:99; ann /deal cards:9 players:3; ann /hand seat:3; ann /hand seat:2
        cal /draw; cal /join; cal /draw; cal /leave; bob /shuffle; bob /draw count:2; bob /undo
        ann react y; bob /throw banana; bob /throw $1 $1; bob /throw $1 $2; bob /take count:9
        bob /take; bob /throw $1 to:bottom; bob suggest give to; bob suggest give cards
        bob /give $1 to:Ann; bob /give $1 to:Zed; bob /give $1 to:Ann whole_rank:true
        bob /show card $1; bob /show card $1 to:Ann; bob /show hand; ann /show hand 2
        ann /show hand 2; cal tap answer yes; bob react 👍; bob tap answer no
        ann /show hand 2; bob react y
        ann /show deck; wait 61; bob /draw count:5; bob /play $1 face_down:true
        ann /move turn-over; bob react y; bob suggest move pick-up zone; bob /move trick
        bob /move meld $1 $2 $3; bob suggest move meld onto; bob /move steal Ann; ann react y
        bob /move flip; bob /move burn; bob /move starter; bob /move peek count:2; bob /move sweep
        bob /move recycle; bob /move pass $1 way:right; bob /move reveal $1
        ann /mark score -5 player:Bob; ann /mark target 50; ann /mark turn; ann /mark dealer Bob
        ann /mark note **trumps** are {1}; ann /mark note; ann /mark clear; bob react y
        ann /undo reshuffle:true; bob /gather; ann react y; bob /leave; ann /history
    """)


async def own_decks(e):
    await e("""
        ann /join; bob /join; ann /deck new runes kind:own; ann type Fehu|Uruz|*Ansuz*|The Fool
        ann /deck new runes; ann /deck new big packs:9; ann /deck new big packs:8 jokers:2
        ann /deck new odd kind:own packs:2; ann /deck new small kind:pinochle; ann /deck list
        ann suggest deck use name; ann /deck use runes; ann /deal cards:1; ann /draw; ann make show
        ann /deck use big; ann /show deck; ann /deal cards:200; ann tap move throw; ann tap page
        ann /show hand; bob /deck remove big; ann react y; ann make deck-new; ann make deck-use
        ann make deck-remove; ann /deck list
    """)


async def hosting(e):
    await e("""
        ann /table show; ann /leave; ann /join; ann /join; bob /join; ann /table stop
        ann /table lock; cal /join; ann react y; bob /table lock; ann react n; ann /table lock
        bob /table kick cal; ann react y; cal /join; ann tap answer yes; ann /table kick ann
        ann /table host eve; ann /table host bob; ann /table add-bot; dee /join; eve /join
        ann /table add-bot; fay /join; ann /luck x; ann /deal cards:2; bob react y; ann /holdem
        bob react y; ann /table stop; bob /leave; wait 1000; ann /table close; wait 61
        ann /table close; ann tap answer yes; ann /table show
    """)


async def personal(e):
    await e("ann /help")
    topics = "blackjack-simple blackjack-casino holdem eights hearts free-play rummy cribbage"
    for topic in f"{topics} go-fish spades euchre gin setup-spades table".split():
        await e(f"ann /help {topic}")
    await e.close_dms("cal")
    await e("""
        ann /history; ann /fair; ann /hand; ann /settings; bob /settings dms:false; ann /join
        bob /join; cal /join; ann /deal cards:5; ann /settings sort:rank four_colour:true
        bob make draw; cal make draw; bob /forget-me; bob tap forget; ann /forget-me
        ann tap forget yes; bob /history
    """)
    await e.deny("attach_files", "add_reactions")
    await e("bob /cards; bob /hand")
    await e.deny("send_messages")
    await e("bob /draw; bob /table show")


EVENINGS = {
    each.__name__.replace("_", "-"): each
    for each in (
        blackjack_simple, blackjack_casino, casino_face_down, going_broke, holdem, eights, hearts,
        hearts_in_silence, spades, euchre, gin, cribbage, go_fish, guide, presets, partnerships,
        free_play_by_buttons, free_play_by_commands, own_decks, hosting, personal,
        tournament, club, night, game_master,
    )
}  # fmt: skip


async def write(folder, names):
    folder.mkdir(parents=True, exist_ok=True)
    for name in names:
        async with recording(name) as e:
            try:
                await EVENINGS[name](e)
            finally:  # how far an evening got is the best clue to why it broke off
                (folder / f"{name}.txt").write_text("\n".join([*e.lines, ""]), "utf-8")


if __name__ == "__main__":
    if len(sys.argv) < 2 or not EVENINGS.keys() >= set(sys.argv[2:]):
        sys.exit(f"{__doc__}\nThe evenings: {' '.join(EVENINGS)}")
    asyncio.run(write(Path(sys.argv[1]), sys.argv[2:] or EVENINGS))
