import base64
import struct
import zlib

import pytest
from PIL import Image

from game.core.problems import DataError
from game.tiled.painter import paint_map
from game.tiled.reader import read_map
from tests.support.maps import write_map

RED, BLUE, CLEAR = (255, 0, 0, 255), (0, 0, 255, 255), (0, 0, 0, 0)
MIRRORED = 1 << 31


def tile_map(folder, data, image="sheet.png", **layer):
    sheet = Image.new("RGBA", (32, 32), RED)
    sheet.paste(BLUE, (16, 0, 32, 32))
    sheet.save(folder / "sheet.png")
    tileset = {"firstgid": 1, "name": "two", "image": image, "tilewidth": 32, "tileheight": 32}
    layers = [{"type": "tilelayer", "name": "ground", "data": data, **layer}]
    return write_map(folder / "map.json", [], layers, tilesets=[tileset])


@pytest.mark.parametrize("packed", [False, True])
def test_tiles_are_painted_where_they_lie_with_their_flips(tmp_path, packed):
    cells, layer = [1, 1 | MIRRORED, *[0] * 48], {}
    if packed:
        cells = base64.b64encode(zlib.compress(struct.pack("<50I", *cells))).decode()
        layer = {"compression": "zlib"}
    picture = paint_map(read_map(tile_map(tmp_path, cells, **layer)), 320, 160)
    assert [picture.getpixel((x, 5)) for x in (5, 25, 37, 57, 70)] == [RED, BLUE, BLUE, RED, CLEAR]


@pytest.mark.parametrize(
    ("data", "image", "message"),
    [
        ([1] * 50, "gone.png", "tileset 'two' names 'gone.png', which is missing"),
        ([0] * 12 + [7] + [0] * 37, "sheet.png", "layer 'ground', cell 2,1: no tileset has tile 7"),
        ([1] * 49, "sheet.png", "doesn't hold 50 cells"),
    ],
)
def test_a_broken_map_names_what_is_wrong(tmp_path, data, image, message):
    with pytest.raises(DataError, match=f"map.json.*{message}"):
        read_map(tile_map(tmp_path, data, image))


def test_an_isometric_map_is_refused_by_name(tmp_path):
    with pytest.raises(DataError, match="isometric"):
        read_map(write_map(tmp_path / "map.json", orientation="isometric"))


def test_what_is_not_drawn_gives_a_warning(tmp_path):
    (warning,) = read_map(tile_map(tmp_path, [1] * 50, parallaxx=0.5)).warnings
    assert "layer 'ground' has a parallax factor" in str(warning)
