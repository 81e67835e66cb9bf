"""Free play's rarer moves, and the score pad."""

from typing import Literal

from discord import app_commands
from discord.app_commands import autocomplete, describe

from bot.chat.inbound.commands.common import (
    CARDS,
    SEAT,
    Commands,
    Interaction,
    SeatNumber,
    Typed,
    act,
    move,
)
from bot.chat.inbound.commands.suggestions import cards_of, targets_of
from bot.tables.service import PICKED, actions
from cards.moves import Move

PACK = "Which pack, if several decks are dealt"
moves = app_commands.Group(name="move", description="Melds, tricks, passes and other moves")
marks = app_commands.Group(name="mark", description="Scores, markers and the table note")


@moves.command()
@describe(cards=CARDS, onto="A meld to add to, anyone's; leave out for a new one", seat=SEAT)
@autocomplete(cards=cards_of("throw"), onto=targets_of("lay-off"))
async def meld(
    interaction: Interaction,
    cards: Typed,
    onto: Typed | None = None,
    seat: SeatNumber | None = None,
) -> None:
    """Lay down a meld, or add to one"""
    await move(interaction, "lay-off" if onto else "meld", cards=cards, target=onto, seat=seat)


@moves.command()
@describe(seat=SEAT)
async def trick(interaction: Interaction, seat: SeatNumber | None = None) -> None:
    """Take the cards in the middle to your won pile"""
    await move(interaction, "trick", seat=seat)


@moves.command(name="pass")
@describe(cards=CARDS, way="Which way they go", seat=SEAT)
@autocomplete(cards=cards_of("pass"))
async def pass_cards(
    interaction: Interaction,
    cards: Typed,
    way: Literal["left", "right", "across"] | None = None,
    seat: SeatNumber | None = None,
) -> None:
    """Choose cards to pass once everyone has chosen"""
    await move(interaction, "pass", cards=cards, target=way, seat=seat)


@moves.command()
@describe(cards=CARDS, seat=SEAT)
@autocomplete(cards=cards_of("reveal"))
async def reveal(interaction: Interaction, cards: Typed, seat: SeatNumber | None = None) -> None:
    """Choose cards to turn up once everyone has chosen"""
    await move(interaction, "reveal", cards=cards, seat=seat)


@moves.command()
@describe(cards=CARDS, seat=SEAT)
@autocomplete(cards=cards_of("crib"))
async def crib(interaction: Interaction, cards: Typed, seat: SeatNumber | None = None) -> None:
    """Put cards face down in the crib"""
    await move(interaction, "crib", cards=cards, seat=seat)


@moves.command(name="pick-up")
@describe(zone="Where the cards lie", cards=CARDS, seat=SEAT)
@autocomplete(zone=targets_of("pick-up"), cards=cards_of("pick-up"))
async def pick_up(
    interaction: Interaction, zone: Typed, cards: Typed, seat: SeatNumber | None = None
) -> None:
    """Take face-up cards from the table into your hand"""
    await move(interaction, "pick-up", cards=cards, target=zone, seat=seat)


@moves.command()
@describe(player="Whose hand; they must say yes", seat=SEAT)
@autocomplete(player=targets_of("steal"))
async def steal(interaction: Interaction, player: Typed, seat: SeatNumber | None = None) -> None:
    """Take a random card from another hand"""
    await move(interaction, "steal", target=player, seat=seat)


@moves.command()
@describe(pack=PACK)
@autocomplete(pack=targets_of("flip"))
async def flip(interaction: Interaction, pack: Typed | None = None) -> None:
    """Turn the pack's top card onto the pile"""
    await move(interaction, "flip", target=pack)


@moves.command()
@describe(pack=PACK)
@autocomplete(pack=targets_of("burn"))
async def burn(interaction: Interaction, pack: Typed | None = None) -> None:
    """Set the pack's top card aside, unseen"""
    await move(interaction, "burn", target=pack)


@moves.command()
@describe(pack=PACK)
@autocomplete(pack=targets_of("starter"))
async def starter(interaction: Interaction, pack: Typed | None = None) -> None:
    """Cut the pack for a starter"""
    await move(interaction, "starter", target=pack)


