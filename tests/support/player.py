"""Works a window of this process by the names of its buttons and keys."""

import time

import arcade

from game.engine.sim.match import Match
from tests.support.commands import write_mod


class Player:
    def __init__(self, made):
        self.puppet, self.window, self.frame = made, made.window, made.frame

    @property
    def screen(self):
        return self.window.input_screen

    @property
    def shown(self):
        return type(self.screen.top).__name__

    @property
    def buttons(self):
        return {button.behaviour.name: button for button in self.screen.top_layer.buttons()}

    @property
    def words(self):
        return [label.text for label in self.screen.top_layer.labels()]

    @property
    def verbs(self):
        verbs = (command.split()[0] for command in self.screen.match.history)
        return [verb for verb in dict.fromkeys(verbs) if verb != "wait"]

    def drag(self, start, end):
        send = self.window.dispatch_event
        start, end = (
            [round(n) for n in self.window.page_canvas.fit.to_window(at)] for at in (start, end)
        )
        send("on_mouse_motion", *start, 0, 0)
        self.frame()
        send("on_mouse_press", *start, 1, 0)
        send("on_mouse_motion", *end, 0, 0)
        send("on_mouse_release", *end, 1, 0)
        self.frame()

    def click(self, *names):
        for name in names:
            self.drag(*[self.buttons[name].area.centre] * 2)

    def press(self, *names):
        for name in names:
            symbol = getattr(arcade.key, f"KEY_{name}" if name.isdigit() else name)
            self.window.dispatch_event("on_key_press", symbol, 0)
            self.window.dispatch_event("on_key_release", symbol, 0)
            self.frame()

    def until(self, condition, seconds=0.25):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, f"it never happened, on {self.shown}"
            time.sleep(0.002)
            self.frame(seconds)

    def until_mods_are_checked(self):
        mods = self.window.workshop.mods
        self.until(lambda: not (mods.unchecked or mods.is_behind), 0)

    def follow_guide(self, until):
        for _ in range(30):
            if until in self.verbs:
                return
            marks = self.screen.landmarks()
            self.drag(marks["guide"], marks.get("guide to", marks["guide"]))
        raise AssertionError(f"the guide never led to {until}")

    def open(self, game_id, commands=(), until=None, **options):
        """With `until`, the game's own hints play on until that holds of what it shows."""
        game = self.window.games[game_id]
        match = Match.start(game.mode.load(self.window.mods, **options)[0], 164)
        for command in commands:
            match.send(command)
        bot = until and next(iter(game.mode.ai.bots.values()))(match.rules)
        while until and not until(match.game):
            match.send(bot(match.game.observe()))
        self.resume(match)
        return match

    def resume(self, match):
        """It replaces the game that a test has left in the same slot."""
        self.window.games[match.rules.game_id].view.resume(self.window, match)
        if self.shown == "ReplaceDialog":
            self.buttons["replace"].press()
        self.frame()

    def start(self, game_id):
        self.window.games[game_id].view.start(self.window)
        self.frame()

    def use_mod(self, folder, **tables):
        self.window.use_mods([write_mod(folder, **tables)])

    def check_help_and_back(self, behind):
        """F1 shows the help. Esc returns from it, and a second Esc leads to `behind`."""
        top = self.screen.top
        self.press("F1")
        assert self.shown == "Help" and self.screen.top.topics and self.screen.top.keys, type(top)
        self.press("ESCAPE")
        assert self.screen.top is top
        self.press("ESCAPE")
        assert self.shown == behind, type(top)
