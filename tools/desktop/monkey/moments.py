"""Games played by bots, whose late and rare moments random input would never get to."""

import pickle
import random
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock

from game.catalog import GAMES
from game.core.game import RefusedError
from game.core.match import Match
from game.core.mode import Options
from game.core.recording import Recording
from game.core.saves import Save

VARIANTS = 4
_WEAKEST_BOTS = 3  # the others think for too long


@dataclass(frozen=True)
class Played:
    save: Save
    moments: list[list[int]]
    """Lengths of its history, grouped by what had just happened."""

    def recording(self) -> Recording:
        return Recording(self.save, Path(), GAMES[self.save.game].mode.reopen)

    def moment(self, rng: random.Random) -> int:
        """Each kind is as likely as any other, so a boss comes up as often as a step does."""
        end = [len(self.save.history)]
        return max(0, rng.choice(rng.choice([*self.moments, end, end])) - rng.choice([0, 0, 1]))


def play(game_id: str, variant: int, longest: int) -> Played:
    mode = GAMES[game_id].mode
    options = Options(opponent="easy" if "opponent" in mode.options and variant % 2 else None)
    rules = mode.prepare(options)[0]
    if variant and (stages := list(mode.stage_names(rules))):
        rules = mode.prepare(replace(options, stage=stages[variant % len(stages)]))[0]
    names = list(mode.bots)
    names = names if len(names) <= _WEAKEST_BOTS else names[:1]
    bot, match = mode.bots[names[-1 - variant % len(names)]](rules), Match.start(rules, variant)
    moments: dict[object, list[int]] = {}
    for _ in range(longest):
        if match.game.over:
            break
        reply, seen = mode.reply(match), match.game.observe()
        try:
            events = match.send(reply() if reply else bot(seen))
        except RefusedError:
            break
        for kind in {type(event) for event in events}:
            moments.setdefault((kind, seen.get("phase")), []).append(len(match.history))
    return Played(Save.of(match), sorted(moments.values()))


def played(game_id: str, variant: int, longest: int, folder: Path) -> Played:
    """Once for all the seeds of a run."""
    file = folder / f"{game_id}-{variant}.pickle"
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            file.write_bytes(pickle.dumps(play(game_id, variant, longest)))
        found: Played = pickle.loads(file.read_bytes())
    return found
