"""Masters of an art, with a flourish."""

from tools.art.characters.faces import (
    CALM_EYES,
    EYES,
    KEEN_EYES,
    LIPS,
    SHOUT,
    SHUT_EYES,
    SMILE,
    lashed_eyes,
)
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
    turned,
)
from tools.art.characters.palette import (
    BARK,
    COAL,
    GOLD,
    HAIR,
    ICE,
    ORANGE,
    PINK,
    RED,
    STEEL,
    STONE,
    STRAW,
    WHITE,
    WINE,
    WOOD,
    YELLOW,
)
from tools.art.characters.people import (
    ROBE,
    SKIRT,
    arm,
    coat,
    fringe,
    gat,
    head,
    legs,
    parted_hair,
    shoe,
)
from tools.art.characters.props import flame, orb, smoke, studs, wheel
from tools.art.characters.shapes import (
    box,
    oval,
    placed,
    polar,
    puff,
    shag,
    star,
    thorn,
    tube,
)
from tools.art.characters.units.flourishes import fire, flash, rings, streak, twinkle
from tools.art.characters.units.poses import STILL, Pose
from tools.art.render import INK


def hwacha(pose: Pose = STILL) -> str:
    def rocket(index: int, y: float) -> str:
        """They leave in pairs, and slide back into the rack."""
        shaft = layers(
            rod(f"M40 {y} L84 {y}", STRAW, 6),
            inked(box(52, y - 8, 22, 16), YELLOW),
            solid(thorn(82, y, 30, 21, 90), STEEL),
        )
        ahead = ((56, -60, -60, -30, -8), (14, 60, -60, -44, -14))[index % 2]
        out = ahead[pose.since] if pose.since >= 0 else pose.by(-14, 0)
        exhaust = fire(pose, -56, y, 36 + pose.by(14, 26), -90, lag=index * 0.3)
        trail = flame(36 + out, y, 44, -90) if out > 30 else ""
        return layers(exhaust, trail, at(out, 0, shaft))

    sockets = (studs(f"-28 {y}, -4 {y}, 20 {y}", GOLD, 6) for y in (-21, 0, 21))
    rack = layers(
        *(rocket(index, y) for index, y in enumerate((-33, -11, 11, 33))),
        solid(box(-58, -46, 108, 92, 6), RED),
        solid(box(-45, -34, 82, 68), "#1d8f7c"),
        *sockets,
        solid("M-70 -58 Q-56 -52 -44 -60 L36 -60 Q48 -52 62 -58 L54 -42 L-62 -42Z", COAL),
        flare(pose.after("", "", smoke(76, -18, 22) + smoke(80, 20, 18), smoke(94, -30, 14))),
    )
    a, b, roll = pose.wave(7), pose.wave(7, 0.3), pose.by(0, -10)
    flag = f"M40 -2 Q20 {4 + a} -6 {2 + b} Q10 {14 + b} 2 {28 + b} Q24 {30 + a} 44 26Z"
    return at(
        roll,
        0,
        turned(roll * 2.4, 130, 166, wheel(130, 166, 30, BARK)),
        pose.trail(50, 70, -3, rod("M50 70 L40 -2", WOOD, 4), solid(flag, GOLD)),
        rod("M0 180 L60 152 L150 146 M146 148 L168 194", WOOD, 9),
        solid("M62 152 L76 110 L126 100 L134 150Z", BARK),
        at(102 + roll * 0.5, 84, rack, angle=-22 + pose.wave(1.5) + pose.by(5, -5)),
        turned(roll * 2, 84, 163, wheel(84, 163, 37)),
    )


