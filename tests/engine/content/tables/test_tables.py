import json

import pytest

from game.engine.problems import DataError
from game.modes.defense.library import Library
from tests.support.commands import write_mod
from tests.support.defense import shipped


def load(tmp_path, **tables):
    return Library.load([write_mod(tmp_path / "mod", **tables)]).tables


def test_the_patch_grammar(tmp_path):
    tables = load(
        tmp_path,
        units="""
child: {extends: parent, range: {add: 1}}
parent: {extends: cannon, name: Parent, abilities: {splash: {radius: {multiply: 2}}}}
archer: {damage: 14}
slinger: {abilities: {stun: null}}
phoenix: {remove: true}
""",
        recipes="phoenix: {remove: true}\nhunter: {ingredients: {append: [slinger]}}",
    )
    child = tables.units["child"]
    assert (child.name, child.range, child.abilities["splash"]["radius"]) == ("Parent", 4.4, 2.2)
    assert tables.units["cannon"].abilities["splash"]["radius"] == 1.1
    assert (tables.units["archer"].damage, tables.units["slinger"].abilities.get("stun")) == (
        14,
        None,
    )
    assert "phoenix" not in tables.units
    assert tables.recipes["hunter"].ingredients == ["archer", "archer", "peddler", "slinger"]


def test_later_mods_build_on_earlier_ones(tmp_path):
    first = write_mod(tmp_path / "b", units="archer: {damage: 20}")
    second = write_mod(tmp_path / "a" / "deep", UNITS="archer: {damage: {multiply: 1.1}}").parent
    assert Library.load([first, second]).tables.units["archer"].damage == 22


def test_yaml_is_not_misread(tmp_path):
    text = "archer: &a {name: no, job: 1:30, damage: 010, range: 1e1}\ncannon: {<<: *a, damage: 7}"
    units = load(tmp_path, units=text).units
    archer, cannon = units["archer"], units["cannon"]
    assert (archer.name, archer.job, archer.damage, archer.range) == ("no", "1:30", 10, 10)
    assert (cannon.name, cannon.damage) == ("no", 7)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949"])
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("units.yml", "archer:\r\n  name: 궁수\r\n"),
        ("units.json", '{\r\n\t"archer":{"name":"궁수"}\r\n}'),
    ],
)
def test_files_as_editors_save_them(tmp_path, encoding, name, text):
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert Library.load([tmp_path / name]).tables.units["archer"].name == "궁수"


BOMB = "a: &a [1,1,1,1,1,1,1,1,1,1]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefgh", "bcdefghi", strict=True)
)


@pytest.mark.parametrize(
    ("table", "text", "place", "message"),
    [
        (
            "units",
            "archer:\n  abilities: {slow: {amount: 1\ncannon: 3\n",
            "2:21",
            "close the bracket",
        ),
        ("buffs", "a: {if: stacks(self, 'a') > 0}", "1:25", "has a comma in double quotes"),
        ("units", "archer:\n\tdamage: 3\n", "2:1", "spaces, not tabs"),
        ("units", "archer:\n  damage: 1\n  damage: 2\n", "3:3", "is on line 2 too"),
        ("units", "archer:\n  damage: .nan\n", "2:11", "write a number"),
        ("units", "archer:\n  damage: 1e999\n", "2:11", "ordinary number"),
        ("units", "archer:\n  damage: true\n", "2:11", "write a number"),
        ("units", "archer:\n  tier: comon\n", "2:9", "did you mean 'common'"),
        ("units", "archer:\n  sprite: gone.png\n", "2:11", "no file 'gone.png'"),
        (
            "units",
            "archer:\n  abilities:\n    splash: {raduis: 1}\n",
            "3:14",
            "did you mean 'radius'",
        ),
        ("units", "archer:\n  name: 12\n", "2:9", "must be text"),
        ("units", "new:\n  name: New\n", "1:1", "new row, and is missing tier, damage"),
        ("units", "new:\n  extends: archr\n", "2:3", "did you mean 'archer'"),
        ("units", "a: {extends: b}\nb: {extends: a}\n", "2:14", "a -> b -> a"),
        ("units", "archer: {name: {add: 1}}", "1:17", "no number here"),
        ("units", "- archer\n", "1:3", "maps ids to rows"),
        ("units", "a: " + "[" * 100, "1:44", "nested more than"),
        ("units", f"a: &a {'[' * 30}{']' * 30}\nb: {'[' * 30}*a", "2:34", "nested more than"),
        ("units", "archr: {damage: 1}", "1:1", "did you mean 'archer'"),
        ("units", "archer: {damge: {add: 1}}", "1:10", "did you mean 'damage'"),
        ("units", "archer: {sprite: sprites/unit/archer.png}", "1:18", "mean 'sprites/units/arch"),
        ("sounds", "bow: {file: gone.wav}", "1:13", "no file 'gone.wav'"),
        ("stages", "fields: {waves: [[{enemy: slime, count: 9000}]]}", "1:18", "at most 10,000"),
        (
            "enemies",
            "imp: {abilities: {summon: {enemy: rat, count: 50, every: 0.05}}}",
            "1:19",
            "enemies a second",
        ),
        ("units", BOMB, None, "fewer aliases"),
        ("tiers", "rare:\n  colour: #ff0000\n", "2:10", "in quotes"),
        ("recipes", "z: {result: cannon, ingredients: [cannon]}", "1:1", "cannon -> cannon"),
        ("recipes", "hunter: {ingredients: [hwacha]}", "1:1", "hunter -> hwacha -> hunter"),
        (
            "enemies",
            "slimelet: {abilities: {split: {enemy: slime, count: 2}}}",
            None,
            "form a cycle",
        ),
        (
            "stages",
            "fields: {waves: [[{enemy: imp, count: 1000000000}]]}",
            "1:39",
            "at most 10,000",
        ),
        ("economies", "standard: {odds: [{weights: {common: 0}}]}", "1:20", "draw nothing"),
    ],
)
def test_broken_data_is_reported_with_its_place_and_fix(tmp_path, table, text, place, message):
    with pytest.raises(DataError) as caught:
        load(tmp_path, **{table: text})
    where = f"{table}.yaml:{place}: " if place else f"{table}.yaml:"
    assert any(
        where in str(problem) and message in str(problem) for problem in caught.value.problems
    )


