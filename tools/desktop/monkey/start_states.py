"""Games played by bots, whose late and rare moments random input would never get to."""

import pickle
import random
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from game.catalog import GAMES
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.storage.replay import Replay
from game.engine.storage.saves import Save

VARIANTS = 5
FIRST_WIN, EXPEDITION, STORYS_END = 0, 3, 4
"""Three of Defense's variants."""
_WEAKEST_BOTS = 3  # the others think for too long


@dataclass(frozen=True)
class Played:
    save: Save
    moments: dict[str, dict[str, list[int]]]
    """Lengths of its history: by the game's phase, and then by what had just happened."""

    def replay(self) -> Replay:
        return Replay(self.save, Path(), GAMES[self.save.game].mode.reopen)

    def moment(self, rng: random.Random, visits: Counter[str]) -> int:
        """In the least visited phase. Each kind is as likely as any other: a boss as a step."""
        phase = min(self.moments, key=lambda each: (visits[each], rng.random()))
        visits[phase] += 1
        just_before = rng.random() < 0.2
        return max(0, rng.choice(rng.choice(list(self.moments[phase].values()))) - just_before)


def play(game_id: str, variant: int, longest: int) -> Played:
    mode = GAMES[game_id].mode
    options = {"opponent": "easy"} if hasattr(mode.options, "opponent") and variant % 2 else {}
    rules = mode.load((), **options)[0]
    if variant and (stages := list(mode.lab.stage_names(rules))):
        rules = mode.load(stage=stages[variant % len(stages)])[0]
    names = list(mode.ai.bots)
    names = names if len(names) <= _WEAKEST_BOTS else names[:1]
    if game_id == "defense" and variant == FIRST_WIN:
        names = ["planner"]
    if game_id == "defense" and variant == EXPEDITION:
        rules, names = mode.load(expedition=True)[0], ["planner"]
    if game_id == "defense" and variant == STORYS_END:
        rules, names = mode.load(stage="underworld", difficulty="easy")[0], ["planner"]
    name, match = names[-1 - variant % len(names)], Match.start(rules, variant)
    bot, seen = mode.ai.bots[name](rules), match.game.observe()
    moments: dict[str, dict[str, list[int]]] = {}
    # A weaker bot may lose the same fight for ever.
    for _ in range(longest if name == names[-1] else longest // 8):
        try:
            reply = mode.ai.reply(match)
            events = match.send(reply() if reply else bot(seen))
        except RefusedError:
            break
        seen = match.game.observe()
        phase = seen.get("phase") or seen.get("offer_kind") or ""
        kinds = moments.setdefault("over" if match.game.over else phase, {})
        for kind in sorted({type(event).__name__ for event in events}) or [""]:
            kinds.setdefault(kind, []).append(len(match.history))
        if match.game.over:
            break
    return Played(Save.of(match), moments)


def played(game_id: str, variant: int, longest: int, folder: Path) -> Played:
    """Once for all the seeds of a run."""
    file = folder / f"{game_id}-{variant}.pickle"
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            file.write_bytes(pickle.dumps(play(game_id, variant, longest)))
        found: Played = pickle.loads(file.read_bytes())
    return found
