"""The RPG's own pictures and colours."""

from game.engine.graphics.backdrop import Backdrop
from game.engine.gui import theme
from game.engine.gui.host import Host

MANA = theme.colour("#7cc4ff")
VENOM = theme.colour("#d69cff")
FEET = 0.93
"""How far down a figure's picture its feet stand."""


def emblem(name: str) -> str:
    return f"sprites/rpg/icons/{name}.png"


def health_colour(share: float) -> theme.Colour:
    return theme.BAD if share <= 0.25 else theme.GOLD if share <= 0.5 else theme.GOOD


def painting(host: Host, name: str) -> Backdrop:
    """A picture that fills the window."""
    return Backdrop(host.canvas, name, host.canvas.whole_area)