def test_a_removed_unit_that_is_in_a_recipe_names_the_recipe(tmp_path):
    with pytest.raises(DataError, match=r"cannon.ingredients\[1\]: there is no 'slinger'"):
        load(tmp_path, units="slinger: {remove: true}")


def test_a_mod_cannot_name_a_file_outside_itself(tmp_path):
    (tmp_path / "outside.png").write_bytes(b"")
    with pytest.raises(DataError, match="there is no file"):
        load(tmp_path, units="archer: {sprite: ../outside.png}")


def test_a_multiplied_whole_number_stays_whole(tmp_path):
    text = "common: {sell: {multiply: 1.3}}\nrare: {sell: {multiply: 1.25, add: 1}}"
    base = write_mod(tmp_path / "base", tiers="common: {sell: 8}\nrare: {sell: 18}")
    tiers = Library.load([base, write_mod(tmp_path / "mod", tiers=text)]).tables.tiers
    assert (tiers["common"].sell, tiers["rare"].sell) == (10, 24)  # 10.4, and 22.5 + 1


def test_an_operation_starts_from_the_default_of_a_field_that_is_not_written(tmp_path):
    imp = load(tmp_path, enemies="imp: {armour: {add: 0.25}, cooldown: {multiply: 2}}").enemies[
        "imp"
    ]
    assert (imp.armour, imp.cooldown) == (0.25, 3)


def test_a_translation_adds_to_a_name_but_a_copy_drops_the_old_ones(tmp_path):
    first = write_mod(tmp_path / "a", units="archer: {name: Bowman}")
    second = write_mod(
        tmp_path / "b", units="archer: {name: {ko: 활잡이}}\ncopy: {extends: archer, name: {en: C}}"
    )
    units = Library.load([first, second]).tables.units
    assert (units["archer"].name, units["copy"].name) == (
        {"en": "Bowman", "ko": "활잡이"},
        {"en": "C"},
    )


