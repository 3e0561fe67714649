"""Units, enemies and recipes in words and real numbers, for tooltips and cards."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from pathlib import PurePath
from textwrap import shorten
from typing import NamedTuple

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.textures import icon
from game.engine.gui import Line, theme
from game.engine.text import Texts
from game.modes.defense.content.holders import Held
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import Family, Stage, Tables, Tier
from game.modes.defense.sim import prices
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.components import Summoned
from game.modes.defense.sim.stats import (
    ENEMIES,
    PLAYER,
    SLOWEST_ATTACKS,
    UNITS,
    Side,
    base_stats,
)
from game.modes.defense.view.descriptions.abilities import ABILITY, BUFF, AbilityDescriber, OnField
from game.modes.defense.view.descriptions.phrases import short_number
from game.modes.defense.view.terrain import from_families

TIP_LETTERS = 750
"""A tooltip says about this much of abilities and buffs. The almanac has pages for the rest."""


class Portrait(NamedTuple):
    name: str
    colour: theme.Colour
    sprite: Sprite


class Describer:
    def __init__(
        self,
        texts: Texts,
        tables: Tables,
        stage: Stage | None = None,
        merge_discount: Callable[[], int] = lambda: 0,
    ) -> None:
        """In a battle, `stage` is its stage, and the tables are narrowed to that stage's pool."""
        self.has_pool = bool(stage and stage.units)
        self._merge_discount = merge_discount
        self._texts = texts
        self._tables = tables
        self.abilities = AbilityDescriber(texts, tables)

    def place(self, scenario: Scenario) -> str:
        texts, stage = self._texts, scenario.stage.name
        if scenario.map_file:
            stage = PurePath(scenario.map_file).name
        kind = scenario.difficulty.name
        if scenario.daily or scenario.lesson:
            kind = texts("defense.hud.daily" if scenario.daily else "defense.choice.lesson")
        elif scenario.sandbox:
            kind = texts("sandbox.name")
        return texts("defense.hud.place", stage=stage, kind=kind)

    def name(self, kind: str) -> str:
        return self._texts.name(self._tables.units[kind].name)

    def colour(self, kind: str) -> theme.Colour:
        return theme.colour(self.tier(kind).colour)

    def sprite(self, kind: str) -> Sprite:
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

    def unit(self, kind: str, holder: OnField | None = None) -> list[Line]:
        """With `holder`, it describes one unit on the field, as it is at this moment."""
        heading = Line(self.name(kind), self.colour(kind), theme.STRONG)
        role = Line(self.role(kind), theme.MUTED)
        lines = [heading, role, *self.family_line(kind), *self.stats(kind, holder)]
        if holder and not self.stay(holder):
            gold = prices.sale(*holder)
            lines.append(Line(self._texts("defense.almanac.sells", gold=gold), theme.MUTED))
        return lines

    def stats(self, kind: str, holder: OnField | None = None, whole: bool = False) -> list[Line]:
        """Only with `whole` are all of its abilities described, however many it has."""
        texts, unit = self._texts, self._tables.units[kind]
        stats = holder.actor.stats if holder else base_stats(UNITS, unit)
        haste = max(SLOWEST_ATTACKS, stats["attack_speed"] or 1)
        damage, cooldown = stats["damage"], unit.cooldown / haste
        attack = texts(
            "defense.unit.attack",
            damage=short_number(damage),
            type=texts(f"defense.word.{unit.damage_type}"),
            cooldown=round(cooldown, 2) or round(cooldown, 5),
        )
        dps, tiles = damage / cooldown, round(stats["range"], 2)
        reach = texts("defense.unit.reach", dps=short_number(dps), range=tiles)
        lines = [
            Line(attack, _beside(dps, unit.damage / unit.cooldown)),
            Line(reach, _beside(stats["range"], unit.range)),
        ]
        if least := round(stats["min_range"], 2):
            lines.append(Line(texts("ability.card.min_range", tiles=least), theme.BAD))
        if holder and (seconds := self.stay(holder)):
            lines.append(Line(texts("ability.card.summoned", seconds=seconds), theme.GOLD))
        if (targets := int(stats["targets"])) > 1:
            lines.append(Line(texts("ability.card.targets", count=targets), theme.GOOD))
        elif holder and (holder.actor.is_held_back or not targets):
            lines.append(Line(texts("ability.card.held_back"), theme.BAD))
        lines += self._behaviour(unit.abilities, UNITS, holder, whole)
        if stats["hits_flying"] <= 0:
            lines.append(Line(texts("defense.unit.grounded"), theme.BAD))
        if stats["hits_hidden"] > 0:
            lines.append(Line(texts("ability.card.hits_hidden"), theme.GOOD))
        if not unit.drawable and not holder:
            lines += self._not_drawn(kind)
        return lines + self._tags([tag for tag in unit.tags if tag not in self._tables.families])

    def families(self, kind: str) -> dict[str, Family]:
        tags = self._tables.units[kind].tags
        return {key: family for key, family in self._tables.families.items() if key in tags}

    def family_line(self, kind: str) -> list[Line]:
        if not (families := list(self.families(kind).values())):
            return []
        names = shorten(", ".join(self._texts.name(each.name) for each in families), 200)
        return [
            Line(self._texts("defense.set.family", name=names), theme.colour(families[0].colour))
        ]

    def _not_drawn(self, kind: str) -> list[Line]:
        texts = self._texts
        if self.has_pool:
            is_made = kind in self._tables.recipe_for
            return [] if is_made else [Line(texts("defense.pool.outside"), theme.MUTED)]
        if stages := self.pools_with(kind):
            return [Line(texts("defense.pool.only_on", stages=stages), theme.MUTED)]
        return [Line(texts("ability.card.not_drawable"), theme.MUTED)]

    def pools_with(self, kind: str) -> str:
        """The names of the stages that have this unit in their pools."""
        stages = (each for each in self._tables.stages.values() if kind in (each.units or ()))
        return shorten(", ".join(self._texts.name(each.name) for each in stages), 200)

    def pool(self, stage: Stage) -> list[Line]:
        lines = [Line(self._texts("defense.pool.about"))]
        for kinds in self._tables.units_by_tier.values():
            if pooled := [kind for kind in kinds if kind in (stage.units or ())]:
                values = {
                    "tier": self.tier(kinds[0]).name,
                    "units": ", ".join(map(self.name, pooled)),
                }
                lines.append(
                    Line(self._texts("defense.pool.tier", **values), self.colour(kinds[0]))
                )
        heading = Line(self._texts("defense.pool.title"), theme.GOLD, theme.STRONG)
        return [heading, *self._cut_short(lines, 4 * TIP_LETTERS, "…")]

    @staticmethod
    def stay(holder: OnField) -> int | None:
        """The seconds that a summoned unit has left."""
        battle, unit = holder
        if not (summoned := battle.world.find(unit.entity, Summoned)):
            return None
        return max(1, math.ceil((summoned.leaves_at - battle.state.tick) / TICKS_PER_SECOND))

    def recipe(self, recipe_id: str) -> Line:
        recipe = self._tables.recipes[recipe_id]
        made = self._texts(
            "defense.unit.made_from", parts=" + ".join(map(self.name, recipe.ingredients))
        )
        return Line("\n".join(filter(None, [made, self.terms(recipe_id)])), theme.GOLD)

    def terms(self, recipe_id: str, short: bool = False) -> str:
        """A recipe's price and chance. Empty if it is free and certain."""
        recipe = self._tables.recipes[recipe_id]
        kind = "price" if recipe.chance == 1 else "chance"
        key = f"defense.recipe.{kind}_short" if short else f"defense.recipe.{kind}"
        values = {"price": recipe.price, "chance": f"{recipe.chance * 100:.4g}%"}
        return "" if recipe.is_plain else self._texts(key, **values)

    def merge(self, kind: str) -> Line:
        tier = self.tier(kind)
        into = self._tables.tiers[tier.merges_into or ""].name
        count = tier.merge_size(self._merge_discount())
        values = {"count": count, "unit": self.name(kind), "tier": into}
        return Line(self._texts("defense.unit.merge_tip", **values))

    def merge_rule(self) -> str:
        merging = [tier for tier in self._tables.tiers.values() if tier.merges_into]
        if not merging:
            return self._texts("defense.help.no_merges")
        sizes = (tier.merge_size(self._merge_discount()) for tier in merging)
        counts = "/".join(dict.fromkeys(map(str, sizes)))
        tiers = "/".join(self._texts.name(tier.name) for tier in merging[:4])
        return self._texts("defense.help.merge_rule", count=counts, tiers=tiers)

    def enemy(
        self, kind: str, toughness: float = 1, holder: OnField | None = None, whole: bool = False
    ) -> list[Line]:
        """With `holder`, it describes one enemy on the field, as it is at this moment."""
        texts, enemy = self._texts, self._tables.enemies[kind]
        stats, bounty = base_stats(ENEMIES, enemy), enemy.bounty
        hp = short_number(enemy.health * toughness)
        if holder:
            actor = holder.actor
            stats, bounty = dict(actor.stats), prices.bounty(actor)
            hp = f"{short_number(actor.health.current)} / {short_number(actor.health.maximum)}"
        speed = 0 if stats["stunned"] > 0 else round(stats["speed"], 2)
        summary = texts("defense.enemy.summary", health=hp, speed=speed, bounty=bounty)
        name, colour, _ = self.enemy_portrait(kind)
        lines = [Line(name, colour, theme.STRONG), Line(summary)]
        haste, can_strike = stats["attack_speed"], not holder or holder.battle.field.has_wall
        if can_strike and haste > 0 and (stats["damage"], haste) != (enemy.damage, 1):
            cooldown = round(enemy.cooldown / max(SLOWEST_ATTACKS, haste), 2)
            blow = {"damage": short_number(stats["damage"]), "cooldown": cooldown}
            lines.append(Line(texts("defense.almanac.blow", **blow)))
        lines += [Line(trait, ABILITY) for trait in self._traits(stats)]
        lines += self._behaviour(enemy.abilities, ENEMIES, holder, whole)
        lines += self._tags(enemy.tags)
        if enemy.advice:
            lines.append(Line(texts.name(enemy.advice), theme.GOLD))
        return lines

    def enemy_on_field(self, holder: OnField) -> list[Line]:
        return self.enemy(holder.actor.kind.id, holder=holder)

    def _traits(self, stats: dict[str, float]) -> Iterator[str]:
        for trait in ("armour", "ward", "tenacity", "flying"):
            if (share := stats[trait]) > 0:
                yield self._texts(f"defense.enemy.{trait}", share=share)
            elif share < 0 and trait != "flying":
                yield self._texts(f"ability.card.weak_{trait}", share=-share)
        if stats["damage_taken"] != 1:
            yield self._texts("ability.card.damage_taken", share=stats["damage_taken"])
        if stats["hidden"] > 0:
            yield self._texts("ability.card.hidden")

    def stage(self, stage: Stage, player: OnField | None = None) -> list[Line]:
        """The abilities that it gives the player. No page has more of them, so it says much."""
        lines = self.abilities.all_of(stage.abilities, PLAYER, player)
        heading = Line(self._texts("ability.card.stage"), theme.GOLD, theme.STRONG)
        opening = [Line(self._texts.name(stage.opening))] if player and stage.opening else []
        return [heading, *self._cut_short(chain(opening, lines), 4 * TIP_LETTERS, "…")]

    def effect(
        self, key: str, style: theme.TextStyle = theme.SMALL, holder: OnField | None = None
    ) -> list[Line]:
        """What an ability of the player's does, without its name."""
        name = self._texts.name(self._tables.abilities[key].name)
        first, *rest = self.abilities.all_of({key: {}}, PLAYER, holder)
        text = first.text.removeprefix(self._texts("ability.named", name=name, text=""))
        lines = [replace(first, text=text)] * (text != name) + rest
        return [
            Line(line.text, theme.PAPER if line.colour == ABILITY else line.colour, style)
            for line in lines
        ]

    def twist(self, key: str, style: theme.TextStyle = theme.SMALL) -> list[Line]:
        title = self._texts("expedition.route.twist", name=self._tables.abilities[key].name)
        return [Line(title, theme.GOLD, theme.STRONG), *self.effect(key, style)]

    def twist_icon(self, key: str) -> str:
        return self._tables.abilities[key].icon or icon("odds")

    def terrain(self, buff_id: str, side: Side | None) -> list[Line]:
        """The buff of a zone, a slot or a family, as it is for that side."""
        return self._cut_short(self.abilities.terrain_buff(buff_id, side), 2 * TIP_LETTERS, "…")

    def buff(self, buff_id: str, holder: OnField) -> list[Line]:
        is_held = buff_id in holder.actor.buffs
        lines = self.abilities.held_buff(buff_id, holder) if is_held else ()
        return self._cut_short(lines, 4 * TIP_LETTERS, "…")

    def ability(self, ability_id: str, holder: OnField) -> list[Line]:
        """One of a unit's abilities, or of the stage's."""
        battle, actor = holder
        row = actor.kind.row if actor.defender else battle.scenario.stage
        held = {ability_id: row.abilities.get(ability_id) or {}}  # no row names a relic
        lines = self.abilities.all_of(held, actor.side, holder)
        return self._cut_short(lines, 4 * TIP_LETTERS, "…")

    def unheld_buff(self, buff_id: str, strength: float, seconds: float) -> list[Line]:
        lines = self.abilities.unheld_buff(buff_id, strength, seconds)
        return self._cut_short(lines, 4 * TIP_LETTERS, "…")

    def shown_buffs(self, holder: OnField) -> list[str]:
        """Even a quiet buff is named if the terrain gives it. A family's has its own place."""
        rows, bonuses = self._tables.buffs, from_families(*holder)
        held = (row for row in holder.actor.buffs.items() if row[0] not in bonuses)
        return [key for key, buff in held if buff.from_terrain or not rows[key].quiet]

    def _behaviour(self, held: Held, side: Side, holder: OnField | None, whole: bool) -> list[Line]:
        """The buffs that it has come first, since they change."""
        describe, buffs = self.abilities, self.shown_buffs(holder) if holder else []
        bonuses = from_families(*holder) if holder else []
        names = ", ".join(self._texts.name(self._tables.buffs[key].name) for key in bonuses)
        lines = chain(
            (line for each in buffs if holder for line in describe.held_buff(each, holder)),
            describe.all_of(held, side, holder, explained=buffs),
            [Line(self._texts("defense.set.has", names=names), BUFF)] if bonuses else [],
        )
        more = self._texts("ability.card.more")
        return list(lines) if whole else self._cut_short(lines, TIP_LETTERS, more)

    @staticmethod
    def _cut_short(lines: Iterable[Line], room: int, more: str) -> list[Line]:
        kept: list[Line] = []
        for line in lines:
            if len(line.text) > room:
                text = shorten(line.text[: room + 1], max(1, room), placeholder="…")
                kept += [replace(line, text=text)] if room > TIP_LETTERS / 4 else []
                return [*kept, Line(more, theme.MUTED)]
            kept.append(line)
            room -= max(len(line.text), 30)  # a short text still takes a line
        return kept

    def _tags(self, tags: list[str]) -> list[Line]:
        listed = shorten(", ".join(tags), TIP_LETTERS // 4, placeholder="…")
        return [Line(self._texts("ability.card.tags", tags=listed), theme.MUTED)] if tags else []


def _beside(value: float, base: float) -> theme.Colour:
    return theme.PAPER if math.isclose(value, base) else theme.GOOD if value > base else theme.BAD
