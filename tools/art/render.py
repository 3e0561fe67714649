"""Turns SVG into the PNG files under resources/."""

import io
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import resvg_py
from PIL import Image

RESOURCES = Path(__file__).resolve().parents[2] / "resources"
INK = "#2b2033"  # the outline that every picture shares


def render(svg: str, width: int, height: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=width, height=height, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def strip(frames: Sequence[Image.Image]) -> Image.Image:
    """Square frames side by side, which is how the game reads an animation."""
    side = frames[0].height
    sheet = Image.new("RGBA", (side * len(frames), side))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index * side, 0))
    return sheet


def grid(frames: Sequence[Image.Image], columns: int) -> Image.Image:
    width, height = frames[0].size
    sheet = Image.new("RGBA", (width * columns, height * -(-len(frames) // columns)))
    for index, frame in enumerate(frames):
        sheet.paste(frame, (index % columns * width, index // columns * height))
    return sheet


def paletted(image: Image.Image) -> Image.Image:
    """256 colours by k-means, for a third of the size. Pillow's own choice bands soft glows."""
    packed, where, counts = np.unique(
        np.asarray(image.convert("RGBa")).view(np.uint32), return_inverse=True, return_counts=True
    )
    colours, weights = packed.view(np.uint8).reshape(-1, 4).astype(np.float32), counts**0.7
    centres, gaps = [colours[0]], np.full(len(colours), np.inf)  # the first is the clear one
    while len(centres) < 256:
        gaps = np.minimum(gaps, ((colours - centres[-1]) ** 2).sum(1))
        centres.append(colours[np.argmax(gaps * weights)])
    palette = np.array(centres)
    for _ in range(4):
        nearest = ((palette**2).sum(1) - 2 * colours @ palette.T).argmin(1)
        sums = [np.bincount(nearest, weights * channel, 256) for channel in colours.T]
        palette = np.stack(sums, 1) / np.maximum(np.bincount(nearest, weights, 256), 1)[:, None]
        palette = palette.astype(np.float32)
        palette[0] = 0
    result = Image.frombytes("P", image.size, nearest[where].astype(np.uint8).tobytes())
    swatches = Image.frombytes("RGBa", (256, 1), palette.round().astype(np.uint8).tobytes())
    result.putpalette(swatches.convert("RGBA").tobytes(), "RGBA")
    return result


def save(image: Image.Image, name: str) -> None:
    path = RESOURCES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
