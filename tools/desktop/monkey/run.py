"""The monkey at one window: it leaps from moment to moment, and keeps count of what it sees."""

import importlib
import pkgutil
import random
import time
import traceback
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from typing import Any
from unittest.mock import patch

from PIL import Image
from pyglet import gl

import game
from game.app.screens.map_errors_screen import MapErrorsScreen
from game.app.window import Window
from game.engine.gui.dialog import Dialog
from game.engine.gui.screen import Screen
from game.engine.sim.match import Match
from game.engine.storage.saves import Save
from game.engine.tiled.reader import read_map
from game.modes.defense.entry import DEFENSE
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.view.screens.battle_screen import BattleScreen
from game.modes.defense.view.screens.navigation import Navigator
from tools.desktop.monkey.dropped_files import file_to_drop
from tools.desktop.monkey.legibility import problems_of
from tools.desktop.monkey.plan import Findings, Plan
from tools.desktop.monkey.random_input import RandomInput
from tools.desktop.monkey.start_states import (
    EXPEDITION,
    FIRST_WIN,
    STORYS_END,
    VARIANTS,
    Played,
    played,
)
from tools.desktop.puppet import Puppet, puppet, routes_from

_RESIZE = Image.Image.resize
_EVENTS_BETWEEN_LEAPS = 60
_EVENTS_BETWEEN_DROPS = 317  # a prime, so that it meets every game
_EVENTS_BETWEEN_DRAWS = 6


def _name(kind: type) -> str:
    return f"{kind.__module__.removeprefix('game.').removeprefix('modes.')}.{kind.__name__}"


def _descendants(kind: type) -> Iterator[type]:
    children: list[type] = kind.__subclasses__()
    for child in children:
        yield child
        yield from _descendants(child)


def all_screens() -> set[type]:
    for module in pkgutil.walk_packages(game.__path__, "game."):
        if module.name.startswith(("game.app.", "game.engine.gui.")) or ".view." in module.name:
            importlib.import_module(module.name)
    return {*_descendants(Screen), *_descendants(Dialog)}


