import csv
import io
import json

from tests.support.commands import madang, write_mod
from tests.support.maps import SLOTS, WALL, write_map


def test_show_prints_a_table_in_order_after_its_mods(tmp_path):
    mod = write_mod(
        tmp_path, units="archer: {damage: 14}\nfrost_archer: {extends: archer, name: 궁수}"
    )
    units = json.loads(madang("show", "units", "--mod", mod, env={"LC_ALL": "C"}).stdout)
    assert (next(iter(units)), list(units)[-1], len(units)) == ("archer", "frost_archer", 27)
    assert (units["frost_archer"]["damage"], units["frost_archer"]["name"]) == (14, "궁수")


def test_what_show_prints_as_yaml_or_json_is_a_mod_that_changes_nothing(tmp_path):
    for table, form in (("units", "yaml"), ("stages", "json"), ("tiers", "yaml")):
        file = tmp_path / f"{table}.{form}"
        file.write_text(madang("show", table, "--format", form).stdout, encoding="utf-8")
        assert madang("show", table, "--mod", file).stdout == madang("show", table).stdout


def test_show_as_csv_has_a_row_for_each_record_and_no_formula(tmp_path):
    mod = write_mod(tmp_path, units="archer: {name: '=1+1'}")
    rows = list(
        csv.DictReader(io.StringIO(madang("show", "units", "--format", "csv", "--mod", mod).stdout))
    )
    assert (len(rows), rows[0]["id"], rows[0]["damage"], rows[0]["name"]) == (
        26,
        "archer",
        "12",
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
    result = madang("check", "mod", cwd=tmp_path)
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
    result = madang("check", write_mod(tmp_path, unit="archer: {damage: 1}"))
    assert result.returncode == 0 and "warning: no table is called 'unit'" in result.stderr


def test_check_takes_maps(tmp_path):
    assert madang("check", write_map(tmp_path / "good.json")).returncode == 0
    result = madang("check", write_map(tmp_path / "bad.tmj", [SLOTS, WALL]))
    assert result.returncode == 1 and "bad.tmj:1:1: the map has no lane" in result.stderr
