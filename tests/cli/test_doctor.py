"""What `doctor` does without Discord. The rest is in tests/wire."""

import copy

import pytest
from click.testing import CliRunner

from bot.chat import command_sync
from bot.chat.client import Cardnight
from bot.cli.doctor import Id, doctor
from bot.config import Config


@pytest.mark.parametrize(
    "given",
    [
        "42",
        " 42 ",
        "<#42>",
        "<@42>",
        *(f"https://discord.com/channels/7/42{x}" for x in ("", "/9")),
    ],
)
def test_an_id_may_be_pasted_in_any_form(given):
    assert Id().convert(given, None, None) == 42


@pytest.mark.parametrize(
    ("options", "hint"),
    [
        (["--try", "#cards"], "Developer Mode"),
        (["--try", "0"], "Developer Mode"),
        (["--dm", "1"], "goes with --try"),
        (["--try", "1", "--health"], "either"),
    ],
)
def test_misuse_is_explained(options, hint, tmp_path):
    result = CliRunner().invoke(doctor, [*options, "--config", str(tmp_path / "none.toml")])
    assert result.exit_code == 2 and hint in result.output


def as_discord_returns(part):
    if isinstance(part, list):
        return [as_discord_returns(each) for each in part]
    if not isinstance(part, dict):
        return part
    kept = {k: v for k, v in part.items() if v is not False and v != []}
    inner = {
        k: v if k.endswith("localizations") else as_discord_returns(v) for k, v in kept.items()
    }
    return inner | {"name_localizations": part.get("name_localizations") or None}


def fields(part):
    for each in part if isinstance(part, list) else ():
        for key, value in each.items() if isinstance(each, dict) else ():
            yield each, key
            yield from fields(value)


async def test_a_change_to_any_field_of_a_command_is_seen_and_discords_own_are_not():
    tree = Cardnight(Config()).tree
    sent = await command_sync.payloads(tree)
    assert await command_sync.are_current(
        tree, [*as_discord_returns(sent), {"type": 4, "name": "go"}]
    )
    assert not await command_sync.are_current(tree, sent[1:])
    sent = copy.deepcopy(sent)
    for key, holder in {key: holder for holder, key in fields(sent)}.items():
        before, holder[key] = holder[key], "changed"
        # `contexts` has replaced `dm_permission`.
        assert await command_sync.are_current(tree, sent) == (key == "dm_permission"), key
        holder[key] = before
