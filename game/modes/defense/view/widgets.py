"""Small pieces of interface that the HUD, the dialogs and the screens share."""

from collections.abc import Callable

import arcade

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Choice, Layer, Live, theme
from game.engine.gui.layout import FILL, row
from game.engine.text import Texts


def choice(texts: Texts, name: str, picture: str, action: Callable[[], object]) -> Choice:
    return Choice(texts(f"defense.choice.{name}"), picture, Behaviour(name, action))


def put_icon_label(
    layer: Layer,
    area: Area,
    picture: Sprite,
    size: float,
    text: Live[str],
    style: theme.TextStyle = theme.STRONG,
    colour: Live[theme.Colour] = theme.GOLD,
    gap: float = 6,
) -> arcade.Sprite:
    """A picture at the left of the area, and one line of text beside it."""
    left, right = row(area, size, FILL, gap=gap)
    layer.text(right, text, style, colour)
    return layer.picture(picture, left.centre, size)
