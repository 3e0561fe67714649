"""Stable names for what saves store, so that renaming a class or a field needs no migration."""

from typing import Any

from pydantic import Field, TypeAdapter

from game.engine.sim.game import Json
from game.engine.sim.world import World


def stored_as(name: str) -> object:
    """Annotates a field whose name in saves differs. Dump its owner with `by_alias=True`."""
    return Field(alias=name)


class ComponentNames:
    """Converts components to JSON and back. Each keyword is the name of a type in saves."""

    def __init__(self, **kinds: type) -> None:
        self._kinds: dict[str, type[Any]] = kinds
        self._adapters = {name: TypeAdapter[Any](kind) for name, kind in kinds.items()}

    def dump(self, world: World) -> dict[str, dict[int, Json]]:
        """The fields of every component, by stored name and then by entity."""
        return {
            name: {
                entity: adapter.dump_python(component, by_alias=True)
                for entity, component in world.query(self._kinds[name])
            }
            for name, adapter in self._adapters.items()
        }

    def load(self, name: str, fields: Json) -> object:
        return self._adapters[name].validate_python(fields)
