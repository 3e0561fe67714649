"""A zither alone with its thoughts, on D, to the slow jungmori."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import chimes, gayageum, geomungo, janggu, yanggeum
from tools.sound.music.sustained import ajaeng, daegeum, danso, saenghwang

_PONDER = "A, - D - E GE | /A~ - - - G E | D - E - ^G E |"
_RESOLVE = "G - A - B dB | /e~ - - - d B | A - BA G E> - | D~ - - - - ."
_SLOW_BASS = Line(geomungo, -7, "1 - - - 2 -")
_JUNGMORI = Line(janggu, -16, "O . x o . ii | o . x o . .")
_HALO = Line(saenghwang, -13, "4+6")

OTHELLO = Piece(
    "othello",
    0.56,
    (2, 2, 2),
    (
        Section(
            "Tuning the strings",
            "D D G A",
            Line(gayageum, -1, "D, - A, - D - | - - /A~ - - - | G, - D - G - | ^E~ - - - - ."),
            Line(chimes, -12, ". | . . . . d . | . | . . . a . ."),
            Line(geomungo, -9, "1"),
            level=-2,
        ),
        Section(
            "A thought",
            "D D C A",
            Line(gayageum, -1, _PONDER + "E~ - - - - ."),
            *(_SLOW_BASS, _JUNGMORI),
        ),
        Section(
            "It leads on", "G E A D", Line(gayageum, -1, _RESOLVE), _HALO, _SLOW_BASS, _JUNGMORI
        ),
        Section(
            "The other player",
            "C G E A C G A D",
            Line(
                daegeum,
                -1,
                """/e - - - d ed | B~ - - - . A | B - d - ^B G | A~ - - - - . |
                /e - - - g ag | d~ - - - . B | A - e - ^d B | d~ - - - - .""",
            ),
            Line(gayageum, -7, "3 4 5 6 5 4"),
            *(_SLOW_BASS, _JUNGMORI),
            level=-0.5,
        ),
        Section(
            "A long think",
            "E E B B C A",
            Line(
                geomungo,
                -1,
                """E, - - G, /B,~ - | - - A, G, E, - | D, - /B,~ - - - | . D B, A, B,> - |
                G, - - A, /E~ - | - D ^B, G, A,~ -""",
            ),
            Line(saenghwang, -9, "5+7"),
            Line(chimes, -12, ". . . . 7 . | .", octave=1),
            level=-3,
        ),
        Section(
            "The discs turn over",
            "G D E C G D C A",
            Line(
                yanggeum,
                -2,
                """GA Bd e d BA G | DE GA d A GE D | EG AB e B AG E | G AB e - d . |
                ge dB G B de g | ed AE D A de a | g ed e dB A G | A - e - A .""",
            ),
            Line(
                danso,
                -5,
                ". | . | . | . . . . G A | B - - - d - | a~ - - - - . | g - - - e - | e~ - - - - .",
            ),
            Line(gayageum, -9, "3 - 4+5 - 4+6 -"),
            Line(janggu, -14, "O .i x o x ii | o .i x o . x"),
            _SLOW_BASS,
        ),
        Section(
            "The thought again",
            "D D C A G E A D",
            Line(gayageum, -1, f"{_PONDER} E~ - - - - . | {_RESOLVE}"),
            Line(
                daegeum,
                -5,
                """d | - - - . . . | G - - - B - | A~ - - - - . |
                /d - - - - - | g - - - e - | e - d - B - | A~ - - - - .""",
            ),
            Line(ajaeng, -11, "2 - - - - ."),
            *(_SLOW_BASS, _JUNGMORI),
            level=0.5,
        ),
        Section(
            "The board is still",
            "C A",
            Line(danso, -3, "G - - - E GE | A~ - - - - ."),
            *(_HALO, _SLOW_BASS),
            level=-2.5,
        ),
    ),
    echo=0.4,
)
