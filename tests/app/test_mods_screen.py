import shutil

import pytest
from PIL import Image

from game.engine.storage.installed_mods import InstalledMods
from tests.support.commands import write_mod
from tools.desktop.driver import Desktop

MAGENTA = (255, 0, 255)


def logo_is_magenta(desktop):
    return desktop.picture().getpixel((640, 104))[:3] == MAGENTA


@pytest.mark.usefixtures("display")
def test_mods_are_switched_and_ordered_and_a_broken_one_is_left_out(tmp_path, home):
    write_mod(home / "mods" / "broken", units="archer: {damage: [1")
    write_mod(home / "mods" / "poor", economies="standard: {starting_gold: 1}")
    rich = write_mod(tmp_path / "rich", economies="standard: {starting_gold: 777}")
    write_mod(rich / "text" / "en", mods="later: Down it goes")
    (rich / "sprites" / "scenes").mkdir(parents=True)
    Image.new("RGB", (8, 8), MAGENTA).save(rich / "sprites" / "scenes" / "logo.png")
    shutil.make_archive(home / "mods" / "rich", "zip", rich)
    with Desktop(tmp_path, pixels=True) as desktop:
        assert "units.yaml:1:18: " in desktop.output
        assert desktop.click("mods")["screen"] == "ModsScreen"
        assert desktop.hover("later:poor")["tooltip"] == ["Down it goes"]
        desktop.click("toggle:rich.zip")
        assert desktop.hover("later:poor")["tooltip"] == ["Load later"]
        desktop.click("earlier:rich.zip")
        assert [path.name for path in InstalledMods().paths] == ["broken", "rich.zip", "poor"]
        assert [path.name for path in InstalledMods().enabled] == ["broken", "poor"]
        desktop.click("back")
        assert not logo_is_magenta(desktop)
        desktop.click("mods")
        desktop.click("toggle:rich.zip")
        desktop.click("later:rich.zip")
        desktop.click("back")
        desktop.until(lambda status: not status["notice"])
        assert logo_is_magenta(desktop)
    given = write_mod(tmp_path / "given", economies="standard: {starting_gold: {add: 1}}")
    with Desktop(tmp_path, "play", "defense", "--mod", given, pixels=True) as desktop:
        status = desktop.status
        assert status["state"]["gold"] == 778
        assert "Left out because of errors: broken" in status["notice"]
