"""Capitals, digits and signs. Small letters are small capitals, as the logo has no others."""

import unicodedata
from collections.abc import Iterator

from shapely import affinity

from tools.art.lettering.outlines import Shape, filled, oval, softened
from tools.art.scenes.logo import LETTERS

BASELINE = 130
_SMALL = 0.82

_O = (
    "M65-3Q130-3 130 65Q130 133 65 133Q0 133 0 65Q0-3 65-3Z"
    "M65 33Q41 33 41 65Q41 97 65 97Q89 97 89 65Q89 33 65 33Z"
)
_CAPITALS: dict[str, str | tuple[str, ...]] = {
    **{letter: outline for letter, (_, outline) in LETTERS.items()},
    "B": "M0 130Q6 66 0 0H58Q104 0 104 36Q104 54 86 62Q110 70 110 94Q110 130 62 130Z"
    "M41 51H52Q66 51 66 40Q66 29 52 29H41ZM41 101H55Q70 101 70 89Q70 77 55 77H41Z",
    "C": "M112 14L98 45Q86 33 70 33Q41 34 41 66Q41 98 70 98Q86 98 99 86L113 117Q96 133 66 133"
    "Q0 131 0 66Q2-3 68-3Q94-3 112 14Z",
    "E": "M0 130Q6 66 0 0H92L90 31H41V51H84V79H41V99H92L94 130Z",
    "F": "M0 130Q6 66 0 0H92L90 33H41V55H83V86H41L42 130Z",
    "H": "M0 130Q6 66 0 0H41L40 47H76L75 0H116Q110 66 116 130H75L76 83H40L41 130Z",
    "I": "M0 130Q6 66 0 0H44Q38 66 44 130Z",
    "J": "M42 0H85Q81 44 83 84Q83 133 36 133Q14 133 0 122L9 89Q18 97 28 97Q43 97 43 80Q45 40 42 0Z",
    "K": "M0 130Q6 66 0 0H41L40 48L70 0H116L77 61L120 130H72L40 76L41 130Z",
    "L": "M0 130Q6 66 0 0H43Q39 50 41 95H87L89 130Z",
    "O": _O,
    "P": "M0 130Q6 66 0 0H54Q108 0 108 47Q108 94 54 94H41L42 130Z"
    "M41 62H50Q68 62 68 47Q68 32 50 32H41Z",
    "Q": (_O, "M62 100L90 82L134 128L106 146Z"),
    "R": "M0 130Q6 66 0 0H56Q108 0 108 44Q108 70 86 81L116 130H70L49 88H41L42 130Z"
    "M41 59H51Q68 59 68 45Q68 31 51 31H41Z",
    "S": "M100 11L87 42Q71 30 55 30Q44 30 44 38Q44 45 62 50Q104 61 104 92Q104 133 51 133"
    "Q20 133 0 117L14 85Q32 100 51 100Q63 100 63 92Q63 85 45 80Q3 68 3 39Q3-3 55-3Q82-3 100 11Z",
    "T": "M0 0H108L106 36H74Q72 84 76 130H32Q36 84 34 36H2Z",
    "U": "M0 0H42Q39 40 40 76Q40 97 58 97Q76 97 76 76Q77 40 74 0H116Q113 40 115 78"
    "Q115 133 58 133Q1 133 1 78Q3 40 0 0Z",
    "V": "M0 0H44L62 82L80 0H124Q100 62 86 130H38Q24 62 0 0Z",
    "W": "M0 0H42L53 74L68 10H102L117 74L128 0H170Q152 62 143 130H101L85 70L69 130H27Q18 62 0 0Z",
    "X": "M2 0H47L60 34L73 0H118L86 63L120 130H74L60 93L46 130H0L34 63Z",
    "Y": "M0 0H45L60 46L75 0H120L80 82L82 130H38L40 82Z",
    "Z": "M4 0H102V29L52 96H103L104 130H0V101L50 34H5Z",
}
_DOT, _UPPER_DOT = oval(21, 112, 21, 21), oval(21, 52, 21, 21)
_COMMA, _QUOTE = "M8 94H44Q42 130 24 156L0 148Q10 122 8 94Z", "M6-2H42Q40 30 26 54L0 48Q8 24 6-2Z"
_QUOTES = (_QUOTE, "M54-2H90Q88 30 74 54L48 48Q56 24 54-2Z")
_MINUS = "M0 54H84V86H0Z"
_SIGNS: dict[str, str | tuple[str, ...]] = {
    "0": "M54-3Q108-3 108 65Q108 133 54 133Q0 133 0 65Q0-3 54-3Z"
    "M54 31Q38 31 38 65Q38 99 54 99Q70 99 70 65Q70 31 54 31Z",
    "1": "M0 20L38 0H72Q67 66 72 130H28Q32 86 30 44L10 52Z",
    "2": "M2 18Q22-3 53-3Q100-3 100 39Q100 62 76 81L58 96H102L103 130H3V101L45 63Q59 51 59 42"
    "Q59 32 47 32Q35 32 22 45Z",
    "3": "M4 12Q24-3 52-3Q98-3 98 34Q98 54 80 62Q102 70 102 93Q102 133 50 133Q20 133 0 118L13 88"
    "Q29 100 46 100Q61 100 61 89Q61 78 44 78H31V50H43Q58 50 58 40Q58 30 46 30Q32 30 18 41Z",
    "4": "M48 0H98V76H112V107H98L99 130H59L60 107H0V78ZM61 77V37L34 77Z",
    "5": "M12 0H96L95 33H44L42 47Q102 40 102 88Q102 133 50 133Q20 133 0 118L13 87Q29 100 46 100"
    "Q62 100 62 87Q62 74 44 74Q32 74 22 78L6 70Z",
    "6": "M96 8L85 36Q74 29 62 29Q42 29 39 55Q50 46 65 46Q104 48 104 87Q104 133 54 133Q0 133 0 70"
    "Q0-3 60-3Q81-3 96 8ZM53 73Q39 73 39 88Q39 103 53 103Q67 103 67 88Q67 73 53 73Z",
    "7": "M0 0H100V28Q70 74 64 130H19Q26 78 54 35H2Z",
    "8": "M52-3Q99-3 99 34Q99 53 82 62Q104 72 104 94Q104 133 52 133Q0 133 0 94Q0 72 22 62"
    f"Q5 53 5 34Q5-3 52-3Z{oval(52, 38, 13, 13)}{oval(52, 90, 15, 14)}",
    ".": _DOT,
    ",": _COMMA,
    ":": (_DOT, _UPPER_DOT),
    ";": (_COMMA, _UPPER_DOT),
    "·": oval(19, 72, 19, 19),
    "…": tuple(oval(x, 114, 18, 18) for x in (18, 68, 118)),
    "!": ("M-3-2H47Q38 40 36 80H8Q6 40-3-2Z", oval(22, 113, 20, 20)),
    "?": (
        "M0 14Q20-3 48-3Q94-3 94 34Q94 54 72 64Q62 69 62 82H28Q26 58 42 48Q54 42 54 36Q54 29 44 29"
        "Q32 29 18 41Z",
        oval(45, 113, 20, 20),
    ),
    **dict.fromkeys("'\N{LEFT SINGLE QUOTATION MARK}\N{RIGHT SINGLE QUOTATION MARK}", _QUOTE),
    **dict.fromkeys('"“”', _QUOTES),
    "-": "M0 60H54V90H0Z",
    **dict.fromkeys("\N{MINUS SIGN}\N{EN DASH}", _MINUS),
    "—": "M0 56H140V86H0Z",
    "+": ("M0 54H92V86H0Z", "M30 24H62V116H30Z"),
    "\N{MULTIPLICATION SIGN}": ("M0 50L21 29L84 92L63 113Z", "M63 29L84 50L21 113L0 92Z"),
    "/": "M44-6H76L32 138H0Z",
    "%": (
        oval(34, 36, 34, 38) + oval(34, 36, 11, 15),
        oval(122, 94, 34, 38) + oval(122, 94, 11, 15),
        "M100 0H126L56 130H30Z",
    ),
    "(": "M32-10L60 2Q36 32 36 68Q36 104 60 134L32 146Q0 112 0 68Q0 24 32-10Z",
    ")": "M28-10L0 2Q24 32 24 68Q24 104 0 134L28 146Q60 112 60 68Q60 24 28-10Z",
    "&": (
        oval(56, 33, 40, 36) + oval(56, 33, 11, 11),
        oval(50, 92, 50, 41) + oval(50, 90, 16, 14),
        "M52 66L80 50L136 130H94Z",
        "M84 96L104 58L130 70L106 112Z",
    ),
}
# Around x = 0. All but the cedilla stand above a capital.
_ACCENTS: dict[str, tuple[str, ...]] = {
    "\N{COMBINING GRAVE ACCENT}": ("M-32-40H4L20-12H-6Z",),
    "\N{COMBINING ACUTE ACCENT}": ("M32-40H-4L-20-12H6Z",),
    "\N{COMBINING CIRCUMFLEX ACCENT}": ("M-15-40H15L40-12H12L0-22L-12-12H-40Z",),
    "\N{COMBINING TILDE}": ("M-38-32Q-20-46 0-36Q18-28 32-40L38-20Q20-6 0-16Q-18-24-32-12Z",),
    "\N{COMBINING DIAERESIS}": (oval(-22, -26, 15, 15), oval(22, -26, 15, 15)),
    "\N{COMBINING RING ABOVE}": (oval(0, -22, 22, 20) + oval(0, -22, 7, 6),),
    "\N{COMBINING CEDILLA}": ("M-6 126H18Q22 156-4 164L-20 150Q-4 144-6 126Z",),
}


def _drawn(paths: str | tuple[str, ...]) -> Shape:
    return softened(filled(paths) if isinstance(paths, str) else filled(*paths), 5)


def shapes() -> Iterator[tuple[str, Shape]]:
    capitals = {letter: _drawn(paths) for letter, paths in _CAPITALS.items()}
    for letter in map(chr, range(ord("À"), ord("Þ"))):
        base, *marks = list(unicodedata.normalize("NFD", letter))
        if marks:
            accent = affinity.translate(filled(*_ACCENTS[marks[0]]), capitals[base].bounds[2] / 2)
            capitals[letter] = capitals[base].union(accent)
    for letter, shape in capitals.items():
        yield letter, shape
        yield letter.lower(), affinity.scale(shape, _SMALL, _SMALL, origin=(0, BASELINE))
    yield from ((sign, _drawn(paths)) for sign, paths in _SIGNS.items())
    yield "9", affinity.rotate(_drawn(_SIGNS["6"]), 180)
