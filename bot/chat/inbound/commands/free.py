"""Free play's everyday commands."""

from typing import Literal

from discord import app_commands
from discord.app_commands import Choice, autocomplete, command, describe

from bot.chat.inbound.commands.common import (
    CARDS,
    SEAT,
    Commands,
    Interaction,
    SeatNumber,
    Typed,
    act,
    move,
    router_of,
)
from bot.chat.inbound.commands.suggestions import cards_of, decks_of, targets_of
from bot.chat.inbound.repeats import merged
from bot.chat.outbound.hand_message import Overlay
from bot.chat.reply import Reply
from bot.tables.service import actions
from cards.free.presets import PRESETS
from cards.free.verbs.setting_up import PLAIN
from cards.moves import Move
from cards.seats import ANY_HAND, Seat


@command(name="cards")
async def guide(interaction: Interaction) -> None:
    """Shuffle, cut and deal, one question at a time"""
    await act(interaction, actions.Command(Move("guide"), sits=True))


@command()
@describe(game="The game to lay out and deal")
@app_commands.choices(game=[Choice(name=name, value=name) for name in (*PRESETS, PLAIN)])
async def setup(interaction: Interaction, game: str) -> None:
    """Lay out Rummy, Cribbage, Go Fish, Spades or Euchre, to play by your own rules"""
    await act(interaction, actions.Command(Move("setup", target=game)))


@command()
async def shuffle(interaction: Interaction) -> None:
    """Shuffle the deck"""
    await move(interaction, "shuffle")


@command()
@describe(position="How many cards go from the top to underneath")
async def cut(interaction: Interaction, position: int) -> None:
    """Cut the deck"""
    await move(interaction, "cut", amount=position)


@command()
@describe(
    cards="How many cards each; 0 starts play with empty hands",
    players="How many hands, up to 6; you hold any beyond those seated",
    shuffle="False deals a deck that nobody has shuffled or cut as it lies",
    to="Deal to this one player, at any time",
)
@autocomplete(to=targets_of("deal-to"))
async def deal(
    interaction: Interaction,
    cards: int,
    players: int | None = None,
    shuffle: bool = True,
    to: Typed | None = None,
) -> None:
    """Deal cards round the table, or to one player"""
    if to:
        await move(interaction, "deal-to", target=to, amount=cards)
        return
    verb = "deal-none" if not cards else "deal" if shuffle else "deal-as-is"
    hands = "" if players is None else str(players)
    await act(interaction, actions.Command(Move(verb, amount=cards, target=hands)))


@command()
@describe(
    count="How many cards",
    deck="Which deck, at this table or saved for the server",
    replace="Put each card straight back, so that it can come up again",
)
@autocomplete(deck=decks_of("turn-up-many"))
async def flip(
    interaction: Interaction, count: int = 1, deck: Typed | None = None, replace: bool = False
) -> None:
    """Turn up the top cards for all to see; it needs no deal"""
    flipping = Move("sample-many" if replace else "turn-up-many", amount=count)
    await act(interaction, actions.Command(flipping, target=deck or "", sits=True))


@command()
@describe(seat=SEAT)
async def hand(interaction: Interaction, seat: SeatNumber | None = None) -> None:
    """See your cards, privately"""
    router = router_of(interaction)

    async def show(reply: Reply) -> None:
        table = await router.look(reply, seated=True)
        if seat:
            table.check_held(reply.user, Seat(seat))
        await router.publisher.hands.show(reply, table, Overlay(only=Seat(seat or ANY_HAND)))

    await router.serve(interaction, merged(("hand", seat), show))


@command()
@describe(count="How many cards", seat=SEAT, pack="Which pack, if several decks are dealt")
@autocomplete(pack=targets_of("draw"))
async def draw(
    interaction: Interaction,
    count: int = 1,
    seat: SeatNumber | None = None,
    pack: Typed | None = None,
) -> None:
    """Draw from the top of the pack"""
    verb = "draw" if count == 1 else "draw-many"
    await move(interaction, verb, amount=count, seat=seat, target=pack, in_games=True)


@command()
@describe(cards=CARDS, to="Face up on the pile, or face down under the pack", seat=SEAT)
@autocomplete(cards=cards_of("throw"))
async def throw(
    interaction: Interaction,
    cards: Typed,
    to: Literal["pile", "bottom"] = "pile",
    seat: SeatNumber | None = None,
) -> None:
    """Throw cards from your hand"""
    await move(interaction, "throw" if to == "pile" else "bury", cards=cards, seat=seat)


@command()
@describe(cards=CARDS, face_down="Play them face down", seat=SEAT)
@autocomplete(cards=cards_of("play"))
async def play(
    interaction: Interaction, cards: Typed, face_down: bool = False, seat: SeatNumber | None = None
) -> None:
    """Play cards to the middle"""
    await move(
        interaction, "play-down" if face_down else "play", cards=cards, seat=seat, in_games=True
    )


@command()
@describe(count="How many cards", seat=SEAT)
async def take(interaction: Interaction, count: int = 1, seat: SeatNumber | None = None) -> None:
    """Take from the top of the pile"""
    await move(interaction, "take-many", amount=count, seat=seat)


@command()
@describe(
    cards=CARDS, to="Who gets them", whole_rank="Give all you hold of that card's rank", seat=SEAT
)
@autocomplete(cards=cards_of("give"), to=targets_of("give"))
async def give(
    interaction: Interaction,
    cards: Typed,
    to: Typed,
    whole_rank: bool = False,
    seat: SeatNumber | None = None,
) -> None:
    """Give cards to another player, face down"""
    await move(
        interaction, "give-rank" if whole_rank else "give", cards=cards, target=to, seat=seat
    )


@command()
async def gather(interaction: Interaction) -> None:
    """Put all the cards back in the deck"""
    await move(interaction, "gather")


@command()
@describe(reshuffle="For the host: undo without a vote, and reshuffle the pack")
async def undo(interaction: Interaction, reshuffle: bool = False) -> None:
    """Take back the last action"""
    await move(interaction, "undo-reshuffle" if reshuffle else "undo")


show = app_commands.Group(name="show", description="Show cards to the channel")


@show.command(name="card")
@describe(cards=CARDS, to="Show them to this player alone", seat=SEAT)
@autocomplete(cards=cards_of("show"), to=targets_of("show-to"))
async def show_card(
    interaction: Interaction, cards: Typed, to: Typed | None = None, seat: SeatNumber | None = None
) -> None:
    """Show cards from your hand, and keep them"""
    await move(interaction, "show-to" if to else "show", cards=cards, target=to, seat=seat)


@show.command(name="hand")
@describe(seat="Whose hand; another player's needs their yes")
async def show_hand(interaction: Interaction, seat: SeatNumber | None = None) -> None:
    """Show a whole hand to everyone"""
    await _show(interaction, Move("show-hand", target=str(seat)) if seat else Move("show-own"))


@show.command(name="deck")
async def show_deck(interaction: Interaction) -> None:
    """Show everyone the deck, in order"""
    await _show(interaction, Move("show-deck"))


async def _show(interaction: Interaction, what: Move) -> None:
    router, action = router_of(interaction), actions.Command(what)
    await router.serve(interaction, merged(what, lambda reply: router.command(reply, action)))


COMMANDS: Commands = [
    guide,
    setup,
    shuffle,
    cut,
    deal,
    flip,
    hand,
    draw,
    throw,
    play,
    take,
    give,
    gather,
    undo,
    show,
]