@moves.command()
@describe(zone="What to peek at; the pack if left out", count="How many cards from the top")
@autocomplete(zone=targets_of("peek"))
async def peek(interaction: Interaction, zone: Typed | None = None, count: int = 1) -> None:
    """Look at face-down cards; everyone is told that you did"""
    await move(interaction, "peek", target=zone, amount=count)


@moves.command(name="turn-over")
@describe(zone="Where the cards lie")
@autocomplete(zone=targets_of("turn-over"))
async def turn_over(interaction: Interaction, zone: Typed | None = None) -> None:
    """Turn up cards that were played face down"""
    await move(interaction, "turn-over", target=zone)


@moves.command()
async def sweep(interaction: Interaction) -> None:
    """Clear the middle, putting each card in front of its player"""
    await move(interaction, "sweep")


@moves.command()
async def recycle(interaction: Interaction) -> None:
    """Shuffle the pile into the pack, all but its top card"""
    await move(interaction, "recycle")


@moves.command(name="put-back")
@describe(cards=CARDS, where="On top of the pack, underneath it, or shuffled in", seat=SEAT)
@autocomplete(cards=cards_of("put-back"))
async def put_back(
    interaction: Interaction,
    cards: Typed,
    where: Literal["top", "bottom", "shuffled"] = "top",
    seat: SeatNumber | None = None,
) -> None:
    """Put cards back in the pack, from your hand, those flipped or the pile"""
    await move(interaction, "put-back", cards=cards, target=PICKED + where, seat=seat)


@moves.command()
@describe(cards="The cards that you have peeked at, in their new order from the top")
@autocomplete(cards=cards_of("arrange"))
async def arrange(interaction: Interaction, cards: Typed) -> None:
    """Put the top of the pack in another order, after a peek"""
    await move(interaction, "arrange", cards=cards)


@moves.command()
@describe(card="The card to find", deck="Which deck, if several are in play")
@autocomplete(card=cards_of("search"), deck=targets_of("search"))
async def search(interaction: Interaction, card: Typed, deck: Typed | None = None) -> None:
    """Find a card in the pack, and turn it up for all to see"""
    await move(interaction, "search", cards=card, target=deck)


@moves.command(name="shuffle-pack")
@describe(pack=PACK)
@autocomplete(pack=targets_of("shuffle-pack"))
async def shuffle_pack(interaction: Interaction, pack: Typed | None = None) -> None:
    """Shuffle only the pack, leaving hands and the pile alone"""
    await move(interaction, "shuffle-pack", target=pack)


@moves.command(name="clear")
async def clear_flipped(interaction: Interaction) -> None:
    """Clear the flipped cards onto the pile"""
    await move(interaction, "clear")


@marks.command()
@describe(points="Points to add; negative takes away", player="Whose score; yours if left out")
@autocomplete(player=targets_of("score-for"))
async def score(interaction: Interaction, points: int, player: Typed | None = None) -> None:
    """Add to a score"""
    await move(interaction, "score-for", amount=points, target=player)


@marks.command()
@describe(points="The score to play to; 0 for none")
async def target(interaction: Interaction, points: int) -> None:
    """Set the score to play to"""
    await move(interaction, "target", amount=points)


@marks.command()
async def clear(interaction: Interaction) -> None:
    """Clear all the scores"""
    await move(interaction, "clear-scores")


@marks.command()
@describe(player="Whose turn it is; the next player's if left out")
@autocomplete(player=targets_of("turn"))
async def turn(interaction: Interaction, player: Typed | None = None) -> None:
    """Move the turn marker"""
    await move(interaction, "turn", target=player)


@marks.command()
@describe(player="Who deals; the next player if left out")
@autocomplete(player=targets_of("dealer"))
async def dealer(interaction: Interaction, player: Typed | None = None) -> None:
    """Move the dealer marker"""
    await move(interaction, "dealer", target=player)


@marks.command()
@describe(text="Such as the trumps; leave out to rub the note out")
async def note(interaction: Interaction, text: Typed | None = None) -> None:
    """Write the table note"""
    await act(interaction, actions.Command(Move("note", text=text or "")))


COMMANDS: Commands = [moves, marks]
