"""The word MADANG under a tiled roof, and the window icon made from its first letter."""

from tools.art.render import INK
from tools.art.scenes.landscape import gradient
from tools.art.terrain.roofs import JADE, RED, tiled_roof
from tools.art.terrain.svg import at, box, clip, fill, inked, line, oval

# Width and outline of each letter, 130 tall. Counters wind the other way, which cuts them out.
LETTERS = {
    "M": (
        146,
        "M0 130Q8 66 4 2L44 0L73 54L102 0L142 2Q138 66 146 130H106L106 66L84 106H62L40 66L40 130Z",
    ),
    "A": (128, "M0 130Q26 70 40 0H88Q102 70 128 130H86L80 108H48L42 130ZM54 80H74L64 42Z"),
    "D": (116, "M0 130Q6 66 0 0H48Q116 0 116 65Q116 130 48 130ZM42 97Q75 99 75 65Q75 31 42 33Z"),
    "N": (118, "M0 130Q6 66 0 0H38L79 62L78 0H118Q112 66 118 130H81L39 68L40 130Z"),
    "G": (
        122,
        "M116 14L100 44Q86 33 70 33Q41 34 41 66Q41 99 70 99Q78 99 84 96V86H65V58H122V114"
        "Q98 133 66 133Q0 131 0 66Q2-3 68-3Q96-3 116 14Z",
    ),
}
GAP = 14


def logo() -> str:
    word = "MADANG"
    x = (960 - sum(LETTERS[letter][0] + GAP for letter in word) + GAP) / 2
    rim, faces = "", ""
    for letter, (drop, turn) in zip(
        word, ((2, -2), (0, 1), (3, -1), (0, 1), (2, -1), (0, 2)), strict=True
    ):
        width, shape = LETTERS[letter]
        rim += at(x, 116 + drop, _rim(shape), turn=turn)
        faces += at(x, 116 + drop, _face(letter), turn=turn)
        x += width + GAP
    return at(480, 0, eaves()) + rim + faces


def icon() -> str:
    plate = box(5, 5, 118, 118, 28)
    body = line(plate, INK, 8) + gradient("plate", plate, ("#f08a5a", RED, "#9c3440"))
    body += at(31, 56, _rim(LETTERS["M"][1]) + _face("M"), 0.45)
    return body + at(64, 47, tiled_roof(124, 36, "#56648f"), 0.92)


def _rim(shape: str) -> str:
    return at(0, 11, inked(shape, INK, 12, INK)) + inked(shape, INK, 12, INK)


def _face(letter: str) -> str:
    shape = LETTERS[letter][1]
    gold = gradient(f"gold{letter}", shape, ("#fff4cf", "#ffdd80", "#f7b23f"))
    body = at(0, 10, inked(shape, "#b8562f", 3, "#b8562f")) + inked(shape, "#fffbe8", 3, "#ffeab0")
    return body + clip(shape, at(2, 3, gold))


def eaves() -> str:
    """Far longer and lower than a building's roof, so it is drawn on its own."""
    hem = "M-458 58C-380 104 380 104 458 58"
    ridge = "M-356 16C-280 42 280 42 356 16"
    shape = f"{ridge}Q384 58 458 58C380 104-380 104-458 58Q-384 58-356 16Z"
    ribs, ends = "", ""
    for index in range(1, 36):
        # Evens out the spacing, which the curve's own parameter crowds at the ends.
        even = index / 36
        t = even + 0.42 * even * (1 - even) * (1 - 2 * even)
        x = 458 * (t**3 - (1 - t) ** 3) + 1140 * t * (1 - t) * (2 * t - 1)
        y = 58 + 138 * t * (1 - t)
        ribs += f"M{x * 0.82:.1f} 10Q{x * 0.88:.1f} {y - 24:.1f} {x:.1f} {y:.1f}"
        ends += oval(x, y, 7.5)
    body = at(0, 14, line(hem, INK, 26) + line(hem, RED, 14)) + at(0, 7, line(hem, JADE, 11))
    tiles = line(ribs, "#6f80ad", 12) + at(-3, 0, line(ribs, "#8fa0c8", 4))
    body += inked(shape, "#414a75", 6, INK) + clip(shape, tiles) + inked(ends, "#dfe0ec", 2.5, INK)
    hips = "M356 16Q384 58 458 56M-356 16Q-384 58-458 56"
    body += (
        line(hips, INK, 18)
        + line(hips, "#dfe0ec", 8)
        + line(ridge, INK, 24)
        + line(ridge, "#f3ecdf", 13)
    )
    petals = "".join(
        at(0, 0, fill(oval(0, -10, 6.5, 8), "#ffdd80"), turn=t) for t in range(0, 360, 60)
    )
    return body + at(
        0, 36, inked(oval(0, 0, 24), RED, 5, INK) + petals + inked(oval(0, 0, 5), JADE, 2, INK)
    )
