"""How the bosses die: they reel first, and then each has an end of its own."""

import math

from tools.art.characters.enemies.deaths import Death, Walk, body, cel, coin, stars
from tools.art.characters.enemies.pieces import (
    GROUND,
    Piece,
    billow,
    collapsed,
    dust,
    hump,
    parts_of,
    shards,
    slowing,
    span,
    splash,
    spray,
    tinted,
)
from tools.art.characters.framing import Cel
from tools.art.characters.paint import (
    at,
    aura,
    clipped,
    flare,
    flat,
    inked,
    layers,
    line,
    solid,
    stretched,
    turned,
)
from tools.art.characters.palette import (
    GOLD,
    ICE,
    ORANGE,
    PINK,
    STEEL,
    VIOLET,
    WHITE,
    YELLOW,
)
from tools.art.characters.props import flame, orb
from tools.art.characters.shapes import box, leaf, oval, polar, polyline, puff, star


def _reeling(t: float, until: float, *parts: str) -> str:
    shudder = 5 * math.cos(t * 19 * math.pi) * (t < until)
    return at(shudder, 0, tinted(WHITE, 0.5 * (t == 0), *parts))


def _shafts(t: float, x: float, y: float, colour: str) -> str:
    """Light breaks out of it, one shaft after another."""
    wedges = (
        polyline([(x, y), *(polar(x, y, 132 * slowing(grown), angle + a) for a in (-5, 5))]) + "Z"
        for index, angle in enumerate((-40, 62, -108, 14, 118, -74))
        if (grown := span(t, index / 8, index / 8 + 0.3))
    )
    return flare(flat(" ".join(wedges), colour, 0.85)) if 0 < t < 1 else ""


def _above(level: float, *parts: str) -> str:
    return clipped(box(-150, -150, 500, 150 + level, 0), *parts)


def goblin_king(walk: Walk, t: float) -> Cel:
    """He totters, falls on his back and goes up in smoke. His crown and his hoard are left."""
    parts = parts_of(body(walk, t * 2 * (t < 0.3)))
    crown = min(parts, key=lambda part: part.top)
    fall, toss = span(t, 0.3, 0.5) ** 2, span(t, 0.26, 0.66)
    angle = 9 * math.sin(span(t, 0, 0.3) * math.tau) - 88 * fall + 6 * hump(span(t, 0.48, 0.62))
    king = turned(angle, 100, GROUND, *(p.drawing for p in parts if p is not crown or not toss))
    flying = turned(372 * toss, *crown.centre, crown.drawing)
    hoard = (at(x, y, coin()) for x, y in ((56, 190), (150, 190), (80, 192), (128, 193), (66, 176)))
    return cel(
        _reeling(t, 0, stretched(1, 1 - 0.25 * fall, at(92 * fall, -96 * fall, king)))
        if t < 0.72
        else layers(*hoard),
        at(0, 160 * toss**3 - 22 * hump(toss), flying) if toss else "",
        stars(t * 2, 104, 14) if t < 0.3 else "",
        dust(span(t, 0.46, 0.72), 10, 190),
        billow(span(t, 0.62, 0.95), 96, 140, 104, 58),
        spray(span(t, 0.66, 1), (100, 130), 12, 135, 70, coin),
    )


def bulgasari(walk: Walk, t: float) -> Cel:
    """Only fire can kill it: it glows, melts, and cools to a slab."""
    heat, melt, cool = span(t, 0, 0.35), span(t, 0.3, 0.72), span(t, 0.7, 0.9)
    hot = tinted("#ffd04a", 0.6 * melt, tinted("#ff5a1e", 0.55 * heat, body(walk)))
    sagging = stretched(1 + 0.08 * melt, 1 - 0.5 * melt, at(0, 190 * melt**1.6, hot))
    pool = solid(
        puff(100, 188, 50 + 66 * slowing(melt), 19, 11),
        ORANGE,
        flat(oval(100, 186, 78 * melt + 1, 8), YELLOW),
    )
    flames = (
        flame(x, 190, tall * hump(span(t, start, start + 0.55)), 8 * math.sin(t * 50 + x))
        for x, tall, start in ((14, 96, 0.15), (184, 90, 0.22), (62, 66, 0.3), (136, 72, 0.27))
        if start < t < start + 0.55
    )
    return cel(
        aura(100, 120, 120 * hump(span(t, 0, 0.85)) + 1, ORANGE),
        tinted("#66708c", 0.85 * cool, pool) if melt else "",
        _reeling(t, 0.3, _above(194 if melt else 220, sagging)) if melt < 1 else "",
        *flames,
        spray(
            t * 2.5 % 1 * (t < 0.8), (100, 120), 9, 120, -40, lambda _: flat(star(0, 0, 10), YELLOW)
        ),
        billow(span(t, 0.68, 1.05), 100, 150 - 60 * span(t, 0.68, 1), 60, 26),
    )


