"""A bid and its answer, on B, the darkest of the five modes, to a storyteller's drum."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import buk, chimes, gayageum, geomungo, janggu, jing, yanggeum
from tools.sound.music.sustained import ajaeng, daegeum, haegeum, saenghwang

_BID = """B, . D  E . D  /E~ - -  . . . | . . G  ^E - D  B,~ - -  . . . |
    B, . D  E . G  /A~ - -  . B A | G - E  ^E - D  B,~ - -  . . ."""
_TIPTOE = Line(geomungo, -5, "1 . .  . . 2  1 . .  2 . 1")
_GLANCES = Line(gayageum, -10, ". . .  4+5 . .  . . .  5+6 . .")
_PANSORI_DRUM = Line(buk, -13, "O . .  . . x  . o .  x . . | o . .  . . x  . o x  x . i")

BLACK_AND_WHITE = Piece(
    "blackwhite",
    0.36,
    (3, 3, 3, 3),
    (
        Section(
            "The lamps are lit",
            "B EB",
            Line(
                geomungo, -2, "B,, . .  . . D,  B,, . .  . . . | E, . .  . . D,  B,,~ - -  . A, ."
            ),
            Line(chimes, -7, ". . .  b . .  . . .  d . . | . . .  e . .  . . .  B . ."),
            _PANSORI_DRUM,
            level=-1,
        ),
        Section("A bid", "B EB BA EB", Line(gayageum, -1, _BID), _TIPTOE, _PANSORI_DRUM),
        Section(
            "The answer",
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
            "A bluff",
            "B EB BA EB",
            Line(
                gayageum,
                -2,
                """B, . D  E . D  /E~ - -  . . . | . . .  . . .  . . .  . B, A, |
                B, . D  E . G  /A~ - -  . . . | . . .  . . .  B,~ - -  - - .""",
                pan=-0.45,
            ),
            Line(
                daegeum,
                -3,
                """. . .  . . .  . . .  . . B | /e - g  ^e - d  B~ - -  - . . |
                . . .  . . .  . . .  d - B | A - G  E - A  B~ - -  - - .""",
                pan=0.45,
            ),
            *(_TIPTOE, _PANSORI_DRUM),
        ),
        Section(
            "Counting what is left",
            "C G A B",
            Line(
                ajaeng,
                -2,
                """/E~ - -  - - -  G - -  E - D | B,~ - -  - - -  - - -  . . . |
                /D - -  E - -  A~ - -  G - E | ^E - D  B,~ - -  - - -  . . .""",
            ),
            Line(chimes, -9, "7 . .  . . .  6 . .  . . . | 5 . .  . . .  . . .  6 . 7", octave=1),
            Line(saenghwang, -11, "5+7"),
            level=-3.5,
        ),
        Section(
            "The stakes rise",
            "E E G A C D B B",
            Line(
                yanggeum,
                -2,
                """E . E  G . E  B . A  G E . | E . E  G . A  B d B  A G . |
                G . G  B . G  d . B  A G . | A . A  d . A  e g e  d B . |
                e Ge G  e Ge G  g e d  B A G | d Ad A  d Ad A  a e d  B A B |
                B dB d  e de g  a g e  d e d | B - -  . . .  B, . .  . . .""",
            ),
            Line(
                haegeum,
                -5,
                """. | . | /D~ - -  - - -  - - -  - - . | /E~ - -  - - -  - - -  - - . |
                /G~ - -  - - -  - - -  - - . | /A~ - -  - - -  - - -  - - . |
                /B~ | B> - -  . . .  . . .  . . .""",
            ),
            Line(geomungo, -5, "1 . 1  2 . 1  1 . 1  2 . 2"),
            Line(janggu, -11, "O . i  x . i  o . i  x i i | O . i  x . i  o x i  o x ii"),
            level=0.5,
        ),
        Section(
            "The hands are shown",
            "B EB BA EB",
            Line(gayageum, -2, _BID),
            Line(daegeum, -3, _BID, octave=1),
            Line(jing, -13, "B,, | . | . | ."),
            Line(saenghwang, -12, "4+6 - -  - - -  4+6 - -  - - -"),
            *(_TIPTOE, _PANSORI_DRUM),
            level=1,
        ),
        Section(
            "One lamp goes out",
            "EC B",
            Line(daegeum, -3, "/e - -  d - B  A - G  E - D | B,~ - -  - - -  - - .  . . ."),
            *(_GLANCES, _TIPTOE),
            level=-2,
        ),
    ),
    echo=0.36,
)