class Monkey:
    def __init__(self, made: Puppet, plan: Plan) -> None:
        self._puppet, self._window, self._plan = made, made.window, plan
        self._rng = random.Random(plan.seed)
        self._input = RandomInput(made, self._rng)
        self._played = cache(partial(played, longest=plan.longest, folder=plan.scratch))
        self._recent: deque[str] = deque(maxlen=12)
        self._visits = {game_id: Counter[str]() for game_id in plan.games}
        self._kinds: set[type] = set()
        self._walked: set[object] = set()
        self._read: set[object] = set()
        self._findings = Findings()

    def run(self) -> Findings:
        for count in range(self._plan.events):
            try:
                self._step(count)
            except Exception as error:
                self._note(error, count)
                with suppress(Exception):  # the next event will tell if it is still broken
                    self._go_home()
        seen = {base for kind in self._kinds for base in kind.__mro__}
        self._findings.unseen = set(map(_name, all_screens() - seen))
        self._findings.seconds = time.process_time()
        return self._findings

    def _step(self, count: int) -> None:
        rng, window = self._rng, self._window
        window.starter.first_seed = rng.randrange(1000)
        if count % _EVENTS_BETWEEN_LEAPS == _EVENTS_BETWEEN_LEAPS - 1:
            self._leap(count // _EVENTS_BETWEEN_LEAPS)
        if count % _EVENTS_BETWEEN_DROPS == _EVENTS_BETWEEN_DROPS - 1:
            self._drop()
        top = type(window.input_screen.top)
        self._findings.seen[_name(top)] += 1
        self._findings.packages[_name(type(window.current_screen)).partition(".")[0]] += 1
        self._recent.append(f"{top.__name__}: {self._input.act()}")
        is_new = type(window.input_screen.top) is not top
        if is_new or window.inputs.pad_in_use or rng.random() < 0.7:  # or two events share a frame
            draw = is_new or count % _EVENTS_BETWEEN_DRAWS == 0
            self._puppet.frame(rng.choice([0.016, 0.016, 0.25]), draw)
            self._look()

    def _go_home(self) -> None:
        self._window.set_replay_bar(None)
        self._window.go_home()

    def _leap(self, number: int) -> None:
        """To each game in turn, then to the launcher."""
        rng, window, games = self._rng, self._window, self._plan.games
        turn = (number + self._plan.seed) % (len(games) + 1)
        if turn == len(games):
            self._go_home()
            if (roll := rng.random()) < 0.1:
                self._open_bad_map()
            elif roll < 0.5:
                self._press(rng.choice(["mods", "mods", "replays", "code"]))
            return
        game_id, roll = games[turn], rng.random()
        window.set_replay_bar(None)
        if roll < 0.15 and game_id == "defense":
            self._recent.append("leap into the lesson")
            self._follow_lesson(rng.choice([2, 8, 400, 400]))
            return
        if roll > 0.8 and game_id == "defense":
            self._recent.append("leap into a sandbox")
            self._open_sandbox()
            return
        if roll > 0.55 and game_id == "defense":
            variant = rng.choice([FIRST_WIN, FIRST_WIN, EXPEDITION, EXPEDITION, STORYS_END])
            self._reach_rare_dialog(self._played(game_id, variant))
            return
        if roll < 0.25:
            self._recent.append(f"leap to the start of {game_id}")
            window.games[game_id].view.start(window)
            return
        variant = rng.randrange(VARIANTS)
        bots_game = self._played(game_id, variant)
        if roll < 0.37:
            self._recent.append(f"leap to a replay of {game_id} {variant}")
            window.watch(bots_game.replay())
            assert window.replay_bar
            player = window.replay_bar.player
            player.seek(player.length * rng.choice([rng.random(), 0.999]))
        else:
            moment = bots_game.moment(rng, self._visits[game_id])
            self._recent.append(f"leap to command {moment} of {game_id} {variant}")
            window.games[game_id].view.resume(window, bots_game.replay().match_at(moment))
        for _ in range(5):  # a result takes a second to come up
            self._puppet.frame(0.25)
            self._look()

    def _press(self, name: str) -> None:
        self._recent.append(f"leap to {name}")
        buttons = self._window.input_screen.top_layer.buttons()
        next(button for button in buttons if button.behaviour.name == name).press()

    def _drop(self) -> None:
        def some_save() -> Save:
            game = self._played(rng.choice(plan.games), rng.randrange(VARIANTS))
            return Save.of(game.replay().match_at(game.moment(rng, Counter())))

        rng, plan = self._rng, self._plan
        file = file_to_drop(rng, plan.scratch / f"dropped-{plan.seed}", some_save)
        self._recent.append(f"drop {file.name}")
        self._window.dispatch_event("on_file_drop", 0, 0, [str(file)])

    def _open_bad_map(self) -> None:
        """No button leads to this screen."""
        file = self._plan.scratch / f"bad-{self._plan.seed}.tmj"
        file.write_text("{}", encoding="utf-8")

        def start() -> None:
            read_map(file)

        self._recent.append("leap to a map that can't be played")
        MapErrorsScreen(self._window, file, start).reread()

    def _reach_rare_dialog(self, game: Played) -> None:
        """A token's, or those that come only when a battle is won on screen."""
        history = game.save.history
        picks = [index for index, command in enumerate(history) if command.startswith("pick")]
        wants_token = picks and self._rng.random() < 0.3
        moment = self._rng.choice(picks) if wants_token else len(history) - 1
        self._recent.append(f"leap to just before command {moment + 1} of defense")
        self._window.matches.resume(game.replay().match_at(moment))
        if isinstance(screen := self._window.current_screen, BattleScreen):
            if wants_token:
                screen.open_tokens()
            else:
                screen.controls.send(history[-1])
        for _ in range(8):
            self._puppet.frame(0.25)
            self._look()
        if not wants_token and self._rng.random() < 0.5:  # a first win invites to an expedition
            self._window.games["defense"].view.start(self._window)

    def _open_sandbox(self) -> None:
        """With a crowd, and with whichever units of the installed mods can cast."""
        rules = DEFENSE.mode.load(self._window.mods, sandbox=True)[0]
        assert isinstance(rules, DefenseRules)
        match, rng = Match.start(rules, self._plan.seed), self._rng
        units, enemies = rules.program.units, list(rules.program.enemies)
        casters = [kind for kind in units if "cast" in units[kind].kit.direct]
        for kind in (*casters[:6], *rng.choices(list(units), k=4)):
            match.send(f"place unit {kind}")
        for kind in rng.choices(enemies, k=4):
            match.send(f"place enemy {kind} {rng.randrange(10)} 1 3 0.5")
        match.send("wait 2")
        Navigator(self._window).show_match(match)

    def _follow_lesson(self, steps: int) -> None:
        """No bot plays it, but its guide points at what to do."""
        Navigator(self._window).start_lesson()
        for _ in range(steps):
            marks = self._window.input_screen.landmarks()
            if start := marks.get("guide"):
                self._input.drag(start, marks.get("guide to", start))
            elif self._window.input_screen.dialogs:
                break
            self._puppet.frame(0.25)
            self._look()

    def _look(self) -> None:
        screen = self._window.input_screen
        self._kinds |= {type(self._window.current_screen), type(screen), type(screen.top)}
        shape = type(screen.top), sum(len(label.text) for label in screen.top_layer.labels())
        if shape not in self._read:
            self._read.add(shape)
            self._read_text()
        if not screen.focus.name:
            return
        stops = screen.focus.stops()
        start = next((stop for stop in stops if stop.name == screen.focus.name), None)
        if start and (layout := (type(screen.top), len(stops))) not in self._walked:
            self._walked.add(layout)
            ways = routes_from(stops, start)
            reached = {stop.area for stop in stops if stop.name in ways}  # one may have two names
            lost = (stop.name for stop in stops if stop.area not in reached)
            self._findings.stranded |= {f"{_name(layout[0])}: {name}" for name in lost}

    def _read_text(self) -> None:
        screen = self._window.input_screen
        errors = problems_of(screen.top_layer, self._window.page_canvas.whole_area)
        self._findings.illegible |= {f"{_name(type(screen.top))}: {error}" for error in errors}

    def _note(self, error: Exception, count: int) -> None:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if "site-packages" not in frame.filename][-1]
        report = [f"Seed {self._plan.seed}, event {count}, after:", *self._recent]
        message = "\n    ".join(report) + "\n" + "".join(traceback.format_exception(error))
        self._findings.errors.setdefault(f"{own.filename}:{own.lineno}", message)


def _roughly(image: Image.Image, size: tuple[int, int], *_: object, **options: Any) -> Image.Image:
    return _RESIZE(image, size, Image.Resampling.NEAREST, options.get("box"))


def run(plan: Plan) -> Findings:
    with (
        patch.object(Window, "on_close"),  # it would end the run
        patch("game.app.screens.workshop.show_in_file_manager"),  # it starts a program
        patch.object(Image.Image, "resize", _roughly),  # nobody looks, and smoothing is expensive
        puppet() as made,
    ):
        # All the drawing code runs, but no pixel is filled: on software GL that is most of a frame.
        gl.glEnable(gl.GL_RASTERIZER_DISCARD)
        return Monkey(made, plan).run()
