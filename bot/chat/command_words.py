"""The descriptions and choices of commands, in each language. Their names stay English."""

import discord
from discord import app_commands
from discord.app_commands import TranslationContextLocation as Location

from bot.display import language
from cards.text_data import Sentence

_CONTEXTS = {
    Location.command_description: "command",
    Location.group_description: "command",
    Location.parameter_description: "option",
    Location.choice_name: "choice",
}


def sentence_for(string: app_commands.locale_str, location: Location) -> Sentence | None:
    """None for what is the same in every language, such as a language's own name."""
    is_words = any(map(str.isalpha, string.message)) and not string.extras.get("own")
    if location not in _CONTEXTS or not is_words:
        return None
    return Sentence(string.message, context=_CONTEXTS[location])


class Translator(app_commands.Translator):
    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        code = language.code_for(locale.value)
        if code in ("", "en") or not (sentence := sentence_for(string, context.location)):
            return None
        return language.language(code).sentence(sentence)
