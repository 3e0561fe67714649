"""Today's challenge, and how far the player came on each of the last seven days."""

from collections.abc import Callable
from functools import partial

from game.engine.days import week_to
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.card import Card, CardDialog
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.modes.defense.achievements import Achievements
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.view.screens.battle_menus import choice

_TODAY = theme.CARD_CHOSEN.rest


class DailyDialog(CardDialog):
    def __init__(self, screen: Screen, scenario: Scenario, play: Callable[[], None]) -> None:
        super().__init__(screen.dialogs, partial(self._describe, play))
        self.screen = screen
        self._scenario = scenario

    def _describe(self, play: Callable[[], None]) -> Card:
        scenario, screen = self._scenario, self.screen
        return Card(
            self.texts("defense.daily.heading", stage=scenario.stage.name),
            self.texts("defense.daily.about", day=scenario.daily),
            self._week,
            [choice(screen, "take_up", "play", play), choice(screen, "later", "back", self.back)],
            size=(760, 380),
        )

    def _week(self, layer: Layer, well: Area) -> None:
        achievements = Achievements(self.screen.host.records, self._scenario.tables)
        days, room = week_to(self._scenario.daily or ""), well.inset(12)
        at = (room.centre[0], room.y + 10)
        layer.label(self.texts("defense.daily.week"), at, theme.STRONG, theme.GOLD, "center")
        cells = room._replace(y=room.y + 30, height=room.height - 30).columns(len(days))
        for day, cell in zip(days, cells, strict=True):
            x, wave = cell.centre[0], achievements.daily_wave(day)
            layer.box(cell, _TODAY if day == days[-1] else theme.TILE.rest)
            layer.label(day[5:], (x, cell.y + 18), theme.SMALL, theme.MUTED, "center")
            layer.picture(icon("star" if wave else "star_empty"), (x, cell.y + 54), 38)
            layer.label(str(wave or "-"), (x, cell.bottom - 26), theme.HEADING, align="center")
