"""What the almanac says of one unit, enemy or recipe."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple, get_args

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line
from game.engine.text import Texts
from game.modes.defense.content import recipe_tree
from game.modes.defense.content.schema import Tables
from game.modes.defense.view.describe import Describer
from game.modes.defense.view.dialogs import almanac_charts as charts

Part = Literal["units", "enemies", "recipes"]
PARTS: tuple[Part, ...] = get_args(Part)

_STRIP_CELLS = 8
_STRIP_HEIGHT = 102
_WAVES_HEIGHT = charts.HEADING_HEIGHT + 5 * charts.ROW_HEIGHT
_GAP = 6
_STRONG_DEFENCE = 0.3


class Bookmark(NamedTuple):
    part: Part
    id: str = ""


class Entries:
    def __init__(self, texts: Texts, tables: Tables, show: Callable[[Bookmark], None]) -> None:
        self._texts = texts
        self._tables = tables
        self._show = show
        self._describe = Describer(texts, tables)
        self.ids: dict[Part, list[str]] = {
            "units": list(tables.rank),
            "enemies": sorted(tables.enemies, key=lambda kind: tables.enemies[kind].boss),
            "recipes": sorted(tables.recipes, key=lambda k: tables.rank[tables.recipes[k].result]),
        }

    def face(self, entry: Bookmark) -> tuple[str, theme.Colour, str]:
        """Its name, the colour of that, and its picture."""
        if entry.part == "enemies":
            enemy = self._tables.enemies[entry.id]
            colour = theme.BAD if enemy.boss else theme.PAPER
            return self._texts.name(enemy.name), colour, enemy.sprite
        kind = self._tables.recipes[entry.id].result if entry.part == "recipes" else entry.id
        describe = self._describe
        return describe.name(kind), describe.colour(kind), self._tables.units[kind].sprite

    def build(self, layer: Layer, entry: Bookmark, page: Area) -> None:
        if not entry.id:
            return
        room = page.inset(18)
        name, colour, picture = self.face(entry)
        layer.box(Area(room.x, room.y, 150, 150), theme.TILE.hover)
        layer.picture(picture, (room.x + 75, room.y + 75), 140)
        beside = Area(room.x + 168, room.y, room.width - 168, 150)
        layer.label(name, (beside.x, beside.y + 22), theme.TITLE, colour, width=beside.width)
        tell = {"units": self._unit, "enemies": self._enemy, "recipes": self._recipe}[entry.part]
        below = Area(room.x, room.y + 160, room.width, room.height - 154)
        summary = tell(layer, entry.id, below)
        layer.paragraphs(
            _large(summary), (beside.x, beside.y + 50), beside.width, beside.bottom + 8
        )

    def _unit(self, layer: Layer, kind: str, area: Area) -> list[Line]:
        tables, describe = self._tables, self._describe
        tier_id = tables.units[kind].tier
        lines = describe.stats(kind)
        if tables.tiers[tier_id].merges_into:
            lines.append(describe.merge(kind))
        recipe_id = tables.recipe_for.get(kind)
        results = (tables.recipes[each].result for each in recipe_tree.uses(tables, kind))
        made_from = tables.recipes[recipe_id].needs if recipe_id else {}
        strips = {"made_from": made_from, "used_in": dict.fromkeys(results, 0)}
        self._unit_page(layer, kind, lines, strips, area)
        sells = Line(self._say("sells", gold=tables.tiers[tier_id].sell), theme.MUTED)
        return [Line(describe.role(kind)), Line(self._sources(kind), theme.MUTED), sells]

    def _unit_page(
        self,
        layer: Layer,
        kind: str,
        lines: list[Line],
        strips: Mapping[str, Mapping[str, int]],
        area: Area,
    ) -> None:
        """Its words and strips always; the chart and its hard enemies where there is room."""
        tables, unit = self._tables, self._tables.units[kind]
        strips = {name: counts for name, counts in strips.items() if counts}
        floor = area.bottom - len(strips) * _STRIP_HEIGHT
        y = layer.paragraphs(_large(lines), (area.x, area.y), area.width, floor) + _GAP
        if y + charts.GAUGES_HEIGHT <= floor:
            chart, tier = area._replace(y=y), tables.tiers[unit.tier].name
            charts.heading(layer, self._say("among_tier", tier=tier), chart)
            gauges, colour = charts.unit_gauges(tables, unit), self._describe.colour(kind)
            charts.draw_gauges(layer, self._texts, gauges, chart, colour)
            y += charts.GAUGES_HEIGHT
        for name, counts in strips.items():
            self._strip(layer, area._replace(y=y), name, counts)
            y += _STRIP_HEIGHT
        if y + _STRIP_HEIGHT <= area.bottom and (hard := self._resisting(kind)):
            self._strip(layer, area._replace(y=y), "resisted_by", dict.fromkeys(hard, 0), "enemies")

    def _resisting(self, kind: str) -> list[str]:
        unit = self._tables.units[kind]
        return [
            key
            for key, enemy in self._tables.enemies.items()
            if (enemy.flying and not unit.hits_flying)
            or (enemy.armour if unit.damage_type == "physical" else enemy.ward) >= _STRONG_DEFENCE
        ]

    def _sources(self, kind: str) -> str:
        tables, tier_id = self._tables, self._tables.units[kind].tier
        levels = (odds for economy in tables.economies.values() for odds in economy.odds)
        ways = {
            "draw": any(odds.weights.get(tier_id) for odds in levels),
            "token": tier_id == tables.lowest_tier,
            "merge": any(tier.merges_into == tier_id for tier in tables.tiers.values()),
            "recipe": kind in tables.recipe_for,
        }
        named = [self._say(f"by_{way}") for way, is_open in ways.items() if is_open]
        return self._say("sources", ways=", ".join(named)) if named else self._say("no_source")

    def _recipe(self, layer: Layer, recipe_id: str, area: Area) -> list[Line]:
        tables, describe = self._tables, self._describe
        recipe = tables.recipes[recipe_id]
        basics: Counter[str] = Counter()
        for kind in recipe.ingredients:
            basics += recipe_tree.tree(tables, kind, {}).missing()
        all_told = dict(basics.most_common()) if basics != recipe.needs else {}
        strips = {"made_from": recipe.needs, "basics": all_told}
        self._unit_page(layer, recipe.result, describe.stats(recipe.result), strips, area)
        return [Line(describe.role(recipe.result)), describe.recipe(recipe_id)]

    def _enemy(self, layer: Layer, kind: str, area: Area) -> list[Line]:
        enemy = self._tables.enemies[kind]
        _, summary, *traits = self._describe.enemy(kind, 1)
        blow = Line(self._say("blow", damage=enemy.damage, cooldown=enemy.cooldown))
        lines = _large([*traits, Line(self._say("base"), theme.MUTED)])
        floor = area.bottom - _WAVES_HEIGHT - _GAP
        y = layer.paragraphs(lines, (area.x, area.y), area.width, floor) + _GAP
        if y + charts.GAUGES_HEIGHT <= floor:
            chart, gauges = area._replace(y=y), charts.enemy_gauges(self._tables, enemy)
            charts.heading(layer, self._say("among_bosses" if enemy.boss else "among_foes"), chart)
            charts.draw_gauges(layer, self._texts, gauges, chart, theme.BAD)
            y += charts.GAUGES_HEIGHT + _GAP
        rest = area._replace(y=y, height=area.bottom - y)
        charts.draw_waves(layer, self._texts, self._tables, kind, rest)
        return [*([Line(self._texts("defense.hud.boss"), theme.BAD)] * enemy.boss), summary, blow]

    def _strip(
        self, layer: Layer, area: Area, name: str, counts: Mapping[str, int], part: Part = "units"
    ) -> None:
        """Pictures that lead to their own entries."""
        charts.heading(layer, self._say(name), area)
        if (hidden := len(counts) - _STRIP_CELLS) > 0:
            layer.label(f"+{hidden}", (area.right, area.y + 14), theme.STRONG, theme.MUTED, "right")
        cells = Area(area.x, area.y + 30, area.width, 70).columns(_STRIP_CELLS, 4)
        describe = self._describe
        tell = describe.unit if part == "units" else partial(describe.enemy, toughness=1)
        for (kind, count), cell in zip(counts.items(), cells, strict=False):
            entry = Bookmark(part, kind)
            show = partial(self._show, entry)
            behaviour = Behaviour(f"{name} {kind}", show, tip=partial(tell, kind))
            layer.button(cell, behaviour, style=theme.TILE)
            layer.picture(self.face(entry)[2], cell.centre, 56)
            if count > 1:
                text = self._texts("defense.count", count=count)
                layer.label(text, (cell.right - 4, cell.y + 11), theme.STRONG, theme.GOLD, "right")

    def _say(self, name: str, /, **values: object) -> str:
        return self._texts(f"defense.almanac.{name}", **values)


def _large(lines: Sequence[Line]) -> list[Line]:
    return [replace(line, style=theme.BODY) for line in lines]
