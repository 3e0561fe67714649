"""A tile for each family: its emblem, how many of its kinds are held, and its bonuses as lamps."""

from dataclasses import replace
from functools import partial

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Layer, PagedCells, theme
from game.engine.gui.layout import column
from game.modes.defense.view.advice import bonuses
from game.modes.defense.view.controls import Controls, Spotlight

_CELLS = 5
_UNLIT = theme.colour("#40375c")


def shown_families(controls: Controls) -> list[str]:
    return [key for key, members in controls.tables.members.items() if members]


def build_family_strip(layer: Layer, controls: Controls, area: Area) -> None:
    keys = shown_families(controls)
    paged = PagedCells("families", controls.texts, area.columns(_CELLS, 3))

    def counts() -> dict[str, tuple[int, int]]:
        held = bonuses.on_field(controls.battle)
        return {key: bonuses.progress(controls.tables, key, held) for key in keys}

    def build(part: Layer) -> None:
        """Where they take several pages, those with the most members on the field come first."""
        now = counts()
        order = sorted(keys, key=lambda key: -now[key][0]) if len(keys) > _CELLS else keys
        paged.fill(part, order, lambda page, cell, key: _tile(page, controls, cell, key, *now[key]))

    layer.section(counts, build)


def _tile(layer: Layer, controls: Controls, cell: Area, key: str, count: int, aim: int) -> None:
    family = controls.tables.families[key]
    colour, steps = theme.colour(family.colour), sorted(bonus.kinds for bonus in family.bonuses)
    style, is_lit = theme.TILE, count >= steps[0]
    if is_lit:
        red, green, blue = (20 + part // 5 for part in colour[:3])
        lit = theme.BoxStyle((red, green, blue, 255), colour, border_width=2)
        style = replace(style, rest=lit, hover=replace(lit, border=theme.GOLD))
    tip = partial(bonuses.family_tip, controls, key)
    button = layer.button(cell, Behaviour(f"family {key}", lambda: None, tip=tip), style=style)
    controls.light_up(layer, button, Spotlight(controls.tables.members[key], colour, family.icon))
    emblem, figures, lamps = column(cell.padded(3, 3, 3), 27, 16, 4)
    layer.picture(family.icon, emblem.centre, 27).alpha = 255 if count else 110
    shade = colour if is_lit else theme.PAPER if count else theme.MUTED
    layer.text(figures, f"{count}/{aim}", theme.STRONG if is_lit else theme.SMALL, shade, "center")
    for step, lamp in zip(steps, lamps.padded(5, 0, 5).columns(len(steps), 2), strict=True):
        layer.fill(lamp, colour if count >= step else _UNLIT)
