"""Imports a large module a small module at a time."""

import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.abc import InspectLoader
from importlib.machinery import ModuleSpec, PathFinder


def importing(name: str) -> Iterator[None]:
    """First what it imports from its own top package, then itself. It yields between them."""
    order: list[str] = []
    yield from _listing(name, set(), order)
    # Importing any part of a view runs the view's `__init__`, which may import all the rest.
    for each in sorted(order, key=lambda each: "view" in each.split(".")):
        import_module(each)
        yield
    import_module(name)


def _listing(name: str, seen: set[str], order: list[str]) -> Iterator[None]:
    if name in seen or name in sys.modules:
        return
    seen.add(name)
    spec = _find(name)
    if spec and isinstance(spec.loader, InspectLoader) and (code := spec.loader.get_code(name)):
        yield
        # The only names with dots in a module's own code are those of its imports.
        for other in code.co_names:
            if other.startswith(name.partition(".")[0] + "."):
                yield from _listing(other, seen, order)
        order.append(name)


def _find(name: str) -> ModuleSpec | None:
    """Unlike `importlib.util.find_spec`, it imports no package on the way."""
    if module := sys.modules.get(name):
        return module.__spec__
    parent = name.rpartition(".")[0]
    spec = _find(parent) if parent else None
    return PathFinder.find_spec(name, spec.submodule_search_locations) if spec else None
