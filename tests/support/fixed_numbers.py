"""A mod that gives Defense the numbers of release e867d86, which a rebalance never changes.

Under it no unit has a family or a newer ability, moves are free, and the first stage has no
abilities. A test that adds up gold or damage uses it, and adds what it is about.
"""

import json
from functools import cache

from game.modes.defense.library import Library
from tests.support.paths import ROOT

_SINCE = {
    "units": {"tags": []},
    "economies": {"move_charges": None, "unsell_seconds": 0},
    "stages": {"abilities": {}, "wave_health": []},
}
_NO_NUMBERS = {"name", "job", "advice", "description", "sprite", "size", "colour"}


@cache
def released_tables():
    file = ROOT / "tests" / "golden" / "defense-rules2-fields.json"
    return json.loads(file.read_text(encoding="utf-8"))["setup"]["tables"]


def fixed_mod(folder):
    """Writes it inside this folder."""
    (mod := folder / "fixed").mkdir(parents=True, exist_ok=True)
    for table, text in _files().items():
        (mod / f"{table}.json").write_text(text, encoding="utf-8")
    return mod


@cache
def _files():
    """Only what differs, since many tests load it."""
    shipped, files = Library.load().tables.model_dump(mode="json"), {}
    for table in ("units", "enemies", "tiers", "economies", "difficulties", "recipes", "stages"):
        rows = released_tables()[table]
        changes = {
            key: _change(shipped[table][key], _SINCE.get(table, {}) | rows[key])
            for key in (["fields"] if table == "stages" else rows)
        }
        if changes := {key: change for key, change in changes.items() if change}:
            files[table] = json.dumps(changes)
    return files


def _change(now, then):
    change = {
        name: value
        for name, value in then.items()
        if name not in _NO_NUMBERS and value != now[name]
    }
    if "abilities" in change:
        change["abilities"] = dict.fromkeys(now["abilities"]) | change["abilities"]
    return change
