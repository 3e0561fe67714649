"""The banners along the bottom of the field: the pause and aim signs."""

from collections.abc import Callable
from functools import partial

from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme
from game.engine.gui.layout import FILL, column
from game.modes.defense.view.aiming import Aimer
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import FIELD
from game.modes.defense.view.widgets import put_icon_label

_, _STRIP = column(FIELD.padded(8, 0, 8, 6), FILL, 32)


def build_banners(layer: Layer, controls: Controls) -> None:
    layer.section(lambda: controls.pacer.paused, partial(_pause_sign, controls=controls))


def _pause_sign(layer: Layer, controls: Controls) -> None:
    if controls.pacer.paused:
        area, text = _STRIP._replace(width=270), controls.texts("defense.hud.paused")
        layer.box(area, theme.TOOLTIP)
        put_icon_label(layer, area.inset(8), icon("pause"), 20, text, gap=8)


def build_aim_sign(
    layer: Layer,
    controls: Controls,
    aimer: Aimer,
    key_name: Callable[[str], str],
    legend_rows: Callable[[], int],
) -> None:
    """It lies above the overlay's legend."""

    def text() -> str:
        keys = {"press": key_name("menu.press"), "back": key_name("window.back")}
        return controls.texts("defense.aim.how", what=aimer.aim.title, **keys) if aimer.aim else ""

    def build(part: Layer) -> None:
        if aimer.aim:
            area = _STRIP.padded(left=286, right=206).moved((0, -38 * legend_rows()))
            part.box(area, theme.TOOLTIP)
            put_icon_label(part, area.inset(8), icon("target"), 20, text, gap=8)

    layer.section(lambda: aimer.aim and (aimer.aim, legend_rows()), build)
