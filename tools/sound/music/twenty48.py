"""On G, to dongsalpuri. Its notes come in pairs that join, as the tiles do."""

from tools.sound.music.notation import Line, Piece, Section
from tools.sound.music.struck import buk, chimes, gayageum, geomungo, janggu, yanggeum
from tools.sound.music.sustained import danso, haegeum, saenghwang

_PAIRS = "G G B - A A d - | B B e d B - . . | G G B - A A d - |"
_AMBLE = Line(geomungo, -6, "1 - - 2 - - 1 -")
_OFF_BEATS = Line(gayageum, -8, "3 - 4+5 - 3 4 5+6 -")
_DONGSALPURI = Line(janggu, -14, "O . x i o x o . | O . x i o x .i x")

TWENTY48 = Piece(
    "2048",
    0.33,
    (2, 2, 2, 2),
    (
        Section(
            "Two tiles",
            "G E C D",
            Line(
                yanggeum,
                -2,
                "G - . . . . . . | B - . . B - . . | E E . . G G . . | A A d - . . . .",
            ),
            Line(
                chimes, -6, ". . G . . . g . | . . B . . . b . | . . e . . . g . | . . . . d d a ."
            ),
            Line(geomungo, -6, "1 - - - - - 2 -"),
            level=-2,
        ),
        Section(
            "Pairs",
            "GD E GD CD",
            Line(yanggeum, -1, _PAIRS + "E E G B A - . ."),
            *(_OFF_BEATS, _AMBLE, _DONGSALPURI),
        ),
        Section(
            "They join",
            "GD E GD CG",
            Line(yanggeum, -1, _PAIRS + "e d BA A G - . ."),
            Line(
                danso, -8, "d - - - - - - . | g - - - e - . . | d - - - - - - . | G - - A B - - ."
            ),
            *(_OFF_BEATS, _AMBLE, _DONGSALPURI),
        ),
        Section(
            "A long slide",
            "C G A D C G AD G",
            Line(
                danso,
                -1,
                """/e - - d e - g - | d - - B G - . . | A - - B d - ^e d | A~ - - - - - . . |
                /e - - g a - g - | d - - e B - . . | A - e - d - B A | G~ - - - - - . .""",
            ),
            Line(gayageum, -7, "3 4 5 6 7 6 5 4"),
            *(_AMBLE, _DONGSALPURI),
        ),
        Section(
            "No room",
            "E B C D E B A D",
            Line(
                gayageum,
                -2,
                """B~ - - - G A B e | d - - B A~ - - - | G - - - E G A B | /A~ - - - . D E D |
                E~ - - - B, D E G | B - - A D~ - - - | E - - - A, D E G | /A~ - - - - - . .""",
            ),
            Line(saenghwang, -10, "4+6"),
            Line(geomungo, -7, "1 - - - - - 2 -"),
            level=-2.5,
        ),
        Section(
            "Doubling: one note to the bar, then two, four and eight",
            "E C G D E C A D",
            Line(
                yanggeum,
                -2,
                """e | e - - - g - - - | d - d - g - g - | A A d d e e a a |
                B B e e g g b b | ee gg ee dd BB GG EE GG |
                AA dd ee aa ee dd AA dd | dd ee aa - d - . .""",
            ),
            Line(chimes, -10, "5 | 5 . . . 6 . . . | 5 . 6 . 7 . 6 . | 5 . 6 . 7 . 7 .", octave=1),
            Line(geomungo, -5, "1 . 1 . 2 . 2 ."),
            Line(buk, -12, "o . . . x . . . | o . x . o . x . | o . x i o . x i | o i x i o x x x"),
            level=-0.5,
        ),
        Section(
            "A large tile",
            "C D G E C D",
            Line(
                haegeum,
                -1,
                """/g - - - e - g - | a~ - - - d - - . | g - d - B - d - | e~ - - - - - . . |
                e - g - e - d B | A~ - - - - - . .""",
            ),
            Line(gayageum, -7, "3 4 5 6 7 6 5 4"),
            Line(saenghwang, -11, "4+6"),
            *(_AMBLE, _DONGSALPURI),
            level=0.5,
        ),
        Section(
            "Pairs again",
            "GD E GD CD GD E GD CG",
            Line(danso, -1, f"{_PAIRS} E E G B A - . . | {_PAIRS} e d BA A G~ - - ."),
            Line(yanggeum, -8, ". 5 . 7 . 5 6 7", octave=1),
            Line(chimes, -12, ". | . . . . . . g b | . | . . . . . d g ."),
            *(_OFF_BEATS, _AMBLE, _DONGSALPURI),
            level=0.5,
        ),
        Section(
            "A new board",
            "C D",
            Line(gayageum, -2, "e e d - B B A - | E E D - - - . ."),
            _AMBLE,
            level=-1.5,
        ),
    ),
    echo=0.32,
)
