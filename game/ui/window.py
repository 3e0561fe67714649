"""The one window, and what its screens share."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image

from game.core.match import Match
from game.core.problems import DataError
from game.core.progress import Progress
from game.core.rng import fresh_seed
from game.core.settings import Settings, load_settings, store_settings
from game.core.text import Texts
from game.data.mods import Assets
from game.data.texts import load_texts
from game.ui import theme
from game.ui.audio import Audio
from game.ui.fonts import LATIN, font_for
from game.ui.geometry import PAGE, Area, Fit, Point
from game.ui.keeper import Keeper
from game.ui.keyboard_layout import latin_symbol, switch_off_input_method
from game.ui.keys import Keys
from game.ui.listing import Listing
from game.ui.notices import Notice
from game.ui.preferences import apply_window_settings, choose_language
from game.ui.reloader import Reloader, first_error
from game.ui.replay_bar import HEIGHT as REPLAY_BAR_HEIGHT
from game.ui.replay_player import ReplayPlayer
from game.ui.screen import Screen
from game.ui.settings_dialog import SettingsDialog
from game.ui.textures import Textures
from game.ui.widgets import Line

SMALLEST = (960, 540)
# Building a screen takes too long to do for every step of a drag on the window's edge.
RESIZE_SETTLE_SECONDS = 0.1
_REPLAY_BAR_EVENTS = {"on_key_press", "on_mouse_press", "on_mouse_release"}


class Window(arcade.Window):
    def __init__(
        self,
        texts: Texts,
        mods: Sequence[Path],
        games: Sequence[Listing],
        home: Callable[["Window"], Screen],
    ) -> None:
        self.texts = texts
        self.mods = mods
        self.given_mods: Sequence[Path] = ()
        """Those of `mods` that the command line gave. The others are installed."""
        self.assets = Assets(mods)
        self.audio = Audio(self.assets)
        self.progress = Progress()
        self.problems = self.progress.problems
        """Trouble with the player's files, waiting to be told."""
        self.settings = load_settings(self.problems)
        self.keys = Keys(self.settings.keys)
        self.font = LATIN
        self.asked_language: str | None = None
        """The command line's, which holds until the player chooses another."""
        self.pointer: Point | None = None
        self.first_seed: int | None = None
        self.games = {game.id: game for game in games}
        self.keeper = Keeper(self)
        self.reloader = Reloader(self)
        self.replay: ReplayPlayer | None = None
        """While one is shown, the screen below it must not act by itself."""
        self._home = home
        self._resized_for: float | None = None
        # Antialiasing doubles the cost of a frame on software GL, and sprites don't need it.
        super().__init__(
            int(PAGE.width),
            int(PAGE.height),
            texts("ui.title"),
            resizable=True,
            antialiasing=False,
            vsync=True,
        )
        self.set_minimum_size(*SMALLEST)
        self.background_color = theme.NIGHT
        arcade.resources.load_liberation_fonts()
        self.textures = Textures(self.assets)
        self._lacks_font = False
        switch_off_input_method(self)
        apply_window_settings(self, Settings())
        self._fit_page()
        self._show_icon(self.textures.image("sprites/scenes/icon.png"))

    def _show_icon(self, image: Image.Image) -> None:
        pitch = -4 * image.width  # rows run from the top
        self.set_icon(pyglet.image.ImageData(*image.size, "RGBA", image.tobytes(), pitch))

    def _fit_page(self) -> None:
        self._fitted_size = self.size
        self.fit = Fit.of(
            self.width, self.height, self.settings.scale, REPLAY_BAR_HEIGHT if self.replay else 0
        )
        self.textures.set_density(self.fit.scale * self.get_pixel_ratio())
        self.notice = Notice(self)

    @property
    def current_screen(self) -> Screen:
        assert isinstance(self.current_view, Screen)
        return self.current_view

    @property
    def motion(self) -> float:
        """What to multiply a shake or a sway by."""
        return 0 if self.settings.reduced_motion else 1

    @property
    def whole_area(self) -> Area:
        """The page and the margins around it."""
        width, height = self._fitted_size
        return Area(*self.fit.to_page(0, height), width / self.fit.scale, height / self.fit.scale)

    def load_language(self) -> None:
        language, self._lacks_font = choose_language(self.asked_language, self.settings, self.mods)
        self.font = font_for(language) or LATIN
        if language != self.texts.language:
            self.texts.become(load_texts(language, self.mods))

    def use_mods(self, paths: Sequence[Path]) -> None:
        """Read pictures, sounds and texts anew. What is built keeps the old until it is rebuilt."""
        self.mods = paths
        self.assets = Assets(paths)
        self.textures.use_assets(self.assets)
        self.audio.use_assets(self.assets)
        self.texts.become(load_texts(self.texts.language, paths))

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, self.settings.model_copy(update=changes)
        store_settings(self.settings, self.problems)
        apply_window_settings(self, before)
        if "language" in changes:
            self.asked_language = None
            self.load_language()
        if changes.keys() & {"language", "scale", "keys"}:
            self.lay_out_again()

    def lay_out_again(self) -> None:
        self._fit_page()
        self.current_screen.rebuild()
        if self.replay:
            self.replay.bar.rebuild()

    def watch(self, replay: ReplayPlayer | None) -> None:
        self.keeper.leave()
        self.replay = replay
        self._fit_page()

    def show_view(self, new_view: arcade.View) -> None:
        assert isinstance(new_view, Screen)
        self.hide_view()  # the old screen may still have a record to set
        self.keeper.follow(new_view)
        self._guard_records(new_view)
        super().show_view(new_view)

    def _guard_records(self, screen: Screen) -> None:
        self.progress.suspended = bool(self.replay or (screen.match and screen.match.first_setup))

    def finish(self) -> None:
        self.keeper.leave()
        self.reloader.close()

    def open_settings(self) -> None:
        screen = self.current_screen
        if not any(isinstance(dialog, SettingsDialog) for dialog in screen.dialogs):
            screen.open_dialog(SettingsDialog(screen))

    def next_seed(self) -> int:
        seed, self.first_seed = self.first_seed, None
        return fresh_seed() if seed is None else seed

    def rematch(self, match: Match[Any], seed: int | None = None) -> Match[Any]:
        rules = self.reloader.newest(match.rules)
        return Match.start(rules, self.next_seed() if seed is None else seed)

    def go_home(self) -> None:
        self.show_view(self._home(self))

    def tell(self, text: str, colour: theme.Colour = theme.PAPER) -> None:
        self.notice.show(Line(text, colour, theme.STRONG), self.current_screen.notice_x)

    def refusal(self, match: Match[Any], command: str) -> str | None:
        """Why the match would refuse the command, in words."""
        reason = match.check(command)
        return self.texts.say(reason) if reason else None

    def refuse(self, reason: str) -> None:
        self.audio.event("refuse")
        self.tell(reason, theme.BAD)

    def report(self, error: DataError) -> None:
        """The first fault on screen, and all of them in the terminal."""
        print(error, file=sys.stderr)
        self.refuse(first_error(error))

    def common_key(self, action: str) -> None:
        if action == "window.full_screen":
            self.change_settings(full_screen=not self.fullscreen)
        elif action == "window.settings":
            self.open_settings()
        elif action == "window.mute":
            self.audio.muted = not self.audio.muted
            self.tell(self.texts("ui.muted" if self.audio.muted else "ui.unmuted"))

    def on_update(self, delta_time: float) -> None:
        self.audio.release_finished()
        self.notice.update(delta_time)
        if self.replay:
            self.replay.update(delta_time)
        self.keeper.follow(self.current_screen)
        self.reloader.update()
        if self.reloader.fault and not self.notice.text:
            self.tell(self.reloader.fault, theme.BAD)
        if self._lacks_font:
            self._lacks_font = False
            print(advice := self.texts("settings.no_font"), file=sys.stderr)
            self.tell(advice, theme.GOLD)
        if self.problems and not self.notice.text:
            print(problem := self.problems.pop(0), file=sys.stderr)
            self.tell(str(problem), theme.BAD)
        if self._resized_for is not None:
            self._resized_for += delta_time
            if self._resized_for >= RESIZE_SETTLE_SECONDS:
                self._resized_for = None
                if self.size != self._fitted_size:
                    self.lay_out_again()

    def dispatch_event(self, event_type: str, *arguments: Any) -> Any:
        if event_type in {"on_key_press", "on_key_release"}:
            arguments = (latin_symbol(arguments[0]), *arguments[1:])
        if self.replay and event_type in _REPLAY_BAR_EVENTS:
            return getattr(self.replay.bar, event_type)(*arguments)
        return super().dispatch_event(event_type, *arguments)

    def on_draw(self) -> None:
        if self.replay:
            self.replay.bar.on_draw()

    def on_resize(self, width: int, height: int) -> None:
        self._resized_for = 0

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.pointer = self.fit.to_page(x, y)

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.pointer = None
