"""Set bonuses follow the army, however it changes. Every step also goes on alike from a save."""

import json

import pytest

from game.modes.defense.library import Library
from game.modes.defense.mode import MODE
from game.modes.defense.sim.rules import DefenseRules
from tests.support.commands import write_mod
from tests.support.defense import QUIET, SavedYard, Yard, edited
from tests.support.fixed_numbers import fixed_mod
from tests.support.maps import LANE, WALL, having, rectangle, write_map

TABLES = {
    "families": """
clan:
  name: Clan
  colour: "#ffffff"
  icon: sprites/icons/up.png
  bonuses:
    - {kinds: 2, buff: keen}
    - {kinds: 3, buff: far, to: units}
    - {kinds: 3, buff: cheap, to: player}
""",
    "buffs": """
keen: {name: Keen, max_stacks: 5, modifiers: [{stat: damage, plus: 100}]}
far: {name: Far, modifiers: [{stat: range, plus: 1}]}
cheap: {name: Cheap, modifiers: [{stat: draw_price, times: 0.5}]}
""",
    "abilities": """
call_kin: {name: Call, rules: [{when: cast, do: [{spawn: {unit: slinger, seconds: 1}}]}]}
molt: {name: Molt, rules: [{when: cast, do: [{transform: {into: slinger}}]}]}
escort: {name: Escort, rules: [{when: upgrade, do: [{spawn: {unit: slinger}}]}]}
purge: {name: Purge, rules: [{when: cast, do: [{unbuff: {id: keen, to: {side: units}}}]}]}
""",
    "units": """
archer: {tags: [clan]}
slinger: {tags: [clan]}
spearman: {tags: [clan]}
monk: {abilities: {call_kin: {}, molt: {}, escort: {}, purge: {}}}
""",
    "stages": "fields: {units: [slinger, monk, hunter]}",
}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    """Only slingers are drawn, and slot 3 gives the family's first buff too."""
    folder = tmp_path_factory.mktemp("families")
    odds = "standard: {odds: [{weights: {common: 1}}], unsell_seconds: 9}"
    mod = write_mod(folder / "mod", **TABLES, economies=odds)
    library = Library.load([fixed_mod(folder), write_mod(folder / "quiet", **QUIET), mod])
    knoll = having(rectangle("slots", 256, 32, 32, 32), buff="keen")
    objects = LANE, rectangle("slots", 160, 32, 96, 32), knoll, WALL
    return DefenseRules(library.scenario(map_file=write_map(folder / "yard.json", objects)))


@pytest.fixture(scope="module")
def plain(rules):
    """The same without terrain, where families alone must start the work."""
    setup = rules.setup()
    setup["field"]["slot_buffs"] = type(setup["field"]["slot_buffs"])()
    plain = MODE.reopen(setup)
    assert rules.scenario.field.terrain and not plain.scenario.field.terrain
    return plain


@pytest.fixture
def yard(plain):
    return SavedYard(rules=plain)


def holders(yard, buff):
    return [each.get("slot") for each in yard.state["buffs"] if each["id"] == buff]


def test_a_bonus_counts_kinds_and_goes_to_members_the_army_or_the_player(yard):
    yard.hold("archer", "archer", "monk")
    assert (yard.state["families"]["clan"], yard.buffs) == (1, [])
    yard.send("draw")
    assert (yard.state["families"]["clan"], holders(yard, "keen")) == (2, [0, 1, 3])
    assert [yard.unit_stats(slot)["damage"] for slot in (0, 2)] == [112, 105]
    yard.send("sell 1")
    yard.hold(None, "spearman")
    assert sorted(holders(yard, "keen")) == [0, 1, 3]
    assert (sorted(holders(yard, "far")), holders(yard, "cheap")) == ([0, 1, 2, 3], [None])
    assert yard.state["prices"]["draw"] == round(21 / 2)
    yard.send("sell 0")
    assert (holders(yard, "far"), yard.state["prices"]["draw"]) == ([], 21)


def test_a_sale_breaks_a_set_and_its_undo_mends_it_with_one_stack(yard):
    yard.hold("archer", "slinger")
    yard.send("sell 1")
    assert yard.buffs == []
    yard.send("unsell")
    assert yard.buffs == [("keen", 1)] * 2


def test_a_merge_that_uses_up_a_kind_breaks_its_set(yard):
    yard.hold("archer", "slinger", "slinger", "slinger")
    assert len(holders(yard, "keen")) == 4
    yard.send("merge slinger")
    assert (yard.units, yard.buffs) == (["archer", "hunter"], [])


def test_a_summoned_member_counts_until_it_leaves(yard):
    yard.hold("archer", "monk")
    yard.send("cast call_kin")
    assert holders(yard, "keen") == [0, 2]
    yard.send("wait 1.05")
    assert (yard.units, yard.buffs) == (["archer", "monk"], [])


def test_a_member_that_a_commands_rule_brings_counts_at_once(yard):
    yard.hold("archer", "monk")
    yard.send("upgrade magic")
    assert holders(yard, "keen") == [0, 2]


def test_a_unit_that_is_transformed_joins_its_new_family(yard):
    yard.hold("archer", "monk")
    yard.send("cast molt")
    assert holders(yard, "keen") == [0, 1]


def test_no_rule_takes_a_bonus_away(yard):
    yard.hold("archer", "slinger", "monk")
    yard.send("cast purge", "wait 0.1")
    assert holders(yard, "keen") == [0, 1]


def test_a_buff_from_a_slot_and_a_family_is_one_stack_until_both_have_ended(rules):
    yard = SavedYard(rules=rules)
    yard.hold("slinger", None, None, "archer")
    assert yard.buffs == [("keen", 1)] * 2
    yard.send("move 3 2", "move 2 3", "sell 0")
    assert holders(yard, "keen") == [3]
    yard.send("move 3 2")
    assert yard.buffs == []


def test_a_hot_reload_takes_and_gives_bonuses(yard, plain):
    yard.hold("archer", "slinger")
    for change in (
        {"families": {"clan": None}},
        {"families": {"clan": None}, "buffs": {"keen": None}},
        {"units": {"slinger": {"tags": []}}},
    ):
        yard.reload(edited(plain, **change))
        assert (yard.buffs, yard.unit_stats(0)["damage"]) == ([], 12)
        yard.reload(plain)
        assert (holders(yard, "keen"), yard.unit_stats(0)["damage"]) == ([0, 1], 112)


def test_a_save_without_the_table_has_no_families(plain):
    setup = json.loads(json.dumps(plain.setup()))
    del setup["tables"]["families"]
    yard = Yard(rules=MODE.reopen(setup))
    yard.hold("archer", "slinger")
    assert (yard.state["families"], yard.buffs) == ({}, [])
