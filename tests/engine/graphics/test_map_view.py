import subprocess
import sys

import pytest
from PIL import Image

from game.engine.graphics.camera import MapCamera
from game.engine.graphics.geometry import Area
from game.engine.gui import theme
from game.engine.tiled.painter import paint_map
from game.engine.tiled.reader import read_map
from tests.support.maps import BLUE, GREEN, RED, tile_layer, tileset, write_json, write_map
from tests.support.paths import ROOT
from tests.support.pictures import TOLERANCE, case_maps, difference, load


def photographs(folder, *jobs):
    jobs = [
        {**job, "map": str(job["map"]), "out": str(folder / f"{number}.png")}
        for number, job in enumerate(jobs)
    ]
    command = [sys.executable, "-m", "tests.support.map_window", write_json(folder / "jobs", jobs)]
    subprocess.run(command, check=True, timeout=120, cwd=ROOT)
    return [load(job["out"]) for job in jobs]


def on_the_page(picture):
    return Image.alpha_composite(Image.new("RGBA", picture.size, theme.NIGHT), picture)


def test_the_window_shows_all_45_cases_as_tiled_draws_them(display, tmp_path):
    shown = photographs(tmp_path, *({"map": path} for path in case_maps()))
    worst = {
        path.parent.name: difference(picture, on_the_page(load(path.with_name("expected.png"))))
        for path, picture in zip(case_maps(), shown, strict=True)
    }
    assert {name: each for name, each in worst.items() if each > TOLERANCE} == {}


def test_a_scrolled_map_has_no_seams_and_animates_below_what_covers_it(display, tmp_path):
    frames = [{"tileid": 1, "duration": 500}, {"tileid": 2, "duration": 500}]
    tiles = tileset(tmp_path, tiles=[{"id": 1, "animation": frames}])
    ground = tile_layer([1 + (cell % 3 == 0) for cell in range(1600)])
    cover = {"gid": 1, "x": 0, "y": 16, "width": 16, "height": 16}
    large = {"gid": 1, "x": 500, "y": 700, "width": 700, "height": 600, "rotation": 90}
    path = write_map(
        tmp_path / "map.tmj", [cover, large], [ground], width=40, height=40, tilesets=[tiles]
    )
    job = {"map": path, "room": (640, 480), "frames": 30}
    scrolled, early, late = photographs(
        tmp_path, job | {"centre": (21, 19)}, job | {"seconds": 1.2}, job | {"seconds": 0.7}
    )
    whole = paint_map(read_map(path), 1280, 1280)
    assert difference(scrolled, whole.crop((352, 368, 992, 848))) == 0
    assert [early.getpixel(at) for at in ((2, 2), (24, 24))] == [RED, GREEN]
    assert [late.getpixel(at) for at in ((2, 2), (24, 24))] == [RED, BLUE]


def test_the_camera_zooms_about_the_pointer_and_stays_on_the_map():
    room = Area(0, 50, 1000, 500)
    camera = MapCamera(room, 200, 100)
    assert camera.area == room
    under = camera.to_map((300, 200))
    camera.zoom(4, (300, 200))
    assert camera.tile == pytest.approx(20)
    assert camera.to_page(under) == pytest.approx((300, 200))
    camera.scroll(1e6, -1e6)
    assert (camera.area.right, camera.area.y) == pytest.approx((room.right, room.y))
    camera.zoom(99)
    assert 64 < camera.tile <= 128
    camera.zoom(-99)
    assert camera.area == room
