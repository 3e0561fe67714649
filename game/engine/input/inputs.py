"""The keyboard, the pad and the pointer together, as screens ask about them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from game.engine.graphics.geometry import Point
from game.engine.input.keys import Keys
from game.engine.text import Texts

if TYPE_CHECKING:
    from game.engine.input.pad_mapping import PadMapping


class Inputs:
    def __init__(self, keys: Keys, texts: Texts) -> None:
        self.keys = keys
        self._own_buttons: Mapping[str, Sequence[str]] = {}
        self._models: Mapping[str, str] = {}
        self._pad: PadMapping | None = None
        self.pad_in_use = False
        """True from a press on the pad until the next key press or mouse move."""
        self.last_control = ""
        """The pad's control that was pressed last."""
        self.pointer: Point | None = None
        """The mouse position, in page coordinates."""
        self._texts = texts

    @property
    def pad(self) -> PadMapping:
        """Its table is read when it is first needed, since checking it takes pydantic."""
        if self._pad is None:
            from game.engine.input.pad_mapping import PadMapping

            self._pad = PadMapping(self.keys.groups())
            self._pad.use(self._own_buttons)
            self._pad.follow(self._models)
        return self._pad

    def use(self, keys: Mapping[str, str], buttons: Mapping[str, Sequence[str]]) -> None:
        """The player's own keys, and their own buttons on the pad."""
        self.keys.use(keys)
        self._own_buttons = buttons
        if self._pad:
            self._pad.use(buttons)

    def follow(self, models: Mapping[str, str]) -> None:
        """Each of these actions gets the key and the button that the player gave its model."""
        self.keys.follow(models)
        self._models = models
        if self._pad:
            self._pad.follow(models)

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
