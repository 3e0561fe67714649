"""The road, on D, to the three beats of semachi; and a fight, on A, to the limping eonmori."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import buk, chimes, gayageum, geomungo, janggu, jing, yanggeum
from tools.sound.music.sustained import ajaeng, daegeum, danso, haegeum, piri, saenghwang

_SETTING_OUT = """A - -  d - -  ^e - d | B - A  B - d  A~ - - | G - -  A - B  ^A - G |
    E - G  E - D  E~ - . |"""
_HOMEWARD = """G - A  B - d  e - d | B - dB  A - G  E~ - - | A - B  ^A - G  E - GE |
    D~ - -  - - -  - . ."""
_STRIDE = Line(geomungo, -7, "1 - -  - - -  2 - -")
_BROOK = Line(gayageum, -6, "3 4 5  6 7 6  5 6 4")
_SEMACHI = Line(janggu, -13, "O . .  O . x  o x . | O . .  o . x  o x ii")

ROAD = Piece(
    "rpg",
    0.245,
    (3, 3, 3),
    (
        Section(
            "Dawn",
            "D G C A",
            Line(gayageum, -2, "3 - 4  5 - 6  7 - - | 3 - 4  5 - 7  6 - -"),
            Line(
                danso, -5, ". | . . .  d - e  ^a - - | g~ - -  - - -  e - d | e~ - -  - - -  . . ."
            ),
            Line(geomungo, -8, "1"),
            level=-2,
        ),
        Section(
            "Setting out",
            "D G C A D E C A",
            Line(
                daegeum,
                0,
                _SETTING_OUT
                + """A - -  d - -  e - g | e - d  B - A  B~ - - |
                G - A  B - d  ^B - G | A~ - -  - - -  - . .""",
            ),
            Line(gayageum, -6, "3 - 4  5 - 6  5 - 4"),
            *(_STRIDE, _SEMACHI),
        ),
        Section(
            "The zither walks along",
            "D G C A G E A D",
            Line(gayageum, -1, _SETTING_OUT + _HOMEWARD),
            Line(saenghwang, -11, "4+6"),
            Line(yanggeum, -12, ". . .  5 - -  7 - -", octave=1),
            *(_STRIDE, _SEMACHI),
        ),
        Section(
            "The pass",
            "E C G D E C A D",
            Line(
                haegeum,
                -1,
                """/B - -  - - d  e - - | ^g - e  d - e  - - - |
                d - B  A - G  B - d | A~ - -  - - -  - . . |
                /B - -  - - d  e - - | g - e  ^d - B  G - - |
                A - B  A - G  E - G | D~ - -  - - -  - . .""",
            ),
            *(_BROOK, _STRIDE, _SEMACHI),
        ),
        Section(
            "A temple in the mist",
            "B B E E C G A A C D",
            Line(
                ajaeng,
                -2,
                """/B,~ | D - -  E - -  D - B, | /E~ | - - -  - - -  . . . |
                G - -  - - -  E - G | ^E - D  B,~ - -  - - . | A, - -  D - -  E - G |
                E~ - -  - - -  - - . | G - -  E - -  G - - | /A~ - -  - - -  - . .""",
            ),
            Line(chimes, -8, "7 . .  . . .  6 . . | . . .  5 . .  . . .", octave=1),
            Line(saenghwang, -11, "5+7"),
            Line(geomungo, -9, "1"),
            level=-3.5,
        ),
        Section(
            "Market day",
            "G G C D G E A D G G C D E C A A",
            Line(
                yanggeum,
                -1,
                """d - B  d - B  G A B | d - e  d - B  G - . | e - d  e - g  e d B |
                A - B  A - E  D - . | d - B  d - B  G A B | e - g  e - d  B - . |
                A B d  e d B  A G E | D - A  d - -  . . . |
                . | . . .  g e d  B A G | . | . . .  a e d  A E D |
                E G B  e B G  E G B | E G e  g e G  E G e |
                A d e  a e d  A d e | a - -  e - -  A - .""",
            ),
            Line(
                piri,
                -2,
                """. | . | . | . | . | . | . | . |
                /B - -  B - d  B - A | G~ - -  - - .  . . . | /e - -  e - g  e - d |
                d~ - -  - - .  . . . | B - d  e - -  d - B | G - A  B - -  A - G |
                A~ | - - -  - - -  . . .""",
            ),
            Line(gayageum, -8, ". . .  4+5 - .  5+6 - ."),
            Line(geomungo, -6, "1 - .  2 - .  2 - 1"),
            Line(janggu, -10, "O . x  O . x  o x i | O . x  o x x  o x ii"),
        ),
        Section(
            "Home in sight",
            "D G C A G E A D",
            Line(daegeum, 0, _SETTING_OUT + _HOMEWARD),
            Line(
                haegeum,
                -5,
                """D - -  - - -  A - - | G - -  - - -  D - . | E - -  - - -  - - D |
                A, - -  - - -  A - . | B - -  G - -  B - - | G - -  E - -  B, - . |
                E - -  D - -  A, - - | A~ - -  - - -  - . .""",
            ),
            Line(yanggeum, -11, "7 - -  6 - 5  6 - -", octave=1),
            Line(buk, -14, "O . .  . . .  o . ."),
            *(_BROOK, _STRIDE, _SEMACHI),
            level=1,
        ),
        Section(
            "Dusk",
            "C A",
            Line(gayageum, -2, "G - -  A - B  ^A - G | E~ - -  - - -  A, - -"),
            Line(saenghwang, -10, "4+6"),
            _STRIDE,
            level=-2,
        ),
    ),
    echo=0.32,
)

_CHALLENGE = """A - A  e -  d - e  ^d B | A - B  G -  A~ - -  - . |
    A - A  e -  g - e  ^d B | d - e  d B  e~ - -  - . |"""
_DEFIANCE = """/g - -  e -  d - e  g - | d - -  B -  G - A  B - |
    d - B  A G  E - G  B - | A~ - -  - -  - - -  . ."""
_LUNGE = Line(geomungo, -4, "1 - -  2 -  1 - 1  2 -")
_EONMORI = Line(janggu, -8, "O . x  o x  o . x  o . | O . x  o x  o i x  o xi")
_SPARRING = Line(gayageum, -7, "3 4 5  6 5  3 4 5  7 6")
_STAMP = Line(buk, -10, "O . .  . .  o . .  o .")

FIGHT = Piece(
    "rpg_battle",
    0.17,
    (3, 2, 3, 2),
    (
        Section(
            "Swords out",
            "A A GE DE",
            Line(
                gayageum,
                -2,
                """a g e  d B  A - -  . . | A, A, .  A, .  A, A, .  G, A, |
                g e d  B A  G - -  . . | D E G  A B  d e g  e g""",
            ),
            Line(jing, -11, "A, | . | . | ."),
            *(_LUNGE, _EONMORI),
        ),
        Section(
            "The challenge",
            "A GA A DE C G DE A",
            Line(daegeum, 0, _CHALLENGE + _DEFIANCE),
            *(_SPARRING, _LUNGE, _EONMORI),
        ),
        Section(
            "The foe replies",
            "C D E E C D G E",
            Line(
                piri,
                -1,
                """/E - -  - -  G - -  - - | A - -  - -  d - -  B A | B~ - -  - -  - - -  A G |
                E~ - -  - -  - - -  . . | /G - -  - -  A - -  B - | d - -  - -  e - -  d B |
                d - -  B -  A - B  d - | e~ - -  - -  - - -  . .""",
            ),
            Line(yanggeum, -9, "5 . 7  . 6  5 . 7  6 .", octave=1),
            *(_STAMP, _LUNGE, _EONMORI),
        ),
        Section(
            "The zither's turn",
            "A GA A DE C G DE A",
            Line(
                gayageum,
                -1,
                _CHALLENGE
                + """g e g  a g  e d e  g e | d B d  e d  B A G  A B |
                d B A  B G  E D E  G B | A~ - -  - -  E G A  B d""",
            ),
            Line(saenghwang, -10, "4+6 - -  - -  4+6 - -  - -"),
            *(_LUNGE, _EONMORI),
        ),
        Section(
            "Circling",
            "E E B B E E C D E E B B",
            Line(
                ajaeng,
                -2,
                """/E,~ | - - -  G, -  A, - -  - - | /B,~ | - - -  - -  . . .  . . |
                /E~ | - - -  D -  B, - -  A, - | G, - -  - -  E, - -  G, - |
                A,~ - -  - -  - - -  . . | B, - -  - -  D - -  E - |
                G - -  - -  E - -  D - | /B,~ | - - -  - -  - - -  . .""",
            ),
            Line(gayageum, -7, ". . .  . .  7 . 7  6 . | . . .  . .  7 6 5  . .", octave=1),
            Line(buk, -8, "O . .  . x  . . .  x . | o . .  . x  o . i  x i"),
            level=-3,
        ),
        Section(
            "Blow for blow",
            "A A C C D D E E",
            Line(
                yanggeum,
                -2,
                """A A B  d e  a - e  . . | . | G G A  B e  g - e  . . | . |
                d e d  A d  . . .  . . | d e a  e d  . . .  . . | e d B  . .  g e d  . . |
                B d e  g a  b - -  . .""",
                pan=0.5,
            ),
            Line(
                gayageum,
                -2,
                """. | e d B  A G  A~ - -  . . | . | e d B  A G  E~ - -  . . |
                . . .  . .  A B A  E D | . . .  . .  d B A  G A | . . .  A G  . . .  B A |
                B, D E  G A  B - -  . .""",
                pan=-0.5,
            ),
            Line(geomungo, -5, "1 . .  1 .  . . .  2 ."),
            Line(janggu, -7, "O . .  O .  . i i  x i | O . x  O .  o x x  o xx"),
        ),
        Section(
            "A second wind",
            "C G D E C G A A C D E E",
            Line(
                haegeum,
                -1,
                """/e - -  - -  g - -  e - | d~ - -  - -  B - -  d - | A - -  d -  e - -  a - |
                g - -  e -  e~ - -  - . | /e - -  - -  g - -  a - | b~ - -  - -  g - -  d - |
                e - -  g -  a~ - -  - - | - - -  - -  - - -  . . | g - -  e -  g - -  a - |
                a - -  e -  d - -  e - | /e~ | - - -  - -  - - -  . .""",
            ),
            Line(gayageum, -7, "3 4 5  6 7  6 5 4  5 4"),
            Line(saenghwang, -10, "4+6"),
            Line(geomungo, -5, "1 - -  - -  2 - -  1 -"),
            _STAMP,
        ),
        Section(
            "All together",
            "A GA A DE C G DE A",
            Line(piri, -2, _CHALLENGE + _DEFIANCE),
            Line(danso, -6, _CHALLENGE + _DEFIANCE, octave=1),
            Line(jing, -11, "A, | . | . | ."),
            *(_SPARRING, _LUNGE, _EONMORI, _STAMP),
            level=1,
        ),
        Section(
            "Catching breath",
            "A G C E A G D E",
            Line(
                daegeum,
                -2,
                """A - A  e -  - - -  - . | . | G - G  e -  - - -  - . | . |
                A - A  e -  a~ - -  - - | g - -  - -  d - -  - . | e - d  A -  - - -  - . | .""",
            ),
            Line(geomungo, -3, "1 - -  . .  1 . 1  2 . | 1 - -  . .  3 2 1  2 ."),
            Line(janggu, -10, "O . i  . i  o . i  x ."),
            level=-2,
        ),
    ),
    echo=0.24,
)
