"""Which font draws a language. Arcade's own have no Hangul, so Korean needs one of the system's."""

from functools import cache

import arcade
import pyglet.font

LATIN = "Liberation Sans"
_HANGUL = (
    "Malgun Gothic",
    "Apple SD Gothic Neo",
    "Noto Sans CJK KR",
    "Noto Sans KR",
    "NanumBarunGothic",
    "NanumGothic",
)
_SMALLEST_REGULAR_HANGUL = 12  # in pixels


def is_too_thin(font: str, pixels: float) -> bool:
    """Small Hangul has strokes of less than a pixel, which fade unless it is set in bold."""
    return font != LATIN and pixels < _SMALLEST_REGULAR_HANGUL


def load_fonts() -> None:
    for weight in ("Regular", "Bold"):
        arcade.load_font(f":system:fonts/ttf/Liberation/Liberation_Sans_{weight}.ttf")


@cache
def font_for(language: str) -> str | None:
    """None where the language would be drawn as boxes."""
    return next(filter(pyglet.font.have_font, _HANGUL), None) if language == "ko" else LATIN
