"""Whoever is in a zone, or stands on a slot with a buff, has that buff."""

import esper

from game.modes.defense.sim.abilities import buffs, harm
from game.modes.defense.sim.battle import Battle


class ApplyTerrain(esper.Processor):
    def process(self, battle: Battle) -> None:
        if battle.field.terrain:
            apply_terrain(battle)
            harm.settle(battle)


def apply_terrain(battle: Battle) -> None:
    """Only those that have come or gone cost more than a look."""
    unit_on = {unit.defender.slot: unit.entity for unit in battle.units.values() if unit.defender}
    terrain, holders = battle.field.terrain, battle.on_terrain
    for buff in sorted({*terrain, *holders}):
        spans, slots = terrain.get(buff, ((), ()))
        inside = set(filter(None, map(unit_on.get, slots)))
        if battle.lane_index.is_anyone_on(spans):
            inside.update(battle.lane_index.unordered_on(spans))
        if inside == (before := holders[buff]):
            continue
        kind = battle.program.buffs[buff]
        for entity in sorted(before - inside):
            buffs.leave_terrain(battle, battle.actors[entity], kind)
        for entity in sorted(inside - before):
            actor = battle.actors[entity]
            buffs.enter_terrain(battle, actor, kind)
            if actor.enemy:
                battle.announce("enter", actor, actor, actor, word=buff)
