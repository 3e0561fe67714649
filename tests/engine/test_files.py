import json
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.engine.files import read_bytes, read_text
from game.engine.problems import DataError
from game.engine.storage.saves import read_save
from game.engine.storage.settings import Settings, load_settings
from game.engine.tiled.reader import read_map
from game.modes.defense.library import Library
from tests.support.commands import madang_here
from tests.support.maps import write_map
from tests.support.mod_files import PICTURE, write_files
from tests.support.paths import STORED

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp949"])
@pytest.mark.parametrize("text", ["", "archer: {damage: 14}", "id,name\r\narcher,궁수\r\n\x1a"])
def test_a_players_file_is_read_in_any_supported_encoding(tmp_path, text, encoding):
    (tmp_path / "file").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize("stated", [0, 3, 8])
def test_a_file_is_read_up_to_the_limit_whatever_size_it_states(tmp_path, monkeypatch, stated):
    (file := tmp_path / "file").write_bytes(b"12345678")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fstat", lambda _: SimpleNamespace(st_size=stated))  # a pipe states 0
        assert read_bytes(file, 8) == b"12345678"
        with pytest.raises(DataError, match="is larger than"):
            read_bytes(file, 7)


def test_a_damaged_byte_is_reported_on_its_own_line(tmp_path):
    (tmp_path / "file").write_bytes("a: 궁수\nb: ".encode() + b"\xff")
    with pytest.raises(DataError, match="file:2:4: this is not UTF-8 text; save the file as"):
        read_text(tmp_path / "file")


def test_a_table_that_is_refused_is_not_said_to_be_read_as_korean(tmp_path):
    write_files(tmp_path, {"tiers.csv": "id,name\ncommon,弓兵\n".encode("shift-jis")})
    with pytest.raises(DataError) as caught:
        Library.load([tmp_path / "tiers.csv"])
    (problem,) = caught.value.problems
    assert "this is not UTF-8 text" in problem.message


def test_a_map_that_is_not_unicode_gets_a_warning(tmp_path):
    path = write_map(tmp_path / "map.tmj", note="궁수의 들판")
    document = json.loads(path.read_bytes())
    path.write_bytes(json.dumps(document, ensure_ascii=False).encode("cp949"))
    (warning,) = read_map(path).warnings
    assert "read as Korean (CP949)" in warning.message


def test_check_says_which_encoding_it_assumed_for_every_kind_of_file(tmp_path):
    def yard(**fields):
        document = json.loads(write_map(tmp_path / "m", **fields).read_bytes())
        return json.dumps(document, ensure_ascii=False)

    texts = {
        "units.csv": "id,name\narcher,步兵",
        "monsters.json": '{"viper": {"name": "步兵"}}',
        "text/en/ui.yaml": "back: 步兵",
        "mod.yaml": "name: 步兵",
        "plays.tmj": yard(note="步兵"),
        "lacks_a_file.tmj": yard(note="步兵", tilesets=[{"firstgid": 1, "source": "set.tsj"}]),
        "set.tsj": '{"image": "步兵.png", "tilewidth": 8, "tileheight": 8}',
        "not_even_korean.json": yard(note="龍騎士們"),
        "a.tiled-project": '{"note": "步兵"}',
    }
    files = {name: text.encode("gbk") for name, text in texts.items()} | {"步兵.png": PICTURE}
    lines = madang_here("check", mod := write_files(tmp_path / "mod", files)).stderr.splitlines()
    warned = [line.rsplit(":", 4)[0] for line in lines if "read as Korean (CP949)" in line]
    refused = [line.rsplit(":", 3)[0] for line in lines if "this is not UTF-8 text" in line]
    assert sorted(refused) == [str(mod / "not_even_korean.json")]
    assert sorted(warned + refused) == sorted(str(mod / name) for name in texts)


@pytest.mark.parametrize("encoding", UNICODE)
def test_stored_files_open_after_an_editor_saved_them(home, encoding):
    home.mkdir()
    for name, stored in [("settings.json", "settings-1.json"), ("save.json", "2048-save-1.json")]:
        (home / name).write_bytes((STORED / stored).read_text("utf-8").encode(encoding))
    problems = []
    assert load_settings(problems) != Settings() and not problems
    assert read_save(home / "save.json") == read_save(STORED / "2048-save-1.json")


def test_built_in_data_and_saves_are_read_without_chardet():
    script = f"""
import sys
from types import SimpleNamespace
from pathlib import Path
from game.engine.content.texts import load_texts
from game.engine.storage.saves import read_save
from game.modes.defense.library import Library
load_texts("ko"), Library.load().scenario(), read_save(Path({str(STORED / "2048-save-1.json")!r}))
sys.exit("chardet" in sys.modules)
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
