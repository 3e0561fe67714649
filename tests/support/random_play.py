"""Random play of any game, through nothing but its `legal` commands."""

import random

from game.catalog import GAMES
from game.engine.sim.match import Match


def new_match(game_id, seed, **options):
    return Match.start(GAMES[game_id].mode.load(**options)[0], seed)


def play_randomly(match, rng, steps):
    """Returns the commands that were sent."""
    sent = []
    for _ in range(steps):
        legal = [c for c in match.game.observe()["legal"] if not c.startswith(("sell", "call"))]
        if not legal:
            break
        command = rng.choice([*legal, *legal, *([] if match.check("undo") else ["undo"])])
        # Time that ends between ticks, and small bids, so that the game is a long one.
        command = f"wait {rng.randrange(3000) / 1000}" if command == "wait 1" else command
        command = rng.choice(legal[:12]) if command.startswith("bid") else command
        match.send(command)
        sent.append(command)
    return sent


def played(game_id, seed, steps, **options):
    match = new_match(game_id, seed, **options)
    play_randomly(match, random.Random(seed), steps)
    return match
