"""The pictures with a cast. They show the figures' sprites, so draw those first."""

import base64
import io
from collections.abc import Callable

from tools.art.characters.framing import FEET, framed
from tools.art.characters.props import flame, orb
from tools.art.render import RESOURCES
from tools.art.rpg_figures.heroes import Facing, hero_walk, mudang_walk, wrestler_walk
from tools.art.rpg_scenes.backdrops import peak, village_street
from tools.art.rpg_scenes.stage import (
    both_sides,
    clearing,
    eclipse,
    field,
    ridge,
    sky,
    stars,
    strewn,
)
from tools.art.rpg_world.story import paw_prints
from tools.art.scenes.landscape import at_dusk, curled_cloud
from tools.art.terrain.drawings import mine, trees
from tools.art.terrain.ground import TUFT
from tools.art.terrain.svg import at, fill, glow, line, mirrored, oval, shadow

CARD_SIDE = 640


def _embedded(png: bytes, size: int) -> str:
    """With its feet on the origin."""
    frame = f'x="{-size / 2}" y="{-size * FEET}" width="{size}" height="{size}"'
    return f'<image {frame} href="data:image/png;base64,{base64.b64encode(png).decode()}"/>'


def _figure(name: str, size: int) -> str:
    return _embedded((RESOURCES / "sprites" / "rpg" / f"{name}.png").read_bytes(), size)


def _shadow(size: int) -> str:
    return shadow(size * 0.27, size * 0.06, 0, -3)


def _standing(name: str, x: float, y: float, size: int) -> str:
    return at(x, y, _shadow(size) + _figure(name, size))


def _looking_away(walk: Callable[[Facing, int], str], x: float, y: float, size: int) -> str:
    png = io.BytesIO()
    framed([walk("up", 0)], size, 0.9)[0].save(png, "PNG")
    return at(x, y, _shadow(size) + _embedded(png.getvalue(), size))


def _sun(radius: float) -> str:
    tongues = (at(0, 0, flame(0, -38, 46), turn=turn) for turn in range(0, 360, 36))
    return glow(0, 0, radius * 6, "#ffc860", 0.7) + at(
        0, 0, "".join(tongues) + orb(0, 0, 52, "#ffd84f"), radius / 52
    )


def _village_green() -> str:
    return (
        field("#9ac66c", "#5f9858", 500)
        + strewn(fill(TUFT, "#5f9a50"), 60, 530)
        + at(0, 140, clearing("#ebcf96", 0.85))
        + at(0, 160, village_street())
        + both_sides(70, 890, trees.bush("#4f9a57", 2, "#f78fc0"), 2.8)
    )


def opening() -> str:
    """The fire dogs make off with the sun."""
    trail = "M330 380Q640 330 820 250T1300 170"
    dog = mirrored(_figure("monsters/fire_dog", 210))
    return (
        sky("#150f30", "#3a2460", "#a8405a", depth=540)
        + stars(330)
        + "".join(line(trail, "#ff8a3a", width, 0.09) for width in range(14, 130, 22))
        + at(300, 130, curled_cloud("#3d2a66"), 1.2)
        + ridge(1, 520, 230, "#33285c", "#6f3a68")
        + at(1252, 150, _sun(66))
        + "".join(
            at(x, y, dog, scale, -16)
            for x, y, scale in ((690, 310, 0.6), (880, 268, 0.8), (1120, 240, 1))
        )
        + at_dusk(_village_green())
        + _looking_away(wrestler_walk, 580, 660, 250)
        + _looking_away(mudang_walk, 985, 655, 205)
        + _looking_away(hero_walk, 800, 680, 225)
    )


def ending() -> str:
    """Morning, and the whole village out to see it."""
    folk = (
        ("farmer", 250, 610),
        ("elder", 410, 630),
        ("innkeeper", 1200, 625),
        ("merchant", 1370, 610),
        ("child", 1150, 720),
    )
    return (
        sky("#58aeea", "#a9dcf5", "#ffe9b0", "#ffc98a", depth=540)
        + at(800, 170, _sun(84))
        + both_sides(330, 150, curled_cloud("#fff0e0"), 1.1)
        + ridge(1, 520, 230, "#7fa8c8", "#f5e0c0")
        + _village_green()
        + strewn(at(0, 0, fill(oval(0, 0, 8, 4), "#fbc6d5"), turn=-35), 90, 240)
        + "".join(_standing(f"people/{name}", x, y, 190) for name, x, y in folk)
        + _standing("people/magpie", 470, 715, 150)
        + _standing("heroes/wrestler", 600, 660, 240)
        + _standing("heroes/mudang", 1000, 655, 220)
        + _standing("heroes/hero", 800, 680, 240)
    )


def two_lights() -> str:
    """Before dawn, the king's window and the pup."""

    def light(size: float) -> str:
        return glow(0, 0, 9 * size, "#ffc860", 0.8) + fill(oval(0, 0, size), "#fff6c8")

    hops = "M1100 222Q1128 150 1156 214Q1184 140 1212 196"
    return (
        sky("#171338", "#33286a", "#8a4a80", "#f0a070", depth=540)
        + stars(260)
        + ridge(1, 520, 230, "#33285c", "#6f3a68")
        + at(1070, 226, light(13))
        + line(hops, "#ffc860", 3, 0.45)
        + at(1214, 200, light(7))
        + at_dusk(_village_green())
        + _looking_away(hero_walk, 800, 660, 225)
    )


def firewood() -> str:
    """Arin's load on the peak, and who has been to see it."""
    trail = ((1330, 560, 150), (1220, 612, 160), (1090, 640, 178), (965, 630, 200))
    return (
        peak()
        + "".join(at(x, y, paw_prints(), 0.9, turn) for x, y, turn in trail)
        + at(1090, 580, mine.log_pile(), 2.2)
        + _looking_away(hero_walk, 780, 670, 250)
    )


def card() -> str:
    return (
        sky("#231848", "#6a2f78", "#f0805a", depth=480)
        + stars(240)
        + at(104, 96, eclipse(48, "#ffc860"))
        + at(84, 164, curled_cloud("#7a3f88"), 0.5)
        + at(392, 426, _figure("monsters/shadow_king", 470))
        + ridge(6, 450, 130, "#7a4688", "#e08078", 110)
        + field("#7fb068", "#3f7858", 432)
        + fill(oval(310, 580, 330, 84), "#e3c48c")
        + _standing("heroes/wrestler", 118, 572, 230)
        + _standing("heroes/mudang", 525, 590, 225)
        + _standing("heroes/hero", 312, 616, 270)
    )
