"""One esper world as an object. This is the only module that switches esper's global world.

esper's current world is shared by all threads, so worlds belong to the main thread.
"""

import itertools
import weakref
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar, overload

import esper

A = TypeVar("A")
B = TypeVar("B")
C = TypeVar("C")
D = TypeVar("D")

_names = (f"world-{number}" for number in itertools.count())
_abandoned: list[str] = []


class _Index:
    """The components of one type, by entity and in order of entity."""

    __slots__ = ("answer", "by_entity", "rows")

    def __init__(self) -> None:
        self.by_entity: dict[int, Any] = {}
        self.rows: list[tuple[int, Any]] = []
        self.answer: list[tuple[int, Any]] | None = None
        """A copy of the rows that callers may loop over while the rows change."""

    def put(self, entity: int, component: object) -> None:
        row = bisect_left(self.rows, (entity,))
        if entity in self.by_entity:
            self.rows[row] = entity, component
        else:
            self.rows.insert(row, (entity, component))
        self.by_entity[entity] = component
        self.answer = None

    def drop(self, entity: int) -> None:
        del self.by_entity[entity], self.rows[bisect_left(self.rows, (entity,))]
        self.answer = None


class World:
    """Entities and their components, with queries in order of id.

    esper answers in set order, which differs between a game and its restored copy, and forgets
    every query when any entity changes. So queries are answered from an index for each type,
    which a change updates and never rebuilds.
    """

    def __init__(self, systems: Iterable[esper.Processor] = ()) -> None:
        self._name = next(_names)
        self._indexes: defaultdict[type, _Index] = defaultdict(_Index)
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
        entity = self.last_id = esper.create_entity(*components)
        for component in components:
            self._indexes[type(component)].put(entity, component)
        return entity

    def despawn(self, entity: int) -> None:
        for component in self.components(entity):
            self._indexes[type(component)].drop(entity)
        esper.delete_entity(entity, immediate=True)

    def add(self, entity: int, component: object) -> None:
        """Attach a component, in place of any of the same type."""
        self._enter()
        esper.add_component(entity, component)
        self._indexes[type(component)].put(entity, component)

    def remove(self, entity: int, kind: type) -> None:
        """Detach a component, if the entity has one."""
        index = self._indexes[kind]
        if entity in index.by_entity:
            self._enter()
            esper.remove_component(entity, kind)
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
        if index.answer is None:
            index.answer = index.rows.copy()
        rows: list[tuple[Any, ...]] = index.answer
        for kind in others if rows else ():
            found = self._indexes[kind].by_entity
            rows = [(*row, found[row[0]]) for row in rows if row[0] in found]
        return rows

    def lookup(self, kind: type[C]) -> Mapping[int, C]:
        """`get` and `find` for a hot loop. It stays up to date; its order means nothing."""
        return self._indexes[kind].by_entity

    def get(self, entity: int, kind: type[C]) -> C:
        component: C = self._indexes[kind].by_entity[entity]
        return component

    def find(self, entity: int, kind: type[C]) -> C | None:
        """The component, or None when the entity lacks it or is gone."""
        return self._indexes[kind].by_entity.get(entity)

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
