"""A panel over a screen, such as a menu or a result, and the stack of those that are open."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.engine.graphics.geometry import PAGE, Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column, row
from game.engine.gui.widgets import Behaviour
from game.engine.input.keystroke import Keystroke
from game.engine.text import Texts


@dataclass(eq=False)
class Dialog:
    """Lies over a screen and takes all of its input. Its fields are all that it is given."""

    dialogs: "DialogStack"
    first_stop = ""
    """Where the arrows and the pad start from, if not from the default button."""
    default_button = ""
    """The button that Enter presses until the arrows choose another."""
    focus_below: str | None = field(default=None, init=False)
    """Where the focus was when it opened."""
    age: float = field(default=0.0, init=False)
    """For how long it has been on top, at the player's animation speed."""

    @property
    def texts(self) -> Texts:
        return self.dialogs.texts

    def build(self, layer: Layer) -> None:
        raise NotImplementedError

    def back(self) -> None:
        self.dialogs.close()

    def takes_control(self, control: str) -> bool:
        """Whether it keeps this press on the pad for itself."""
        return False

    def takes_key(self, stroke: Keystroke) -> bool:
        """Whether it uses this key itself, before any hotkey."""
        return False

    def frame(
        self, layer: Layer, width: float, height: float, title: str, close_key: str | None = None
    ) -> Area:
        """Draws a panel with a title and a close button, and returns the room inside it."""
        panel = PAGE.centred(width, height)
        layer.box(panel, theme.PANEL)
        header, room = column(panel.padded(24, 14, 16, 22), 38, FILL, gap=10)
        heading, close = row(header, FILL, 38, gap=18)
        layer.text(heading.padded(bottom=2), title, theme.HEADING, theme.GOLD)
        layer.button(close, Behaviour("close", self.back, key=close_key), icon=icon("close"))
        return room.padded(right=8)


@dataclass(eq=False)
class DialogStack(list[Dialog]):
    """A screen's open dialogs, oldest first. Only the last is shown."""

    layer: Layer
    texts: Texts
    on_open: Callable[[Dialog], None]
    on_close: Callable[[Dialog], None]

    def open(self, dialog: Dialog) -> None:
        self.on_open(dialog)
        self.append(dialog)
        self.rebuild()

    def close(self) -> None:
        self.on_close(self.pop())
        self.rebuild()

    def rebuild(self) -> None:
        self.layer.clear()
        if self:
            self.layer.fill(self.layer.canvas.whole_area, theme.VEIL)
            self[-1].build(self.layer)
