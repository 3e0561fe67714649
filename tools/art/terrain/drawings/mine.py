"""The mine in the mountain pass."""

from tools.art.terrain.drawings.stones import crystals
from tools.art.terrain.drawings.village import TIMBER
from tools.art.terrain.roofs import LAMPLIGHT
from tools.art.terrain.svg import (
    at,
    box,
    cel,
    darker,
    fill,
    glow,
    inked,
    lighter,
    line,
    oval,
    shadow,
    stick,
)

IRON = "#737a92"
GOLD = "#ffcf4a"


def mine_entrance(stone: str) -> str:
    hill = "M-118 0L-108-60L-78-88L-62-138L-18-166L26-150L48-120L84-106L106-56L120 0L60 8H-60Z"
    facets = fill("M26-152L22-112L66-70L72 10H130V-140Z", darker(stone))
    facets += fill("M-68-134L-18-172L28-152L0-128L-34-134L-52-112Z", lighter(stone))
    facets += fill("M-114-58L-78-92L-66-70L-92-50Z", lighter(stone))
    facets += line("M-88-36l14 8l-2 22M84-60l-8 20l12 16", darker(stone, 0.45), 3)
    body = shadow(130, 18, 10) + cel(hill, stone, 4, facets)
    body += fill(box(-42, -84, 84, 94), "#2f2438") + glow(0, -14, 48, GOLD, 0.35)
    for beam in (box(-52, -86, 15, 96, 3), box(37, -86, 15, 96, 3), box(-64, -98, 128, 19, 4)):
        body += cel(beam, "#b3824f", 4)
    lamp = line("M22-78v10") + inked(box(15, -68, 14, 18, 5), LAMPLIGHT, 2)
    return body + glow(22, -58, 30, LAMPLIGHT, 0.6) + lamp


def rails(length: int) -> str:
    """They leave a tunnel at the origin, curve round, swing north and run east."""

    def track(offset: int) -> str:
        near, far = 118 - offset, 118 + offset
        return (
            f"M{offset} 0V8A{52 - offset} {52 - offset} 0 0 0 52 {60 - offset}H170"
            f"a{near} {near} 0 0 0 {near * 0.866:.1f} {-near / 2}"
            f"a{far} {far} 0 0 1 {far * 0.866:.1f} {-far / 2}H{length}"
        )

    def sleepers(colour: str) -> str:
        dashes = 'stroke-width="50" stroke-dasharray="11 15"'
        return f'<path d="{track(0)}" fill="none" stroke="{colour}" {dashes}/>'

    steel = track(-14) + track(14)
    body = line(track(0), "#a08e70", 62) + at(1, 3, sleepers("#66493c")) + sleepers(TIMBER)
    return body + line(steel, "#54485c", 7) + at(0, -1, line(steel, "#c0c3d0", 3))


def mine_cart(load: str) -> str:
    planks = line("M-44-34H44", darker(TIMBER), 2) + line("M-26-56l3 46M26-56l-3 46", IRON, 7)
    body = shadow(48, 9) + at(-16, -46, crystals(load), 0.7) + at(15, -46, crystals(load), 0.82)
    body += cel("M-42-50H42L34-12H-34Z", "#b3824f", 5, planks)
    body += cel(box(-46, -55, 92, 10, 4), IRON, 3, edge=2.5)
    for x in (-22, 22):
        body += inked(oval(x, -9, 11), "#54485c", 2.5) + fill(oval(x, -9, 4), "#c0c3d0")
    return body


def log_pile() -> str:
    body = shadow(56, 11, 12)
    for x, y in ((-30, -12), (-4, -12), (22, -12), (-17, -34), (9, -34)):
        body += stick(f"M{x} {y}l20-16", TIMBER, 22)
        body += inked(oval(x, y, 12), "#ecc890", 2.2) + line(oval(x, y, 5), "#c08b58", 2)
    return body


def supplies() -> str:
    braces = line("M-20-38L20 0M-20-38H20V0H-20Z", TIMBER, 6)
    crate = cel(box(-22, -40, 44, 42, 2), "#cf9f62", 4, braces, 2.5)
    crate += inked(box(-22, -54, 44, 14, 2), "#e5bd80", 2.5)
    pick = stick("M0 0V-54", "#b3824f", 4) + inked("M-24-46Q0-68 24-46Q0-56-24-46Z", "#c0c3d0", 2.5)
    return shadow(54, 10) + at(-20, 0, crate) + at(18, 8, crate, 0.72) + at(-56, 6, pick, turn=16)
