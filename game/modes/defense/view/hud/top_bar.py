"""The bar above the field: the wave, the wall, gold, what comes next, and the pace."""

import math
from collections.abc import Callable
from functools import partial

from game.engine.graphics.easing import with_alpha
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import effect, icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour, Line
from game.modes.defense.sim import prices
from game.modes.defense.sim.observation import next_wave, seconds_to_next_wave
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.effects.battle_effects import BattleEffects
from game.modes.defense.view.effects.coins import MOST_COINS, CoinEffect
from game.modes.defense.view.effects.wall import WallEffect

SPEEDS = (1, 2, 4, 8)
_PREVIEWED_KINDS = 3
_GOLD = Area(438, 6, 150, 40)
_COUNTER: Point = (_GOLD.x + 22, _GOLD.centre[1])


def build_top_bar(
    layer: Layer, controls: Controls, effects: BattleEffects, open_menu: Callable[[], None]
) -> None:
    texts, scenario, state = controls.texts, controls.battle.scenario, controls.battle.state
    layer.box(Area(0, 0, 1280, 52), theme.BAR)
    menu = Behaviour("menu", open_menu, tip=lambda: [Line(texts("defense.hud.menu"))])
    layer.button(Area(8, 6, 42, 40), menu, icon=icon("menu"))
    layer.label(controls.describe.place(scenario), (60, 15), theme.SMALL, theme.MUTED, width=176)
    key = "defense.hud.endless_wave" if scenario.endless else "defense.hud.wave"

    def wave() -> str:
        waves = len(scenario.stage.waves)
        return texts(key if state.wave else "defense.hud.prepare", wave=state.wave, waves=waves)

    layer.label(wave, (60, 35), theme.HEADING, width=176)
    _wall(layer, controls, effects.wall, Area(244, 6, 186, 40))
    _gold(layer, controls, effects.coins)
    layer.section(
        lambda: state.wave, partial(_preview, controls=controls, area=Area(596, 6, 268, 40))
    )
    _call(layer, controls, Area(872, 6, 136, 40))
    _pace(layer, controls, Area(1016, 6, 256, 40))
    _flying_coins(layer, effects.coins)


def _wall(layer: Layer, controls: Controls, wall: WallEffect, area: Area) -> None:
    state, full = controls.battle.state, controls.battle.scenario.stage.wall
    second, third = controls.battle.economy.stars

    def colour() -> theme.Colour:
        share = wall.share
        return theme.GOOD if share > 0.5 else theme.GOLD if share > 0.25 else theme.BAD

    def tip() -> list[Line]:
        marks = {"second": math.ceil(second * full), "third": math.ceil(third * full)}
        return [Line(controls.texts("defense.hud.wall_tip", lowest=state.lowest_wall, **marks))]

    layer.box(area, theme.WELL)
    layer.picture(icon("wall"), (area.x + 22, area.centre[1]), 30)
    text = partial(controls.texts, "defense.hud.wall", full=full)
    layer.label(lambda: text(wall=state.wall), (area.x + 44, area.y + 13), theme.STRONG, width=134)
    bar = Area(area.x + 43, area.y + 24, 134, 10)
    layer.bar(bar, lambda: wall.share, colour, lambda: wall.trail)
    layer.hotspot(area, tip)


def _gold(layer: Layer, controls: Controls, coins: CoinEffect) -> None:
    battle, economy, area = controls.battle, controls.battle.economy, _GOLD
    layer.box(area, theme.WELL)
    shine = layer.stretched(layer.canvas.textures.picture(effect("glow"), 128), area.inset(-14))
    coin = layer.picture(icon("gold"), _COUNTER, 28)
    side = coin.width

    def swell() -> None:
        coin.size = (side * (1 + 0.45 * coins.pulse),) * 2
        shine.color = with_alpha(theme.GOLD, 0.5 * coins.pulse)

    layer.each_frame(swell)
    at = (area.x + 42, area.centre[1])
    layer.label(lambda: f"{battle.state.gold:,}", at, theme.HEADING, theme.GOLD, width=56)
    layer.picture(icon("interest"), (area.right - 42, area.centre[1]), 20)
    at = (area.right - 31, area.centre[1])
    layer.label(lambda: f"+{prices.interest(battle)}", at, theme.SMALL, theme.GOOD, width=28)
    tip = controls.texts(
        "defense.hud.gold_tip", rate=economy.interest, limit=economy.interest_limit
    )
    layer.hotspot(area, lambda: [Line(tip)])


