"""Every wave of the battle: when it comes, what it holds, and by which lanes."""

from dataclasses import dataclass
from functools import partial

from arcade import key

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Dialog, Layer, Line, PagedCells, Pager, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.input.keystroke import Keystroke
from game.modes.defense.view.advice import foes, forecast
from game.modes.defense.view.controls import Controls

_ROWS, _CELLS = 8, 4
_ENDLESS_AHEAD = 100
_MOST_LANES = 10
_PRESENT = theme.BoxStyle(theme.WELL.fill, theme.GOLD)
_BOSS = theme.BoxStyle(theme.colour("#2e1219"), theme.colour("#a82c33"))


@dataclass(eq=False)
class WavesDialog(Dialog):
    default_button = "close"
    controls: Controls
    wave: int
    """It opens at the page that has this one."""
    close_key: str = "defense.waves"

    def __post_init__(self) -> None:
        self._battle = battle = self.controls.battle
        last = len(battle.scenario.stage.waves)
        if battle.scenario.endless:
            last = battle.state.wave + max(last, _ENDLESS_AHEAD)
        self._pager = Pager(range(1, last + 1), _ROWS)
        self._pager.turn_to(min(self.wave, last))

    def takes_key(self, stroke: Keystroke) -> bool:
        if step := stroke.matches(key.PAGEDOWN) - stroke.matches(key.PAGEUP):
            self._pager.turn(step)
            self.dialogs.rebuild()
        return bool(step)

    def build(self, layer: Layer) -> None:
        texts, pager = self.texts, self._pager
        room = self.frame(layer, 1000, 640, texts("defense.waves.title"), self.close_key)
        rows, footer = column(room, FILL, 44)
        for wave, area in zip(pager.shown, grid(rows, 1, 58, gap=5), strict=False):
            self._row(layer, area, wave)
        present, boss, _, pages = row(footer, 190, 250, FILL, 220, gap=8)
        now = partial(self._turn_to, self._battle.state.wave)
        layer.button(
            present, Behaviour("present", now), texts("defense.waves.to_now"), icon("wave")
        )
        if later := self._next_boss():
            text, show = texts("defense.waves.to_boss", wave=later), partial(self._turn_to, later)
            layer.button(boss, Behaviour("boss", show), text, icon("skull"))
        if pager.pages > 1:
            pager.put_buttons(layer, pages, texts, self.dialogs.rebuild)

    def _next_boss(self) -> int | None:
        """The first that is still to come on a later page."""
        after = max(self._battle.state.wave, self._pager.shown[-1])
        wave = forecast.next_boss(self._battle, after)
        return wave if wave and wave <= self._pager.items[-1] else None

    def _turn_to(self, wave: int) -> None:
        self._pager.turn_to(wave)
        self.dialogs.rebuild()

    def _lanes_text(self, numbers: list[int]) -> str:
        if len(numbers) == len(self._battle.routes.entries):
            return self.texts("defense.waves.every_lane")
        key = "defense.waves.lanes" if len(numbers) > 1 else "defense.waves.lane"
        return self.texts(key, lane=", ".join(map(str, numbers[:_MOST_LANES])))

    def _row(self, layer: Layer, area: Area, wave: int) -> None:
        battle, controls, texts = self._battle, self.controls, self.texts
        ahead, is_boss = wave - battle.state.wave, forecast.has_boss(battle, wave)
        layer.box(area, _PRESENT if not ahead else _BOSS if is_boss and ahead > 0 else theme.WELL)
        heading, strip = row(area.padded(12, 5, 6, 5), 126, FILL)
        title, time = column(heading, 28, 18)
        colour = theme.MUTED if ahead < 0 else theme.PAPER if ahead else theme.GOLD
        layer.text(title, texts("defense.hud.endless_wave", wave=wave), theme.HEADING, colour)
        layer.text(time, forecast.when(controls, wave), theme.SMALL, theme.MUTED)
        counts, lanes = forecast.in_wave(battle, wave), forecast.by_lane(battle, wave)
        has_choice = len(battle.routes.entries) > 1

        def put(part: Layer, cell: Area, foe: foes.Foe) -> None:
            """Each is a button, so that keys reach its tooltip too."""
            name, colour, sprite = foes.portrait(controls, foe)
            ways = [(lane + 1, each[foe]) for lane, each in lanes.items() if foe in each]
            ways = ways if has_choice else []

            def tip() -> list[Line]:
                shares = (
                    texts("defense.waves.by_lane", lane=n, count=c) for n, c in ways[:_MOST_LANES]
                )
                lines = foes.tip_in_wave(controls, foe, wave)
                return [*lines, *(Line(each, theme.MUTED) for each in shares)]

            behaviour = Behaviour(
                f"wave {wave} {' '.join(filter(None, foe))}", lambda: None, tip=tip
            )
            part.button(cell, behaviour, style=theme.TILE)
            picture, details = row(cell.padded(2, 4, 4, 4), 42, FILL, gap=2)
            top, bottom = column(details, FILL, FILL)
            part.picture(sprite, picture.centre, 40).alpha = 130 if ahead < 0 else 255
            if foe.elite:
                part.picture(icon("elite"), (picture.x + 10, picture.y + 7), 20)
            part.text(top, name, theme.SMALL, colour)
            count = part.text(bottom, texts("defense.count", count=counts[foe]), theme.STRONG)
            if ways:
                text = self._lanes_text([lane for lane, _ in ways])
                part.text(bottom.padded(left=count.width + 6), text, theme.SMALL, theme.MUTED)

        columns = _CELLS if len(counts) >= _CELLS else _CELLS - 1  # an elite's name is long
        cells = PagedCells(f"wave {wave}", texts, strip.columns(columns, 4))
        cells.fill(layer, forecast.worst_first(battle, counts), put)