def frost_weaver(pose: Pose = STILL) -> str:
    silver, deep = "#e6f1ff", "#3f7fe8"

    def shard(x: float, y: float, height: float, angle: float) -> str:
        facet = flat(placed("M0 0 L0 -1 L.3 -.6Z", x, y, angle, height), "#58c4f5")
        return solid(placed("M0 0 L-.24 -.62 L0 -1 L.24 -.62Z", x, y, angle, height), ICE, facet)

    a, b = pose.wave(5, 0.2), pose.wave(10, 0.45) + pose.by(8, -30)
    hem = flat("M40 200 L52 174 L68 190 L84 172 L100 192 L118 172 L132 190 L148 172 L160 204Z", ICE)
    spread = pose.wave(7) + pose.by(22, 0)
    crystal = layers(
        shard(178, 128, 40, -32 - spread), shard(182, 128, 44, 34 + spread), shard(180, 130, 70, 2)
    )
    grown = 1 + pose.by(0.35, -1.1)
    eyes = SHUT_EYES if pose.wind else pose.eyes(lashed_eyes("#58c4f5"))
    return layers(
        pose.body(
            solid(tube(f"70 80 40, 44 116 38, {30 + a} {146 + b / 2} 24, 6 {150 + b} 3"), silver)
        ),
        turned(pose.wave(2.5, 0.3) + pose.by(-3, 5), 100, 140, solid(SKIRT, deep, hem)),
        pose.body(
            pose.held(aura(180, 96, 48 + pose.by(14, -40), ICE)),
            pose.swing(80, 138, 70, 40, arm("80 138 18, 64 152 24, 56 156 20", WHITE)),
            pose.swing(120, 138, -22, -14, arm("120 138 18, 146 148 26, 168 142 18", WHITE)),
            solid(
                "M80 124 L122 124 L128 150 Q100 157 74 150Z",
                WHITE,
                line("M118 128 L100 150", deep, 5),
            ),
            pose.trail(106, 148, 10, solid(tube("106 148 6, 110 164 9, 104 178 7"), "#b48cff")),
            pose.head(
                *(
                    shard(100 + tilt * 0.5, 60, 56 - abs(tilt) * 0.2 + pose.by(12, 0), tilt)
                    for tilt in (-52, 52, -26, 26, 0)
                ),
                head(parted_hair(silver), eyes, LIPS, skin="#ffe9de"),
                inked(star(112, 58, 10, 4, 0.6), deep),
            ),
            pose.held(
                at(
                    pose.by(8, 0),
                    pose.wave(5, 0.3) + pose.by(-24, 0),
                    scaled(grown, grown, 180, 130, crystal),
                )
            ),
            twinkle(pose, 204, 62, 10, WHITE),
            twinkle(pose, 22, 80, 11, ICE, 0.5),
            flash(pose, 202, 106, 54, ICE),
        ),
    )


def monk(pose: Pose = STILL) -> str:
    saffron, patina = "#f59a23", "#4fae93"
    outline = "M-24 -46 Q0 -56 24 -46 C38 -34 34 14 44 42 Q0 54 -44 42 C-34 14 -38 -34 -24 -46Z"
    bands = rod("M-44 -30 Q0 -40 44 -30 M-46 32 Q0 44 46 32", GOLD, 6)
    bell = layers(
        rod("M-11 -48 C-18 -78 18 -78 11 -48", GOLD, 6),
        solid(outline, patina, bands),
        studs("-20 -18, -7 -20, 7 -20, 20 -18", GOLD, 3),
        inked(puff(0, 9, 14, 14, 8), GOLD),
        studs("0 9", RED, 4),
    )
    mallet = layers(
        rod("M48 166 L30 104", WOOD, 6),
        solid(placed(box(-19, -12, 38, 24, 7), 28, 96, -14), WOOD),
    )
    striking = layers(
        turned(pose.by(-14, -150), 44, 154, mallet), arm("76 140 20, 58 156 26, 46 154 20", saffron)
    )
    # He swings it over his shoulder, so that it passes behind his head.
    swung = at(pose.by(0, 46), pose.by(0, -2), pose.swing(76, 140, -8, 172, striking))
    figure = legs(STONE, STRAW) + pose.body(
        swung if pose.strike > 0.2 else "",
        solid(ROBE, saffron, inked("M122 120 L146 150 L60 190 L52 168Z", "#c93c32")),
        pose.head(
            head(
                KEEN_EYES if pose.loosed else CALM_EYES,
                pose.mouth(SMILE, SHOUT),
                gloss(80, 66, 12),
                flat(oval(112, 84, 3.4), RED),
            )
        ),
        studs("80 134, 87 142, 97 147, 108 147, 118 142, 125 134", BARK, 5.5),
        "" if pose.strike > 0.2 else swung,
    )
    toll = (-14, -36, -12, 20, -8)[pose.since] if pose.since >= 0 else pose.wave(6, 0.4)
    return layers(
        rod("M134 194 L142 4 Q146 -24 174 -20 Q184 -18 183 0", WOOD, 6),
        at(-18, -12, figure, scale=1.06),
        turned(toll, 183, -2, at(184, 52, bell, angle=-4, scale=0.8)),
        twinkle(pose, 186, 130, 14, YELLOW),
        rings(pose, 190, 54, 88, GOLD),
    )


