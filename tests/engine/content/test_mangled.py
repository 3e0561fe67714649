"""Seeded damage to the shipped tables: each file loads or is refused, and nothing else."""

import copy
import json
import random
import shutil

import pytest

from game.catalog import GAMES
from game.engine.content.mods.loading import open_mod
from game.engine.content.tables.database import load_tables
from game.engine.content.tables.export import FORMATS, export_table
from game.engine.problems import DataError
from tests.support.commands import EXAMPLE_MODS

JUNK = [
    b"",
    b": ",
    b"- ",
    b"\xff",
    b"null",
    b"1e999",
    *(bytes([c]) for c in b'[]{}\n*&!\0"0,;.\\/'),
]
ODD_VALUES = [
    *(None, True, 0, -1, 0.5, 1e300, "", "x", "\0", [], [[]], [None], {}, {"": 1}),
    *({"add": "x"}, {"multiply": 1e308}, {"multiply": 0}, {"append": [0]}, {"extends": []}),
]


def mangled(rng, data):
    data = bytearray(data)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data))
        data[at : at + rng.randrange(6)] = rng.choice(JUNK)
    return data


def is_refused(mode, file):
    try:
        is_puzzle = file.stem not in getattr(mode, "game_schemas", mode.schemas)
        (mode.load_puzzles if is_puzzle else mode.load)([file])
    except DataError as error:
        assert all(problem.place.line >= 1 and problem.message for problem in error.problems)
        return True
    return False


@pytest.mark.parametrize("form", FORMATS)
@pytest.mark.parametrize("game", GAMES)
def test_mangled_bytes(tmp_path, game, form):
    rng, mode = random.Random(1), GAMES[game].mode
    tables, refused = load_tables(mode.schemas).rows, 0
    for table in rng.choices(list(tables), k=15):
        file = tmp_path / f"{table}.{form}"
        file.write_bytes(mangled(rng, export_table(tables[table], form).encode()))
        refused += is_refused(mode, file)
    assert refused > 5


@pytest.mark.parametrize("game", GAMES)
def test_odd_values_in_any_field(tmp_path, game):
    rng, mode = random.Random(1), GAMES[game].mode
    tables, refused = load_tables(mode.schemas).rows, 0
    for table in rng.choices(list(tables), k=30):
        root = holder = json.loads(export_table(tables[table], "json"))
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[key], dict | list) or not holder[key] or rng.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = copy.deepcopy(rng.choice(ODD_VALUES))
        file = tmp_path / f"{table}.json"
        file.write_text(json.dumps(root), encoding="utf-8")
        refused += is_refused(mode, file)
    assert refused > 10


def test_mangled_zips(tmp_path):
    rng, refused = random.Random(1), 0
    shutil.make_archive(tmp_path / "whole", "zip", EXAMPLE_MODS / "hard_bargain")
    for attempt in range(100):
        data = bytearray((tmp_path / "whole.zip").read_bytes())
        data[rng.randrange(len(data))] = rng.randrange(256)
        (tmp_path / f"{attempt}.zip").write_bytes(data)
        refused += bool(open_mod(tmp_path / f"{attempt}.zip").problems)
    assert refused > 30
