"""A welcome, on G, to the swaying gutgeori. A, B, A."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import gayageum, geomungo, janggu
from tools.sound.music.sustained import daegeum, saenghwang

_OPENING = "D - G  G - A  /B~ - -  - AB A | G - E  G - ^A  D~ - -  - - . |"
_RIPPLE = Line(gayageum, -6, "3 - 4  5 - 6  3 - 4  6 5 4")
_BASS = Line(geomungo, -7, "1 - -  - - 2  1 - -  - - -")
_GUTGEORI = Line(janggu, -12, "O . .i  x o iii  o . .i  x o x")

LAUNCHER = Piece(
    "launcher",
    0.29,
    (3, 3, 3, 3),
    (
        Section(
            "G CD GE CD",
            Line(
                daegeum, 0, _OPENING + "D - G  G - A  B - d  ^e - d | B - dB  A - G  A~ - -  - - ."
            ),
            _RIPPLE,
            _BASS,
            _GUTGEORI,
        ),
        Section(
            "C GE BA CD",
            Line(
                daegeum,
                0.5,
                """/d - -  e - d  g~ - -  e - d | e - d  B - A  B~ - -  - - . |
                d - e  d - B  A - B  AG E - | G - A  B - d  A~ - -  - - .""",
            ),
            Line(gayageum, -6, "3 4 5  6 7 6  3 4 5  7 6 5"),
            Line(saenghwang, -13, "4+6 - -  - - -  4+6 - -  - - -"),
            _BASS,
            _GUTGEORI,
        ),
        Section(
            "G CD EC DG",
            Line(
                gayageum, -1, _OPENING + "D - G  G - A  B - d  e - g | d - B  A - BA  G~ - -  - - ."
            ),
            Line(
                daegeum,
                -4,
                """. . .  . . .  . . .  /d - - | e - -  - - -  d - B  A - . |
                B - -  - - -  G - -  - - E | A - -  - - -  B~ - -  - - .""",
            ),
            Line(gayageum, -9, "3 - -  4 - -  3 - -  4 - -"),
            _BASS,
            _GUTGEORI,
        ),
    ),
)
