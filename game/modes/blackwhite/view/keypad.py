"""The field that a bid is entered in, and the buttons that fill it."""

from collections.abc import Callable
from functools import partial

from game.engine.board.view.controls import NumberEntry
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Layer, theme
from game.engine.gui.layout import FILL, column
from game.engine.text import Texts

_MASK = "• • •"


def build_keypad(
    layer: Layer,
    room: Area,
    texts: Texts,
    entry: NumberEntry,
    refusal: Callable[[], str | None],
    masked: bool,
) -> None:
    def shown() -> str:
        """The mask is the same whatever was entered, so that its length gives nothing away."""
        return _MASK if masked and entry.text else entry.text

    def prompt() -> str:
        return "" if entry.text or refusal() else texts("blackwhite.prompt")

    field, keys = column(room, 76, FILL, gap=12)
    layer.box(field, theme.WELL)
    layer.text(field.inset(10), shown, theme.FIGURE, theme.GOLD, "center")
    layer.text(field.inset(10), prompt, theme.BODY, theme.MUTED, "center")
    cells = [cell for line in column(keys, *[FILL] * 4, gap=8) for cell in line.columns(3)]
    for cell, digit in zip([*cells[:9], cells[10]], "1234567890", strict=True):
        # Digits have no hotkey: they come as text, and a click for each would reveal their number.
        behaviour = Behaviour(f"digit {digit}", partial(entry.on_text, digit), refusal)
        layer.button(cell, behaviour, digit, text_style=theme.SUBTITLE)
    erase = Behaviour("erase", partial(entry.on_key, "erase"), refusal)
    layer.button(cells[9], erase, icon=icon("back"))
    submit = Behaviour("submit", partial(entry.on_key, "submit"), refusal)
    text = texts("blackwhite.submit")
    layer.button(cells[11], submit, text, style=theme.PRIMARY, text_style=theme.HEADING)
