"""Choosing a stage, a difficulty and whether the waves end."""

from collections.abc import Sequence
from dataclasses import astuple
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import arcade
from PIL import Image

from game.engine.graphics.backdrop import courtyard
from game.engine.graphics.geometry import Area
from game.engine.graphics.picture_cache import cached
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour, Line
from game.engine.problems import DataError
from game.engine.system import today
from game.modes.defense.achievements import Achievements
from game.modes.defense.content.library import Library
from game.modes.defense.sim.rules import GAME_ID
from game.modes.defense.view.dialogs.almanac import Almanac, reopen_almanac
from game.modes.defense.view.field.ground import Ground
from game.modes.defense.view.screens.battle_menus import choice
from game.modes.defense.view.screens.stage_details import PANEL, Pick, StageDetails

if TYPE_CHECKING:
    from game.modes.defense.view.screens.navigation import Navigator

_PER_PAGE = 5
_CARDS = Area(40, 96, 1200, 250)


class StageScreen(Screen):
    music = "defense"
    default_button = "play"

    def __init__(
        self,
        host: Host,
        library: Library,
        navigator: "Navigator",
        stage_id: str | None,
        difficulty_id: str | None,
    ) -> None:
        super().__init__(host)
        self._library = library
        self._navigator = navigator
        tables = self._tables = library.tables
        self._achievements = Achievements(host.records, tables)
        self._order = list(tables.stages)
        unbeaten = (s for s in self._order if not self._achievements.is_cleared(s))
        if not stage_id or stage_id not in tables.stages:
            stage_id = next(unbeaten, self._order[-1])
        if not difficulty_id or difficulty_id not in tables.difficulties:
            difficulty_id = library.default_difficulty
        self._pick = Pick(stage_id, difficulty_id)
        self._page = self._order.index(self._pick.stage) // _PER_PAGE

    def build(self, layer: Layer) -> None:
        self._backdrop = courtyard(self.host.canvas, brightness=0.55)
        layer.label(
            self.texts("defense.stages.title"), (640, 50), theme.TITLE, theme.GOLD, "center"
        )
        layer.button(
            Area(40, 28, 130, 46), Behaviour("back", self.back), self.texts("ui.back"), icon("back")
        )
        self._daily(layer, Area(178, 28, 270, 46))
        ways = (
            choice(self, "lesson", "play", self._navigator.start_lesson),
            choice(self, "almanac", "book", lambda: self.dialogs.open(Almanac(self, self._tables))),
            choice(self, "help", "help", self.show_help),
        )
        for way, area in zip(ways, Area(804, 28, 436, 46).columns(len(ways)), strict=True):
            way.put(layer, area)
        layer.box(PANEL, theme.PANEL)
        layer.section(lambda: (self._page, self._pick.difficulty), self._cards)
        details = StageDetails(self, self._tables, self._pick, self._play)
        layer.section(lambda: astuple(self._pick), details.build)

    def _play(self, endless: bool) -> None:
        self._navigator.play(self._library, self._pick.stage, self._pick.difficulty, endless)

    def _daily(self, layer: Layer, area: Area) -> None:
        def best() -> str:
            wave = self._achievements.daily_wave(today())
            return self.texts("defense.daily.best" if wave else "defense.daily.new", wave=wave)

        layer.button(area, Behaviour("daily", self._navigator.offer_daily), style=theme.READY)
        layer.picture(icon("clock"), (area.x + 26, area.centre[1] - 1), 30)
        x, width = area.x + 50, area.width - 58
        layer.label(self.texts("defense.daily.title"), (x, area.y + 13), theme.STRONG, width=width)
        layer.label(best, (x, area.y + 31), theme.SMALL, theme.GOLD, width=width)

    def on_show_view(self) -> None:
        super().on_show_view()
        self.host.watch_data()

    def reread(self) -> None:
        self._library = Library.load(self.host.mods)

    def show_again(self) -> None:
        library, host = self._library, self.host
        again = StageScreen(host, library, self._navigator, self._pick.stage, self._pick.difficulty)
        host.show_view(again)
        reopen_almanac(self, again, library.tables)

    def draw_under(self) -> None:
        self._backdrop.draw()

    def show_help(self) -> None:
        self.host.show_rules(GAME_ID)

    def _cards(self, layer: Layer) -> None:
        shown = self._order[self._page * _PER_PAGE :][:_PER_PAGE]
        for stage_id, card in zip(shown, _CARDS.columns(_PER_PAGE, 12), strict=False):
            self._card(layer, stage_id, card)
        if (pages := -(-len(self._order) // _PER_PAGE)) > 1:

            def turn(step: int) -> None:
                self._page = (self._page + step) % pages

            tip = [Line(self.texts("ui.page", page=self._page + 1, pages=pages))]
            for name, step, x, sign in (("page back", -1, 4, "<"), ("page", 1, 1244, ">")):
                behaviour = Behaviour(name, partial(turn, step), tip=tip.copy)
                layer.button(Area(x, _CARDS.centre[1] - 40, 32, 80), behaviour, sign)

    def _card(self, layer: Layer, stage_id: str, card: Area) -> None:
        def choose() -> None:
            self._pick.stage = stage_id

        def style() -> theme.ButtonStyle:
            return theme.CARD_CHOSEN if self._pick.stage == stage_id else theme.TILE

        layer.button(card, Behaviour(f"stage {stage_id}", choose), style=style)
        locked, x = self._achievements.blocker(stage_id), card.centre[0]
        frame = Area(card.x + 8, card.y + 8, card.width - 16, 120)
        if thumbnail := self._thumbnail(stage_id, frame):
            layer.stretched(*thumbnail).color = (95, 90, 115, 255) if locked else theme.WHITE
        if locked:
            layer.picture(icon("lock"), frame.centre, 48)
        number, name = self._order.index(stage_id) + 1, self._tables.stages[stage_id].name
        title = self.texts("defense.stages.numbered", number=number, name=name)
        layer.label(
            title,
            (x, card.y + 152),
            theme.HEADING,
            theme.MUTED if locked else theme.PAPER,
            "center",
            frame.width,
        )
        earned = self._achievements.stars(stage_id, self._pick.difficulty)
        for index in range(3):
            layer.picture(
                icon("star" if index < earned else "star_empty"),
                (x + (index - 1) * 38, card.y + 192),
                34,
            )
        if wave := self._achievements.endless_wave(stage_id, self._pick.difficulty):
            text = self.texts("defense.stages.endless_best", wave=wave)
            layer.label(text, (x, card.y + 229), theme.SMALL, theme.GOLD, "center", frame.width)

    def _thumbnail(self, stage_id: str, frame: Area) -> tuple[arcade.Texture, Area] | None:
        textures, name = self.host.canvas.textures, self._tables.stages[stage_id].map

        @cache
        def ground() -> Ground:
            return Ground(
                self.host.canvas,
                self.host.assets,
                self.host.notifier.report,
                self._library.scenario(stage_id),
                frame,
            )

        def sources() -> Sequence[Path]:
            tiled_map = ground().tiled_map
            return tiled_map.files if tiled_map else [self._library.find_map(name)]

        def paint() -> Image.Image:
            return ground().picture(*map(textures.pixels, ground().camera.area[2:]))

        def fetch() -> Image.Image:
            key = self._library.find_map(name), textures.pixels(frame.width)
            return cached(f"stage-{self._order.index(stage_id)}", key, sources, paint)

        try:
            texture = textures.painted(("stage", name), fetch)
        except DataError:
            return None  # Play says what is wrong with it
        scale = min(frame.width / texture.width, frame.height / texture.height)
        return texture, frame.centred(texture.width * scale, texture.height * scale)
