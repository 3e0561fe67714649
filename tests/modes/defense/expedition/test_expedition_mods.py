"""Mods that add to the expedition, break it, or know nothing of it."""

import json

import pytest

from game.engine.mode.options import OptionError
from game.engine.problems import DataError
from game.engine.sim.match import Match
from game.modes.defense.expedition.library import ExpeditionLibrary
from tests.support.commands import madang_here, write_mod
from tests.support.expedition import ICON, tiny, tiny_library
from tests.support.maps import LANE, LOOP, SLOTS, WALL, having, write_map


def load(folder, **tables):
    return ExpeditionLibrary.load([tiny(), write_mod(folder, mod="dependencies: [tiny]", **tables)])


def lines(problems):
    return [f"{each.place.file.name}:{each.place.line}: {each.message}" for each in problems]


def test_a_run_needs_no_twist_rank_event_or_achievement_and_one_relic(tmp_path):
    own = tiny_library().database.rows
    tables = {
        table: json.dumps({key: {"remove": True} for key in own[table] if key != "broom"})
        for table in ("twists", "ranks", "events", "achievements", "relics")
    }
    library = load(tmp_path, commanders="captain: {relics: [broom]}", **tables)
    match = Match.start(library.rules(), 1)
    while not match.game.over:
        match.send("choose 1" if match.game.observe()["offer"] else "wait 4")
    assert match.game.won and library.warnings == []
    with pytest.raises(OptionError, match="there is no rank '1'; give 0 to 0"):
        library.rules(rank="1")


def test_mistakes_in_rows_have_a_file_a_line_and_a_fix(tmp_path):
    with pytest.raises(DataError) as caught:
        load(
            tmp_path,
            achievements="starry: {if: star > 3}\nvictor: {if: has('brom')}\n"
            "regular: {if: runs}\ntireless: {if: relics < 3}",
            relics="tally:\n  rules: [{when: wave, do: [{gold: {amount: wav}}]}]",
        )
    found = "\n".join(lines(caught.value.problems))
    assert "achievements.yaml:1: starry: an achievement knows no 'star'; did you mean" in found
    assert "achievements.yaml:2: victor: there is no 'brom' in relics; did you mean" in found
    assert "achievements.yaml:3: regular: this is a number, and must be true or false" in found
    assert "achievements.yaml:4: tireless: this holds before anything is played" in found
    assert "relics.yaml:2: " in found and "did you mean 'wave'" in found


def test_a_relic_may_not_have_the_id_of_an_ability(tmp_path):
    with pytest.raises(DataError, match=r"relics.yaml:1:1: burn: this id is in both abilities and"):
        load(tmp_path, relics=f"burn: {{name: B, icon: {ICON}}}")


def test_a_relics_param_needs_a_default_and_an_event_a_free_first_choice(tmp_path):
    events = "pedlar:\n  choices:\n    - {text: A, gold: -1}\n    - {text: B, relic: purse}"
    with pytest.raises(DataError) as caught:
        load(tmp_path, relics="tally:\n  params: {size: {min: 1}}", events=events)
    param, choice = lines(caught.value.problems)
    assert param.startswith("relics.yaml:2: tally: no holder sets 'size'")
    assert choice.startswith("events.yaml:3: pedlar: a player may have no gold")


def test_a_places_map_needs_a_wall_and_no_loop(tmp_path):
    write_map(tmp_path / "ring.json", (LOOP, SLOTS))
    (error,) = lines(load(tmp_path, places="alley:\n  map: ring.json").check_start())
    assert error.startswith("places.yaml:2: alley: an expedition's map needs a wall and no loop")


def test_a_battle_without_a_place_and_a_lanes_own_enemy_get_warnings(tmp_path):
    write_map(tmp_path / "wolves.json", (having(LANE, enemy="wolf"), SLOTS, WALL))
    library = load(tmp_path, places="lane: {battles: [1], map: wolves.json}\nalley: {battles: [3]}")
    message = "the mods leave no place for battle 2; add one to places.yaml"
    assert [(each.message, each.warning) for each in library.check_start()] == [(message, True)]
    assert "sends no lane's 'enemy'" in library.warnings[0].message
    with pytest.raises(OptionError, match=message):
        library.rules()


def test_what_no_run_can_meet_or_feel_gets_a_warning(tmp_path):
    library = load(
        tmp_path,
        expeditions="dash: {extends: stroll}",
        places="alley:\n  battles: [4, 5]",
        relics="jinx:\n  weight: 0\n  modifiers:\n    - {stat: damage, times: 2}",
    )
    assert lines(library.warnings) == [
        "relics.yaml:4: jinx.modifiers[1]: this is aimed at its holder, but works only on units or"
        " enemies; give it a 'to'",
        "expeditions.yaml:1: dash: only the first row is played; write 'stroll: {remove: true}', or"
        " change 'stroll' itself",
        "places.yaml:2: alley: a run never gets to battle 4; give 1 to 3",
        "relics.yaml:2: jinx: nothing gives this relic; raise its 'weight', or name it in a"
        " commander's 'relics' or an event's choice",
    ]


def test_a_mod_whose_removed_relics_take_every_commander_along_is_told(tmp_path):
    spells = "red_seal", "war_conch", "spirit_blade", "coin_string"
    write_mod(tmp_path, relics=json.dumps({key: {"remove": True} for key in spells}))
    (warning,) = lines(ExpeditionLibrary.load([tmp_path]).check_start())
    assert warning.startswith("relics.yaml:1: the mods leave no commanders ('admiral' needs a row")


def test_built_in_rows_go_quietly_when_a_mod_spoils_their_map_or_removes_their_buff(tmp_path):
    write_mod(tmp_path, buffs="roused: {remove: true}")
    (tmp_path / "maps/defense").mkdir(parents=True)
    write_map(tmp_path / "maps/defense/grove.json", (LOOP, SLOTS))
    library = ExpeditionLibrary.load([tmp_path])
    assert library.check_start() == library.warnings == []
    gone = library.own_tables.places.keys() - library.rules().charter.tables.places.keys()
    assert [library.own_tables.places[key].map for key in gone] == ["maps/defense/grove.json"]
    assert "relics" in {table for table, _ in library.database.removals.left_out}


def test_wrong_options_say_how_to_fix_them():
    result = madang_here("run", "defense", "--expedition", "--endless")
    assert result.returncode == 2 and "leave out --endless" in result.stderr
    with pytest.raises(OptionError, match="did you mean 'captain'"):
        tiny_library().rules("captin")
    with pytest.raises(OptionError, match="there is no commander number 4"):
        tiny_library().rules_by_number(3, 0, 0, "normal")
