"""Sound, picture, motion and language."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from game.engine.content.texts import languages
from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column, grid
from game.engine.gui.widgets import Behaviour, Line
from game.engine.storage.settings import Settings

_TENTHS = [step / 10 for step in range(11)]
_SCALES = [None, 0.75, 1, 1.25, 1.5, 2, 3]
_SPEEDS = [0.5, 1, 1.5, 2, 4]
_ROW_HEIGHT = 52


class SettingsDialog(Dialog):
    default_button = "close"

    def __init__(
        self,
        dialogs: DialogStack,
        settings: Callable[[], Settings],
        change: Callable[..., None],
        languages: Sequence[str],
        keys_dialog: Callable[[], Dialog],
    ) -> None:
        super().__init__(dialogs)
        self._settings = settings
        self._change = change
        self._languages = languages
        self._keys_dialog = keys_dialog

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
            ("language", [None, *self._languages], language),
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
        table, footer = column(room, FILL, 50)
        for setting, area in zip(rows, grid(table, 1, _ROW_HEIGHT - 6, 6), strict=False):
            self._row(layer, area, *setting)
        keys = Behaviour("keys", lambda: self.dialogs.open(self._keys_dialog()))
        layer.button(footer, keys, texts("settings.keys"))

    def _row(
        self, layer: Layer, area: Area, name: str, values: Sequence[Any], word: Callable[[Any], str]
    ) -> None:
        y = area.centre[1]

        def step(by: int) -> None:
            current = getattr(self._settings(), name)
            index = (values.index(current) if current in values else 0) + by
            index = (
                min(len(values) - 1, max(0, index)) if values is _TENTHS else index % len(values)
            )
            self._change(**{name: values[index]})

        layer.box(area, theme.WELL)
        layer.label(self.texts(f"settings.{name}"), (area.x + 14, y), theme.STRONG, width=290)
        tip = [Line(self.texts(f"settings.tips.{name}"))]
        layer.hotspot(area._replace(width=310), tip.copy)
        layer.label(
            lambda: word(getattr(self._settings(), name)),
            (area.right - 137, y),
            theme.STRONG,
            theme.GOLD,
            "center",
            170,
        )
        for by, x, sign in ((-1, area.right - 270, "<"), (1, area.right - 48, ">")):
            behaviour = Behaviour(f"{name} {sign}", partial(step, by))
            layer.button(Area(x, area.y + 4, 44, 38), behaviour, sign, text_style=theme.HEADING)
