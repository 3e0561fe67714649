"""The panel under the stages' cards: the chosen stage, its foes, and the ways to play it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour, Line
from game.modes.defense.achievements import Achievements
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.rules import GAME_ID
from game.modes.defense.view.describe import Describer

PANEL = Area(40, 362, 1200, 318)
_FOES_IN_ONE_ROW = 14
_MOST_FOES = 2 * _FOES_IN_ONE_ROW


@dataclass
class Pick:
    stage: str
    difficulty: str


class StageDetails:
    def __init__(
        self, screen: Screen, tables: Tables, pick: Pick, play: Callable[[bool], None]
    ) -> None:
        """`play` is told whether the waves are to be endless."""
        self._screen = screen
        self._texts = screen.texts
        self._tables = tables
        self._achievements = Achievements(screen.host.records, tables)
        self._pick = pick
        self._play = play

    def build(self, layer: Layer) -> None:
        stage, texts, room = self._tables.stages[self._pick.stage], self._texts, PANEL.inset(24)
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
        stage, enemies = self._tables.stages[self._pick.stage], self._tables.enemies
        kinds = Counter(group.enemy for wave in stage.waves for group in wave)
        describe = Describer(self._texts, self._tables)
        toughness = stage.health * self._tables.difficulties[self._pick.difficulty].enemy_health
        layer.label(
            self._texts("defense.stages.foes"), (area.x, area.y + 8), theme.STRONG, theme.GOLD
        )
        shown = sorted(kinds, key=lambda kind: not enemies[kind].boss)[:_MOST_FOES]
        per_row = len(shown) if len(shown) <= _FOES_IN_ONE_ROW else -(-len(shown) // 2)
        pitch = min(72, area.width / per_row)
        for index, kind in enumerate(shown):
            row, column = divmod(index, per_row)
            cell = Area(area.x + column * pitch, area.y + 26 + row * pitch, pitch - 6, pitch - 6)
            layer.box(cell, theme.WELL)
            layer.picture(enemies[kind].sprite, cell.centre, pitch - 12)
            if enemies[kind].boss:
                layer.picture(icon("skull"), (cell.right - 10, cell.y + 10), 22)
            layer.hotspot(cell, partial(describe.enemy, kind, toughness))
        if shown and (first := enemies[shown[0]]).advice and per_row == len(shown):
            text = self._texts("defense.stages.advice", name=first.name, advice=first.advice)
            layer.label(text, (area.x, area.y + 112), width=area.width)

    def _options(self, layer: Layer, area: Area) -> None:
        texts, difficulties = self._texts, self._tables.difficulties
        layer.label(
            texts("defense.stages.difficulty"), (area.x, area.y + 10), theme.STRONG, theme.GOLD
        )
        cells = area._replace(y=area.y + 28, height=48).columns(len(difficulties))
        for cell, (key, difficulty) in zip(cells, difficulties.items(), strict=True):
            tip = [Line(texts("defense.stages.difficulty_tip", **difficulty.model_dump()))]
            behaviour = Behaviour(
                f"difficulty {key}", partial(self._set_difficulty, key), tip=tip.copy
            )
            style = theme.CHOSEN if key == self._pick.difficulty else theme.PLAIN
            layer.button(cell, behaviour, texts.name(difficulty.name), style=style)
        tip = [Line(texts("defense.stages.endless_tip"))]
        endless = Behaviour(
            "endless", partial(self._play, True), partial(self._lock, True), tip.copy
        )
        row = Area(area.x, area.bottom - 136, area.width, 52)
        if self._screen.host.matches.has_save(GAME_ID):
            row, beside = row.columns(2)
            saved = Behaviour("continue", partial(self._screen.host.matches.continue_game, GAME_ID))
            layer.button(beside, saved, texts("ui.launcher.continue"), icon("clock"), theme.READY)
        layer.button(row, endless, texts("defense.stages.endless"), icon("endless"))
        play = Behaviour("play", partial(self._play, False), partial(self._lock, False))
        row = Area(area.x, area.bottom - 72, area.width, 72)
        if lock := self._lock(False):
            layer.button(row, play, lock, icon("lock"), text_style=theme.HEADING)
        else:
            text = texts("defense.stages.play")
            layer.button(row, play, text, icon("play"), theme.PRIMARY, theme.HEADING)

    def _set_difficulty(self, difficulty_id: str) -> None:
        self._pick.difficulty = difficulty_id

    def _lock(self, endless: bool) -> str | None:
        blocker = self._achievements.blocker(self._pick.stage, endless)
        return blocker and self._texts(
            "defense.stages.locked", stage=self._tables.stages[blocker].name
        )
