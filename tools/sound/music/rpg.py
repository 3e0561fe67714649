"""The road, on D, to the three beats of semachi; and a fight, on A, to the limping eonmori."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import buk, gayageum, geomungo, janggu, yanggeum
from tools.sound.music.sustained import daegeum, haegeum, piri, saenghwang

_SETTING_OUT = """A - -  d - -  ^e - d | B - A  B - d  A~ - - | G - -  A - B  ^A - G |
    E - G  E - D  E~ - . |"""
_STRIDE = Line(geomungo, -7, "1 - -  - - -  2 - -")
_SEMACHI = Line(janggu, -13, "O . .  O . x  o x . | O . .  o . x  o x ii")

# A, A', B: eight bars each.
ROAD = Piece(
    "rpg",
    0.245,
    (3, 3, 3),
    (
        Section(
            "D G C A D E C A",
            Line(
                daegeum,
                0,
                _SETTING_OUT
                + """A - -  d - -  e - g | e - d  B - A  B~ - - |
                G - A  B - d  ^B - G | A~ - -  - - -  - . .""",
            ),
            Line(gayageum, -6, "3 - 4  5 - 6  5 - 4"),
            _STRIDE,
            _SEMACHI,
        ),
        Section(
            "D G C A G E A D",
            Line(
                gayageum,
                -1,
                _SETTING_OUT
                + """G - A  B - d  e - d | B - dB  A - G  E~ - - |
                A - B  ^A - G  E - GE | D~ - -  - - -  D E G""",
            ),
            Line(saenghwang, -11, "4+6 - -  - - -  - - -"),
            Line(yanggeum, -12, ". . .  5 - -  7 - -", octave=1),
            _STRIDE,
            _SEMACHI,
        ),
        Section(
            "E C G D E C A D",
            Line(
                haegeum,
                -1,
                """/B - -  - - d  e - - | ^g - e  d - e  - - - |
                d - B  A - G  B - d | A~ - -  - - -  - . . |
                /B - -  - - d  e - - | g - e  ^d - B  G - - |
                A - B  A - G  E - G | D~ - -  - - -  - . .""",
            ),
            Line(gayageum, -6, "3 4 5  6 7 6  5 6 4"),
            _STRIDE,
            _SEMACHI,
        ),
    ),
)

_CHALLENGE = """A - A  e -  d - e  ^d B | A - B  G -  A~ - -  - . |
    A - A  e -  g - e  ^d B | d - e  d B  e~ - -  - . |"""
_LUNGE = Line(geomungo, -4, "1 - -  2 -  1 - 1  2 -")
_EONMORI = Line(janggu, -8, "O . x  o x  o . x  o . | O . x  o x  o i x  o xi")
_SPARRING = Line(gayageum, -7, "3 4 5  6 5  3 4 5  7 6")

# A, B, and A with the tune in other hands.
FIGHT = Piece(
    "rpg_battle",
    0.17,
    (3, 2, 3, 2),
    (
        Section(
            "A GA A DE C G DE A",
            Line(
                daegeum,
                0,
                _CHALLENGE
                + """/g - -  e -  d - e  g - | d - -  B -  G - A  B - |
                d - B  A G  E - G  B - | A~ - -  - -  - - -  . .""",
            ),
            *(_SPARRING, _LUNGE, _EONMORI),
        ),
        Section(
            "C D E E C D G E",
            Line(
                piri,
                -1,
                """/E - -  - -  G - -  - - | A - -  - -  d - -  B A | B~ - -  - -  - - -  A G |
                E~ - -  - -  - - -  . . | /G - -  - -  A - -  B - | d - -  - -  e - -  d B |
                d - -  B -  A - B  d - | e~ - -  - -  - - -  . .""",
            ),
            Line(yanggeum, -9, "5 . 7  . 6  5 . 7  6 .", octave=1),
            Line(buk, -10, "O . .  . .  o . .  o ."),
            *(_LUNGE, _EONMORI),
        ),
        Section(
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
    ),
    echo=0.22,
)
