"""What the almanac says of one unit, enemy or recipe."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple, get_args

from game.core.text import Texts
from game.modes.defense import book
from game.modes.defense.schema import Tables
from game.modes.defense.view.describe import Describer
from game.ui import theme
from game.ui.geometry import Area
from game.ui.layer import Layer
from game.ui.widgets import Behaviour, Line

Part = Literal["units", "enemies", "recipes"]
PARTS: tuple[Part, ...] = get_args(Part)

_STRIP_CELLS = 8
_STRIP_HEIGHT = 102
_MOST_STAGES = 9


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
        below = Area(room.x, room.y + 164, room.width, room.height - 164)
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
        lines.append(Line(self._say("sells", gold=tables.tiers[tier_id].sell), theme.MUTED))
        layer.paragraphs(_large(lines), (area.x, area.y), area.width, area.bottom - 208)
        if recipe_id := tables.recipe_for.get(kind):
            self._strip(layer, area, 1, "made_from", tables.recipes[recipe_id].needs)
        results = (tables.recipes[each].result for each in book.uses(tables, kind))
        self._strip(layer, area, 0, "used_in", dict.fromkeys(results, 0))
        return [Line(describe.role(kind)), Line(self._sources(kind), theme.MUTED)]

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
        stats = _large(describe.stats(recipe.result))
        layer.paragraphs(stats, (area.x, area.y), area.width, area.bottom - 208)
        self._strip(layer, area, 1, "made_from", recipe.needs)
        basics: Counter[str] = Counter()
        for kind in recipe.ingredients:
            basics += book.tree(tables, kind, {}).missing()
        if basics != recipe.needs:
            self._strip(layer, area, 0, "basics", dict(basics.most_common()))
        return [Line(describe.role(recipe.result)), describe.recipe(recipe_id)]

    def _enemy(self, layer: Layer, kind: str, area: Area) -> list[Line]:
        enemy = self._tables.enemies[kind]
        _, summary, *traits = self._describe.enemy(kind, 1)
        blow = Line(self._say("blow", damage=enemy.damage, cooldown=enemy.cooldown))
        lines = _large([*traits, Line(self._say("base"), theme.MUTED)])
        layer.paragraphs(lines, (area.x, area.y), area.width, area.bottom - 208)
        met = [
            Line(self._say("waves", stage=stage.name, waves=", ".join(waves[:12])))
            for stage in self._tables.stages.values()
            if (
                waves := [
                    str(number)
                    for number, wave in enumerate(stage.waves, 1)
                    if any(group.enemy == kind for group in wave)
                ]
            )
        ]
        top = area.bottom - 2 * _STRIP_HEIGHT
        layer.label(self._say("met_in"), (area.x, top + 12), theme.STRONG, theme.GOLD)
        met = met or [Line(self._say("not_in_waves"), theme.MUTED)]
        layer.paragraphs(_large(met[:_MOST_STAGES]), (area.x, top + 28), area.width, area.bottom)
        return [*([Line(self._texts("defense.hud.boss"), theme.BAD)] * enemy.boss), summary, blow]

    def _strip(
        self, layer: Layer, area: Area, rows_up: int, name: str, counts: Mapping[str, int]
    ) -> None:
        """Units that lead to their own entries."""
        if not counts:
            return
        top = area.bottom - (rows_up + 1) * _STRIP_HEIGHT
        layer.label(self._say(name), (area.x, top + 14), theme.STRONG, theme.GOLD)
        if (hidden := len(counts) - _STRIP_CELLS) > 0:
            layer.label(f"+{hidden}", (area.right, top + 14), theme.STRONG, theme.MUTED, "right")
        cells = Area(area.x, top + 30, area.width, 70).columns(_STRIP_CELLS, 4)
        for (kind, count), cell in zip(counts.items(), cells, strict=False):
            show = partial(self._show, Bookmark("units", kind))
            behaviour = Behaviour(f"{name} {kind}", show, tip=partial(self._describe.unit, kind))
            layer.button(cell, behaviour, style=theme.TILE)
            layer.picture(self._tables.units[kind].sprite, cell.centre, 56)
            if count > 1:
                text = self._texts("defense.count", count=count)
                layer.label(text, (cell.right - 4, cell.y + 11), theme.STRONG, theme.GOLD, "right")

    def _say(self, name: str, /, **values: object) -> str:
        return self._texts(f"defense.almanac.{name}", **values)


def _large(lines: Sequence[Line]) -> list[Line]:
    return [replace(line, style=theme.BODY) for line in lines]
