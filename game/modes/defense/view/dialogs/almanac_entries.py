"""What the almanac says about one unit, family, recipe, enemy or elite."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from textwrap import shorten
from typing import Literal, NamedTuple, Protocol

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Layer, Line, PagedCells, theme
from game.engine.gui.layout import FILL, column, row
from game.engine.text import Texts
from game.modes.defense.content import recipe_tree
from game.modes.defense.content.schema import Stage, Tables
from game.modes.defense.sim.stats import ENEMIES, PLAYER, UNITS
from game.modes.defense.view.advice.synergy import Synergy, elites
from game.modes.defense.view.describe import Describer, Portrait
from game.modes.defense.view.descriptions.origins import Origin, origins
from game.modes.defense.view.dialogs import almanac_charts as charts
from game.modes.defense.view.dialogs.paged_text import put_paged_text
from game.modes.defense.view.field.buff_looks import icon_of

Tab = Literal["units", "families", "recipes", "enemies", "elites", "relics"]
Counts = Mapping[str, int]

EMBLEMS: tuple[Tab, ...] = ("families", "elites")
"""Their pictures are icons, which fill more of their square than a figure does."""
_STRIP_CELLS = 8
_STRIP_HEIGHT = 102
_GAP = 6
_STRONG_DEFENCE = 0.3


class Entry(NamedTuple):
    tab: Tab
    id: str = ""


class Appendix(Protocol):
    """The relics, which are in tables that a stage doesn't load."""

    ids: list[str]

    def portrait(self, key: str) -> Portrait: ...

    def is_locked(self, key: str) -> bool: ...

    def build(self, layer: Layer, area: Area, key: str) -> list[Line]:
        """Fills the body, and returns the lines of the summary."""


