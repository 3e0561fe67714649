"""A hero's choice of two skills: the command, saves, bots, and mods old and new."""

import pytest

from game.engine.sim.match import Match
from game.engine.storage.saves import load_match, save_match
from game.modes.rpg.mode import MODE
from tests.support.commands import madang_here, run, write_mod
from tests.support.paths import STORED
from tests.support.rpg import play_until, refusal, send, shipped

SPAR = "spar: {name: Spar, monsters: [goblin_robber], party: [arin, dori], level: 5}"


def load(folder, encounters=SPAR, **tables):
    return MODE.load([write_mod(folder, encounters=encounters, **tables)], encounter="spar")


def picks(seen):
    return [command for command in seen["legal"] if command.startswith("learn")]


@pytest.fixture(scope="module")
def spar(tmp_path_factory):
    return load(tmp_path_factory.mktemp("spar"))[0]


def test_a_pick_takes_no_turn_and_rules_out_the_other_skill(spar):
    match = Match.start(spar, 1)
    before = match.game.observe()
    assert picks(before) == [
        *("learn arin_find_the_gap 1", "learn arin_crescent_cut 1"),
        *("learn dori_mugwort_smoke 2", "learn dori_dawn_water 2"),
    ]
    assert refusal(match, "skill arin_crescent_cut 1") == "Arin doesn't know Crescent Cut."
    assert refusal(match, "learn arin_tiger_stance") == "Arin gets that choice at level 7."
    assert refusal(match, "learn dori_dawn_water 1") == "Arin has no choice with Dawn Water in it."
    assert "Nobody in the party" in refusal(match, "learn bawi_millstone")
    assert "did you mean 'arin_crescent_cut'" in refusal(match, "learn cresent_cut")

    seen = send(match, "learn arin_crescent_cut")
    assert all(seen[key] == before[key] for key in ("turn", "round", "monsters"))
    assert "skill arin_crescent_cut 1" in seen["legal"] and picks(seen) == picks(before)[2:]
    assert seen["skill_choices"] == [
        {"hero": 2, "level": 3, "skills": ["dori_mugwort_smoke", "dori_dawn_water"]}
    ]
    assert refusal(match, "learn arin_find_the_gap") == "Arin has already chosen Crescent Cut."
    assert not picks(play_until(Match.start(spar, 1), lambda seen: seen["over"]))


def test_a_pick_is_saved_and_replayed(spar, tmp_path):
    match, file = Match.start(spar, 1), tmp_path / "save.json"
    seen = send(match, "learn dori_dawn_water", "guard")
    save_match(match, file)
    assert load_match(file, "rpg", MODE.reopen).game.observe() == seen
    assert madang_here("replay", file, "--verify").returncode == 0
    assert run("rpg", ["hint"], "--load", file)[-1]["hint"] in picks(seen)


def test_the_hint_and_the_bots_try_both_skills(spar):
    hints = {MODE.ai.hint(Match.start(spar, seed)) for seed in range(8)}
    assert hints == {"learn arin_find_the_gap 1", "learn arin_crescent_cut 1"}


def test_two_heroes_with_the_same_choice_choose_apart(tmp_path):
    twins = SPAR.replace("dori", "twin")
    match = Match.start(load(tmp_path, twins, heroes="twin: {extends: arin}")[0], 1)
    assert "1 to 2" in refusal(match, "learn arin_crescent_cut")
    first, second = send(match, "learn arin_crescent_cut 2", "learn arin_find_the_gap")["heroes"]
    assert (first["skills"][-1], second["skills"][-1]) == ("arin_find_the_gap", "arin_crescent_cut")


def test_a_reload_that_drops_the_picked_skill_opens_the_choice_again(spar, tmp_path):
    match = Match.start(spar, 1)
    send(match, "learn arin_crescent_cut")
    heroes = "arin: {skill_choices: [{level: 2, skills: [mend, arin_find_the_gap]}]}"
    seen = MODE.carry_over(match.game, load(tmp_path, heroes=heroes)[0]).observe()
    assert "arin_crescent_cut" not in seen["heroes"][0]["skills"] and "learn mend 1" in picks(seen)


def test_a_mod_may_teach_an_offered_skill_outright(tmp_path):
    rules, warnings = load(tmp_path, heroes="arin: {skills: {arin_crescent_cut: 1}}")
    seen = rules.new(1).observe()
    assert "skill arin_crescent_cut 1" in seen["legal"] and not warnings
    assert picks(seen) == ["learn dori_mugwort_smoke 2", "learn dori_dawn_water 2"]


@pytest.mark.parametrize(
    ("skills", "message", "is_warning"),
    [
        ("mend, whirlwind", "'whirlwind' is in its 'skills' too", True),
        ("mend, arin_crescent_cut", "'arin_crescent_cut' is offered twice", False),
        ("mend, bight", "did you mean 'bite'", False),
        ("mend", "at least 2", False),
    ],
)
def test_check_explains_a_wrong_choice(tmp_path, skills, message, is_warning):
    heroes = f"arin:\n  skill_choices: {{append: [{{level: 2, skills: [{skills}]}}]}}"
    [problem] = MODE.check([write_mod(tmp_path, heroes=heroes)], [])
    assert message in problem.message and problem.warning == is_warning
    assert (problem.place.file.parent, problem.place.line) == (tmp_path, 2)


def test_the_offered_skills_need_no_row_that_a_released_mod_could_remove():
    released = load_match(STORED / "rpg-save-1.json", "rpg", MODE.reopen).rules.scenario.tables
    tables = shipped().scenario.tables
    choices = [choice for hero in tables.heroes.values() for choice in hero.skill_choices]
    assert choices and not any(hero.skill_choices for hero in released.heroes.values())
    for key in (key for choice in choices for key in choice.skills):
        skill = tables.skills[key]
        assert key not in released.skills and not skill.cure
        assert not (skill.damage and skill.damage.element)
        assert not (skill.status and skill.status.id in released.statuses)