def sword_dancer(pose: Pose = STILL) -> str:
    magenta = "#e5329b"

    def sword(x: float, y: float, angle: float, side: int) -> str:
        blade = placed("M-7 -12 Q-4 -60 -16 -100 Q16 -72 9 -12Z", x, y, angle, side)
        guard = placed(box(-14, -17, 28, 8), x, y, angle)
        grip = rod(placed("M0 14 L0 -10", x, y, angle), WINE, 5)
        return layers(grip, solid(blade, "#eef6ff"), solid(guard, GOLD))

    skirt = solid(
        "M80 140 L122 140 Q150 152 164 174 Q130 198 90 192 Q52 192 34 170 Q62 160 80 140Z",
        magenta,
        line("M32 164 Q90 204 166 168", GOLD, 5),
        line("M88 160 L74 184 M116 160 L128 184", WINE, 2.4),
    )
    twirled = scaled(1 + pose.by(-0.14, 0.2), 1 + pose.by(0.04, -0.1), 100, 140, skirt)
    return layers(
        pose.trail(80, 156, 9, solid(tube("80 156 7, 44 168 13, 16 160 12, 0 178 3"), PINK)),
        shoe(92, 203, WHITE),
        shoe(124, 200, WHITE),
        turned(pose.wave(4, 0.3), 100, 140, twirled),
        pose.body(
            pose.swing(
                80,
                138,
                24,
                -14,
                sword(34, 128, -12 + pose.by(8, -48) + pose.wave(8), -1),
                arm("80 138 18, 58 144 20, 42 133 17", magenta),
            ),
            pose.swing(
                120,
                138,
                -28,
                8,
                sword(168, 134, 20 + pose.by(-6, 44) - pose.wave(8), 1),
                arm("120 138 18, 142 148 20, 161 139 17", magenta),
            ),
            coat("#6b2a86", GOLD, cut="M80 124 L122 124 L126 166 L76 166Z"),
            pose.head(
                solid(oval(84, 36, 21, 18), HAIR),
                rod("M56 42 L116 22", GOLD, 3),
                head(parted_hair(), pose.eyes(lashed_eyes(magenta)), LIPS),
                solid(puff(64, 66, 17, 17, 5), magenta),
                studs("64 66", YELLOW, 5),
            ),
            twinkle(pose, 204, 92, 10, PINK),
            streak(pose, 150, 138, 112, 4, 76, PINK),
            streak(pose, 52, 138, 112, -4, -76, PINK),
            back=-3,
            forth=3,
        ),
    )


