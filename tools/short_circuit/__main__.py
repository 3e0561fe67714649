"""Rebuilds the pictures, map and sounds of the example conversion: python -m tools.short_circuit"""

import json
import re
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image, ImageEnhance

from tools.art.render import RESOURCES
from tools.short_circuit import board, bugs, parts
from tools.short_circuit.chiptune import effects, tune
from tools.short_circuit.pixels import Pixels, Pose, deleted, sheet
from tools.short_circuit.trimmings import trimmings
from tools.sound.mastering import master, write_ogg
from tools.sound.signals import RATE, Signal

MOD = RESOURCES.parent / "examples" / "mods" / "short_circuit"
_EFFECT_DB, _MUSIC_GAIN = -25, 0.58
"""About as loud as the game's own."""


def _save(name: str, content: Image.Image | Signal | dict[str, Any]) -> None:
    (path := MOD / name).parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, Image.Image):
        content.save(path, optimize=True)
    elif isinstance(content, dict):
        # The innermost lists and objects each take one line.
        text = re.sub(
            r"[\[{][^\[\]{}]*[\]}]",
            lambda found: " ".join(found[0].split()),
            json.dumps(content, indent=1),
        )
        path.write_text(text + "\n", encoding="utf-8", newline="\n")
    else:
        write_ogg(content, path, RATE)


def _save_as_aseprite(draw: Callable[[Pose], Pixels]) -> None:
    """A picture, and the JSON that Aseprite would export with it."""
    name, hurt = draw.__name__, draw(Pose(mood="hurt")).image
    clips = {
        "walk": ([draw(Pose(beat)).image for beat in range(4)], 120),
        "hurt": ([hurt], 120),
        "die": ([deleted(hurt, share) for share in (0.1, 0.3, 0.5, 0.7, 0.9)], 70),
    }
    frames: list[dict[str, Any]] = []
    tags, size = [], {"w": hurt.width, "h": hurt.height}
    for tag, (images, duration) in clips.items():
        tags.append(
            {
                "name": tag,
                "from": len(frames),
                "to": len(frames) + len(images) - 1,
                "direction": "forward",
            }
        )
        for _ in images:
            frame = {"x": len(frames) * hurt.width, "y": 0, **size}
            frames.append(
                {"filename": f"{name} {len(frames)}", "frame": frame, "duration": duration}
            )
    picture = sheet([image for images, _ in clips.values() for image in images], len(frames))
    meta = {
        "image": f"{name}.png",
        "size": {"w": picture.width, "h": picture.height},
        "frameTags": tags,
    }
    _save(f"sprites/bugs/{name}.png", picture)
    _save(f"sprites/bugs/{name}.json", {"frames": frames, "meta": meta})


def _painted(tiles: dict[str, Image.Image], *layers: str) -> Image.Image:
    whole = Image.new("RGBA", (len(board.TRACES[0]) * board.TILE, len(board.TRACES) * board.TILE))
    for layer in layers:
        for (x, y), name in board.layers()[layer].items():
            whole.alpha_composite(tiles[name], (x * board.TILE, y * board.TILE))
    return whole


def _backdrop(tiles: dict[str, Image.Image]) -> Image.Image:
    """Behind the menus: the board without its sockets, in dim light."""
    whole = _painted(tiles, "ground", "traces", "road", "props").convert("RGB")
    return (
        ImageEnhance.Brightness(whole).enhance(0.5).resize((2160, 1200), Image.Resampling.NEAREST)
    )


def _card(tiles: dict[str, Image.Image]) -> Image.Image:
    """For the launcher: a corner of the board, with a fight on it."""
    corner = 11 * board.TILE, board.TILE, 15 * board.TILE, 5 * board.TILE
    card = _painted(tiles, *board.layers()).crop(corner)
    fire = Pose(1, "fire")
    cast = [
        (bugs.bug(Pose()), 12, 14),
        (bugs.moth(Pose()), 50, 6),
        (bugs.fatal_error(Pose()), 90, 22),
        (bugs.worm(Pose()), 116, 100),
        (parts.led(fire), 4, 70),
        (parts.processor(Pose()), 44, 70),
        (parts.valve(Pose()), 4, 110),
        (parts.coil(fire), 44, 110),
    ]
    for figure, x, y in cast:
        card.alpha_composite(figure.image, (x, y))
    return card.resize((640, 640), Image.Resampling.NEAREST)


def main() -> None:
    for draw in parts.PARTS:
        _save(
            f"sprites/parts/{draw.__name__}.png",
            sheet([draw(pose).image for pose in parts.POSES], 4),
        )
    for draw in bugs.BUGS:
        _save_as_aseprite(draw)
    for name, image in trimmings().items():
        _save(f"sprites/circuit/{name}.png", image)
    tiles = board.tiles()
    picture, tileset = board.tileset(tiles)
    _save("tilesets/board.png", picture)
    _save("tilesets/board.tsj", tileset)
    _save("maps/motherboard.tmj", board.tiled_map(list(tiles)))
    _save("sprites/scenes/defense.png", _card(tiles))
    _save("sprites/scenes/launcher.png", _backdrop(tiles))
    for name, signal in effects().items():
        _save(f"sounds/{name}.ogg", np.stack([master(signal, _EFFECT_DB)] * 2))
    _save("music/defense.ogg", _MUSIC_GAIN * tune(132))
    _save("music/defense_boss.ogg", _MUSIC_GAIN * tune(168, key=-3))


if __name__ == "__main__":
    main()
