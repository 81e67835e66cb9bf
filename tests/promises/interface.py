"""The interface: slash commands, the command line, config keys and the public Python names."""

import inspect
import typing
from importlib import import_module

import click
import discord

import bot
from bot.cli import main
from tests.promises import internals, shapes
from tests.promises.facts import fact

_SPECIAL = ("__iter__", "__len__", "__str__")
_FACTORY = "<factory>"  # how msgspec shows a default that is made afresh


def describe(python_names):
    return {
        **dict(_slash_commands()),
        **dict(_command_line("cli", main)),
        **shapes.describe("config", bot.Config),
        **{path: each for name in python_names for path, each in _python(name)},
    }


def _slash_commands():
    tree = bot.create_bot(bot.Config()).tree
    for command in tree.walk_commands():
        if isinstance(command, discord.app_commands.Command):
            path = f"/{command.qualified_name}"
            yield path, {}
            for option in command.parameters:
                yield f"{path}.{option.display_name}", _slash_option(option)


def _slash_option(option):
    has_default = not option.required and option.default is not None
    return fact(
        type=option.type.name,
        required=option.required or None,
        default=shapes.shown(option.default) if has_default else None,
        choices=[each.value for each in option.choices] or None,
        least=option.min_value,
        most=option.max_value,
    )


def _command_line(path, command):
    yield path, {}
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    for parameter in command.params:
        info = parameter.to_info_dict()
        kind, default = info["type"], info["default"]
        described = fact(
            type="flag" if info.get("is_flag") else kind["param_type"].replace("Range", ""),
            values=parameter.nargs if parameter.nargs != 1 else None,
            required=parameter.required or None,
            default=None if default is None or info.get("is_flag") else shapes.shown(default),
            choices=list(kind.get("choices", ())) or None,
            least=kind.get("min"),
            most=kind.get("max"),
        )
        flags = [*parameter.opts, *parameter.secondary_opts]
        for name in [arguments.index(parameter)] if parameter in arguments else flags:
            yield f"{path}.{name}", described
    for name, inner in getattr(command, "commands", {}).items():
        yield from _command_line(f"{path}.{name}", inner)


def public_names():
    """What is exported, and every type of ours that it takes or gives, as `module:name`."""
    games = [type(game).__module__.removesuffix(".game") for game in internals.GAMES.values()]
    names = {}
    for module in map(import_module, ["bot", "cards", *games]):
        # Simple Black Jack was released with no `__all__`.
        for name in getattr(module, "__all__", ("SimpleBlackjack", "Rules", "State")):
            names[getattr(module, name)] = f"{module.__name__}:{name}"
    waiting = list(names)
    while waiting:
        for each in _mentioned(waiting.pop(0)):
            if each not in names:
                names[each] = f"{each.__module__}:{each.__name__}"
                waiting.append(each)
    return list(names.values())


def names_in(description):
    return [path for path in description if path.rpartition(":")[2].isidentifier() and ":" in path]


def _mentioned(thing):
    if isinstance(thing, typing.NewType):
        return
    members = [getattr(thing, name, None) for name in _members(thing)]
    getters = [getattr(each, "fget", each) for each in members]
    for each in [thing, *filter(inspect.isroutine, getters)]:
        for hint in typing.get_type_hints(each, localns={"discord": discord}).values():
            yield from _classes_in(hint)
    yield from filter(_is_ours, members)  # such as a game's `state_type`


def _classes_in(hint):
    yield from filter(_is_ours, [typing.get_origin(hint) or hint])
    for inner in typing.get_args(hint):
        yield from _classes_in(inner)


def _is_ours(thing):
    return isinstance(thing, type) and thing.__module__.split(".")[0] in ("bot", "cards")


def _members(thing):
    owners = filter(_is_ours, getattr(thing, "__mro__", ()))
    names = {name for owner in owners for name in vars(owner)}
    return sorted(name for name in names if not name.startswith("_") or name in _SPECIAL)


def _python(path):
    module_name, name = path.split(":")
    try:
        module = import_module(module_name)
        thing = getattr(module, name)
    except (ImportError, AttributeError):
        return
    errors = [
        each.__name__ for each in getattr(thing, "__mro__", ()) if issubclass(each, Exception)
    ]
    described = fact(
        exported=name in getattr(module, "__all__", ()) or None,
        caught_as=errors[1:] or None,
        arguments=None if errors or _only_a_type(thing) else _arguments(thing),
    )
    yield path, described
    for member in _members(thing):
        value = getattr(thing, member)
        # A field may become a property, so those two are not told apart.
        arguments = _arguments(value) if inspect.isroutine(value) else None
        yield f"{path}.{member}", fact(arguments=arguments)


def _only_a_type(thing):
    return isinstance(thing, typing.NewType) or typing.Protocol in getattr(thing, "__bases__", ())


def _arguments(function):
    spelt = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in spelt:
            spelt.append("*")
        stars = {each.VAR_POSITIONAL: "*", each.VAR_KEYWORD: "**"}.get(each.kind, "")
        if each.default is each.empty:
            default = ""
        elif repr(each.default) == _FACTORY:
            default = "=made"
        else:
            default = f"={shapes.shown(each.default)}"
        spelt.append(f"{stars}{each.name}{default}")
    return [each for each in spelt if each != "self"]
