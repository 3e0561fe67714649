"""One esper world as an object. This is the only module that switches esper's global world.

esper's current world is shared by all threads, so worlds belong to the main thread.
"""

import itertools
import weakref
from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import itemgetter
from typing import Any, TypeVar, overload

import esper

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")

Schedule = Mapping[str, Sequence[esper.Processor]]
"""Systems in named phases. The phases run in order, and so do the systems within a phase."""

_names = (f"world-{number}" for number in itertools.count())
_abandoned: list[str] = []


class _Index:
    """The components of one type by entity, and as rows that are made when a query asks."""

    __slots__ = ("by_entity", "rows")

    def __init__(self) -> None:
        self.by_entity: dict[int, Any] = {}
        self.rows: list[tuple[int, Any]] | None = None

    def put(self, entity: int, component: object) -> None:
        self.by_entity[entity] = component
        self.rows = None

    def drop(self, entity: int) -> None:
        del self.by_entity[entity]
        self.rows = None


class World:
    """Entities and their components, with queries in order of id.

    esper's queries come in set order, which differs between a game and its restored copy, and it
    drops every cached query when any entity changes. So this class keeps its own index for each
    type. It also numbers the entities itself, because esper can't give one the id from a save.
    """

    def __init__(self, schedule: Schedule | None = None) -> None:
        self._name = next(_names)
        self._indexes: defaultdict[type, _Index] = defaultdict(_Index)
        self._esper_ids: dict[int, int] = {}
        self.last_id = 0
        esper.switch_world(self._name)
        # The garbage collector may run in the middle of an esper call, so deletion is put off.
        weakref.finalize(self, _abandoned.append, self._name)
        while _abandoned:
            esper.delete_world(_abandoned.pop())
        for number, phase in enumerate(schedule.values() if schedule else ()):
            for system in phase:
                esper.add_processor(system, priority=-number)  # the highest runs first

    def _enter(self) -> None:
        if esper.current_world != self._name:
            esper.switch_world(self._name)

    def process(self, *arguments: object) -> None:
        """Run every system once, in order. A system that keeps the world stops it being freed."""
        self._enter()
        esper.process(*arguments)

    def spawn(self, *components: object) -> int:
        self._enter()
        entity = self.last_id = self.last_id + 1
        self._esper_ids[entity] = esper.create_entity(*components)
        for component in components:
            self._indexes[type(component)].put(entity, component)
        return entity

    def despawn(self, entity: int) -> None:
        for component in self.components(entity):
            self._indexes[type(component)].drop(entity)
        esper.delete_entity(self._esper_ids.pop(entity), immediate=True)

    def add(self, entity: int, component: object) -> None:
        """Attach a component, in place of any of the same type."""
        self._enter()
        esper.add_component(self._esper_ids[entity], component)
        self._indexes[type(component)].put(entity, component)

    def remove(self, entity: int, kind: type) -> None:
        """Detach a component, if the entity has one."""
        index = self._indexes[kind]
        if entity in index.by_entity:
            self._enter()
            esper.remove_component(self._esper_ids[entity], kind)
            index.drop(entity)

    @overload
    def query(self, a: type[A], /) -> Sequence[tuple[int, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /) -> Sequence[tuple[int, A, B]]: ...
    @overload
    def query(self, a: type[A], b: type[B], c: type[C], /) -> Sequence[tuple[int, A, B, C]]: ...
    @overload
    def query(
        self, a: type[A], b: type[B], c: type[C], d: type[D], /
    ) -> Sequence[tuple[int, A, B, C, D]]: ...
    def query(self, first: type, /, *others: type) -> Sequence[tuple[Any, ...]]:
        """A row of (entity, *components) for each entity that has all the types, in order of id.

        The rows are a copy, so the world may change while you loop over them. The cost follows the
        number of entities that have the first type, so put the rarest first.
        """
        index = self._indexes[first]
        if index.rows is None:
            index.rows = sorted(index.by_entity.items(), key=itemgetter(0))
        rows: list[tuple[Any, ...]] = index.rows
        for kind in others:
            found = self._indexes[kind].by_entity
            rows = [(*row, found[row[0]]) for row in rows if row[0] in found]
        return rows

    def lookup(self, kind: type[C]) -> Mapping[int, C]:
        """A live, unordered view of one type by entity. In a hot loop it is faster than `get`."""
        return self._indexes[kind].by_entity

    def get(self, entity: int, kind: type[C]) -> C:
        component: C = self._indexes[kind].by_entity[entity]
        return component

    def find(self, entity: int, kind: type[C]) -> C | None:
        """The component, or None when the entity lacks it or is gone."""
        return self._indexes[kind].by_entity.get(entity)

    def components(self, entity: int) -> tuple[Any, ...]:
        self._enter()
        return esper.components_for_entity(self._esper_ids[entity])

    def entities(self) -> list[int]:
        return sorted(self._esper_ids)

    def restore(self, entities: Mapping[int, Sequence[object]], last_id: int) -> None:
        """Fill an empty world with entities under the ids that they had."""
        for entity, components in entities.items():
            self.last_id = entity - 1
            self.spawn(*components)
        self.last_id = last_id
