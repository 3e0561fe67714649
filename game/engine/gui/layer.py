"""A set of boxes, pictures, labels and buttons that is drawn in a few calls.

Wherever a value may be given as a function, it is asked again in every frame.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeAlias, TypeVar

import arcade
from pyglet.graphics import Batch

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.chores import Chores, Steps
from game.engine.graphics.frame_cutting import shown_size
from game.engine.graphics.geometry import Area, Point
from game.engine.graphics.textures import fitted
from game.engine.gui import theme
from game.engine.gui.parts import Align, AnyLabel, Box, Label, Lettering, Sprites, stretch
from game.engine.gui.widgets import Behaviour, Button, Hotspot, Line, OnPress, Tip, tip_of

if TYPE_CHECKING:
    from game.engine.content.sprites.schema import Sprite

T = TypeVar("T")
Live: TypeAlias = T | Callable[[], T]

_UNBUILT = object()
PARAGRAPH_GAP = 3


def now(value: Live[T]) -> T:
    return value() if callable(value) else value


class Layer:
    """Text lies over all of a layer's sprites, so what covers text needs a layer of its own."""

    def __init__(
        self, canvas: Canvas, on_press: OnPress | None = None, batch: Batch | None = None
    ) -> None:
        """Only a layer with `on_press` may have buttons."""
        self._on_press = on_press
        self.canvas = canvas
        self._batch = batch or Batch()
        self._sprites: Sprites = []
        self._drawn: arcade.SpriteList[arcade.Sprite] | None = None
        """Its own sprites and those of its sections, so that all take one draw call."""
        self._boxes: list[Box] = []
        self._labels: list[AnyLabel] = []
        self._letterings: list[Lettering] = []
        self._hotspots: list[Hotspot] = []
        self._sections: list[Layer] = []
        self._refreshers: list[Callable[[], None]] = []
        self._parent: Layer | None = None
        self._chores = Chores()
        self._is_seen = False

    @property
    def _root(self) -> Layer:
        return self._parent._root if self._parent else self

    def each_frame(self, refresh: Callable[[], None]) -> None:
        self._refreshers.append(refresh)
        refresh()

    def section(self, key: Callable[[], object], build: Callable[[Layer], object]) -> None:
        """A part that is built again whenever its key changes."""
        part = Layer(self.canvas, self._on_press, self._batch)
        part._parent, built = self, _UNBUILT

        def refresh() -> None:
            nonlocal built
            if (current := key()) != built:
                built = current
                part.clear()
                build(part)
            else:
                part.refresh()

        self._sections.append(part)
        self.each_frame(refresh)

    def box(self, area: Area, style: theme.BoxStyle) -> Box:
        box = Box(self.canvas, self._sprites, area, style)
        self._boxes.append(box)
        return box

    def fill(self, area: Area, colour: theme.Colour) -> arcade.Sprite:
        sprite = self.stretched(self.canvas.textures.white, area)
        sprite.color = colour
        return sprite

    def stretched(self, texture: arcade.Texture, area: Area) -> arcade.Sprite:
        sprite = arcade.Sprite(texture)
        stretch(sprite, *self.canvas.fit.pixels(area))
        self._sprites.append(sprite)
        return sprite

    def picture(
        self, name: Sprite, centre: Point, height: float, width: float | None = None
    ) -> arcade.Sprite:
        """It fits a square of this height, unless it is given another width.

        In a frame that is late already, one that has yet to be decoded comes a few frames later.
        """
        textures = self.canvas.textures
        name = textures.on_cards(name)
        frame_width, frame_height = (layout := textures.layout(name)).cutting.size
        width, height = fitted(frame_width / frame_height, width or height, height)
        tall, (across, down) = textures.pixels(height), shown_size(layout, textures.pixels(height))
        wide = min(tall * across / down, textures.pixels(width))
        x, y = self.canvas.fit.to_window(centre)
        sprite = arcade.Sprite(textures.blank)
        stretch(sprite, round(x - wide / 2), round(y - tall / 2), wide, tall)
        self._sprites.append(sprite)

        def show() -> Steps:
            size = sprite.width, sprite.height  # it may be growing into its place
            sprite.texture, sprite.size = textures.picture(name, height), size
            yield None

        if self.canvas.is_late and not textures.has(name, height):
            self._root._chores.add(show(), self, is_brief=True)
        else:
            next(show())
        return sprite

    def later(self, steps: Steps) -> None:
        """Work for the frames after the next. It is dropped if the layer is cleared."""
        self._root._chores.add(steps, self)

    @property
    def is_complete(self) -> bool:
        return not self._root._chores

    def bar(
        self,
        area: Area,
        share: Live[float],
        colour: Live[theme.Colour],
        trail: Callable[[], float] | None = None,
    ) -> None:
        """`trail` is the share that it had a moment ago, shown in white behind it."""
        self.fill(area, theme.NIGHT)
        if trail:
            self._filling(area, trail, theme.WHITE)
        self._filling(area, share, colour)

    def _filling(self, area: Area, share: Live[float], colour: Live[theme.Colour]) -> None:
        filling = self.fill(area, theme.WHITE)
        left, bottom, width, height = self.canvas.fit.pixels(area.inset(1))

        def refresh() -> None:
            stretch(filling, left, bottom, width * min(1, max(0, now(share))), height)
            filling.color = now(colour)

        self.each_frame(refresh)

    def label(
        self,
        text: Live[str],
        at: Point,
        style: theme.TextStyle = theme.BODY,
        colour: Live[theme.Colour] = theme.PAPER,
        align: Align = "left",
        width: float | None = None,
        wrap: bool = False,
    ) -> AnyLabel:
        kind = Lettering if style.lettered else Label
        label = kind(self.canvas, self._batch, at, style, align, width, wrap)
        self._labels.append(label)
        if isinstance(label, Lettering):
            self._letterings.append(label)
        if callable(text) or callable(colour):
            self.each_frame(lambda: label.show(now(text), now(colour)))
        else:
            label.show(text, colour)
        return label

    def text(
        self,
        area: Area,
        text: Live[str],
        style: theme.TextStyle = theme.BODY,
        colour: Live[theme.Colour] = theme.PAPER,
        align: Align = "left",
        wrap: bool = False,
    ) -> AnyLabel:
        """A label that fits an area: one line across its middle, or a paragraph from its top."""
        x = {"left": area.x, "center": area.centre[0], "right": area.right}[align]
        y = area.y if wrap else area.centre[1]
        return self.label(text, (x, y), style, colour, align, area.width, wrap)

    def paragraphs(self, area: Area, lines: Sequence[Line], align: Align = "left") -> float:
        """Returns the y below the last. If they don't fit, a button's tooltip has them all."""
        y, labels = area.y, []
        for line in lines:
            label = self.text(area._replace(y=y), line.text, line.style, line.colour, align, True)
            labels.append(label)
            if y + label.height > area.bottom:
                self._cut(area, labels, lines)
                return area.bottom
            y += label.height + PARAGRAPH_GAP
        return y - PARAGRAPH_GAP

    def _cut(self, area: Area, labels: Sequence[AnyLabel], lines: Sequence[Line]) -> None:
        more = Area(area.right - 40, area.bottom - 20, 40, 20)
        for label in labels:
            label.cut_to((more.y if self._on_press else area.bottom) - label.area.y)
        if self._on_press:
            tip = tip_of(*(replace(line, style=theme.SMALL) for line in lines))
            behaviour = Behaviour(f"read {area.x:.0f} {area.y:.0f}", lambda: None, tip=tip)
            self.button(more, behaviour, "…", style=theme.TILE, text_style=theme.SMALL)

    def hotspot(self, area: Area, tip: Tip) -> None:
        self._hotspots.append(Hotspot(area, tip))

    def button(
        self,
        area: Area,
        behaviour: Behaviour,
        text: Live[str] = "",
        icon: Sprite | None = None,
        style: Live[theme.ButtonStyle] = theme.PLAIN,
        text_style: theme.TextStyle = theme.STRONG,
    ) -> Button:
        box = self.box(area, now(style).rest)
        assert self._on_press
        button = Button(box, area, behaviour, lambda: now(style), self._on_press)
        self._hotspots.append(button)
        self.each_frame(button.refresh)
        x, y = area.centre[0], area.centre[1] - 1
        size = min(28, area.height - 12)
        room = size + 6 if icon else 0
        if text:
            at, width = (x + room / 2, y), area.width - room - 12
            label = self.label(text, at, text_style, button.text_colour, "center", width)
            # Beside the text; or at the edge, if the text may change its width.
            x -= ((width if callable(text) else label.width) + room - size) / 2
        if icon:
            button.pictures.append(self.picture(icon, (x, y), size))
            button.refresh()
        return button

    def hotspots(self) -> Iterator[Hotspot]:
        yield from self._hotspots
        for section in self._sections:
            yield from section.hotspots()

    def boxes(self) -> Iterator[Box]:
        yield from self._boxes
        for section in self._sections:
            yield from section.boxes()

    def labels(self) -> Iterator[AnyLabel]:
        yield from self._labels
        for section in self._sections:
            yield from section.labels()

    def buttons(self) -> list[Button]:
        return [spot for spot in self.hotspots() if isinstance(spot, Button)]

    def refresh(self) -> None:
        for refresh in self._refreshers:
            refresh()

    def clear(self) -> None:
        for section in self._sections:
            section.clear()
        for label in self._labels:
            label.delete()
        self._root._chores.drop(self)
        self._is_seen = False
        self._sprites.clear()
        self._boxes.clear()
        self._letterings.clear()
        if self._drawn:
            self._drawn.clear()
        self._labels, self._hotspots, self._sections, self._refreshers = [], [], [], []

    def draw(self) -> None:
        if self._is_seen and self._chores:
            self._chores.work()
        self._is_seen = True
        sprites: Sprites = []
        words: Sprites = []
        self._collect(sprites, words)
        sprites += words
        if self._drawn is None:
            self._drawn = arcade.SpriteList(capacity=len(sprites))
        if self._drawn.sprite_list != sprites:
            self._drawn.clear()
            self._drawn.extend(sprites)
        self._drawn.draw()
        self._batch.draw()

    def _collect(self, sprites: Sprites, words: Sprites) -> None:
        sprites += self._sprites
        for lettering in self._letterings:
            words += lettering.sprites
        for section in self._sections:
            section._collect(sprites, words)
