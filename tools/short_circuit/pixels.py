"""Pixel art from simple shapes. A solid gets its own highlight, shade and outline."""

import random
from collections.abc import Sequence
from typing import NamedTuple, Self

from PIL import Image, ImageChops, ImageColor, ImageDraw

INK = "#101426"
WHITE, STEEL, SLATE, NAVY = "#f6fbff", "#b4c2d6", "#566180", "#262d4d"
RED, ORANGE, YELLOW, GOLD = "#f8475a", "#ff9040", "#ffe45c", "#e8b23c"
LIME, CYAN, BLUE, PINK, VIOLET = "#9af05a", "#5ff0f0", "#3c82f0", "#ff6fc0", "#a678f5"

Box = tuple[int, int, int, int]
"""Left, top, right and bottom, all inclusive."""
Point = tuple[float, float]


def blend(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


class Pose(NamedTuple):
    beat: int = 0
    """From 0 to 3, round a loop."""
    mood: str = "calm"
    """calm, blink, tense, fire or hurt."""

    @property
    def bob(self) -> int:
        return {"tense": 2, "fire": -1}.get(self.mood, (0, 0, 1, 1)[self.beat])

    @property
    def fires(self) -> bool:
        return self.mood == "fire"


class Pixels:
    def __init__(self, width: int, height: int, ground: str = "#00000000") -> None:
        self.image = Image.new("RGBA", (width, height), ground)
        self.lift = 0
        """How far down everything is drawn from now on."""

    def _solid(self, mask: Image.Image, colour: str) -> Self:
        def moved(x: int, y: int) -> Image.Image:
            shifted = Image.new("L", mask.size)
            shifted.paste(mask, (x, y + self.lift))
            return shifted

        for step in (1, 0), (-1, 0), (0, 1), (0, -1):
            self.image.paste(INK, mask=moved(*step))
        body = moved(0, 0)
        self.image.paste(colour, mask=body)
        self.image.paste(blend(colour, WHITE, 0.45), mask=ImageChops.subtract(body, moved(1, 1)))
        left, top, right, bottom = mask.getbbox() or (0, 0, 0, 0)
        depth = 2 if min(right - left, bottom - top) > 8 else 1
        shade = ImageChops.subtract(body, moved(-depth, -depth))
        self.image.paste(blend(colour, "#201850", 0.35), mask=shade)
        return self

    def block(self, box: Box, colour: str, corner: int = 0) -> Self:
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).rounded_rectangle(box, corner, 255)
        return self._solid(mask, colour)

    def ball(self, box: Box, colour: str) -> Self:
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).ellipse(box, 255)
        return self._solid(mask, colour)

    def shape(self, corners: Sequence[Point], colour: str) -> Self:
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).polygon(corners, 255)
        return self._solid(mask, colour)

    def _lifted(self, box: Box) -> Box:
        return box[0], box[1] + self.lift, box[2], box[3] + self.lift

    def fill(self, box: Box, colour: str) -> Self:
        ImageDraw.Draw(self.image).rectangle(self._lifted(box), colour)
        return self

    def disc(self, box: Box, colour: str) -> Self:
        ImageDraw.Draw(self.image).ellipse(self._lifted(box), colour)
        return self

    def ring(self, box: Box, colour: str, width: int = 1) -> Self:
        ImageDraw.Draw(self.image).ellipse(self._lifted(box), None, colour, width)
        return self

    def line(self, points: Sequence[Point], colour: str, width: int = 1) -> Self:
        ImageDraw.Draw(self.image).line([(x, y + self.lift) for x, y in points], colour, width)
        return self

    def wire(self, points: Sequence[Point], colour: str = STEEL) -> Self:
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            self.line([(x + dx, y + dy) for x, y in points], INK)
        return self.line(points, colour)

    def spark(self, x: int, y: int, reach: int, colour: str) -> Self:
        self.line([(x - reach, y), (x + reach, y)], colour)
        self.line([(x, y - reach), (x, y + reach)], colour)
        core = reach // 3
        return self.fill((x - core, y - core, x + core, y + core), WHITE)

    def face(self, x: int, y: int, pose: Pose, colour: str = INK, gap: int = 3) -> Self:
        """Two eyes and a mouth, to either side of the line between x - 1 and x."""
        for left in x - gap - 2, x + gap:
            if pose.mood in ("blink", "tense"):
                self.fill((left, y + 2, left + 1, y + 2), colour)
            else:
                self.fill((left, y, left + 1, y + 3), colour).fill((left, y, left, y), WHITE)
        if pose.fires:
            return self.fill((x - 2, y + 4, x + 1, y + 6), colour)
        return self.line([(x - 2, y + 4), (x - 1, y + 5), (x, y + 5), (x + 1, y + 4)], colour)

    def glare(self, x: int, y: int, pose: Pose) -> Self:
        """One angry eye, which looks to the right."""
        self.fill((x, y, x + 3, y + 3), WHITE)
        if pose.mood == "hurt":
            return self.line([(x, y), (x + 3, y + 3)], INK).line([(x + 3, y), (x, y + 3)], INK)
        self.fill((x + 2, y + 1, x + 3, y + 3), INK)
        return self.line([(x - 1, y - 1), (x + 4, y + 1)], INK)


def deleted(image: Image.Image, share: float) -> Image.Image:
    """It tears sideways and crumbles into blocks."""
    dice, torn = random.Random(1), Image.new("RGBA", image.size)
    for y in range(0, image.height, 2):
        shift = round(dice.uniform(-6, 6) * share)
        for x in range(0, image.width, 2):
            block, roll = image.crop((x, y, x + 2, y + 2)), dice.random()
            if roll > share:
                torn.paste(CYAN if roll < share + 0.2 else block, (x + shift, y), block)
    return torn


def sheet(frames: Sequence[Image.Image], columns: int) -> Image.Image:
    (width, height), rows = frames[0].size, -(-len(frames) // columns)
    whole = Image.new("RGBA", (width * columns, height * rows))
    for index, frame in enumerate(frames):
        whole.paste(frame, (index % columns * width, index // columns * height))
    return whole
