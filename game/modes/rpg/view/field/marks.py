"""What shows whose turn it is, and who is aimed at."""

import math

from game.engine.graphics.sprite_batch import SpriteBatch
from game.engine.graphics.textures import effect, icon
from game.engine.gui import theme
from game.engine.gui.host import Host
from game.modes.rpg.view.field.figures import Figure
from game.modes.rpg.view.hud.plates import PREVIEW_Y


def ring(host: Host, brush: SpriteBatch, figure: Figure, colour: theme.Colour, now: float) -> None:
    (x, y), width = figure.feet, figure.size * (1 + 0.05 * host.canvas.motion * math.sin(6 * now))
    for name in ("glow", "ripple"):
        brush.put(
            host.canvas.textures.picture(effect(name), 170), x, y - 4, width, 0.3 * width, colour
        )


def pointer(host: Host, brush: SpriteBatch, figure: Figure, now: float) -> None:
    x = figure.feet[0] - 68 + 4 * host.canvas.motion * math.sin(8 * now)
    brush.picture(icon("play"), x, PREVIEW_Y, 44, theme.GOLD)
