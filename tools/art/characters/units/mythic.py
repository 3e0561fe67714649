"""The divine beasts."""

from tools.art.characters.faces import beast_eye, maw, shut_eye
from tools.art.characters.paint import (
    at,
    aura,
    flare,
    flat,
    inked,
    layers,
    line,
    rod,
    solid,
    turned,
)
from tools.art.characters.palette import (
    BLUE,
    CREAM,
    GOLD,
    ICE,
    JADE,
    ORANGE,
    PINK,
    STEEL,
    WHITE,
    YELLOW,
)
from tools.art.characters.people import shoe
from tools.art.characters.props import cloud, dragon_head, flame, orb, scales, serpent_body
from tools.art.characters.shapes import leaf, oval, placed, polar, ribs, thorn, tube
from tools.art.characters.units.flourishes import fire, streak
from tools.art.characters.units.poses import STILL, Pose
from tools.art.render import INK


def azure_dragon(pose: Pose = STILL) -> str:
    azure, mane = "#2d9bf5", "#8ff5e4"
    # A wave runs down the body from the neck to the tail.
    a, b, c, d = (pose.wave(7, lag) for lag in (0.9, 0.7, 0.45, 0.2))
    ahead, down = pose.by(-30, 34), pose.by(-8, 22) + pose.wave(4)
    body = (
        f"{-10 + a} 96 7, {-18 + b} 140 18, 14 {178 + b} 28, 52 {150 + c + pose.by(-14, 10)} 32, "
        f"84 {178 + d / 2} 36, 126 166 40, {110 + ahead * 0.3 + d / 2} 112 36, "
        f"{104 + ahead} {56 + down} 34"
    )
    jet = "M0 0 Q30 -20 66 -26 Q56 -14 78 -8 Q62 0 80 10 Q58 14 66 28 Q30 20 0 0Z"
    torrent = flat(jet, "#58c4f5") + flat(placed(jet, 0, 0, 0, 0.7, 0.55), WHITE)
    drops = flat(oval(60, -18, 7) + oval(72, 6, 9) + oval(52, 22, 6) + oval(34, 0, 5), ICE)
    breath = flare(
        at(40, 28, pose.after(torrent, at(8, 0, torrent, scale=0.8), drops), angle=10, scale=0.8)
    )
    face = dragon_head(azure, mane, GOLD, pose.wave(4, 0.2) + pose.by(-12, 20), pose.blinks)
    return layers(
        fire(pose, -10 + a, 102, 62 + pose.by(0, 20), 6, mane, WHITE),
        solid(tube("130 146 20, 162 152 17, 180 140 16"), azure),
        serpent_body(body, azure, CREAM, "#1760c0", GOLD),
        aura(188, 120, 34 + pose.wave(5) + pose.by(24, 0), YELLOW),
        orb(188, 120 + pose.wave(4, 0.4) + pose.by(-12, 4), 20 + pose.by(4, -2), GOLD),
        *(
            inked(thorn(x, y, 15, 9, tilt), WHITE)
            for x, y, tilt in ((172, 138, -20), (184, 144, 5), (195, 140, 35))
        ),
        cloud(172 + pose.wave(6, 0.3), 194, 32, 14, WHITE, BLUE),
        at(120 + ahead, 40 + down, face, breath, scale=1.1, angle=-12 + pose.by(-16, 12)),
    )


def white_tiger(pose: Pose = STILL) -> str:
    stripe = "#3c3f66"

    def stripes(*marks: tuple[float, float, float, float]) -> str:
        return flat(" ".join(thorn(x, y, size, 12, tilt) for x, y, size, tilt in marks), stripe)

    def limb(knots: str, colour: str) -> str:
        x, y, _, _ = ribs(knots)[-1]
        toes = line(placed("M4 4 L4 14 M14 3 L14 14", x, y), INK, 2.6)
        bands = stripes((x - 18, y - 16, 24, 90), (x - 20, y - 32, 24, 90))
        return solid(tube(knots), colour, bands) + shoe(x, y + 14, colour, 1.5) + toes

    def fore(*parts: str) -> str:
        """It rears on its hind legs, and comes down on its prey."""
        return at(pose.by(-6, 12), 0, turned(pose.by(-15, 1), 40, 140, *parts))

    face = (
        "M74 62 C84 22 172 20 186 62 L198 82 L188 86 L196 102 L182 104 Q164 134 132 134 "
        "Q96 134 78 108 L60 104 L70 90 L58 82Z"
    )
    markings = layers(
        stripes((134, 28, 24, 180), (114, 30, 22, 165), (154, 30, 22, 195)),
        inked(leaf(135, 70, 18, 14), GOLD, 2.2),
        stripes((64, 74, 32, 100), (68, 98, 28, 80), (194, 76, 20, -100), (192, 98, 18, -80)),
    )
    bands = line("M-14 106 L20 100 M-14 80 L22 88 M0 56 L28 66 M0 42 L30 40", stripe, 8)
    lash = pose.wave(12, 0.3)
    tail = tube(f"30 136 18, 0 112 17, {-lash / 4} 80 17, {14 + lash / 3} 56 17, {10 + lash} 30 14")
    eyes = beast_eye(111, 76, 12.5, "#2db4ff") + beast_eye(158, 75, 11.5, "#2db4ff")
    back = stripes((34, 102, 36, 170), (56, 100, 38, 175), (78, 100, 36, 178))
    breath = pose.wave(2.5)
    head = pose.head(
        rod("M90 118 Q128 156 170 122", GOLD, 9),
        orb(140, 146, 11, BLUE),
        *(
            solid(oval(x, y, 15), WHITE, inked(oval(x + 1, y + 2, 7), stripe))
            for x, y in ((90, 33 + pose.by(0, 5)), (170, 31 + pose.by(0, 5)))
        ),
        solid(face, WHITE, markings),
        pose.eyes(eyes, shut_eye(111, 78, 12.5) + shut_eye(158, 77, 11.5)),
        line("M96 60 L125 70 M146 70 L172 59", INK, 6.5),
        maw(137, 103, 48 + pose.by(0, 8), 26 + pose.wave(3) + pose.by(-8, 12)),
        solid("M108 98 Q116 86 137 90 Q158 86 166 97 Q156 112 138 102 Q118 112 108 98Z", WHITE),
        inked("M128 87 L148 87 L138 98Z", PINK),
        x=132,
    )
    claws = (streak(pose, 160, 130, r, 34, 124, "#62c6ff") for r in (118, 94, 70))
    return layers(
        pose.trail(
            30,
            136,
            -4,
            fire(pose, 10 + lash, 34, 52 + pose.by(0, 14), 8, "#62c6ff", WHITE),
            solid(tail, WHITE, bands),
        ),
        limb("50 150 30, 46 188 23", STEEL),
        fore(
            pose.swing(
                150, 134, -84, -30, limb("150 134 30, 180 156 25, 188 188 24", STEEL), sway=0
            ),
            solid(tube(f"44 130 54, 88 {128 + breath / 2} 50, 126 {122 + breath} 66"), WHITE, back),
        ),
        limb(f"{34 + pose.by(-4, 12)} 140 38, 14 164 26, 8 190 23", WHITE),
        fore(
            pose.swing(116, 140, -34, 0, limb("116 140 34, 124 190 27", WHITE), sway=0),
            at(0, breath + pose.by(0, 8), head),
        ),
        *claws,
    )


