"""Defense's implementation of the interface in game/engine/sim/game.py."""

from dataclasses import dataclass
from functools import cached_property

from game.engine.sim.dice import Dice
from game.engine.sim.game import Game, Json, refusal
from game.engine.text import Message
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.sim.abilities.compiler import Compiler
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.commands import plan
from game.modes.defense.sim.commands.waiting import fold_waits
from game.modes.defense.sim.observation import observe
from game.modes.defense.sim.program import Program
from game.modes.defense.sim.saving.migration import with_buffs
from game.modes.defense.sim.saving.snapshot import begin, restore, take_snapshot
from game.modes.defense.sim.state import State

GAME_ID = "defense"


@dataclass(frozen=True)
class Defense(Game):
    battle: Battle

    @property
    def over(self) -> bool:
        return self.battle.state.over

    @property
    def won(self) -> bool:
        return self.battle.state.won

    def check(self, command: str) -> Message | None:
        return refusal(plan, self.battle, command)

    def apply(self, command: str) -> list[object]:
        execute = plan(self.battle, command)
        self.battle.events = []
        execute()
        return self.battle.events

    def observe(self) -> Json:
        return observe(self.battle)

    def snapshot(self) -> Json:
        return take_snapshot(self.battle)

    def fold(self, earlier: str, later: str) -> str | None:
        return fold_waits(earlier, later)


@dataclass(frozen=True)
class DefenseRules:
    scenario: Scenario
    game_id: str = GAME_ID
    version: int = 2

    @cached_property
    def program(self) -> Program:
        return Compiler(self.scenario.tables).program(self.scenario)

    def new(self, seed: int) -> Defense:
        scenario, stage = self.scenario, self.scenario.stage
        state = State(
            gold=round(scenario.economy.starting_gold * scenario.difficulty.starting_gold),
            wall=stage.wall,
            lowest_wall=stage.wall,
            next_wave_at=0 if scenario.sandbox else ticks(stage.opening_seconds),
            goal=scenario.goal,
        )
        return Defense(begin(scenario, self.program, state, Dice(seed)))

    def restore(self, snapshot: Json) -> Defense:
        snapshot = with_buffs(snapshot, self.scenario.tables)
        return Defense(restore(self.scenario, self.program, snapshot))

    def setup(self) -> Json:
        return self.scenario.model_dump(mode="json", exclude_none=True)
