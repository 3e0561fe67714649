"""A field on which the shipped relics, twists and ranks are tried one at a time."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from game.engine.sim.dice import Dice
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.sim import army
from game.modes.defense.sim.abilities import buffs, harm
from game.modes.defense.sim.commands import settle_command
from game.modes.defense.sim.components import Spawner
from game.modes.defense.sim.happenings import Hit
from game.modes.defense.sim.rules import Defense, first_state
from game.modes.defense.sim.saving.snapshot import begin
from game.modes.defense.sim.state import Deeds
from game.modes.defense.sim.systems.waves import make_elite, start_wave
from tests.support.maps import lane, rectangle, write_map

HEALTH = 10_000
SLOTS = 20
_NEVER = 10**9


@cache
def library():
    return ExpeditionLibrary.load()


@cache
def shipped_rules():
    return library().rules()


@cache
def _scenario():
    shapes = lane((0, 80), (928, 80)), rectangle("slots", 160, 32, 32 * SLOTS, 32)
    with TemporaryDirectory() as folder:
        objects = *shapes, rectangle("wall", 928, 0, 32, 160)
        file = write_map(Path(folder) / "camp.json", objects, width=30)
        return library().scenario(difficulty_id="normal", map_file=file)


class Camp:
    """A lane of 29 tiles along y = 2.5, with a row of slots from x = 5.5 just above it.

    No wave comes, no enemy walks and no unit fires until it is told to.
    """

    def __init__(self, *held):
        scenario, battles = _scenario(), shipped_rules().battles
        player = battles._compiler.player(scenario.economy, {key: {} for key in held})
        state = replace(first_state(scenario), next_wave_at=_NEVER)
        program = replace(battles.everything, player=player)
        self.battle = begin(scenario, program, state, Dice(1), deeds={})
        self.game, self.state, self._first = Defense(self.battle), state, held[0]
        self.economy, self.full_wall = scenario.economy, state.wall

    @property
    def params(self):
        specs = self.battle.tables.abilities[self._first].param_specs
        values = {name: spec.default for name, spec in specs.items()}
        whole = {n: int(v) for n, v in values.items() if isinstance(v, float) and v.is_integer()}
        return SimpleNamespace(**values | whole)

    @property
    def deeds(self):
        return self.battle.deeds.get(self._first, Deeds())

    @property
    def tiers(self):
        return sorted(int(unit.kind.tier) for unit in self.battle.units.values())

    @property
    def enemies(self):
        return [each for each in self.battle.actors.values() if each.enemy]

    def hold(self, *kinds):
        """From the first slot on. None leaves a gap."""
        units = [army.spawn_unit(self.battle, k, n, "draw") for n, k in enumerate(kinds) if k]
        for unit in units:
            unit.defender.ready_at = _NEVER
        settle_command(self.battle)
        return units

    def clear(self):
        """Takes the units off, and returns their tiers."""
        tiers = self.tiers
        for entity in list(self.battle.units):
            self.battle.despawn(entity)
        return tiers

    def enemy(self, at=6, kind="imp", elite=False, **given):
        """It has HEALTH, and each buff at the given strength."""
        battle = self.battle
        toughness = HEALTH / battle.tables.enemies[kind].health
        enemy = battle.actors[battle.spawn_enemy(kind, 0, at, toughness)]
        enemy.follower.speed = 0
        if elite:
            make_elite(battle, enemy, "elite_swift")
        for buff, strength in given.items():
            self.give(enemy, buff, strength)
        settle_command(battle)
        return enemy

    def give(self, holder, buff, strength=1):
        player = self.battle.player
        kind = self.battle.program.buffs[buff]
        buffs.give(self.battle, holder, kind, player, player, strength=strength)
        settle_command(self.battle)

    def slay(self, enemy, overkill=0):
        self.battle.renew_work()
        damage = enemy.health.current + overkill
        kind = "physical" if overkill else "pure"
        harm.deal(self.battle, Hit(enemy, damage, kind, self.battle.player, None))
        settle_command(self.battle)

    def shoot(self, unit, times=1):
        for _ in range(times):
            unit.defender.ready_at = self.state.tick
            self.wait(0.05)
            unit.defender.ready_at = _NEVER
        self.wait(0.4)

    def blow(self, kind="ogre"):
        """One enemy strikes the wall once, and is gone. Returns what the wall has lost."""
        before, enemy = self.state.wall, self.walker(kind)
        self.wait(0.2)
        self.battle.despawn(enemy.entity)
        return before - self.state.wall

    def walker(self, kind="ogre"):
        return self.battle.actors[self.battle.spawn_enemy(kind, 0, 29, 1000)]

    def wave(self, number=None, gold=0):
        """It starts with none of its own enemies. Returns the gold that rules have added."""
        self.state.gold = gold
        self.state.wave = self.state.wave if number is None else number - 1
        self.battle.renew_work()
        start_wave(self.battle)
        self.paid, self.state.next_wave_at = self.state.gold, _NEVER
        for entity, _ in self.battle.world.query(Spawner):
            self.battle.world.despawn(entity)
        settle_command(self.battle)
        return self.state.gold - self.paid

    def send(self, *commands):
        for command in commands:
            self.game.apply(command)

    def wait(self, seconds):
        self.send(f"wait {seconds}")

    def cast(self, at=6):
        self.send(f"cast {self._first}" + (f" {at} 2.5" if at else ""))


class Cases(dict):
    """A decorator that collects cases, each named after its row.

    A case gets a camp that holds the row, and the row's params. It yields pairs of what was found
    and what the row's text promises.
    """

    def __call__(self, function):
        self[function.__name__] = function
        return function

    def check(self, key):
        camp = Camp(key)
        for found, promised in self[key](camp, camp.params):
            is_plain = isinstance(promised, list | int | float)
            wanted = pytest.approx(promised, abs=1e-6) if is_plain else promised
            assert found == wanted, f"found {found}, and the text promises {promised}"


def rows_with_rules(*tables):
    rows = (each for table in tables for each in getattr(library().own_tables, table).items())
    return {key: row for key, row in rows if row.rules or row.modifiers}


def gain(actor, stat="damage"):
    """The share that modifiers add to a stat."""
    return actor.stats[stat] / actor.kind.stats[stat] - 1


def plus(actor, stat):
    return actor.stats[stat] - actor.kind.stats[stat]


def lost(enemy):
    """The share of its health that it lacks."""
    return 1 - enemy.health.current / enemy.health.maximum


def strength(actor, buff):
    return actor.buffs[buff].strength if buff in actor.buffs else 0


def stacks(actor, buff="blessed"):
    return actor.buffs[buff].stacks if buff in actor.buffs else 0


def seconds(actor, buff):
    return actor.buffs[buff].duration if buff in actor.buffs else 0
