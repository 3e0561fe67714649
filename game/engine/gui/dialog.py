"""A panel over a screen, such as a menu or a result."""

from typing import TYPE_CHECKING

from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour

if TYPE_CHECKING:
    from game.engine.gui.screen import Screen


class Dialog:
    """Lies over a screen and takes all of its input."""

    default_button = ""
    """The button that Enter presses until the arrows choose another."""
    focus_below: str | None = None

    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.texts = screen.texts

    def build(self, layer: Layer) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.screen.close_dialog()

    def takes_key(self, symbol: int) -> bool:
        """Whether it uses this key itself, before any hotkey."""
        return False

    def frame(
        self, layer: Layer, width: float, height: float, title: str, close_key: str | None = None
    ) -> Area:
        """Draws a panel with a title and a close button, and returns the room inside it."""
        panel = PAGE.centred(width, height)
        layer.box(panel, theme.PANEL)
        layer.label(
            title, (panel.x + 24, panel.y + 32), theme.HEADING, theme.GOLD, width=width - 96
        )
        close = Area(panel.right - 54, panel.y + 14, 38, 38)
        layer.button(close, Behaviour("close", self.back, key=close_key), icon=icon("close"))
        return Area(panel.x + 24, panel.y + 62, width - 48, height - 84)
