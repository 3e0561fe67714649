"""The pieces that screens are made of: boxes, pictures and labels."""

from typing import TYPE_CHECKING, Literal

import arcade
from pyglet.graphics import Batch

from game.engine.graphics.fonts import LATIN, is_too_thin
from game.engine.graphics.geometry import Area, Point
from game.engine.gui import theme

if TYPE_CHECKING:
    from game.app.window import Window

Align = Literal["left", "center", "right"]
Sprites = list[arcade.Sprite]

_POINTS_PER_PIXEL = 0.75
_SMALLEST_SHRINK = 0.8


def stretch(sprite: arcade.Sprite, left: float, bottom: float, width: float, height: float) -> None:
    sprite.size = width, height
    sprite.position = left + width / 2, bottom + height / 2


class Box:
    """A rounded rectangle of nine sprites, so that any size shares the same few textures."""

    def __init__(
        self, window: "Window", sprites: Sprites, area: Area, style: theme.BoxStyle
    ) -> None:
        self._window = window
        self._pieces = [arcade.Sprite(window.textures.white) for _ in range(9)]
        self._look: tuple[Area, theme.BoxStyle] | None = None
        self.show(area, style)
        sprites.extend(self._pieces)

    def show(self, area: Area, style: theme.BoxStyle) -> None:
        if self._look == (area, style):
            return
        self._look = area, style
        textures = self._window.textures.box_pieces(style)
        left, bottom, width, height = self._window.fit.pixels(area)
        corner = min(textures[0].width / self._window.get_pixel_ratio(), width // 2, height // 2)
        xs = (left, left + corner, left + width - corner, left + width)
        ys = (bottom + height, bottom + height - corner, bottom + corner, bottom)
        for index, (piece, texture) in enumerate(zip(self._pieces, textures, strict=True)):
            row, column = divmod(index, 3)
            piece.texture = texture
            stretch(
                piece, xs[column], ys[row + 1], xs[column + 1] - xs[column], ys[row] - ys[row + 1]
            )


class Label:
    """One line centred on its y, or a paragraph that hangs from it.

    A line that is wider than `width` shrinks a little and is then cut, since translations and
    mods bring texts of any length.
    """

    def __init__(
        self,
        window: "Window",
        batch: Batch,
        at: Point,
        style: theme.TextStyle,
        align: Align,
        width: float | None,
        wrap: bool,
    ) -> None:
        self._at, self._align = at, align
        self._scale = window.fit.scale
        self._size = style.size * self._scale * _POINTS_PER_PIXEL
        self._limit = width * self._scale if width and not wrap else None
        self._colour = theme.PAPER
        self.text = ""
        x, y = window.fit.to_window(at)
        pixels = style.size * self._scale * window.get_pixel_ratio()
        self._text = arcade.Text(
            "",
            round(x),
            round(y if wrap else y - style.size * self._scale * 0.35),
            self._colour,
            self._size,
            width=round(width * self._scale) if width and wrap else None,
            align=align if wrap else "left",
            font_name=window.font,
            bold=style.bold or is_too_thin(window.font, pixels),
            anchor_x=align,
            anchor_y="top" if wrap else "baseline",
            multiline=wrap,
            batch=batch,
        )
        if wrap and window.font != LATIN:
            spacing = round(style.size * self._scale * theme.LINE_SPACING)
            self._text.label.set_style("line_spacing", f"{spacing}px")

    def show(self, text: str, colour: theme.Colour) -> None:
        # Each change to a Text lays it out again, so only real changes are passed on.
        if colour != self._colour:
            self._colour = self._text.color = colour
        if text != self.text:
            self.text = self._text.text = text
            if self._limit:
                self._fit(self._limit)

    def _fit(self, limit: float) -> None:
        if self._text.font_size != self._size:
            self._text.font_size = self._size
        for shrink in (0.9, _SMALLEST_SHRINK):
            if self._text.content_width > limit:
                self._text.font_size = self._size * shrink
        kept = len(self.text)
        while self._text.content_width > limit and kept > 1:
            kept = min(kept - 1, int(kept * limit / self._text.content_width))
            self._text.text = self.text[:kept].rstrip() + "…"

    @property
    def width(self) -> float:
        return self._text.content_width / self._scale

    @property
    def height(self) -> float:
        return self._text.content_height / self._scale

    @property
    def shown(self) -> str:
        """Its text, as it was cut to fit."""
        return self._text.text

    @property
    def area(self) -> Area:
        """What its lines take of the page."""
        (x, y), width, align = self._at, self.width, self._align
        left = x - width * {"left": 0, "center": 0.5, "right": 1}[align]
        return Area(left, y if self._text.multiline else y - self.height / 2, width, self.height)

    def delete(self) -> None:
        self._text.label.delete()
