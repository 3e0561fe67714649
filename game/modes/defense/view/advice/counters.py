"""What answers the enemy that won a battle, among all that the stage lets a player have."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from game.modes.defense.content.pool import obtainable
from game.modes.defense.content.schema import UnitType
from game.modes.defense.sim import defeat
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.components import Enemy
from game.modes.defense.sim.observation import enemies_of
from game.modes.defense.sim.stats import ENEMIES, PLAYER, UNITS
from game.modes.defense.view.advice.foes import Foe, stand_in
from game.modes.defense.view.advice.traits import TraitReader

_SWARM = 15
"""This many of a kind in one wave."""
_SWIFT = 1.4
"""This many times as fast as most enemies."""
_LOPSIDED = 0.15
"""A gap between armour and ward that makes one kind of damage the better one."""
_KINDS = {"physical", "magic"}
_AREA = {"splash", "pierce", "chain", "units +targets"}
_HOLD = {"enemies -speed", "enemies +stunned", "push"}


class Answer(NamedTuple):
    reason: str
    """Its text, under `defense.counter`."""
    units: Sequence[str] = ()
    """The best of a low, a middle and a high tier."""
    abilities: Sequence[str] = ()
    """The stage's own."""
    terrain: Sequence[str] = ()
    """The buffs of slots and zones."""
    upgrade: str | None = None


def living(battle: Battle) -> Counter[str]:
    return Counter(enemy.kind for _, enemy in battle.world.query(Enemy))


def culprit(battle: Battle) -> str:
    """The enemy that did most to lose the battle."""
    cause = defeat.cause(battle)
    if cause == "boss":
        return battle.actors[min(battle.bosses)].kind.id
    blame: Mapping[str, float] = battle.state.stats.wall_damage_by_enemy
    if cause == "crowd" or not any(blame.values()):  # an ability may have felled the wall
        blame = living(battle) or enemies_of(battle, max(1, battle.state.wave))
    return max(blame, key=blame.__getitem__)


def worst_of(battle: Battle, kind: str) -> Foe:
    """An elite of this kind if one is on the field, or came in the present wave or the last."""
    here = [each for each in battle.actors.values() if each.enemy and each.kind.id == kind]
    found = [Foe.of(each) for each in sorted(here, key=lambda each: -each.health.current)]
    for wave in battle.state.wave, battle.state.wave - 1:
        groups = battle.scenario.groups(wave) if wave > 0 else ()
        found += [Foe(kind, group.elite) for group in groups if group.enemy == kind]
    return next((foe for foe in found if foe.elite), Foe(kind))


def counters(battle: Battle, kind: str) -> list[Answer]:
    """One or two, the most telling first."""
    found: dict[tuple[str, ...], Answer] = {}
    for answer in _Advisor(battle, kind).answers():
        if named := (*answer.units, *answer.abilities, *answer.terrain):
            found.setdefault(named, answer)
        if len(found) == 2:
            break
    return list(found.values()) or [Answer("none")]


