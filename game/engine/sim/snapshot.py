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
        self._names = {kind: name for name, kind in kinds.items()}
        self._adapters = {name: TypeAdapter[Any](kind) for name, kind in kinds.items()}

    def dump(self, world: World) -> dict[str, dict[int, Json]]:
        """Every component's fields, by name and then by entity. An unnamed type is a KeyError."""
        stored: dict[str, dict[int, Json]] = {name: {} for name in self._adapters}
        for entity in world.entities():
            for component in world.components(entity):
                name, fields = self.dump_one(component)
                stored[name][entity] = fields
        return stored

    def dump_one(self, component: object) -> tuple[str, Json]:
        name = self._names[type(component)]
        return name, self._adapters[name].dump_python(component, by_alias=True)

    def load(self, name: str, fields: Json) -> object:
        return self._adapters[name].validate_python(fields)
