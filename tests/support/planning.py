"""Defense's planner, on a field that is set up by hand."""

from game.modes.defense.bots import BOTS
from game.modes.defense.sim import army
from game.modes.defense.sim.commands import settle_command


def line_up(game, *units, gold=0):
    """Each unit is a slot and a kind."""
    game.battle.state.gold = gold
    for slot, unit in units:
        army.spawn_unit(game.battle, unit, slot, "draw")
    settle_command(game.battle)


def start(rules, *units, gold=0):
    game = rules.new(1)
    line_up(game, *units, gold=gold)
    return game, BOTS["planner"](rules)


def commands_before_a_wait(game, planner):
    commands = []
    while not (command := planner(game.observe())).startswith("wait"):
        game.apply(command)
        commands.append(command)
        assert len(commands) < 100, commands[-5:]
    return commands
