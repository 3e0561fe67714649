"""The starter mod, the examples, the guide's own listings and the field reference."""

import json
import math
import re
import shlex
import shutil

import pytest

from game.catalog import GAMES
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.library import Library
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.view.advice.synergy import Synergy
from tests.support.commands import EXAMPLE_MODS, madang, madang_here, run, run_apart, write_mod
from tests.support.defense import Yard, shipped
from tests.support.maps import write_map
from tools import field_reference

GUIDE = field_reference.PAGE.with_name("modding.md").read_text("utf-8")


def listings(text):
    """Each block of code that follows a line ending in its file's name."""
    return re.findall(r"`my_mod/([^`]+)`:\n\n```\w+\n(.*?)```", text, re.DOTALL)


def test_the_first_five_minutes_lead_to_a_unit_that_can_be_combined(tmp_path):
    steps = GUIDE.split("\n## ")[1]
    first, *commands = re.findall(r"^madang (?!play)(.*?)(?: +#.*)?$", steps, re.MULTILINE)
    assert madang(*shlex.split(first), cwd=tmp_path).returncode == 0
    mod = tmp_path / "my_mod"
    starter = Library.load([mod])
    stronger = pytest.approx(shipped().tables.units["archer"].damage * 1.25)
    assert (starter.tables.units["archer"].damage, starter.warnings) == (stronger, [])
    for name, text in listings(steps):
        with (mod / name).open("a", encoding="utf-8") as file:
            file.write(text)
    for command in commands:
        result = madang_here(*shlex.split(command), cwd=tmp_path)
        assert (result.returncode, result.stderr) == (0, "")
    yard = Yard(tmp_path, **{name.removesuffix(".yaml"): text for name, text in listings(steps)})
    yard.hold("archer", "torchbearer")
    yard.send("combine fire_archer")
    assert yard.units == ["fire_archer"]