class _Advisor:
    def __init__(self, battle: Battle, kind: str) -> None:
        self._battle, self._tables, self._kind = battle, battle.tables, kind
        self._enemy, self._reader = battle.tables.enemies[kind], TraitReader(battle.tables)
        self._threats = self._reader.of(self._enemy.abilities, ENEMIES)
        self._elite = (foe := worst_of(battle, kind)).elite
        if self._elite:
            self._threats |= self._reader.of_buff(self._elite, ENEMIES)
        self._stats = stand_in(battle, foe, battle.state.wave).stats
        tokens = self._tables.drawable_by_tier[self._tables.lowest_tier]
        found = obtainable(self._tables, battle.economy.odds, tokens)
        self._pool = {key: unit for key, unit in self._tables.units.items() if key in found}
        self._traits = {
            key: self._reader.of(unit.abilities, UNITS) for key, unit in self._pool.items()
        }
        self._flies = self._enemy.flying or "enemies +flying" in self._threats
        self._able = {
            key: unit
            for key, unit in self._pool.items()
            if not self._flies or unit.hits_flying or "units +hits_flying" in self._traits[key]
        }

    def answers(self) -> Iterator[Answer]:
        """Some have nothing in them, if the stage offers no such thing."""
        enemy, threats, cause = self._enemy, self._threats, defeat.cause(self._battle)
        if void := self._void():
            yield self._dealing("magic" if void == "physical" else "physical", f"void_{void}")
        if self._flies and len(self._able) < len(self._pool):
            yield self._having("flying", {"units +hits_flying"})._replace(units=self._best())
        if "enemies +hidden" in threats:
            yield self._having("hidden", {"units +hits_hidden"})
        yield from self._through_defences()
        if reach := self._reader.reach(enemy.abilities, self._elite, ENEMIES, "units +stunned"):
            yield Answer("range", self._best(lambda _, unit: unit.range > reach))
        if self._elite:
            yield self._having("hunters", {"hunts elites"})
        if "spawn" in threats or cause == "crowd" or self._is_swarm():
            yield self._having("area", _AREA)
        if "heal" in threats:
            yield Answer("burst", self._best(by=lambda unit: unit.damage * self._passes(unit)))
        speeds = [each.speed for each in self._tables.enemies.values()]
        can_hold = cause == "wall" and self._stats["tenacity"] < 1  # on a loop, delay wins nothing
        is_swift = self._stats["speed"] >= _SWIFT * median(speeds)
        if can_hold and is_swift:
            yield self._having("swift", _HOLD)
        best = self._best(lambda _, unit: unit.damage * self._passes(unit) > 0)
        yield Answer("strong", best, upgrade=self._upgrade(self._mainstay(best)) if best else None)
        if can_hold and not is_swift:
            yield self._having("hold", _HOLD)
        yield self._having("harm", {"damage", "kill"})._replace(units=())

    def _mainstay(self, best: Sequence[str]) -> str:
        """The kind of damage that the army dealt most, as far as this enemy lets it through."""
        dealt = {self._pool[best[-1]].damage_type: 0.0}
        for key, damage in self._battle.state.stats.damage_by_unit.items():
            if unit := self._able.get(key):
                kind = unit.damage_type
                dealt[kind] = dealt.get(kind, 0) + damage * self._passes(unit)
        return max(dealt, key=dealt.__getitem__)

    def _void(self) -> str | None:
        """The one kind of damage that is void: as the battle ended, or else whenever any is."""
        here = (each for each in self._battle.actors.values() if each.enemy)
        held = {buff for each in here if each.kind.id == self._kind for buff in each.buffs}
        void = {kind for buff in held for kind in self._reader.voided_by(buff)}
        void = void or {kind for kind in _KINDS if f"voids {kind}" in self._threats}
        return void.pop() if len(void) == 1 else None

    def _dealing(self, kind: str, reason: str) -> Answer:
        units = self._best(lambda _, unit: unit.damage_type == kind)
        return Answer(reason, units, upgrade=self._upgrade(kind))

    def _through_defences(self) -> Iterator[Answer]:
        """A defence that an ability raises counts as a strong one."""
        raised = self._reader.of(self._enemy.abilities, ENEMIES)
        armour, ward = (
            max(self._stats[name], 0.6 * (f"enemies +{name}" in raised))
            for name in ("armour", "ward")
        )
        voids = sum(f"voids {kind}" in self._threats for kind in _KINDS)
        if abs(armour - ward) >= _LOPSIDED and not voids:
            kind = "magic" if armour > ward else "physical"
            yield self._dealing(kind, reason=kind)
        elif voids == len(_KINDS) or {"enemies +armour", "enemies +ward"} <= raised:
            physical = self._best(lambda _, unit: unit.damage_type == "physical")
            magic = self._best(lambda _, unit: unit.damage_type == "magic")
            if physical and magic:
                yield Answer("both", [physical[-1], magic[-1]])
        for name, share in ("armour", armour), ("ward", ward):
            if share >= _LOPSIDED:
                yield self._having(f"break_{name}", {f"enemies -{name}"})

    def _is_swarm(self) -> bool:
        waves = self._battle.scenario.stage.waves
        counts = (sum(each.count for each in wave if each.enemy == self._kind) for wave in waves)
        most = max(counts)  # if no wave sends it, a rule has brought it
        return most >= _SWARM or (not most and living(self._battle)[self._kind] > 1)

    def _upgrade(self, damage_type: str) -> str | None:
        levels = self._battle.state.damage_levels[damage_type]
        return damage_type if levels < self._battle.economy.upgrade_levels else None

    def _having(self, reason: str, wanted: set[str]) -> Answer:
        stage, reader = self._battle.scenario.stage, self._reader
        return Answer(
            reason,
            self._best(lambda key, _: bool(wanted & self._traits[key])),
            [
                key
                for key, given in stage.abilities.items()
                if wanted & reader.of({key: given}, PLAYER)
            ],
            [
                buff
                for buff, terrain in self._battle.field.terrain.items()
                if terrain.slots and wanted & reader.of_buff(buff, UNITS)
            ],
        )

    def _passes(self, unit: UnitType) -> float:
        return 1 - self._stats["armour" if unit.damage_type == "physical" else "ward"]

    def _best(
        self,
        fits: Callable[[str, UnitType], bool] = lambda *_: True,
        by: Callable[[UnitType], float] | None = None,
    ) -> list[str]:
        def worth(key: str) -> float:
            unit = self._able[key]
            return by(unit) if by else unit.damage / unit.cooldown * self._passes(unit)

        fitting = sorted((key for key, unit in self._able.items() if fits(key, unit)), key=worth)
        by_rank = {self._tables.rank[key]: key for key in fitting}
        best = [by_rank[rank] for rank in sorted(by_rank)]
        return best if len(best) <= 3 else [best[0], best[len(best) // 2], best[-1]]
