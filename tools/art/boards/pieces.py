"""Discs, tokens and lamps, each drawn round the origin to fit 128 x 128."""

from tools.art.render import INK
from tools.art.scenes.landscape import gradient
from tools.art.terrain.svg import at, box, cel, clip, fill, glow, inked, line, oval

GOLD = "#ffd25e"
# Top of the face, bottom of the face, the edge, and the engraving.
_STONES = {
    "black": ("#565070", "#1d1929", "#120f1b", "#6c6690"),
    "white": ("#ffffff", "#e3dac6", "#a99d98", "#cbbfa8"),
}


def disc(colour: str) -> str:
    top, bottom, edge, engraving = _STONES[colour]
    face, side = oval(0, -4, 52), oval(0, 4, 52)
    body = inked(face + side, edge, 3.5, INK) + gradient(f"disc{colour}", face, (top, bottom))
    body += line(oval(0, -4, 39), engraving, 2.5, 0.55)
    return body + line("M-42 -20A45 45 0 0 1 -14 -47", "#ffffff", 5, 0.45)


def token(colour: str) -> str:
    """A bid's colour. White bears a sun and black a moon, so the two differ in shape too."""
    top, bottom, edge, _ = _STONES[colour]
    face = box(-52, -56, 104, 104, 20)
    body = inked(face + box(-52, -46, 104, 104, 20), edge, 3.5, INK)
    body += gradient(f"token{colour}", face, (top, bottom))
    body += line(box(-43, -47, 86, 86, 13), "#d9a94a", 3)
    if colour == "black":
        return body + fill("M8 -31A28 28 0 1 0 26 10A23 23 0 0 1 8 -31Z", GOLD)
    rays = "".join(at(0, 0, line("M0 -23V-31", "#c2452f", 5), turn=t) for t in range(0, 360, 45))
    return body + at(0, -4, rays + fill(oval(0, 0, 16), "#c2452f"))


def lamp(lit: bool) -> str:
    paper, heart, ribs, trim = (
        ("#f0663f", "#ffe08a", "#c2452f", "#f7b23f")
        if lit
        else ("#3d3657", "#474063", "#2b2540", "#5d547d")
    )
    shade = oval(0, -6, 37, 39)
    body = line("M0 -62V-48M0 36V50", INK, 8) + line("M0 -62V-48M0 36V50", trim, 3)
    body += inked("M-3 46H3L7 60H-7Z", paper, 2.5, INK) + inked(shade, paper, 3.5, INK)
    body += clip(shade, glow(0, -6, 46, heart, 1) + fill(oval(0, -6, 12, 22), heart, 0.8))
    body += line(oval(0, -6, 22, 39) + oval(0, -6, 7, 39), ribs, 2, 0.55)
    return body + cel(box(-19, -51, 38, 11, 3), trim, 3) + cel(box(-19, 28, 38, 11, 3), trim, 3)


def tile() -> str:
    """White, for the game to tint."""
    face = box(-61, -62, 122, 115, 14)
    body = fill(box(-61, -54, 122, 116, 14), "#9a92a6")
    body += gradient("tile", face, ("#ffffff", "#ece8ec"))
    return body + line(box(-54, -55, 108, 101, 9), "#c9c2cf", 1.5, 0.6)


def hollow() -> str:
    """An empty cell of 2048."""
    shape = box(-61, -62, 122, 124, 14)
    return fill(shape, "#1d1424") + clip(shape, at(0, 6, fill(shape, "#34253a")))


def dot() -> str:
    return fill(oval(0, 0, 60), "#ffffff")


def cursor() -> str:
    corner = "M-56 -30V-46Q-56 -56 -46 -56H-30"
    mark = line(corner, INK, 14) + line(corner, GOLD, 8)
    return "".join(at(0, 0, mark, turn=turn) for turn in range(0, 360, 90))
