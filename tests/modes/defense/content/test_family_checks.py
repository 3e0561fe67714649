"""What `check` says of families, elites, phases and prices."""

import json

import pytest

from game.engine.problems import DataError
from game.modes.defense.library import Library
from tests.support.commands import madang_here, write_mod
from tests.support.defense import shipped

DOUBTFUL = {
    "families": """\
garrison: {bonuses: [{kinds: 99, buff: stunned}]}
sky: {bonuses: [{kinds: 2, buff: armour_broken}]}
flame: {bonuses: [{kinds: 2, buff: reach, to: player}]}
workshop: {bonuses: [{kinds: 2, buff: thorns}]}
wanderers: {bonuses: [{kinds: 2, buff: fiery}, {kinds: 2, buff: thorns, to: player}]}
""",
    "buffs": """\
reach: {name: Reach, modifiers: [{stat: range, plus: 1}]}
thorns: {name: Thorns, rules: [{when: hurt, do: [token]}]}
fiery: {name: Fiery, rules: [{when: hit, do: [token]}]}
""",
    "stages": """\
fields: {waves: [[{enemy: imp, elite: reach}]], wave_health: [1, 2]}
pass: {waves: [[{enemy: imp, elite: fiery}, {enemy: imp, elite: thorns}]]}
grove: {abilities: {tantrum: {}}}
""",
    "abilities": """\
gift: {name: Gift, rules: [{when: cast, price: 0, do: [{one_of: [{do: [draw]}]}]}]}
late: {name: Late, rules: [{when: hurt, below: 0, do: [token]}]}
fair: {name: Fair, rules: [{when: cast, do: [{gold: {amount: -5}}, token]}]}
""",
    "units": "archer: {abilities: {meltdown: {}}}",
}
WARNINGS = [
    ("families.yaml:1:", "this takes 99 kinds"),
    ("families.yaml:2:", "goes to units, but 'armour_broken' changes only enemies"),
    ("families.yaml:3:", "goes to the player, but 'reach' changes only units"),
    ("families.yaml:4:", "'thorns' waits for 'hurt'"),
    ("stages.yaml:1:", "an elite is an enemy, but 'reach' changes only units"),
    ("stages.yaml:1:", "'wave_health' has 2 numbers for 1 waves"),
    ("stages.yaml:2:", "'fiery' waits for 'hit'"),
    ("stages.yaml:3:", "only enemies have health"),
    ("abilities.yaml:1:", "give it a 'price' or a 'cooldown'"),
    ("abilities.yaml:2:", "use 'when: death'"),
    ("units.yaml:1:", "only enemies have health"),
]


def assert_found(problems, expected):
    lines = [str(problem).partition("\n")[0] for problem in problems]
    missing = [
        each for each in expected if not any(each[0] in line and each[1] in line for line in lines)
    ]
    assert (missing, len(lines)) == ([], len(expected)), lines


def test_what_does_nothing_or_is_free_is_warned_of_at_its_line(tmp_path):
    assert_found(Library.load([write_mod(tmp_path, **DOUBTFUL)]).warnings, WARNINGS)


@pytest.mark.parametrize(
    ("tables", "errors"),
    [
        (
            {
                "families": "sky: {bonuses: [{kinds: 2, buff: slowd}]}",
                "units": "archer: {family: sky}",
                "stages": "fields: {waves: [[{enemy: imp, elite: true}]], wave_health: [0]}\n"
                "pass: {abilities: {gamble: {price: 0}}}",
                "abilities": "a: {name: A, rules: [{when: hit, below: 0.5, do: [token]}]}\n"
                "b: {name: B, rules: [{when: hurt, of: enemies, below: 0.5, do: [token]}]}\n"
                "c: {name: C, rules: [{when: wave, price: 5, do: [token]}]}",
            },
            [
                ("families.yaml:1:", "did you mean 'slowed'"),
                ("stages.yaml:1:", "elite: found true; write an id that 'madang show buffs' lists"),
                ("units.yaml:1:", "did you mean 'tags'"),
                ("stages.yaml:1:", "wave_health"),
                ("stages.yaml:2:", "gamble.price"),
                ("abilities.yaml:1:", "only 'when: hurt' takes 'below'"),
                ("abilities.yaml:2:", "remove 'of'"),
                ("abilities.yaml:3:", "only 'when: cast' takes 'price'"),
            ],
        ),
        (
            {
                "abilities": "a: {name: A, rules: [{when: hurt, below: 50, do: [token]}]}\n"
                "b: {name: B, rules: [{when: cast, aim: enemy, price: target.x, do: [kill]}]}\n"
                "c: {name: C, rules: [{when: wave, do: [{draw: {tier: 0}}]}]}\n"
                "d: {name: D, rules: [{when: wave, do: [{draw: {tier: epic}}]}]}"
            },
            [
                ("abilities.yaml:1:", "50% is 0.5"),
                ("abilities.yaml:2:", "don't name 'target'"),
                ("abilities.yaml:3:", "write at least 1"),
                ("abilities.yaml:4:", "counted from 1; write 3"),
            ],
        ),
    ],
)
def test_a_mistake_is_an_error_at_its_line(tmp_path, tables, errors):
    with pytest.raises(DataError) as refusal:
        Library.load([write_mod(tmp_path, **tables)])
    assert_found(refusal.value.problems, errors)


def test_a_mod_may_remove_every_family(tmp_path):
    gone = "".join(f"{key}: {{remove: true}}\n" for key in shipped().tables.families)
    mod = write_mod(tmp_path, families=gone)
    result = madang_here("show", "families", "--mod", mod)
    assert (json.loads(result.stdout), result.stderr) == ({}, "")
