"""The bar above the field: the wave, the wall or the crowd, gold, what comes, and the speed."""

import math
from collections.abc import Callable
from functools import cache, partial

from game.engine.graphics.easing import with_alpha
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import effect, icon
from game.engine.gui import Behaviour, Layer, PagedCells, theme, tip_of
from game.engine.gui.layout import FILL, column, row
from game.modes.defense.sim import prices
from game.modes.defense.sim.observation import seconds_to_next_wave
from game.modes.defense.view.advice import foes, forecast
from game.modes.defense.view.advice.traits import TraitReader
from game.modes.defense.view.controls import Controls
from game.modes.defense.view.effects.battle_effects import BattleEffects
from game.modes.defense.view.effects.coins import MOST_COINS, CoinEffect
from game.modes.defense.view.hud.boss_bar import build_boss_bar, living_bosses
from game.modes.defense.view.hud.lives import build_lives
from game.modes.defense.view.hud.timeline import build_timeline
from game.modes.defense.view.widgets import put_icon_label

SPEEDS = (1, 2, 4, 8)
_BAR = Area(0, 0, 1280, 52)
_WIDTHS = (42, FILL, 186, 150, 272, 136, 256)
_PREVIEW_CELLS, _SMALL_PREVIEW_CELLS = 3, 5


def build_top_bar(
    layer: Layer,
    controls: Controls,
    effects: BattleEffects,
    open_menu: Callable[[], None],
    open_waves: Callable[[], None],
) -> None:
    battle, cells = controls.battle, row(_BAR.padded(8, 2, 8, 15), *_WIDTHS, gap=6)
    menu, title, lives, gold, preview, call, speed = cells
    layer.box(_BAR, theme.BAR)
    tip = tip_of(controls.texts("defense.hud.menu"))
    layer.button(menu, Behaviour("menu", open_menu, tip=tip), icon=icon("menu"))
    _title(layer, controls, title, open_waves)
    build_lives(layer, controls, effects, lives)
    build_timeline(layer, battle)

    reader = cache(partial(TraitReader, controls.tables))

    def build_middle(part: Layer) -> None:
        if battle.bosses:
            build_boss_bar(part, controls, preview, reader())
        else:
            _preview(part, controls, preview)

    layer.section(lambda: living_bosses(battle) or battle.state.wave, build_middle)
    _call_button(layer, controls, call)
    _speed_buttons(layer, controls, speed)
    _gold(layer, controls, effects.coins, gold)  # last, so that its coins fly over the rest


def _title(layer: Layer, controls: Controls, area: Area, open_waves: Callable[[], None]) -> None:
    scenario, state = controls.battle.scenario, controls.battle.state
    key = "defense.hud.endless_wave" if scenario.endless else "defense.hud.wave"

    def wave() -> str:
        values = {"wave": state.wave, "waves": len(scenario.stage.waves)}
        return controls.texts(key if state.wave else "defense.hud.prepare", **values)

    tip = tip_of(controls.texts("defense.waves.tip"))
    layer.button(
        area, Behaviour("waves", open_waves, tip=tip, key="defense.waves"), style=theme.TILE
    )
    top, bottom = column(area.padded(7, 1, 5, 1), 15, FILL)
    layer.picture(icon("wave"), (bottom.right - 9, bottom.centre[1] - 1), 16)
    layer.text(top, controls.place, theme.SMALL, theme.MUTED)
    layer.text(bottom.padded(right=20), wave, theme.STRONG)


def _gold(layer: Layer, controls: Controls, coins: CoinEffect, area: Area) -> None:
    battle = controls.battle
    picture, amount, sign, _, interest = row(area.padded(left=2), 40, 56, 20, 1, 30)
    layer.box(area, theme.WELL)
    glow = layer.stretched(layer.canvas.textures.picture(effect("glow"), 128), area.inset(-14))
    coin = layer.picture(icon("gold"), picture.centre, 28)
    side = coin.width

    def pulse() -> None:
        coin.size = (side * (1 + 0.45 * coins.pulse),) * 2
        glow.color = with_alpha(theme.GOLD, 0.5 * coins.pulse)

    layer.each_frame(pulse)
    layer.text(amount, lambda: f"{battle.state.gold:,}", theme.HEADING, theme.GOLD)
    layer.picture(icon("interest"), sign.centre, 20)
    layer.text(interest, lambda: f"+{prices.interest(battle)}", theme.SMALL, theme.GOOD)

    def tip() -> str:
        rate, limit = battle.player.stats["interest"], battle.player.stats["interest_limit"]
        return controls.texts("defense.hud.gold_tip", rate=rate, limit=prices.whole(limit))

    layer.hotspot(area, tip_of(tip))
    _flying_coins(layer, coins, picture.centre)


