"""Sound, picture, motion and language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.engine.graphics.geometry import PAGE, Area
from game.engine.gui import Behaviour, Dialog, Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.storage.settings import Settings
from game.engine.text import language_code

_TENTHS = [step / 10 for step in range(11)]
_SCALES = [0.75, 1, 1.25, 1.5, 2, 3]
_SPEEDS = [0.5, 1, 1.5, 2, 4]
_ROW_HEIGHT = 52


@dataclass(eq=False)
class SettingsDialog(Dialog):
    default_button = "close"
    settings: Callable[[], Settings]
    change: Callable[..., None]
    languages: Callable[[], Mapping[str, str]]
    """What to call each language on offer, by its code."""
    largest_scale: float
    """The largest that fits the screen."""
    keys_dialog: Callable[[], Dialog]
    pad_dialog: Callable[[], Dialog]

    def build(self, layer: Layer) -> None:
        texts, languages = self.texts, self.languages()

        def percent(share: float) -> str:
            return f"{share:.0%}"

        def pixels(scale: float | None) -> str:
            if scale is None:
                return texts("settings.fit")
            scale = min(scale, self.largest_scale)
            width, height = str(round(PAGE.width * scale)), str(round(PAGE.height * scale))
            return texts("settings.size", width=width, height=height)

        def switch(on: bool) -> str:
            return texts("settings.on" if on else "settings.off")

        def language(code: str | None) -> str:
            return (
                languages.get(language_code(code), code)
                if code
                else texts("settings.languages.system")
            )

        rows: list[tuple[str, Sequence[Any], Callable[[Any], str]]] = [
            ("language", [None, *languages], language),
            ("volume", _TENTHS, percent),
            ("music_volume", _TENTHS, percent),
            ("battle_volume", _TENTHS, percent),
            ("interface_volume", _TENTHS, percent),
            ("full_screen", [False, True], switch),
            ("scale", [None, *(s for s in _SCALES if s <= self.largest_scale)], pixels),
            ("animation_speed", _SPEEDS, percent),
            ("reduced_motion", [False, True], switch),
            ("ask_about_tryouts", [False, True], switch),
        ]
        room = self.frame(layer, 640, 146 + _ROW_HEIGHT * len(rows), texts("settings.title"))
        table, footer = column(room, FILL, 50)
        cells = grid(table, 1, _ROW_HEIGHT - 6, 6)
        for setting in rows:
            self._row(layer, next(cells), *setting)
        keys = Behaviour("keys", lambda: self.dialogs.open(self.keys_dialog()))
        pad = Behaviour("pad", lambda: self.dialogs.open(self.pad_dialog()))
        for area, behaviour in zip(footer.columns(2), (keys, pad), strict=True):
            layer.button(area, behaviour, texts(f"settings.{behaviour.name}"))

    def _row(
        self, layer: Layer, area: Area, name: str, values: Sequence[Any], show: Callable[[Any], str]
    ) -> None:
        def current() -> Any:
            return getattr(self.settings(), name)

        def step(by: int) -> None:
            index = (values.index(current()) if current() in values else 0) + by
            if values is _TENTHS:  # a volume must not wrap from silent to loudest
                index = min(len(values) - 1, max(0, index))
            self.change(**{name: values[index % len(values)]})

        layer.box(area, theme.WELL)
        title, _, less, value, more = row(area.padded(14, 4, 4, 4), 290, FILL, 44, 170, 44, gap=4)
        layer.text(title, self.texts(f"settings.{name}"), theme.STRONG)
        layer.hotspot(row(area, 310)[0], tip_of(self.texts(f"settings.tips.{name}")))
        layer.text(value, lambda: show(current()), theme.STRONG, theme.GOLD, "center")
        for cell, by, sign in ((less, -1, "<"), (more, 1, ">")):
            behaviour = Behaviour(f"{name} {sign}", partial(step, by))
            layer.button(cell, behaviour, sign, text_style=theme.HEADING)
