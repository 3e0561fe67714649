"""Sound, picture, motion and language."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.app.screens.keys_dialog import KeysDialog
from game.engine.content.texts import languages
from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line

_TENTHS = [step / 10 for step in range(11)]
_SCALES = [None, 0.75, 1, 1.25, 1.5, 2, 3]
_SPEEDS = [0.5, 1, 1.5, 2, 4]
_ROW_HEIGHT = 52


class SettingsDialog(Dialog):
    default_button = "close"

    def build(self, layer: Layer) -> None:
        texts = self.texts

        def percent(share: float | None) -> str:
            return texts("settings.fit") if share is None else f"{share:.0%}"

        def switch(on: bool) -> str:
            return texts("settings.on" if on else "settings.off")

        def language(code: str | None) -> str:
            if code and code not in languages():
                return code  # a mod's, which has no name here
            return texts(f"settings.languages.{code or 'system'}")

        rows: list[tuple[str, Sequence[Any], Callable[[Any], str]]] = [
            ("language", [None, *languages(self.screen.window.mods)], language),
            ("volume", _TENTHS, percent),
            ("music_volume", _TENTHS, percent),
            ("battle_volume", _TENTHS, percent),
            ("interface_volume", _TENTHS, percent),
            ("full_screen", [False, True], switch),
            ("scale", _SCALES, percent),
            ("animation_speed", _SPEEDS, percent),
            ("reduced_motion", [False, True], switch),
        ]
        room = self.frame(layer, 640, 146 + _ROW_HEIGHT * len(rows), texts("settings.title"))
        for index, row in enumerate(rows):
            self._row(layer, Area(room.x, room.y + index * _ROW_HEIGHT, room.width, 46), *row)
        keys = Behaviour("keys", lambda: self.screen.open_dialog(KeysDialog(self.screen)))
        layer.button(Area(room.x, room.bottom - 50, room.width, 50), keys, texts("settings.keys"))

    def _row(
        self, layer: Layer, area: Area, name: str, values: Sequence[Any], word: Callable[[Any], str]
    ) -> None:
        window, y = self.screen.window, area.centre[1]

        def step(by: int) -> None:
            current = getattr(window.settings, name)
            index = (values.index(current) if current in values else 0) + by
            index = (
                min(len(values) - 1, max(0, index)) if values is _TENTHS else index % len(values)
            )
            window.change_settings(**{name: values[index]})

        layer.box(area, theme.WELL)
        layer.label(self.texts(f"settings.{name}"), (area.x + 14, y), theme.STRONG, width=290)
        tip = [Line(self.texts(f"settings.tips.{name}"))]
        layer.hotspot(area._replace(width=310), tip.copy)
        layer.label(
            lambda: word(getattr(window.settings, name)),
            (area.right - 137, y),
            theme.STRONG,
            theme.GOLD,
            "center",
            170,
        )
        for by, x, sign in ((-1, area.right - 270, "<"), (1, area.right - 48, ">")):
            behaviour = Behaviour(f"{name} {sign}", partial(step, by))
            layer.button(Area(x, area.y + 4, 44, 38), behaviour, sign, text_style=theme.HEADING)
