"""Whatever rules pass `check` play, repeat, survive a save, and stay within their work.

Set MADANG_RANDOM_RULES to try more sets of rules.
"""

import json
import os
import random

import pytest

from game.engine.problems import DataError
from game.modes.defense.library import Library
from game.modes.defense.mode import MODE
from game.modes.defense.sim import limits
from game.modes.defense.sim.rules import DefenseRules
from tests.support.commands import write_mod
from tests.support.maps import FORK, LANE, LOOP, WALL, having, rectangle, write_map
from tests.support.random_rules import ABILITIES, BUFFS, RandomRules, as_yaml

SEEDS = range(int(os.environ.get("MADANG_RANDOM_RULES", "3")))
TICKS = 160


def load_what_passes(folder, tables, map_file=None):
    """Empties each row that `check` refuses. Returns the rules, and the ids of those rows."""
    refused = set()
    while True:
        mod = write_mod(folder / str(len(refused)), **{n: as_yaml(t) for n, t in tables.items()})
        try:
            return DefenseRules(Library.load([mod]).scenario(map_file=map_file)), refused
        except DataError as error:
            before = len(refused)
            for problem in (each for each in error.problems if not each.warning):
                assert ";" in problem.message, f"no fix is given: {problem}"
                table = problem.place.file.stem
                key = list(tables[table])[problem.place.line - 1]
                is_holder = table not in ("abilities", "buffs")
                tables[table][key] = {} if is_holder else {"name": "Refused"}
                refused.add(key)
            assert len(refused) > before, str(error)


def map_with_terrain(file, seed):
    """A fork or a loop with random buffs on it. Every third seed keeps the stage's own map."""
    rng, lanes = random.Random(seed), [(), FORK, (LANE, LOOP)][seed % 3]
    areas = [rectangle("zone", rng.randrange(250), 40, 70, 120) for _ in range(4)]
    areas += [rectangle("slots", x, 32, 96, 32) for x in (0, 96, 192)]
    terrain = [having(area, buff=rng.choice(BUFFS)) for area in areas]
    return write_map(file, (*lanes, *terrain, WALL)) if lanes else None


def next_command(game, rng):
    state = game.observe()
    choices = [command for command in state["legal"] if command not in ("call", "wait 1")]
    if len(state["units"]) > 5 and rng.random() < 0.1:
        return f"move {rng.choice(state['units'])['slot']} {rng.randrange(state['slots'])}"
    if "draw" in choices and len(state["units"]) < 8 and rng.random() < 0.5:
        return "draw"
    return rng.choice(choices) if choices and rng.random() < 0.15 else "wait 0.05"


def play_and_compare(rules, seed):
    """One game is played straight through, one again from its seed, and one from saves."""
    rng, game, commands = random.Random(seed), rules.new(seed), []
    reopened = MODE.reopen(json.loads(json.dumps(rules.setup())))
    saved = reopened.new(seed)
    while not game.over and game.battle.state.tick < TICKS and len(game.battle.actors) < 600:
        if game.check(command := next_command(game, rng)):
            continue
        commands.append(command)
        most = limits.STEPS + limits.STEPS_PER_ENEMY * len(game.battle.lane_index.entity_of)
        assert game.apply(command) == saved.apply(command)
        work = game.battle.work
        assert max(work.spent.values(), default=0) <= most and work.total <= limits.SHARES * most
        if rng.random() < 0.05:
            snapshot = json.loads(json.dumps(saved.snapshot(), allow_nan=False))
            assert snapshot == game.snapshot()
            saved = reopened.restore(snapshot)
    again = rules.new(seed)
    for command in commands:
        again.apply(command)
    assert again.snapshot() == game.snapshot() == saved.snapshot()
    return game


@pytest.mark.parametrize("seed", SEEDS)
def test_random_rules_are_refused_or_play(tmp_path, seed):
    map_file = map_with_terrain(tmp_path / "map.json", seed)
    rules, refused = load_what_passes(tmp_path, RandomRules(seed).tables(), map_file)
    assert len(refused) < len(ABILITIES) / 2
    game = play_and_compare(rules, seed)
    if not game.over:  # a hot reload may also find the rules gone
        for changed in (rules, DefenseRules(Library.load().scenario())):
            game = MODE.carry_over(game, changed)
            assert changed.restore(game.snapshot()).snapshot() == game.snapshot()
            game.check("wait 1") or game.apply("wait 0.25")


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_mangled_formulas_are_refused_or_play(tmp_path, seed):
    maker, words = RandomRules(seed), ["target", "source", "amount"]
    abilities = {}
    for number in range(150):
        rule = {"when": "hit", "if": "true", "do": [{"damage": {"amount": 1}}]}
        if number % 2:
            rule["if"] = maker.mangled(maker.flag(words))
        else:
            rule["do"][0]["damage"]["amount"] = maker.mangled(maker.number(words, 1))
        abilities[f"mangled{number}"] = {"name": "Mangled", "rules": [rule]}
    held = [{"abilities": {key: {} for key in list(abilities)[n::6]}} for n in range(6)]
    commons = "archer", "slinger", "spearman", "torchbearer", "snow_child", "peddler"
    tables = {
        "abilities": abilities,
        "units": dict(zip(commons, held, strict=True)),
        "stages": {"fields": {"opening_seconds": 1}},
        "enemies": {"imp": {"speed": 5, "health": 1000}},
        "economies": {"standard": {"starting_gold": 5000}},  # to replace the units that it sells
    }
    rules, refused = load_what_passes(tmp_path, tables)
    assert 50 < len(refused) < 148
    assert play_and_compare(rules, seed).battle.state.stats.damage_by_unit
