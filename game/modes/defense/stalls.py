"""Notices a battle that will not end. It counts ticks and enemies, so every machine agrees."""

from game.engine.mode.stall import Stall
from game.engine.text import Message
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.components import Enemy, Health, PathFollower

PATIENCE_MINUTES = 15
PATIENCE_WAVES = 50
# Less than these is no progress: a share of full health, tiles, and a factor of toughness.
LEAST_HARM, LEAST_WALK, LEAST_GROWTH = 0.01, 1, 1.1
MAX_COMMANDS_AT_ONCE = 20_000
MAX_ENEMIES = 100_000
MAX_ENEMY_TICKS = 100_000_000
MAX_HOURS = 24
"""A thousand waves like the built-in ones take a third of it."""

_STAGES, _ENEMIES = "stages.yaml", "enemies.yaml"


class Workload:
    """Notices a crowd that is too large to be worked out."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._tick, self._work = battle.state.tick, 0

    def overrun(self) -> Stall | None:
        """Ask it at least once in a second of the battle, since summoners multiply fast."""
        state, enemies = self._battle.state, len(self._battle.world.lookup(Enemy))
        self._work += (state.tick - self._tick) * enemies
        self._tick = state.tick
        if enemies > MAX_ENEMIES or self._work > MAX_ENEMY_TICKS:
            return _stall(self._battle, _ENEMIES, "crowd", enemies=enemies)
        return None


class StallWatch:
    """Ask it after every command."""

    def __init__(self, battle: Battle) -> None:
        self._battle = battle
        self._workload = Workload(battle)
        self._tick, self._commands = battle.state.tick, 0
        self._wall = battle.state.lowest_wall
        self._oldest, self._health, self._travelled = 0, 0.0, 0.0
        self._moved_at = self._grew_at = self._grew_in_wave = 0

    def stall(self) -> Stall | None:
        battle, state = self._battle, self._battle.state
        if state.over:
            return None
        if state.tick == self._tick:
            self._commands += 1
            if self._commands < MAX_COMMANDS_AT_ONCE:
                return None
            return _stall(battle, "economies.yaml", "spending", commands=self._commands)
        self._tick, self._commands = state.tick, 0
        if state.tick > ticks(3600 * MAX_HOURS):
            return _stall(battle, _STAGES, "long", hours=MAX_HOURS)
        harmed = self._wall_was_harmed()
        return self._workload.overrun() or self._deadlock(harmed) or self._plateau(harmed)

    def _wall_was_harmed(self) -> bool:
        lowest = self._battle.state.lowest_wall
        if harmed := self._wall - lowest >= LEAST_HARM * self._battle.scenario.stage.wall:
            self._wall = lowest
        return harmed

    def _deadlock(self, harmed: bool) -> Stall | None:
        """Only the oldest enemy counts, or killing what it summons would pass for progress."""
        world = self._battle.world
        oldest = min(world.lookup(Enemy), default=None)
        if oldest is None or self._has_moved_on(oldest) or harmed:
            self._moved_at = self._tick
        elif self._tick - self._moved_at >= ticks(60 * PATIENCE_MINUTES):
            kind = world.get(oldest, Enemy).kind
            return _stall(self._battle, _ENEMIES, "deadlock", enemy=kind, minutes=PATIENCE_MINUTES)
        return None

    def _has_moved_on(self, enemy: int) -> bool:
        """Whether it is another enemy, is hurt worse than ever, or has come nearer."""
        health = self._battle.world.get(enemy, Health)
        travelled = self._battle.world.get(enemy, PathFollower).travelled
        is_new = enemy != self._oldest
        if hurt := is_new or self._health - health.current > LEAST_HARM * health.maximum:
            self._oldest, self._health = enemy, health.current
        if walked := is_new or travelled - self._travelled >= LEAST_WALK:
            self._travelled = travelled
        return hurt or walked

    def _plateau(self, harmed: bool) -> Stall | None:
        """Endless waves that the army holds, and that hardly grow."""
        scenario, wave = self._battle.scenario, self._battle.state.wave
        if harmed or wave <= len(scenario.stage.waves):
            self._grew_at, self._grew_in_wave = self._tick, wave
            return None
        waves = wave - self._grew_in_wave
        patience = max(PATIENCE_WAVES, len(scenario.stage.waves))
        if waves <= patience or self._tick - self._grew_at < ticks(60 * PATIENCE_MINUTES):
            return None
        if scenario.toughness(wave) < LEAST_GROWTH * scenario.toughness(self._grew_in_wave):
            return _stall(self._battle, _STAGES, "plateau", waves=waves)
        self._grew_at, self._grew_in_wave = self._tick, wave
        return None


def _stall(battle: Battle, file: str, cause: str, **values: object) -> Stall:
    where = {"stage": battle.scenario.stage_id, "wave": battle.state.wave}
    return Stall(file, Message(f"lab.defense.stall.{cause}", where | values))
