"""The RPG's implementation of the interface in game/engine/sim/game.py."""

from dataclasses import dataclass

from game.engine.sim.dice import Dice
from game.engine.sim.game import Game, Json, refusal
from game.engine.sim.world import World
from game.engine.text import Message
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.sim import battle_log, story
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.commands import plan
from game.modes.rpg.sim.observation import has_won, observe
from game.modes.rpg.sim.quest_log import changes, quest_log
from game.modes.rpg.sim.snapshot import COMPONENTS, Snapshot, dump_components
from game.modes.rpg.sim.state import State
from game.modes.rpg.sim.systems import SCHEDULE

GAME_ID = "rpg"


@dataclass(frozen=True)
class Rpg(Game):
    adventure: Adventure

    @property
    def over(self) -> bool:
        return self.adventure.phase == "over"

    @property
    def won(self) -> bool:
        return has_won(self.adventure)

    def check(self, command: str) -> Message | None:
        return refusal(plan, self.adventure, command)

    def apply(self, command: str) -> list[object]:
        execute = plan(self.adventure, command)
        self.adventure.events = []
        quests = quest_log(self.adventure)
        execute()
        self.adventure.events += changes(quests, quest_log(self.adventure))
        battle_log.write_log(self.adventure)
        return self.adventure.events

    def observe(self) -> Json:
        return observe(self.adventure)

    def snapshot(self) -> Json:
        state, dice, world = self.adventure.state, self.adventure.dice, self.adventure.world
        components = dump_components(world)
        saved = Snapshot(state=state, dice=dice, last_id=world.last_id, components=components)
        # Left out while empty, so that a game without flags has the snapshots that it always had.
        unused = {"state": set() if state.flags else {"flags"}}
        return saved.model_dump(mode="json", by_alias=True, exclude=unused)


@dataclass(frozen=True)
class RpgRules:
    scenario: Scenario
    game_id: str = GAME_ID
    version: int = 1

    def new(self, seed: int) -> Rpg:
        adventure = Adventure(self.scenario, World(SCHEDULE), State(), Dice(seed))
        story.start_game(adventure)
        battle_log.write_log(adventure)
        return Rpg(adventure)

    def restore(self, snapshot: Json) -> Rpg:
        world, saved = World(SCHEDULE), Snapshot.model_validate(snapshot)
        entities: dict[int, list[object]] = {}
        for name, by_entity in saved.components.items():
            for entity, fields in by_entity.items():
                entities.setdefault(entity, []).append(COMPONENTS.load(name, fields))
        world.restore(entities, saved.last_id)
        return Rpg(Adventure(self.scenario, world, saved.state, saved.dice))

    def setup(self) -> Json:
        return self.scenario.model_dump(mode="json", by_alias=True, exclude_none=True)
