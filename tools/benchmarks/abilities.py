"""What rules cost in the large battle: `python -m tools.benchmarks.abilities [each]`.

With `each`, it also gives every kind the same ability, for each ability of the cookbook in turn.
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

from game.modes.defense.library import Library
from tools.benchmarks.crowd import Crowd, crowded_rules
from tools.benchmarks.ticks import TICKS, warmed_up
from tools.benchmarks.timing import milliseconds, print_pair

COOKBOOK = Path(__file__).parents[2] / "examples" / "mods" / "cookbook"
ENEMIES = 2000
NEVER_FIRING = {
    "name": "Idle",
    "rules": [
        {"when": "timer", "every": 3600, "do": ["token"]},
        *({"when": when, "do": ["token"]} for when in ("wave", "draw", "combine", "upgrade")),
    ],
}

Held = Sequence[Mapping[str, Any]]


def patches(kinds: Iterable[str], abilities: Held) -> dict[str, dict[str, Any]]:
    return {kind: {"abilities": held} for kind, held in zip(kinds, cycle(abilities))}


def crowd_with(of_units: Held, of_enemies: Held) -> Crowd:
    """Each built-in kind keeps its own abilities, and gets the next of these as well."""
    tables = Library.load().tables
    units, enemies = patches(tables.units, of_units), patches(tables.enemies, of_enemies)
    for kind in ("archer", "hunter"):
        units[kind] = units.get(kind, {}) | {"tags": ["scout", "soldier"]}
    units |= {kind: {"extends": "archer"} for kind in ("straw_soldier", "captain")}
    enemies["raging_chief"] = {"extends": "ogre", "abilities": {"second_form": None}}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for table in ("abilities.yaml", "buffs.yaml"):
            shutil.copy(COOKBOOK / table, folder)
        added = {"units": units, "enemies": enemies, "abilities": {"idle": NEVER_FIRING}}
        for table, rows in added.items():
            (folder / f"{table}.json").write_text(json.dumps(rows), encoding="utf-8")
        rules = crowded_rules([folder])
    kinds = [kind for kind, enemy in tables.enemies.items() if not enemy.boss]
    return warmed_up(rules.new(1), ENEMIES, kinds)


def cookbook(table: str) -> list[dict[str, Any]]:
    """Each of the cookbook's abilities that a row of this table holds, with its params."""
    built_in, rows = (
        Library.load().tables.abilities,
        getattr(Library.load([COOKBOOK]).tables, table),
    )
    held = {name: params for row in rows.values() for name, params in row.abilities.items()}
    return [{name: params} for name, params in held.items() if name not in built_in]


def compare(title: str, crowd: Crowd, baseline: Crowd) -> None:
    work, plain = milliseconds(crowd.tick, baseline.tick, repeats=TICKS)
    print_pair(title, work, plain)
    for cut in crowd.battle.state.cuts:
        print(f"  cut at the limit of {cut.reason}: {', '.join(cut.owners)}")


def main() -> None:
    plain = warmed_up(crowded_rules().new(1), ENEMIES)
    of_units, of_enemies = cookbook("units"), cookbook("enemies")
    compare(
        "A cookbook ability on every kind, against none", crowd_with(of_units, of_enemies), plain
    )
    idle: Held = [{"idle": {}}]
    compare("Five rules that never fire on every kind", crowd_with(idle, idle), plain)
    many, few = (warmed_up(crowded_rules().new(1), n, ["mushroom"]) for n in (4000, 2000))
    compare("4,000 healers, against 2,000", many, few)
    if "each" in sys.argv[1:]:
        for held in of_units:
            compare(f"{next(iter(held))} on every unit", crowd_with([held], []), plain)
        for held in of_enemies:
            compare(f"{next(iter(held))} on every enemy", crowd_with([], [held]), plain)


if __name__ == "__main__":
    main()
