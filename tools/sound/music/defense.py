"""Holding the wall, on E: a steady march, and a headlong one for as long as a boss lives."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import buk, gayageum, geomungo, janggu, jing
from tools.sound.music.sustained import daegeum, haegeum, piri, saenghwang

_CALL = "E - -  B - -  A - B  ^A - G | E - G  A - G  E~ - -  - - . |"
_THEME = _CALL + "E - -  B - -  d - e  ^d - B | A - B  d - A  B~ - -  - - ."
_ANSWER = _CALL + "G - A  B - d  e - d  B - A | G - A  ^G - D  E~ - -  - - ."
_TREAD = Line(geomungo, -5, "1 - -  2 - 1  1 - -  2 - -")
_STRUM = Line(gayageum, -7, "3 - 5  4 - 5  3 - 5  6 5 4")
_TARYEONG = Line(
    janggu,
    -10,
    """O . .  x . i  o . x  o x . | O . .  x . i  o . x  o . . |
    O . .  x . i  o . x  o x . | O . x  O . x  o x ii  o x .""",
)
_CHORD = Line(saenghwang, -12, "4+6 - -  - - -  4+6 - -  - - -")

# A, A', B, a lull, and A' again.
DEFENSE = Piece(
    "defense",
    0.225,
    (3, 3, 3, 3),
    (
        Section("E CE EG DB", Line(gayageum, -1, _THEME), _CHORD, _TREAD, _TARYEONG),
        Section("E CE GC DE", Line(daegeum, 0, _ANSWER), _STRUM, _TREAD, _TARYEONG),
        Section(
            "C GD CA B",
            Line(
                daegeum,
                0,
                """/e - -  - - d  e - g  ^e - d | B - d  B - G  A~ - -  - - . |
                /e - -  - - g  a - g  e - d | e - d  B - A  B~ - -  - - .""",
            ),
            Line(gayageum, -7, "3 4 5  6 5 4  3 4 5  7 6 5"),
            _CHORD,
            _TREAD,
            _TARYEONG,
        ),
        Section(
            "A E C D",
            Line(
                gayageum,
                -2,
                """A~ - -  - - -  . e d  B A G | E~ - -  - - -  . . .  D E G |
                /A - -  G - -  E - G  A - B | A~ - -  - - -  D E G  A B d""",
            ),
            _CHORD,
            Line(geomungo, -6, "1 - -  - - -  2 - -  - - -"),
            Line(buk, -13, "O . .  . . .  o . x  . . ."),
        ),
        Section(
            "E CE GC DE",
            Line(haegeum, -1, _ANSWER),
            Line(
                daegeum,
                -6,
                """e - -  - - -  - - -  d - - | e - -  - - d  B - d  e - . |
                d - -  - - -  g - -  e - - | d - -  - - A  B~ - -  - - .""",
            ),
            _STRUM,
            _TREAD,
            _TARYEONG,
        ),
    ),
    echo=0.25,
)

_THREAT = "/B - - - - - A B | ^d - B - A - G - | A - - G E - D - | E~ - - - - - . . |"
_RIFF = Line(geomungo, -3, "1 - 1 2 - 1 2 -")
_HWIMORI = Line(janggu, -8, "O . x i o x o . | O . O . o x o xi")
_WAR_DRUM = Line(buk, -9, "O . . o . . o .")
_GONG = Line(jing, -11, "E, . . . . . . ." + " | . . . . . . . ." * 3)

# A, B over a bass that climbs, and the zither's break.
BOSS = Piece(
    "defense_boss",
    0.21,
    (3, 3, 2),
    (
        Section(
            "E E C E E G A B",
            Line(
                piri,
                -1,
                _THREAT
                + "/B - - - - - d e | ^g - e - d - B - | A - - B d - e - | B~ - - - - - . .",
            ),
            Line(gayageum, -8, "3 4 5 3 4 5 6 5"),
            *(_RIFF, _HWIMORI, _WAR_DRUM, _GONG),
        ),
        Section(
            "A A B B C C D D",
            Line(
                daegeum,
                0,
                """/e - - d - - e - | A~ - - - - - . . | /e - - d - - e d | B~ - - - - - . . |
                /g - - e - - g - | a - - g - - e - | d - - e - - ^d B | A~ - - - - - . .""",
            ),
            Line(gayageum, -7, "5 4 3 6 5 4 7 6"),
            Line(saenghwang, -11, "4+6 - - - - - - -"),
            *(_RIFF, _HWIMORI),
        ),
        Section(
            "E E C E E G D B",
            Line(
                gayageum,
                -1,
                """B B AB e - B A B | d B AG A - G E D | E E GA B - A G A | E~ - - . E G A B |
                e e de g - e d e | d B AB d - B A G | A A GA d - e d A | B~ - - . B, D E G""",
            ),
            Line(haegeum, -8, "4 - - - - - - - | - - - - - - . ."),
            *(_RIFF, _HWIMORI, _WAR_DRUM, _GONG),
        ),
    ),
    echo=0.22,
)
