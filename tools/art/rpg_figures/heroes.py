"""The three heroes: a battle pose each, and a walk in three directions."""

from collections.abc import Callable
from typing import Literal

from tools.art.characters import faces
from tools.art.characters.paint import at, aura, flat, inked, layers, line, rod, solid, turned
from tools.art.characters.palette import (
    BLUE,
    COAL,
    GOLD,
    HAIR,
    JADE,
    PINK,
    RED,
    STEEL,
    STRAW,
    TAN,
    WHITE,
    WOOD,
    YELLOW,
)
from tools.art.characters.people import arm, coat, fringe, hand, head, parted_hair, shoe
from tools.art.characters.props import orb, sparkle
from tools.art.characters.shapes import box, leaf, oval, placed, puff, spiral, tube
from tools.art.render import INK
from tools.art.rpg_figures import front

Facing = Literal["down", "up", "side"]
STRIDES = (0, 1, 0, -1)  # the first frame is also the one for standing still
NAVY, SKY, CHESTNUT = "#33457f", "#4fc3d9", "#6b3b3a"
TUNIC = "M78 124 L122 124 Q136 150 140 182 Q100 192 60 182 Q64 150 78 124Z"
TORSO = "M58 112 Q100 92 142 112 Q162 146 146 172 Q100 186 54 172 Q38 146 58 112Z"


def _strides(trousers: str, shoes: str, stride: float, width: float = 23) -> str:
    parts = []
    for hip, reach in ((102, 6 * (not stride) - stride * 23), (98, stride * 23 - 6 * (not stride))):
        parts.append(solid(tube(f"{hip} 166 {width + 3}, {hip + reach} 182 {width}"), trousers))
        parts.append(shoe(hip + reach * 1.2, 200, shoes, width / 23))
    return layers(*parts)


def _walking(facing: Facing, stride: int, legs: tuple[str, str, float], *body: str) -> str:
    trousers, shoes, width = legs
    step = _strides if facing == "side" else front.stance
    return step(trousers, shoes, stride, width) + at(0, -4 * abs(stride), *body)


def _arms(facing: Facing, stride: int, sleeve: str) -> str:
    if facing == "side":
        return arm(f"90 138 19, {88 - stride * 20} {160 - abs(stride) * 4} 18", sleeve)
    return front.hanging_arms(sleeve, stride)


def _ribbon(x: float, y: float) -> str:
    loops = (solid(leaf(x, y, 26, 20, angle), RED) for angle in (-80, 70))
    return layers(*loops, solid(oval(x, y, 7), RED))


def _beaten_face(brow: float = 4) -> str:
    """Shut eyes under raised brows, a trembling mouth and a tear."""
    eyes = line("M85 104 Q94 111 103 102 M119 102 Q127 111 135 104", INK, 4.4)
    brows = line("M83 95 Q94 94 101 87 M121 87 Q128 94 138 95", INK, brow)
    tear = inked("M84 109 Q76 120 83 122 Q91 121 84 109Z", "#9fe0ff", 1.8)
    return eyes + brows + line("M104 122 Q112 114 120 122") + tear


def _hero_head(sway: float = 0, is_beaten: bool = False) -> str:
    tail = f"76 44 16, 48 30 30, {26 + sway} 58 32, {26 + sway} 96 20, {8 + sway * 2} 122 3"
    lashes = line("M82 87 L102 93 M120 93 L138 87", INK, 4.4)
    face = _beaten_face() if is_beaten else faces.EYES + lashes + faces.SMILE
    return layers(
        solid(tube(tail), CHESTNUT),
        head(parted_hair(CHESTNUT), face),
        solid(tube("68 86 12, 68 110 11, 74 128 2"), CHESTNUT),
        turned(-25, 72, 46, _ribbon(72, 46)),
    )


def _sword() -> str:
    """Upright, with its grip at the origin."""
    blade = "M-9 -14 L-9 -92 Q-7 -112 8 -126 Q12 -70 9 -14Z"
    return layers(
        rod("M0 16 L0 -12", RED, 7),
        solid(blade, STEEL, flat(box(2, -130, 12, 120), WHITE)),
        solid(oval(0, -14, 18, 6), GOLD),
        orb(0, 19, 6, GOLD),
    )


def hero(is_beaten: bool = False) -> str:
    return layers(
        solid(tube("76 162 9, 50 164 14, 28 178 4"), GOLD),
        _strides(NAVY, COAL, -0.95),
        arm("120 138 19, 150 148 18", WHITE),
        coat(RED, GOLD, cut=TUNIC),
        _hero_head(is_beaten=is_beaten),
        at(160, 150, _sword(), angle=20),
        hand(161, 148),
        arm("80 138 20, 70 156 20, 92 158 18", WHITE),
        sparkle(206, 52, 11, WHITE),
    )


