"""The game's own sheets, which tools/art/characters draws."""

from itertools import pairwise

from PIL import Image, ImageChops, ImageFilter, ImageStat

from game.engine.content.mods.loading import Assets
from tests.support.defense import shipped

TABLES = shipped().tables


def frames(sheet, clip):
    width, height = sheet.frame
    with Image.open(Assets().find(sheet.file)) as image:
        for number in dict.fromkeys(getattr(sheet.clips, clip).frames):
            row, column = divmod(number, image.width // width)
            left, top = column * width, row * height
            yield image.crop((left, top, left + width, top + height)).convert("RGBA")


def different(pictures):
    return len({picture.tobytes() for picture in pictures})


def test_every_unit_idles_and_attacks_and_every_enemy_dies():
    for kind, row in TABLES.units.items():
        assert different([*frames(row.sprite, "idle"), *frames(row.sprite, "attack")]) >= 12, kind
    for kind, row in TABLES.enemies.items():
        assert different(frames(row.sprite, "die")) >= (18 if row.boss else 8), kind


def test_every_enemy_has_a_pale_line_around_a_dark_one_so_that_it_shows_on_any_ground():
    for kind, row in TABLES.enemies.items():
        picture = next(frames(row.sprite, "walk"))
        rings = [picture.getchannel("A").point(lambda alpha: 255 * (alpha > 245))]
        while len(rings) < 10:
            rings.append(rings[-1].filter(ImageFilter.BoxBlur(1)).point([0] * 255 + [255]))
        greys = [
            ImageStat.Stat(picture.convert("L"), ImageChops.subtract(outer, inner)).median[0]
            for outer, inner in pairwise(rings)
        ]
        assert max(greys[:2]) > 220 and min(greys) < 60, (kind, greys)
