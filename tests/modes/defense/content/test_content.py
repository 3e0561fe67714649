"""What the shipped tables, maps and art promise."""

import hashlib
import json
from collections import Counter

import pytest
from PIL import Image

from game.modes.defense.content import recipe_tree
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.view.describe import Describer
from game.modes.defense.view.descriptions.abilities import OnField
from tests.support.defense import TEXTS, Yard, shipped, stage_rules

TABLES = shipped().tables


def test_the_roster():
    assert [len(units) for units in TABLES.units_by_tier.values()] == [6, 6, 6, 5, 3]
    for units in TABLES.units_by_tier.values():
        assert len({TEXTS.name(TABLES.units[kind].job) for kind in units}) == len(units)
    assert Counter(enemy.boss for enemy in TABLES.enemies.values()) == {False: 20, True: 5}
    assert shipped().warnings == []  # which includes that every unit can be obtained


def test_every_unit_below_mythic_is_an_ingredient():
    unused = {kind for kind in TABLES.units if not recipe_tree.uses(TABLES, kind)}
    assert unused == set(TABLES.units_by_tier["mythic"])


def test_no_draw_or_merge_brings_a_legendary_or_a_mythic():
    drawn = {tier for odds in TABLES.economies["standard"].odds for tier in odds.weights}
    merged = {tier.merges_into for tier in TABLES.tiers.values()}
    assert not (drawn | merged) & {"legendary", "mythic"}


def test_every_ability_is_used_and_described(tmp_path):
    holders = [*TABLES.units.values(), *TABLES.enemies.values(), *TABLES.stages.values()]
    holders += ExpeditionLibrary.load().own_tables.expeditions.values()
    assert {"upgrades", *(name for row in holders for name in row.abilities)} == {*TABLES.abilities}
    describe = Describer(TEXTS, TABLES)
    yard = Yard(tmp_path, economies="standard: {upgrade_bonus: 1}")
    yard.hold("torchbearer")
    yard.send("upgrade magic")
    doubled = OnField(yard.battle, *yard.battle.units.values())
    assert "Burn: 10 magic a second for 3 s" in [
        line.text for line in describe.unit("torchbearer", doubled)
    ]
    assert all(len(describe.unit(kind)) >= 4 for kind in TABLES.units)
    assert all(len(describe.enemy(kind, 1)) >= 2 for kind in TABLES.enemies)


def test_every_unit_and_enemy_has_a_picture_of_its_own_and_enemies_walk():
    files = [
        shipped().assets.find(r.sprite.portrait)
        for r in [*TABLES.units.values(), *TABLES.enemies.values()]
    ]
    assert len({hashlib.sha256(file.read_bytes()).digest() for file in files}) == len(files)
    for file in files[len(TABLES.units) :]:
        with Image.open(file) as strip:
            assert strip.width == 4 * strip.height


@pytest.mark.parametrize("stage_id", TABLES.stages)
def test_each_stage_is_a_layered_map_that_can_be_held_and_ends_with_a_boss(stage_id):
    stage, field = TABLES.stages[stage_id], stage_rules(stage_id).scenario.field
    document = json.loads(shipped().assets.find(stage.map).read_text(encoding="utf-8"))
    assert sum(layer["type"] == "tilelayer" for layer in document["layers"]) >= 3
    assert all("source" in tileset for tileset in document["tilesets"])
    assert TABLES.enemies[stage.waves[-1][0].enemy].boss
    assert 6 * 60 <= stage.opening_seconds + (len(stage.waves) - 1) * stage.wave_seconds <= 11 * 60
    shortest = min(unit.range for unit in TABLES.units.values())
    spans = [span for slot in range(len(field.slots)) for span in field.reach(slot, shortest)]
    for index, lane in enumerate(field.lanes):
        if lane.ends_at_wall:
            assert any(span.lane == index and span.end >= lane.length - 0.4 for span in spans)


def test_a_goal_counts_what_is_missing_down_to_the_commons():
    assert recipe_tree.tree(TABLES, "hwacha", {}).missing() == {
        "archer": 3,
        "torchbearer": 2,
        "slinger": 1,
        "peddler": 1,
    }
    tree = recipe_tree.tree(TABLES, "hwacha", {"cannon": 1, "archer": 2, "monk": 1})
    assert tree.missing() == {"archer": 1, "peddler": 1}
    assert tree.used() == {"cannon": 1, "archer": 2}
