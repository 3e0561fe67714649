import base64
import json
import random
import re
import shutil
import tracemalloc
import zlib
from contextlib import suppress

import pytest
import zstandard

from game.engine.problems import DataError
from game.engine.tiled.painter import paint_map
from game.engine.tiled.reader import read_map
from tests.support.maps import tile_layer, tileset, write_json, write_map
from tests.support.pictures import CASES, case_maps

FULL = [1] * 50


def refusal(path):
    with pytest.raises(DataError) as caught:
        read_map(path)
    return str(caught.value)


def packed(raw, compression):
    compress = zstandard.compress if compression == "zstd" else zlib.compress
    return tile_layer(base64.b64encode(compress(raw)).decode(), compression=compression)


@pytest.mark.parametrize("orientation", ["isometric", "staggered", "hexagonal"])
def test_other_orientations_are_refused_by_name(tmp_path, orientation):
    message = refusal(write_map(tmp_path / "map.json", orientation=orientation))
    assert f"the map is {orientation}" in message and "Orientation to Orthogonal" in message


@pytest.mark.parametrize(
    ("layer", "changes", "words"),
    [
        (tile_layer(FULL), {"image": "gone.png"}, "'three' names 'gone.png', which is missing"),
        (tile_layer(FULL), {"image": "map.json"}, "damaged or not a picture"),
        (tile_layer(FULL), {"source": "gone.tsx"}, "names 'gone.tsx', which is missing"),
        (tile_layer(FULL), {"tilewidth": 0}, "has no tile size"),
        (tile_layer([0] * 12 + [7] + [0] * 37), {}, "'ground', cell 2,1: no tileset has tile 7"),
        (tile_layer([1] * 49), {}, "layer 'ground' doesn't hold 50 cells"),
        (tile_layer("AAAA"), {}, "layer 'ground' doesn't hold 50 cells"),
        (tile_layer([-1] * 50), {}, "layer 'ground', 'data': "),
        (tile_layer("AAAA", compression="lzma"), {}, "uses 'lzma'"),
        (tile_layer(FULL, tintcolor="red"), {}, "layer 'ground', 'tintcolor'"),
        ({"type": "imagelayer", "name": "sky", "image": "x.png"}, {}, "'sky' names 'x.png'"),
        ({"type": "objectgroup", "objects": [{"id": 5, "gid": 9}]}, {}, "object 5: no tileset"),
        ({"type": "objectgroup", "objects": [{"id": 5, "template": "t.tx"}]}, {}, "5 names 't.tx'"),
    ],
)
def test_a_broken_map_names_what_is_wrong(tmp_path, layer, changes, words):
    path = write_map(tmp_path / "map.json", [], [layer], tilesets=[tileset(tmp_path, **changes)])
    message = refusal(path)
    assert message.startswith(f"{path}:1:") and words in message


def test_templates_in_a_cycle_are_listed(tmp_path):
    write_json(tmp_path / "a.tj", {"object": {"template": "b.tj"}})
    write_json(tmp_path / "b.tj", {"object": {"template": "a.tj"}})
    assert "a.tj -> b.tj -> a.tj" in refusal(write_map(tmp_path / "m.tmj", [{"template": "a.tj"}]))


def test_xml_entities_are_refused_before_they_swell(tmp_path):
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    text = f'<!DOCTYPE map [<!ENTITY e0 "ha">{entities}]><map name="&e9;"/>'
    (tmp_path / "map.tmx").write_text(text, encoding="utf-8")
    assert "entities" in refusal(tmp_path / "map.tmx")


@pytest.mark.parametrize("compression", ["zlib", "zstd"])
def test_packed_data_never_swells_past_its_layer(tmp_path, compression):
    path = write_map(tmp_path / "map.tmj", [], [packed(bytes(30_000_000), compression)])
    tracemalloc.start()
    message = refusal(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    # Reading any file reserves 32 MB for a moment, so the bomb must not add to that.
    assert "doesn't hold 50 cells" in message and peak < 40_000_000


def test_a_map_past_a_limit_is_refused(tmp_path):
    def too_large(layers=(), **fields):
        return refusal(write_map(tmp_path / "map.tmj", [], layers, **fields))

    assert "1001 x 5 tiles" in too_large(width=1001)
    full = packed(b"\1\0\0\0" * 1_000_000, "zstd")
    assert "16,000,000 cells" in too_large([full] * 17, width=1000, height=1000)
    assert "2,000,000 painted" in too_large([full] * 3, width=1000, height=1000)
    apart = [{"x": x, "y": 0, "width": 1, "height": 1, "data": [1]} for x in (0, 99_999)]
    assert "100000 x 1" in too_large([{"type": "tilelayer", "chunks": apart}], infinite=True)


@pytest.mark.parametrize(
    "text", ["<map>" + "<group>" * 5000, '{"layers": [' * 5000, "[]", "<tileset/>", ""]
)
def test_what_is_no_map_is_refused(tmp_path, text):
    (tmp_path / "map.tmx").write_text(text, encoding="utf-8")
    assert re.search(r"map\.tmx:1:\d+: ", refusal(tmp_path / "map.tmx"))


@pytest.mark.parametrize("name", ["map.tmx", "b.tsj", "c.tsx", "tiles.png"])
def test_any_file_that_is_cut_short_is_named(tmp_path, name):
    folder = shutil.copytree(CASES / "several_tilesets", tmp_path / "case")
    whole = (folder / name).read_bytes()
    (folder / name).write_bytes(whole[: len(whole) // 2])
    assert name in refusal(folder / "map.tmx")


ODD_VALUES = [None, -1, 0, 1e300, 2**40, 0.001, "", "x", "\0", [], [[]], {}, {"a": 1}, True]
VALUE = re.compile(r'(?<=":)\s*("[^"]*"|[-\w.]+|\[[^][]*])|(?<==)"[^"]*"')


def test_no_damaged_value_gets_past_as_anything_but_a_data_error(tmp_path):
    dice, refused = random.Random(6), 0
    for source in case_maps():
        folder = shutil.copytree(source.parent, tmp_path / source.parent.name)
        files = sorted(file for file in folder.rglob("*.*") if file.suffix != ".png")
        for _ in range(12):
            file = dice.choice(files)
            text = file.read_text("utf-8")
            start, end = dice.choice(list(VALUE.finditer(text))).span()
            odd = dice.choice(ODD_VALUES)
            damaged = f'"{odd}"' if text.startswith("<") else json.dumps(odd)
            file.write_text(text[:start] + damaged + text[end:], encoding="utf-8")
            refused += 1
            with suppress(DataError):
                paint_map(read_map(folder / source.name), 64, 48)
                refused -= 1
            file.write_text(text, encoding="utf-8")
    assert 100 < refused < 500
