"""Every sentence in the source is one that a translator gets, and can translate."""

import ast
import re
from string import Formatter

from bot.display.remedies import REMEDIES
from cards.remedies import Remedy
from tests.texts.catalogue import ROOT, SOURCES, extracted

# How many of a call's first arguments are literals.
MAKERS = {"Text": 1, "Text.plural": 2, "Text.in_context": 2}


def calls():
    for file in SOURCES:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Call) and (maker := ast.unparse(node.func)) in MAKERS:
                yield f"{file.relative_to(ROOT)}:{node.lineno}", maker, node


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name is not None}


def test_babel_finds_each_sentence_and_each_placeholder_has_its_argument():
    found = list(calls())
    assert len(found) > 500
    for where, maker, call in found:
        literals = [ast.literal_eval(each) for each in call.args[: MAKERS[maker]]]
        context = literals.pop(0) if maker == "Text.in_context" else None
        assert extracted().get(literals[0], context), where
        given = {each.arg for each in call.keywords}
        if None not in given:  # as with **arguments
            used = set.union(*map(placeholders, literals))
            assert given <= used <= given | ({"count"} if maker == "Text.plural" else set()), where


def test_the_rules_name_no_command_and_no_button():
    naming = re.compile(r"(^|[\s`(])/[a-z]|\b(press|presses|tap|click|buttons)\b", re.IGNORECASE)
    rules = [
        message.id if isinstance(message.id, str) else message.id[0]
        for message in extracted()
        if any(file.startswith("cards") for file, _ in message.locations)
    ]
    assert rules and not list(filter(naming.search, rules))


def test_every_remedy_has_its_words():
    assert set(REMEDIES) == set(Remedy)
