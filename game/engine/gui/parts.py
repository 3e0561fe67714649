"""The pieces that screens are made of: boxes, pictures and labels."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

import arcade
from PIL import Image, ImageDraw
from pyglet.font.base import Font
from pyglet.graphics import Batch

from game.engine.graphics import lettering
from game.engine.graphics.canvas import Canvas
from game.engine.graphics.fonts import is_too_thin, is_unspaced, latin_family
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import Textures
from game.engine.gui import theme
from game.engine.text import abbreviate_numbers

Align = Literal["left", "center", "right"]
Sprites = list[arcade.Sprite]

_POINTS_PER_PIXEL = 0.75
_SHRINKS = (1, 0.9, 0.8)
_NUMBER_SHRINKS = (*_SHRINKS, 0.7)
_LETTERING_SHRINKS = (1.04, 0.97, 0.9, 0.82, 0.74, 0.66, 0.58, 0.5)
_SMALLEST_LETTERING = 16
_PIECES = re.compile(r"\d|\s|[^\d\s]+")  # a counter's digits are painted once, whatever it shows
_ANCHORS = {"left": 0, "center": 0.5, "right": 1}
_WIDEST_COUNTER = 480
_LONGEST_WORD = 30
_SMOOTHING = 4  # boxes are drawn this much larger and shrunk, as PIL doesn't antialias


def stretch(sprite: arcade.Sprite, left: float, bottom: float, width: float, height: float) -> None:
    sprite.size = width, height
    sprite.position = left + width / 2, bottom + height / 2


def _end_of_word(text: str, index: int) -> int:
    """The last one up to `index`, unless there is none nearby, as in Chinese."""
    nearby = range(index, max(0, index - _LONGEST_WORD), -1)
    return next((each for each in nearby if text[each].isspace()), index)


def _paint_box(textures: Textures, style: theme.BoxStyle) -> list[Image.Image]:
    """Nine pieces, in rows from the top left."""
    corner, unit = textures.pixels(style.radius + style.lip + 1), textures.density * _SMOOTHING
    side = 2 * corner + 2
    last = side * _SMOOTHING - 1
    image = Image.new("RGBA", (last + 1, last + 1))
    pen = ImageDraw.Draw(image)
    edge, lip = round(style.border_width * unit), round(style.lip * unit)
    shade = (*(channel * 3 // 5 for channel in style.fill[:3]), style.fill[3])
    pen.rounded_rectangle((0, 0, last, last), style.radius * unit, shade)
    pen.rounded_rectangle(
        (0, 0, last, last - lip), style.radius * unit, style.fill, style.border, edge
    )
    image = image.resize((side, side), Image.Resampling.BOX)
    cuts = [(0, corner), (corner, corner + 2), (corner + 2, side)]
    return [image.crop((a, top, b, bottom)) for top, bottom in cuts for a, b in cuts]


class Box:
    """A rounded rectangle of nine sprites, so that any size shares the same few textures."""

    def __init__(self, canvas: Canvas, sprites: Sprites, area: Area, style: theme.BoxStyle) -> None:
        self._canvas = canvas
        self._pieces = [arcade.Sprite(canvas.textures.white) for _ in range(9)]
        self._look: tuple[Area, theme.BoxStyle] | None = None
        self.show(area, style)
        sprites.extend(self._pieces)

    def show(self, area: Area, style: theme.BoxStyle) -> None:
        if self._look == (area, style):
            return
        self.area = area
        self._look = area, style
        textures = self._canvas.textures.painted_set(
            style, _paint_box, self._canvas.textures, style
        )
        left, bottom, width, height = self._canvas.fit.pixels(area)
        corner = min(textures[0].width, width // 2, height // 2)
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

    A line that is wider than `width` shrinks a little, has its large numbers abbreviated, and is
    then cut, since translations and mods bring texts and numbers of any length.
    """

    def __init__(
        self,
        canvas: Canvas,
        batch: Batch,
        at: Point,
        style: theme.TextStyle,
        align: Align,
        width: float | None,
        wrap: bool,
    ) -> None:
        self._at, self._align = at, align
        self._scale = canvas.fit.scale
        self._size = style.size * self._scale * _POINTS_PER_PIXEL
        self._limit = width * self._scale if width and not wrap else None
        self._colour = theme.PAPER
        self.text = ""
        x, y = canvas.fit.to_window(at)
        pixels = style.size * self._scale
        self._fonts = fonts = canvas.fonts
        self._bold = style.bold or is_too_thin(fonts.base, pixels)
        self._face = fonts.face_for("", self._bold)
        self._font: Font | None = None
        self._line_spacing = f"{round(style.size * self._scale * theme.LINE_SPACING)}px"
        if wrap and fonts.base != latin_family():  # pyglet puts all of a set spacing above the line
            y += pixels * (theme.LINE_SPACING - 1)
        self._text = arcade.Text(
            "",
            round(x),
            round(y if wrap else y - style.size * self._scale * 0.35),
            self._colour,
            self._size,
            width=round(width * self._scale) if width and wrap else None,
            align=align if wrap else "left",
            font_name=fonts.base,
            bold=self._bold,
            anchor_x=align,
            anchor_y="top" if wrap else "baseline",
            multiline=wrap,
            batch=batch,
        )
        if wrap and fonts.base != latin_family():
            self._text.label.set_style("line_spacing", self._line_spacing)

    def show(self, text: str, colour: theme.Colour) -> None:
        # Each change to a Text lays it out again, so only real changes are passed on.
        if colour != self._colour:
            self._colour = self._text.color = colour
        if text != self.text:
            needs_font = not (text.isascii() and self.text.isascii())
            self.text = text
            if needs_font:
                self._choose_font()
            self._text.text = text
            if self._limit:
                self._fit(self._limit)

    def _choose_font(self) -> None:
        face, label = self._fonts.face_for(self.text, self._bold), self._text.label
        wrap = "char" if label.multiline and is_unspaced(self.text) else None
        if face != self._face or wrap != label.get_style("wrap"):
            self._face, label.text = face, ""
            styles = {"font_name": face[0], "weight": face[1], "wrap": wrap}
            spacing = {"line_spacing": self._line_spacing} if label.multiline else {}
            label.document.set_style(0, 0, styles | spacing)
        self._load_font(self._text.font_size)

    def _load_font(self, size: float) -> None:
        """It comes before the layout, since pyglet keeps a letter's box once it has drawn it."""
        if not self.text.isascii():
            self._font = self._fonts.load(f"{self.text}…", *self._face, size)

    def _resize(self, size: float) -> None:
        self._load_font(size)
        self._text.font_size = size

    def _fit(self, limit: float) -> None:
        if self._shrink_to(limit, _SHRINKS):
            return
        is_sentence = limit > _WIDEST_COUNTER * self._scale  # its number may be a seed
        text = self.text if is_sentence else abbreviate_numbers(self.text)
        if text != self.text:
            self._text.text = text
            self._shrink_to(limit, _NUMBER_SHRINKS)
        kept = len(text)
        while self._text.content_width > limit and kept > 1:
            kept = min(kept - 1, int(kept * limit / self._text.content_width))
            self._text.text = text[:kept].rstrip() + "…"

    def _shrink_to(self, limit: float, shrinks: Sequence[float]) -> bool:
        """Takes the first size that fits, or else the last. Returns whether it fits."""
        for shrink in shrinks:
            if self._text.font_size != self._size * shrink:
                self._resize(self._size * shrink)
            if self._text.content_width <= limit:
                return True
        return False

    def cut_to(self, height: float, ending: str = "…") -> str:
        """Ends a paragraph early, and returns the rest. It shows nothing if no line fits."""
        kept = len(self.text)
        while self.height > height and kept:
            kept = min(kept - 1, int(kept * max(0, height) / self.height))
            kept = _end_of_word(self.text, kept)
            self._text.text = self.text[:kept].rstrip() + ending if kept else ""
        return self.text[kept:].lstrip()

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
        left = x - width * _ANCHORS[align]
        return Area(left, y if self._text.multiline else y - self.height / 2, width, self.height)

    def delete(self) -> None:
        self._text.label.delete()


