"""Shots, impacts and icons."""

from PIL import Image

from tools.short_circuit.pixels import (
    CYAN,
    INK,
    LIME,
    ORANGE,
    RED,
    VIOLET,
    WHITE,
    YELLOW,
    Pixels,
    sheet,
)

_BOLT = [(10, 1), (3, 9), (7, 9), (5, 14), (12, 6), (8, 6)]


def _ray(colour: str) -> Pixels:
    return Pixels(32, 8).fill((0, 2, 31, 5), colour).fill((0, 3, 31, 4), WHITE)


def _burst(colour: str) -> Image.Image:
    frames = []
    for step in range(4):
        pixels, far, size = Pixels(24, 24), 3 + 2 * step, 1 - step // 3
        for dx, dy in (1, 1), (1, -1), (-1, 1), (-1, -1):
            x, y = 11 + dx * far, 11 + dy * far
            pixels.fill((x, y, x + size, y + size), colour)
        frames.append((pixels.spark(11, 11, (6, 9, 3)[step], colour) if step < 3 else pixels).image)
    return sheet(frames, 4)


def trimmings() -> dict[str, Image.Image]:
    zigzag = [(0, 5), (6, 2), (11, 8), (18, 2), (24, 8), (31, 5)]
    gust = Pixels(16, 16)
    for x, reach in (3, 3), (7, 5), (11, 7):
        gust.line(
            [(x, 8 - reach), (x + 3, 6), (x + 3, 9), (x, 7 + reach)], CYAN if x < 11 else WHITE, 2
        )
    flame = [(8, 1), (13, 9), (11, 14), (4, 14), (2, 9), (5, 5), (6, 7)]
    reset = Pixels(16, 16).ball((1, 1, 14, 14), RED).ring((4, 4, 11, 11), WHITE)
    drawn = {
        "shots/laser": _ray(RED),
        "shots/beam": _ray(ORANGE),
        "shots/arc": Pixels(32, 11).line(zigzag, CYAN, 3).line(zigzag, WHITE),
        "shots/pulse": Pixels(16, 9).line([(0, 4), (7, 4)], ORANGE).ball((8, 1, 14, 7), YELLOW),
        "shots/bit": Pixels(16, 9).fill((0, 4, 6, 4), VIOLET).block((8, 1, 14, 7), VIOLET),
        "shots/gust": gust,
        "icons/charge": Pixels(16, 16).shape(_BOLT, CYAN),
        "icons/power": Pixels(16, 16).shape(_BOLT, LIME),
        "icons/overclock": Pixels(16, 16).ball((1, 1, 14, 14), VIOLET).shape(_BOLT, YELLOW),
        "icons/heat": Pixels(16, 16).shape(flame, ORANGE).disc((6, 9, 9, 13), YELLOW),
        "icons/leak": Pixels(16, 16)
        .shape([(7, 1), (8, 1), (13, 10), (10, 14), (5, 14), (2, 10)], RED)
        .fill((7, 6, 8, 9), INK)
        .fill((7, 11, 8, 12), INK),
        "icons/reset": reset.fill((6, 3, 9, 5), RED).fill((7, 3, 8, 7), WHITE),
    }
    bursts = {"shots/spark": _burst(YELLOW), "shots/flash": _burst(CYAN)}
    return {name: pixels.image for name, pixels in drawn.items()} | bursts
