"""Records the golden replays in tests/golden/: whole games, with their tables inside.

Run it after raising a game's rules version. It adds files and never replaces one, so the replays
of earlier versions stay as tests that old files still open.
"""

import random
from pathlib import Path
from typing import Any

from game.catalog import GAMES
from game.engine.sim.match import Match
from game.engine.storage.saves import save_match

FOLDER = Path(__file__).parents[1] / "tests" / "golden"
SEED = 1
RANDOM_SHARE = 0.05
"""Of a `random` game's commands. They reach the rules that no bot uses, such as selling."""

# By name: the game, its bot, and the options.
PLAYED: dict[str, tuple[str, str, dict[str, Any]]] = {
    "fields": ("defense", "planner", {"stage": "fields"}),
    "pass-random": ("defense", "planner", {"stage": "pass", "difficulty": "easy"}),
    "grove": ("defense", "planner", {"stage": "grove"}),
    "lake": ("defense", "planner", {"stage": "lake"}),
    "underworld": ("defense", "planner", {"stage": "underworld", "difficulty": "easy"}),
    "families-random": ("defense", "planner", {"stage": "grove", "difficulty": "easy"}),
    "endless": ("defense", "casual", {"endless": True, "difficulty": "hard"}),
    "campaign": ("rpg", "planner", {}),
    "campaign-random": ("rpg", "planner", {}),
    "classic": ("rpg", "planner", {"encounter": "classic"}),
    "normal-random": ("othello", "easy", {"opponent": "normal"}),
    "classic-random": ("2048", "normal", {}),
    "small": ("2048", "easy", {"rules": "small"}),
    "hard": ("blackwhite", "normal", {"opponent": "hard"}),
    "broadcast": ("blackwhite", "easy", {"rules": "broadcast"}),
}


def play(game_id: str, bot_name: str, options: dict[str, Any], at_random: bool) -> Match[Any]:
    mode, rng = GAMES[game_id].mode, random.Random(SEED)
    rules = mode.load(**options)[0]
    match, bot = Match.start(rules, SEED), mode.ai.bots[bot_name](rules)
    while not match.game.over:
        seen = match.game.observe()
        if reply := mode.ai.reply(match):
            match.send(reply())
        elif at_random and rng.random() < RANDOM_SHARE:
            match.send(rng.choice([*seen["legal"], *([] if match.check("undo") else ["undo"])]))
        else:
            match.send(bot(seen))
    return match


def main() -> None:
    for name, (game_id, bot_name, options) in PLAYED.items():
        match = play(game_id, bot_name, options, name.endswith("-random"))
        file = FOLDER / f"{game_id}-rules{match.rules.version}-{name}.json"
        if not file.exists():
            save_match(match, file)
            print(f"{file.name}: {len(match.history)} commands, won: {match.game.won}")


if __name__ == "__main__":
    main()
