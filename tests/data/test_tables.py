import random

import pytest

from game.core.paths import CONFIG
from game.core.problems import DataError
from game.modes.defense.library import Library
from tests.support.commands import write_mod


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
    assert (child.name, child.range, child.abilities.splash.radius) == ("Parent", 4.4, 2.2)
    assert tables.units["cannon"].abilities.splash.radius == 1.1
    assert (tables.units["archer"].damage, tables.units["slinger"].abilities.stun) == (14, None)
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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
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
        ("units", "new:\n  name: New\n", "1:1", "new record, and is missing tier, damage"),
        ("units", "new:\n  extends: archr\n", "2:3", "did you mean 'archer'"),
        ("units", "a: {extends: b}\nb: {extends: a}\n", "2:14", "a -> b -> a"),
        ("units", "archer: {name: {add: 1}}", "1:17", "no number here"),
        ("units", "- archer\n", "1:3", "maps ids to records"),
        ("units", "a: " + "[" * 100, "1:44", "nested more than"),
        ("units", BOMB, None, "fewer aliases"),
        ("tiers", "rare:\n  colour: #ff0000\n", "2:10", "in quotes"),
        ("recipes", "hunter: {ingredients: [hwacha]}", "1:1", "hunter -> hwacha -> hunter"),
        (
            "enemies",
            "slimelet: {abilities: {split: {enemy: slime, count: 2}}}",
            None,
            "in a circle",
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
def test_broken_data_is_told_with_its_place_and_mend(tmp_path, table, text, place, message):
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


def test_mangled_tables_load_or_are_refused_but_never_crash(tmp_path):
    rng, refused = random.Random(1), 0
    files = sorted((CONFIG / "defense").glob("*.yaml"))
    for attempt in range(120):
        source = rng.choice(files)
        data = bytearray(source.read_bytes())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            junk = rng.choice(
                [b"", b"[", b"{", b": ", b"\n", b"- ", b"*", b"&", b"!", b"\xff", b"\0", b"0"]
            )
            data[at : at + rng.randrange(6)] = junk
        file = tmp_path / str(attempt) / source.name
        file.parent.mkdir()
        file.write_bytes(data)
        try:
            Library.load([file])
        except DataError as error:
            refused += 1
            assert all(problem.place.line >= 1 and problem.message for problem in error.problems)
    assert refused > 60
