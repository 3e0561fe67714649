"""Turns SVG into the PNG files under resources/."""

import io
from collections.abc import Sequence
from pathlib import Path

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


def save(image: Image.Image, name: str) -> None:
    path = RESOURCES / name
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, optimize=True)
