"""Two copies of Madang do random ordinary things, and no unfinished game goes without a yes."""

import random
import time
from collections import Counter
from functools import cache

import pytest

from game.app.autosave import Autosaver
from game.catalog import GAMES
from game.engine.sim.match import Match
from game.engine.sim.slots import CODE
from game.engine.storage.records import Records
from tests.support.maps import write_map
from tests.support.random_play import play_randomly
from tests.support.saving import store_of

STEPS = 50


class WindowCopy:
    """The real window, worked through its buttons."""

    def __init__(self, player):
        self.player, self.window = player, player.window

    @property
    def match(self):
        return self.window.match

    def start(self, match, rng):
        """Returns the game that it agreed to replace, if any."""
        self.window.matches.resume(match)
        if self.player.shown == "SavesDialog":  # every story slot is taken
            self.player.buttons[rng.choice(["save 1", "close"])].press()
        if self.player.shown != "ReplaceDialog":
            return None
        _, rival = self.window.autosaver.rival()
        answer = rng.choice(["continue", "replace", "close"])
        self.player.buttons[answer].press()
        return rival if answer == "replace" else None

    def go_on(self, game_id, rng):
        self.window.go_home()
        if button := self.player.buttons.get(f"continue {game_id}"):
            button.press()
            if saves := [b for name, b in self.player.buttons.items() if name.startswith("save ")]:
                rng.choice(saves).press()

    def moved(self):
        self.window.autosaver.flush()

    def quit(self):
        self.window.go_home()


class OtherCopy:
    """A second process's autosaver. Quitting makes a new one, which knows only the files."""

    def __init__(self):
        self.saver, self.match = Autosaver(GAMES, Records(), []), None

    def start(self, match, rng):
        self.match = match
        self.saver.follow(match)
        if not (rival := self.saver.rival()):
            return None
        if rng.random() < 0.5:
            self.quit()
            return None
        self.saver.replace(rival[0])
        return rival[1]

    def go_on(self, game_id, rng):
        if saves := self.saver.saves(game_id):
            self.match = self.saver.load(game_id, rng.choice(saves))
            self.saver.follow(self.match)

    def moved(self):
        self.saver.flush()

    def quit(self):
        self.saver.flush()
        self.__init__()


def key_of(match):
    return match.rules.game_id, match.seed, tuple(match.history)


def on_disk(game_ids):
    saves = [(game_id, saved) for game_id in game_ids for saved in store_of(game_id).saves()]
    return Counter(key_in(game_id, saved, saved.path.read_bytes()) for game_id, saved in saves)


@cache
def key_in(game_id, saved, _contents):
    """Loading is slow, so a file is loaded again only when it has changed."""
    save, _ = store_of(game_id).load(saved)
    return save.game, save.seed, tuple(save.history)


@pytest.mark.parametrize(("seed", "games"), [(0, ["defense", "2048"]), (1, ["rpg"]), (2, [*GAMES])])
def test_no_unfinished_game_disappears_without_a_yes(player, tmp_path, seed, games):
    rng, copies = random.Random(seed), [WindowCopy(player), OtherCopy()]
    start = {"type": "start", "x": 16, "y": 16}
    ways = {
        "defense": [{}, {"daily": True}, {"map": write_map(tmp_path / "lane.tmj")}],
        "rpg": [{}, {}, {"encounter": "classic"}, {"map": write_map(tmp_path / "a.tmj", [start])}],
    }
    rules = cache(lambda game_id, way: GAMES[game_id].mode.load([], **ways[game_id][way])[0])
    expected, done = Counter(), set()  # two copies may make the same moves
    for step in range(STEPS):
        copy, game_id = rng.choice(copies), rng.choice(games)
        action = rng.choice(["start", "start", "code", "continue", "both", "quit", "move"])
        if action in ("start", "code"):
            way = rng.randrange(len(ways.setdefault(game_id, [{}])))
            match = Match.start(rules(game_id, way), step)
            match.slot = CODE if action == "code" else None
            if replaced := copy.start(match, rng):
                expected -= Counter([key_of(replaced)])
                done.add("replace")
        elif action == "continue":
            copy.go_on(game_id, rng)
        elif action == "both":
            for each in copies:
                each.go_on(game_id, random.Random(step))  # the same choice in each
        elif action == "quit":
            copy.quit()
        for each in copies if action == "both" else [copy]:
            if (match := each.match) and not match.game.over:
                before = key_of(match)
                play_randomly(match, rng, 3)
                each.moved()
                time.sleep(0.02)  # saves are listed by their files' times, which must not tie
                if key_of(match) != before:
                    expected -= Counter([before])  # it has gone on, and is not lost
                    expected[key_of(match)] += not match.game.over
        assert on_disk(games) == expected, f"step {step}: {action} {game_id}"
        done.add(action)
    assert len(done) == 7 and len(expected) >= 3
