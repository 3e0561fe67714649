"""What the seed changes in an endless battle: its twist, its elites' affixes and its bosses."""

from collections.abc import Mapping

from pydantic import BaseModel

from game.engine.sim.dice import Dice
from game.modes.defense.content.schema import EnemyType, Group


class Variety(BaseModel):
    twists: list[str]
    affixes: list[str]
    bosses: list[str]
    boss_spread: float
    elite_chance: float
    """These two are the economy's."""

    def twist(self, seed: int) -> str | None:
        return Dice(seed).choice("twist", self.twists) if self.twists else None

    def vary(
        self, groups: list[Group], enemies: Mapping[str, EnemyType], dice: Dice, repeats: bool
    ) -> list[Group]:
        varied = [self._vary(group, enemies, dice) for group in groups]
        plain = [each for each in groups if not (each.elite or enemies[each.enemy].boss)]
        if repeats and plain and self.affixes and dice.chance("wave", self.elite_chance):
            elite = {"count": 1, "elite": dice.choice("wave", self.affixes)}
            varied.append(dice.choice("wave", plain).model_copy(update=elite))
        return varied

    def _vary(self, group: Group, enemies: Mapping[str, EnemyType], dice: Dice) -> Group:
        own, change = enemies[group.enemy], {}
        low, high = own.health / self.boss_spread, own.health * self.boss_spread
        peers = [key for key in self.bosses if low <= enemies[key].health <= high]
        if own.boss and peers:
            change["enemy"] = dice.choice("wave", peers)
        if group.elite and self.affixes:
            change["elite"] = dice.choice("wave", self.affixes)
        return group.model_copy(update=change)
