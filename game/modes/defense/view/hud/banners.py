"""The banners along the bottom of the field: a boss's bar, and the pause and aim signs."""

import math
from collections.abc import Callable
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.sim import defeat
from game.modes.defense.view.aiming import Aimer
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.descriptions.abilities import OnField
from game.modes.defense.view.effects.crowd import LAST_SECONDS
from game.modes.defense.view.field.ground import FIELD
from game.modes.defense.view.widgets import put_icon_label

_, _STRIP = column(FIELD.padded(8, 0, 8, 6), FILL, 32)


def build_banners(layer: Layer, controls: Controls) -> None:
    def boss() -> object:
        """It may turn into another boss."""
        return controls.boss and (controls.boss, controls.battle.actors[controls.boss].kind)

    layer.section(boss, partial(_boss_bar, controls=controls))
    layer.section(lambda: controls.pacer.paused, partial(_pause_sign, controls=controls))


def _boss_bar(layer: Layer, controls: Controls) -> None:
    if (boss := controls.boss) is None:
        return
    describe, area = controls.describe, _STRIP.centred(420, 32)
    enemy = controls.battle.actors[boss]
    title, bar = row(area.padded(7, 9, 10, 9), FILL, 260, gap=4)
    layer.box(area, theme.TOOLTIP)
    name = describe.enemy_portrait(enemy.kind.id).name
    put_icon_label(layer, title, icon("skull"), 22, name, colour=theme.PAPER, gap=7)
    layer.bar(bar, lambda: enemy.health.current / enemy.health.maximum, theme.BAD)
    layer.hotspot(area, partial(describe.enemy_on_field, OnField(controls.battle, enemy)))
    if limit := controls.battle.scenario.stage.boss_seconds:
        _countdown(layer, controls, area._replace(x=area.right + 4, width=88), limit)


def _countdown(layer: Layer, controls: Controls, area: Area, limit: float) -> None:
    def left() -> int:
        return math.ceil(defeat.boss_seconds_left(controls.battle) or 0)

    def text() -> str:
        return "{}:{:02}".format(*divmod(left(), 60))

    def colour() -> theme.Colour:
        return theme.BAD if left() <= LAST_SECONDS else theme.GOLD

    layer.box(area, theme.TOOLTIP)
    put_icon_label(layer, area.padded(7, 0, 3), icon("clock"), 22, text, theme.HEADING, colour, 5)
    layer.hotspot(area, tip_of(controls.texts("defense.hud.boss_time_tip", seconds=limit)))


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
    """It lies above the boss's bar and the overlay's legend."""

    def rows_below() -> int:
        return (controls.boss is not None) + legend_rows()

    def text() -> str:
        keys = {"press": key_name("menu.press"), "back": key_name("window.back")}
        return controls.texts("defense.aim.how", what=aimer.aim.title, **keys) if aimer.aim else ""

    def build(part: Layer) -> None:
        if aimer.aim:
            area = _STRIP.padded(left=286, right=206).moved((0, -38 * rows_below()))
            part.box(area, theme.TOOLTIP)
            put_icon_label(part, area.inset(8), icon("target"), 20, text, gap=8)

    layer.section(lambda: aimer.aim and (aimer.aim, rows_below()), build)
