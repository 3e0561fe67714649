"""Madang's window. It makes the services, and is the `Host` of every screen."""

import sys
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import arcade
from msgspec.structs import replace

from game.app.autosave import Autosaver
from game.app.exits import Exits
from game.app.gamepad import Gamepad
from game.app.hot_reload import HotReloader
from game.app.matches import MatchStarter
from game.app.pad_prompts import PROMPT_BAR_HEIGHT, PromptBar
from game.app.preferences import (
    choose_language,
    font_advice,
    remember_area,
    remembered_area,
    size_window,
)
from game.app.replay_bar import REPLAY_BAR_HEIGHT, ReplayBar
from game.app.replay_player import ReplayPlayer
from game.app.rules_page import open_rules
from game.engine.audio.mixer import Audio
from game.engine.content.mods.loading import Assets
from game.engine.content.mods.mod import font_files
from game.engine.content.shelf import Shelf
from game.engine.content.texts import cached_templates, load_texts
from game.engine.graphics.chores import Chores
from game.engine.graphics.desktop import largest_scale
from game.engine.graphics.geometry import PAGE
from game.engine.gui import MatchScreen, Notifier, Screen, theme
from game.engine.gui.host import Matches
from game.engine.gui.window import PageWindow
from game.engine.input.inputs import Inputs
from game.engine.input.keys import Keys
from game.engine.mode.entry import GameEntry
from game.engine.problems import report
from game.engine.sim.game import Rules
from game.engine.sim.match import Match
from game.engine.storage.records import Records
from game.engine.storage.replay import Replay
from game.engine.storage.settings import Settings, load_settings, store_settings
from game.engine.text import ENGLISH, Texts


class BackgroundWork(Protocol):
    def update(self) -> None: ...

    def close(self) -> None: ...