def phoenix(pose: Pose = STILL) -> str:
    vermilion = "#f5432c"
    beat = pose.wave(17) + pose.by(24, -44) - 8 * (pose.frame is not None)

    def wing(x: float, y: float, angle: float, side: int) -> str:
        quills = (
            "M0 10 C18 -14 -34 -44 -30 -112 Q-42 -96 -44 -80 Q-54 -90 -64 -104 Q-70 -80 -60 -58 "
            "Q-74 -64 -88 -74 Q-86 -48 -68 -32 Q-80 -32 -94 -38 Q-84 -12 -58 -6 Q-66 0 -78 2 "
            "Q-44 30 0 10Z"
        )
        angle += side * beat
        tiers = (
            flat(placed(quills, x, y, angle, side * size), colour)
            for size, colour in ((0.74, ORANGE), (0.48, YELLOW))
        )
        return solid(placed(quills, x, y, angle, side), vermilion, *tiers)

    def plume(knots: str, colour: str, lag: float) -> str:
        (root_x, root_y, _, _), *_, (x, y, _, heading) = ribs(knots)
        tip = fire(pose, *polar(x, y, -8, heading), 46, heading, GOLD, JADE, lag)
        return pose.trail(root_x, root_y, 5, solid(tube(knots), colour), tip, lag=lag)

    body = (
        "M104 66 C108 96 78 104 74 134 C72 160 92 174 112 170 "
        "C146 162 154 132 142 110 Q132 94 140 70Z"
    )
    breast = inked(oval(134, 132, 24, 36), GOLD, 2.4), scales(112, 112, 3, 5, ORANGE, 11)
    crest = pose.by(-8, 18)
    head = layers(
        fire(pose, 110, 48, 46 + crest, -48, GOLD),
        fire(pose, 120, 40, 52 + crest, -10, GOLD, lag=0.4),
        pose.mouth("", solid("M142 62 L164 86 Q148 84 138 74Z", GOLD)),
        solid("M142 50 Q164 50 170 68 Q156 66 142 72Z", YELLOW),
        solid(oval(122, 58, 30, 28), vermilion, flat(oval(130, 84, 24, 12), GOLD)),
        pose.eyes(beast_eye(129, 57, 11.5, JADE), shut_eye(129, 57, 11.5)),
        line("M108 44 Q126 42 141 49", INK, 5),
        flare(
            pose.after(*(flame(x, 76, tall, 94) for x, tall in ((168, 92), (192, 74), (226, 36))))
        ),
    )
    bird = layers(
        wing(128, 128, -8, -1),
        plume("92 150 20, 62 160 17, 34 152 11", vermilion, 0.3),
        plume("106 160 20, 106 186 17, 132 196 14, 164 184 10", vermilion, 0.6),
        plume("96 154 22, 76 184 19, 42 190 11", ORANGE, 0.45),
        rod("M130 156 L144 166 L152 162 M144 166 L146 174", GOLD, 4),
        solid(body, vermilion, *breast),
        wing(92, 124, -3, 1),
        at(pose.by(-6, 8), pose.by(0, 6), pose.swing(122, 76, -18, 0, head, sway=3)),
    )
    lift = pose.wave(5, 0.9) - 8 * (pose.frame is not None) + pose.by(-8, -2)
    return at(pose.by(-6, 6), lift, turned(pose.by(-6, 5), 110, 140, bird))


FIGURES = (azure_dragon, white_tiger, phoenix)
