"""Buttons and hotspots. arcade.gui tracks press and click; a Layer does the drawing.

arcade.gui's own drawing costs a draw call for each widget whenever one of them changes.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

import arcade

from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.gui.parts import Box

if TYPE_CHECKING:
    from arcade.gui import UIInteractiveWidget, UIMouseEvent, UIOnClickEvent


@dataclass(frozen=True)
class Line:
    """A paragraph of a tooltip or a card."""

    text: str
    colour: theme.Colour = theme.PAPER
    style: theme.TextStyle = theme.SMALL


Tip = Callable[[], Sequence[Line]]
OnPress = Callable[["Button"], None]


def tip_of(*lines: Line | str | Callable[[], str]) -> Tip:
    return lambda: [
        line if isinstance(line, Line) else Line(line() if callable(line) else line)
        for line in lines
    ]


class Hotspot:
    """A part of the page with a tooltip."""

    def __init__(self, area: Area, tip: Tip | None) -> None:
        self.area = area
        self.hovered = self.focused = False
        self._tip = tip
        self._widget: UIInteractiveWidget | None = None
        """A widget is slow to make, so it waits for the first click here."""

    @property
    def pressed(self) -> bool:
        return bool(self._widget and self._widget.pressed)

    def let_go(self) -> None:
        if self._widget:
            self._widget.pressed = False

    def takes(self, event: UIMouseEvent) -> bool:
        if not self._widget:
            x, y, width, height = self.area
            if not arcade.LBWH(x, y, width, height).point_in_rect(event.pos):
                return False
            from arcade.gui import UIInteractiveWidget

            self._widget = UIInteractiveWidget(x=x, y=y, width=width, height=height)
            self._widget.push_handlers(on_click=self.on_click)
        return bool(self._widget.dispatch_ui_event(event))

    def on_click(self, event: UIOnClickEvent) -> None:
        pass

    def tooltip(self) -> list[Line]:
        return list(self._tip()) if self._tip else []


@dataclass(frozen=True)
class Behaviour:
    name: str
    """Identifies the button within its screen, whatever the language."""
    action: Callable[[], object]
    refusal: Callable[[], str | None] | None = None
    """Why it can't be used now. It is then greyed, and says so in its tooltip and when clicked."""
    tip: Tip | None = None
    key: str | None = None
    """The action in config/keys/ that presses it too."""


class Button(Hotspot):
    def __init__(
        self,
        box: Box,
        area: Area,
        behaviour: Behaviour,
        style: Callable[[], theme.ButtonStyle],
        on_press: OnPress,
    ) -> None:
        super().__init__(area, behaviour.tip)
        self.behaviour = behaviour
        self.reason: str | None = None
        self.refused_style = theme.DISABLED
        self.pictures: list[arcade.Sprite] = []
        self._on_press = on_press
        self._box = box
        self._style = style

    def refresh(self) -> None:
        self.reason = self.behaviour.refusal() if self.behaviour.refusal else None
        looks = self.refused_style if self.reason else self._style()
        active = looks.hover if self.hovered or self.focused else looks.rest
        self._box.show(self.area, looks.pressed if self.pressed else active)
        for picture in self.pictures:
            picture.alpha = 110 if self.reason else 255

    def text_colour(self, usual: theme.Colour = theme.PAPER) -> theme.Colour:
        return theme.MUTED if self.reason else usual

    def tooltip(self) -> list[Line]:
        lines = super().tooltip()
        if self.reason:
            lines.append(Line(self.reason, theme.BAD))
        return lines

    def on_click(self, event: UIOnClickEvent) -> None:
        self.press()

    def press(self) -> None:
        self.refresh()  # several keys may come in one frame
        self._on_press(self)
