"""The units: electronic parts, each in a frame of 32 by 40 pixels."""

import math
from collections.abc import Callable

from tools.short_circuit.pixels import (
    BLUE,
    CYAN,
    GOLD,
    INK,
    LIME,
    NAVY,
    ORANGE,
    RED,
    SLATE,
    STEEL,
    VIOLET,
    WHITE,
    YELLOW,
    Pixels,
    Pose,
    blend,
)

COPPER = "#d9753c"


def _on_legs(pose: Pose, *legs: int) -> Pixels:
    pixels = Pixels(32, 40)
    for x in legs:
        pixels.wire([(x, 28), (x, 37), (x + (2 if x > 15 else -2), 37)])
    pixels.lift = pose.bob
    return pixels


def led(pose: Pose) -> Pixels:
    pixels, colour = _on_legs(pose, 12, 19), blend(RED, YELLOW, 0.55) if pose.fires else RED
    if pose.fires:
        for ray in (3, 10, 6, 12), (28, 10, 25, 12), (9, 4, 11, 7), (22, 4, 20, 7):
            pixels.line([ray[:2], ray[2:]], YELLOW)
    pixels.block((8, 10, 23, 31), colour, 7).block((6, 28, 25, 31), blend(colour, INK, 0.15))
    pixels.line([(13, 13), (11, 15), (11, 16)], WHITE)
    return pixels.face(16, 19, pose)


def resistor(pose: Pose) -> Pixels:
    pixels, tan = Pixels(32, 40), "#f0c890"
    pixels.wire([(5, 24), (2, 26), (2, 37), (4, 37)]).wire([(26, 24), (29, 26), (29, 37), (27, 37)])
    pixels.lift = pose.bob
    pixels.block((8, 18, 23, 30), tan).block((4, 16, 9, 32), tan, 2).block((22, 16, 27, 32), tan, 2)
    pixels.fill((6, 16, 7, 32), RED).fill((24, 16, 25, 32), VIOLET)
    if pose.fires:
        pixels.wire([(8, 11), (11, 8), (14, 13), (17, 8), (20, 13), (23, 10)], ORANGE)
    return pixels.face(16, 21, pose, gap=2)


def capacitor(pose: Pose) -> Pixels:
    pixels = _on_legs(pose, 12, 19)
    pixels.block((7, 12, 24, 32), BLUE, 2).fill((8, 15, 10, 31), "#d6e6ff")
    for y in 19, 24, 28:
        pixels.fill((8, y, 10, y), BLUE)
    pixels.ball((7, 9, 24, 14), STEEL).line([(12, 11), (19, 12)], SLATE)
    if pose.fires:
        pixels.spark(16, 6, 4, CYAN)
    return pixels.face(17, 20, pose, gap=2)


def coil(pose: Pose) -> Pixels:
    pixels = Pixels(32, 40).block((6, 33, 25, 37), SLATE, 1).block((10, 18, 21, 32), COPPER)
    for y in range(20, 32, 2):
        pixels.line([(10, y), (21, y)], blend(COPPER, INK, 0.45))
    pixels.lift = pose.bob
    pixels.ball((5, 4, 26, 19), WHITE if pose.fires else STEEL).face(16, 9, pose)
    for side in (-1, 1) if pose.fires else ((-1,), (), (1,), ())[pose.beat]:
        pixels.line(
            [(15.5 + side * x, y) for x, y in ((11, 16), (14, 19), (10, 22), (14, 27))], CYAN
        )
    return pixels


def fan(pose: Pose) -> Pixels:
    pixels = _on_legs(pose, 9, 22)
    pixels.block((2, 6, 29, 33), SLATE, 3).disc((3, 7, 28, 32), INK)
    for blade in range(4):
        start = blade * 90 + pose.beat * 22.5
        arc = [(5, start), (12, start), (12, start + 25), (12, start + 50), (5, start + 60)]
        corners = [
            (
                15.5 + reach * math.cos(math.radians(turn)),
                19.5 + reach * math.sin(math.radians(turn)),
            )
            for reach, turn in arc
        ]
        pixels.shape(corners, WHITE if pose.fires else CYAN)
    for x, y in (4, 8), (27, 8), (4, 31), (27, 31):
        pixels.fill((x, y, x, y), WHITE)
    return pixels.ball((9, 13, 22, 26), WHITE).face(16, 17, pose, gap=2)


def battery(pose: Pose) -> Pixels:
    pixels = _on_legs(pose, 12, 19)
    pixels.block((12, 3, 19, 7), STEEL).block((7, 6, 24, 33), NAVY, 2).block(
        (7, 6, 24, 18), GOLD, 2
    )
    for bar in range(3):
        is_lit = pose.fires or bar < pose.beat or not bar
        pixels.fill((10, 29 - 4 * bar, 21, 31 - 4 * bar), LIME if is_lit else SLATE)
    if pose.fires:
        pixels.spark(3, 8, 3, LIME).spark(28, 12, 3, LIME)
    return pixels.face(16, 9, pose)


def valve(pose: Pose) -> Pixels:
    pixels = _on_legs(pose, 10, 14, 17, 21)
    glow = WHITE if pose.fires else blend(ORANGE, YELLOW, (0.2, 0.5, 0.8, 0.5)[pose.beat])
    pixels.block((14, 2, 17, 7), "#bfe6ee", 1).block((5, 5, 26, 31), "#bfe6ee", 9)
    pixels.disc((8, 8, 23, 28), ORANGE).disc((9, 10, 22, 26), glow)
    pixels.line([(10, 8), (7, 12), (7, 17)], WHITE)
    pixels.line([(11, 26), (13, 23), (15, 26), (17, 23), (19, 26), (21, 23)], RED)
    pixels.block((6, 28, 25, 33), "#7a4a3a", 1).line([(7, 30), (24, 30)], GOLD)
    return pixels.face(16, 14, pose)


def processor(pose: Pose) -> Pixels:
    pixels = _on_legs(pose, 10, 21)
    for step, along in enumerate(range(7, 26, 4)):
        colour = WHITE if pose.fires or step == pose.beat else GOLD
        pixels.block((1, along + 5, 30, along + 6), colour).block((along, 30, along + 1, 34), GOLD)
    pixels.block((4, 9, 27, 31), STEEL, 2).fill((7, 12, 24, 27), INK)
    pixels.fill((8, 13, 23, 26), VIOLET if pose.fires else "#17405c").face(16, 16, pose, CYAN)
    crown = [(9, 8), (8, 3), (12, 5), (15, 2), (16, 2), (19, 5), (23, 3), (22, 8)]
    return pixels.shape(crown, YELLOW).fill((15, 6, 16, 7), RED)


PARTS: list[Callable[[Pose], Pixels]] = [
    led,
    resistor,
    capacitor,
    coil,
    fan,
    battery,
    valve,
    processor,
]
POSES = [
    *(Pose(beat) for beat in range(4)),
    Pose(3, "blink"),
    Pose(0, "tense"),
    Pose(1, "fire"),
    Pose(2, "calm"),
]
"""The frames of each sheet, which units.yaml names by number."""
