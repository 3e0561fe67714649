"""Writes resources/fonts/lettering.ttf: `python -m tools.art.lettering`.

It needs `pip install -e ".[lettering]"`.
"""

from typing import Any

import shapely
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from shapely import affinity

from game.engine.paths import RESOURCES
from tools.art.lettering import hangul, latin
from tools.art.lettering.outlines import Shape

FILE = RESOURCES / "fonts" / "lettering.ttf"
_UNITS, _EM = 6, 172  # the font's units in one of the logo's, and the logo's in an em
_BEARING, _SPACE = 6, 48
_TILTS = (-1.6, 1, -0.8, 1.6, 0, -1.2, 0.8)  # in degrees: the logo's letters lean a little too
_SLANTED = "AVWYTLvwyatl"  # their corners may come closer to a neighbour


def _glyph(shape: Shape) -> Any:
    pen = TTGlyphPen(None)
    placing = [_UNITS, 0, 0, -_UNITS, 0, latin.BASELINE * _UNITS]
    for polygon in shapely.get_parts(affinity.affine_transform(shape, placing)):
        for ring in shapely.get_rings(shapely.orient_polygons(polygon, exterior_cw=True)):
            start, *rest = ((round(x), round(y)) for x, y in ring.coords[:-1])
            pen.moveTo(start)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
    return pen.glyph()


def main() -> None:
    glyphs = {".notdef": _glyph(shapely.box(10, 0, 90, 130)), " ": TTGlyphPen(None).glyph()}
    widths: dict[str, float] = {".notdef": 100, " ": _SPACE}
    for letter, shape in latin.shapes():
        if letter.isalpha():
            shape = affinity.rotate(shape, _TILTS[ord(letter.upper()) % len(_TILTS)])
        (left, _, right, _), bearing = shape.bounds, 2 if letter in _SLANTED else _BEARING
        glyphs[letter] = _glyph(affinity.translate(shape, bearing - left))
        widths[letter] = right - left + 2 * bearing
    parts: dict[int, str] = {}
    for syllable, shapes in hangul.syllables():
        pen = TTGlyphPen(glyphs)
        for shape in shapes:
            if id(shape) not in parts:
                name = parts[id(shape)] = f"part{len(parts)}"
                glyphs[name], widths[name] = _glyph(affinity.translate(shape, 7, hangul.TOP)), 0
            pen.addComponent(parts[id(shape)], (1, 0, 0, 1, 0, 0))
        glyphs[syllable], widths[syllable] = pen.glyph(), hangul.WIDTH + 14
    _write(glyphs, widths)


def _write(glyphs: dict[str, Any], widths: dict[str, float]) -> None:
    font, ascent, descent = FontBuilder(_EM * _UNITS), 172 * _UNITS, 36 * _UNITS
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(name): name for name in glyphs if len(name) == 1})
    font.setupGlyf(glyphs)
    lefts = {name: getattr(glyph, "xMin", 0) for name, glyph in glyphs.items()}
    font.setupHorizontalMetrics({n: (round(widths[n] * _UNITS), lefts[n]) for n in glyphs})
    font.setupHorizontalHeader(ascent=ascent, descent=-descent)
    font.setupNameTable({"familyName": "Madang Lettering", "styleName": "Regular"})
    font.setupOS2(usWinAscent=ascent, usWinDescent=descent)
    font.setupPost(keepGlyphNames=False)
    font.setupMaxp()
    # FreeType would otherwise hint it by itself, which is slow and straightens the letters.
    font.font["maxp"].maxSizeOfInstructions = 1
    font.updateHead(created=0, modified=0)  # so that the same source gives the same file
    font.font.recalcTimestamp = False
    font.save(FILE)


if __name__ == "__main__":
    main()