class Lettering:
    """A label in the logo's letters. Its words are sprites, so it costs its layer no draw call.

    A text that has other letters, or that can't shrink to fit one line, goes whole to a `Label`.
    """

    def __init__(
        self,
        canvas: Canvas,
        batch: Batch,
        at: Point,
        style: theme.TextStyle,
        align: Align,
        width: float | None,
        wrap: bool,
    ) -> None:
        self._canvas, self._size, self._align, self._limit = canvas, style.size, align, width
        self._line = style.size * theme.LINE_SPACING
        self._at = at[0], at[1] + wrap * self._line / 2
        self._new_label: Callable[[], Label] = partial(
            Label, canvas, batch, at, style, align, width, wrap
        )
        self._label: Label | None = None
        self._colour = theme.PAPER
        self._places: list[tuple[float, float, float, float]] = []
        """Each word's middle and size, in the window."""
        self._width = 0.0
        self.text = ""
        self.sprites: Sprites = []
        """Spare ones are hidden, since the layer would have to list all its sprites anew."""

    @property
    def plain(self) -> Label | None:
        """The label that shows its text, if the lettering can't."""
        return self._label if self._label and self._label.text else None

    def show(self, text: str, colour: theme.Colour) -> None:
        if text == self.text and colour == self._colour:
            return
        is_fading = text == self.text and colour[:3] == self._colour[:3]
        self.text, self._colour = text, colour
        if not is_fading:
            pixels = self._fitting_size()
            self._set(_PIECES.findall(text) if pixels else [], pixels)
            if text and not pixels:
                self._label = self._label or self._new_label()
        if self._label:
            self._label.show("" if self._places else text, colour)
        for index, sprite in enumerate(self.sprites):
            sprite.alpha = colour[3] if index < len(self._places) else 0

    def _fitting_size(self) -> int:
        """In pixels, or 0."""
        if not lettering.can_letter(self.text):
            return 0
        textures, pieces = self._canvas.textures, _PIECES.findall(self.text)
        sizes = (self._size * shrink for shrink in _LETTERING_SHRINKS)
        for pixels in (textures.pixels(size) for size in sizes if size >= _SMALLEST_LETTERING):
            wide = sum(lettering.advance(piece, pixels) for piece in pieces)
            if not self._limit or wide <= self._limit * textures.density:
                return pixels
        return 0

    def _set(self, pieces: Sequence[str], pixels: int) -> None:
        canvas, colour = self._canvas, (*self._colour[:3], 255)
        textures = canvas.textures
        advances = [lettering.advance(piece, pixels) for piece in pieces]
        (x, y), (margin, baseline) = canvas.fit.to_window(self._at), lettering.origin(pixels)
        left = round(x - sum(advances) * _ANCHORS[self._align]) - margin
        top = round(y - pixels * 0.34) + baseline
        self._width, self._places = sum(advances) / textures.density, []
        for piece, advance in zip(pieces, advances, strict=True):
            if piece != " ":
                paint = partial(lettering.paint_word, piece, pixels, colour)
                texture = textures.painted(("word", piece, pixels, colour), paint)
                if len(self._places) == len(self.sprites):
                    self.sprites.append(arcade.Sprite(texture))
                self.sprites[len(self._places)].texture = texture
                wide, tall = texture.size
                self._places.append((left + wide / 2, top - tall / 2, wide, tall))
            left += advance
        self.zoom(1)

    def zoom(self, scale: float) -> None:
        """About its anchor, for a moment's animation. The plain font stays as it is."""
        x, y = self._canvas.fit.to_window(self._at)
        for sprite, (across, up, wide, tall) in zip(self.sprites, self._places, strict=False):
            sprite.size = wide * scale, tall * scale
            sprite.position = x + (across - x) * scale, y + (up - y) * scale

    def cut_to(self, height: float, ending: str = "…") -> str:
        if not self.plain and self._line > height:
            self._set([], 0)
            for sprite in self.sprites:
                sprite.alpha = 0
            return self.text
        return self.plain.cut_to(height, ending) if self.plain else ""

    @property
    def width(self) -> float:
        return self.plain.width if self.plain else self._width

    @property
    def height(self) -> float:
        return self.plain.height if self.plain else self._line

    @property
    def shown(self) -> str:
        return self.plain.shown if self.plain else self.text if self._places else ""

    @property
    def area(self) -> Area:
        if self.plain:
            return self.plain.area
        (x, y), width = self._at, self._width
        return Area(x - width * _ANCHORS[self._align], y - self._line / 2, width, self._line)

    def delete(self) -> None:
        if self._label:
            self._label.delete()


AnyLabel = Label | Lettering
