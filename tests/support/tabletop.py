"""Matches of the table games, without a subprocess."""

from game.catalog import GAMES
from game.engine.sim.match import Match


def rules_of(game, **options):
    return GAMES[game].mode.load(**options)[0]


def match_of(game, *commands, seed=1, **options):
    match = Match.start(rules_of(game, **options), seed)
    for command in commands:
        match.send(command)
    return match


def wins(game, bot, games, **options):
    mode, rules = GAMES[game].mode, rules_of(game, **options)
    return sum(mode.lab.play_out(rules, seed, bot)["won"] for seed in range(1, games + 1))
