"""Redraws resources/sprites/effects: python -m tools.art.effects"""

from collections.abc import Iterator

from PIL import Image

from tools.art.effects import bursts, missiles, rays, spectacles
from tools.art.effects.cracks import cracks
from tools.art.effects.overlays import OVERLAYS
from tools.art.effects.paint import picture
from tools.art.render import save, strip


def pictures() -> Iterator[tuple[str, Image.Image]]:
    for missile in missiles.MISSILES:
        yield missile.__name__, picture(missile(), missiles.SIDE, missiles.SIDE)
    for ray in rays.RAYS:
        yield ray.__name__, picture(ray(), rays.WIDTH, rays.HEIGHT)
    for burst in bursts.BURSTS:
        frames = [picture(frame, bursts.SIDE, bursts.SIDE) for frame in bursts.frames(burst)]
        yield burst.__name__, strip(frames)
    for draw, side, count in spectacles.SPECTACLES:
        frames = [picture(frame, side, side) for frame in spectacles.frames(draw, side, count)]
        yield draw.__name__, strip(frames)
    for name, overlay in OVERLAYS.items():
        yield name, overlay()
    yield "cracks", cracks()


def main() -> None:
    for name, image in pictures():
        save(image, f"sprites/effects/{name}.png")


if __name__ == "__main__":
    main()
