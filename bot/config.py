"""The host's settings, and where they are kept."""

import difflib
import os
import re
import tomllib
from pathlib import Path
from typing import Annotated, Any

import msgspec
import platformdirs
from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from cards.blackjack.rules import Rules

TOKEN_VARIABLE = "DISCORD_TOKEN"


class ConfigError(Exception):
    """The message names the cause and the fix."""


def default_config_path() -> Path:
    return platformdirs.user_config_path("cardnight", appauthor=False) / "config.toml"


def default_database() -> str:
    return str(platformdirs.user_data_path("cardnight", appauthor=False) / "cardnight.db")


class Blackjack(Rules, frozen=True, forbid_unknown_fields=True):
    """The casino's rules wherever `/blackjack casino` is not given an option."""


class Config(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """config.example.toml explains every key."""

    token: str = ""
    database: Annotated[str, Meta(min_length=1)] = field(default_factory=default_database)
    turn_seconds: Annotated[int, Meta(ge=1, le=86_400)] = 60
    max_decks: Annotated[int, Meta(ge=1, le=1000)] = 100
    max_tables: Annotated[int, Meta(ge=1)] = 500
    commands_per_second: Annotated[int, Meta(ge=1)] = 5
    shard_count: Annotated[int, Meta(ge=1)] = 1
    shard_ids: Annotated[tuple[Annotated[int, Meta(ge=0)], ...], Meta(min_length=1)] | None = None
    blackjack: Blackjack = Blackjack()
    daily_backups: Annotated[int, Meta(ge=0)] = 7

    def __post_init__(self) -> None:
        if any(shard >= self.shard_count for shard in self.shard_ids or ()):
            raise ValueError(f"`shard_ids` must be below `shard_count` ({self.shard_count})")

    def __repr__(self) -> str:
        return f"Config(database={self.database!r})"  # never the token

    def house_rules(self, game: str) -> dict[str, Any]:
        """The host's choices for the options of a game that its starter leaves out."""
        return asdict(self.blackjack) if game == "blackjack-casino" else {}

    @property
    def least_bet(self) -> int:
        """Someone with fewer chips than this is broke."""
        return self.blackjack.min_bet

    @property
    def hears_dms(self) -> bool:
        """Discord sends what happens in DMs to shard 0 alone."""
        return not self.shard_ids or 0 in self.shard_ids

    def serves(self, guild: int) -> bool:
        """Whether Discord sends this server's events to this process."""
        return not self.shard_ids or (guild >> 22) % self.shard_count in self.shard_ids


def clean_token(pasted: str) -> str:
    return pasted.strip().strip("\"'").removeprefix("Bot ").strip()


def load_config(path: str | os.PathLike[str] | None = None) -> Config:
    """Read `path`, or else the default file if there is one. `DISCORD_TOKEN` beats its token."""
    file = Path(path).expanduser() if path else default_config_path()
    config = _read(file) if path or file.exists() else Config()
    token = clean_token(os.environ.get(TOKEN_VARIABLE, "")) or clean_token(config.token)
    if not config.database.isprintable():
        raise ConfigError(f"In {file}, write `database` with / in place of each backslash.")
    database = file.absolute().parent / os.path.expanduser(config.database)
    return replace(config, token=token, database=str(database))


def _read(file: Path) -> Config:
    try:
        return msgspec.convert(tomllib.loads(file.read_text("utf-8-sig")), Config, strict=False)
    except OSError as error:
        raise ConfigError(
            f"Cannot read {file}: {error.strerror}. Check the path, or run `cardnight init`."
        ) from None
    except UnicodeDecodeError:
        raise ConfigError(f"{file} is not UTF-8 text. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise ConfigError(
            f"{file} is not valid TOML: {error}. Write each setting once, as key = value, with "
            'text in straight "quotes" and / in paths.'
        ) from None
    except msgspec.ValidationError as error:
        raise ConfigError(f"In {file}: {_explained(str(error))}") from None


def _explained(error: str) -> str:
    problem, _, where = error.partition(" - at `$.")
    where = where.rstrip("`")
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem):
        return _unknown_key(unknown[1], in_blackjack=bool(where))
    for jargon, words in (
        ("`int`", "a whole number"),
        ("`float`", "a decimal"),
        ("`str`", "text in quotes"),
        ("`bool`", "true or false"),
        ("Invalid enum value", "Unknown value"),
    ):
        problem = problem.replace(jargon, words)
    key = f"`{where}` is wrong. " if where else ""
    return f"{key}{problem.rstrip('.')}. config.example.toml shows what each key takes."


def _unknown_key(key: str, *, in_blackjack: bool) -> str:
    top, casino = Config.__struct_fields__, Blackjack.__struct_fields__
    if key in (top if in_blackjack else casino):
        return f"`{key}` belongs {'above' if in_blackjack else 'under'} the line [blackjack]."
    known = casino if in_blackjack else top
    close = difflib.get_close_matches(key.lower(), known, 1)
    fix = f"Did you mean `{close[0]}`?" if close else f"The keys are {', '.join(known)}."
    return f"there is no key `{key}`. {fix}"
