"""The recipe book: every unit on the left; on the right, the chosen one's tree."""

from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour, Line
from game.modes.defense.achievements import Achievements
from game.modes.defense.content import recipe_tree
from game.modes.defense.sim import army
from game.modes.defense.sim.components import Defender
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.dialogs.book_tree import build_tree

_COLUMNS = 6
_ROWS = 5
_STRIP_CELLS = 6


class BookDialog(Dialog):
    default_button = "combine"

    def __init__(self, screen: Screen, controls: Controls, first_shown: str | None) -> None:
        super().__init__(screen.dialogs)
        self.screen = screen
        self._controls = controls
        tables = self._tables = controls.tables
        self._rows = [
            (tier, units[start : start + _COLUMNS])
            for tier, units in tables.units_by_tier.items()
            for start in range(0, len(units), _COLUMNS)
        ]
        self._shown = ""
        self._page = 0
        self._show(first_shown or next(reversed(tables.units)))

    def _show(self, kind: str) -> None:
        self._shown = kind
        self._page = next(n for n, (_, units) in enumerate(self._rows) if kind in units) // _ROWS

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 1200, 680, self.texts("defense.book.title"), "defense.book")
        shelf, page = (
            room._replace(width=452),
            room._replace(x=room.x + 468, width=room.width - 468),
        )
        layer.box(page, theme.WELL)
        achievements = Achievements(self.screen.host.records, self._tables)

        def found() -> str:
            count = sum(map(achievements.has_found, self._tables.recipe_for))
            return self.texts("defense.book.found", count=count, total=len(self._tables.recipe_for))

        layer.label(found, (room.right - 48, room.y - 30), theme.BODY, theme.MUTED, "right")

        def key() -> object:
            return (
                self._shown,
                self._page,
                self._controls.army_key(),
                self._controls.battle.state.goal,
            )

        layer.section(key, partial(self._shelf, area=shelf))
        layer.section(key, partial(self._details, area=page.inset(14)))

    def _shelf(self, layer: Layer, area: Area) -> None:
        for index, (tier_id, units) in enumerate(self._rows[self._page * _ROWS :][:_ROWS]):
            tier, y = self._tables.tiers[tier_id], area.y + index * 112
            layer.label(
                self.texts.name(tier.name),
                (area.x + 2, y + 10),
                theme.STRONG,
                theme.colour(tier.colour),
            )
            cells = Area(area.x, y + 24, area.width, 80).columns(_COLUMNS, 6)
            for kind, cell in zip(units, cells, strict=False):
                self._shelf_tile(layer, cell, kind)
        pages = -(-len(self._rows) // _ROWS)
        footer = Area(area.x, area.bottom - 34, area.width, 34)
        if pages == 1:
            layer.picture(icon("check"), (footer.x + 12, footer.centre[1]), 22)
            text = self.texts("defense.book.legend")
            layer.label(
                text, (footer.x + 28, footer.centre[1]), theme.SMALL, theme.MUTED, width=420
            )
            return

        def turn() -> None:
            self._page = (self._page + 1) % pages

        layer.button(
            footer, Behaviour("page", turn), self.texts("ui.page", page=self._page + 1, pages=pages)
        )

    def _shelf_tile(self, layer: Layer, cell: Area, kind: str) -> None:
        controls = self._controls
        count = army.held(controls.battle, locked_too=True)[kind]
        ready = self._makeable_recipe(kind) is not None
        style = theme.CHOSEN if kind == self._shown else theme.TILE_READY if ready else theme.TILE
        tip = partial(controls.describe.unit, kind)
        layer.button(
            cell, Behaviour(f"show {kind}", partial(self._show, kind), tip=tip), style=style
        )
        layer.picture(self._tables.units[kind].sprite, (cell.centre[0], cell.y + 33), 62)
        text, colour = (
            self.texts("defense.count", count=count),
            theme.PAPER if count else theme.MUTED,
        )
        layer.label(
            text if count else "",
            (cell.centre[0], cell.bottom - 10),
            theme.STRONG,
            colour,
            "center",
        )
        if ready:
            layer.picture(icon("check"), (cell.right - 12, cell.y + 12), 22)
        if kind == controls.battle.state.goal:
            layer.picture(icon("pin"), (cell.x + 12, cell.y + 12), 22)

    def _makeable_recipe(self, kind: str) -> str | None:
        game = self._controls.match.game
        recipes = (key for key, recipe in self._tables.recipes.items() if recipe.result == kind)
        return next((key for key in recipes if not game.check(f"combine {key}")), None)

    def _details(self, layer: Layer, area: Area) -> None:
        controls, kind, texts = self._controls, self._shown, self.texts
        describe = controls.describe
        layer.label(
            describe.name(kind),
            (area.x, area.y + 12),
            theme.HEADING,
            describe.colour(kind),
            width=230,
        )
        lines = [Line(describe.role(kind), theme.MUTED), *describe.stats(kind)]
        layer.paragraphs(lines, (area.x, area.y + 28), 240, bottom=area.y + 168)
        tree = recipe_tree.tree(self._tables, kind, army.held(controls.battle))
        build_tree(layer, controls, tree, area._replace(height=396), self._show)
        missing, used_in = Area(area.x, area.y + 404, area.width, 104).columns(2, 20)
        if tree.parts:
            lacking = tree.missing()
            kinds = sorted(lacking, key=list(self._tables.units).index)
            captions = {k: texts("defense.count", count=lacking[k]) for k in kinds}
            self._strip(layer, missing, "missing", captions, "defense.book.nothing_missing")
        results = [self._tables.recipes[key].result for key in recipe_tree.uses(self._tables, kind)]
        self._strip(layer, used_in, "used_in", dict.fromkeys(results, ""), "defense.book.unused")
        self._actions(layer, Area(area.x, area.bottom - 48, area.width, 48))

    def _strip(
        self, layer: Layer, area: Area, name: str, captions: dict[str, str], when_empty: str
    ) -> None:
        layer.label(
            self.texts(f"defense.book.{name}"), (area.x, area.y + 10), theme.STRONG, theme.GOLD
        )
        if not captions:
            at = (area.x, area.y + 28)
            layer.label(self.texts(when_empty), at, colour=theme.MUTED, width=area.width, wrap=True)
        cells = area._replace(y=area.y + 26, height=72).columns(max(_STRIP_CELLS, len(captions)), 4)
        for (kind, caption), cell in zip(captions.items(), cells, strict=False):
            tip = partial(self._controls.describe.unit, kind)
            layer.button(
                cell,
                Behaviour(f"{name} {kind}", partial(self._show, kind), tip=tip),
                style=theme.TILE,
            )
            y = cell.y + 27 if caption else cell.centre[1]
            layer.picture(self._tables.units[kind].sprite, (cell.centre[0], y), min(48, cell.width))
            layer.label(caption, (cell.centre[0], cell.bottom - 12), theme.STRONG, align="center")

    def _actions(self, layer: Layer, row: Area) -> None:
        controls, kind, texts, tables = self._controls, self._shown, self.texts, self._tables
        cells = iter(row.columns(4))
        if recipe_id := self._makeable_recipe(kind) or tables.recipe_for.get(kind):
            tip = [controls.describe.recipe(recipe_id)]
            behaviour = controls.behaviour("combine", f"combine {recipe_id}", tip.copy, "combine")
            layer.button(
                next(cells), behaviour, texts("defense.book.combine"), icon("check"), theme.PRIMARY
            )
            verb = "unpin" if controls.battle.state.goal == kind else "pin"
            behaviour = controls.behaviour("pin", f"pin {kind}" if verb == "pin" else verb)
            layer.button(next(cells), behaviour, texts(f"defense.book.{verb}"), icon("pin"))
        if tables.tiers[tables.units[kind].tier].merges_into:
            tip = [controls.describe.merge(kind)]
            behaviour = controls.behaviour("merge", f"merge {kind}", tip.copy, "merge")
            layer.button(
                next(cells), behaviour, texts("defense.unit.merge"), icon("merge"), theme.READY
            )
        held = [unit for _, unit in controls.battle.world.query(Defender) if unit.kind == kind]
        if held:
            verb = "unlock" if all(unit.locked for unit in held) else "lock"

            def toggle() -> None:
                for unit in held:
                    controls.send(f"{verb} {unit.slot}")

            tip = [Line(texts("defense.unit.lock_tip"))]
            behaviour = Behaviour("lock", toggle, tip=tip.copy, key="defense.lock")
            layer.button(next(cells), behaviour, texts(f"defense.book.{verb}_all"), icon(verb))
