"""Holding the wall, on E: a steady march, and a headlong one for as long as a boss lives."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import buk, chimes, gayageum, geomungo, janggu, jing, yanggeum
from tools.sound.music.sustained import ajaeng, daegeum, danso, haegeum, piri, saenghwang

_CALL = "E - -  B - -  A - B  ^A - G | E - G  A - G  E~ - -  - - . |"
_THEME = _CALL + "E - -  B - -  d - e  ^d - B | A - B  d - A  B~ - -  - - ."
_ANSWER = _CALL + "G - A  B - d  e - d  B - A | G - A  ^G - D  E~ - -  - - ."
_TREAD = Line(geomungo, -5, "1 - -  2 - 1  1 - -  2 - -")
_STRUM = Line(gayageum, -7, "3 - 5  4 - 5  3 - 5  6 5 4")
_RUNS = Line(gayageum, -7, "3 4 5  6 5 4  3 4 5  7 6 5")
_TARYEONG = Line(
    janggu,
    -10,
    """O . .  x . i  o . x  o x . | O . .  x . i  o . x  o . . |
    O . .  x . i  o . x  o x . | O . x  O . x  o x ii  o x .""",
)
_MARCH = Line(buk, -11, "O . .  . . .  o . o  O . .")
_CHORD = Line(saenghwang, -12, "4+6 - -  - - -  4+6 - -  - - -")
_DRONE = Line(ajaeng, -8, "1 - -  - - -  - - -  - - .")

DEFENSE = Piece(
    "defense",
    0.225,
    (3, 3, 3, 3),
    (
        Section(
            "The watch",
            "E E C D",
            Line(
                danso,
                -3,
                """. . .  . . .  E - -  /B - - | - - -  - - -  - - -  . . . |
                . . .  . . .  G - -  /e - - | d~ - -  - - -  A - -  - - .""",
            ),
            Line(geomungo, -4, "1 - -  . . 1  1 - -  . . ."),
            Line(buk, -7, "O . .  . . .  o . x  . . . | O . .  . . x  o . x  o o x"),
            level=-2,
        ),
        Section("The theme", "E CE EG DB", Line(gayageum, -1, _THEME), _CHORD, _TREAD, _TARYEONG),
        Section(
            "The flute answers", "E CE GC DE", Line(daegeum, 0, _ANSWER), _STRUM, _TREAD, _TARYEONG
        ),
        Section(
            "From the tower",
            "C GD CA B C GD AB E",
            Line(
                daegeum,
                0,
                """/e - -  - - d  e - g  ^e - d | B - d  B - G  A~ - -  - - . |
                /e - -  - - g  a - g  e - d | e - d  B - A  B~ - -  - - . |
                /g - -  - - e  g - a  ^g - e | d - e  d - B  d~ - -  - - . |
                e - d  A - B  d - B  A - G | E~ - -  - - -  - - -  . . .""",
            ),
            *(_RUNS, _CHORD, _TREAD, _TARYEONG),
        ),
        Section(
            "A lull",
            "A E C D A E C D",
            Line(
                gayageum,
                -1,
                """A~ - -  - - -  . e d  B A G | E~ - -  - - -  . . .  D E G |
                /A - -  G - -  E - G  A - B | A~ - -  - - -  . . .  A B d |
                /e~ - -  - - -  . g e  d B A | B~ - -  - - -  . . .  A G E |
                G - -  E - -  G - A  B - d | A~ - -  - - -  D E G  A B d""",
            ),
            Line(chimes, -12, ". | . . .  e . .  b . .  . . . | . | . . .  d . .  a . .  . . ."),
            Line(saenghwang, -11, "4+6"),
            Line(geomungo, -7, "1 - -  - - -  2 - -  - - -"),
            level=-3,
        ),
        Section(
            "The village turns out",
            "G D E C G D CA D",
            Line(
                piri,
                -1,
                """G - G  B - d  d~ - -  B - d | e - d  B - G  A~ - -  - - . |
                G - G  B - d  e~ - -  d - e | g - e  d - B  G~ - -  - - . |
                B - B  d - e  g~ - -  e - d | e - d  B - A  d~ - -  - - . |
                e - d  B - G  A - B  A - G | A~ - -  - - -  - - -  . . .""",
            ),
            Line(yanggeum, -9, ". 5 6  7 - .  . 6 5  6 - .", octave=1),
            Line(geomungo, -5, "1 - .  2 - .  1 - .  2 - 2"),
            *(_TARYEONG, _MARCH),
        ),
        Section(
            "Something on the road",
            "E E C C A A B B",
            Line(
                geomungo,
                -1,
                """E, - E,  G, - E,  B, - -  A, - G, | E,~ - -  - - -  . . .  . . D, |
                E, - E,  G, - A,  /E - -  D - B, | G,~ - -  - - -  . . .  . . G, |
                A, - A,  D - A,  E - -  D - B, | A, - A,  D - E  G - -  E - D |
                B, - B,  D - B,  E - D  B, - A, | B, B, B,  D D D  E E E  G A B""",
            ),
            Line(
                haegeum,
                -6,
                """. | . . .  /B~ - -  - - -  B> - . | . | . . .  /e~ - -  - - -  e> - . |
                A | e - -  - - -  - - -  - - . | d | B~ - -  - - -  - - -  - - .""",
            ),
            Line(
                buk,
                -6,
                """O . .  . . x  o . .  x . . | O . .  . . x  o . o  x . . |
                O . x  o . x  O . x  o . x | O . x  o o x  O o o  O o o""",
            ),
            level=-2,
        ),
        Section(
            "The wall holds",
            "E CE EG DB E CE GC DE",
            Line(haegeum, -1, f"{_THEME} | {_ANSWER}"),
            Line(
                daegeum,
                -4,
                """. | g - -  e - d  B~ - -  - - . | g - -  - - -  - - -  - - a |
                d - -  - - e  d~ - -  - - . | e - -  - - -  - - -  d - - |
                e - -  - - d  B - d  e - . | d - -  - - -  g - -  e - - |
                d - -  - - A  B~ - -  - - .""",
            ),
            Line(jing, -12, "E, | . | . | ."),
            *(_RUNS, _TREAD, _TARYEONG, _MARCH),
            level=1,
        ),
        Section(
            "Embers",
            "C G A B C G D E",
            Line(
                yanggeum,
                -2,
                """e - -  - - d  e - g  e - d | B - -  - - -  . . .  G A B |
                A - -  e - -  d - B  A - G | B - -  - - -  - - -  . . . |
                E - -  G - -  e - -  d - B | d - -  B - -  G - -  - - . |
                A - -  - - B  A - G  D - - | E - -  - - -  - - -  . . .""",
            ),
            Line(gayageum, -9, "3 - -  4 - -  5 - -  4 - -"),
            Line(janggu, -14, "O . .  . . i  o . .  x . ."),
            _DRONE,
            level=-2,
        ),
    ),
    echo=0.27,
)

_THREAT = "/B - - - - - A B | ^d - B - A - G - | A - - G E - D - | E~ - - - - - . . |"
_RISING = _THREAT + "/B - - - - - d e | ^g - e - d - B - | A - - B d - e - | B~ - - - - - . ."
_FALLING = _THREAT + "/e - - - - - g a | ^g - e - d - B - | d - - B A - G - | E~ - - - - - . ."
_RIFF = Line(geomungo, -3, "1 - 1 2 - 1 2 -")
_WHIRL = Line(gayageum, -8, "3 4 5 3 4 5 6 5")
_HWIMORI = Line(janggu, -8, "O . x i o x o . | O . O . o x o xi")
_WAR_DRUM = Line(buk, -9, "O . . o . . o .")
_GONG = Line(jing, -11, "E, | . | . | .")

BOSS = Piece(
    "defense_boss",
    0.21,
    (3, 3, 2),
    (
        Section(
            "Footsteps",
            "E E C B",
            Line(ajaeng, -2, "/E,~ | - - - - - - D, - | E, - - G, - - A, - | /B,~ - - - - - . ."),
            Line(
                buk, -4, "O . . O . . o . | O . . O . . o o | O . o O . o O o | O o o O o o OO OO"
            ),
            _GONG,
        ),
        Section(
            "The threat",
            "E E C E E G A B",
            Line(piri, -1, _RISING),
            *(_WHIRL, _RIFF, _HWIMORI, _WAR_DRUM),
        ),
        Section(
            "The bass climbs",
            "A A B B C C D D",
            Line(
                daegeum,
                0,
                """/e - - d - - e - | A~ - - - - - . . | /e - - d - - e d | B~ - - - - - . . |
                /g - - e - - g - | a - - g - - e - | d - - e - - ^d B | A~ - - - - - . .""",
            ),
            Line(gayageum, -7, "5 4 3 6 5 4 7 6"),
            Line(saenghwang, -11, "4+6"),
            *(_RIFF, _HWIMORI),
        ),
        Section(
            "The zither's break",
            "E E C E E G D B",
            Line(
                gayageum,
                -1,
                """B B AB e - B A B | d B AG A - G E D | E E GA B - A G A | E~ - - . E G A B |
                e e de g - e d e | d B AB d - B A G | A A GA d - e d A | B~ - - . B, D E G""",
            ),
            Line(haegeum, -8, "4 | - - - - - - . ."),
            *(_RIFF, _HWIMORI, _WAR_DRUM, _GONG),
        ),
        Section(
            "Drum against drum",
            "E E E E E E E E",
            Line(
                janggu,
                -2,
                """O . x O . x O x | O xi x o x o x . | . | . . . . . . x xi |
                O x xi O x xi O x | . | O xi x . . . O x | O xx xx O xx xx Ox Ox""",
                pan=0.6,
            ),
            Line(
                buk,
                -3,
                """o | o | O . x O . x O x | O oo o O o O . . |
                o | O o oo O o oo O x | . . . O oo o . . | O . o O . o O O""",
                pan=-0.6,
            ),
            Line(geomungo, -7, "1 - - . . . . . | . . . . . . D, -"),
            level=-1,
        ),
        Section(
            "The eye of the storm",
            "C C G G A A E E C D B B",
            Line(
                haegeum,
                -1,
                """/e~ | - - - d - - e - | d~ - - - - - B - | - - - - - - . . |
                /A~ | - - - B - - d - | B~ - - - - - G - | E~ - - - - - . . |
                G - - A - - B - | d - - e - - a - | /b~ | - - - - - - . .""",
            ),
            Line(yanggeum, -9, "5 . . 6 . . 7 .", octave=1),
            Line(ajaeng, -7, "1 - - - - - - ."),
            Line(buk, -12, "O . o . . . . ."),
            level=-3,
        ),
        Section(
            "The chase",
            "A A G G A A B B C C D B",
            Line(
                piri,
                -2,
                """A - A e - d e . | . | G - G d - B d . | . | A - A e - g a . | . |
                B - d e - d B . | . | e - e g - e g . | a - g e - d e . |
                d - d e - d a - | /b~ - - - - - . .""",
                pan=-0.45,
            ),
            Line(
                yanggeum,
                -2,
                """. | a g e d e d B A | . | g e d B d B A G | . | a g e g e d B A |
                . | B d e d B A B d | E G e E G e G e | E G e E G e G e |
                D A d D A d A d | B A G E D E G A""",
                pan=0.45,
            ),
            Line(geomungo, -4, "1 1 . 1 1 . 2 1"),
            _HWIMORI,
        ),
        Section(
            "The threat returns",
            "E E C E E G A B E E C E C E D E",
            Line(piri, -1, f"{_RISING} | {_FALLING}"),
            Line(ajaeng, -5, f"{_RISING} | {_FALLING}", octave=-1),
            Line(
                daegeum,
                -6,
                """. | . | . | . . . e g a b - |
                - | - - - - - - . . | a - - - - - g - | d~ - - - - - . .""",
            ),
            *(_WHIRL, _RIFF, _HWIMORI, _WAR_DRUM, _GONG),
            level=0.5,
        ),
        Section(
            "It is still standing",
            "C D E B",
            Line(gayageum, -2, "g e d e d B d B | A B A G A G E D | E - - B, - - E - | B,~"),
            *(_RIFF, _WAR_DRUM),
        ),
    ),
    echo=0.24,
)
