"""Defense's implementation of the interface in game/engine/sim/game.py."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from pydantic import BaseModel

from game.engine.sim.dice import Dice
from game.engine.sim.game import Game, Json, refusal
from game.engine.text import Message
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.sim.abilities.compiler import ALWAYS_HELD, Compiler
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.commands import plan
from game.modes.defense.sim.commands.waiting import fold_waits
from game.modes.defense.sim.observation import observe
from game.modes.defense.sim.program import Program
from game.modes.defense.sim.saving.hot_reload import carry_over
from game.modes.defense.sim.saving.migration import with_buffs
from game.modes.defense.sim.saving.snapshot import begin, restore, take_snapshot
from game.modes.defense.sim.state import State

GAME_ID = "defense"


class _Seeded(BaseModel):
    dice: Dice


class Defense(Game):
    def __init__(self, battle: Battle) -> None:
        self._battle = battle

    @property
    def battle(self) -> Battle:
        return self._battle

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


def first_state(scenario: Scenario) -> State:
    stage = scenario.stage
    return State(
        gold=round(scenario.economy.starting_gold * scenario.difficulty.starting_gold),
        wall=stage.wall,
        lowest_wall=stage.wall,
        next_wave_at=0 if scenario.sandbox else ticks(stage.opening_seconds),
        goal=scenario.goal,
    )


@dataclass(frozen=True)
class DefenseRules:
    scenario: Scenario
    game_id: str = GAME_ID
    version: int = 2

    @cached_property
    def program(self) -> Program:
        return Compiler(self.scenario.tables).program(self.scenario)

    def seeded(self, seed: int) -> tuple[Scenario, Program]:
        """An endless battle's seed picks its twist and its waves."""
        scenario = self.scenario.seeded(seed)
        if scenario is self.scenario:
            return scenario, self.program
        if scenario.twist not in self._programs:
            self._programs[scenario.twist] = Compiler(scenario.tables).program(scenario)
        return scenario, self._programs[scenario.twist]

    @cached_property
    def _programs(self) -> dict[str | None, Program]:
        return {}

    def new(self, seed: int) -> Defense:
        return Defense(begin(*self.seeded(seed), first_state(self.scenario), Dice(seed)))

    def holding(self, ability: str) -> "DefenseRules":
        """Rules in which the player has this ability, for a trial of it."""
        scenario, stage = self.scenario, self.scenario.stage
        if stage.abilities.get(ability) is not None or ability == ALWAYS_HELD:
            return self
        stages = {scenario.stage_id: stage.model_copy(update={"abilities": {ability: {}}})}
        tables = scenario.tables.model_copy(update={"stages": stages})
        fields = {name: getattr(scenario, name) for name in Scenario.model_fields}
        return DefenseRules(Scenario.model_construct(None, **fields | {"tables": tables}))

    def restore(self, snapshot: Json) -> Defense:
        snapshot = with_buffs(snapshot, self.scenario.tables)
        return Defense(restore(*self.seeded(_Seeded.model_validate(snapshot).dice.seed), snapshot))

    def setup(self) -> Json:
        return self.scenario.model_dump(mode="json", exclude_none=True)

    def options(self) -> Json:
        """Those that would load these rules again."""
        scenario = self.scenario
        if scenario.daily or scenario.lesson:
            return {"date": scenario.daily, "lesson": scenario.lesson}
        return {
            "stage": scenario.stage_id,
            "map": scenario.map_file,
            "difficulty": scenario.difficulty_id,
            "endless": scenario.endless,
            "sandbox": scenario.sandbox,
        }

    def for_code(self, options: Json) -> Json:
        """What a share code carries of the options that were chosen."""
        return {"daily": True} if self.scenario.daily else options  # its seed is its day

    def in_place_of(self, earlier: Self) -> Self:
        """These reread rules, with whatever no option says of the earlier ones."""
        return self

    def carry_over(self, game: Defense) -> Defense:
        """The game as it stands, under these reread rules."""
        return Defense(carry_over(game.battle, *self.seeded(game.battle.dice.seed)))
