"""Defense's implementation of the interface in game/engine/sim/game.py."""

from dataclasses import dataclass

from game.engine.sim.dice import Dice
from game.engine.sim.game import Game, Json, refusal
from game.engine.sim.world import World
from game.engine.text import Message
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.commands import plan
from game.modes.defense.sim.commands.waiting import fold_waits
from game.modes.defense.sim.observation import observe
from game.modes.defense.sim.snapshot import COMPONENTS, Snapshot
from game.modes.defense.sim.state import State
from game.modes.defense.sim.systems import SCHEDULE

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
        state, dice, world = self.battle.state, self.battle.dice, self.battle.world
        entities: dict[int, dict[str, Json]] = {entity: {} for entity in world.entities()}
        for name, by_entity in sorted(COMPONENTS.dump(world).items()):
            for entity, fields in by_entity.items():
                entities[entity][name] = fields
        saved = Snapshot(state=state, dice=dice, last_id=world.last_id, entities=entities)
        return saved.model_dump(mode="json", by_alias=True)

    def fold(self, earlier: str, later: str) -> str | None:
        return fold_waits(earlier, later)


@dataclass(frozen=True)
class DefenseRules:
    scenario: Scenario
    game_id: str = GAME_ID
    version: int = 2

    def new(self, seed: int) -> Defense:
        scenario, stage = self.scenario, self.scenario.stage
        state = State(
            gold=round(scenario.economy.starting_gold * scenario.difficulty.starting_gold),
            wall=stage.wall,
            lowest_wall=stage.wall,
            next_wave_at=ticks(stage.opening_seconds),
        )
        return Defense(Battle(scenario, World(SCHEDULE), state, Dice(seed)))

    def restore(self, snapshot: Json) -> Defense:
        world, saved = World(SCHEDULE), Snapshot.model_validate(snapshot)
        entities = {
            entity: [COMPONENTS.load(name, fields) for name, fields in named.items()]
            for entity, named in saved.entities.items()
        }
        world.restore(entities, saved.last_id)
        return Defense(Battle(self.scenario, world, saved.state, saved.dice))

    def setup(self) -> Json:
        return self.scenario.model_dump(mode="json", exclude_none=True)
