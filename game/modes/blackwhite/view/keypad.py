"""The field that a bid is entered in, and the buttons that fill it."""

from collections.abc import Callable
from functools import partial

from game.engine.board.view.frame import Key, Typed
from game.engine.board.view.screen import BoardScreen
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour

_MASK = "• • •"


def field_text(entered: str, masked: bool) -> str:
    """A mask is the same whatever was entered, so that its length gives nothing away."""
    return _MASK if masked and entered else entered


def build_keypad(layer: Layer, room: Area, screen: BoardScreen, shown: Callable[[], str]) -> None:
    def prompt() -> str:
        return "" if shown() or screen.hindrance() else screen.texts("blackwhite.prompt")

    field = room._replace(height=76)
    layer.box(field, theme.WELL)
    layer.label(shown, field.centre, theme.FIGURE, theme.GOLD, "center", field.width - 20)
    layer.label(prompt, field.centre, theme.BODY, theme.MUTED, "center", field.width - 20)
    step = (room.height - field.height - 4) / 4
    cells = [
        cell
        for row in range(4)
        for cell in Area(room.x, field.bottom + 12 + row * step, room.width, step - 8).columns(3)
    ]
    for cell, digit in zip([*cells[:9], cells[10]], "1234567890", strict=True):
        # No hotkey: typed digits come as text, and a click for each would tell their number.
        behaviour = Behaviour(
            f"digit {digit}", partial(screen.take, Typed(digit)), screen.hindrance
        )
        layer.button(cell, behaviour, digit, text_style=theme.SUBTITLE)
    erase = Behaviour("erase", partial(screen.take, Key("erase")), screen.hindrance)
    layer.button(cells[9], erase, icon=icon("back"))
    submit = Behaviour("submit", partial(screen.take, Key("submit")), screen.hindrance)
    text = screen.texts("blackwhite.submit")
    layer.button(cells[11], submit, text, style=theme.PRIMARY, text_style=theme.HEADING)
