"""The launcher's cards, and the small pictures of the rules screens."""

from collections.abc import Sequence

from tools.art.boards.furniture import SIDE, othello_board
from tools.art.boards.pieces import GOLD, disc, lamp, token
from tools.art.render import INK
from tools.art.scenes.landscape import curled_cloud, gradient, moon
from tools.art.terrain.svg import at, box, darker, fill, glow, inked, line, oval

_WHOLE = box(0, 0, SIDE, SIDE)
# Strokes 24 wide and 40 tall, since the renderer is given no fonts.
_STROKES = {
    "0": "M0-20Q11-20 11 0Q11 20 0 20Q-11 20-11 0Q-11-20 0-20Z",
    "1": "M-8-12L2-20V20",
    "2": "M-11-11Q-9-20 0-20Q11-20 11-10Q11-2-11 20H12",
    "4": "M6 20V-20L-13 9H13",
    "6": "M7-20Q-11-14-11 7Q-11 20 0 20Q11 20 11 8Q11-3 0-3Q-8-3-11 6",
    "8": "M0-2Q-10-3-10-11Q-10-20 0-20Q10-20 10-11Q10-3 0-2Q-12-1-12 9Q-12 20 0 20Q12 20 12 9"
    "Q12-1 0-2",
    "?": "M-11-11Q-9-20 0-20Q11-20 11-11Q11-5 4-1Q0 1 0 6M0 19V20",
}
_FACES = {2: "#f6efe0", 4: "#f3dca8", 8: "#f5b45f", 16: "#ee8a45", 64: "#e2603f", 128: "#7fcf9a"}


def _written(text: str, colour: str) -> str:
    left = -16.5 * (len(text) - 1)
    return "".join(at(left + 33 * n, 0, line(_STROKES[c], colour, 9)) for n, c in enumerate(text))


def numbered_tile(value: int) -> str:
    face, text = _FACES.get(value, GOLD), str(value)
    body = inked(box(-57, -58, 114, 116, 14), darker(face, 0.4), 3, INK)
    body += fill(box(-57, -58, 114, 107, 13), face) + line(
        "M-46-30V-40Q-46-47-39-47H-24", "#fff", 4, 0.6
    )
    return body + at(0, -4, _written(text, INK), min(1.35, 2.9 / len(text)))


def _sparkles(places: Sequence[tuple[int, int, float]]) -> str:
    star = fill("M0-20Q2-2 20 0Q2 2 0 20Q-2 2-20 0Q-2-2 0-20Z", "#fff3cf")
    return "".join(at(x, y, star, scale) for x, y, scale in places)


def othello_card() -> str:
    rows = ("--O---", "-XOOX-", "XXXO--", "-OXXO-", "O-OX--", "---X--")
    discs = "".join(
        at(140 + 72 * x, 140 + 72 * y, disc("black" if mark == "X" else "white"), 0.56)
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark != "-"
    )
    board = at(320, 350, at(-320, -320, othello_board() + discs), 1.55, -12)
    falling = glow(0, 0, 120, "#fff3cf", 0.8) + at(0, 0, disc("black"), 1.05, 12)
    shine = _sparkles([(560, 110, 1.5), (385, 95, 1), (590, 265, 0.9)])
    return board + fill(oval(490, 300, 62, 30), INK, 0.3) + at(480, 180, falling, 1.4) + shine


def twenty48_card() -> str:
    body = gradient("dusk", _WHOLE, ("#3a2c6e", "#a8508a", "#f59a6a"))
    rays = "".join(
        at(0, 0, fill("M0 0L-48-520H48Z", "#ffe9c0", 0.12), turn=t) for t in range(0, 360, 24)
    )
    body += at(320, 230, rays) + glow(320, 230, 300, "#ffe9c0", 0.7)
    body += at(90, 120, curled_cloud("#c77aa8"), 0.8) + at(570, 330, curled_cloud("#e8949a"), 0.8)
    for x, y, value, turn in (
        (165, 440, 16, -9),
        (478, 436, 128, 8),
        (85, 572, 2, -3),
        (242, 574, 8, 2),
        (398, 572, 64, -2),
        (556, 574, 4, 4),
    ):
        body += at(x, y, numbered_tile(value), 1.25, turn)
    body += at(320, 232, numbered_tile(2048), 2.4, -5)
    return body + _sparkles([(505, 100, 1.6), (130, 270, 1.2), (560, 190, 0.8), (322, 440, 1.1)])


def blackwhite_card() -> str:
    body = gradient("night", _WHOLE, ("#1f1a4a", "#43306e", "#7a4480"))
    body += at(540, 270, moon(52)) + at(110, 300, curled_cloud("#5d4590"), 0.8)
    body += line("M-10 30Q320 130 650 30", INK, 6)
    for index, y in enumerate((112, 134, 142, 134, 112)):
        halo = glow(0, 0, 110, "#ffb45e", 0.6) if index < 3 else ""
        body += at(80 + 120 * index, y, halo + lamp(index < 3), 1.05)
    body += inked(box(-10, 520, 660, 140), "#6b3530", 4, INK) + fill(
        box(0, 524, 640, 14), "#94503a"
    )
    body += fill(oval(190, 566, 130, 20) + oval(450, 566, 130, 20), INK, 0.35)
    body += at(190, 440, token("black"), 2.05, -10) + at(450, 440, token("white"), 2.05, 9)
    asked = at(0, 0, _written("?", INK).replace('"9.0"', '"16"')) + _written("?", GOLD)
    return body + at(320, 280, asked, 2.2)


def row_of_discs(marks: str) -> str:
    """Cells of 128 side by side. A star is a legal move."""
    body = inked(box(4, 4, 128 * len(marks) - 8, 120, 14), "#2a8060", 3, INK)
    for index, mark in enumerate(marks):
        body += line(f"M{128 * index} 6V122", "#17483f", 3) if index else ""
        if mark in "XO":
            body += at(64 + 128 * index, 64, disc("black" if mark == "X" else "white"), 0.85)
        elif mark == "*":
            body += inked(oval(64 + 128 * index, 64, 14), GOLD, 3, INK)
    return body
