"""Renders a place's props and describes them as an image-collection tileset."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from PIL import Image

from tools.art.terrain.svg import at, picture

CANVAS = (1280, 1152)
FOOT_X, FOOT_Y = 448, 384


@dataclass(frozen=True)
class Prop:
    image: Image.Image
    foot: tuple[int, int]  # the pixel that stands on the spot where the prop is placed


def render_prop(drawing: str) -> Prop:
    canvas = picture(at(FOOT_X, FOOT_Y, drawing), *CANVAS)
    bounds = canvas.getbbox()
    if bounds is None:
        raise ValueError("the prop draws nothing")
    left, top, right, bottom = bounds
    if min(left, top, canvas.width - right, canvas.height - bottom) == 0:
        raise ValueError("the prop is cut off by the canvas")
    image = canvas.crop((left - 1, top - 1, right + 1, bottom + 1))
    return Prop(image, (FOOT_X - left + 1, FOOT_Y - top + 1))


def prop_tileset(place: str, props: Mapping[str, Prop]) -> dict[str, Any]:
    return {
        "type": "tileset",
        "version": "1.8",
        "name": f"{place}-props",
        "tilewidth": max(prop.image.width for prop in props.values()),
        "tileheight": max(prop.image.height for prop in props.values()),
        "columns": 0,
        "tilecount": len(props),
        "margin": 0,
        "spacing": 0,
        "grid": {"orientation": "orthogonal", "width": 1, "height": 1},
        "tiles": [
            {
                "id": index,
                "image": f"{place}/{name}.png",
                "imagewidth": prop.image.width,
                "imageheight": prop.image.height,
            }
            for index, (name, prop) in enumerate(props.items())
        ],
    }
