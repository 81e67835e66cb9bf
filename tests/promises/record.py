"""`python -m tests.promises.record` describes a release, in files that are never written again."""

from importlib.metadata import version

from tests.promises import facts, interface, internals, stored

if __name__ == "__main__":
    descriptions = {
        f"stored-{len(internals.MIGRATIONS)}": stored.describe(),
        f"interface-{version('cardnight')}": interface.describe(interface.public_names()),
    }
    for name, description in descriptions.items():
        path = facts.HERE / f"{name}.jsonl"
        if path.exists():
            print(f"{path.name} stays as it is.")
        else:
            facts.write(path, description)
