"""Choosing a stage, a difficulty and whether the waves end."""

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

import arcade
from PIL import Image

from game.core.days import today
from game.core.problems import DataError
from game.modes.defense.achievements import Achievements
from game.modes.defense.library import Library
from game.modes.defense.view.almanac import Almanac, reopen_almanac
from game.modes.defense.view.battle_menus import choice
from game.modes.defense.view.describe import Describer
from game.modes.defense.view.ground import Ground
from game.modes.defense.view.rules_page import how_to_play
from game.ui import theme
from game.ui.geometry import Area
from game.ui.layer import Layer
from game.ui.scenery import courtyard
from game.ui.screen import Screen
from game.ui.textures import icon
from game.ui.widgets import Behaviour, Line
from game.ui.window import Window

if TYPE_CHECKING:
    from game.modes.defense.view.navigation import Navigator

_PER_PAGE = 5
_CARDS = Area(40, 96, 1200, 250)
_DETAILS = Area(40, 362, 1200, 318)
_MOST_FOES = 20


class StageScreen(Screen):
    music = "defense"
    default_button = "play"

    def __init__(
        self,
        window: Window,
        library: Library,
        navigator: "Navigator",
        stage_id: str | None,
        difficulty_id: str | None,
    ) -> None:
        super().__init__(window)
        self._library = library
        self._navigator = navigator
        tables = self._tables = library.tables
        self._achievements = Achievements(window.progress, tables)
        self._order = list(tables.stages)
        unbeaten = (s for s in self._order if not self._achievements.is_cleared(s))
        self._stage = (
            stage_id if stage_id and stage_id in tables.stages else next(unbeaten, self._order[-1])
        )
        known = difficulty_id and difficulty_id in tables.difficulties
        self._difficulty = difficulty_id if difficulty_id and known else library.default_difficulty
        self._page = self._order.index(self._stage) // _PER_PAGE

    def build(self, layer: Layer) -> None:
        self._backdrop = courtyard(self.window, brightness=0.55)
        layer.label(
            self.texts("defense.stages.title"), (640, 50), theme.TITLE, theme.GOLD, "center"
        )
        layer.button(
            Area(40, 28, 130, 46), Behaviour("back", self.back), self.texts("ui.back"), icon("back")
        )
        self._daily(layer, Area(178, 28, 270, 46))
        ways = (
            choice(self, "lesson", "play", self._navigator.start_lesson),
            choice(self, "almanac", "book", lambda: self.open_dialog(Almanac(self, self._tables))),
            choice(self, "help", "help", self.show_help),
        )
        for way, area in zip(ways, Area(804, 28, 436, 46).columns(len(ways)), strict=True):
            layer.button(area, way.behaviour, way.text, icon(way.icon))
        layer.box(_DETAILS, theme.PANEL)
        layer.section(lambda: (self._page, self._difficulty), self._cards)
        layer.section(lambda: (self._stage, self._difficulty), self._details)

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
        self.window.reloader.watch_data()

    def reread(self) -> None:
        self._library = Library.load(self.window.mods)

    def show_again(self) -> None:
        library, window = self._library, self.window
        again = StageScreen(window, library, self._navigator, self._stage, self._difficulty)
        window.show_view(again)
        reopen_almanac(self, again, library.tables)

    def draw_under(self) -> None:
        self._backdrop.draw()

    def show_help(self) -> None:
        how_to_play(self).open()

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
            self._stage = stage_id

        def style() -> theme.ButtonStyle:
            return theme.CARD_CHOSEN if self._stage == stage_id else theme.TILE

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
        earned = self._achievements.stars(stage_id, self._difficulty)
        for index in range(3):
            layer.picture(
                icon("star" if index < earned else "star_empty"),
                (x + (index - 1) * 38, card.y + 192),
                34,
            )
        if wave := self._achievements.endless_wave(stage_id, self._difficulty):
            text = self.texts("defense.stages.endless_best", wave=wave)
            layer.label(text, (x, card.y + 229), theme.SMALL, theme.GOLD, "center", frame.width)

    def _thumbnail(self, stage_id: str, frame: Area) -> tuple[arcade.Texture, Area] | None:
        textures = self.window.textures

        def paint() -> Image.Image:
            ground = Ground.of(self.window, self._library.scenario(stage_id), frame)
            return ground.picture(*map(textures.pixels, ground.area[2:]))

        try:
            texture = textures.painted(("stage", self._tables.stages[stage_id].map), paint)
        except DataError:
            return None  # Play says what is wrong with it
        scale = min(frame.width / texture.width, frame.height / texture.height)
        return texture, frame.centred(texture.width * scale, texture.height * scale)

    def _details(self, layer: Layer) -> None:
        stage, texts, room = self._tables.stages[self._stage], self.texts, _DETAILS.inset(24)
        layer.label(
            texts.name(stage.name), (room.x, room.y + 14), theme.TITLE, theme.GOLD, width=700
        )
        length = texts(
            "defense.stages.length",
            waves=len(stage.waves),
            minutes=round(len(stage.waves) * stage.wave_seconds / 60 + 1),
        )
        lines = [
            Line(texts.name(stage.description), style=theme.BODY),
            Line(length, theme.MUTED, theme.BODY),
        ]
        layer.paragraphs(lines, (room.x, room.y + 42), 720, bottom=room.y + 104)
        self._foes(layer, Area(room.x, room.y + 106, 720, 164))
        self._options(layer, Area(room.right - 400, room.y, 400, room.height))

    def _foes(self, layer: Layer, area: Area) -> None:
        stage, enemies = self._tables.stages[self._stage], self._tables.enemies
        kinds = Counter(group.enemy for wave in stage.waves for group in wave)
        describe = Describer(self.texts, self._tables)
        toughness = stage.health * self._tables.difficulties[self._difficulty].enemy_health
        layer.label(
            self.texts("defense.stages.foes"), (area.x, area.y + 8), theme.STRONG, theme.GOLD
        )
        for index, kind in enumerate(sorted(kinds, key=lambda k: not enemies[k].boss)[:_MOST_FOES]):
            row, column = divmod(index, _MOST_FOES // 2)
            cell = Area(area.x + column * 72, area.y + 26 + row * 72, 66, 66)
            layer.box(cell, theme.WELL)
            layer.picture(enemies[kind].sprite, cell.centre, 60)
            if enemies[kind].boss:
                layer.picture(icon("skull"), (cell.right - 10, cell.y + 10), 22)
            layer.hotspot(cell, partial(describe.enemy, kind, toughness))

    def _options(self, layer: Layer, area: Area) -> None:
        texts, difficulties = self.texts, self._tables.difficulties
        layer.label(
            texts("defense.stages.difficulty"), (area.x, area.y + 10), theme.STRONG, theme.GOLD
        )
        cells = area._replace(y=area.y + 28, height=48).columns(len(difficulties))
        for cell, (key, difficulty) in zip(cells, difficulties.items(), strict=True):
            tip = [Line(texts("defense.stages.difficulty_tip", **difficulty.model_dump()))]
            behaviour = Behaviour(
                f"difficulty {key}", partial(self._set_difficulty, key), tip=tip.copy
            )
            style = theme.CHOSEN if key == self._difficulty else theme.PLAIN
            layer.button(cell, behaviour, texts.name(difficulty.name), style=style)
        tip = [Line(texts("defense.stages.endless_tip"))]
        endless = Behaviour(
            "endless", partial(self._play, True), partial(self._lock, True), tip.copy
        )
        layer.button(
            Area(area.x, area.bottom - 136, area.width, 52),
            endless,
            texts("defense.stages.endless"),
            icon("endless"),
        )
        play = Behaviour("play", partial(self._play, False), partial(self._lock, False))
        row = Area(area.x, area.bottom - 72, area.width, 72)
        layer.button(
            row, play, texts("defense.stages.play"), icon("play"), theme.PRIMARY, theme.HEADING
        )

    def _set_difficulty(self, difficulty_id: str) -> None:
        self._difficulty = difficulty_id

    def _lock(self, endless: bool) -> str | None:
        blocker = self._achievements.blocker(self._stage, endless)
        return blocker and self.texts(
            "defense.stages.locked", stage=self._tables.stages[blocker].name
        )

    def _play(self, endless: bool) -> None:
        self._navigator.play(self._library, self._stage, self._difficulty, endless)
