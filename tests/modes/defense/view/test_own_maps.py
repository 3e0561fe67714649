"""Designers' maps in Defense's real window."""

from game.modes.defense.library import Library
from tests.support.commands import write_mod
from tests.support.maps import LANE, SLOTS, WALL, lane, rectangle, tile_layer, tileset, write_map
from tools.desktop.driver import Desktop


def count(picture, colour):
    return dict(map(reversed, picture.getcolors(1 << 24))).get(colour, 0)


def test_a_large_map_scrolls_zooms_and_shows_its_overlay(display, tmp_path):
    objects = [
        lane((0, 1616), (3168, 1616)),
        rectangle("slots", 3008, 1536, 128, 64),
        rectangle("wall", 3168, 0, 32, 3200),
    ]
    path = write_map(tmp_path / "my map.tmj", objects, width=100, height=100)

    def slots(status):
        (x, y), (next_x, _) = status["landmarks"]["slot 0"], status["landmarks"]["slot 1"]
        return x, y, next_x - x

    with Desktop(tmp_path, "play-map", path, "--seed", 1, pixels=True) as desktop:
        x, y, tile = slots(desktop.press("d"))
        assert tile >= 30
        assert slots(desktop.press("Left"))[:2] == (x + 160, y)
        left, top, *_ = desktop.status["box"]
        desktop.press("Right")
        desktop.send("mousemove", left + 300, top + 200, "mousedown", 1)
        desktop.point_at((left + 340, top + 250))
        desktop.send("mouseup", 1)
        assert slots(desktop.status)[:2] == (x + 40, y + 50)

        desktop.send("mousemove", *desktop.status["landmarks"]["slot 0"], "click", 4)
        status = desktop.until(lambda status: slots(status)[2] > 1.3 * tile)
        start = status["state"]["units"][0]["slot"]
        end = 0 if start else 1
        status = desktop.drag(*(status["landmarks"][f"slot {n}"] for n in (start, end)))
        assert status["state"]["units"][0]["slot"] == end

        out_of_reach = (255, 64, 64)
        assert count(desktop.picture(), out_of_reach) == 0
        assert slots(desktop.press("Home", "F3"))[2] <= 6
        assert count(desktop.picture(), out_of_reach) > 1500
        assert desktop.output == ""


def test_f5_shows_a_maps_errors_until_it_is_fixed_and_then_its_warnings(display, tmp_path):
    path = write_map(tmp_path / "map.tmj", [LANE, SLOTS])
    with Desktop(tmp_path, "play-map", "--wait", path) as desktop:
        assert desktop.status["screen"] == "MapErrorsScreen"
        assert "the map has no wall" in desktop.output
        write_map(path, [LANE, SLOTS, WALL, rectangle("walls", 0, 0, 32, 32)])
        desktop.until(lambda status: "did you mean 'wall'?" in status["notice"])
        desktop.press("d")
        write_map(path, [LANE, SLOTS, WALL, rectangle("", 0, 0, 32, 32)])
        status = desktop.until(lambda status: "the rectangle has no class" in status["notice"])
        assert len(status["state"]["units"]) == 1


def test_a_mods_stage_is_on_the_stage_screen_with_a_picture_of_its_map(display, tmp_path):
    mod = write_mod(tmp_path / "mod", stages="ford: {extends: fields, name: Ford, map: ford.tmj}")
    write_map(mod / "ford.tmj", layers=[tile_layer([2] * 50)], tilesets=[tileset(mod)])
    with Desktop(tmp_path, "--mod", mod, pixels=True) as desktop:
        desktop.click("start")
        desktop.click("skip")
        status = desktop.click("page")
        (x, y), (left, top, *_) = status["buttons"]["stage ford"]["at"], status["box"]
        red, green, blue = desktop.picture().getpixel((x - left - 60, y - top - 60))
        assert green > 60 and red == blue == 0


def test_a_map_under_test_is_titled_with_its_file_name(player):
    own = Library.load().tables.stages["fields"].map
    player.open("defense", map=player.window.assets.find(own))
    assert "fields.json · Normal" in player.words
