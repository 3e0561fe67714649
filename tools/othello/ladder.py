"""Plays each level against the one below it, and `easy` against random moves.

python -m tools.othello.ladder [--games N] [--seed N] [--against LEVEL] [--mod PATH] [LEVEL...]
"""

import argparse
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.engine.sim.dice import Dice
from game.engine.sim.game import Bot, Json
from game.modes.othello.board import BLACK, WHITE, other
from game.modes.othello.bots import player
from game.modes.othello.mode import MODE
from game.modes.othello.rules import OthelloRules

_RANDOM_PLIES = 6


def any_move(seed: int, state: Json) -> str:
    move: str = Dice(seed).choice(state["board"], state["legal"])
    return move


def margins(
    rules: OthelloRules, level: str, games: int, first_seed: int, against: str | None = None
) -> Iterator[int]:
    """The level's lead in discs. Each random opening is played twice, with the colours swapped."""
    levels = rules.level_ids()
    against = against or (levels[rank - 1] if (rank := levels.index(level)) else None)
    for number in range(games):
        seed, side = first_seed + number // 2, (BLACK, WHITE)[number % 2]
        random: Bot = partial(any_move, seed)
        below = player(rules, against, seed) if against else random
        bots = {side: player(rules, level, seed), other(side): below}
        game = rules.new(seed)
        for _ in range(_RANDOM_PLIES):
            game.apply(random(game.observe()))
        while turn := game.position.turn:
            game.apply(bots[turn](game.observe()))
        yield game.position.count(side) - game.position.count(other(side))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", metavar="LEVEL")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--against", metavar="LEVEL", help="In place of the one below.")
    parser.add_argument("--mod", type=Path, action="append", default=[])
    options = parser.parse_args()
    rules = MODE.load(options.mod)[0]
    if not {*options.levels, options.against} <= {*rules.levels, None} or options.games < 1:
        parser.error(f"play at least one game, of these levels: {', '.join(rules.levels)}")
    for level in options.levels or rules.levels:
        started = time.process_time()
        leads = list(margins(rules, level, options.games, options.seed, options.against))
        won, drawn = sum(lead > 0 for lead in leads), leads.count(0)
        print(
            f"{level}: won {won}, drawn {drawn}, lost {len(leads) - won - drawn};",
            f"scores {(won + drawn / 2) / len(leads):.1%},",
            f"by {sum(leads) / len(leads):+.1f} discs, in {time.process_time() - started:.0f} s",
            flush=True,
        )


if __name__ == "__main__":
    main()
