import csv
import io
import json
import shutil

from game.app import media_validation
from tests.support.commands import madang, madang_here, write_mod
from tests.support.defense import shipped
from tests.support.maps import SLOTS, WALL, write_map

ARCHER = shipped().tables.units["archer"]


def test_show_prints_a_table_in_order_after_its_mods(tmp_path):
    mod = write_mod(
        tmp_path, units="archer: {damage: 14}\nfrost_archer: {extends: archer, name: 궁수}"
    )
    units = json.loads(madang("show", "units", "--mod", mod, env={"LC_ALL": "C"}).stdout)
    assert (next(iter(units)), list(units)[-1], len(units)) == ("archer", "frost_archer", 27)
    assert (units["frost_archer"]["damage"], units["frost_archer"]["name"]) == (14, "궁수")


def test_show_writes_a_sheet_that_excel_reads_as_utf8_and_never_over_a_file(tmp_path):
    sheet = tmp_path / "한글 폴더" / "units.csv"
    assert madang_here("show", "units", "-o", sheet).returncode == 0
    assert sheet.read_bytes().startswith(b"\xef\xbb\xbfid,name,")
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    again = madang("show", "units", "--format", "csv", "--mod", sheet, env=ascii_only)
    assert again.stdout == sheet.read_text("utf-8-sig")
    assert madang_here("show", "tiers", "-o", sheet).returncode == 2


def test_show_prints_chosen_records_with_a_line_for_each_wave():
    text = madang_here("show", "stages", "fields", "--format", "yaml").stdout
    assert [line for line in text.splitlines() if not line.startswith(" ")] == ["fields:"]
    assert "\n  - [{enemy: imp, count: 8, " in text
    assert "rpg: elements, " in madang_here("show").stderr


def test_show_tells_where_each_value_was_set(tmp_path):
    write_mod(tmp_path / "mod", units="archer:\n  damage: {add: 2}")
    result = madang_here("show", "units", "--origins", "--mod", "mod", cwd=tmp_path)
    lines = dict(line.split("  # ") for line in result.stdout.replace("\\", "/").splitlines())
    assert lines[f"archer.damage = {ARCHER.damage + 2:g}"] == "mod/units.yaml:2:11"
    assert "config/defense/units.yaml:" in lines[f"archer.range = {ARCHER.range:g}"]
    assert lines["archer.hits_flying = true"] == "default"


def test_show_as_csv_has_a_row_for_each_record_and_no_formula(tmp_path):
    mod = write_mod(tmp_path, units="archer: {name: '=1+1'}")
    rows = list(
        csv.DictReader(
            io.StringIO(madang_here("show", "units", "--format", "csv", "--mod", mod).stdout)
        )
    )
    assert (len(rows), rows[0]["id"], rows[0]["damage"], rows[0]["name"]) == (
        26,
        "archer",
        f"{ARCHER.damage:g}",
        "'=1+1",
    )


def test_the_built_in_data_is_clean():
    result = madang("check")
    assert (result.returncode, result.stderr) == (0, "")


def test_check_reports_every_problem_in_one_pass(tmp_path):
    write_mod(
        tmp_path / "mod",
        units="archer:\n  damge: 3\ncannon:\n  cooldown: 0\n",
        enemies="imp: {size: big}",
    )
    result = madang_here("check", "mod", cwd=tmp_path)
    assert result.returncode == 1
    assert result.stderr.replace("\\", "/").splitlines() == [
        "mod/units.yaml:2:3: archer.damge: there is no such field; did you mean 'damage'?",
        "     2 |   damge: 3",
        "       |   ^",
        "mod/units.yaml:4:13: cannon.cooldown: found 0; write at least 0.05",
        "     4 |   cooldown: 0",
        "       |             ^",
        "mod/enemies.yaml:1:13: imp.size: found 'big'; write a number, such as 1.5",
        "     1 | imp: {size: big}",
        "       |             ^",
    ]


def test_warnings_alone_exit_with_0(tmp_path):
    result = madang_here("check", write_mod(tmp_path, unit="archer: {damage: 1}"))
    assert result.returncode == 0 and "warning: no table is called 'unit'" in result.stderr


def test_check_takes_maps(tmp_path):
    assert madang_here("check", write_map(tmp_path / "good.json")).returncode == 0
    result = madang_here("check", write_map(tmp_path / "bad.tmj", [SLOTS, WALL]))
    assert result.returncode == 1 and "bad.tmj:1:1: the map has no lane" in result.stderr


def test_check_takes_the_maps_in_a_zip_and_no_tiled_file_for_a_table(tmp_path):
    mod = write_mod(tmp_path / "mod", stages="fields: {map: bad.tmj}")
    write_map(mod / "stages.json")
    write_map(mod / "bad.tmj", [SLOTS, WALL])
    write_map(mod / "unused.tmj", [SLOTS, WALL])
    (mod / "tiles.json").write_text('{"type": "tileset", "tilewidth": 32}', encoding="utf-8")
    shutil.make_archive(mod, "zip", mod)
    result = madang_here("check", "mod.zip", cwd=tmp_path)
    assert result.stdout == "Errors: 2. Warnings: 0.\n"
    assert result.stderr.replace("\\", "/").startswith("mod.zip/bad.tmj:")
    assert madang_here("check", "mod", cwd=tmp_path).stdout == result.stdout


def test_check_with_no_path_takes_the_installed_mods_but_show_and_run_do_not(home, monkeypatch):
    # Decoding them takes two seconds, and test_the_built_in_data_is_clean does it.
    monkeypatch.setattr(media_validation, "built_in_media_problems", list)
    write_mod(home / "mods" / "broken", units="archer: {damage: [1")
    write_mod(home / "mods" / "sound", units="archer: {damage: 99}")
    result = madang_here("check")
    assert (result.returncode, result.stdout) == (1, "Errors: 1. Warnings: 0.\n")
    assert "units.yaml:1:18" in result.stderr
    assert json.loads(madang_here("show", "units").stdout)["archer"]["damage"] == ARCHER.damage
    assert madang_here("run", "defense").stderr == ""
