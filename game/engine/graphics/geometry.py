"""Screens are laid out on a page of 1280 x 720, y downward, which is scaled to fit the window."""

import math
from typing import NamedTuple

Point = tuple[float, float]


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def overlaps(self, other: "Area") -> bool:
        across = self.x < other.right and other.x < self.right
        return across and self.y < other.bottom and other.y < self.bottom

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def moved(self, offset: Point) -> "Area":
        return Area(self.x + offset[0], self.y + offset[1], self.width, self.height)

    def overlap(self, other: "Area") -> "Area":
        """Its width or height is negative if the two don't meet."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Area(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def inset(self, margin: float) -> "Area":
        x, y, width, height = self
        return Area(x + margin, y + margin, width - 2 * margin, height - 2 * margin)

    def padded(
        self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0
    ) -> "Area":
        x, y, width, height = self
        return Area(x + left, y + top, width - left - right, height - top - bottom)

    def centred(self, width: float, height: float) -> "Area":
        return Area(self.centre[0] - width / 2, self.centre[1] - height / 2, width, height)

    def columns(self, count: int, gap: float = 8) -> list["Area"]:
        width = (self.width - gap * (count - 1)) / count
        return [Area(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]


PAGE = Area(0, 0, 1280, 720)


class Fit(NamedTuple):
    """Where the page lies in a window, whose y grows upward."""

    scale: float
    left: int
    top: int

    @classmethod
    def of(cls, width: int, height: int, most: float | None = None, footer: float = 0) -> "Fit":
        """No larger than `most`, and with `footer` more room below the page."""
        tall = PAGE.height + footer
        scale = max(0.25, min(width / PAGE.width, height / tall, most or math.inf))
        left, top = (width - PAGE.width * scale) / 2, (height + tall * scale) / 2
        return cls(scale, round(left), round(top))

    def to_window(self, point: Point) -> Point:
        return self.left + point[0] * self.scale, self.top - point[1] * self.scale

    def to_page(self, x: float, y: float) -> Point:
        return (x - self.left) / self.scale, (self.top - y) / self.scale

    def pixels(self, area: Area) -> tuple[int, int, int, int]:
        """Left, bottom, width and height, on whole pixels."""
        left, top = map(round, self.to_window((area.x, area.y)))
        right, bottom = map(round, self.to_window((area.right, area.bottom)))
        return left, bottom, right - left, top - bottom
