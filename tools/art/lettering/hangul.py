"""All 11,172 syllables, each put together from a first consonant, a vowel and a last consonant.

A consonant is a skeleton that is fitted into its box, and drawn as thick as that box allows.
"""

from collections.abc import Iterator
from functools import cache
from itertools import product
from typing import NamedTuple

import shapely
from shapely import affinity

from tools.art.lettering.outlines import Shape, lines_of, oval, softened

WIDTH, TOP = 160, -14
"""A syllable's width, and where its top is. It is 156 tall, and parts are placed from its top."""
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

_FIRSTS = "ㄱ ㄱㄱ ㄴ ㄷ ㄷㄷ ㄹ ㅁ ㅂ ㅂㅂ ㅅ ㅅㅅ ㅇ ㅈ ㅈㅈ ㅊ ㅋ ㅌ ㅍ ㅎ"
_LASTS = (
    " ㄱ ㄱㄱ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ"
    " ㅁ ㅂ ㅂㅅ ㅅ ㅅㅅ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ"
)
_VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ"
_GAP = 0.62  # between two strokes, as a share of their thickness


class Skeleton(NamedTuple):
    path: str
    """In a square of 100."""
    columns: float
    rows: float
    """How many strokes need room, across and down."""


def _legs(top: int) -> str:
    return f"M50 {top}Q44 76 0 100M50 {top}Q56 76 100 100"


_CONSONANTS = {
    "ㄱ": Skeleton("M0 0H100V100", 1.6, 1.8),
    "ㄴ": Skeleton("M0 0V100H100", 1.6, 1.8),
    "ㄷ": Skeleton("M98 0H0V100H100", 1.6, 2.1),
    "ㄹ": Skeleton("M0 0H100V50H0V100H100", 1.8, 3),
    "ㅁ": Skeleton("M0 0H100V100H0Z", 2.1, 2.1),
    "ㅂ": Skeleton("M0 0V100H100V0M0 36H100", 2.1, 2.7),
    "ㅅ": Skeleton("M50 0V12" + _legs(12), 2.1, 1.9),
    "ㅇ": Skeleton(oval(50, 50, 50, 50), 2.2, 2.2),
    "ㅈ": Skeleton("M2 0H98" + _legs(4), 2.2, 2.3),
    "ㅊ": Skeleton("M50 0V26M2 26H98" + _legs(30), 2.2, 2.8),
    "ㅋ": Skeleton("M0 0H100V100M0 54H100", 1.8, 2.7),
    "ㅌ": Skeleton("M98 0H0V100H100M0 50H94", 1.8, 3),
    "ㅍ": Skeleton("M0 0H100M0 100H100M20 0V100M80 0V100", 2.7, 2.2),
    "ㅎ": Skeleton("M50 0V16M0 16H100" + oval(50, 76, 40, 24), 2.5, 3.4),
}
# Beside an upright vowel, these sweep to the left.
_SWEPT = {
    "ㄱ": Skeleton("M0 0H100Q100 70 10 100", 1.9, 2),
    "ㅋ": Skeleton("M0 0H100Q100 76 14 100M0 44H86", 2, 3),
}


def _thickness(room: float, strokes: float, most: float) -> float:
    return min(most, room / (strokes + _GAP * (strokes - 1)))


def _consonant(skeleton: Skeleton, box: Box) -> Shape:
    left, top, right, bottom = box
    wide = _thickness(right - left, skeleton.columns, 30)
    tall = _thickness(bottom - top, skeleton.rows, 27)
    wide, tall = min(wide, tall * 1.5), min(tall, wide * 1.3)
    # Drawn with a pen of 1 and then stretched, so that upright strokes can be the thicker.
    across, down = (right - left - wide) / wide / 100, (bottom - top - tall) / tall / 100
    lines = ([(x * across, y * down) for x, y in line] for line in lines_of(skeleton.path))
    strokes = [
        shapely.LineString(line).buffer(0.5, cap_style="square", join_style="mitre", mitre_limit=2)
        for line in lines
    ]
    placing = [wide, 0, 0, tall, left + wide / 2, top + tall / 2]
    shape = affinity.affine_transform(shapely.union_all(strokes), placing)
    return softened(shape & shapely.box(*box), min(wide, tall) * 0.27)


@cache
def _consonants(letters: str, box: Box, is_swept: bool = False) -> Shape:
    """One, or two side by side."""
    left, top, right, bottom = box
    middle = (left + right) / 2
    boxes = [(left - 3, top, middle - 3, bottom), (middle + 3, top, right + 3, bottom)]
    skeletons = _CONSONANTS | _SWEPT if is_swept else _CONSONANTS
    pairs = zip(letters, boxes if letters[1:] else [box], strict=True)
    return shapely.union_all([_consonant(skeletons[letter], each) for letter, each in pairs])


