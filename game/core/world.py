"""One esper world as an object. This is the only module that switches esper's global world.

esper's current world is shared by all threads, so worlds belong to the main thread.
"""

import itertools
import weakref
from collections.abc import Iterable
from operator import itemgetter
from typing import Any, TypeVar

import esper

C = TypeVar("C")

_names = (f"world-{number}" for number in itertools.count())
_abandoned: list[str] = []


class World:
    """Entities and their components, with queries in order of id.

    esper answers in set order, which differs between a game and its restored copy, and forgets
    every query when any entity changes. Here a query is sorted once and kept until a component
    of its own type comes or goes.
    """

    def __init__(self, systems: Iterable[esper.Processor] = ()) -> None:
        self._name = next(_names)
        self._queries: dict[type, list[tuple[int, Any]]] = {}
        self.last_id = 0
        esper.switch_world(self._name)
        # The collector may run in the middle of an esper call, so it only leaves a note.
        weakref.finalize(self, _abandoned.append, self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        for system in systems:
            esper.add_processor(system)

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def process(self, *arguments: object) -> None:
        """Run every system once, in order. Systems must not keep the world, or it never dies."""
        self._enter()
        esper.process(*arguments)

    def spawn(self, *components: object) -> int:
        self._enter()
        for component in components:
            self._queries.pop(type(component), None)
        self.last_id = esper.create_entity(*components)
        return self.last_id

    def despawn(self, entity: int) -> None:
        for component in self.components(entity):
            self._queries.pop(type(component), None)
        esper.delete_entity(entity, immediate=True)

    def add(self, entity: int, component: object) -> None:
        """Attach a component, in place of any of the same type."""
        self._enter()
        self._queries.pop(type(component), None)
        esper.add_component(entity, component)

    def remove(self, entity: int, kind: type) -> None:
        self._enter()
        self._queries.pop(kind, None)
        esper.try_remove_component(entity, kind)

    def each(self, kind: type[C]) -> list[tuple[int, C]]:
        """Every (entity, component) of a type. The world may change while you loop over it."""
        rows = self._queries.get(kind)
        if rows is None:
            self._enter()
            rows = self._queries[kind] = sorted(esper.get_component(kind), key=itemgetter(0))
        return rows

    def get(self, entity: int, kind: type[C]) -> C:
        self._enter()
        return esper.component_for_entity(entity, kind)

    def find(self, entity: int, kind: type[C]) -> C | None:
        """The component, or None when the entity lacks it or is gone."""
        self._enter()
        return esper.try_component(entity, kind)

    def components(self, entity: int) -> tuple[Any, ...]:
        self._enter()
        return esper.components_for_entity(entity)

    def entities(self) -> list[int]:
        self._enter()
        return sorted(esper.get_entities())

    def restore(self, entities: dict[int, list[Any]], last_id: int) -> None:
        """Fill an empty world with entities under the ids that they had."""
        for entity, components in entities.items():
            self._continue_ids_from(entity)
            self.spawn(*components)
        self._continue_ids_from(last_id + 1)
        self.last_id = last_id

    def _continue_ids_from(self, entity: int) -> None:
        self._enter()
        # esper has no public way to choose an id; pyproject.toml pins its minor version.
        esper._entity_count = itertools.count(entity)