class Window(PageWindow):
    def __init__(
        self,
        texts: Texts,
        mods: Sequence[Path],
        games: Mapping[str, GameEntry],
        home: Callable[["Window"], Screen],
        open_dropped: Callable[["Window", list[Path]], None],
    ) -> None:
        self.texts = texts
        self.games = games
        self.mods = mods
        self.given_mods: Sequence[Path] = ()
        """The mods that came from the command line. The rest of `mods` are installed."""
        self.language_override: str | None = None
        """The language from the command line. It applies until the player chooses another."""
        self.assets = Assets(mods)
        self.shelf = Shelf(lambda: self.mods)
        self.chores = Chores()
        """They are done while no match is shown."""
        self._is_drawn = False
        """Whether the screen has been drawn since it was shown, or since the last chore."""
        self.records = Records()
        self.problems = self.records.problems
        """Problems with the player's files, waiting to be reported."""
        self.settings = load_settings(self.problems)
        self.audio = Audio(self.assets, self.problems)
        self.autosaver = Autosaver(games, self.records, self.problems)
        self.exits = Exits(self.finish, self.autosaver.save_crash, texts)
        self.replay_bar: ReplayBar | None = None
        self._waiting_bar: ReplayBar | None = None
        """The bar of a replay that a review covers. It comes back with the next screen."""
        self.prompt_bar: PromptBar | None = None
        self.workshop: BackgroundWork | None = None
        """The Mods screen makes it, and its work goes on after that screen is left."""
        self._home = home
        self._open_dropped = open_dropped
        self._font_advice = ""
        self._undrawable: str | None = None
        """The language that is wanted, but that no font can draw."""
        self._advised_of_boxes = False
        inputs = Inputs(Keys(self.settings.keys), texts)
        super().__init__(texts("ui.title"), self.assets, inputs, remembered_area(self.problems))
        self.notifier = Notifier(self.page_canvas, texts, self.audio)
        self.pad = Gamepad(self.inputs, texts, self.notifier, lambda: self.input_screen)
        self.reloader = HotReloader(self, self.use_mods)
        self.starter = MatchStarter(
            self, self.autosaver, self.reloader, self.relayout, self.change_settings
        )
        self.matches: Matches = self.starter
        self._apply_settings(Settings())
        self._fit_page()

    # Screens

    @property
    def input_screen(self) -> Screen:
        return self.replay_bar or self.current_screen

    @property
    def replaying(self) -> bool:
        return self.replay_bar is not None or self._waiting_bar is not None

    @property
    def match(self) -> Match[Any] | None:
        """The match on screen."""
        return self.current_view.match if isinstance(self.current_view, MatchScreen) else None

    @property
    def is_home(self) -> bool:
        return self.current_view is self._home(self)

    def covers(self, screen: object) -> bool:
        return bool(self.replay_bar and self.replay_bar.dialogs and screen is not self.replay_bar)

    def show_view(self, new_view: arcade.View) -> None:
        if bar := self._waiting_bar:
            self.set_replay_bar(bar)
        self._save_records()
        old, old_match, self._is_drawn = self.current_view, self.match, False
        self.hide_view()
        self._follow(new_view)
        reloaded = isinstance(new_view, MatchScreen) and new_view.match.first_setup
        self.records.suspended = bool(self.replaying or reloaded)
        super().show_view(new_view)
        if bar:
            bar.rebuild()
        if type(new_view) is not type(old) or self.match is not old_match:  # not just reloaded
            self.current_screen.router.scene_changed()
        self.starter.settle_slot(self.current_screen)

    def _save_records(self) -> None:
        if isinstance(self.current_view, MatchScreen):
            self.current_view.save_records()

    def _follow(self, view: arcade.View) -> None:
        if isinstance(view, MatchScreen) and not self.replaying:
            self.autosaver.follow(view.match, view.save_point())
        else:
            self.autosaver.follow(None)

    def go_home(self) -> None:
        self.show_view(self._home(self))

    def watch(self, replay: Replay) -> None:
        game = self.games[replay.save.game]
        player = ReplayPlayer(replay, game, self.matches.resume, lambda: self.current_screen)
        self.set_replay_bar(ReplayBar(self, player, self.leave_replay, self._cover_replay))
        player.seek(0)
        self.input_screen.rebuild()

    def leave_replay(self) -> None:
        if self.replaying:
            self.set_replay_bar(None)

    def _cover_replay(self, screen: Screen) -> None:
        self.show_view(screen)
        self._waiting_bar, self.replay_bar = self.replay_bar, None
        self.relayout()

    def set_replay_bar(self, bar: ReplayBar | None) -> None:
        self.autosaver.follow(None)
        self.replay_bar, self._waiting_bar = bar, None
        self._fit_page()

    def _fit_page(self) -> None:
        in_use, bar = self.inputs.pad_in_use, REPLAY_BAR_HEIGHT if self.replay_bar else 0
        self.page_canvas.fit_page(self.settings.scale, bar + (PROMPT_BAR_HEIGHT if in_use else 0))
        if in_use != bool(self.prompt_bar):
            self.set_mouse_visible(not in_use)
        if self.prompt_bar:
            self.prompt_bar.clear()
        top = PAGE.height + bar
        self.prompt_bar = (
            PromptBar(self.page_canvas, self.texts, self.inputs, top) if in_use else None
        )
        self.notifier.hide()

    def relayout(self) -> None:
        self._fit_page()
        self.current_screen.rebuild()
        if self.replay_bar:
            self.replay_bar.rebuild()

    # Dialogs, each imported when it is first opened

    def open_settings(self) -> None:
        from game.app.dialogs.keys_dialog import KeysDialog
        from game.app.dialogs.pad_dialog import PadDialog
        from game.app.dialogs.settings_dialog import SettingsDialog

        dialogs, group = self.input_screen.dialogs, self.input_screen.key_group
        if not any(isinstance(dialog, SettingsDialog) for dialog in dialogs):
            change, offered = self.change_settings, self._language_labels()
            keys, pad = (
                partial(kind, dialogs, self.inputs, group, change, self.notifier, list(self.games))
                for kind in (KeysDialog, PadDialog)
            )
            shown, largest = self._shown_settings, largest_scale(self)
            dialogs.open(SettingsDialog(dialogs, shown, change, offered, largest, keys, pad))

    def _shown_settings(self) -> Settings:
        language = self.language_override or self.settings.language
        return replace(self.settings, language=language)

    def _language_labels(self) -> Callable[[], dict[str, str]]:
        from game.app.languages import language_labels, offered_languages

        codes, fonts = offered_languages(self.mods, self.games.values()), self.page_canvas.fonts
        return partial(language_labels, codes, self.mods, self.texts, fonts.can_draw)

    def show_rules(self, game_id: str, rules: Rules[Any] | None = None) -> None:
        if self.replay_bar and self.match:
            rules = self.match.rules
        open_rules(self, self.input_screen.dialogs, game_id, rules)

    def window_key(self, action: str) -> None:
        screen = self.input_screen
        if action == "window.full_screen":
            self.change_settings(full_screen=not self.fullscreen)
        elif action == "window.settings":
            self.open_settings()
        elif action == "window.actions" and not screen.dialogs:
            from game.app.dialogs.actions_dialog import ActionsDialog

            dialog = ActionsDialog(screen.dialogs, self.inputs, screen.key_group, screen.router)
            screen.dialogs.open(dialog)
        elif action == "window.mute":
            self.audio.muted = not self.audio.muted
            self.notifier.show(self.texts("ui.muted" if self.audio.muted else "ui.unmuted"))

    # Settings and mods

    def change_settings(self, **changes: Any) -> None:
        before, self.settings = self.settings, replace(self.settings, **changes)
        store_settings(self.settings, self.problems)
        self._apply_settings(before)
        if "language" in changes:
            self.language_override = None
            self.load_language()
        if changes.keys() & {"language", "scale", "keys", "pad"}:
            self.relayout()

    def _apply_settings(self, before: Settings) -> None:
        self.audio.settings = self.settings
        self.inputs.use(self.settings.keys, self.settings.pad)
        self.page_canvas.motion = 0 if self.settings.reduced_motion else 1
        size_window(self, self.settings, before)

    def load_language(self, reread: bool = False) -> None:
        """A language that no font can draw gives way to English, with a notice."""
        fonts, games = self.page_canvas.fonts, self.games.values()
        files = [file for mod in reversed(self.assets.opened) for file in font_files(mod)]
        language = choose_language(self.language_override, self.settings, self.mods, games)
        is_loaded, before = language == self.texts.language and not reread, self._undrawable
        texts = self.texts if is_loaded else load_texts(language, self.mods, cached_templates)
        fonts.use(language, files)
        self._undrawable = (
            None if language == ENGLISH or fonts.can_draw(texts.letters) else language
        )
        if self._undrawable:
            texts = load_texts(ENGLISH, self.mods, cached_templates)
            fonts.use(ENGLISH, files)
            if language != before:
                self._font_advice = font_advice(texts, language)
        self.texts.become(texts)

    def use_mods(self, paths: Sequence[Path]) -> None:
        """Reloads pictures, sounds and texts. A screen shows the old ones until it is rebuilt."""
        self.mods = paths
        self.assets = Assets(paths)
        self.page_canvas.textures.use_assets(self.assets)
        self.audio.use_assets(self.assets)
        self.load_language(reread=True)

    def watch_data(self, *others: Path) -> None:
        self.reloader.watch_data(*others)

    # Each frame

    def on_update(self, delta_time: float) -> None:
        self.audio.update(self.current_screen.music)
        self.pad.update(delta_time)
        if self.inputs.pad_in_use != bool(self.prompt_bar):
            self.relayout()
        self.notifier.update(delta_time)
        if self.replay_bar:
            self.replay_bar.update(delta_time)
        self._follow(self.current_screen)
        self.starter.settle_slot(self.current_screen)
        self.reloader.update(self.current_screen, None if self.replaying else self.match)
        if self.workshop:
            self.workshop.update()
        self._show_pending_problems()
        self._do_chores()
        super().on_update(delta_time)

    def _do_chores(self) -> None:
        if self.chores and self._is_drawn and not self.match:
            self._is_drawn = False
            if self.current_screen.top_layer.is_complete:  # what the player sees comes first
                self.chores.work()

    def _show_pending_problems(self) -> None:
        """Shows the problems that arose in the background, one at a time."""
        notifier = self.notifier
        if self.reloader.error and not notifier.text:
            notifier.show(self.reloader.error, theme.BAD)
        if (missing := self.page_canvas.fonts.missing) and not self._advised_of_boxes:
            self._advised_of_boxes, letter = True, min(missing)
            name = unicodedata.name(letter, f"U+{ord(letter):04X}")
            self._font_advice = self._font_advice or self.texts("settings.no_letter", letter=name)
        if self._font_advice and not notifier.text:
            print(self._font_advice, file=sys.stderr)
            notifier.show(self._font_advice, theme.GOLD)
            self._font_advice = ""
        if self.problems and not notifier.text:
            print(problem := self.problems.pop(0), file=sys.stderr)
            notifier.show(str(problem), theme.BAD)

    def on_draw(self) -> None:
        self.audio.awake = self._is_drawn = True
        self.pad.frames_drawn += 1
        if self.replay_bar:
            self.replay_bar.on_draw()
        if self.prompt_bar:
            self.prompt_bar.draw(self.input_screen)
        self.page_canvas.begin_frame()

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        self.input_screen.router.let_go()
        self._open_dropped(self, list(map(Path, paths)))

    def on_activate(self) -> None:
        super().on_activate()
        self.pad.listening = True

    def on_deactivate(self) -> None:
        super().on_deactivate()
        self.pad.listening = False

    # Ways out

    def dispatch_event(self, *event: Any) -> Any:
        return self.exits.dispatch(super().dispatch_event, *event)

    def finish(self) -> None:
        """The window may be closed already."""
        self.autosaver.flush()
        self._save_records()
        remember_area(self.windowed_area, self.problems)
        report(self.problems)
        self.problems.clear()
        self.reloader.close()
        if self.workshop:
            self.workshop.close()
        self.audio.stop()
