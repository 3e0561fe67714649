"""Small pieces of interface that the HUD, the dialogs and the screens share."""

import math
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import arcade

from game.engine.graphics.geometry import Area
from game.engine.gui import Behaviour, Choice, Layer, Live, theme
from game.engine.gui.layout import FILL, row
from game.engine.text import Texts

T = TypeVar("T")


def choice(texts: Texts, name: str, picture: str, action: Callable[[], object]) -> Choice:
    return Choice(texts(f"defense.choice.{name}"), picture, Behaviour(name, action))


def put_icon_label(
    layer: Layer,
    area: Area,
    picture: str,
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


class Pager(Generic[T]):
    """A long list, of which one page is shown at a time."""

    def __init__(self, items: Sequence[T], per_page: int) -> None:
        self.items = items
        self._per_page = per_page
        self.page = 0
        self.pages = max(1, math.ceil(len(items) / per_page))

    @property
    def shown(self) -> Sequence[T]:
        return self.items[self.page * self._per_page :][: self._per_page]

    def turn(self, step: int = 1) -> None:
        self.page = (self.page + step) % self.pages

    def turn_to(self, item: T) -> None:
        self.page = self.items.index(item) // self._per_page if item in self.items else 0

    def caption(self, texts: Texts) -> str:
        return texts("ui.page", page=self.page + 1, pages=self.pages)
