"""Everything that is fixed before a battle starts: tables, field and options."""

from functools import cached_property

from pydantic import BaseModel

from game.engine.sim.dice import Dice
from game.modes.defense.content.field import Field
from game.modes.defense.content.schema import Difficulty, Economy, Group, Stage, Tables
from game.modes.defense.content.variety import Variety

# Endless mode multiplies health without end, and the float must not overflow to infinity.
MAX_TOUGHNESS = 1e30
_ROLLS_PER_WAVE = 1000
"""Each wave has its own stretch of one stream, so that waves can be asked for in any order."""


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
    variety: Variety | None = None
    """What `seed` may change. A save without it repeats its stage's waves as they are."""
    seed: int | None = None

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

    @cached_property
    def twist(self) -> str | None:
        return self.variety.twist(self.seed) if self.variety and self.seed is not None else None

    def seeded(self, seed: int) -> "Scenario":
        """With this seed's twist among the stage's abilities, and with its waves."""
        if not self.variety or self.seed == seed:
            return self
        held = {key: params for key, params in self.stage.abilities.items() if key != self.twist}
        if twist := self.variety.twist(seed):
            held[twist] = {}
        stages = {self.stage_id: self.stage.model_copy(update={"abilities": held})}
        tables = self.tables.model_copy(update={"stages": self.tables.stages | stages})
        fields = {name: getattr(self, name) for name in Scenario.model_fields}
        return Scenario.model_construct(None, **fields | {"tables": tables, "seed": seed})

    def has_wave(self, wave: int) -> bool:
        return self.endless or wave <= len(self.stage.waves)

    def groups(self, wave: int) -> list[Group]:
        """Waves count from 1. Endless mode repeats the stage's waves."""
        waves = self.stage.waves
        groups = waves[(wave - 1) % len(waves)]
        if not self.variety or self.seed is None:
            return groups
        if wave not in self._varied:
            dice = Dice(self.seed, {"wave": wave * _ROLLS_PER_WAVE})
            repeats = wave > len(waves)
            self._varied[wave] = self.variety.vary(groups, self.tables.enemies, dice, repeats)
        return self._varied[wave]

    @cached_property
    def _varied(self) -> dict[int, list[Group]]:
        return {}

    def toughness(self, wave: int) -> float:
        """The multiplier of the enemies' health in a wave."""
        stage = self.stage
        toughness = stage.health * self.difficulty.enemy_health
        for passed in range(1, wave):  # not **, whose last digit differs between platforms
            growth = stage.health_growth if passed < len(stage.waves) else stage.endless_growth
            toughness = min(MAX_TOUGHNESS, toughness * growth)
        is_listed = 0 < wave <= min(len(stage.wave_health), len(stage.waves))
        return toughness * stage.wave_health[wave - 1] if is_listed else toughness
