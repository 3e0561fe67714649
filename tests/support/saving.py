"""A process that saves without end, for a test to kill."""

import os

from game.engine.storage.records import Records
from game.engine.storage.save_store import SaveStore


def save_for_ever(home, pipe):
    """Goes on from the save that it finds, counting up its seed, and tells each that is done."""
    os.environ["MADANG_HOME"] = home
    problems, token = [], object()
    store = SaveStore("defense", problems)
    save = store.load(token)
    while not problems:
        save.seed += 1
        store.autosave(save, token)
        pipe.send(save.seed)


def count_to(home, times):
    os.environ["MADANG_HOME"] = home
    progress = Records()
    for _ in range(times):
        progress.count("othello", "versus/easy/won")
