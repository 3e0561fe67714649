from dataclasses import dataclass
from typing import Annotated

import pytest

from game.engine.sim.snapshot import ComponentNames, stored_as
from game.engine.sim.world import World


@dataclass
class Health:
    current: Annotated[int, stored_as("hp")]
    maximum: int = 10


def test_a_component_and_its_fields_are_stored_under_their_stable_names():
    names, world = ComponentNames(Body=Health), World()
    entity = world.spawn(Health(current=3))
    assert names.dump(world) == {"Body": {entity: {"hp": 3, "maximum": 10}}}
    assert names.load("Body", {"hp": 3}) == Health(3)


def test_a_component_without_a_name_is_never_left_out_silently():
    world = World()
    world.spawn(Health(3))
    with pytest.raises(KeyError, match="Health"):
        ComponentNames().dump(world)
