"""What a new modder gets wrong, and the fix that each message gives."""

import json
import shutil

import pytest

from game.catalog import GAMES
from game.engine.content.field_specs import spec_of
from game.engine.content.tables.database import load_tables
from game.engine.paths import RESOURCES
from game.engine.problems import DataError
from game.modes.defense.content.classic_table import COLUMNS
from tests.support.commands import write_mod
from tests.support.mod_files import write_files

PICTURE = RESOURCES / "sprites" / "units" / "archer.png"


def checked(mod, game="defense"):
    return "\n".join(map(str, GAMES[game].mode.check([mod], [])))


@pytest.mark.parametrize(
    ("table", "text", "words"),
    [
        ("units", "archer: {abilities: [burn]}", "give each name its fields, as in {burn: {}}"),
        ("monsters", "viper: {moves: [bite]}", "write fields, such as {skill: ...}"),
        ("stages", "fields: {waves: [{enemy: imp}]}", "write a list, such as [{enemy: ...}]"),
        ("units", "archer: {burn: {}}", "indent it under 'abilities:'"),
        ("units", "archer: {abilities: {range: 4}}", "indent it as far as 'abilities:'"),
        ("units", "archer: {image: a.png}", "did you mean 'sprite'?"),
        ("units", "archer: {zzz: 1}", "sound, sprite, extends, remove"),
        ("units", "slinger: {abilities: {stun: {chance: 25}}}", "25% is 0.25"),
        ("enemies", "imp: {armour: 5%}", "5% is 0.05"),
        ("units", "archer: {range: 40%}", "40% is 0.4"),
        ("buffs", "red:\n  name: Red\n  tint: #ff9090", "3:9: warning: # starts a comment"),
        ("units", "archer: {name: {kr: 궁수}, job: {kr: 활}}", "for Korean, write 'ko'"),
        (
            "buffs",
            "red: {name: Red, modifiers: [{stat: speed, times: share}]}",
            "pass the number as its 'strength'",
        ),
        ("units", "archer: {damage: x2}", "or {multiply: 2}"),
        ("units", "archer:\n  damage:20", "with a space after the colon"),
        ("units", "archer:\n  - damage: 20", "with no dash in front"),
        ("units", "units:\n  archer: {damage: 20}", "delete this line"),
        ("units", "- id: archer\n  damage: 20", "write 'archer:', with no dash"),
        ("units", "archer: {sprite: slinger.png}", "did you mean 'sprites/units/slinger.png'?"),
        ("stages", "fields: {waves: [[{enemy: imp, lane: 2}]]}", "its map has no lane 2"),
        ("areas", "glade: {name: Glade, map: maps/rpg/starter.tmj}", "no door leads here"),
    ],
)
def test_one_mistake_is_reported_once_with_its_fix(tmp_path, table, text, words):
    game = next(entry.id for entry in GAMES.values() if table in entry.mode.schemas)
    (line,) = checked(write_mod(tmp_path, **{table: text}), game).splitlines()
    assert f"{table}.yaml:" in line and words in line


def test_an_empty_condition_gets_a_warning_unless_it_is_null(tmp_path):
    conditions = "", " # later", " null", "\n        self.health > 0"
    modifiers = "".join(f"    - stat: speed\n      times: 2\n      if:{c}\n" for c in conditions)
    report = checked(write_mod(tmp_path, buffs=f"red:\n  name: Red\n  modifiers:\n{modifiers}"))
    first, second = report.splitlines()
    assert "buffs.yaml:6:7: warning: this 'if' is empty" in first and "buffs.yaml:9:7" in second


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("value", ["x", ["x"], {"x": ["x"]}, [{"x": 1}]])
def test_any_field_takes_a_value_of_the_wrong_type_without_a_crash(tmp_path, game, value):
    schemas = GAMES[game].mode.schemas
    for table, model in schemas.items():
        row = dict.fromkeys(spec_of(model).fields, value)
        (tmp_path / f"{table}.json").write_text(json.dumps({"odd": row}), encoding="utf-8")
    with pytest.raises(DataError) as caught:
        load_tables(schemas, [tmp_path])
    assert {problem.place.file.stem for problem in caught.value.problems} >= set(schemas)


def test_what_a_removal_breaks_points_back_at_it(tmp_path):
    first = checked(write_mod(tmp_path, units="archer:\n  remove: true")).splitlines()[0]
    assert "hunter.ingredients" in first and f"removed at {tmp_path / 'units.yaml'}:2:3" in first


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("text/fr.yaml", "text/LANGUAGE/"),
        ("texts/fr/ui.yaml", "text/LANGUAGE/"),
        ("My units - Sheet1.csv", "rename it to units.csv"),
        ("sprites/archer.png", "move it to sprites/units/archer.png"),
    ],
)
def test_a_file_that_nothing_reads_gets_a_warning_that_says_where_it_belongs(tmp_path, name, words):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(PICTURE, tmp_path / name)
    assert words in checked(tmp_path)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        *(("Ally.json", json.dumps([{each: 1}]), "rename it to units.json") for each in COLUMNS),
        ("enemies.json", json.dumps([dict.fromkeys(COLUMNS, 1)]), "rename it to units.json"),
        ("balance.yml", "imp: {health: 5}", "rename it to enemies.yml"),
        ("mine.yaml", "toad: {extends: viper, hp: 9}", "rename it to monsters.yaml"),
        ("enemies.yaml", "viper: {moves: [{skill: bite}]}", "rename it to monsters.yaml"),
        ("Sheet1.csv", "Title\nID;Damage Type;name.ko\nnew;magic;x", "rename it to units.csv"),
        ("data.yaml", "recipes: {new: {result: archer}}", "rename it to recipes.yaml"),
        ("about.json", '{"name": "Mine", "version": "1"}', "name it mod.yaml"),
    ],
)
def test_a_misnamed_file_is_recognised_by_its_content(tmp_path, name, text, words):
    mod = write_files(tmp_path, {name: text})
    assert words in checked(mod).splitlines()[0]
    assert words in checked(mod / name).splitlines()[0]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("walk.json", '{"frames": {"a": {"duration": 1}}, "meta": {"size": 1, "scale": 1}}'),
        ("mine.yaml", "new: {name: New}"),
        ("units.yaml", "archer: {health: 1, speed: 1, armour: 1}"),
        ("units.yaml", "new: {health: 1}"),
    ],
)
def test_no_table_is_suggested_on_weak_evidence(tmp_path, name, text):
    report = checked(write_files(tmp_path, {name: text}))
    assert name in report and "it holds" not in report


@pytest.mark.parametrize(
    ("name", "units"),
    [("sprites/units/archer.png", "{}"), ("art/archer.png", "archer: {sprite: art/archer.png}")],
)
def test_a_picture_that_is_used_is_not_warned_of(tmp_path, name, units):
    (tmp_path / name).parent.mkdir(parents=True)
    shutil.copyfile(PICTURE, tmp_path / name)
    assert checked(write_mod(tmp_path, units=units)) == ""
