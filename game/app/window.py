"""The one window, and what its screens share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import arcade

from game.app.autosave import Autosaver
from game.app.gamepad import Gamepad
from game.app.hot_reload import Reloader
from game.app.preferences import apply_window_settings, choose_language
from game.app.replay_player import ReplayPlayer
from game.app.screens.actions_dialog import ActionsDialog
from game.app.screens.replay_bar import HEIGHT as REPLAY_BAR_HEIGHT
from game.app.screens.settings_dialog import SettingsDialog
from game.engine.audio.mixer import Audio
from game.engine.content.mods.loading import Assets
from game.engine.content.texts import load_texts
from game.engine.graphics.fonts import LATIN, font_for
from game.engine.graphics.geometry import PAGE
from game.engine.gui.notices import Notice
from game.engine.gui.notifier import Notifier
from game.engine.gui.pad_prompts import HEIGHT as PROMPT_BAR_HEIGHT
from game.engine.gui.screen import Screen
from game.engine.gui.window import PageWindow
from game.engine.input.keys import Keys
from game.engine.mode.entry import GameEntry
from game.engine.sim.match import Match
from game.engine.storage.records import Records
from game.engine.storage.settings import Settings, load_settings, store_settings
from game.engine.system import fresh_seed
from game.engine.text import Texts

_REPLAY_BAR_EVENTS = {"on_key_press", "on_mouse_press", "on_mouse_release"}


class Window(PageWindow):
    def __init__(
        self,
        texts: Texts,
        mods: Sequence[Path],
        games: Sequence[GameEntry],
        home: Callable[["Window"], Screen],
    ) -> None:
        self.texts = texts
        self.mods = mods
        self.given_mods: Sequence[Path] = ()
        """Those of `mods` that the command line gave. The others are installed."""
        self.assets = Assets(mods)
        self.records = Records()
        self.problems = self.records.problems
        """Trouble with the player's files, waiting to be told."""
        self.audio = Audio(self.assets, self.problems)
        self.settings = load_settings(self.problems)
        self.keys = Keys(self.settings.keys)
        self.pad = Gamepad(self)
        self.keys.pad_name = self.pad.name
        self.font = LATIN
        self.asked_language: str | None = None
        """The command line's, which holds until the player chooses another."""
        self.first_seed: int | None = None
        self.games = {game.id: game for game in games}
        self.autosaver = Autosaver(self)
        self.reloader = Reloader(self)
        self.replay: ReplayPlayer | None = None
        """While one is shown, the screen below it must not act by itself."""
        self._home = home
        self._herald = Notifier(self)
        self.tell, self.report = self._herald.tell, self._herald.report
        self.refuse, self.refusal = self._herald.refuse, self._herald.refusal
        super().__init__(texts("ui.title"), self.assets)
        apply_window_settings(self, Settings())
        self._fit_page()

    def _fit_page(self) -> None:
        bar = REPLAY_BAR_HEIGHT if self.replay else 0
        self.fit_page(self.settings.scale, bar + (PROMPT_BAR_HEIGHT if self.pad.in_use else 0))
        self.pad.lay_out(PAGE.height + bar)
        self.notice = Notice(self)

    @property
    def current_screen(self) -> Screen:
        assert isinstance(self.current_view, Screen)
        return self.current_view

    @property
    def input_screen(self) -> Screen:
        return self.replay.bar if self.replay else self.current_screen

    @property
    def motion(self) -> float:
        """What to multiply a shake or a sway by."""
        return 0 if self.settings.reduced_motion else 1

    def load_language(self) -> None:
        language, self._herald.lacks_font = choose_language(
            self.asked_language, self.settings, self.mods
        )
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
        self.autosaver.leave()
        self.replay = replay
        self._fit_page()

    def show_view(self, new_view: arcade.View) -> None:
        assert isinstance(new_view, Screen)
        self.hide_view()  # the old screen may still have a record to set
        self.autosaver.follow(new_view)
        self._guard_records(new_view)
        super().show_view(new_view)

    def _guard_records(self, screen: Screen) -> None:
        self.records.suspended = bool(self.replay or (screen.match and screen.match.first_setup))

    def finish(self) -> None:
        self.autosaver.leave()
        self.reloader.close()
        self.audio.stop()

    def open_settings(self) -> None:
        screen = self.input_screen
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

    def common_key(self, action: str) -> None:
        if action == "window.full_screen":
            self.change_settings(full_screen=not self.fullscreen)
        elif action == "window.settings":
            self.open_settings()
        elif action == "window.actions":
            if not (screen := self.input_screen).dialogs:
                screen.open_dialog(ActionsDialog(screen))
        elif action == "window.mute":
            self.audio.muted = not self.audio.muted
            self.tell(self.texts("ui.muted" if self.audio.muted else "ui.unmuted"))

    def on_update(self, delta_time: float) -> None:
        self.audio.update(self.current_screen.music)
        self.pad.update(delta_time)
        self.notice.update(delta_time)
        if self.replay and not self.replay.bar.dialogs:
            self.replay.update(delta_time)
        self.autosaver.follow(self.current_screen)
        self.reloader.update()
        self._herald.tell_troubles()
        super().on_update(delta_time)

    def deliver(self, event_type: str, *arguments: Any) -> Any:
        self.pad.notice_event(event_type, arguments)
        if self.replay and event_type == "on_mouse_motion":
            self.replay.bar.focus.hide()
        if self.replay and event_type in _REPLAY_BAR_EVENTS:
            return getattr(self.replay.bar, event_type)(*arguments)
        return super().deliver(event_type, *arguments)

    def on_draw(self) -> None:
        self.audio.awake = True
        if self.replay:
            self.replay.bar.on_draw()
        self.pad.draw()
