import pytest
from typer.testing import CliRunner

from game.cli.commands import app
from tests.support.commands import madang, madang_here
from tests.support.maps import tile_layer, tileset, write_map
from tests.support.pictures import TOLERANCE, case_maps, difference, load


def test_there_are_45_cases():
    assert len(case_maps()) == 45


@pytest.mark.parametrize("path", case_maps(), ids=lambda path: path.parent.name)
def test_the_picture_is_the_one_that_tiled_draws(tmp_path, path):
    result = CliRunner().invoke(app, ["render-map", str(path), "-o", str(tmp_path / "out.png")])
    assert (result.exit_code, result.output) == (0, "")
    assert difference(load(tmp_path / "out.png"), load(path.with_name("expected.png"))) <= TOLERANCE


def test_a_map_too_large_for_a_picture_is_drawn_at_a_smaller_scale(tmp_path):
    path = write_map(tmp_path / "map.tmj", width=1000, height=1000)
    refused = madang_here("render-map", path, "-o", tmp_path / "out.png")
    assert refused.returncode == 1 and "--scale" in refused.stderr
    assert madang("render-map", path, "-o", tmp_path / "out.png", "--scale", 0.01).returncode == 0
    assert load(tmp_path / "out.png").size == (320, 320)


def test_a_file_of_the_map_is_never_written_over(tmp_path):
    path = write_map(tmp_path / "m.tmj", [], [tile_layer([1] * 50)], tilesets=[tileset(tmp_path)])
    assert madang_here("render-map", path, "-o", tmp_path / "sheet.png").returncode == 1
    assert load(tmp_path / "sheet.png").size == (96, 32)
