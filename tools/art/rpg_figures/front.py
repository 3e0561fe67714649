"""The human body seen from straight ahead or behind."""

from tools.art.characters.faces import eye
from tools.art.characters.paint import flat, inked, layers, line, solid
from tools.art.characters.palette import BLUSH, SKIN
from tools.art.characters.people import HEAD, arm
from tools.art.characters.shapes import mirrored, oval, tube
from tools.art.render import INK

EYES = eye(82, 101) + eye(118, 101)
MERRY_EYES = line("M73 104 Q82 91 91 104 M109 104 Q118 91 127 104", INK, 4.6)
CALM_EYES = line("M72 100 Q82 108 92 100 M108 100 Q118 108 128 100", INK, 4.4)
BROWS = line("M72 86 L90 90 M110 90 L128 86", INK, 4.6)
SMILE = line("M92 117 Q100 124 108 117")
LAUGH = inked("M90 114 Q100 117 110 114 Q109 127 100 127 Q91 127 90 114Z", "#e0505c", 2.8)
PARTING = "M51 102 C42 58 70 43 100 43 C130 43 158 58 149 102 Q142 84 124 80 Q106 76 100 64 "
PARTING += "Q94 76 76 80 Q58 84 51 102Z"
BACK_HAIR = "M51 98 C44 58 70 43 100 43 C130 43 156 58 149 98 Q144 126 100 128 Q56 126 51 98Z"


def pair(path: str, colour: str, *markings: str) -> str:
    """A form and its mirror image."""
    return solid(path, colour, *markings) + solid(mirrored(path), colour, *markings)


def face(*features: str, skin: str = SKIN) -> str:
    cheeks = flat(oval(69, 114, 8, 5) + oval(131, 114, 8, 5), BLUSH, 0.55)
    return layers(pair(oval(54, 104, 8, 9), skin), solid(HEAD, skin, cheeks), *features)


def stance(trousers: str, shoes: str, stride: int = 0, width: float = 24) -> str:
    """`stride` lifts the left foot when 1 and the right foot when -1."""
    parts = []
    for side in (-1, 1):
        x, lift = 100 + side * width * 0.68, 11 * (side == stride)
        parts.append(solid(oval(x, 192 - lift, width * 0.56, 8), shoes))
        parts.append(solid(tube(f"{x} 160 {width + 2}, {x} {178 - lift} {width}"), trousers))
    return layers(*parts)


def hanging_arms(sleeve: str, swing: int = 0, skin: str = SKIN) -> str:
    return layers(
        arm(f"76 138 19, 60 {158 + swing * 8} 18", sleeve, skin=skin),
        arm(f"124 138 19, 140 {158 - swing * 8} 18", sleeve, skin=skin),
    )
