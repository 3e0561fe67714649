"""How each ordinary enemy dies. A death draws its enemy at a time `t` that runs from 0 to 1."""

from collections.abc import Callable
from functools import partial

from tools.art.characters.enemies.gait import WALK, Step
from tools.art.characters.enemies.goblins import pelt
from tools.art.characters.enemies.pieces import (
    GROUND,
    Piece,
    billow,
    collapsed,
    dust,
    hump,
    joined,
    lifeless,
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
    flare,
    flat,
    gloss,
    inked,
    layers,
    line,
    rod,
    scaled,
    solid,
    stretched,
    turned,
)
from tools.art.characters.palette import (
    BARK,
    COAL,
    GREEN,
    ICE,
    ORANGE,
    RED,
    STONE,
    STRAW,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.characters.props import flame, orb
from tools.art.characters.shapes import box, leaf, oval, polar, puff, star

Walk = Callable[[Step], str]
Death = Callable[[Walk, float], Cel]


def body(walk: Walk, t: float = 0) -> str:
    """With `t`, its legs still kick."""
    return lifeless(walk(WALK[round(t * 9) % len(WALK)]))


def cel(*parts: str) -> Cel:
    return Cel(layers(*parts))


def struck(t: float, *parts: str) -> str:
    """The blow shows as a pale first frame."""
    return tinted(WHITE, 0.55 * (t == 0), *parts)


def stars(t: float, x: float, y: float) -> str:
    """They circle a dazed head."""
    spots = (polar(0, 0, 34, t * 420 + angle) for angle in (0, 120, 240))
    return flare(*(inked(star(x + u, y + v / 3, 11, 5, 0.5), YELLOW, 2.4) for u, v in spots))


def coin(_: int = 0) -> str:
    return inked(oval(0, 0, 13), YELLOW) + inked(box(-3.5, -3.5, 7, 7, 1), BARK, 2)


def belly_up(back: float, walk: Walk, t: float) -> Cel:
    """It is flipped over, and lies kicking. `back` is the height of its back."""
    flip = span(t, 0, 0.45)
    squash = 0.14 * hump(span(t, 0.45, 0.7))
    over = turned(-180 * flip, 100, (back + GROUND) / 2, struck(t, body(walk, t)))
    landed = stretched(0.95 + squash / 2, 0.95 - squash, over)
    return cel(at(-10 * flip, -30 * hump(flip) - 4 * flip, landed), dust(span(t, 0.4, 1), 30, 150))


def nosedive(walk: Walk, t: float) -> Cel:
    """It trips, ploughs on with its heels in the air, and flops down."""
    trip, flop = slowing(span(t, 0, 0.3)), span(t, 0.45, 0.65)
    tipped = turned(30 * trip * (1 - flop), 150, 176, struck(t, body(walk, t * (1 - flop))))
    # Its legs fold away under it.
    lying = f'<clipPath id="ground"><path d="{box(-99, -99, 400, 303, 0)}"/></clipPath>'
    lying += f'<g clip-path="url(#ground)">{at(14 * slowing(t), 30 * flop, tipped)}</g>'
    return cel(
        stretched(1 + 0.04 * flop, 1 - 0.14 * flop, lying),
        dust(span(t, 0.05, 0.6), 150, 190),
        dust(span(t, 0.55, 1.1), 30, 190),
        stars(t, 160, 88) if flop == 1 else "",
    )


def moult(colour: str, walk: Walk, t: float) -> Cel:
    """It spins down in a burst of feathers or fur."""
    size = 1 - 0.35 * t
    falling = turned(-400 * t**1.3, 100, 124, scaled(size, size, 100, 124, body(walk, t)))
    feather = inked(leaf(0, 18, 40, 17), colour, 2.6) + line("M0 24 L0 -10", COAL, 2)
    return Cel(
        layers(
            at(0, 14 * t * t - 14 * hump(t), struck(t, falling)) if t < 0.7 else "",
            billow(span(t, 0.5, 1.05), 100, 136, 52, 46),
            spray(span(t, -0.05, 1.1), (100, 116), 8, 112, 60, lambda _: feather),
        )
    )


def deflate(walk: Walk, t: float) -> Cel:
    swell, leak = hump(span(t, -0.05, 0.45)), span(t, 0.35, 0.75)
    flutter = 0.06 * (-1) ** round(t * 9) * (0 < leak < 1)
    skin = struck(t, tinted("#d8d2a0", 0.35 * leak, body(walk)))
    return cel(
        stretched(1 + 0.14 * swell + 0.12 * leak + flutter, 1 + 0.36 * swell - 0.72 * leak, skin),
        billow(span(t, 0.33, 1.05), 196, 130 - 40 * t, 24, 28, "#cfe58a"),
    )


def splat(goo: str, width: float, walk: Walk, t: float) -> Cel:
    burst = span(t, 0.2, 1)
    if not burst:
        tall = (0.82, 1.3)[t > 0]
        return Cel(stretched(tall**-0.8, tall, struck(t, body(walk))))
    radius = width * (0.8 + 0.3 * slowing(span(burst, 0, 0.5)))
    puddle = solid(puff(100, 186, radius, 19, 9), goo, gloss(70, 180, 12, -5))
    crown = splash(100, width * (1 + burst), 1.25 * width * (1 - burst / 0.5), goo)
    drops = spray(
        span(burst, -0.1, 0.85), (100, 150), 9, width * 1.5, 90, lambda _: orb(0, 0, width / 8, goo)
    )
    bubble = orb(124, 178, 12 * hump(span(t, 0.5, 0.95)) + 1, goo)
    return cel(crown, puddle, bubble, drops)


def wilt(walk: Walk, t: float) -> Cel:
    """The stalk shrivels under the cap, which drops over it and puffs out its spores."""
    parts = parts_of(body(walk))
    cap = min(parts, key=lambda part: part.top)
    stalk = (part.drawing for part in parts[: parts.index(cap)])
    drop = span(t, 0.15, 0.55)
    down = 94 * drop**2 - 16 * hump(span(t, 0, 0.4))
    squash = 0.2 * hump(span(t, 0.5, 0.8)) + 0.2 * drop
    hat = stretched(1, 1 - squash, at(0, down, turned(8 * hump(drop), 100, 96, cap.drawing)))
    return cel(
        struck(t, stretched(1 - 0.3 * drop, 1 - 0.8 * drop, *stalk)),
        tinted("#8a6f4a", 0.65 * span(t, 0.3, 0.8), hat),
        dust(span(t, 0.45, 1.05), 24, 176, "#b8f79a"),
        spray(span(t, 0.45, 1.1), (100, 140), 9, 90, -30, lambda _: flat(oval(0, 0, 7), "#86f76a")),
    )


def fall_apart(walk: Walk, t: float) -> Cel:
    """The helmet flies off, and the skull comes down on top of the heap."""
    parts, fall = parts_of(body(walk)), span(t, 0, 0.8)
    helmet = [part for part in parts if part.bottom < 90]
    skull = min((part for part in parts if part not in helmet), key=lambda part: part.top)
    bones = [part for part in parts if part not in (*helmet, skull)]
    return cel(
        struck(
            t,
            collapsed(bones, fall, 44, 30),
            at(6 * fall, 0, collapsed([skull], span(t, 0.1, 0.95), 1, 30, 24)),
            at(-84 * slowing(fall), 0, collapsed([joined(helmet)], fall, -1, 90, 200)),
        )
    )


def crumble(walk: Walk, t: float) -> Cel:
    whole = body(walk)
    if t == 0:
        return Cel(struck(t, whole))
    stones = shards(Piece(whole, 0, -8, 204, 206), 3, 4)
    return cel(
        collapsed(stones, span(t, 0.12, 0.85), 22, 0, 60),
        dust(span(t, 0.35, 1.05), 26, 174),
        spray(
            span(t, 0.2, 0.9),
            (100, 130),
            7,
            110,
            110,
            lambda _: inked(star(0, 0, 9, 3, 0.8), STONE),
        ),
    )


def smash(walk: Walk, t: float) -> Cel:
    """Like a piggy bank."""
    whole = body(walk)
    if t == 0:
        return Cel(struck(t, whole))
    pottery = collapsed(
        shards(Piece(whole, -20, 4, 212, 206), 3, 3), span(t, 0.12, 0.8), 20, 26, 50
    )
    return cel(pottery, spray(span(t, 0.1, 1.1), (100, 100), 13, 128, 100, coin))


def turn_to_broom(walk: Walk, t: float) -> Cel:
    """A dokkaebi is an old household thing that has come alive."""
    bristles = line("M92 160 L86 196 M108 160 L114 196", WOOD, 2.6)
    broom = layers(
        rod("M100 150 L100 66", WOOD, 7),
        solid("M88 142 L112 142 L130 198 Q100 204 70 198Z", STRAW, bristles),
        rod("M87 152 L113 152", RED, 4),
    )
    fall = span(t, 0.5, 0.8) ** 2
    if t < 0.3:
        shown = stretched(1 - t, 1 + 0.6 * t, struck(t, body(walk)))
    else:
        shown = at(56 * fall, -22 * fall, turned(-84 * fall, 100, 198, broom))
    return cel(shown, billow(span(t, 0.1, 0.78), 100, 120, 62, 66))


def topple(walk: Walk, t: float) -> Cel:
    fall = span(t, 0.2, 0.6) ** 2
    angle = 7 * hump(span(t, 0, 0.3)) - 88 * fall + 7 * hump(span(t, 0.55, 0.8))
    lying = at(92 * fall, -88 * fall, turned(angle, 100, GROUND, struck(t, body(walk))))
    return cel(
        stretched(1, 1 - 0.18 * fall, lying),
        dust(span(t, 0.5, 1.05), 14, 186),
        stars(t, 106 - 60 * fall, 14 + 76 * fall),
    )


def explode(walk: Walk, t: float) -> Cel:
    if t < 0.2:
        size = 1 + 1.1 * t
        return Cel(stretched(size, size - 0.4 * t, tinted("#fff0b0", 0.15 + 4 * t, body(walk))))
    boom = span(t, 0.2, 0.55)
    tiers = ((RED, 112), (ORANGE, 92), (YELLOW, 68), (WHITE, 42))
    fireball = (
        flat(star(100, 100, r * (0.85 + 0.3 * hump(boom) - 0.5 * boom**2), 11, 0.68), hue)
        for hue, r in tiers
        if boom < 1
    )
    staves = inked(box(-15, -5, 30, 11), "#d6402f", 2.6)
    return cel(
        flare(flat(puff(100, 192, 66, 13), COAL, 0.7)),
        at(
            0,
            76 * span(t, 0.3, 0.8) ** 2,
            turned(360 * span(t, 0.2, 0.8), 100, 110, pelt(100, 96, 56)),
        ),
        billow(span(t, 0.25, 1.1), 100, 92, 76, 64, "#6f6880"),
        flare(*fireball),
        spray(span(t, 0.15, 1), (100, 110), 8, 135, 90, lambda _: staves),
    )


def ascend(walk: Walk, t: float) -> Cel:
    """It thins to a wisp of smoke as it rises."""
    sway = 9 * hump(span(t, 0.1, 0.5)) - 9 * hump(span(t, 0.5, 0.95))
    thin = scaled(1 - 0.8 * t**1.3, 1 - 0.35 * t * t, 104, 20, turned(sway, 104, 60, body(walk, t)))
    motes = spray(t, (104, 170), 7, 70, -110, lambda _: flat(star(0, 0, 13), "#f0e2ff"))
    return Cel(
        at(0, -46 * slowing(t), tinted("#eaf4ff", 0.15 + 0.8 * t, thin)) + motes, 1 - 0.8 * t**1.5
    )


def gutter(walk: Walk, t: float) -> Cel:
    """It flares up once, and goes out."""
    size = 1 + 0.16 * hump(span(t, -0.05, 0.25)) - span(t, 0.15, 0.75)
    fire = scaled(size * (1 - 0.3 * hump(t)), size, 106, 186, struck(t, body(walk, t)))
    thread = "M106 176 C84 150 128 130 106 104 C88 84 120 66 108 44"
    return cel(
        flare(at(0, -50 * span(t, 0.6, 1), line(thread, "#c4cce6", 15 - 11 * t)))
        if t > 0.6
        else "",
        fire if size > 0.05 else "",
        spray(t, (106, 140), 6, 104, -50, lambda _: flame(0, 16, 36, 0, "#2f86ff", ICE)),
    )


def turn_to_leaf(walk: Walk, t: float) -> Cel:
    """A fox makes its doubles out of leaves."""
    drift = span(t, 0.3, 1)
    blade = solid(leaf(0, 30, 66, 42), GREEN) + line("M0 40 L0 -20", BARK, 3)
    swing = hump(span(drift, 0, 0.5)) - hump(span(drift, 0.5, 1))
    left = at(110 + 26 * swing, 104 + 76 * drift, blade, angle=80 - 34 * swing)
    fox = scaled(1 - t, 1 - t, 110, 120, tinted(WHITE, 0.3 + 2 * t, body(walk)))
    return cel(fox if t < 0.3 else left, billow(span(t, 0.08, 0.75), 110, 118, 70, 58, ICE))


def vacate(walk: Walk, t: float) -> Cel:
    """The robe is suddenly empty, and the hat floats down on it."""
    parts = parts_of(body(walk))
    hat = [part for part in parts if part.top < 60]
    hat = [part for part in hat if part.bottom < 90]
    sink, drop = span(t, 0, 0.45), span(t, 0.15, 0.8)
    robe = stretched(1 + 0.1 * sink, 1 - 0.8 * sink, *(p.drawing for p in parts if p not in hat))
    falling = turned(14 * hump(drop) - 5 * drop, 100, 66, *(part.drawing for part in hat))
    rise = span(t, 0.15, 1)
    soul = aura(0, -20, 46, "#5ff5d0") + flare(flame(0, 0, 62, 12 * hump(rise), "#5ff5d0", WHITE))
    return cel(
        struck(t, tinted("#464066", 0.8 * sink, robe)),
        at(0, 106 * drop**1.5 - 12 * hump(span(t, 0, 0.4)), falling),
        at(168, 150 - 130 * rise, soul, scale=1 - 0.5 * rise) if rise else "",
    )


DEATHS: dict[str, Death] = {
    "rat": partial(belly_up, 64),
    "beetle": partial(belly_up, 56),
    "wolf": nosedive,
    "boar": nosedive,
    "crow": partial(moult, "#8286d4"),
    "bat": partial(moult, "#e068ac"),
    "toad": deflate,
    "slime": partial(splat, "#d659d8", 88),
    "slimelet": partial(splat, "#f58ae6", 54),
    "mushroom": wilt,
    "skeleton": fall_apart,
    "golem": crumble,
    "gold_pig": smash,
    "imp": turn_to_broom,
    "ogre": topple,
    "bomber": explode,
    "ghost": ascend,
    "wisp": gutter,
    "fox_double": turn_to_leaf,
    "reaper": vacate,
}
