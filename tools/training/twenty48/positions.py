"""Grids from whole games of players of every strength."""

from random import Random

from game.engine.board.levels import LEVELS
from game.engine.sim.game import Bot, Json
from game.modes.twenty48.bots import player
from game.modes.twenty48.grid import Grid, legal_directions
from game.modes.twenty48.mode import MODE
from game.modes.twenty48.rules import Twenty48Rules

_MOVES_FOR_EACH_GRID = 12
"""Neighbouring grids are alike, so it plays this many moves for each one that it keeps."""


def rules_for(size: int) -> Twenty48Rules:
    boards = MODE.load()[0].boards
    return MODE.load(rules=next(name for name in boards if boards[name].size == size))[0]


def sampled_grids(rules: Twenty48Rules, count: int, seed: int) -> list[Grid]:
    """As many from random play as from each level, in a random order. Each has a choice."""
    random = Random(seed)

    def at_random(state: Json) -> str:
        return str(random.choice(state["legal"]))

    players: list[Bot] = [at_random, *(player(rules, level, seed) for level in LEVELS)]
    share, grids = count // len(players), []
    for bot in players:
        met: list[Grid] = []
        while len(met) < share * _MOVES_FOR_EACH_GRID:
            game = rules.new(random.getrandbits(32))
            while not game.over:
                met += [game.grid] * (len(legal_directions(game.grid)) > 1)
                game.apply(bot(game.observe()))
        grids += random.sample(met, share)
    random.shuffle(grids)
    return grids
