"""Records the golden replays in tests/golden/: whole games, with their tables inside.

Run it after raising a game's rules version. It adds files and never replaces one, so the replays
of earlier versions stay as tests that old files still open.
"""

import json
import random
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.catalog import GAMES
from game.engine.sim.match import Match
from game.engine.storage.saves import save_match
from game.modes.defense.expedition.library import ExpeditionLibrary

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
    "expedition": ("defense", "drifter", {"expedition": True, "rank": "3"}),
    "campaign": ("rpg", "planner", {}),
    "campaign-random": ("rpg", "planner", {}),
    "classic": ("rpg", "planner", {"encounter": "classic"}),
    "normal-random": ("othello", "easy", {"opponent": "normal"}),
    "classic-random": ("2048", "normal", {}),
    "small": ("2048", "easy", {"rules": "small"}),
    "hard": ("blackwhite", "normal", {"opponent": "hard"}),
    "broadcast": ("blackwhite", "easy", {"rules": "broadcast"}),
}


def write_short_road(folder: Path) -> Path:
    """A mod that cuts an expedition down to a few waves, and its tables to a few rows."""
    library = ExpeditionLibrary.load()
    own = library.own_tables
    leader, *_ = own.commanders.values()
    unused = {
        "relics": own.relics.keys() - {*leader.relics, *list(own.relics)[::5]},
        "places": [key for key, place in own.places.items() if place.battles],
        "twists": list(own.twists)[4:],
        "stages": list(library.tables.stages)[1:],
    }
    tables: dict[str, Any] = {
        table: {key: {"remove": True} for key in sorted(keys)} for table, keys in unused.items()
    }
    leg = {"health": [0.5, 0.8, 0.3], "budget": 12, "budget_step": 4, "elites": 1, "reward": 150}
    tables["expeditions"] = {
        "standard": {"battles": [leg] * 3, "opening_seconds": 2, "wave_seconds": 8}
    }
    for table, rows in tables.items():
        (folder / f"{table}.json").write_text(json.dumps(rows), encoding="utf-8")
    return folder


def play(game_id: str, bot_name: str, options: dict[str, Any], at_random: bool) -> Match[Any]:
    mode, rng = GAMES[game_id].mode, random.Random(SEED)
    with TemporaryDirectory() as folder:
        mods = [write_short_road(Path(folder))] if options.get("expedition") else []
        rules = mode.load(mods, **options)[0]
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
    versions = {game_id: entry.mode.load()[0].version for game_id, entry in GAMES.items()}
    for name, (game_id, bot_name, options) in PLAYED.items():
        file = FOLDER / f"{game_id}-rules{versions[game_id]}-{name}.json"
        if not file.exists():
            match = play(game_id, bot_name, options, name.endswith("-random"))
            save_match(match, file)
            print(f"{file.name}: {len(match.history)} commands, won: {match.game.won}")


if __name__ == "__main__":
    main()
