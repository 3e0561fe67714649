"""Before and after the guided first wave: its offer, its menu and its last card."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.card import Card, CardDialog
from game.engine.gui.layer import Layer
from game.engine.gui.menu import Choice
from game.engine.gui.screen import Screen
from game.modes.defense.view.screens.battle_menus import BattleMenus, choice

_TAUGHT = {"draw": "draw", "move": "range", "merge": "merge", "combine": "book"}
_SIZE = (680, 340)


def _skills(screen: Screen, learnt: bool, layer: Layer, well: Area) -> None:
    for (name, picture), cell in zip(_TAUGHT.items(), well.columns(len(_TAUGHT)), strict=True):
        x, y = cell.centre
        layer.picture(icon(picture), (x, y - 16), 64)
        text = screen.texts(f"defense.lesson.skill_{name}")
        layer.label(text, (x, y + 40), theme.HEADING, align="center", width=cell.width)
        if learnt:
            layer.picture(icon("check"), (x + 34, y - 40), 28)


class LessonOffer(CardDialog):
    def __init__(self, screen: Screen, begin: Callable[[], None]) -> None:
        def card() -> Card:
            choices = [
                choice(screen, "learn", "play", begin),
                choice(screen, "skip", "swift", screen.dialogs.close),
            ]
            title, pitch = (screen.texts(f"defense.lesson.{key}") for key in ("offer", "pitch"))
            return Card(title, pitch, partial(_skills, screen, False), choices, size=_SIZE)

        super().__init__(screen.dialogs, card)
        self.screen = screen


class LessonEnd(CardDialog):
    def __init__(self, screen: Screen, won: bool, choices: Callable[[], list[Choice]]) -> None:
        def card() -> Card:
            title = screen.texts("defense.lesson.won" if won else "defense.result.lost")
            advice = screen.texts("defense.lesson.advice" if won else "defense.lesson.lost_advice")
            return Card(title, advice, partial(_skills, screen, True), choices(), size=_SIZE)

        super().__init__(screen.dialogs, card)
        self.screen = screen

    def back(self) -> None:
        self._card().choices[-1].behaviour.action()


class LessonMenus(BattleMenus):
    def _ways_out(self) -> list[Choice]:
        navigator = self._screen.navigator
        return [
            self._choice("lesson_again", "again", navigator.start_lesson),
            self._choice("stages", "wave", navigator.show_stages),
        ]

    def open_result(self) -> None:
        screen = self._screen

        def choices() -> list[Choice]:
            play = self._choice("first_stage", "play", screen.navigator.play_first_stage)
            return [play, *self._ways_out()]

        self._host.notifier.hide()
        screen.dialogs.open(LessonEnd(screen, screen.match.game.won, choices))
