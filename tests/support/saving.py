"""Finding a user folder's saves, and processes that write without end, for a test to kill."""

import os

from game.engine.storage.records import Records
from game.engine.storage.save_store import SaveStore
from game.engine.storage.saves import read_save


def store_of(game_id, problems=None):
    return SaveStore(game_id, lambda save, path: ["game"], [] if problems is None else problems)


def saves_of(game_id):
    """Each slot's newest save."""
    store = store_of(game_id)
    return {saved.slot: store.load(saved)[0] for saved in reversed(store.saves())}


def replays_in(home, state="*"):
    return [read_save(path) for path in sorted(home.glob(f"replays/*/*_{state}.json"))]


def save_for_ever(home, pipe):
    """Goes on from the save that it finds, counting up its seed, and tells each that is done."""
    os.environ["MADANG_HOME"] = home
    problems = []
    store = store_of("defense", problems)
    save, claim = store.load(*store.saves())
    while not problems:
        save.seed += 1
        store.autosave(save, claim)
        pipe.send(save.seed)


def count_to(home, times):
    os.environ["MADANG_HOME"] = home
    progress = Records()
    for _ in range(times):
        progress.count("othello", "versus/easy/won")


def known_part(found, expected):
    """Without the fields that later releases add."""
    if isinstance(found, dict) and isinstance(expected, dict):
        return {key: known_part(found[key], expected[key]) for key in expected if key in found}
    if isinstance(found, list) and isinstance(expected, list) and len(found) == len(expected):
        return list(map(known_part, found, expected))
    return found
