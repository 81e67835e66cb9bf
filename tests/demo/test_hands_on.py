import discord
import pytest

from bot.demo.club import open_club
from bot.demo.hands_on import Mistake, Person


async def test_buttons_menus_and_forms_in_a_dm():
    heard = []

    async def on_interaction(interaction):
        heard.append((interaction.guild_id, interaction.data))
        form = discord.ui.Modal(title="How much?", custom_id="form")
        form.add_item(discord.ui.TextInput(label="Chips", custom_id="text"))
        form.stop()
        opens = interaction.data["custom_id"] == "bet"
        await (interaction.response.send_modal(form) if opens else interaction.response.defer())

    async with open_club() as club:
        club.bot.on_interaction = on_interaction
        ann, view = Person(club, club.players["ann"]), discord.ui.View()
        view.add_item(discord.ui.Button(label="Bet", custom_id="bet"))
        view.add_item(
            discord.ui.Select(custom_id="suit", options=[discord.SelectOption(label="Red")])
        )
        view.stop()
        await (await club.bot.create_dm(discord.Object(ann.member.id))).send("Yours", view=view)
        with pytest.raises(Mistake):
            await ann.do("press Bet")
        for line in ("dm press Bet", "type 40", "dm pick Red"):
            assert (await ann.do(line)).acknowledged
    assert [(guild, data["custom_id"]) for guild, data in heard] == [
        (None, "bet"),
        (None, "form"),
        (None, "suit"),
    ]
