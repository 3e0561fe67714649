"""A screen: building it, and drawing it with its dialogs, focus and tooltip."""

import arcade

from game.engine.graphics.backdrop import Backdrop, Wallpaper
from game.engine.graphics.geometry import PAGE
from game.engine.gui.dialog import DialogStack
from game.engine.gui.focus import Focus
from game.engine.gui.host import Host
from game.engine.gui.input_target import InputTarget
from game.engine.gui.layer import Layer
from game.engine.gui.router import InputRouter
from game.engine.gui.tooltip import Tooltip


class Screen(InputTarget, arcade.View):
    """It keeps no sprites across `build`, which runs again when the window is resized."""

    notice_x = PAGE.centre[0]
    backdrop: Backdrop | Wallpaper | None = None
    announces_reloads = True
    """False for a screen that itself shows what came of one."""

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host = host
        self.canvas = canvas = host.page_canvas
        self.texts = host.texts
        self.tooltip = Tooltip(canvas)
        self.focus = Focus(self, host.inputs, canvas)
        self.router = router = InputRouter(self, self.focus, self.tooltip, host)
        self.layer = Layer(canvas, router.press)
        self.dialogs = DialogStack(
            Layer(canvas, router.press), host.texts, router.dialog_opening, router.dialog_closed
        )

    # What a screen fills in

    def build(self, layer: Layer) -> None:
        raise NotImplementedError

    @property
    def music(self) -> str | None:
        """A file, or the name of one in resources/music/. With None, the last screen's goes on."""
        return None

    def update(self, seconds: float) -> None:
        """For animations: the time is already multiplied by the player's animation speed."""

    def draw_under(self) -> None:
        """Draw what lies below the layer, such as a map."""
        if self.backdrop:
            self.backdrop.draw()

    def notice_top(self) -> float:
        return 64

    def reread(self) -> None:
        """A data file was saved. Read what the screen shows again, or raise DataError."""

    def show_again(self) -> None:
        """A hot reload has changed the screen's data or pictures."""
        self.rebuild()

    def back(self) -> None:
        self.host.go_home()

    def menu_key(self) -> None:
        self.host.open_settings()

    # Building and drawing

    def on_show_view(self) -> None:
        self.rebuild()

    def on_hide_view(self) -> None:
        self.router.let_go()
        self.tooltip.hide()
        self.layer.clear()
        self.backdrop = None  # frees its texture
        self.dialogs.layer.clear()
        self.focus.forget_ring()

    def rebuild(self) -> None:
        self.focus.forget_ring()
        self.layer.clear()
        self.tooltip.hide()
        self.build(self.layer)
        self.dialogs.rebuild()

    def on_update(self, delta_time: float) -> None:
        seconds = delta_time * self.host.settings.animation_speed
        if self.dialogs:
            self.dialogs[-1].age += seconds
        self.update(seconds)

    def on_draw(self) -> None:
        self.refresh_layers()
        self.clear()
        self.draw_under()
        self.draw_layers()

    def refresh_layers(self) -> None:
        self.router.hover()
        self.layer.refresh()
        self.dialogs.layer.refresh()

    def draw_layers(self) -> None:
        self.layer.draw()
        if self.dialogs:
            self.dialogs.layer.draw()
        self.focus.draw()
        if self.takes_input:
            self.host.notifier.draw((self.notice_x, self.notice_top()))
        self.tooltip.draw()
