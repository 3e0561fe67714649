"""The body that every human figure is dressed from."""

from tools.art.characters.faces import cheeks
from tools.art.characters.paint import layers, line, rod, solid, turned
from tools.art.characters.palette import BARK, COAL, CREAM, HAIR, SKIN, VIOLET, WHITE
from tools.art.characters.shapes import oval, placed, polar, ribs, tube

HEAD = "M54 90 C54 62 74 50 100 50 C128 50 147 64 147 94 C147 120 128 133 102 133 "
HEAD += "C74 133 54 118 54 90Z"
JACKET = "M78 124 L122 124 Q134 148 135 174 Q100 185 65 174 Q66 148 78 124Z"
ROBE = "M78 124 L122 124 Q138 156 144 192 Q100 203 56 192 Q62 156 78 124Z"
SKIRT = "M80 140 L122 140 Q152 162 156 190 Q102 210 44 190 Q50 160 80 140Z"


def head(*features: str, skin: str = SKIN) -> str:
    return solid(HEAD, skin, cheeks()) + solid(oval(56, 105, 8, 9), skin) + layers(*features)


def fringe(colour: str = HAIR) -> str:
    outline = (
        "M52 98 C44 60 70 44 100 44 C134 44 153 62 148 90 Q132 82 123 68 "
        "Q104 84 74 82 Q73 96 66 104 Q60 92 52 98Z"
    )
    return solid(outline, colour)


def parted_hair(colour: str = HAIR) -> str:
    outline = (
        "M52 102 C42 60 70 43 102 43 C136 43 154 64 148 96 Q124 86 113 64 "
        "Q100 88 72 92 Q70 100 66 106 Q60 94 52 102Z"
    )
    return solid(outline, colour)


def headband(colour: str, flutter: float = 0) -> str:
    return layers(
        turned(flutter, 54, 78, solid(tube("54 78 8, 38 68 15, 20 72 3"), colour)),
        turned(flutter * 1.3, 54, 82, solid(tube("54 82 8, 40 90 14, 28 104 3"), colour)),
        solid("M52 72 Q100 56 146 66 L149 81 Q100 71 51 88Z", colour),
        solid(oval(52, 80, 8), colour),
    )


def gat(colour: str = COAL, band: str = VIOLET) -> str:
    """The tall, wide-brimmed horsehair hat."""
    crown = "M72 62 L77 20 Q100 11 123 20 L128 62 Q100 72 72 62Z"
    return layers(
        solid(oval(100, 63, 76, 16), colour, line(oval(100, 62, 60, 9), "#6f6890", 2)),
        solid(crown, colour, line("M70 53 Q100 64 130 53", band, 8)),
    )


def shoe(x: float, y: float, colour: str, size: float = 1) -> str:
    outline = "M-12 0 Q-15 -14 -2 -14 Q7 -14 11 -10 Q19 -10 17 -3 Q16 0 10 0Z"
    return solid(placed(outline, x, y, 0, size), colour)


def legs(trousers: str = CREAM, shoes: str = BARK) -> str:
    return layers(
        solid(tube("114 168 26, 118 182 22"), trousers),
        shoe(119, 200, shoes),
        solid(tube("86 168 26, 81 182 22"), trousers),
        shoe(80, 200, shoes),
    )


def coat(colour: str, sash: str, *markings: str, cut: str = JACKET, collar: str = WHITE) -> str:
    lapels = rod("M88 128 L104 146", collar, 4) + rod("M120 128 L98 153", collar, 4)
    return solid(cut, colour, *markings, lapels, rod("M56 158 Q100 168 144 158", sash, 7))


def hand(x: float, y: float, skin: str = SKIN, radius: float = 9) -> str:
    return solid(oval(x, y, radius), skin)


def arm(knots: str, sleeve: str, *markings: str, skin: str = SKIN) -> str:
    """A sleeve along the knots of a tube, with a fist just past its end."""
    wrist = ribs(knots)[-1]
    x, y = polar(wrist.x, wrist.y, wrist.width * 0.4, wrist.heading)
    return solid(tube(knots), sleeve, *markings) + hand(x, y, skin, max(9, wrist.width * 0.42))
