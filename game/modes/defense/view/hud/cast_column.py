"""Where the move charges and the cast buttons go: beside the slots, and around the gatehouses."""

from copy import copy

from game.engine.graphics.geometry import Area
from game.modes.defense.view.field.ground import FIELD, Ground
from game.modes.defense.view.hud.moves import MOVES_HEIGHT

FULL_HEIGHT = 80
_WIDTH, _LEAST_HEIGHT, _GAP = 76, 52, 4
_TURN_HEIGHT, _LEAST_TURN_HEIGHT = 32, 20
_TOP = FIELD.y + 48  # below the player's buffs
CORNER = FIELD.bottom - 58
"""The undo of a sale lies below this, unless the buttons need its place."""
_GATE_ABOVE, _GATE_BELOW, _GATE_BEHIND = 1.4, 0.5, 2
"""How far a gatehouse reaches from the end of its lane, in tiles."""


class CastColumn:
    """It is placed with the whole map in view, so that no zoom moves it."""

    def __init__(self, ground: Ground, most_casts: int, has_moves: bool) -> None:
        camera = copy(ground.camera)
        camera.fit()
        height = MOVES_HEIGHT + _TURN_HEIGHT + _GAP + most_casts * (FULL_HEIGHT + _GAP)
        slots = list(map(camera.to_page, ground.field.slots))
        places = [
            Area(x, y, _WIDTH, height)
            for y in (_TOP, CORNER - height)
            for x in (FIELD.right - _WIDTH - 6, FIELD.x + 6)
        ]
        whole = min(places, key=lambda place: sum(map(place.inset(-12).contains, slots)))
        self.moves = whole._replace(height=MOVES_HEIGHT)
        self._casts = whole.padded(top=(MOVES_HEIGHT + _GAP) * has_moves)
        ends = {lane.point_at(lane.length) for lane in ground.field.lanes if lane.ends_at_wall}
        size = _GATE_BEHIND * camera.tile, (_GATE_ABOVE + _GATE_BELOW) * camera.tile_height
        gates = (Area(*camera.to_page((x, y - _GATE_ABOVE)), *size) for x, y in ends)
        self._gates = [gate for gate in gates if gate.x < whole.right and whole.x < gate.right]

    def cells(self, casts: int, has_pages: bool) -> list[Area]:
        """One for each cast, and then one for turning the page.

        They shrink to clear the gatehouses, and cover them only if even that isn't enough.
        """
        for lowest in (CORNER, FIELD.bottom - _GAP):
            for height in range(FULL_HEIGHT, _LEAST_HEIGHT - 1, -1):
                cells = _fill(self._gaps(lowest), casts, height, has_pages)
                if len(cells) == casts + has_pages:
                    return cells
        return _fill([self._casts], casts, FULL_HEIGHT, has_pages)

    def _gaps(self, lowest: float) -> list[Area]:
        top, gaps = self._casts.y, []
        for gate in sorted(self._gates, key=lambda gate: gate.y):
            gaps.append(self._casts._replace(y=top, height=min(gate.y, lowest) - top))
            top = max(top, gate.bottom)
        return [*gaps, self._casts._replace(y=top, height=lowest - top)]


def _fill(gaps: list[Area], casts: int, height: int, has_pages: bool) -> list[Area]:
    """As many as fit. The page's button follows them, or takes a gap that they passed over."""
    cells: list[Area] = []
    turn: list[Area] = []
    for gap in gaps:
        while len(cells) < casts and round(gap.height) >= height:
            cells.append(gap._replace(height=height))
            gap = gap.padded(top=height + _GAP)
        if has_pages and round(gap.height) >= _LEAST_TURN_HEIGHT:
            turn = [gap._replace(height=min(gap.height, _TURN_HEIGHT))]
            if len(cells) == casts:
                break
    return cells + turn