def test_the_classic_table_patches_units_by_position(tmp_path):
    write_mod(tmp_path / "mod", effects="own: {extends: arrow}")
    last = len(load(tmp_path).effects) - 1
    rows = [{"effectType": 1, "attackPoint": 77, "attackSound": 2}, {"effectType": last}]
    (tmp_path / "mod" / "Units.json").write_text(json.dumps(rows), encoding="utf-8")
    first, second, third, *_ = load(tmp_path).units.values()
    assert (first.damage, first.effect, first.sound) == (77, "stone", "thrust")
    unchanged = shipped().tables.units["slinger"].damage
    assert (second.damage, second.effect, third.effect) == (unchanged, "own", "thrust")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('[{"effectType": -1}]', "1:17: effectType is -1; write 0 to"),
        ('[{"attackSound": true}]', "1:18: attackSound is true; write 0 to"),
        ('[{"attackPoints": 1}]', "did you mean 'attackPoint'"),
        (json.dumps([{}] * 27), "27 rows but 26 units"),
        ('{"archer": {"damage": 1,\n "damage": 2}}', "2:2: 'damage' is on line 1 too"),
        ('{"archer":\n {"damage": 1}', "1:1: close the bracket"),
        ('{"archer": {"damage": 1\n "range": 2}}', '2:2: found "range"; put a comma'),
        ('{"archer": {"damage": NaN}}', "1:23: found NaN"),
        ('{"archer": {"damage": "14"}}', "without quotes"),
        ('{"archer": {"name": "Bow,\n "damage": 1}}', '1:21: found "; close the quote'),
        ('{"archer": {"name": "\\ud83c"}}', "1:21: this text has half of"),
        ('{"archer": /* {"damage": 1}}', "1:12: found /; write a number"),
        ("```json\n{}\n```", "delete the lines of ```"),
        pytest.param("[" * 5000, "nested more than 40 deep", id="deep"),
        (r'{"archer": {"sprite": "sprites\x.png"}}', "write / or"),
    ],
)
def test_broken_json_is_reported_with_its_place_and_fix(tmp_path, text, message):
    (tmp_path / "units.json").write_text(text, encoding="utf-8")
    with pytest.raises(DataError) as caught:
        Library.load([tmp_path / "units.json"])
    assert message in str(caught.value)


def test_json_with_comments_and_trailing_commas(tmp_path):
    text = r"""// mine
    {"$schema": "x", /* a
    b */ "archer": {"name": "a // b \ud83c\udff9", "damage": 01.4e1,},}"""
    (tmp_path / "units.json").write_text(text, encoding="utf-8")
    archer = Library.load([tmp_path / "units.json"]).tables.units["archer"]
    assert (archer.name, archer.damage) == ("a // b 🏹", 14)


def test_a_file_in_no_known_encoding_is_refused(tmp_path):
    (tmp_path / "units.yaml").write_bytes("archer:\n  name: Café\n".encode("cp1252"))
    with pytest.raises(DataError, match=r"units.yaml:2:12: this is not UTF-8 text; save the file"):
        Library.load([tmp_path / "units.yaml"])


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Ärger", "cp1252"), ("Hunter\u2019s", "cp1252"), ("步兵", "gbk"), ("궁수", "cp949")],
)
def test_no_code_page_is_taken_for_korean_without_a_warning(tmp_path, name, encoding):
    (tmp_path / "units.yaml").write_bytes(f"archer:\n  name: {name}\n".encode(encoding))
    (warning,) = Library.load([tmp_path / "units.yaml"]).warnings
    assert warning.place.line == 2
    assert "read as Korean (CP949); save the file as UTF-8" in warning.message


@pytest.mark.parametrize(
    ("tables", "warning"),
    [
        ({"units": "lost: {extends: phoenix}"}, "lost can't be drawn, merged or combined"),
        ({"recipes": "back: {result: hunter, ingredients: [hwacha]}"}, "back: the recipes form"),
        ({"economies": "standard: {draw_price: {start: 5, step: 0}}"}, "free gold without limit"),
        ({"tiers": "rare: {sell: 500}"}, "merging up to rare and selling"),
        ({"recipes": "cheap: {result: phoenix, ingredients: [archer]}"}, "combining cheap and"),
        ({"units": ""}, "this file is empty"),
    ],
)
def test_what_can_be_played_but_is_likely_a_mistake_is_warned_of(tmp_path, tables, warning):
    (found,) = Library.load([write_mod(tmp_path, **tables)]).warnings
    assert warning in found.message


def test_rows_cannot_be_multiplied_without_bound_by_extends(tmp_path):
    waves = "[&w [" + "{enemy: imp}, " * 50 + "]" + ", *w" * 999 + "]"
    copies = "".join(f"s{n}: {{extends: fields}}\n" for n in range(1000))
    with pytest.raises(DataError, match="more than 1,000,000 values"):
        load(tmp_path, stages=f"fields: {{waves: {waves}}}\n{copies}")


def test_a_table_file_past_the_size_limit_is_refused(tmp_path):
    with pytest.raises(DataError, match="larger than 8 MB"):
        load(tmp_path, units="#" * (8 * 1024 * 1024 + 1))
    with pytest.raises(DataError, match="more than 1,000,000 lines and values"):
        load(tmp_path, units="a: [" + "1," * 1_000_000 + "]")