def gumiho(walk: Walk, t: float) -> Cel:
    """Her tails leave one by one as foxfire, and she scatters as petals around her bead."""
    parts = parts_of(body(walk))
    tails, fox = parts[:9], parts[9:]
    leaving = [span(t, 0.04 + 0.05 * n, 0.34 + 0.05 * n) for n in range(9)]
    fires = (
        flame(*polar(88, 150, 64 + 50 * gone, 20 - 15 * n), 62 * (1 - gone**2), 0, "#4fb8ff", ICE)
        for n, gone in enumerate(leaving)
        if 0 < gone < 1
    )
    pale, bead = span(t, 0.42, 0.66), span(t, 0.66, 1)
    kept = (tail.drawing for tail, gone in zip(tails, leaving, strict=True) if not gone)
    rearing = turned(-16 * slowing(span(t, 0.2, 0.6)), 80, 196, *kept, *(p.drawing for p in fox))
    petal = inked(leaf(0, 14, 28, 20), PINK, 2)
    return cel(
        aura(116, 120, 110 * hump(span(t, 0.3, 1.05)) + 1, "#ff6aa8"),
        _reeling(t, 0.2, tinted("#fff0f6", pale, rearing)) if not bead else "",
        orb(120, 124 - 60 * slowing(bead), 20 - 8 * bead, ICE) if bead else "",
        flare(*fires),
        _shafts(span(t, 0.45, 0.7), 120, 124, "#ffe3f0"),
        spray(span(t, 0.62, 1.05), (120, 124), 22, 130, 30, lambda _: petal),
        spray(span(t, 0.64, 1.1), (120, 130), 11, 70, 40, lambda _: petal),
    )


def imugi(walk: Walk, t: float) -> Cel:
    """It strains for the sky one last time, and the water takes it back."""
    strain, sink = hump(span(t, 0, 0.5)), span(t, 0.34, 0.78) ** 1.6
    writhing = stretched(1 - 0.1 * strain, 1 + 0.17 * strain, body(walk, t * 2.1))
    serpent = at(-30 * sink, 232 * sink, tinted("#3f7fe8", 0.5 * sink, writhing))
    radius = 118 * slowing(span(t, 0.12, 0.4)) * (1 - 0.6 * span(t, 0.85, 1))
    ripples = (
        line(oval(92, 190, r * radius, r * 16), ICE, 3)
        for r in (t * 2 % 0.5 + 0.01, t * 2 % 0.5 + 0.5)
    )
    spout = splash(92, 70 + 90 * span(t, 0.68, 1) / 3, 150 * hump(span(t, 0.68, 0.95)), ICE)
    drop = inked(leaf(0, 12, 24, 16), ICE, 2)
    return cel(
        solid(oval(92, 190, radius, 20), "#3f9fe8", *ripples) if radius else "",
        _reeling(t, 0.15, _above(194 if sink else 220, serpent)) if sink < 1 else "",
        spout,
        spray(span(t, 0.34, 0.7), (92, 176), 8, 120, 40, lambda _: drop),
        spray(span(t, 0.72, 1.05), (92, 130), 12, 125, 70, lambda _: drop),
    )


def yeomra(walk: Walk, t: float) -> Cel:
    """He turns to stone, light cracks him open, and the rubble burns away."""
    stone, fall = span(t, 0.05, 0.3), span(t, 0.52, 0.85)
    statue = tinted("#a9a4b8", 0.62 * stone, body(walk))
    if t > 0.3:
        statue = collapsed(shards(Piece(statue, -6, -26, 208, 206), 3, 4), fall, 24, 16, 60)
    souls = spray(
        span(t, 0.55, 1.08),
        (102, 120),
        7,
        110,
        -70,
        lambda _: flame(0, 20, 50, 0, VIOLET, "#ffa8f0"),
    )
    return cel(
        aura(102, 104, 124 * hump(span(t, 0.15, 0.75)) + 1, GOLD),
        _reeling(t, 0.52, statue),
        _shafts(span(t, 0.27, 0.56), 102, 104, "#fff3b0"),
        flare(flat(star(102, 104, 118, 12, 0.5), "#fff3b0")) if 0.52 < t < 0.57 else "",
        dust(span(t, 0.66, 1), 16, 186, STEEL),
        souls,
    )


DOWNFALLS: dict[str, Death] = {
    death.__name__: death for death in (goblin_king, bulgasari, gumiho, imugi, yeomra)
}
