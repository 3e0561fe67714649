import gc
from dataclasses import dataclass

import esper

from game.engine.sim.world import World


@dataclass
class Tag:
    value: int


@dataclass
class Name:
    text: str


@dataclass
class Log(esper.Processor):
    word: str

    def process(self, words):
        words.append(self.word)


def test_phases_run_in_order_and_so_do_their_systems():
    words = []
    World({"z": [Log("c"), Log("a")], "y": [], "x": [Log("d"), Log("b")]}).process(words)
    assert words == ["c", "a", "d", "b"]


def test_a_query_of_several_types_has_the_entities_with_all_and_is_safe_to_loop_over():
    world = World()
    late, _, _ = world.spawn(Tag(1)), world.spawn(Tag(2)), world.spawn(Name("no tag"))
    both = world.spawn(Name("both"), Tag(4), 0.5)
    world.add(late, Name("late"))
    assert world.query(Tag, float, Name) == [(both, Tag(4), 0.5, Name("both"))]
    visited = []
    for row in world.query(Name, Tag):
        visited.append(row)
        world.despawn(row[0])
        world.spawn(Name("new"), Tag(0))
    assert visited == [(late, Name("late"), Tag(1)), (both, Name("both"), Tag(4))]
    assert [name.text for _, name, _ in world.query(Name, Tag)] == ["new", "new"]


def test_worlds_are_separate_and_queries_come_in_order_of_id():
    first, second = World(), World()
    second.spawn(Tag(-1))
    entities = [first.spawn(Tag(number)) for number in range(300)]
    for entity in entities[:290]:
        first.despawn(entity)
    newest = first.spawn(Tag(300))
    assert [entity for entity, _ in first.query(Tag)] == [*entities[290:], newest]
    assert second.query(Tag) == [(1, Tag(-1))]


def test_a_restored_world_keeps_its_ids_and_goes_on_from_the_last():
    world = World()
    world.restore({4: [Tag(1)], 9: [Tag(2)]}, last_id=12)
    assert world.query(Tag) == [(4, Tag(1)), (9, Tag(2))]
    assert world.spawn(Tag(3)) == 13
    world.despawn(4)
    world.add(9, Name("nine"))
    assert world.entities() == [9, 13] and world.components(9) == (Tag(2), Name("nine"))


def test_abandoned_worlds_are_deleted():
    gc.collect()
    World()
    before = len(esper.list_worlds())
    for _ in range(50):
        World()
    assert len(esper.list_worlds()) <= before


def test_a_query_is_not_affected_by_changes_and_the_next_one_shows_them():
    world = World()
    bare, first, second = world.spawn(), world.spawn(Tag(1)), world.spawn(Tag(2))
    rows, live = world.query(Tag), world.lookup(Tag)
    world.add(bare, Tag(0))
    world.add(second, Tag(3))
    world.remove(first, Tag)
    world.remove(first, Tag)
    assert rows == [(first, Tag(1)), (second, Tag(2))]
    assert world.query(Tag) == sorted(live.items()) == [(bare, Tag(0)), (second, Tag(3))]
    assert world.find(first, Tag) is None and world.components(first) == ()
