"""Battles that are set up by hand, and then played by commands."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine.content.texts import load_texts
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.defense.library import Library
from game.modes.defense.mode import MODE
from game.modes.defense.sim import army
from game.modes.defense.sim.clock import ticks
from game.modes.defense.sim.commands import settle_command
from game.modes.defense.sim.components import Health, PathFollower
from game.modes.defense.sim.rules import DefenseRules
from tests.support.commands import write_mod
from tests.support.fixed_numbers import fixed_mod
from tests.support.maps import write_map

TEXTS = load_texts()

# The first wave is an hour away, and a post never moves and outlasts any test.
QUIET = {
    "stages": "fields: {opening_seconds: 3600}",
    "enemies": "post: {extends: imp, health: 100000, speed: 0.05}",
}


@cache
def shipped():
    return Library.load()


@cache
def stage_rules(stage="fields", difficulty=None, endless=False):
    return DefenseRules(shipped().scenario(stage, difficulty, endless))


@cache
def fixed_rules(endless=False):
    """The first stage, with the fixed numbers."""
    with TemporaryDirectory() as folder:
        return DefenseRules(Library.load([fixed_mod(Path(folder))]).scenario(endless=endless))


def yard_rules(folder, *mods, **tables):
    """With the fixed numbers. Loading takes longer than most tests, so yards may share these."""
    mods = [fixed_mod(folder), *mods, write_mod(folder / "quiet", **QUIET)]
    mods += [write_mod(folder / "mod", **tables)] if tables else []
    return DefenseRules(Library.load(mods).scenario(map_file=write_map(folder / "yard.json")))


def edited(rules, **tables):
    """The same rules with some rows' fields set, or with the rows that are None removed.

    It is much quicker than loading a mod, but checks nothing.
    """
    setup = rules.setup()
    for table, changes in tables.items():
        rows = setup["tables"][table]
        for key, fields in changes.items():
            if fields is None:
                del rows[key]
            else:
                rows[key] |= fields
    return MODE.reopen(setup)


class Yard:
    """A straight lane along y = 2.5, with slots 0 to 3 at x = 5.5 to 8.5 just above it."""

    def __init__(self, folder=None, seed=1, rules=None, **tables):
        self.match = Match.start(rules or yard_rules(folder, **tables), seed)
        self.battle = self.match.game.battle

    @property
    def state(self):
        return self.match.game.observe()

    @property
    def units(self):
        return [unit["id"] for unit in self.state["units"]]

    @property
    def meter(self):
        damage = self.battle.state.stats.damage_by_unit
        return {kind: round(dealt, 6) for kind, dealt in damage.items()}

    @property
    def enemies(self):
        return [(enemy["id"], enemy["hp"]) for enemy in self.state["enemies"]]

    @property
    def buffs(self):
        return [(buff["id"], buff["stacks"]) for buff in self.state["buffs"]]

    def unit_stats(self, slot):
        return army.unit_at(self.battle, slot).stats

    def hold(self, *kinds):
        for slot, kind in enumerate(kinds):
            if kind:
                army.spawn_unit(self.battle, kind, slot, "draw")
        self._settle()

    def enemy(self, at, kind="post", still=True):
        entity = self.battle.spawn_enemy(kind, 0, at, 1)
        if still:
            self.battle.world.get(entity, PathFollower).speed = 0
        self._settle()
        return entity

    def _settle(self):
        """As a command does, so that `spawn` rules fire and modifiers apply."""
        settle_command(self.battle)

    def stats(self, entity):
        return self.battle.actors[entity].stats

    def health(self, enemy):
        return self.battle.world.get(enemy, Health)

    def harm(self, *enemies):
        return [round(self.health(e).maximum - self.health(e).current, 6) for e in enemies]

    def travelled(self, enemy):
        return self.battle.world.get(enemy, PathFollower).travelled

    def send(self, *commands):
        return [event for command in commands for event in self.match.send(command)]

    def reload(self, rules):
        self.match.reload(rules, MODE.carry_over(self.match.game, rules))
        self.battle = self.match.game.battle

    def refusal(self, command):
        """The reason, having made sure that the command changed nothing."""
        before = self.match.game.snapshot(), list(self.match.history)
        try:
            self.match.send(command)
        except RefusedError as refusal:
            assert (self.match.game.snapshot(), self.match.history) == before
            assert self.match.game.check(command) == refusal.reason
            return TEXTS.say(refusal.reason)
        raise AssertionError(f"'{command}' was accepted")


class SavedYard(Yard):
    """Opens a save before each command and each quarter of a second, which must go on the same."""

    def send(self, *commands):
        return [event for each in commands for step in _steps(each) for event in self._twice(step)]

    def _twice(self, command):
        game = self.match.game
        opened = self.match.rules.restore(json.loads(json.dumps(game.snapshot())))
        events = self.match.send(command)
        assert (opened.apply(command), opened.snapshot()) == (events, game.snapshot())
        return events


def _steps(command):
    if not command.startswith("wait "):
        return [command]
    quarters, rest = divmod(ticks(float(command[5:])), 5)
    return ["wait 0.25"] * quarters + [f"wait {rest / 20}"] * bool(rest)