def hero_walk(facing: Facing, stride: int) -> str:
    sheath = rod("M56 116 L132 176", COAL, 8) + rod("M44 106 L56 116", RED, 6)
    sheath += solid(oval(57, 117, 5, 12, 38), GOLD)
    body, arms, sway = coat(RED, GOLD, cut=TUNIC), _arms(facing, stride, WHITE), stride * 5
    if facing == "side":
        parts = [rod("M46 124 L84 180", COAL, 8), body, arms, _hero_head(sway)]
    elif facing == "down":
        tail = solid(tube(f"100 40 18, 130 28 28, {156 + sway} 62 26, 160 112 3"), CHESTNUT)
        looks = front.face(solid(front.PARTING, CHESTNUT), front.EYES, front.BROWS, front.SMILE)
        parts = [tail, _ribbon(100, 40), arms, body, looks]
    else:
        tail = solid(
            tube(f"100 46 16, 100 76 34, {100 + sway} 110 26, {100 + sway * 3} 140 3"), CHESTNUT
        )
        back = solid(TUNIC, RED, rod("M56 160 L144 160", GOLD, 7))
        parts = [arms, back, sheath, front.face(solid(front.BACK_HAIR, CHESTNUT)), tail]
        parts.append(_ribbon(100, 44))
    return _walking(facing, stride, (NAVY, COAL, 23), *parts)


def _flower_hat(turn: float = 0) -> str:
    """The festival cap, heaped with paper flowers."""
    cap = "M46 86 C46 22 154 22 154 82 Q100 60 46 86Z"
    flowers = (
        solid(puff(x - turn / 2, y, 20, 19, 8), colour) + inked(oval(x - turn / 2, y, 5), WHITE, 2)
        for x, y, colour in ((100, 32, RED), (66, 48, YELLOW), (136, 46, PINK))
    )
    return solid(cap, BLUE, line("M44 82 Q100 54 156 78", GOLD, 8)) + layers(*flowers)


def _mudang_head(is_beaten: bool = False) -> str:
    eyes = faces.eye(94, 103, 1, BLUE) + faces.eye(127, 103, 0.94, BLUE)
    return head(fringe(), _beaten_face() if is_beaten else eyes + faces.SMILE) + _flower_hat(10)


def _bell_staff() -> str:
    streamers = (
        solid(tube(f"0 -76 5, {x * 0.7} -58 10, {x} {y} 4"), colour)
        for x, y, colour in ((32, -42, RED), (20, -26, JADE))
    )
    bells = (
        orb(x, y, 10, GOLD) + line(f"M{x - 5} {y + 3} L{x + 5} {y + 3}", INK, 2.2)
        for x, y in ((0, -110), (-13, -92), (13, -92))
    )
    return layers(*streamers, rod("M0 44 L0 -96", WOOD), *bells)


def _mudang_coat() -> str:
    stoles = rod("M88 126 L84 178 M112 126 L116 178", YELLOW, 6) + rod("M56 156 L144 156", RED, 6)
    return solid(TUNIC, SKY, line("M56 180 Q100 190 144 180", WHITE, 12), stoles)


def mudang(is_beaten: bool = False) -> str:
    charm = solid(
        box(-12, -40, 24, 42, 2),
        YELLOW,
        line("M-5 -32 L5 -32 M0 -32 L0 -6 M-6 -22 L6 -18 L-6 -12", RED, 2.6),
    )
    return layers(
        aura(178, 54, 44, "#bff3ff"),
        _strides(WHITE, COAL, -0.7),
        arm("122 138 19, 150 152 25", WHITE),
        _mudang_coat(),
        _mudang_head(is_beaten),
        at(166, 152, _bell_staff(), angle=7),
        hand(166, 152),
        at(36, 140, charm, angle=-22),
        arm("78 140 19, 52 148 24", WHITE),
    )


def mudang_walk(facing: Facing, stride: int) -> str:
    body, arms = _mudang_coat(), _arms(facing, stride, WHITE)
    staff = at(0, 0, _bell_staff(), angle=stride * 4, scale=0.8)
    if facing == "side":
        parts = [
            body,
            arms,
            _mudang_head(),
            at(158, 158, staff),
            arm("124 144 18, 148 156 18", WHITE),
        ]
    elif facing == "down":
        looks = front.face(fringe(), front.EYES, front.SMILE)
        parts = [body, looks, _flower_hat(), at(154, 160, staff, angle=8), arms]
    else:
        nape = front.face(solid(front.BACK_HAIR, HAIR))
        parts = [at(46, 160, staff, angle=-12), arms, body, nape, _flower_hat()]
    return _walking(facing, stride, (WHITE, COAL, 22), *parts)