def sage(pose: Pose = STILL) -> str:
    robe = "#7b55d4"
    beard = "M76 112 Q110 104 142 112 Q142 150 106 178 Q108 166 100 160 Q78 144 76 112Z"
    staff = layers(
        aura(186, 54, 48 + pose.wave(6) + pose.by(16, 0), "#c68cff"),
        solid(tube("174 196 7, 176 140 9, 182 104 9, 184 80 13"), WOOD),
        solid(tube("162 48 4, 166 72 9, 186 82 12, 206 70 9, 210 46 4"), WOOD),
        at(
            186,
            54 + pose.wave(4, 0.3) + pose.by(-8, 0),
            orb(0, 0, 21, "#c264ff"),
            turned(pose.turn(90), 2, 2, flat(star(2, 2, 11 + pose.by(8, 0)), WHITE)),
            scale=1 + pose.by(0.25, -0.15),
        ),
        flash(pose, 186, 52, 46, "#d9a6ff"),
    )
    whiskers = solid(beard, WHITE, line("M100 134 L106 150 M120 134 L116 152", STONE, 2.4))
    return legs(WHITE, COAL) + pose.body(
        coat(robe, GOLD, line("M54 186 Q100 198 146 186", WHITE, 6), cut=ROBE),
        pose.swing(78, 138, 64, 30, arm("78 138 20, 58 156 30, 58 164 24", robe)),
        pose.head(
            head(fringe(WHITE), EYES if pose.loosed else CALM_EYES),
            pose.trail(110, 112, 5, whiskers),
            solid(tube("112 114 8, 98 118 10, 84 128 3"), WHITE),
            solid(tube("114 114 8, 128 118 10, 140 127 3"), WHITE),
            inked(tube("102 90 6, 88 89 9, 76 98 3"), WHITE, 2.4),
            inked(tube("121 90 6, 134 89 9, 146 97 3"), WHITE, 2.4),
            at(-4, -2 + pose.by(0, -7), gat()),
        ),
        pose.swing(
            132,
            142,
            -26,
            -8,
            turned(pose.by(22, 32), 176, 146, staff),
            arm("132 142 20, 150 154 28, 168 148 20", robe),
            sway=2,
        ),
        back=-5,
        forth=5,
    )


def fire_dancer(pose: Pose = STILL) -> str:
    def fan(x: float, y: float, angle: float) -> str:
        sector = "M0 0 L-38 -30 Q0 -68 38 -30Z"
        pleats = line("M0 0 L-20 -46 M0 0 L0 -52 M0 0 L20 -46", INK, 2)
        flames = (
            fire(pose, *polar(0, 0, 34, tilt), 48 + pose.by(-14, 22), tilt * 0.3, lag=tilt / 90)
            for tilt in (-34, 34, 0)
        )
        leafs = solid(sector, RED, flat(oval(0, 0, 26), GOLD), pleats)
        return at(x, y, scaled(1 + pose.by(-0.45, 0.1), 1, 0, 0, *flames, leafs), angle=angle)

    mask = layers(
        solid(oval(106, 94, 42, 43), "#ffdc9a"),
        flat("M80 92 Q92 72 105 92 Q92 85 80 92Z M116 92 Q128 72 140 92 Q128 85 116 92Z", INK),
        line("M80 92 Q92 83 105 92 M116 92 Q128 83 140 92"),
        line("M78 76 Q92 62 104 76 M116 76 Q128 62 139 76", INK, 5),
        flat(oval(79, 105, 8) + oval(138, 104, 6) + oval(110, 62, 5.5), RED),
        inked("M88 112 Q110 120 132 111 Q126 131 110 131 Q94 131 88 112Z", WINE),
        line("M96 118 Q110 122 124 118", WHITE, 4),
        solid(oval(111, 103, 10, 7), "#ffdc9a"),
    )
    blaze = ((-78, 84), (-52, 92), (72, 84), (-24, 96), (40, 84), (6, 104))
    mane = (
        fire(pose, *polar(102, 112, 46, turn), tall + pose.by(-18, 26), turn * 0.55, lag=turn / 70)
        for turn, tall in blaze
    )
    kick = solid(tube("112 166 26, 138 166 24, 140 180 18"), WHITE) + shoe(144, 194, COAL)
    return layers(
        pose.body(*mane),
        pose.swing(112, 166, 10, -30, kick, sway=8),
        solid(tube("88 168 26, 84 184 22"), WHITE),
        shoe(84, 202, COAL),
        pose.body(
            coat(RED, GOLD, collar=GOLD),
            pose.head(solid(shag(102, 90, 50, 48, 13), HAIR), mask),
            turned(
                pose.wave(9) + 8 * (pose.frame is not None) + pose.by(40, 10),
                80,
                142,
                fan(30, 182, -62),
                arm("80 142 19, 62 166 19, 42 178 16", ORANGE),
            ),
            turned(
                pose.wave(9) + pose.by(-62, -22),
                124,
                142,
                fan(180, 168, 58 + pose.by(20, 30)),
                arm("124 142 19, 146 158 19, 166 166 16", ORANGE),
            ),
            streak(pose, 130, 142, 150, 14, 66, ORANGE),
        ),
    )


FIGURES = (hwacha, frost_weaver, monk, sword_dancer, sage, fire_dancer)
