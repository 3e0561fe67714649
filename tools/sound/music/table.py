"""Music to think by, for the three table games."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import buk, gayageum, geomungo, janggu, yanggeum
from tools.sound.music.sustained import daegeum, danso, haegeum, saenghwang

_PONDER = "A, - D - E GE | /A~ - - - G E | D - E - ^G E |"
_SLOW_BASS = Line(geomungo, -7, "1 - - - 2 -")
_JUNGMORI = Line(janggu, -16, "O . x o . ii | o . x o . .")
_HALO = Line(saenghwang, -13, "4+6 - - - - -")

# A zither alone with its thoughts, on D, to the slow jungmori. A, A', B, A''.
OTHELLO = Piece(
    "othello",
    0.56,
    (2, 2, 2),
    (
        Section("D D C A", Line(gayageum, -1, _PONDER + "E~ - - - - ."), _SLOW_BASS, _JUNGMORI),
        Section(
            "G E A D",
            Line(gayageum, -1, "G - A - B dB | /e~ - - - d B | A - BA G E> - | D~ - - - - ."),
            *(_HALO, _SLOW_BASS, _JUNGMORI),
        ),
        Section(
            "C G E A",
            Line(daegeum, -1, "/e - - - d ed | B~ - - - . A | B - d - ^B G | A~ - - - - ."),
            Line(gayageum, -7, "3 4 5 6 5 4"),
            *(_SLOW_BASS, _JUNGMORI),
        ),
        Section(
            "D D C D",
            Line(gayageum, -1, _PONDER + "D~ - - - - ."),
            Line(daegeum, -7, "d - - - - - | - - - . . . | G - - - B - | A~ - - - - ."),
            *(_SLOW_BASS, _JUNGMORI),
        ),
    ),
    echo=0.38,
)

_PAIRS = "G G B - A A d - | B B e d B - . . | G G B - A A d - |"
_AMBLE = Line(geomungo, -6, "1 - - 2 - - 1 -")
_OFF_BEATS = Line(gayageum, -8, "3 - 4+5 - 3 4 5+6 -")
_DONGSALPURI = Line(janggu, -14, "O . x i o x o . | O . x i o x .i x")

# On G, to dongsalpuri. Its notes come in pairs that join, as the tiles do. A, A', B, C, A'.
TWENTY48 = Piece(
    "2048",
    0.33,
    (2, 2, 2, 2),
    (
        Section(
            "GD E GD CD",
            Line(yanggeum, -1, _PAIRS + "E E G B A - . ."),
            *(_OFF_BEATS, _AMBLE, _DONGSALPURI),
        ),
        Section(
            "GD E GD CG",
            Line(yanggeum, -1, _PAIRS + "e d BA A G - . ."),
            Line(
                danso, -8, "d - - - - - - . | g - - - e - . . | d - - - - - - . | G - - A B - - ."
            ),
            *(_OFF_BEATS, _AMBLE, _DONGSALPURI),
        ),
        Section(
            "C G A D",
            Line(
                danso,
                -1,
                "/e - - d e - g - | d - - B G - . . | A - - B d - ^e d | A~ - - - - - . .",
            ),
            Line(gayageum, -7, "3 4 5 6 7 6 5 4"),
            *(_AMBLE, _DONGSALPURI),
        ),
        Section(
            "E B C D",
            Line(
                gayageum,
                -2,
                "B~ - - - G A B e | d - - B A~ - - - | G - - - E G A B | /A~ - - - . D E D",
            ),
            Line(saenghwang, -11, "4+6 - - - - - - -"),
            Line(geomungo, -7, "1 - - - - - 2 -"),
        ),
        Section(
            "GD E GD CG",
            Line(danso, -2, _PAIRS + "e d BA A G~ - - ."),
            Line(yanggeum, -9, ". 5 . 7 . 5 6 7", octave=1),
            *(_OFF_BEATS, _AMBLE, _DONGSALPURI),
        ),
    ),
)

_TIPTOE = Line(geomungo, -5, "1 . .  . . 2  1 . .  2 . 1")
_GLANCES = Line(gayageum, -10, ". . .  4+5 . .  . . .  5+6 . .")
_PANSORI_DRUM = Line(buk, -13, "O . .  . . x  . o .  x . . | o . .  . . x  . o x  x . i")

# A bid and its answer, on B, the darkest of the five modes, to a storyteller's drum. A, B, A'.
BLACK_AND_WHITE = Piece(
    "blackwhite",
    0.36,
    (3, 3, 3, 3),
    (
        Section(
            "B EB BA EB",
            Line(
                gayageum,
                -1,
                """B, . D  E . D  /E~ - -  . . . | . . G  ^E - D  B,~ - -  . . . |
                B, . D  E . G  /A~ - -  . B A | G - E  ^E - D  B,~ - -  . . .""",
            ),
            *(_TIPTOE, _PANSORI_DRUM),
        ),
        Section(
            "E CB EA CB",
            Line(
                haegeum,
                -2,
                """/B~ - -  - - A  B - d  B> - . | A - G  E - G  A~ - -  - - . |
                /B - -  d - e  ^d - B  A - . | G - A  ^G - E  D~ - -  - - .""",
            ),
            *(_GLANCES, _TIPTOE, _PANSORI_DRUM),
        ),
        Section(
            "B EB BA EB",
            Line(
                gayageum,
                -2,
                """B, . D  E . D  /E~ - -  . . . | . . .  . . .  . . .  . B, A, |
                B, . D  E . G  /A~ - -  . . . | . . .  . . .  B,~ - -  - - .""",
            ),
            Line(
                daegeum,
                -3,
                """. . .  . . .  . . .  . . B | /e - g  ^e - d  B~ - -  - . . |
                . . .  . . .  . . .  d - B | A - G  E - A  B~ - -  - - .""",
            ),
            *(_TIPTOE, _PANSORI_DRUM),
        ),
    ),
    echo=0.34,
)