class Upright(NamedTuple):
    stems: tuple[tuple[int, int], ...]
    arm: tuple[int, int]
    arms: int
    room: int
    """Where the consonant beside it ends."""


_A, _AE = (
    Upright(((105, 135),), (130, 162), 1, 92),
    Upright(((90, 115), (133, 158)), (110, 138), 1, 78),
)
_EO, _E = (
    Upright(((126, 156),), (94, 130), 1, 89),
    Upright(((97, 121), (134, 158)), (76, 102), 1, 71),
)
_UPRIGHTS = {
    "ㅣ": Upright(((120, 151),), (0, 0), 0, 100),
    **dict(zip("ㅏㅐㅓㅔ", (_A, _AE, _EO, _E), strict=True)),
    **{v: each._replace(arms=2) for v, each in zip("ㅑㅒㅕㅖ", (_A, _AE, _EO, _E), strict=True)},
}
# For a flat vowel: where the consonant ends, the top and bottom of the bar, and where a stub ends.
# The first row is for an open syllable, and the second for one with a last consonant.
_FLATS = {
    "ㅗ": ((90, 123, 150, 94), (56, 73, 92, 54)),
    "ㅜ": ((74, 86, 112, 156), (55, 64, 83, 104)),
    "ㅡ": ((102, 121, 148, 121), (60, 70, 90, 70)),
}
_FLATS |= {"ㅛ": _FLATS["ㅗ"], "ㅠ": _FLATS["ㅜ"]}
_FLATS_BESIDE = {
    "ㅗ": ((84, 113, 138, 86), (55, 72, 90, 54)),
    "ㅜ": ((68, 79, 102, 154), (50, 57, 73, 96)),
    "ㅡ": ((94, 110, 136, 110), (60, 70, 89, 70)),
}


def _upright(upright: Upright, bottom: int, arm_at: float, thick: float) -> list[Box]:
    steps = {0: (), 1: (0,), 2: (-0.92, 0.92)}[upright.arms]
    (left, right), middles = upright.arm, [arm_at + step * thick for step in steps]
    arms: list[Box] = [(left, y - thick / 2, right, y + thick / 2) for y in middles]
    return arms + [(left, 0, right, bottom) for left, right in upright.stems]


def _flat(letter: str, levels: tuple[int, int, int, int], right: int) -> list[Box]:
    _, top, bottom, end = levels
    middles = (right * 0.32, right * 0.68) if letter in "ㅛㅠ" else (right / 2,)
    stubs: list[Box] = [(x - 14, min(top, end), x + 14, max(bottom, end)) for x in middles]
    return [(0, top, right, bottom), *stubs]


@cache
def _vowel(letters: str, is_closed: bool) -> tuple[Shape, Box, Box]:
    """Its shape, and the boxes that it leaves for the first and the last consonant."""
    upright, first = _UPRIGHTS.get(letters[-1]), letters[0]
    head: Box
    if upright and not letters[1:]:
        bars = _upright(upright, *((87, 42, 20) if is_closed else (156, 73, 26)))
        head = (0, 3, upright.room, 81) if is_closed else (0, 14, upright.room, 136)
        foot = (22, 96, 154, 157)
    elif upright:
        levels = _FLATS_BESIDE[first][is_closed]
        arms = ((126, 20), (86, 14)) if first == "ㅜ" else ((73, 25), (44, 20))
        right = upright.stems[0][0] - 7
        bars = _upright(upright, 94 if is_closed else 156, *arms[is_closed])
        bars += _flat(first, levels, right)
        head, foot = (5, 0 if is_closed else 4, right - 7, levels[0]), (22, 102, 152, 157)
    else:
        levels = _FLATS[first][is_closed]
        bars = _flat(first, levels, WIDTH)
        head, foot = (17, 0 if is_closed else 3, 143, levels[0]), (17, 101, 143, 157)
    return softened(shapely.union_all([shapely.box(*bar) for bar in bars]), 5.5), head, foot


def syllables() -> Iterator[tuple[str, list[Shape]]]:
    """Each with its parts. A part that several have is the same object in all."""
    parts = product(_FIRSTS.split(), _VOWELS.split(), _LASTS.split(" "))
    for code, (first, vowel, last) in enumerate(parts, ord("가")):
        shape, head, foot = _vowel(vowel, bool(last))
        shapes = [_consonants(first, head, vowel in _UPRIGHTS), shape]
        yield chr(code), [*shapes, _consonants(last, foot)] if last else shapes