def test_the_guides_stage_and_battle_are_played_by_the_lab(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    steps = GUIDE.split("\n## ")[2]
    tables = {name.removesuffix(".yaml"): text for name, text in listings(steps)}
    write_mod(tmp_path / "my_mod", **tables)
    commands = re.findall(r"^madang (simulate .*)$", steps, re.MULTILINE)
    assert len(commands) == 2
    for command in commands:
        result = madang_here(*shlex.split(command), "--json", "--workers", 1)
        assert result.stderr == "" and json.loads(result.stdout)["wins"] > 0


def test_the_guides_family_elite_and_phase_play_together(tmp_path):
    mod = write_mod(tmp_path / "my_mod")
    for name, text in listings(GUIDE.split("\n## ")[3]):
        with (mod / name).open("a", encoding="utf-8") as file:
            file.write(text)
    library = Library.load([mod])
    assert library.warnings == []
    assert "torchbearer" in Synergy(library.tables).partners("slinger")
    yard = Yard(rules=DefenseRules(library.scenario("quarry").as_sandbox()))
    yard.send("set wave 1", "call", "wait 4.1", "place unit archer", "place unit hunter")
    assert [each["elite"] for each in yard.state["enemies"] if "elite" in each] == ["giant"]
    assert yard.buffs.count(("steady_aim", 1)) == 2
    yard.send("clear", "place enemy goblin_king")
    (king,) = yard.state["enemies"]
    yard.send(f"hurt {king['serial']} {king['hp'] * 0.8:.2f}")
    assert [kind for kind, _ in yard.enemies] == ["goblin_king", *["wolf"] * 4]


def test_the_guides_commander_and_relics_join_an_expedition_on_the_guides_map(tmp_path):
    tables = {name.removesuffix(".yaml"): text for name, text in listings(GUIDE.split("\n## ")[4])}
    levels = field_reference.PAGE.with_name("level-design.md").read_text("utf-8")
    mod = write_mod(tmp_path, places=re.search(r"bog_road:.*?(?=```)", levels, re.S)[0], **tables)
    (mod / "maps").mkdir()
    write_map(mod / "maps" / "bog.tmj")
    library = ExpeditionLibrary.load([mod])
    rules = library.rules("monk")
    assert library.warnings == [] and "begging_bowl" in rules.charter.lockable
    games = (rules.new(seed) for seed in range(50))
    game = next(each for each in games if each.observe()["offer"][0]["id"] == "bog_road")
    for command in ("choose 1", "call", "wait 2"):
        game.apply(command)
    assert game.observe()["slots"] == 4
    assert "monks_staff" in [cast["ability"] for cast in game.observe()["casts"]]


@pytest.mark.parametrize(("name", "text"), listings(GUIDE.split("\n## ", 5)[5]))
def test_the_guides_other_listings_are_sound(tmp_path, name, text):
    (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / name).write_text(text, encoding="utf-8")
    assert Library.load([tmp_path]).warnings == []


def test_new_mod_links_a_schema_for_every_table_and_overwrites_nothing(tmp_path):
    mod = tmp_path / "내 모드 #1"
    assert madang_here("new-mod", mod).returncode == 0
    assert Library.load([mod]).assets.opened[0].manifest.name == mod.name
    linked = json.loads((mod / ".vscode" / "settings.json").read_text("utf-8"))["yaml.schemas"]
    tables = {f"{table}.yaml" for entry in GAMES.values() for table in entry.mode.schemas}
    assert {names[0] for path, names in linked.items() if (mod / path).is_file()} >= tables
    link = re.search(r"\$schema=(.*)", (mod / "units.yaml").read_text("utf-8"))[1]
    definitions = json.loads((mod / link).read_text("utf-8"))["$defs"]
    unit = definitions["row"]
    splash = definitions["Abilities.patch"]["properties"]["splash"]["anyOf"][0]["$ref"]
    splash = definitions[splash.rpartition("/")[2]]
    assert "required" not in unit and "required" not in splash and "radius" in splash["properties"]
    assert {"extends", "remove"} < set(unit["properties"])
    plain, operations = unit["properties"]["cooldown"]["anyOf"]
    assert (plain["minimum"], set(operations["properties"])) == (0.05, {"add", "multiply"})
    assert "rare" in unit["properties"]["tier"]["examples"]
    assert unit["properties"]["range"]["description"] == "The attack range, in tiles."
    (mod / "units.yaml").write_text("# mine", encoding="utf-8")
    assert madang_here("new-mod", mod).returncode == 1
    assert (mod / "units.yaml").read_text("utf-8") == "# mine"


def test_the_example_mods_work_together():
    library = Library.load(sorted(set(EXAMPLE_MODS.iterdir()) - {EXAMPLE_MODS / "short_circuit"}))
    tables = library.tables
    before = shipped().tables
    assert tables.enemies["imp"].health == pytest.approx(before.enemies["imp"].health * 1.2)
    assert tables.tiers["rare"].sell == math.floor(before.tiers["rare"].sell * 0.7 + 0.5)
    assert library.assets.find(tables.units["wind_mistress"].sprite).is_relative_to(EXAMPLE_MODS)
    assert library.warnings == []


def test_a_save_goes_on_with_its_own_data_once_its_mod_is_deleted(tmp_path):
    archive = shutil.make_archive(tmp_path / "mod", "zip", EXAMPLE_MODS / "fan_dancers")
    before, after = ["draw"] * 6 + [f"save {tmp_path / 'save.json'}"], ["wait 40"]
    played = run("defense", before + after, "--seed", 2, "--mod", archive)[-1]["state"]
    assert "fan_pupil" in [unit["id"] for unit in played["units"]]
    (tmp_path / "mod.zip").unlink()
    assert run_apart("defense", after, "--load", tmp_path / "save.json")[-1]["state"] == played


def test_the_field_reference_is_up_to_date():
    fix = "run: python -m tools.field_reference"
    assert field_reference.PAGE.read_text("utf-8") == field_reference.reference(), fix
