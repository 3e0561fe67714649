"""Everything that is fixed before a game starts: the tables, every area, and what is played."""

from pydantic import BaseModel

from game.modes.rpg.content.schema import Tables
from game.modes.rpg.content.terrain import MapObject, Terrain


class Trial(BaseModel):
    """A playtest of one map, with the whole party."""

    area: str
    map_file: str
    level: int = 1


class Scenario(BaseModel):
    tables: Tables
    terrains: dict[str, Terrain] = {}
    encounter_id: str | None = None
    """If it is set, one battle is played instead of the campaign."""
    trial: Trial | None = None
    answers: list[str] | None = None
    """For `simulate`: the dialogues that a bot's answers lead to, wherever they can."""

    def leads_somewhere(self, door: MapObject) -> bool:
        terrain = self.terrains.get(door.id)
        return terrain is not None and (not door.start or door.start in terrain.starts)
