"""What release e867d86 wrote or accepted. Never write these files again: fix the code."""

import json

import pytest

from tests.support.commands import madang_here, run
from tests.support.paths import STORED
from tests.support.saving import known_part

RELEASE = STORED / "e867d86"
SAVES = sorted(file for file in (RELEASE / "saves").iterdir() if file.suffixes == [".json"])
MOD = RELEASE / "every_field"


def read(file):
    return json.loads(file.read_text(encoding="utf-8"))


@pytest.mark.parametrize("file", SAVES, ids=lambda file: file.stem)
def test_a_save_opens_whole_and_goes_on_as_it_did(file):
    expected = read(file.with_suffix(".expected.json"))
    replies = run(read(file)["game"], expected["commands"], "--load", file)
    assert all(reply["ok"] for reply in replies)
    assert known_part(replies[0]["state"], expected["opened"]) == expected["opened"]
    assert known_part(replies[-1]["state"], expected["after"]) == expected["after"]


def test_the_defense_saves_hold_every_status_ability_and_kind_of_shot():
    snapshots = [read(file)["snapshot"] for file in SAVES if file.name.startswith("defense")]
    entities = [entity for snapshot in snapshots for entity in snapshot["entities"].values()]

    def beside(holder):
        return {name for entity in entities if holder in entity for name in entity}

    assert beside("Invader") >= {"Slowed", "Stunned", "Burning", "Broken", "Marked", "Besieger"}
    assert beside("Invader") >= {"Heal", "Regenerate", "Split", "Summon", "Harden", "Charm"}
    assert beside("Invader") >= {"Dive", "Shift"}
    assert beside("Shot") >= {"Splash", "Pierce", "Chain", "Slow", "Stun", "Burn", "ArmourBreak"}
    assert beside("Shot") >= {"Critical", "Aura", "GoldOnKill", "WallRepair"}
    assert "Charmed" in beside("Defender") and beside("Spawner")
    assert any(entity["Body"]["hidden"] for entity in entities if "Body" in entity)


def test_the_rpg_saves_hold_every_phase():
    expected = (RELEASE / "saves").glob("rpg-*.expected.json")
    phases = {"explore", "talk", "shop", "inn", "battle", "victory", "defeat", "over"}
    assert {read(file)["opened"]["phase"] for file in expected} == phases


def test_a_mod_with_every_field_passes_check():
    result = madang_here("check", MOD)
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize(("table", "rows"), read(MOD.with_suffix(".expected.json")).items())
def test_a_mod_with_every_field_means_what_it_did(table, rows):
    shown = json.loads(madang_here("show", table, *rows, "--mod", MOD).stdout)
    assert known_part(shown, rows) == rows


def test_its_patches_maps_and_translation_still_apply():
    ogre = json.loads(madang_here("show", "enemies", "old_ogre", "--mod", MOD).stdout)["old_ogre"]
    assert (ogre["health"], ogre["name"]["ko"]) == (40, "큰 도깨비")
    road = ["--mod", MOD, "--map", MOD / "maps" / "old_road.tmj", "--lang", "fr"]
    _, _, first_wave, _, too_late = run("defense", ["call", "wait 12", "wait 900", "draw"], *road)
    assert "old_ogre" in json.dumps(first_wave["state"]["enemies"])
    assert too_late["error"] == "La partie est finie."
    (glade,) = run("rpg", [], "--mod", MOD, "--map", MOD / "maps" / "old_glade.tmj")
    assert glade["state"]["area"] == "old_glade"
