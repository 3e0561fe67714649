"""A process that saves without end, for a test to kill."""

import os

from game.engine.storage.records import Progress
from game.engine.storage.save_store import Shelf


def save_for_ever(home, pipe):
    """Goes on from the save that it finds, counting up its seed, and tells each that is done."""
    os.environ["MADANG_HOME"] = home
    problems, token = [], object()
    shelf = Shelf("defense", problems)
    save = shelf.take(token)
    while not problems:
        save.seed += 1
        shelf.keep(save, token)
        pipe.send(save.seed)


def count_to(home, times):
    os.environ["MADANG_HOME"] = home
    progress = Progress()
    for _ in range(times):
        progress.count("othello", "versus/easy/won")
