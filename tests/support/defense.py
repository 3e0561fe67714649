"""Battles that are set up by hand, and then played by commands."""

from functools import cache

from game.engine.content.texts import load_texts
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.defense.library import Library
from game.modes.defense.sim import army
from game.modes.defense.sim.commands import settle_command
from game.modes.defense.sim.components import Health, PathFollower
from game.modes.defense.sim.rules import DefenseRules
from tests.support.commands import write_mod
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


class Yard:
    """A straight lane along y = 2.5, with slots 0 to 3 at x = 5.5 to 8.5 just above it."""

    def __init__(self, folder, seed=1, **tables):
        mods = [write_mod(folder / "quiet", **QUIET)]
        mods += [write_mod(folder / "mod", **tables)] if tables else []
        scenario = Library.load(mods).scenario(map_file=write_map(folder / "yard.json"))
        self.match = Match.start(DefenseRules(scenario), seed)
        self.battle = self.match.game.battle

    @property
    def state(self):
        return self.match.game.observe()

    @property
    def units(self):
        return [unit["id"] for unit in self.state["units"]]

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