def _flying_coins(layer: Layer, coins: CoinEffect) -> None:
    """They are the bar's and not the field's, since they fly over it."""
    sprites = [layer.picture(icon("gold"), _COUNTER, 20) for _ in range(MOST_COINS)]
    side = sprites[0].width

    def fly() -> None:
        flying = list(coins.coins(_COUNTER))
        for sprite, (at, scale) in zip(sprites, flying, strict=False):
            sprite.position = layer.canvas.fit.to_window(at)
            sprite.size = side * scale, side * scale
        for sprite in sprites[len(flying) :]:
            sprite.width = 0

    layer.each_frame(fly)


def _preview(layer: Layer, controls: Controls, area: Area) -> None:
    battle, coming = controls.battle, next_wave(controls.battle)
    layer.box(area, theme.WELL)
    text = controls.texts("defense.hud.next" if coming else "defense.hud.last_wave")
    at = (area.x + 10, area.centre[1])
    layer.label(text, at, theme.SMALL, theme.MUTED, width=40 if coming else area.width - 20)
    toughness = battle.scenario.toughness(battle.state.wave + 1)
    cells = area._replace(x=area.x + 48, width=area.width - 52).columns(
        max(_PREVIEWED_KINDS, len(coming)), 0
    )
    for (kind, count), cell in zip(coming.items(), cells, strict=False):
        enemy = controls.tables.enemies[kind]
        layer.picture(enemy.sprite, (cell.x + 18, cell.centre[1]), 36)
        if cell.width > 50:
            text = controls.texts(
                "defense.hud.boss" if enemy.boss else "defense.count", count=count
            )
            colour = theme.BAD if enemy.boss else theme.PAPER
            layer.label(
                text, (cell.x + 37, cell.centre[1]), theme.STRONG, colour, width=cell.width - 37
            )
        layer.hotspot(cell, partial(controls.describe.enemy, kind, toughness))


def _call(layer: Layer, controls: Controls, area: Area) -> None:
    battle, texts = controls.battle, controls.texts

    def text() -> str:
        if not battle.scenario.has_wave(battle.state.wave + 1):
            return texts("defense.hud.no_call")
        return texts("defense.hud.call", seconds=math.ceil(seconds_to_next_wave(battle)))

    def tip() -> list[Line]:
        return [Line(texts("defense.hud.call_tip", gold=prices.call_bonus(battle)))]

    layer.button(area, controls.behaviour("call", "call", tip, "call"), text, icon("call"))


def _pace(layer: Layer, controls: Controls, area: Area) -> None:
    pacer, texts = controls.pacer, controls.texts

    def toggle() -> None:
        pacer.paused = not pacer.paused

    def speed_button(cell: Area, speed: int) -> None:
        def choose() -> None:
            pacer.speed, pacer.paused = speed, False

        tip = [Line(texts("defense.hud.speed_tip", speed=speed))]
        behaviour = Behaviour(f"speed_{speed}", choose, tip=tip.copy, key=f"defense.speed_{speed}")
        layer.button(
            cell,
            behaviour,
            texts("defense.hud.speed", speed=speed),
            style=lambda: (
                theme.CHOSEN if pacer.speed == speed and not pacer.paused else theme.PLAIN
            ),
        )

    first, *cells = area.columns(len(SPEEDS) + 1, 4)
    tip = [Line(texts("defense.hud.pause_tip"))]
    layer.button(
        first,
        Behaviour("pause", toggle, tip=tip.copy, key="defense.pause"),
        icon=icon("pause"),
        style=lambda: theme.CHOSEN if pacer.paused else theme.PLAIN,
    )
    for cell, speed in zip(cells, SPEEDS, strict=True):
        speed_button(cell, speed)
