"""Replays a save's history, up to any command or all the way to verify it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.engine.problems import DataError
from game.engine.sim.game import MIGRATED, RefusedError
from game.engine.sim.match import Checkpoint, Match, is_reload
from game.engine.storage.saves import Reopen, Save


class Replay:
    def __init__(self, save: Save, path: Path, reopen: Reopen) -> None:
        self.save = save
        self._path = path
        self._reopen = reopen
        self._first_rules = reopen(save.setup_at(0))
        last = Checkpoint(len(save.history), save.snapshot)
        self._snapshots = dict([*save.checkpoints, last])

    @property
    def has_other_rules(self) -> bool:
        return self.save.rules_version != self._first_rules.version

    def needs_restart(self, commands: int) -> bool:
        """Whether a match that has played this many commands must be made anew by `match_at`."""
        reloaded = is_reload(self.save.history[commands - 1])
        return reloaded or (self.has_other_rules and commands in self._snapshots)

    def match_at(self, commands: int) -> Match[Any]:
        """Starts from the nearest snapshot, so a different rules version can't drift far."""
        start = max((at for at in self._snapshots if at <= commands), default=None)
        match = self._start() if start is None else self._restored(start)
        for number in range((start or 0) + 1, commands + 1):
            with suppress(RefusedError):
                self._play(match, number)
        return match

    def _play(self, match: Match[Any], number: int) -> None:
        entry = self.save.history[number - 1]
        if is_reload(entry):
            rules = self._reopen(self.save.setup_at(number))
            snapshot = self._snapshots.get(number) or match.game.snapshot()
            match.record_reload(entry, rules, rules.restore(snapshot))
            match.first_setup = self.save.first_setup  # the deltas apply to it as it was stored
            if number in self._snapshots:
                match.checkpoints.append(Checkpoint(number, snapshot))
        else:
            match.send(entry)

    def _start(self) -> Match[Any]:
        return Match.start(self._first_rules, self.save.seed)

    def _restored(self, commands: int) -> Match[Any]:
        save, history = self.save, self.save.history[:commands]
        reloaded = any(map(is_reload, history))
        rules = self._reopen(save.setup_at(commands)) if reloaded else self._first_rules
        return Match(
            rules,
            save.seed,
            rules.restore(self._snapshots[commands]),
            history,
            [point for point in save.checkpoints if point.commands <= commands],
            save.first_setup if reloaded else None,
            save.rules_version,
        )

    def verify(self) -> Match[Any]:
        """Plays the match from its seed to its end. Raises DataError at the first difference."""
        match, agreed = self._start(), 0
        if not self.save.history:
            self._compare(match, 0, 0)
        for number, command in enumerate(self.save.history, 1):
            try:
                self._play(match, number)
            except RefusedError:
                raise self._differs(f"command {number}, '{command}', is refused") from None
            if number in self._snapshots:
                self._compare(match, agreed, number)
                agreed = number
        return match

    def _compare(self, match: Match[Any], agreed: int, commands: int) -> None:
        saved, replayed, name = self._snapshots[commands], match.game.snapshot(), "snapshot"
        if MIGRATED in saved or saved.keys() != replayed.keys():  # or it has an earlier layout
            saved, replayed = match.rules.restore(saved).observe(), match.game.observe()
            name = "state"
        saved, replayed = json.loads(json.dumps([saved, replayed]))
        if difference := _first_difference(saved, replayed, name):
            since = f" (all agreed after command {agreed})" if agreed else ""
            raise self._differs(f"after command {commands}{since}, {difference}")

    def _differs(self, where: str) -> DataError:
        cause = "the file was changed, or the rules have a bug"
        if self.has_other_rules:
            old, new = self.save.rules_version, self._first_rules.version
            cause = f"it was played with rules version {old}, and these are version {new}"
        return DataError.at(self._path, f"the replay differs: {where}; {cause}")


def _first_difference(saved: object, replayed: object, path: str) -> str | None:
    if saved == replayed:
        return None
    if isinstance(saved, list) and isinstance(replayed, list):
        saved, replayed = dict(enumerate(saved)), dict(enumerate(replayed))
    if isinstance(saved, dict) and isinstance(replayed, dict):
        for key in saved | replayed:
            if found := _first_difference(saved.get(key), replayed.get(key), f"{path}.{key}"):
                return found
    return f"{path} is {json.dumps(saved)[:80]} in the file but {json.dumps(replayed)[:80]} now"
