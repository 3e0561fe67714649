"""What lies along the foot of the field: a boss's health, and the sign that the game is paused."""

from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.modes.defense.sim.components import Enemy, Health
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.field.ground import FIELD


def build_banners(layer: Layer, controls: Controls) -> None:
    layer.section(lambda: controls.boss, partial(_boss_bar, controls=controls))
    layer.section(lambda: controls.pacer.paused, partial(_paused, controls=controls))


def _boss_bar(layer: Layer, controls: Controls) -> None:
    if (boss := controls.boss) is None:
        return
    alive, health = controls.battle.world.get(boss, Enemy), controls.battle.world.get(boss, Health)
    enemy, area = (
        controls.tables.enemies[alive.kind],
        Area(FIELD.centre[0] - 210, FIELD.bottom - 38, 420, 32),
    )
    layer.box(area, theme.TOOLTIP)
    layer.picture(icon("skull"), (area.x + 18, area.centre[1]), 22)
    layer.label(
        controls.texts.name(enemy.name), (area.x + 36, area.centre[1]), theme.STRONG, width=110
    )
    layer.bar(
        Area(area.x + 150, area.y + 9, 260, 14), lambda: health.current / health.maximum, theme.BAD
    )
    layer.hotspot(area, partial(controls.describe.enemy, alive.kind, alive.toughness, health))


def _paused(layer: Layer, controls: Controls) -> None:
    if controls.pacer.paused:
        area = Area(FIELD.x + 8, FIELD.bottom - 38, 270, 32)
        layer.box(area, theme.TOOLTIP)
        layer.picture(icon("pause"), (area.x + 18, area.centre[1]), 20)
        text = controls.texts("defense.hud.paused")
        layer.label(text, (area.x + 36, area.centre[1]), theme.STRONG, theme.GOLD, width=226)
