"""Opens a snapshot of madang-save 1, in which each ability and each status was a component."""

from copy import deepcopy

from game.engine.sim.game import MIGRATED, Json
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.actor import NO_ENTITY
from game.modes.defense.sim.battle import PLAYER_ENTITY
from game.modes.defense.sim.clock import (
    AFTER_ATTACKS,
    AFTER_MOVING,
    BEFORE_MOVING,
    MOMENTS_PER_TICK,
    NEVER,
    TICKS_PER_SECOND,
    ticks,
)

_KEPT = "Defender", "Invader", "Walker", "Body", "Besieger", "Spawner", "Shot"
_STATUSES = {
    "Slowed": "slowed",
    "Broken": "armour_broken",
    "Marked": "wanted",
    "Burning": "burning",
}


def with_buffs(snapshot: Json, tables: Tables) -> Json:
    return snapshot if "departed" in snapshot else _Migration(deepcopy(snapshot), tables).result()


class _Migration:
    def __init__(self, snapshot: Json, tables: Tables) -> None:
        self._snapshot, self._tables = snapshot, tables
        self._tick: int = snapshot["state"]["tick"]
        self._departed: dict[int, Json] = {}

    def result(self) -> Json:
        entities: dict[int, Json] = {PLAYER_ENTITY: {"Player": {}}}
        for entity, old in self._snapshot["entities"].items():
            new = entities[int(entity)] = {name: old[name] for name in _KEPT if name in old}
            buffs = {name: buff for name, buff in self._buffs(old).items() if buff}
            if buffs:
                new["Buffs"] = {"by_id": buffs}
            if shot := old.get("Shot"):
                damage = self._tables.units[shot["kind"]].damage * shot["power"]
                shot |= {"unit": self._unit(shot["kind"]), "damage": damage}
        return self._snapshot | {"entities": entities, "departed": self._departed, MIGRATED: True}

    def _unit(self, kind: str) -> int:
        """Only the kind of a shot's or a burn's unit was stored, so it is one that has left."""
        entity = -10 - list(self._tables.units).index(kind)
        defender = {"kind": kind, "slot": 0, "targeting": "first"}
        self._departed[entity] = {"Defender": defender, "Departed": {"totals": {}}}
        return entity

    def _buffs(self, old: Json) -> dict[str, Json | None]:
        buffs: dict[str, Json | None] = {}
        for name, buff_id in _STATUSES.items():
            if status := old.get(name):
                cause = self._unit(status["source"]) if "source" in status else NO_ENTITY
                buffs[buff_id] = self._buff(
                    status["until"], AFTER_ATTACKS, status["strength"], cause
                )
        if stun := old.get("Stunned"):
            until, immune_until = stun["until"], stun["immune_until"]
            if until > self._tick:
                buffs["stunned"] = self._buff(until, AFTER_ATTACKS, length=immune_until - until)
            else:
                buffs["stun_immunity"] = self._buff(immune_until, AFTER_ATTACKS)
        if charm := old.get("Charmed"):
            buffs["charmed"] = self._buff(charm["until"], AFTER_MOVING)
        return buffs | self._of_boss(old) if "Invader" in old else buffs

    def _of_boss(self, old: Json) -> dict[str, Json | None]:
        """These were worked out from the enemy's age."""
        age, armour = self._tick - old["Invader"]["born"], old["Body"]["armour"]
        buffs: dict[str, Json | None] = {}
        if shift := old.get("Shift"):
            period = ticks(shift["every"])
            if age // period % 2:
                until = self._tick + period - age % period
                buffs["shifted"] = self._buff(until, AFTER_MOVING, shift["strength"])
        elif armour != self._tables.enemies[old["Invader"]["kind"]].armour:
            buffs["hardened"] = self._buff(None, AFTER_MOVING, armour)
        if (dive := old.get("Dive")) and old["Body"]["hidden"] and "Besieger" not in old:
            until = self._tick + ticks(dive["seconds"]) - age % ticks(dive["every"])
            buffs["diving"] = self._buff(until, BEFORE_MOVING, dive["speed"])
        return buffs

    def _buff(
        self,
        until: int | None,
        phase: int,
        strength: float = 1,
        cause: int = NO_ENTITY,
        length: int = 0,
    ) -> Json | None:
        if until is not None and until <= self._tick:
            return None
        return {
            "stacks": 1,
            "strength": strength,
            "duration": length / TICKS_PER_SECOND,
            "since": self._tick * MOMENTS_PER_TICK + phase,
            "until": NEVER if until is None else until * MOMENTS_PER_TICK + phase,
            "giver": cause,
            "cause": cause,
        }
