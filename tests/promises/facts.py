"""A description maps dotted paths to facts. This says which changes to one break a promise.

A fact is a dict, and these of its keys may change in one direction:

- `takes`, `choices` and `caught_as` may grow, and `least` and `most` may loosen;
- `required` may go, and `default` and `exported` may come;
- `arguments` may gain optional ones that shift no other.
"""

import json
from pathlib import Path

HERE = Path(__file__).parent


def read(path):
    return dict(map(json.loads, path.read_text("utf-8").splitlines()))


def write(path, description):
    lines = (json.dumps(each, ensure_ascii=False) for each in description.items())
    with path.open("x", encoding="utf-8") as file:
        file.writelines(f"{line}\n" for line in lines)


def fact(**parts):
    return {key: value for key, value in parts.items() if value is not None}


def breaks(recorded, now):
    """What is wrong, by path."""
    found = {}
    for path, old in recorded.items():
        if (new := now.get(path)) is None:
            found[path] = "is gone"
        elif not all(_keeps(key, old.get(key), new.get(key)) for key in old | new):
            found[path] = f"was {old} and is {new}"
    for path, new in now.items():
        owner = recorded.get(path.rpartition(".")[0])
        if path not in recorded and new.get("required") and _had_fields(owner):
            found[path] = "is new, and needs a default"
    return found


def _had_fields(owner):
    """Old data can lack a field only if it can hold the field's struct."""
    return owner is not None and bool({"object", "array"} & set(owner.get("takes", ["object"])))


def _keeps(key, old, new):
    match key:
        case "takes" | "caught_as":
            return set(old or ()) <= set(new or ())
        case "choices":
            return new is None or (old is not None and set(old) <= set(new))
        case "least":
            return new is None or (old is not None and new <= old)
        case "most":
            return new is None or (old is not None and new >= old)
        case "required":
            return old or not new
        case "default" | "exported":
            return old in (None, new)
        case "arguments":
            return None not in (old, new) and _takes_the_same_calls(old, new)
    return old == new


def _takes_the_same_calls(old, new):
    """Arguments are spelt as in a `def`: `seat`, `count=1`, `*`."""

    def by_position(arguments):
        before_star = arguments[: arguments.index("*")] if "*" in arguments else arguments
        return [each.partition("=")[0] for each in before_star]

    without_defaults = [each.partition("=")[0] for each in new]
    return (
        by_position(new)[: len(by_position(old))] == by_position(old)
        and all(each in (*new, *without_defaults, "*") for each in old)
        and all(each in old or "=" in each or each.startswith("*") for each in new)
    )


def is_under(path, root):
    return f"{path}.".startswith(f"{root}.")


def undeclared(found, rewrites):
    return {
        path: why for path, why in found.items() if not any(is_under(path, r) for r in rewrites)
    }


def unchanged(found, rewrites):
    return [root for root in rewrites if not any(is_under(path, root) for path in found)]
