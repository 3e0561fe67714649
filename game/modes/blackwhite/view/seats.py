"""What anyone may see of a seat: its lamps, and the colour of its last bid."""

from game.engine.board.view.renderer import BoardRenderer, art
from game.engine.board.view.tweens import FadeOut, Pop
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import effect, icon
from game.engine.gui import Layer, theme
from game.engine.gui.layout import FILL, column, row
from game.engine.text import Texts
from game.modes.blackwhite.rules import BlackWhite

_TOKEN_SIZE = 92
_HALO = theme.colour("#ff9a4a", 110)
_TO_BID = theme.BoxStyle(theme.PANEL.fill, theme.GOLD, radius=14, border_width=3)


class SeatPanel:
    def __init__(self, seat: int, area: Area) -> None:
        self.seat, self._area = seat, area
        left, self._well = row(area.inset(14), FILL, 116, gap=4)
        self._header, _, self._lamps, _, self._band = column(left, 28, 14, 84, 10, FILL)
        self._token, self._caption = column(self._well.inset(4), FILL, 28)

    def build(self, layer: Layer, texts: Texts, game: BlackWhite, name: str, picture: str) -> None:
        view, rules = game.view(None), game.rules.rule_set
        layer.box(self._area, _TO_BID if self.seat == view["turn"] else theme.PANEL)
        portrait, title = row(self._header, 44, 280, gap=2)
        layer.picture(icon(picture), portrait.centre, 30)
        layer.text(title, name, theme.HEADING)
        low, high = rules.band(view["lamps"][self.seat - 1])
        most = rules.extra_points if view["round"] > rules.rounds else rules.points
        band = texts("blackwhite.band", low=low, high=min(high, most))
        layer.text(self._band.inset(4), band, theme.BODY, theme.MUTED, "center")
        layer.box(self._well, theme.WELL)
        colours = view["colours"][self.seat - 1]
        last = texts(f"blackwhite.last.{colours[-1] if colours else 'none'}")
        layer.text(self._caption, last, theme.SMALL, theme.MUTED, "center")

    def spawn_pieces(self, board: BoardRenderer, game: BlackWhite, just_bid: bool) -> None:
        view, rules = game.view(None), game.rules.rule_set
        history = [rules.lamps_for(rules.points), *view["lamps_after"][self.seat - 1]]
        lit = view["lamps"][self.seat - 1]
        was_lit = max(lit, history[-2]) if just_bid else lit
        for index, area in enumerate(self._lamps.columns(len(rules.lamps), 0)):
            _spawn_lamp(board, area, index < lit, index < was_lit)
        if colours := view["colours"][self.seat - 1]:
            pop = [Pop(overshoot=0.5, seconds=0.25)] if just_bid else []
            board.spawn(art(f"token_{colours[-1]}"), self._token.centre, _TOKEN_SIZE, *pop)


def _spawn_lamp(board: BoardRenderer, area: Area, lit: bool, was_lit: bool) -> None:
    def spawn_light(picture: str, side: float, tint: theme.Colour) -> None:
        fade = [] if lit else [FadeOut(seconds=0.5, delay=0.15)]
        board.spawn(picture, area.centre, side, *fade, tint=tint)

    size = min(area.height, area.width * 1.3)
    board.spawn(art("lamp_dark"), area.centre, size)
    if was_lit:
        spawn_light(effect("glow"), 1.4 * size, _HALO)
        spawn_light(art("lamp_lit"), size, theme.WHITE)
