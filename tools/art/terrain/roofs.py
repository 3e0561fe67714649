"""Korean tiled roofs and the pillared halls beneath them. The origin is the bottom centre."""

from random import Random

from tools.art.render import INK
from tools.art.terrain.svg import (
    at,
    box,
    cel,
    clip,
    cloud,
    darker,
    fill,
    inked,
    lighter,
    line,
    oval,
    stick,
)

RED = "#c2483c"
JADE = "#3f9c86"
SNOW = "#f7fbff"
LAMPLIGHT = "#ffd97a"


def tiled_roof(width: float, height: float, colour: str, snowy: bool = False) -> str:
    eave, ridge, lift = width / 2, width * 0.29, height * 0.3
    hem = f"M{-eave} {-lift}C{-eave * 0.6} {lift / 3} {eave * 0.6} {lift / 3} {eave} {-lift}"
    top = f"M{-ridge} {-height}Q0 {-height * 0.8} {ridge} {-height}"
    hip = f"Q{ridge * 1.1} {-height * 0.42} {eave} {-lift}"
    shape = (
        f"{top}{hip}C{eave * 0.6} {lift / 3} {-eave * 0.6} {lift / 3} {-eave} {-lift}"
        f"Q{-ridge * 1.1} {-height * 0.42} {-ridge} {-height}Z"
    )
    count = int(width / 15)
    ribs, tile_ends = "", ""
    for index in range(1, count):
        t = index / count
        x = eave * (t**3 - (1 - t) ** 3 + 1.8 * t * (1 - t) * (2 * t - 1))
        y = lift * (t * (1 - t) - t**3 - (1 - t) ** 3)
        ribs += f"M{x * 0.66:.1f} {-height}Q{x * 0.74:.1f} {-height * 0.4} {x:.1f} {y:.1f}"
        tile_ends += oval(x, y - 1, 3.6)
    detail = line(ribs, darker(colour, 0.35), 4) + at(-4, 0, line(ribs, lighter(colour, 0.16), 3))
    detail += fill(f"M{ridge * 0.7} {-height}L{eave * 0.62} 9H{eave}V{-height}Z", INK, 0.18)
    body = at(0, 7, stick(hem, JADE, 6)) + inked(shape, colour) + clip(shape, detail)
    body += inked(tile_ends, lighter(colour, 0.5), 1.6)
    if snowy:
        drift = cloud(0, -height * 0.95, eave * 1.1, height * 0.62, 22, Random(1))
        body += clip(shape, cel(drift, SNOW, 4, edge=1))
    hips = f"M{ridge} {-height}{hip}M{-ridge} {-height}"
    hips += f"Q{-ridge * 1.1} {-height * 0.42} {-eave} {-lift}"
    trim = SNOW if snowy else lighter(colour, 0.55)
    horns = f"M{-ridge - 6} {-height - 6}L{top[1:]}l6-6"
    return body + stick(hips, trim, 4) + stick(horns, trim, 7)


def hall(width: float, height: float, bays: int, inside: str) -> str:
    """Red pillars and lattice under a painted beam."""
    left, bay = -width / 2, width / bays
    lattice = "".join(f"M{left + bay * i / 4:.1f} 0v{-height}" for i in range(bays * 4))
    lattice += f"M{left} {-height * 0.3}h{width}M{left} {-height * 0.52}h{width}"
    body = inked(box(left, -height, width, height), inside)
    body += line(lattice, darker(inside, 0.4), 1.8)
    body += inked(box(left, -9, width, 9), darker(RED, 0.15), 2)
    for index in range(bays + 1):
        body += cel(box(left + bay * index - 4.5, -height, 9, height + 2), RED, 3, edge=2.5)
    return body + inked(box(left - 6, -height, width + 12, height * 0.3), darker(JADE), 2.5)
