"""Today's challenge with its twist, and the player's best wave on each of the last seven days."""

from collections.abc import Callable

from game.engine.days import week_to
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Card, CardDialog, DialogStack, Layer, theme
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.view.describe import Describer
from game.modes.defense.view.widgets import choice

_TWIST_HEIGHT = 76


class DailyDialog(CardDialog):
    def __init__(
        self,
        dialogs: DialogStack,
        scenario: Scenario,
        best_wave: Callable[[str], int],
        play: Callable[[], None],
    ) -> None:
        texts, days = dialogs.texts, week_to(scenario.daily or "")

        describe, twist = Describer(texts, scenario.tables), scenario.twist

        def week(layer: Layer, area: Area) -> None:
            if twist:
                rule, area = column(area, _TWIST_HEIGHT, FILL)
                picture, words = row(rule.padded(16, 12, 16, 0), 52, FILL, gap=12)
                layer.picture(describe.twist_icon(twist), picture.centre, 48)
                layer.paragraphs(words.padded(top=6), describe.twist(twist, theme.BODY))
            title, strip = column(area.inset(12), 20, FILL, gap=10)
            layer.text(title, texts("defense.daily.week"), theme.STRONG, theme.GOLD, "center")
            for day, cell in zip(days, strip.columns(len(days)), strict=True):
                date, star, _, number = column(cell, 36, 36, FILL, 52)
                layer.box(cell, theme.CARD_CHOSEN.rest if day == days[-1] else theme.TILE.rest)
                layer.text(date, day[5:], theme.SMALL, theme.MUTED, "center")
                layer.picture(icon("star" if best_wave(day) else "star_empty"), star.centre, 38)
                layer.text(number, str(best_wave(day) or "-"), theme.HEADING, align="center")

        def card() -> Card:
            title = texts("defense.daily.heading", stage=scenario.stage.name)
            about = texts("defense.daily.about", day=scenario.daily)
            later = choice(texts, "later", "back", self.back)
            choices = [choice(texts, "take_up", "play", play), later]
            return Card(title, about, week, choices, size=(760, 380 + _TWIST_HEIGHT * bool(twist)))

        super().__init__(dialogs, card)