def _topknot() -> str:
    return solid(oval(98, 32, 12, 15), HAIR) + rod("M86 44 L110 44", GOLD, 4)


def _sweatband() -> str:
    return solid("M51 70 Q100 54 148 68 L150 81 Q100 68 50 85Z", WHITE)


def _wrestler_head(is_beaten: bool = False) -> str:
    brows = line("M82 88 L102 93 M120 93 L138 87", INK, 7)
    eyes = faces.eye(94, 103, 0.75) + faces.eye(127, 103, 0.72)
    grin = inked("M96 115 Q112 119 128 114 Q124 128 112 128 Q100 128 96 115Z", WHITE, 2.8)
    crop = solid("M52 96 C44 60 70 44 100 44 C134 44 150 60 148 76 L70 78 L64 100Z", HAIR)
    face = _beaten_face(6) if is_beaten else eyes + brows + grin
    return _topknot() + head(crop, face, skin=TAN) + _sweatband()


def _torso(centre: float | None) -> str:
    """Bare, in shorts and the red satba. `centre` is the breastbone's place; None is the back."""
    muscles = "M100 116 L100 148 M72 126 Q84 138 90 124 M128 126 Q116 138 110 124"
    if centre is not None:
        muscles = placed("M-32 128 Q-14 140 0 128 Q14 140 30 128 M-2 150 L2 152", centre, 0)
    shorts = flat(box(30, 164, 140, 30), BLUE) + rod("M38 158 Q100 174 162 158", RED, 10)
    knot = ""
    if centre is not None:
        knot = solid(tube(f"{centre + 16} 168 9, {centre + 22} 186 12"), RED)
        knot += solid(oval(centre + 14, 166, 9), RED)
    return solid(TORSO, TAN, line(muscles, "#b9733f", 3), shorts) + knot


def _big_arm(knots: str) -> str:
    return arm(knots, TAN, skin=TAN)


def wrestler(is_beaten: bool = False) -> str:
    wrap = line("M160 104 L160 146", WHITE, 10)
    return layers(
        arm("136 118 34, 162 128 30", TAN, wrap, skin=TAN),
        solid(oval(182, 122, 19, 20), TAN, line("M186 114 L200 114 M186 125 L200 125", INK, 2.6)),
        _strides(BLUE, STRAW, -1.3, 31),
        _torso(112),
        at(22, -4, _wrestler_head(is_beaten), scale=0.86),
        solid(tube("58 118 36, 34 144 31, 56 156 28"), TAN, line("M48 138 L42 176", WHITE, 9)),
        solid(oval(68, 154, 17), TAN, line(spiral(68, 152, 7), "#b9733f", 2.4)),
    )


def wrestler_walk(facing: Facing, stride: int) -> str:
    def crown(*parts: str) -> str:
        return at(14, 0, *parts, scale=0.86)

    left = _big_arm(f"58 120 32, 38 {138 + stride * 4} 28, 36 {154 + stride * 8} 26")
    right = _big_arm(f"142 120 32, 162 {138 - stride * 4} 28, 164 {154 - stride * 8} 26")
    if facing == "side":
        near = _big_arm(f"72 122 33, {66 - stride * 18} 152 28")
        parts = [_big_arm(f"132 124 30, {144 + stride * 14} 150 26"), _torso(118)]
        parts += [at(8, 0, crown(_wrestler_head())), near]
    elif facing == "down":
        looks = front.face(
            solid(front.PARTING, HAIR), front.EYES, front.BROWS, front.LAUGH, skin=TAN
        )
        parts = [left, right, _torso(100), crown(_topknot(), looks, _sweatband())]
    else:
        nape = front.face(solid(front.BACK_HAIR, HAIR), skin=TAN)
        parts = [left, right, _torso(None), crown(_topknot(), nape, _sweatband())]
    return _walking(facing, stride, (BLUE, STRAW, 31), *parts)


# Each with its walk, and the share of the frame that it fills.
HEROES: tuple[tuple[Callable[..., str], Callable[[Facing, int], str], float], ...] = (
    (hero, hero_walk, 0.84),
    (mudang, mudang_walk, 0.86),
    (wrestler, wrestler_walk, 0.92),
)