def _flying_coins(layer: Layer, coins: CoinEffect, counter: Point) -> None:
    """The bar draws them, since it would cover them if the field did."""
    sprites = [layer.picture(icon("gold"), counter, 20) for _ in range(MOST_COINS)]
    side = sprites[0].width

    def fly() -> None:
        flying = list(coins.coins(counter))
        for sprite, (at, scale) in zip(sprites, flying, strict=False):
            sprite.position = layer.canvas.fit.to_window(at)
            sprite.size = side * scale, side * scale
        for sprite in sprites[len(flying) :]:
            sprite.width = 0

    layer.each_frame(fly)


def _preview(layer: Layer, controls: Controls, area: Area) -> None:
    battle, texts, wave = controls.battle, controls.texts, controls.battle.state.wave + 1
    coming = forecast.in_wave(battle, wave)
    layer.box(area, theme.WELL)
    title = area.inset(10)._replace(width=40) if coming else area.inset(10)
    text = texts("defense.hud.next" if coming else "defense.hud.last_wave")
    layer.text(title, text, theme.SMALL, theme.MUTED)
    is_roomy = len(coming) <= _PREVIEW_CELLS

    def put(part: Layer, cell: Area, foe: foes.Foe) -> None:
        _, colour, sprite = foes.portrait(controls, foe)
        key = "defense.hud.boss" if controls.tables.enemies[foe.kind].boss else "defense.count"
        text = texts(key, count=coming[foe])
        if is_roomy:
            put_icon_label(part, cell, sprite, 32, text, colour=colour, gap=1)
        else:
            picture, caption = column(cell, FILL, 14)
            part.picture(sprite, picture.centre, picture.height)
            part.text(caption, text, theme.SMALL, colour, "center")
        if foe.elite:
            part.picture(icon("elite"), (cell.x + 8, cell.y + 9), 17 if is_roomy else 14)
        part.hotspot(cell, partial(foes.tip_in_wave, controls, foe, wave))

    count = _PREVIEW_CELLS if is_roomy else _SMALL_PREVIEW_CELLS
    cells = area.padded(left=48, right=4).columns(count, 0)
    PagedCells("coming", texts, cells).fill(layer, forecast.worst_first(battle, coming), put)


def _call_button(layer: Layer, controls: Controls, area: Area) -> None:
    battle, texts = controls.battle, controls.texts

    def text() -> str:
        if battle.scenario.sandbox or not battle.scenario.has_wave(battle.state.wave + 1):
            return texts("defense.hud.no_call")
        return texts("defense.hud.call", seconds=math.ceil(seconds_to_next_wave(battle)))

    tip = tip_of(lambda: texts("defense.hud.call_tip", gold=prices.call_bonus(battle)))
    layer.button(area, controls.behaviour("call", "call", tip, "call"), text, icon("call"))


def _speed_buttons(layer: Layer, controls: Controls, area: Area) -> None:
    pacer, texts = controls.pacer, controls.texts

    def toggle_pause() -> None:
        pacer.paused = not pacer.paused

    def choose(speed: int) -> None:
        pacer.speed, pacer.paused = speed, False

    def style(speed: int) -> theme.ButtonStyle:
        """The pause button counts as speed 0."""
        return theme.CHOSEN if speed == (0 if pacer.paused else pacer.speed) else theme.PLAIN

    first, *cells = area.columns(len(SPEEDS) + 1, 4)
    tip = tip_of(texts("defense.hud.pause_tip"))
    pause = Behaviour("pause", toggle_pause, tip=tip, key="defense.pause")
    layer.button(first, pause, icon=icon("pause"), style=partial(style, 0))
    for cell, speed in zip(cells, SPEEDS, strict=True):
        tip, key = tip_of(texts("defense.hud.speed_tip", speed=speed)), f"defense.speed_{speed}"
        behaviour = Behaviour(f"speed_{speed}", partial(choose, speed), tip=tip, key=key)
        text = texts("defense.hud.speed", speed=speed)
        layer.button(cell, behaviour, text, style=partial(style, speed))
