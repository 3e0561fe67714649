"""Units, enemies and recipes in words and real numbers, for tooltips and cards."""

from pathlib import PurePath
from typing import NamedTuple

from game.engine.gui import Line, theme
from game.engine.text import Texts
from game.modes.defense.content.holders import Held
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import Tables, Tier
from game.modes.defense.sim.actor import Actor

_ABILITY = theme.colour("#9fdcff")


def short_number(value: float) -> str:
    """Short enough for a meter: 7.5, 840, 12,400, 3.1e+09."""
    if value >= 1e8:
        return f"{value:.2g}"
    return f"{value:,.0f}" if value >= 100 else f"{value:.1f}".removesuffix(".0")


class Portrait(NamedTuple):
    name: str
    colour: theme.Colour
    sprite: str


class Describer:
    def __init__(self, texts: Texts, tables: Tables) -> None:
        self._texts = texts
        self._tables = tables

    def place(self, scenario: Scenario) -> str:
        texts, stage = self._texts, scenario.stage.name
        if scenario.map_file:
            stage = PurePath(scenario.map_file).name
        kind = scenario.difficulty.name
        if scenario.daily or scenario.lesson:
            kind = texts("defense.hud.daily" if scenario.daily else "defense.choice.lesson")
        return texts("defense.hud.place", stage=stage, kind=kind)

    def name(self, kind: str) -> str:
        return self._texts.name(self._tables.units[kind].name)

    def colour(self, kind: str) -> theme.Colour:
        return theme.colour(self.tier(kind).colour)

    def sprite(self, kind: str) -> str:
        return self._tables.units[kind].sprite

    def tier(self, kind: str) -> Tier:
        return self._tables.tiers[self._tables.units[kind].tier]

    def unit_portrait(self, kind: str) -> Portrait:
        return Portrait(self.name(kind), self.colour(kind), self.sprite(kind))

    def enemy_portrait(self, kind: str) -> Portrait:
        enemy = self._tables.enemies[kind]
        colour = theme.BAD if enemy.boss else theme.PAPER
        return Portrait(self._texts.name(enemy.name), colour, enemy.sprite)

    def role(self, kind: str) -> str:
        texts, job, tier = self._texts, self._tables.units[kind].job, self.tier(kind).name
        return texts("defense.unit.role", tier=tier, job=job) if job else texts.name(tier)

    def unit(self, kind: str, power: float = 1, haste: float = 1) -> list[Line]:
        heading = Line(self.name(kind), self.colour(kind), theme.STRONG)
        return [heading, Line(self.role(kind), theme.MUTED), *self.stats(kind, power, haste)]

    def stats(self, kind: str, power: float = 1, haste: float = 1) -> list[Line]:
        """`power` and `haste` are what upgrades and auras multiply damage and speed by."""
        texts, unit = self._texts, self._tables.units[kind]
        damage, cooldown = unit.damage * power, unit.cooldown / haste
        attack = texts(
            "defense.unit.attack",
            damage=short_number(damage),
            type=texts(f"defense.word.{unit.damage_type}"),
            cooldown=round(cooldown, 2),
        )
        reach = texts("defense.unit.reach", dps=short_number(damage / cooldown), range=unit.range)
        lines = [Line(attack, theme.GOOD if power * haste > 1 else theme.PAPER), Line(reach)]
        lines += self._abilities(unit.abilities, power)
        if not unit.hits_flying:
            lines.append(Line(texts("defense.unit.grounded"), theme.BAD))
        return lines

    def recipe(self, recipe_id: str) -> Line:
        names = map(self.name, self._tables.recipes[recipe_id].ingredients)
        return Line(self._texts("defense.unit.made_from", parts=" + ".join(names)), theme.GOLD)

    def merge(self, kind: str) -> Line:
        tier = self.tier(kind)
        into = self._tables.tiers[tier.merges_into or ""].name
        values = {"count": tier.merge_count, "unit": self.name(kind), "tier": into}
        return Line(self._texts("defense.unit.merge_tip", **values))

    def merge_rule(self) -> str:
        merging = [tier for tier in self._tables.tiers.values() if tier.merges_into]
        if not merging:
            return self._texts("defense.help.no_merges")
        counts = "/".join(dict.fromkeys(str(tier.merge_count) for tier in merging))
        tiers = "/".join(self._texts.name(tier.name) for tier in merging[:4])
        return self._texts("defense.help.merge_rule", count=counts, tiers=tiers)

    def enemy(self, kind: str, toughness: float = 1, actor: Actor | None = None) -> list[Line]:
        """With `actor`, it describes one enemy on the field."""
        texts, enemy = self._texts, self._tables.enemies[kind]
        hp = short_number(enemy.health * toughness)
        hp = f"{short_number(actor.health.current)} / {hp}" if actor else hp
        summary = texts("defense.enemy.summary", health=hp, speed=enemy.speed, bounty=enemy.bounty)
        name, colour, _ = self.enemy_portrait(kind)
        lines = [Line(name, colour, theme.STRONG), Line(summary)]
        for trait in ("armour", "ward", "tenacity", "flying"):
            if share := actor.stats[trait] if actor else getattr(enemy, trait):
                lines.append(Line(texts(f"defense.enemy.{trait}", share=share), _ABILITY))
        lines += self._abilities(enemy.abilities)
        if enemy.advice:
            lines.append(Line(texts.name(enemy.advice), theme.GOLD))
        return lines

    def _abilities(self, abilities: Held, power: float = 1) -> list[Line]:
        lines = []
        for name, params in abilities.items():
            row, values = self._tables.abilities[name], dict(params or {})
            if not row.text_key:
                lines.append(Line(self._texts.name(row.name), _ABILITY))
                continue
            if "enemy" in values:
                values["enemy"] = self._tables.enemies[values["enemy"]].name
            if "stat" in values:
                values["stat"] = self._texts(f"defense.word.{values['stat']}")
            if "damage" in values:
                values["damage"] = short_number(values["damage"] * power)
            lines.append(Line(self._texts(row.text_key, **values), _ABILITY))
        return lines
