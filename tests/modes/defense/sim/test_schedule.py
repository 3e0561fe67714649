"""A system may go in any phase, and what it hands over to a later one arrives."""

import esper
import pytest

from game.modes.defense.sim import army
from game.modes.defense.sim.actor import NOBODY
from game.modes.defense.sim.components import Enemy
from game.modes.defense.sim.events import EnemyDied, ShotFired
from game.modes.defense.sim.happenings import Fall, Hit, Order
from game.modes.defense.sim.saving import snapshot
from tests.support.defense import Yard


class OnFirstTick(esper.Processor):
    def __init__(self, act):
        self.act = act

    def process(self, battle):
        if battle.state.tick == 1:
            self.act(battle, battle.actors[battle.world.query(Enemy)[0][0]])


@pytest.fixture
def yard_with(tmp_path, monkeypatch):
    def make(phase, act):
        systems = [OnFirstTick(act), *snapshot.SCHEDULE[phase]]
        monkeypatch.setattr(snapshot, "SCHEDULE", {**snapshot.SCHEDULE, phase: systems})
        return Yard(tmp_path)

    return make


@pytest.mark.parametrize("phase", ["spawn", "impact", "damage"])
def test_a_hit_from_any_earlier_phase_is_dealt_once(yard_with, phase):
    yard = yard_with(
        phase, lambda battle, enemy: battle.hits.append(Hit(enemy, 7, "magic", NOBODY))
    )
    enemy = yard.enemy(7)
    yard.send("wait 1")
    assert yard.harm(enemy) == [7]


def test_an_order_from_an_earlier_phase_is_fired_once(yard_with):
    def order(battle, enemy):
        battle.orders.append(Order(army.unit_at(battle, 0), [enemy.entity]))

    yard = yard_with("spawn", order)
    yard.hold("archer")
    yard.enemy(0)  # out of the archer's range
    assert sum(isinstance(event, ShotFired) for event in yard.send("wait 1")) == 1


def test_an_enemy_killed_in_an_earlier_phase_dies_once(yard_with):
    def kill(battle, enemy):
        enemy.health.current = 0
        battle.fallen[enemy.entity] = Fall(enemy, NOBODY)

    yard = yard_with("spawn", kill)
    yard.enemy(7)
    assert sum(isinstance(event, EnemyDied) for event in yard.send("wait 1")) == 1
