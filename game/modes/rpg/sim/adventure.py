"""One game in progress: what commands and systems work on."""

from dataclasses import dataclass, field
from typing import TypeVar

from game.engine.sim.dice import Dice
from game.engine.sim.world import World
from game.modes.rpg.content.actions import Action
from game.modes.rpg.content.conditions import Facts
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.content.schema import Creature, Tables
from game.modes.rpg.content.terrain import Cell, MapObject, Terrain, blocked_cells
from game.modes.rpg.sim.components import Fighter, Gear, Side, Source, Stats, Status
from game.modes.rpg.sim.events import StatusEnded
from game.modes.rpg.sim.state import Phase, State

C = TypeVar("C")


@dataclass
class Adventure:
    scenario: Scenario
    world: World
    state: State
    dice: Dice
    events: list[object] = field(default_factory=list)

    @property
    def tables(self) -> Tables:
        return self.scenario.tables

    @property
    def phase(self) -> Phase:
        state = self.state
        if state.fight:
            alone = self.scenario.encounter_id is not None
            return "over" if alone and state.fight.result else state.fight.result or "battle"
        if state.talks:
            return "talk"
        if state.goal_reached:
            return "over"
        return "shop" if state.shop else "inn" if state.inn else "explore"

    def facts(self) -> Facts:
        state, items, heroes = self.state, dict(self.state.bag), []
        for _, fighter, gear in self.world.query(Fighter, Gear):
            heroes.append(fighter.kind)
            for item in gear.worn.values():
                items[item] = items.get(item, 0) + 1
        return Facts(state.flags, items, state.gold, state.level, state.heard, heroes)

    # The map

    @property
    def terrain(self) -> Terrain:
        return self.scenario.terrains[self.state.area]

    def objects(self, area: str | None = None) -> list[MapObject]:
        """The objects that are on the map now."""
        state, area = self.state, area or self.state.area
        at = state.at if area == state.area else None
        return self.scenario.terrains[area].present(self.facts(), state.cleared, at)

    def occupied(self) -> dict[Cell, MapObject]:
        return blocked_cells(self.objects())

    def ways(self) -> dict[Cell, Cell]:
        return self.terrain.explore(self.state.at, self.occupied())

    # Fighters

    def fighter(self, entity: int) -> Fighter:
        return self.world.get(entity, Fighter)

    def stats(self, entity: int) -> Stats:
        return self.world.get(entity, Stats)

    def creature(self, entity: int) -> Creature:
        fighter = self.fighter(entity)
        table = self.tables.heroes if fighter.side == "heroes" else self.tables.monsters
        return table[fighter.kind]

    def side(self, side: Side) -> list[int]:
        return [entity for entity, fighter in self.world.query(Fighter) if fighter.side == side]

    def living(self, side: Side) -> list[int]:
        return [entity for entity, f in self.world.query(Fighter) if f.side == side and f.hp]

    def statuses(self, bearer: int) -> list[tuple[int, Status]]:
        return [row for row in self.world.query(Status) if row[1].bearer == bearer]

    def effects(self, bearer: int, kind: type[C]) -> list[tuple[int, C]]:
        """The components of one type among the statuses of a fighter."""
        rows = self.world.query(kind, Status)
        return [(entity, effect) for entity, effect, status in rows if status.bearer == bearer]

    def end_status(self, entity: int) -> None:
        status = self.world.get(entity, Status)
        self.world.despawn(entity)
        self.events.append(StatusEnded(status.bearer, status.kind))

    def action(self, source: Source, key: str) -> Action:
        action = self.tables.skills[key] if source == "skill" else self.tables.items[key].use
        assert action is not None
        return action
