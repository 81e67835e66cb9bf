"""From a form or a file to a deck. Whatever goes wrong, the list is not lost."""

from typing import NamedTuple

import discord
from msgspec.structs import replace

from bot.chat import failures
from bot.chat.inbound.router import Router
from bot.chat.message import text
from bot.chat.reply import Reply
from bot.chat.widgets import forms
from bot.chat.widgets.custom_id import CustomId, Kind
from bot.tables.service import Line, Refused, actions
from cards import IllegalMove
from cards.free import list_files, lists
from cards.free.lists import DeckList
from cards.free.recipes import from_names
from cards.moves import Move
from cards.text import Text, quoted

# What a list is for. Old forms carry these.
NAMES, NEW, EDIT, EDIT_SAVED = "", "list", "edit", "saved"
_REVERSIBLE, _SECRET = "r", "s"


class Purpose(NamedTuple):
    """It travels in the id of a form, and of the button that opens that again."""

    use: str
    name: str
    reversible: bool = False
    secret: bool = False

    @classmethod
    def of(cls, custom_id: CustomId) -> "Purpose":
        flags = custom_id.target
        return cls(custom_id.verb, custom_id.value, _REVERSIBLE in flags, _SECRET in flags)

    def custom_id(self, kind: Kind) -> CustomId:
        flags = (_REVERSIBLE if self.reversible else "") + (_SECRET if self.secret else "")
        return CustomId(kind, verb=self.use, target=flags, value=self.name)


async def ask(reply: Reply, purpose: Purpose, so_far: str = "") -> None:
    custom_id = purpose.custom_id(Kind.NAMES)
    await reply.ask(forms.for_list(reply.reader, custom_id, so_far, plain=purpose.use == NAMES))


async def ask_again(router: Router, reply: Reply, custom_id: CustomId) -> None:
    await ask(reply, Purpose.of(custom_id), await router.decks.draft(reply.guild, reply.user))


async def take_file(
    router: Router, reply: Reply, purpose: Purpose, file: discord.Attachment
) -> None:
    list_files.check_size(file.size)
    try:
        data = await file.read()
    except failures.CALL_FAILED:
        raise IllegalMove(Text("Discord did not give me that file. Attach it again.")) from None
    if purpose.use == NAMES:
        await take(router, reply, purpose, list_files.decoded(data))
    else:
        await take(router, reply, purpose, list_files.from_file(file.filename, data))


async def take(router: Router, reply: Reply, purpose: Purpose, typed: str) -> None:
    try:
        await make(router, reply, purpose, _read(purpose, typed))
    except (IllegalMove, Refused) as refusal:
        if not forms.fits(typed):
            raise
        await router.decks.keep_draft(reply.guild, reply.user, typed)
        why = refusal.line if isinstance(refusal, Refused) else Line(refusal.text.data)
        again = purpose.custom_id(Kind.DRAFT).button(
            reply.reader, Text("Open my list"), discord.ButtonStyle.primary
        )
        kept = reply.reader.markdown(Text("I have kept your list."))
        await reply.private(text(f"{reply.reader.line(why)} {kept}", [[again]]))
    else:
        await router.decks.drop_draft(reply.guild, reply.user)


def _read(purpose: Purpose, typed: str) -> DeckList:
    if purpose.use == NAMES:
        return DeckList(from_names(typed))
    return lists.read(list_files.as_lines(typed))


async def make(router: Router, reply: Reply, purpose: Purpose, listed: DeckList) -> None:
    listed = replace(listed, reversible=purpose.reversible, secret=purpose.secret)
    if purpose.use == EDIT_SAVED:
        await router.decks.edit(reply.caller(), purpose.name, listed)
        await reply.say(Text("The saved deck {name} is changed.", name=quoted(purpose.name)))
    elif purpose == Purpose(NAMES, purpose.name):  # it is made, and not picked up
        await router.command(
            reply, actions.Command(Move("deck-new", listed.cards, text=purpose.name))
        )
    else:
        action = actions.WriteDeck(purpose.name, listed, edit=purpose.use == EDIT)
        await router.command(reply, action, private=listed.secret)  # its file stays unseen
