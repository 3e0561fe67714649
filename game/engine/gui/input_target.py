"""A screen as the mouse, keys and pad see it. Buttons look after themselves; these hooks are for
everything else, such as a board or a field.
"""

from collections.abc import Collection

import arcade

from game.engine.graphics.geometry import PAGE, Area, Point
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.layer import Layer
from game.engine.gui.widgets import Line

_LANDMARK_SIDE = 52


class InputTarget:
    layer: Layer
    dialogs: DialogStack
    default_button = ""
    first_stop = ""
    """Where the arrows and the pad start from, if not from the default button."""
    key_group = "menu"
    """Its hotkeys, in config/keys/."""
    focus_is_cursor = False
    """Whether it is played with the focus, so that its hotkeys work while that is shown."""
    uses_digits = False
    """Where it is false, the keypad's 8, 4, 6 and 2 are arrows, whatever Num Lock says."""
    yielding_keys: Collection[str] = ()
    """Hotkeys whose default key gives way where the player has made that key a menu key."""
    takes_input = True
    """It is false while the screen shows a replay."""

    @property
    def top(self) -> "Dialog | InputTarget":
        return self.dialogs[-1] if self.dialogs else self

    @property
    def top_layer(self) -> Layer:
        return self.dialogs.layer if self.dialogs else self.layer

    @property
    def in_play(self) -> bool:
        """Whether the directions belong to a game, and not to a menu."""
        return self.key_group != "menu" and not self.dialogs

    def let_go(self) -> None:
        """End whatever goes on until a release, such as a walk or a drag.

        It is called when a dialog opens, the screen is left, or the window loses the focus.
        """

    # Keys and the pad

    def back(self) -> None:
        pass

    def cancel(self) -> bool:
        """Ends what Back ends before all else, such as aiming. Returns whether there was any."""
        return False

    def show_help(self) -> None:
        pass

    def menu_key(self) -> None:
        """For the pad's Start, where no button is called `menu`."""

    def hotkey(self, action: str) -> None:
        """For a key that no button on screen claims."""

    def hotkey_released(self, action: str) -> None:
        pass

    def text_typed(self, text: str) -> None:
        pass

    # The mouse

    def pointer_moved(self, point: Point) -> None:
        pass

    def pointer_pressed(self, point: Point, button: int) -> None:
        pass

    def pointer_released(self, point: Point, button: int) -> None:
        pass

    def tip_at(self, point: Point) -> tuple[list[Line], Area]:
        return [], PAGE

    # The focus

    def landmarks(self) -> dict[str, Point]:
        """Where the things are that can be clicked but are not buttons, by name."""
        return {}

    def focus_areas(self) -> dict[str, Area]:
        """Where the focus stops, besides buttons and tooltips."""
        side = _LANDMARK_SIDE
        return {name: Area(*at, 0, 0).centred(side, side) for name, at in self.landmarks().items()}

    def may_focus(self, name: str) -> bool:
        return True

    def focus_moved(self, name: str | None) -> None:
        pass

    def press_landmark(self, name: str, point: Point) -> None:
        self.pointer_pressed(point, arcade.MOUSE_BUTTON_LEFT)
        self.pointer_released(point, arcade.MOUSE_BUTTON_LEFT)
