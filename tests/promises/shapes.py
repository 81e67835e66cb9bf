"""A type as msgspec encodes it. No name of a class, a module or a Python field comes into it."""

import json

import msgspec
from msgspec import inspect as mi

from cards import Card
from tests.promises.facts import fact

_PLAIN = {
    mi.AnyType: "any",
    mi.BoolType: "bool",
    mi.FloatType: "float",
    mi.IntType: "int",
    mi.NoneType: "null",
    mi.RawType: "raw",
    mi.StrType: "str",
}


def describe(path, kind):
    description = {}
    _add(description, path, mi.type_info(kind), {})
    return description


def shown(default):
    """A default as JSON."""
    if isinstance(default, msgspec.Struct) and _is_blank(default):
        return "blank"  # its own fields have their defaults described, and may gain more
    if isinstance(default, float) and default.is_integer():
        default = int(default)
    plain = msgspec.to_builtins(
        default, enc_hook=lambda each: each.code if isinstance(each, Card) else str(each)
    )
    return json.dumps(plain, ensure_ascii=False)


def _is_blank(struct):
    fields = msgspec.structs.fields(struct)
    return not any(each.required for each in fields) and struct == type(struct)()


def _add(description, path, kind, above, **known):
    """`above` has the path of each struct that this lies in, since one can hold its own kind."""
    here = description[path] = {"takes": [], **known}
    for each in kind.types if isinstance(kind, mi.UnionType) else [kind]:
        while isinstance(each, mi.Metadata):
            each = each.type
        here["takes"] += _names(description, path, each, above)
        least = getattr(each, "ge", getattr(each, "min_length", None))
        most = getattr(each, "le", getattr(each, "max_length", None))
        here |= fact(least=least, most=most)


def _names(description, path, kind, above):
    """What JSON may stand for one type. Whatever lies inside it is added to the description."""
    match kind:
        case mi.StructType() if kind.cls in above:
            return [f"as {above[kind.cls]}"]
        case mi.StructType():
            shape = "array" if kind.array_like else "object"
            if kind.tag is not None:
                path = f"{path}.{kind.tag_field}={kind.tag}"
                description[path] = {"takes": [shape]}
            for position, field in enumerate(kind.fields):
                known = fact(at=position if kind.array_like else None, **_default(field))
                inside = above | {kind.cls: path}
                _add(description, f"{path}.{field.encode_name}", field.type, inside, **known)
            return [shape] if kind.tag is None else [f"{kind.tag_field}={kind.tag}"]
        case mi.DictType():
            _add(description, f"{path}.*", kind.value_type, above)
            return [f"map by {key}" for key in _names(description, path, kind.key_type, above)]
        case mi.CollectionType():
            _add(description, f"{path}.*", kind.item_type, above)
            return ["set" if isinstance(kind, mi.SetType | mi.FrozenSetType) else "list"]
        case mi.TupleType():
            for position, item in enumerate(kind.item_types):
                _add(description, f"{path}.{position}", item, above)
            return [f"list of {len(kind.item_types)}"]
        case mi.LiteralType():
            return [repr(value) for value in kind.values]
        case mi.EnumType():
            return [repr(member.value) for member in kind.cls]
        case mi.CustomType() if issubclass(kind.cls, str | Card):
            return ["card" if kind.cls is Card else "str"]
    if type(kind) not in _PLAIN:
        raise TypeError(f"Teach {__name__} how {kind} at {path} is encoded.")
    return [_PLAIN[type(kind)]]


def _default(field):
    if field.required:
        return {"required": True}
    if field.default_factory is msgspec.NODEFAULT:
        return {"default": shown(field.default)}
    made = field.default_factory()
    # A secret, an id or a path in the user's home is never the same twice.
    return {"default": "made" if isinstance(made, str) else shown(made)}
