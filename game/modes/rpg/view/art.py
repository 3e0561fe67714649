"""The RPG's own pictures and colours."""

from game.app.window import Window
from game.engine.graphics.backdrop import Backdrop
from game.engine.gui import theme

MANA = theme.colour("#7cc4ff")
VENOM = theme.colour("#d69cff")
FEET = 0.93
"""How far down a figure's picture its feet stand."""


def emblem(name: str) -> str:
    return f"sprites/rpg/icons/{name}.png"


def health_colour(share: float) -> theme.Colour:
    return theme.BAD if share <= 0.25 else theme.GOLD if share <= 0.5 else theme.GOOD


def painting(window: Window, name: str) -> Backdrop:
    """A picture that fills the window."""
    return Backdrop(window, name, window.whole_area)
