import tomllib
from pathlib import Path

import discord
import pytest
from click.testing import CliRunner
from msgspec.structs import replace

import bot
from bot.cli import main
from bot.config import Blackjack, Config

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "config.toml"


def test_the_example_has_every_key_with_its_default():
    assert bot.load_config(EXAMPLE) == bot.load_config()
    text = EXAMPLE.read_text("utf-8")
    keys = tomllib.loads(
        text.replace("# database =", "database =").replace("# shard_ids =", "shard_ids =")
    )
    assert set(keys) == set(Config.__struct_fields__)
    assert set(keys["blackjack"]) == set(Blackjack.__struct_fields__)


def test_a_file_saved_by_notepad(file, monkeypatch):
    file.write_bytes(
        '\ufefftoken = " Bot a.b.c "\r\ndatabase = "données/x.db"\r\nmax_decks = "7"'.encode()
    )
    config = bot.load_config(file)
    assert (config.token, config.database) == ("a.b.c", str(file.parent / "données" / "x.db"))
    assert config.max_decks == 7 and "a.b.c" not in repr(config)
    monkeypatch.setenv("DISCORD_TOKEN", '"d.e.f"\n')
    assert bot.load_config(file).token == "d.e.f"


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        ("", "There is no bot token: copy one from"),
        ('token = "SECRET one"', "spaces or stray characters"),
        ("token = SECRET.a.b", "line 1"),
        ("token = “SECRET”", "straight"),
        ('Tokn = "SECRET"', "Did you mean `token`?"),
        ('[blackjack]\ntoken = "SECRET"', "belongs above the line [blackjack]"),
        ("decks = 2", "belongs under the line [blackjack]"),
        ('turn_seconds = "soon"', "`turn_seconds` is wrong. Expected a whole number"),
        ("max_decks = 0", ">= 1"),
        ("shard_ids = [1]", "below `shard_count`"),
        ("[blackjack]\nmin_bet = 15", "multiple of 10"),
        ('[blackjack]\npays = "2:1"', "blackjack.pays"),
        (r'database = "C:\temp\new.db"', "/ in place of each backslash"),
        ('token = "SECRET"\ndatabase = "config.toml/x.db"', "Cannot use"),
        ('token = "SECRET"\ndatabase = "."', "Cannot use"),
        ('token = "SECRET"'.encode("utf-16"), "Save it again as UTF-8"),
        (None, "Cannot read"),
    ],
)
def test_a_mistake_ends_in_a_sentence(file, text, answer, monkeypatch):
    monkeypatch.setattr(discord.Client, "login", lambda *_: pytest.fail("it tried to connect"))
    if text is not None:
        file.write_bytes(text if isinstance(text, bytes) else text.encode())
    result = CliRunner().invoke(main, ["run", "--config", str(file)], catch_exceptions=False)
    assert result.exit_code == 1 and answer in result.output and "SECRET" not in result.output


def test_create_bot_needs_no_token_and_touches_nothing():
    config = bot.load_config()
    assert isinstance(bot.create_bot(config), discord.Client)
    assert bot.create_bot(replace(config, shard_count=4, shard_ids=(1, 3))).shard_ids == [1, 3]
    assert not Path(config.database).parent.exists()
