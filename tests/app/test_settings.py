import json
import shutil
import subprocess

import pytest

from game.engine.storage.settings import load_settings
from tests.support.paths import STORED
from tools.desktop.driver import Desktop

in_a_window = pytest.mark.usefixtures("display")


def test_version_1_settings_still_open(home):
    home.mkdir()
    shutil.copy(STORED / "settings-1.json", home / "settings.json")
    problems = []
    stored = json.loads((STORED / "settings-1.json").read_text(encoding="utf-8"))
    del stored["format"], stored["version"]
    assert stored.items() <= load_settings(problems).model_dump().items()
    assert not problems


@in_a_window
def test_language_scale_and_keys_change_at_once_and_are_remembered(tmp_path):
    with Desktop(tmp_path, "play", "defense") as desktop:
        desktop.press("F10")
        assert desktop.click("language <")["language"] == "ko"
        desktop.click("scale >")
        desktop.until(lambda status: status["box"] == [0, 0, 960, 540])
        desktop.click("keys")
        desktop.click("defense.draw")
        assert "F1" in desktop.press("F1")["notice"]
        desktop.click("defense.draw")
        desktop.press("x")
    with Desktop(tmp_path, "play", "defense") as desktop:
        status = desktop.press("d", "x", "r")
        assert (status["scale"], len(status["state"]["units"])) == (0.75, 1)
        assert status["notice"] == "성벽이 멀쩡합니다."


@in_a_window
def test_the_systems_language_is_followed_unless_no_font_can_draw_it(tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ko_KR")
    with Desktop(tmp_path) as desktop:
        assert desktop.status["language"] == "ko"
    (tmp_path / "fonts.conf").write_text("<fontconfig/>", encoding="utf-8")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    with Desktop(tmp_path) as desktop:
        assert desktop.until(lambda status: "fonts-nanum" in status["notice"])["language"] == "en"


@in_a_window
def test_hotkeys_work_while_the_keys_write_hangul(tmp_path):
    layout = subprocess.check_output("xkbcomp $DISPLAY -", shell=True, encoding="utf-8")
    hangul = layout.replace(" d, ", " Hangul_Ieung, ")
    assert hangul != layout

    def load(text):
        subprocess.run("xkbcomp -w 0 - $DISPLAY", shell=True, input=text.encode(), check=True)

    with Desktop(tmp_path, "play", "defense") as desktop:
        desktop.press("space")
        load(hangul)
        try:
            assert len(desktop.press("Hangul_Ieung")["state"]["units"]) == 1
        finally:
            load(layout)


@in_a_window
def test_losing_the_focus_pauses_defense(tmp_path):
    with Desktop(tmp_path, "play", "defense") as desktop:
        desktop.send("search", "--name", "^Madang$", "windowfocus")
        assert not desktop.status["paused"]
        (tmp_path / "other").mkdir()
        with Desktop(tmp_path / "other"):
            assert desktop.until(lambda status: status["paused"])
