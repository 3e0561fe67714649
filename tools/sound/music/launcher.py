"""A welcome, on G, to the swaying gutgeori."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import chimes, gayageum, geomungo, janggu, jing, yanggeum
from tools.sound.music.sustained import ajaeng, daegeum, danso, haegeum, saenghwang

_OPENING = "D - G  G - A  /B~ - -  - AB A | G - E  G - ^A  D~ - -  - - . |"
_QUESTION = _OPENING + "D - G  G - A  B - d  ^e - d | B - dB  A - G  A~ - -  - - ."
_ANSWER = _OPENING + "D - G  G - A  B - d  e - g | d - B  A - BA  G~ - -  - - ."
_RIPPLE = Line(gayageum, -6, "3 - 4  5 - 6  3 - 4  6 5 4")
_WAVES = Line(gayageum, -6, "3 4 5  6 7 6  3 4 5  7 6 5")
_BASS = Line(geomungo, -7, "1 - -  - - 2  1 - -  - - -")
_CHORD = Line(saenghwang, -12, "4+6 - -  - - -  4+6 - -  - - -")
_GUTGEORI = Line(janggu, -12, "O . .i  x o iii  o . .i  x o x")

LAUNCHER = Piece(
    "launcher",
    0.29,
    (3, 3, 3, 3),
    (
        Section(
            "The gate opens",
            "G C E D",
            Line(
                gayageum,
                -1,
                """G, - D  G - A  /B~ - -  - - - | . . E  G - A  ^G - E  - - - |
                . . B,  E - G  /B~ - -  A - G | A~ - -  - - -  . . A,  B, D E""",
            ),
            Line(chimes, -11, "d . .  . . .  . . .  g . . | e . .  . . .  . . .  . . ."),
            Line(geomungo, -8, "1"),
            level=-2,
        ),
        Section("The theme", "G CD GE CD", Line(daegeum, 0, _QUESTION), _RIPPLE, _BASS, _GUTGEORI),
        Section(
            "The zither answers",
            "G CD EC DG",
            Line(gayageum, -1, _ANSWER),
            Line(
                daegeum,
                -4,
                """. . .  . . .  . . .  /d - - | e - -  - - -  d - B  A - . |
                B - -  - - -  G - -  - - E | A - -  - - -  B~ - -  - - .""",
            ),
            Line(gayageum, -9, "3 - -  4 - -  3 - -  4 - -"),
            *(_BASS, _GUTGEORI),
        ),
        Section(
            "Over the roofs",
            "C GE BA CD",
            Line(
                daegeum,
                0.5,
                """/d - -  e - d  g~ - -  e - d | e - d  B - A  B~ - -  - - . |
                d - e  d - B  A - B  AG E - | G - A  B - d  A~ - -  - - .""",
            ),
            *(_WAVES, _CHORD, _BASS, _GUTGEORI),
        ),
        Section(
            "A fiddle in the shade",
            "E C G D E C A D",
            Line(
                haegeum,
                -1,
                """/B~ - -  - - -  A - B  d - B | ^A - G  E - G  E~ - -  - - . |
                D - E  G - A  B~ - -  d - B | A~ - -  - - -  - - -  . . . |
                /e~ - -  - - -  d - e  g - e | ^e - d  B - A  G~ - -  - - . |
                A - B  A - G  E - G  A - B | A~ - -  - - -  - - -  . . .""",
            ),
            Line(gayageum, -8, "3 - -  5 - -  6 - -  - - 4"),
            Line(ajaeng, -9, "1 - -  - - -  - - -  - - ."),
            Line(chimes, -14, ". | . | . | . . .  . . .  a . .  d . ."),
            level=-3,
        ),
        Section(
            "A dance in the yard",
            "G E C D G E C D",
            Line(
                yanggeum,
                -1,
                """G A B  d - B  A B A  G - . | E G A  B - G  E G E  D - . |
                E G A  G A B  e - d  B A G | A - A  d - A  D - -  . . . |
                G A B  d - e  g e d  B - . | e d B  d B A  B A G  E - . |
                E G A  G A B  e - g  e d B | A B d  e d B  A - A  d - .""",
            ),
            Line(
                danso,
                -5,
                """. | . | . | . . .  . . .  . . A  B d e |
                g - -  - - -  d - -  - - . | g - -  - - -  e - -  - - . |
                g - -  - - a  g - -  e - - | d~ - -  - - -  - - -  . . .""",
            ),
            Line(gayageum, -8, ". 4+5 .  . 4+5 .  . 5+6 .  . 4+5 ."),
            Line(geomungo, -6, "1 - .  2 - .  1 - 1  2 - ."),
            Line(janggu, -10, "O . x  o x i  o . x  o x i | O . x  o x i  O x x  o x ii"),
        ),
        Section(
            "Everyone has the theme",
            "G CD GE CD G CD EC DG",
            Line(daegeum, 0, f"{_QUESTION} | {_ANSWER}"),
            Line(danso, -7, f"{_QUESTION} | {_ANSWER}", octave=1),
            Line(jing, -15, "G, | . | . | ."),
            *(_WAVES, _CHORD, _BASS, _GUTGEORI),
            level=0.5,
        ),
    ),
)
