"""A panel over a screen, such as a menu or a result, and the stack of those that are open."""

from collections.abc import Callable

from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Behaviour
from game.engine.text import Texts


class Dialog:
    """Lies over a screen and takes all of its input."""

    default_button = ""
    """The button that Enter presses until the arrows choose another."""
    focus_below: str | None = None
    """Where the focus was when it opened."""

    def __init__(self, dialogs: "DialogStack") -> None:
        self.dialogs = dialogs
        self.texts = dialogs.texts

    def build(self, layer: Layer) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.dialogs.close()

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


class DialogStack(list[Dialog]):
    """A screen's open dialogs, oldest first. Only the last is shown."""

    def __init__(
        self,
        layer: Layer,
        texts: Texts,
        on_open: Callable[[Dialog], None],
        refocus: Callable[[str | None], None],
    ) -> None:
        self.layer = layer
        self.texts = texts
        self._on_open = on_open
        self._refocus = refocus

    def open(self, dialog: Dialog) -> None:
        self._on_open(dialog)
        self.append(dialog)
        self.rebuild()

    def close(self) -> None:
        self._refocus(self.pop().focus_below)
        self.rebuild()

    def rebuild(self) -> None:
        self.layer.clear()
        if self:
            self.layer.fill(self.layer.canvas.whole_area, theme.VEIL)
            self[-1].build(self.layer)
