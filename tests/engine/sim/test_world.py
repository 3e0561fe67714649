import gc
from dataclasses import dataclass

import esper

from game.engine.sim.world import World


@dataclass
class Tag:
    value: int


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


def test_abandoned_worlds_are_deleted():
    gc.collect()
    World()
    before = len(esper.list_worlds())
    for _ in range(50):
        World()
    assert len(esper.list_worlds()) <= before


def test_a_query_is_unmoved_by_changes_and_the_next_one_shows_them():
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
