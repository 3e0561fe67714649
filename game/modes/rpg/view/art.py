"""The RPG's own pictures and colours."""

from game.engine.gui import theme

MANA = theme.colour("#7cc4ff")
POISON = theme.colour("#d69cff")
FEET = 0.93
"""How far down its picture a character's feet are, as a share of the height."""
WIDEST = 2
"""How many times its height a character may be wide. A wider picture is shown smaller."""


def rpg_icon(name: str) -> str:
    return f"sprites/rpg/icons/{name}.png"


def health_colour(share: float) -> theme.Colour:
    return theme.BAD if share <= 0.25 else theme.GOLD if share <= 0.5 else theme.GOOD
