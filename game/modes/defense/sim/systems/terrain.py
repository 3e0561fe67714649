"""Whoever is in a zone, stands on a slot with a buff or is in a family's set has that buff."""

import esper

from game.modes.defense.content import families
from game.modes.defense.sim import army
from game.modes.defense.sim.abilities import buffs, harm
from game.modes.defense.sim.battle import PLAYER_ENTITY, Battle


class ApplyTerrain(esper.Processor):
    def process(self, battle: Battle) -> None:
        if battle.field.terrain or battle.family_buffs is None:
            apply_terrain(battle)
            harm.settle(battle)


def apply_terrain(battle: Battle) -> None:
    """Only those that have come or gone cost more than a look."""
    unit_on = {unit.defender.slot: unit.entity for unit in battle.units.values() if unit.defender}
    if battle.family_buffs is None:
        battle.family_buffs = _family_buffs(battle)
    terrain, sets, holders = battle.field.terrain, battle.family_buffs, battle.on_terrain
    for buff in sorted({*terrain, *sets, *holders}):
        spans, slots = terrain.get(buff, ((), ()))
        inside = {*filter(None, map(unit_on.get, slots)), *sets.get(buff, ())}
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


def _family_buffs(battle: Battle) -> dict[str, set[int]]:
    found: dict[str, set[int]] = {}
    for family, bonus in families.reached(battle.tables, army.held(battle, locked_too=True)):
        groups = {"members": battle.tagged[family], "units": battle.units}
        found.setdefault(bonus.buff, set()).update(groups.get(bonus.to, [PLAYER_ENTITY]))
    return found
