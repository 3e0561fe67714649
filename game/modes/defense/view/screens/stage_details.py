"""The panel under the stage cards: the selected stage, its enemies, and the ways to play it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import islice
from textwrap import shorten

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, Line, PagedCells, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.text import Texts
from game.modes.defense.achievements import Achievements
from game.modes.defense.content.schema import Difficulty, Stage, Tables
from game.modes.defense.view.advice.synergy import elites
from game.modes.defense.view.describe import Describer

_MAX_PER_ROW = 14
_MAX_DIFFICULTIES = 4
_MAX_AFFIXES = 6  # the almanac has them all


@dataclass
class Selection:
    stage: str
    difficulty: str


@dataclass
class StageDetails:
    texts: Texts
    tables: Tables
    achievements: Achievements
    selection: Selection
    resume: Callable[[], None] | None
    """Goes on with a saved battle, if there is one."""
    play: Callable[[bool], None]
    """Its argument says whether the waves are endless."""
    open_sandbox: Callable[[], None]
    has_wall: Callable[[str], bool]

    def build(self, layer: Layer, area: Area) -> None:
        stage, texts = self.tables.stages[self.selection.stage], self.texts
        left, _, right = row(area, 720, FILL, 400)
        title, _, about, _, enemies = column(left, 28, 14, 62, 2, FILL)
        if stage.units:
            title, pool = row(title, FILL, 130, gap=8)
            self._pool(layer, pool, stage)
        if held := [key for key, params in stage.abilities.items() if params is not None]:
            title, rules = row(title, FILL, 270 if stage.units else 340, gap=8)
            self._rules(layer, rules, held)
        layer.text(title, texts.name(stage.name), theme.TITLE, theme.GOLD)
        minutes = round(len(stage.waves) * stage.wave_seconds / 60 + 1)
        length = texts("defense.stages.length", waves=len(stage.waves), minutes=minutes)
        if stage.lose_at:
            length += " · " + texts("defense.stages.lose_at", limit=stage.lose_at)
        if stage.boss_seconds:
            length += " · " + texts("defense.stages.boss_seconds", seconds=stage.boss_seconds)
        description = Line(texts.name(stage.description), style=theme.BODY)
        layer.paragraphs(about, [description, Line(length, theme.MUTED, theme.BODY)])
        self._enemies(layer, enemies)
        self._difficulties(layer, right)
        self._play_buttons(layer, right)

    def _pool(self, layer: Layer, area: Area, stage: Stage) -> None:
        tip = partial(Describer(self.texts, self.tables).pool, stage)
        text = self.texts("defense.pool.button", count=len(set(stage.units or ())))
        layer.button(area, Behaviour("stage units", lambda: None, tip=tip), text, style=theme.TILE)

    def _rules(self, layer: Layer, area: Area, held: list[str]) -> None:
        """A button, so that keys and a gamepad reach its tooltip too."""
        texts, tables = self.texts, self.tables
        names = ", ".join(texts.name(tables.abilities[key].name) for key in held)
        tip = partial(Describer(texts, tables).stage, tables.stages[self.selection.stage])
        text = texts("ability.card.stage_rules", names=names)
        layer.button(area, Behaviour("stage rules", lambda: None, tip=tip), text, style=theme.TILE)

    def _elites(self, layer: Layer, area: Area, stage: Stage) -> None:
        texts, tables = self.texts, self.tables
        count = sum(group.count for wave in stage.waves for group in wave if group.elite)

        def tip() -> list[Line]:
            lines, describe = [Line(texts("defense.almanac.elite"))], Describer(texts, tables)
            for affix, kinds in islice(elites([stage]).items(), _MAX_AFFIXES):
                names = shorten(", ".join(texts.name(tables.enemies[k].name) for k in kinds), 80)
                lines += [Line(names, theme.GOLD), *describe.unheld_buff(affix, 1, 0)[:1]]
            return lines

        if count:
            behaviour = Behaviour("stage elites", lambda: None, tip=tip)
            layer.button(
                area, behaviour, texts("defense.stages.elites", count=count), style=theme.TILE
            )

    def _enemies(self, layer: Layer, area: Area) -> None:
        tables, texts, enemies = self.tables, self.texts, self.tables.enemies
        stage, describe = tables.stages[self.selection.stage], Describer(texts, tables)
        toughness = stage.health * tables.difficulties[self.selection.difficulty].enemy_health
        kinds = dict.fromkeys(group.enemy for wave in stage.waves for group in wave)
        shown = sorted(kinds, key=lambda kind: not enemies[kind].boss)
        rows = 1 if len(shown) <= _MAX_PER_ROW else 2
        per_row = min(_MAX_PER_ROW, math.ceil(len(shown) / rows))
        pitch = min(72, area.width / per_row)
        title, _, pictures, advice = column(area, 16, 10, 72, 28)
        layer.text(title, texts("defense.stages.foes"), theme.STRONG, theme.GOLD)
        self._elites(layer, row(title.inset(-5).padded(right=5), FILL, 170)[1], stage)
        cells = grid(pictures._replace(width=per_row * pitch - 6), per_row, pitch - 6, gap=6)

        def put(part: Layer, cell: Area, kind: str) -> None:
            part.box(cell, theme.WELL)
            part.picture(enemies[kind].sprite, cell.centre, pitch - 12)
            if enemies[kind].boss:
                part.picture(icon("skull"), (cell.right - 10, cell.y + 10), 22)
            part.hotspot(cell, partial(describe.enemy, kind, toughness))

        PagedCells("enemies", texts, list(islice(cells, rows * per_row))).fill(layer, shown, put)
        if (first := enemies[shown[0]]).advice and per_row == len(shown):
            text = texts("defense.stages.advice", name=first.name, advice=first.advice)
            layer.text(advice, text)

    def _difficulties(self, layer: Layer, area: Area) -> None:
        texts, difficulties = self.texts, self.tables.difficulties

        def select(difficulty_id: str) -> None:
            self.selection.difficulty = difficulty_id

        title, buttons = column(area, 20, 48, gap=8)
        layer.text(title, texts("defense.stages.difficulty"), theme.STRONG, theme.GOLD)

        def put(part: Layer, cell: Area, key: str) -> None:
            difficulty = difficulties[key]
            tip = tip_of(partial(self._about, difficulty))
            behaviour = Behaviour(f"difficulty {key}", partial(select, key), tip=tip)
            style = theme.CHOSEN if key == self.selection.difficulty else theme.PLAIN
            part.button(cell, behaviour, texts.name(difficulty.name), style=style)

        cells = buttons.columns(min(_MAX_DIFFICULTIES, len(difficulties)))
        paged = PagedCells("difficulties", texts, cells)
        paged.fill(layer, list(difficulties), put, self.selection.difficulty)

    def _about(self, difficulty: Difficulty) -> str:
        has_wall = self.has_wall(self.selection.stage)
        key = "defense.stages.difficulty_tip" if has_wall else "defense.stages.difficulty_on_loop"
        return self.texts(key, **difficulty.model_dump())

    def _play_buttons(self, layer: Layer, area: Area) -> None:
        texts, (_, upper, lower) = self.texts, column(area, FILL, 52, 72, gap=12)
        upper, sandbox, *rest = upper.columns(3 if self.resume else 2)
        tip = tip_of(texts("sandbox.about"))
        behaviour = Behaviour("sandbox", self.open_sandbox, tip=tip)
        layer.button(sandbox, behaviour, texts("sandbox.name"), icon("mods"))
        if self.resume:
            saved = Behaviour("continue", self.resume)
            layer.button(rest[0], saved, texts("ui.launcher.continue"), icon("clock"), theme.READY)
        tip = tip_of(texts("defense.stages.endless_tip"))
        endless = Behaviour("endless", partial(self.play, True), partial(self._lock, True), tip)
        layer.button(upper, endless, texts("defense.stages.endless"), icon("endless"))
        play = Behaviour("play", partial(self.play, False), partial(self._lock, False))
        lock = self._lock(False)
        text, picture = (lock, "lock") if lock else (texts("defense.stages.play"), "play")
        layer.button(lower, play, text, icon(picture), theme.PRIMARY, theme.HEADING)

    def _lock(self, endless: bool) -> str | None:
        """Why the stage can't be played yet, if it can't."""
        first = self.achievements.blocker(self.selection.stage, endless)
        return first and self.texts("defense.stages.locked", stage=self.tables.stages[first].name)
