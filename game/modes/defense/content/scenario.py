"""Everything that is fixed before a battle starts: tables, field and options."""

from functools import cached_property

from pydantic import BaseModel

from game.modes.defense.content.field import Field
from game.modes.defense.content.schema import Difficulty, Economy, Group, Stage, Tables

# Endless mode multiplies health without end, and the float must not overflow to infinity.
MAX_TOUGHNESS = 1e30


class Scenario(BaseModel):
    tables: Tables
    field: Field
    stage_id: str
    difficulty_id: str
    endless: bool = False
    map_file: str | None = None
    """The map that was given instead of the stage's own."""
    daily: str | None = None
    """The date, if this is a daily challenge."""
    lesson: bool = False
    sandbox: bool = False
    """Anything can be placed for free, and rules report whether they fired."""
    goal: str | None = None
    """The unit that is pinned from the start."""

    @cached_property
    def stage(self) -> Stage:
        return self.tables.stages[self.stage_id]

    @cached_property
    def difficulty(self) -> Difficulty:
        return self.tables.difficulties[self.difficulty_id]

    @cached_property
    def economy(self) -> Economy:
        return self.tables.economies[self.stage.economy]

    def as_sandbox(self) -> "Scenario":
        return self.model_copy(update={"sandbox": True})

    def has_wave(self, wave: int) -> bool:
        return self.endless or wave <= len(self.stage.waves)

    def groups(self, wave: int) -> list[Group]:
        """Waves count from 1. Endless mode repeats the stage's waves."""
        return self.stage.waves[(wave - 1) % len(self.stage.waves)]

    def toughness(self, wave: int) -> float:
        """The multiplier of the enemies' health in a wave."""
        stage = self.stage
        toughness = stage.health * self.difficulty.enemy_health
        for passed in range(1, wave):  # not **, whose last digit differs between platforms
            growth = stage.health_growth if passed < len(stage.waves) else stage.endless_growth
            toughness = min(MAX_TOUGHNESS, toughness * growth)
        is_listed = 0 < wave <= min(len(stage.wave_health), len(stage.waves))
        return toughness * stage.wave_health[wave - 1] if is_listed else toughness