class EntryPanel:
    def __init__(
        self,
        texts: Texts,
        tables: Tables,
        select: Callable[[Entry], None],
        stage: Stage | None = None,
        relics: Appendix | None = None,
    ) -> None:
        self._relics = relics
        self._texts = texts
        self._tables = tables
        self._select = select
        self._describe = Describer(texts, tables, stage)
        self._synergy = Synergy(tables)

    def portrait(self, entry: Entry) -> Portrait:
        if entry.tab == "relics" and self._relics:
            return self._relics.portrait(entry.id)
        if entry.tab == "enemies":
            return self._describe.enemy_portrait(entry.id)
        if entry.tab == "families":
            family = self._tables.families[entry.id]
            return Portrait(self._texts.name(family.name), theme.colour(family.colour), family.icon)
        if entry.tab == "elites":
            affix = self._tables.buffs[entry.id]
            return Portrait(self._texts.name(affix.name), theme.GOLD, icon_of(affix))
        kind = self._tables.recipes[entry.id].result if entry.tab == "recipes" else entry.id
        return self._describe.unit_portrait(kind)

    def build(self, layer: Layer, area: Area, entry: Entry) -> None:
        if not entry.id:
            return
        header, body = column(area.padded(18, 18, 18, 12), 150, FILL, gap=10)
        frame, beside = row(header, 150, FILL, gap=18)
        title, summary = column(beside, 44, 108, gap=6)
        name, colour, sprite = self.portrait(entry)
        layer.box(frame, theme.TILE.hover)
        layer.picture(sprite, frame.centre, 96 if entry.tab in EMBLEMS else 140)
        layer.text(title, name, theme.TITLE, colour)
        # Each of these fills the body and returns the lines of the summary.
        build = {
            "units": self._unit,
            "families": self._family,
            "recipes": self._recipe,
            "enemies": self._enemy,
            "elites": self._elite,
            **({"relics": self._relics.build} if self._relics else {}),
        }[entry.tab]
        if entry.tab == "units" and (families := list(self._describe.families(entry.id))):
            summary, links = column(summary, FILL, 32)
            PagedCells("families", self._texts, links.columns(2, 6)).fill(
                layer, families, self._link
            )
        layer.paragraphs(summary, _enlarged(build(layer, body, entry.id)))

    def _link(self, layer: Layer, cell: Area, family: str) -> None:
        name, _, emblem = self.portrait(entry := Entry("families", family))
        link = Behaviour(f"family {family}", partial(self._select, entry))
        layer.button(cell, link, self._texts("defense.set.family", name=name), emblem, theme.TILE)

    def _unit(self, layer: Layer, area: Area, kind: str) -> list[Line]:
        tables, describe, tier = self._tables, self._describe, self._describe.tier(kind)
        lines, ways = describe.stats(kind, whole=True), self._ways(kind)
        lines = [line for line in lines if line not in describe.family_line(kind)]  # it has a link
        brought = self._origins.get(kind, []) if "ability" in ways else []
        is_brief = ways == ["ability"] and all(origin.is_brief for origin in brought)
        if tier.merges_into and not is_brief:
            lines.append(describe.merge(kind))
        recipe_id = tables.recipe_for.get(kind)
        results = (tables.recipes[each].result for each in recipe_tree.uses(tables, kind))
        made_from = tables.recipes[recipe_id].needs if recipe_id else {}
        strips = {"made_from": made_from, "used_in": dict.fromkeys(results, 1)}
        if not made_from:
            strips["brought_by"] = dict.fromkeys((each.unit for each in brought if each.unit), 1)
        strips["partners"] = dict.fromkeys(self._synergy.partners(kind), 1)
        self._unit_body(layer, area, kind, lines, strips)
        names = ", ".join(self._text(f"by_{way}") for way in ways)
        no_source = self._text("not_here" if describe.has_pool else "no_source")
        sources = self._text("sources", ways=names) if ways else no_source
        sells = (
            self._texts("ability.card.brief") if is_brief else self._text("sells", gold=tier.sell)
        )
        return [Line(describe.role(kind)), Line(sources, theme.MUTED), Line(sells, theme.MUTED)]

    def _recipe(self, layer: Layer, area: Area, recipe_id: str) -> list[Line]:
        recipe, describe = self._tables.recipes[recipe_id], self._describe
        missing: Counter[str] = Counter()
        for kind in recipe.ingredients:
            missing += recipe_tree.tree(self._tables, kind, {}).missing()
        basics = dict(missing.most_common()) if missing != recipe.needs else {}
        strips = {"made_from": recipe.needs, "basics": basics}
        lines = describe.stats(recipe.result, whole=True)
        self._unit_body(layer, area, recipe.result, lines, strips)
        return [Line(describe.role(recipe.result)), describe.recipe(recipe_id)]

    def _unit_body(
        self, layer: Layer, area: Area, kind: str, lines: list[Line], strips: Mapping[str, Counts]
    ) -> None:
        """The text and the strips are always shown. The rest is shown if there is room."""
        unit, colour = self._tables.units[kind], self._describe.colour(kind)
        rows = _in_rows(strips)
        upper = area.padded(bottom=len(rows) * _STRIP_HEIGHT)
        y = put_paged_text(layer, upper, self._texts, _enlarged(lines)) + _GAP
        if y + charts.GAUGES_HEIGHT <= upper.bottom:
            title = self._text("among_tier", tier=self._describe.tier(kind).name)
            chart = charts.put_heading(layer, area._replace(y=y), title)
            peers = [each for each in self._tables.units.values() if each.tier == unit.tier]
            charts.put_gauges(layer, chart, self._texts, charts.UNIT_STATS, unit, peers, colour)
            y += charts.GAUGES_HEIGHT
        for names in rows:
            for name, part in zip(names, area._replace(y=y).columns(len(names), 4), strict=True):
                why = partial(self._why_paired, kind) if name == "partners" else None
                self._strip(layer, part, name, strips[name], "units", len(names), why)
            y += _STRIP_HEIGHT
        if y + _STRIP_HEIGHT <= area.bottom and (resisting := self._resisting(kind)):
            self._strip(layer, area._replace(y=y), "resisted_by", Counter(resisting), "enemies")

    def _why_paired(self, kind: str, partner: str) -> Line:
        pair, units = next(self._synergy.pairs(kind, [partner])), self._tables.units
        names = {"giver": units[pair.giver].name, "punisher": units[pair.punisher].name}
        status = self._tables.buffs[pair.status].name
        return Line(self._text("pair", status=status, **names), theme.GOLD)

    def _family(self, layer: Layer, area: Area, key: str) -> list[Line]:
        lines, members = (
            list[Line](),
            sorted(self._tables.members[key], key=self._tables.rank.__getitem__),
        )
        for bonus in self._tables.families[key].bonuses:
            title = self._texts(f"defense.set.to_{bonus.to}", kinds=bonus.kinds)
            side = PLAYER if bonus.to == "player" else UNITS
            lines += [
                Line(title, theme.GOLD),
                *self._describe.abilities.terrain_buff(bonus.buff, side),
            ]
        y = put_paged_text(
            layer, area.padded(bottom=_STRIP_HEIGHT + _GAP), self._texts, _enlarged(lines)
        )
        if members:
            self._strip(layer, area._replace(y=y + _GAP), "members", Counter(members), "units")
        return [Line(self._text("family"), theme.MUTED)]

    def _elite(self, layer: Layer, area: Area, affix: str) -> list[Line]:
        tables, lines = self._tables, list(self._describe.abilities.terrain_buff(affix, ENEMIES))
        upper = area.padded(bottom=_STRIP_HEIGHT + charts.WAVES_HEIGHT + _GAP)
        y = put_paged_text(layer, upper, self._texts, _enlarged(lines)) + _GAP
        bearers = Counter(elites(tables.stages.values())[affix])
        self._strip(layer, area._replace(y=y), "bearers", bearers, "enemies")
        below = area.padded(top=y + _STRIP_HEIGHT - area.y)
        charts.put_waves(layer, below, self._texts, tables, lambda group: group.elite == affix)
        return [Line(self._text("elite"), theme.MUTED)]

    def _resisting(self, kind: str) -> list[str]:
        unit = self._tables.units[kind]
        return [
            key
            for key, enemy in self._tables.enemies.items()
            if (enemy.flying and not unit.hits_flying)
            or (enemy.armour if unit.damage_type == "physical" else enemy.ward) >= _STRONG_DEFENCE
        ]

    @cached_property
    def _origins(self) -> dict[str, list[Origin]]:
        return origins(self._tables)

    def _ways(self, kind: str) -> list[str]:
        tables, unit = self._tables, self._tables.units[kind]
        levels = (odds for economy in tables.economies.values() for odds in economy.odds)
        by_chance = {
            "draw": any(odds.weights.get(unit.tier) for odds in levels),
            "token": unit.tier == tables.lowest_tier,
            "merge": any(tier.merges_into == unit.tier for tier in tables.tiers.values()),
        }
        ways = by_chance if unit.drawable else {"ability": kind in self._origins}
        if not (unit.drawable or self._describe.has_pool):
            ways["pool"] = bool(self._describe.pools_with(kind))
        ways["recipe"] = kind in tables.recipe_for
        return [way for way, applies in ways.items() if applies]

    def _enemy(self, layer: Layer, area: Area, kind: str) -> list[Line]:
        enemy, texts = self._tables.enemies[kind], self._texts
        _, summary, *traits = self._describe.enemy(kind, whole=True)
        upper = area.padded(bottom=charts.WAVES_HEIGHT + _GAP)
        lines = _enlarged([*traits, *self._callers(kind), Line(self._text("base"), theme.MUTED)])
        y = put_paged_text(layer, upper, texts, lines) + _GAP
        if y + charts.GAUGES_HEIGHT <= upper.bottom:
            title = self._text("among_bosses" if enemy.boss else "among_foes")
            chart = charts.put_heading(layer, area._replace(y=y), title)
            peers = [each for each in self._tables.enemies.values() if each.boss == enemy.boss]
            charts.put_gauges(layer, chart, texts, charts.ENEMY_STATS, enemy, peers, theme.BAD)
            y += charts.GAUGES_HEIGHT + _GAP
        below = area.padded(top=y - area.y)
        charts.put_waves(layer, below, texts, self._tables, lambda group: group.enemy == kind)
        boss = [Line(texts("defense.hud.boss"), theme.BAD)] if enemy.boss else []
        return [
            *boss,
            summary,
            Line(self._text("blow", damage=enemy.damage, cooldown=enemy.cooldown)),
        ]

    def _callers(self, kind: str) -> list[Line]:
        """The abilities that bring an enemy, each with the names of those who have it."""
        tables, holders = self._tables, dict[str, list[str]]()
        for table in tables.enemies, tables.units, tables.stages:
            for holder in table.values():
                for ability in self._synergy.bringing(kind, holder.abilities):
                    holders.setdefault(ability, []).append(self._texts.name(holder.name))
        named = ((tables.abilities[key].name, ", ".join(names)) for key, names in holders.items())
        return [
            Line(self._text("called_by", ability=name, holders=shorten(names, 200)), theme.GOOD)
            for name, names in named
        ]

    def _strip(
        self,
        layer: Layer,
        area: Area,
        name: str,
        counts: Counts,
        tab: Tab,
        sharing: int = 1,
        why: Callable[[str], Line] | None = None,
    ) -> None:
        """Pictures that link to their own entries. `sharing` strips stand side by side."""
        strip = charts.put_heading(layer, area, self._text(name))._replace(height=70)
        describe = self._describe.unit if tab == "units" else self._describe.enemy

        def tip_for(kind: str) -> list[Line]:
            return [*describe(kind), *([why(kind)] if why else [])]

        def put(part: Layer, cell: Area, kind: str) -> None:
            entry, tip = Entry(tab, kind), partial(tip_for, kind)
            link = Behaviour(f"{name} {kind}", partial(self._select, entry), tip=tip)
            part.button(cell, link, style=theme.TILE)
            part.picture(self.portrait(entry).sprite, cell.centre, 56)
            if counts[kind] > 1:
                text = self._texts("defense.count", count=counts[kind])
                part.label(text, (cell.right - 4, cell.y + 11), theme.STRONG, theme.GOLD, "right")

        cells = strip.columns(_STRIP_CELLS // sharing, 4)
        PagedCells(name, self._texts, cells).fill(layer, list(counts), put)

    def _text(self, name: str, /, **values: object) -> str:
        return self._texts(f"defense.almanac.{name}", **values)


def _in_rows(strips: Mapping[str, Counts]) -> list[list[str]]:
    """Two strips share a row if each fits in half of it, with a gap between them."""
    rows: list[list[str]] = []
    for name in filter(strips.get, strips):
        both = [*rows[-1], name] if rows else []
        if len(both) == 2 and len(strips[both[0]]) < _STRIP_CELLS // 2 >= len(strips[name]):
            rows[-1] = both
        else:
            rows.append([name])
    return rows


def _enlarged(lines: Sequence[Line]) -> list[Line]:
    """The almanac shows the lines of tooltips in larger type."""
    return [replace(line, style=theme.BODY) for line in lines]
