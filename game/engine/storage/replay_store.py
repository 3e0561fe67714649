"""Keeps a game's earlier matches as replays, and deletes the oldest."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from game.engine.files import write_text
from game.engine.paths import user_folder
from game.engine.sim.slots import PUZZLE, TRYOUT
from game.engine.storage.saves import Save

REPLAYS_KEPT = 20
"""Each group keeps this many finished replays, and as many unfinished ones."""

_SHORTEST_GROUP = 32
_TIMESTAMP = "%Y%m%d-%H%M%S-%f"


class ReplayFile(NamedTuple):
    path: Path
    when: datetime
    finished: bool
    group: str | None
    """A replay displaces only those of its own group. One without a group stays for good."""


def list_replays(game_id: str) -> list[ReplayFile]:
    """Newest first. Files that the player put there or renamed are left alone."""
    found = []
    for path in (user_folder() / "replays" / game_id).glob("*.json"):
        with suppress(ValueError):
            stamp, _, *group, state = path.stem.split("_")
            when = datetime.strptime(stamp, _TIMESTAMP)
            found.append(ReplayFile(path, when, state == "finished", "_".join(group) or None))
    return sorted(found, key=lambda replay: replay.when, reverse=True)


def store_replay(save: Save, slot: str, finished: bool) -> Path:
    group, state = _group(save, slot), "finished" if finished else "unfinished"
    name = f"{datetime.now():{_TIMESTAMP}}_{secrets.token_hex(2)}_{group}_{state}.json"
    path = user_folder() / "replays" / save.game / name
    write_text(path, save.text())
    others = [
        replay
        for replay in list_replays(save.game)
        # Never the new one, whatever the clock has done.
        if (replay.group, replay.finished) == (group, finished) and replay.path != path
    ]
    for old in others[REPLAYS_KEPT - 1 :]:
        with suppress(OSError):
            old.path.unlink()
    return path


def _group(save: Save, slot: str) -> str:
    """Try-outs, puzzles, or games of about one length, so short ones never evict a long one."""
    limit = _SHORTEST_GROUP
    while limit <= len(save.history):
        limit *= 4
    return slot if slot in (TRYOUT, PUZZLE) else f"under{limit}"
