"""The history of clues: a column for each round, and a row for each seat."""

import math
from collections.abc import Sequence

from game.engine.board.view.renderer import art
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Layer, theme
from game.engine.gui.layout import FILL, column, grid, row
from game.engine.sim.game import Json
from game.modes.blackwhite.schema import RuleSet

_NAMES_WIDTH = 116
_HEADER_HEIGHT = 28
_PIP_PITCH = 4
_SLOT = theme.BoxStyle(theme.colour("#2e2845"), theme.colour("#2e2845"))
_CURRENT = theme.BoxStyle(theme.colour("#3a3257"), theme.colour("#d9a94a"))
_NUMBER_PLATES = {
    "black": (theme.BoxStyle(theme.colour("#120f1b"), theme.colour("#d9a94a"), lip=3), theme.PAPER),
    "white": (theme.BoxStyle(theme.PAPER, theme.colour("#d9a94a"), lip=3), theme.INK),
}


def rounds_in_play(rules: RuleSet, view: Json) -> int:
    return rules.rounds + (rules.extra_rounds if view["round"] > rules.rounds else 0)


def build_clue_table(
    layer: Layer, area: Area, rules: RuleSet, view: Json, names: Sequence[str]
) -> None:
    """A bid that the view holds is shown as its number, and any other as its colour."""
    labels, table = row(area, _NAMES_WIDTH, FILL)
    for name, cell in zip(names, column(labels, _HEADER_HEIGHT, FILL, FILL)[1:], strict=True):
        layer.text(cell.padded(4, 0, 6, 12), name, theme.STRONG)
    for index, slot in enumerate(table.columns(rounds_in_play(rules, view), 5)):
        is_current = index + 1 == view["round"] and not view["over"]
        layer.box(slot, _CURRENT if is_current else _SLOT)
        header, *cells = column(slot, _HEADER_HEIGHT, FILL, FILL)
        colour = theme.GOLD if is_current else theme.MUTED
        layer.text(header.padded(top=2), str(index + 1), theme.STRONG, colour, "center")
        for seat, cell in enumerate(cells, 1):
            if index < len(view["colours"][seat - 1]):
                _build_bid(layer, cell, rules, view, seat, index)


def _build_bid(layer: Layer, cell: Area, rules: RuleSet, view: Json, seat: int, index: int) -> None:
    size, colour = min(52, cell.width - 8), view["colours"][seat - 1][index]
    x, y = cell.centre[0], cell.centre[1] - 8
    own = view["own_bids"] if seat == view["seat"] else None
    if bids := view["bids"][seat - 1] if view["bids"] else own:
        plate, ink = _NUMBER_PLATES[colour]
        layer.box(Area(x, y, 0, 0).centred(size * 0.88, size * 0.9), plate)
        style = theme.TextStyle(size * 0.46)
        layer.label(str(bids[index]), (x, y - 1), style, ink, "center", size * 0.8)
    else:
        layer.picture(art(f"token_{colour}"), (x, y), size)
    if view["results"][index : index + 1] == [seat]:
        layer.picture(icon("star"), (x + size * 0.42, y - size * 0.42), 24)
    count, lit = len(rules.lamps), view["lamps_after"][seat - 1][index]
    per_row = count if size >= count * _PIP_PITCH else math.ceil(count / 2)
    pips = grid(Area(x - size / 2, y + size / 2 + 5, size, 7), per_row, 7, gap=2)
    for lamp, pip in zip(range(count), pips, strict=False):
        if lamp < lit:
            layer.fill(pip, theme.GOLD)
        else:
            layer.fill(pip.padded(top=5), theme.MUTED)
