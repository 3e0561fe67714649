"""The strip under the top bar: a cell a wave, with the present one, bosses and elites marked."""

from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme
from game.engine.gui.parts import stretch
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.observation import seconds_to_next_wave
from game.modes.defense.view.advice import forecast

STRIP = Area(8, 39, 1264, 13)
_MOST_CELLS, _MOST_BEHIND = 25, 3
_PAST, _COMING = theme.colour("#1b1729"), theme.colour("#433a63")
_BOSS, _NOW = theme.colour("#a82c33"), theme.colour("#6e501a")
_ELITE = theme.colour("#7a3596")
_PASSED_TEXT = theme.colour("#8d84a8")


def cells(battle: Battle) -> dict[int, Area]:
    """By wave. If they don't all fit, the strip moves on with the battle."""
    scenario, first = battle.scenario, max(1, battle.state.wave - _MOST_BEHIND)
    count = _MOST_CELLS if scenario.endless else min(_MOST_CELLS, len(scenario.stage.waves))
    if not scenario.endless:
        first = min(first, len(scenario.stage.waves) - count + 1)
    return dict(enumerate(STRIP.columns(count, 2), first))


def wave_at(battle: Battle, point: Point) -> tuple[int, Area] | None:
    if not STRIP.contains(point):
        return None
    return min(cells(battle).items(), key=lambda cell: abs(cell[1].centre[0] - point[0]))


def build_timeline(layer: Layer, battle: Battle) -> None:
    def build(part: Layer) -> None:
        for wave, cell in cells(battle).items():
            _put(part, battle, wave, cell.padded(bottom=1))

    layer.section(lambda: battle.state.wave, build)


def _put(layer: Layer, battle: Battle, wave: int, cell: Area) -> None:
    is_boss, ahead = forecast.has_boss(battle, wave), wave - battle.state.wave
    signs = ["skull"] * is_boss + ["elite"] * forecast.has_elite(battle, wave)
    special = _BOSS if is_boss else _ELITE if signs else None
    if ahead:
        layer.fill(cell, _PAST if ahead < 0 else special or _COMING)
    else:
        layer.fill(cell.inset(-1), theme.GOLD)
        layer.fill(cell, _PAST)
        _progress(layer, battle, cell, special or _NOW)
    colour = _PASSED_TEXT if ahead < 0 else theme.PAPER if ahead else theme.WHITE
    signs = signs[: 2 if cell.width > 60 else 1]
    label = layer.text(cell.padded(left=14 * len(signs)), str(wave), theme.SMALL, colour, "center")
    for index, sign in enumerate(signs):
        at = cell.centre[0] - label.width / 2 + 7 * len(signs) - 14 * index - 9, cell.centre[1]
        layer.picture(icon(sign), at, 14).alpha = 110 if ahead < 0 else 255


def _progress(layer: Layer, battle: Battle, cell: Area, colour: theme.Colour) -> None:
    """The present wave's cell fills as the next one nears."""
    filling, (left, bottom, width, height) = layer.fill(cell, colour), layer.canvas.fit.pixels(cell)

    def refresh() -> None:
        to_go = seconds_to_next_wave(battle) / battle.scenario.stage.wave_seconds
        stretch(filling, left, bottom, width * max(0, 1 - to_go), height)

    layer.each_frame(refresh)
