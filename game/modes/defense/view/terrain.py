"""Whom the buffs of zones and slots act on, and what they would do to a unit."""

from copy import copy

from game.modes.defense.content import families
from game.modes.defense.sim import army
from game.modes.defense.sim.abilities.compiler import Compiled, Compiler
from game.modes.defense.sim.abilities.triggers import TRIGGERS, sides_heard
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Buff
from game.modes.defense.sim.stats import ENEMIES, PLAYER, STATS, UNITS, Side


class TerrainGuide:
    def __init__(self, battle: Battle) -> None:
        field = battle.field
        compiled = Compiler(battle.tables).buffs if field.terrain else {}
        self.sides = {
            key: [side for side in (ENEMIES, UNITS) if _acts_on(compiled[key], side)]
            for key in field.terrain
        }
        """Everyone in a zone has its buff, but one that only slows means nothing to a unit."""
        self.slot_buffs: dict[int, list[str]] = {}
        """Those that a unit would feel. A slot's own are there even if they only mark the unit."""
        own = {(given.slot, given.buff) for given in field.slot_buffs}
        for key, terrain in field.terrain.items():
            for slot in dict.fromkeys(terrain.slots):
                if UNITS in self.sides[key] or (slot, key) in own:
                    self.slot_buffs.setdefault(slot, []).append(key)


def _acts_on(buff: Compiled, side: Side) -> bool:
    """Rules that act on their holder, but never on one of this side, are meant for the other."""
    if any(each.find or {side, PLAYER} & {*STATS[each.stat].sides} for each in buff.modifiers):
        return True
    on_self = buff.notes.on_self
    return (not on_self or any(side in each.sides for each in on_self)) and any(
        side in TRIGGERS[rule.trigger].subjects or sides_heard(rule.trigger, rule.of, side)
        for rule in buff.rules
    )


def from_families(battle: Battle, actor: Actor) -> list[str]:
    """The buffs that it has as set bonuses."""
    if not actor.buffs or actor.enemy:
        return []
    found = [
        bonus.buff
        for family, bonus in families.reached(battle.tables, army.held(battle, locked_too=True))
        if (bonus.to == "player") == (actor is battle.player)
        and (bonus.to != "members" or family in actor.kind.tags)
    ]
    return [key for key in dict.fromkeys(found) if key in actor.buffs]


def as_if_on(battle: Battle, unit: Actor, slot: int) -> Actor:
    """A copy with the buffs of that slot. Modifiers that read the field stay as they are now."""
    there = {key for key, terrain in battle.field.terrain.items() if slot in terrain.slots}
    here = {
        key for key in battle.field.terrain if key in unit.buffs and unit.buffs[key].from_terrain
    }
    kept = set(from_families(battle, unit))  # these go along
    here, there = here - kept, there - kept
    if there == here:
        return unit
    ghost, player = copy(unit), battle.player.entity
    ghost.buffs = {key: copy(buff) for key, buff in unit.buffs.items()}
    for key in here - there:
        ghost.buffs[key].stacks = max(1, ghost.buffs[key].stacks - 1)
        if not ghost.buffs[key].until:
            del ghost.buffs[key]
    for key in sorted(there - here):
        buff = ghost.buffs.setdefault(key, Buff(0, 1.0, 0, 0, 0, player, player, True))
        buff.stacks = min(buff.stacks + 1, battle.program.buffs[key].max_stacks)
    ghost.buff_kinds = [kind for key, kind in battle.program.buffs.items() if key in ghost.buffs]
    ghost.update_stats()
    return ghost
