"""The recipe book: every unit on the left, and the selected one's recipe tree on the right."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Dialog, Layer, Line, PagedCells, Pager, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.modes.defense.achievements import Achievements
from game.modes.defense.content import recipe_tree
from game.modes.defense.sim import army
from game.modes.defense.sim.components import Defender
from game.modes.defense.view.advice import combinations
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import ABILITY, BUFF
from game.modes.defense.view.dialogs.book_tree import build_tree
from game.modes.defense.view.widgets import put_icon_label

_COLUMNS, _ROWS = 6, 5
_STRIP_CELLS = 6


@dataclass(eq=False)
class BookDialog(Dialog):
    default_button = "combine"
    controls: Controls
    achievements: Achievements

    def __post_init__(self) -> None:
        self._describe = self.controls.describe
        self._tables = tables = self.controls.tables
        listed = self._listed()
        tiers = [
            [kind for kind in units if kind in listed] for units in tables.units_by_tier.values()
        ]
        rows = [
            units[start : start + _COLUMNS]
            for units in tiers
            for start in range(0, len(units), _COLUMNS)
        ]
        self._pager = Pager(rows, _ROWS)
        ready = (tables.recipes[c.split()[1]].result for c in self.controls.combinations("combine"))
        wanted = (
            self.controls.selected.kind
            if self.controls.selected
            else self.controls.battle.state.goal
        )
        self._select(wanted or next(ready, [key for key in tables.units if key in listed][-1]))

    def _listed(self) -> Collection[str]:
        """With a pool, only what this battle can have."""
        tables, battle = self._tables, self.controls.battle
        if not self._describe.has_pool:
            return tables.units
        return {
            *(kind for kind, unit in tables.units.items() if unit.drawable),
            *(kind for each in tables.recipes.values() for kind in (each.result, *each.needs)),
            *(unit.kind for _, unit in battle.world.query(Defender)),
            *filter(None, [battle.state.goal]),
        }

    def _select(self, kind: str) -> None:
        self._selected = kind
        self._pager.turn_to(next(units for units in self._pager.items if kind in units))

    def _link(self, name: str, kind: str) -> Behaviour:
        return Behaviour(name, partial(self._select, kind), tip=partial(self._describe.unit, kind))

    def build(self, layer: Layer) -> None:
        controls, results = self.controls, self._tables.recipe_for

        def found() -> str:
            count = sum(map(self.achievements.has_found, results))
            return self.texts("defense.book.found", count=count, total=len(results))

        def key() -> object:
            return self._selected, self._pager.page, controls.army_key(), controls.battle.state.goal

        body = self.frame(layer, 1200, 680, self.texts("defense.book.title"), "defense.book")
        left, right = row(body, 452, FILL, gap=16)
        layer.box(right, theme.WELL)
        layer.label(found, (body.right - 48, body.y - 30), theme.BODY, theme.MUTED, "right")
        layer.section(key, partial(self._index, area=left))
        layer.section(key, partial(self._details, area=right.inset(14)))

    def _index(self, layer: Layer, area: Area) -> None:
        pager, describe, (_, footer) = self._pager, self._describe, column(area, FILL, 34)
        for units, line in zip(pager.shown, grid(area, 1, 104), strict=False):
            title, tiles = column(line, 20, FILL, gap=4)
            tier, colour = self.texts.name(describe.tier(units[0]).name), describe.colour(units[0])
            layer.text(title.padded(left=2), tier, theme.STRONG, colour)
            for kind, cell in zip(units, tiles.columns(_COLUMNS, 6), strict=False):
                self._tile(layer, cell, kind)
        if pager.pages > 1:
            layer.button(footer, Behaviour("page", pager.turn), pager.caption(self.texts))
        else:
            text, legend = self.texts("defense.book.legend"), footer.padded(left=1, right=4)
            put_icon_label(layer, legend, icon("check"), 22, text, theme.SMALL, theme.MUTED, gap=5)

    def _tile(self, layer: Layer, cell: Area, kind: str) -> None:
        battle, ready = self.controls.battle, self._ready_recipe(kind)
        usual = theme.TILE_READY if ready else theme.TILE
        style = theme.CHOSEN if kind == self._selected else usual
        layer.button(cell, self._link(f"show {kind}", kind), style=style)
        picture, caption = column(cell.padded(top=2), 62, 12)
        layer.picture(self._describe.sprite(kind), picture.centre, picture.height)
        if count := army.held(battle, locked_too=True)[kind]:
            text = self.texts("defense.count", count=count)
            layer.text(caption, text, theme.STRONG, align="center")
        left_badge, _, right_badge = row(cell._replace(height=24), 24, FILL, 24)
        for family in list(self._describe.families(kind).values())[:1]:
            layer.picture(family.icon, (cell.x + 13, cell.bottom - 13), 20)
        if ready:
            layer.picture(icon("check"), right_badge.centre, 22)
        if kind == battle.state.goal:
            layer.picture(icon("pin"), left_badge.centre, 22)

    def _ready_recipe(self, kind: str) -> str | None:
        """Of those whose units are at hand, the first that can be paid for, or else the first."""
        battle, recipes = self.controls.battle, self._tables.recipes
        held = army.held(battle)
        ready = [key for key, each in recipes.items() if each.result == kind and each.needs <= held]
        return min(ready, key=lambda key: recipes[key].price > battle.state.gold, default=None)

    def _details(self, layer: Layer, area: Area) -> None:
        controls, describe, kind = self.controls, self._describe, self._selected
        tree, strips, actions = column(area, 396, FILL, 48, gap=8)
        recipe_id = self._ready_recipe(kind) or self._tables.recipe_for.get(kind)
        title, stats = column(tree._replace(width=240), 24, 146, gap=4)
        name, *lines = describe.unit(kind)
        layer.text(title.padded(right=10), name.text, theme.HEADING, name.colour)
        powers = [line for line in lines if line.colour in (ABILITY, BUFF)]
        if recipe_id and (terms := describe.terms(recipe_id)):
            lines.insert(0, Line(terms, theme.GOLD))
        layer.paragraphs(stats, [line for line in lines if line not in powers])
        layer.paragraphs(tree._replace(height=162).padded(left=tree.width / 2 + 72), powers)
        build_tree(layer, tree, controls, kind, self._link)
        left, right = strips.columns(2, 20)
        if recipe_id:
            missing = controls.missing_for(kind)
            self._strip(layer, left, "missing", missing, "defense.book.nothing_missing")
        results = [self._tables.recipes[key].result for key in recipe_tree.uses(self._tables, kind)]
        is_top = self._tables.rank[kind] == len(self._tables.tiers) - 1
        unused = "defense.book.unused" if is_top else "ability.card.unused"
        self._strip(layer, right, "used_in", dict.fromkeys(results, 0), unused)
        self._actions(layer, actions)

    def _strip(
        self, layer: Layer, area: Area, name: str, counts: dict[str, int], when_empty: str
    ) -> None:
        """A row of units that link to their own recipes. A count of 0 is not shown."""
        texts, (title, strip) = self.texts, column(area, 20, 72, gap=6)
        layer.text(title, texts(f"defense.book.{name}"), theme.STRONG, theme.GOLD)
        if not counts:
            layer.text(strip.padded(top=2), texts(when_empty), colour=theme.MUTED, wrap=True)

        def put(part: Layer, cell: Area, kind: str) -> None:
            part.button(cell, self._link(f"{name} {kind}", kind), style=theme.TILE)
            picture, caption = column(cell.padded(top=3), 48, 18)
            centre = picture.centre if counts[kind] else cell.centre
            part.picture(self._describe.sprite(kind), centre, min(48, cell.width))
            if counts[kind]:
                text = texts("defense.count", count=counts[kind])
                part.text(caption, text, theme.STRONG, align="center")

        PagedCells(name, texts, strip.columns(_STRIP_CELLS, 4)).fill(layer, list(counts), put)

    def _actions(self, layer: Layer, area: Area) -> None:
        controls, describe, kind, texts = self.controls, self._describe, self._selected, self.texts
        cells = iter(area.columns(4))
        if recipe_id := self._ready_recipe(kind) or self._tables.recipe_for.get(kind):
            tip, text = tip_of(describe.recipe(recipe_id)), texts("defense.book.combine")
            command = f"combine {recipe_id}"
            combine = combinations.behaviour(controls, "combine", command, tip, "combine")
            layer.button(next(cells), combine, text, icon("check"), theme.PRIMARY)
            verb = "unpin" if controls.battle.state.goal == kind else "pin"
            pin = controls.behaviour("pin", f"pin {kind}" if verb == "pin" else verb)
            layer.button(next(cells), pin, texts(f"defense.book.{verb}"), icon("pin"))
        if describe.tier(kind).merges_into:
            tip, text = tip_of(describe.merge(kind)), texts("defense.unit.merge")
            merge = combinations.merge_button(controls, kind, tip, "merge")
            layer.button(next(cells), merge, text, icon("merge"), theme.READY)
        if held := [unit for _, unit in controls.battle.world.query(Defender) if unit.kind == kind]:
            verb = "unlock" if all(unit.locked for unit in held) else "lock"

            def toggle() -> None:
                for unit in held:
                    controls.send(f"{verb} {unit.slot}")

            tip = tip_of(texts("defense.unit.lock_tip"))
            lock = Behaviour("lock", toggle, tip=tip, key="defense.lock")
            layer.button(next(cells), lock, texts(f"defense.book.{verb}_all"), icon(verb))
