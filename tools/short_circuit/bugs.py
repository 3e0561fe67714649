"""The enemies: bugs of every kind, which face right."""

from collections.abc import Callable

from tools.short_circuit.pixels import (
    BLUE,
    CYAN,
    INK,
    LIME,
    ORANGE,
    PINK,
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


def _walking(pixels: Pixels, pose: Pose, top: int, *legs: int) -> Pixels:
    floor = pixels.image.height - 2
    for index, x in enumerate(legs):
        beat = (pose.beat + 2 * index) % 4
        foot = x + (2, 0, -2, 0)[beat], floor - (beat == 3)
        pixels.wire([(x, top), foot, (foot[0] + 1, foot[1])])
    pixels.lift = pose.beat % 2
    return pixels


def bug(pose: Pose) -> Pixels:
    pixels = _walking(Pixels(32, 26), pose, 18, 8, 14, 20)
    pixels.wire([(25, 10), (26, 5), (28, 3)], LIME).ball((2, 5, 22, 20), LIME)
    pixels.fill((8, 9, 8, 14), INK).ring((11, 9, 15, 14), INK)  # its shell says 10
    return pixels.ball((19, 9, 30, 19), blend(LIME, INK, 0.35)).glare(24, 12, pose)


def moth(pose: Pose) -> Pixels:
    pixels, tip, dust = Pixels(36, 30), (2, 7, 13, 7)[pose.beat], "#f2e2c4"
    pixels.shape([(20, 18), (19, tip + 1), (27, tip), (24, 18)], blend(dust, INK, 0.3))
    pixels.wire([(29, 16), (31, 10), (34, 9)], dust).ball((6, 17, 26, 26), "#c9a27c")
    for x in 10, 14, 18:
        pixels.line([(x, 19), (x, 25)], "#7a5648")
    pixels.shape([(22, 19), (17, tip), (7, tip), (2, tip + 6), (11, 20)], dust)
    pixels.disc((8, tip + 2, 13, tip + 6), ORANGE).fill((10, tip + 4, 11, tip + 4), INK)
    return pixels.ball((23, 15, 33, 25), dust).glare(28, 18, pose)


def worm(pose: Pose) -> Pixels:
    pixels = Pixels(40, 26)
    for ring in range(4):
        x, y = 2 + 6 * ring, 15 - (0, 3, 6, 3)[(pose.beat + ring) % 4]
        pixels.ball((x, y, x + 9, y + 9), PINK if ring % 2 else blend(PINK, WHITE, 0.4))
    pixels.lift = -(0, 1, 2, 1)[pose.beat]
    pixels.ball((25, 9, 38, 23), PINK).glare(32, 13, pose)
    return pixels.line([(33, 20), (37, 19)], INK)


def trojan(pose: Pose) -> Pixels:
    pixels, wood = Pixels(40, 40), "#d99a52"
    pixels.lift = pose.beat % 2
    pixels.shape([(6, 17), (2, 19), (2, 26), (6, 22)], RED).shape(
        [(18, 16), (22, 3), (28, 2), (24, 17)], RED
    )
    pixels.block((8, 25, 11, 32), wood).block((24, 25, 27, 32), wood).block(
        (6, 16, 29, 27), wood, 2
    )
    pixels.shape([(22, 18), (25, 4), (31, 4), (37, 10), (37, 14), (30, 13), (29, 19)], wood)
    pixels.line([(7, 24), (28, 24)], blend(wood, INK, 0.4)).fill((11, 18, 19, 22), INK)
    pixels.fill((13, 20, 13, 21), LIME).fill((17, 20, 17, 21), LIME).glare(28, 7, pose)
    pixels.lift = 0
    pixels.block((4, 31, 32, 33), blend(wood, INK, 0.25))
    dx, dy = ((2, 0), (2, 2), (0, 2), (-2, 2))[pose.beat]
    for x in 10, 26:
        pixels.ball((x - 4, 30, x + 4, 38), STEEL).line([(x - dx, 34 - dy), (x + dx, 34 + dy)], INK)
    return pixels


def glitch(pose: Pose) -> Pixels:
    pixels = Pixels(32, 30)
    hem = [(25 - 3 * step, 27 - 3 * ((step + pose.beat) % 2)) for step in range(7)]
    body = [(7, 9), (9, 5), (13, 3), (19, 3), (23, 5), (25, 9), *hem]
    for shift, colour in (-3, CYAN), (3, RED), (0, VIOLET):
        pixels.shape([(x + shift, y) for x, y in body], colour)
    pixels.glare(12, 10, pose).glare(19, 10, pose).fill((15, 17, 21, 18), INK)
    top = (20, 6, 15, 22)[pose.beat]
    band = pixels.image.crop((0, top, 32, top + 2))
    pixels.image.paste(band, (2 if pose.beat % 2 else -2, top))
    return pixels


def fatal_error(pose: Pose) -> Pixels:
    pixels, case = _walking(Pixels(68, 60), pose, 46, 16, 26, 41, 51), "#ddd6c2"
    for x, out in (10, -1), (57, 1):
        hand = x + 6 * out, 22 + 4 * ((pose.beat // 2 + (out > 0)) % 2)
        pixels.wire([(x, 36), (x + 6 * out, 34), hand], SLATE)
        pixels.block((hand[0] - 2, hand[1] - 4, hand[0] + 2, hand[1]), YELLOW)
        pixels.shape([(x - 3 * out, 10), (x - 2 * out, 1), (x - 11 * out, 9)], RED)
    pixels.block((10, 8, 57, 48), case, 4).block(
        (15, 13, 52, 39), RED if pose.mood == "hurt" else BLUE, 3
    )
    for y in range(14 + pose.beat, 38, 4):
        pixels.line([(17, y), (50, y)], blend(BLUE, INK, 0.2))
    for x, slope in (23, 1), (39, -1):
        pixels.fill((x, 21, x + 5, 26), WHITE).fill((x + 3, 23, x + 5, 26), INK)
        pixels.line([(x - 2, 19 - 2 * slope), (x + 7, 19 + 2 * slope)], INK, 2)
    pixels.line([(24 + 3 * step, 31 + 3 * (step % 2)) for step in range(8)], WHITE, 2)
    for x in range(16, 32, 3):
        pixels.fill((x, 42, x, 45), SLATE)
    return pixels.fill((47, 43, 50, 44), RED if pose.beat < 2 else INK)


BUGS: list[Callable[[Pose], Pixels]] = [bug, moth, worm, trojan, glitch, fatal_error]
