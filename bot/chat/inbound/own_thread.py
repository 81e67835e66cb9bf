"""Moving a slow game to a thread of its own, so that it does not hold the channel."""

from contextlib import suppress

import discord

from bot.chat import failures
from bot.chat.inbound.router import Router
from bot.chat.message import text
from bot.chat.outbound import threads
from bot.chat.outbound.nonces import send_once
from bot.chat.outbound.pacer import Urgency
from bot.chat.reply import Reply
from bot.tables.service import Refused, TableView
from cards import IllegalMove
from cards.text import Text, dotted, verbatim, who


async def move(router: Router, reply: Reply) -> None:
    """If a crash comes between making the thread and the move, the game stays where it was."""
    table, publisher = await router.look(reply, seated=True), router.publisher
    if not table.is_slow:
        raise IllegalMove(Text("Only a game at a relaxed or daily pace moves to a thread."))
    if isinstance(reply.interaction.channel, discord.Thread):
        raise IllegalMove(Text("This game is in a thread already."))
    threads.check_allowed(reply.interaction)
    await reply.think()
    try:
        moved = await _to_new_thread(router, reply, table)
    except failures.CALL_FAILED:
        raise IllegalMove(Text("Discord did not make the thread. Try again later.")) from None
    await publisher.drawn(table.channel)
    old = publisher.screens.of(table)
    publisher.screens.move(table.channel, moved)
    publisher.catch_up(moved.channel)
    await reply.say(Text("The game goes on in {channel}.", channel=verbatim(f"<#{moved.channel}>")))
    for message in (old.message.id, *(each.id for each in old.requests.values()), *old.to_delete):
        await _delete(router, table.channel, message)


async def _to_new_thread(router: Router, reply: Reply, table: TableView) -> TableView:
    client, pacer, reader = router.client, router.publisher.pacer, reply.reader.at(table.people)
    game, player = table.view.title, who(table.seats[reply.user])
    news = Text(
        "{player} moves {game} to a thread. This channel is free.", player=player, game=game
    )
    async with pacer.turn(Urgency.QUESTION):
        channel = client.get_partial_messageable(table.channel)
        start = await send_once(channel, text(reader.markdown(news)), f"h{reply.interaction.id}")
    try:
        name = reader.plain(dotted(game, player))
        thread = await threads.start_thread(client, pacer, table.guild, channel.id, start.id, name)
        return await router.tables.move(reply.caller(table.id), thread)
    except (IllegalMove, Refused, *failures.CALL_FAILED):
        await _delete(router, table.channel, start.id)
        raise


async def _delete(router: Router, channel: int, message: int) -> None:
    with suppress(*failures.CALL_FAILED):
        async with router.publisher.pacer.turn(Urgency.RESULT):
            await (
                router.client.get_partial_messageable(channel).get_partial_message(message).delete()
            )
