"""Draws the pictures of the example mod and the starter mod: python -m tools.art.example_mods"""

from pathlib import Path

from PIL import ImageOps

from tools.art.characters.faces import EYES, LAUGH, MERRY_EYES, SMILE, lashed_eyes
from tools.art.characters.framing import framed
from tools.art.characters.paint import at, aura, layers, line, rod, solid
from tools.art.characters.palette import BLUE, GOLD, GREEN, HAIR, ICE, JADE, PINK, RED, WHITE
from tools.art.characters.people import SKIRT, arm, coat, fringe, head, legs, parted_hair
from tools.art.characters.props import orb, sparkle
from tools.art.characters.shapes import oval, polar, polyline, puff, spiral, star
from tools.art.characters.units.common import archer
from tools.art.render import RESOURCES

FAN_DANCERS = RESOURCES.parent / "examples" / "mods" / "fan_dancers" / "sprites"
STARTER = RESOURCES / "starter_mod" / "sprites"
SIDE = 256


def fan(x: float, y: float, radius: float, angle: float, colour: str, feathers: str) -> str:
    tips = [polar(0, 0, radius, turn) for turn in range(-66, 67, 22)]
    ribs = line(" ".join(polyline([(0, 0), tip]) for tip in tips), RED, 1.6)
    plumes = (solid(puff(*tip, radius / 4.2, radius / 4.2, 6), feathers) for tip in tips)
    return at(x, y, *plumes, solid(polyline([(0, 0), *tips]) + "Z", colour, ribs), angle=angle)


def fan_pupil() -> str:
    return layers(
        legs(WHITE, RED),
        coat(PINK, JADE),
        arm("78 138 19, 62 154 18", PINK),
        solid(oval(58, 56, 15), HAIR),
        solid(oval(142, 54, 15), HAIR),
        head(fringe(), EYES, LAUGH),
        fan(160, 146, 44, 38, WHITE, PINK),
        arm("124 140 19, 152 150 17", PINK),
    )


def _gown(skirt: str, jacket: str) -> str:
    hem = line("M40 184 Q100 202 160 184", GOLD, 6)
    bodice = "M78 124 L122 124 L130 154 Q100 162 70 154Z"
    return solid(SKIRT, skirt, hem) + coat(jacket, RED, cut=bodice)


def fan_dancer() -> str:
    return layers(
        _gown(RED, JADE),
        solid(oval(100, 40, 20, 15), HAIR),
        head(parted_hair(), MERRY_EYES, SMILE),
        orb(100, 42, 8, PINK),
        fan(42, 146, 48, -52, WHITE, PINK),
        arm("78 138 19, 50 148 20", JADE),
        fan(164, 130, 48, 40, WHITE, PINK),
        arm("124 140 19, 156 136 20", JADE),
    )


def wind_mistress() -> str:
    silver = "#e9f4f6"
    return layers(
        aura(100, 110, 110, JADE),
        fan(44, 82, 54, -24, GOLD, JADE),
        fan(158, 82, 54, 24, GOLD, JADE),
        _gown("#1d8f86", WHITE),
        solid(oval(100, 38, 26, 18), silver),
        head(parted_hair(silver), lashed_eyes(JADE), SMILE),
        solid(star(100, 34, 22, 6, 0.6), GOLD),
        orb(100, 34, 7, JADE),
        arm("80 140 19, 50 128 24, 44 92 20", WHITE),
        arm("122 140 19, 152 128 24, 158 92 20", WHITE),
        sparkle(30, 180, 11, WHITE),
        sparkle(176, 176, 9, WHITE),
    )


def gust() -> str:
    streaks = "M10 76 L110 76 M-10 104 L100 104 M16 132 L116 132"
    return layers(rod(streaks, "#c8f7e6", 7), solid(oval(140, 104, 44), "#c8f7e6")) + line(
        spiral(140, 104, 30), JADE, 7
    )


def frost_archer() -> str:
    dyed = archer().replace(GREEN, ICE).replace("#2f7d44", BLUE).replace("#b9ec62", WHITE)
    return layers(dyed, sparkle(204, 118, 13, WHITE))


def main() -> None:
    figures: list[tuple[Path, str, float]] = [
        (FAN_DANCERS / "fan_pupil.png", fan_pupil(), 0.72),
        (FAN_DANCERS / "fan_dancer.png", fan_dancer(), 0.8),
        (FAN_DANCERS / "wind_mistress.png", wind_mistress(), 0.87),
        (STARTER / "frost_archer.png", frost_archer(), 0.8),
    ]
    pictures = {path: framed([drawing], SIDE, fill)[0] for path, drawing, fill in figures}
    standing = framed([gust()], SIDE // 2, 0.9)[0]
    pictures[FAN_DANCERS / "gust.png"] = ImageOps.pad(
        standing.crop(standing.getbbox()), standing.size
    )
    for path, picture in pictures.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, optimize=True)


if __name__ == "__main__":
    main()
