"""The lacquered frames that the games are played in, 640 x 640 with a rim of 32."""

from tools.art.render import INK
from tools.art.scenes.landscape import gradient
from tools.art.terrain.svg import at, box, clip, fill, glow, inked, line, oval

SIDE, RIM = 640, 32
INSIDE = SIDE - 2 * RIM
_BRASS = "#e8b552"


def frame(floor: str) -> str:
    outer, inner = box(3, 3, SIDE - 6, SIDE - 6, 20), box(RIM, RIM, INSIDE, INSIDE, 4)
    grain = "".join(
        f"M0 {y}Q160 {y + y % 13 - 6} 320 {y}T640 {y + y % 7 - 3}" for y in range(11, SIDE, 14)
    )
    wood = gradient("wood", outer, ("#94503a", "#6b3530")) + line(grain, "#4d2428", 1.5, 0.22)
    body = inked(outer, "#6b3530", 3, INK) + clip(outer, wood + line(outer, "#c47a52", 6, 0.6))
    fitting = inked("M6 38V22Q6 6 22 6H38Q36 20 25 25Q20 36 6 38Z", _BRASS, 1.5, INK)
    fitting += fill(oval(17, 17, 3.2), "#8a5a20")
    for turn in range(0, 360, 90):
        body += at(SIDE / 2, SIDE / 2, at(-SIDE / 2, -SIDE / 2, fitting), turn=turn)
    body += line(inner, _BRASS, 8) + line(inner, INK, 4)
    return body + clip(inner, floor + line(inner, INK, 12, 0.25))


def othello_board() -> str:
    cell, whole = INSIDE / 8, box(0, 0, SIDE, SIDE)
    floor = gradient("felt", whole, ("#2f8f66", "#226b55")) + glow(320, 260, 420, "#7fdca0", 0.22)
    for n in range(64):
        if (n + n // 8) % 2:
            floor += fill(box(RIM + n % 8 * cell, RIM + n // 8 * cell, cell, cell), INK, 0.06)
    rules = "".join(f"M{RIM + n * cell} 0V{SIDE}M0 {RIM + n * cell}H{SIDE}" for n in range(1, 8))
    stars = "".join(oval(RIM + x * cell, RIM + y * cell, 5) for x in (2, 6) for y in (2, 6))
    return frame(floor + line(rules, "#17483f", 2) + fill(stars, "#17483f"))


def tray() -> str:
    return frame(gradient("lacquer", box(0, 0, SIDE, SIDE), ("#54374a", "#422a3e")))
