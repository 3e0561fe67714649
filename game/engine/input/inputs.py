"""The keyboard, the pad and the pointer together, as screens ask about them."""

from game.engine.graphics.geometry import Point
from game.engine.input.keys import Keys
from game.engine.input.pad_mapping import PadMapping
from game.engine.text import Texts


class Inputs:
    def __init__(self, keys: Keys, texts: Texts) -> None:
        self.keys = keys
        self.pad = PadMapping(keys.groups())
        self.pad_in_use = False
        """True from a press on the pad until the next key press or mouse move."""
        self.last_control = ""
        """The pad's control that was pressed last."""
        self.pointer: Point | None = None
        """The mouse position, in page coordinates."""
        self._texts = texts

    @property
    def was_flick(self) -> bool:
        """Whether the last input was a push of the right stick."""
        return self.pad_in_use and self.last_control.startswith("look_")

    def pad_name(self, action: str) -> str | None:
        control = self.pad.control(action)
        return control and self._texts(f"pad.control.{control}")

    def name(self, action: str) -> str:
        """What the player should press for an action: a key, or a control if they hold the pad."""
        return (self.pad_in_use and self.pad_name(action)) or self.keys.key_name(action)

    def legend(self, *actions: str) -> list[tuple[str, str]]:
        """What to press for each action, with what it does."""
        return [(self.name(action), self._texts(f"keys.{action}")) for action in actions]
