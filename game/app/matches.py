"""Starts matches, and goes back to saved ones. It implements `gui.host.Matches`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from game.app.autosave import Autosaver
from game.app.hot_reload import HotReloader
from game.engine.gui import DialogStack, Host, MatchScreen, Screen
from game.engine.gui.host import GameView
from game.engine.sim.match import Match
from game.engine.sim.slots import PUZZLE, TRYOUT
from game.engine.storage.save_store import SavedGame
from game.engine.system import fresh_seed

if TYPE_CHECKING:
    from game.app.dialogs.match_row import Description
    from game.app.dialogs.saves_dialog import SavesDialog


def _is_fresh_start_of(screen: Screen, saved: Match[Any]) -> bool:
    if not isinstance(screen, MatchScreen) or screen.match.history:
        return False
    return bool(screen.match.rules.setup() == saved.rules.setup())


def _is_asking(dialogs: DialogStack) -> bool:
    if not dialogs:
        return False
    from game.app.dialogs.replace_dialog import ReplaceDialog
    from game.app.dialogs.saves_dialog import SavesDialog

    return any(isinstance(dialog, ReplaceDialog | SavesDialog) for dialog in dialogs)


class MatchStarter:
    def __init__(
        self,
        host: Host,
        autosaver: Autosaver,
        reloader: HotReloader,
        rebuild: Callable[[], None],
        change_settings: Callable[..., None],
    ) -> None:
        self.first_seed: int | None = None
        """The seed from the command line, which only the first match uses."""
        self.newest, self.has_save = reloader.newest, autosaver.has_save
        self.give_up, self.refile = autosaver.give_up_current, autosaver.refile
        self._host = host
        self._autosaver = autosaver
        self._rebuild = rebuild
        self._change_settings = change_settings

    def next_seed(self) -> int:
        seed, self.first_seed = self.first_seed, None
        return fresh_seed() if seed is None else seed

    def rematch(self, match: Match[Any], seed: int | None = None) -> Match[Any]:
        again = Match.start(self.newest(match.rules), self.next_seed() if seed is None else seed)
        again.slot = match.slot
        return again

    def resume(self, match: Match[Any]) -> None:
        self._view(match.rules.game_id).resume(self._host, match)

    def _view(self, game_id: str) -> GameView:
        view: GameView = self._host.games[game_id].view
        return view

    def continue_game(self, dialogs: DialogStack, game_id: str, slot: str | None = None) -> None:
        saves = [each for each in self._autosaver.saves(game_id) if slot in (None, each.slot)]
        if len(saves) == 1:
            self._continue(game_id, saves[0])
        elif saves:
            dialogs.open(self._saves_dialog(dialogs, game_id))
        else:
            self._rebuild()  # its files were damaged, so the screen must stop offering it

    def choose_slot(
        self,
        dialogs: DialogStack,
        game_id: str,
        slots: Sequence[str],
        begin: Callable[[str], None],
        begin_text: str,
    ) -> None:
        if any(saved.slot in slots for saved in self._autosaver.saves(game_id)):
            dialog = self._saves_dialog(dialogs, game_id)
            dialog.slots, dialog.begin, dialog.begin_text = slots, begin, begin_text
            dialogs.open(dialog)
        else:
            begin(slots[0])

    def _saves_dialog(self, dialogs: DialogStack, game_id: str) -> SavesDialog:
        from game.app.dialogs.saves_dialog import SavesDialog

        def description(saved: SavedGame) -> Description:
            return self._describe(game_id, saved, self._autosaver.peek(game_id, saved))

        def give_up(saved: SavedGame) -> None:
            self._autosaver.give_up(game_id, saved)
            self._rebuild()

        saves, resume = partial(self._autosaver.saves, game_id), partial(self._continue, game_id)
        return SavesDialog(dialogs, game_id, saves, description, resume, give_up)

    def _describe(self, game_id: str, saved: SavedGame, match: Match[Any] | None) -> Description:
        from game.app.dialogs.match_row import describe

        host = self._host
        return describe(host.games[game_id], match, saved.when, host.texts, saved.slot)

    def _continue(self, game_id: str, saved: SavedGame) -> None:
        with self._host.notifier.reporting():
            if match := self._autosaver.load(game_id, saved):
                self.resume(match)
            else:
                self._rebuild()  # it was damaged, or another window has finished it

    def settle_slot(self, screen: Screen) -> None:
        """Asks what is to become of the save that holds the slot of the new match on screen."""
        if _is_asking(screen.dialogs) or not (rival := self._autosaver.rival()):
            return
        from game.app.dialogs.replace_dialog import ReplaceDialog

        saved, match = rival
        game_id, replace = match.rules.game_id, partial(self._autosaver.replace, saved)
        if saved.slot == PUZZLE and _is_fresh_start_of(screen, match):
            self._continue(game_id, saved)
            return
        is_unwanted = saved.slot == TRYOUT and not self._host.settings.ask_about_tryouts
        if is_unwanted or saved.slot == PUZZLE:
            replace()
            return
        leave = partial(self._leave, game_id)
        slots = self._host.games[game_id].mode.summary.save_slots(match.rules)
        if len(slots) > 1 and saved.slot in slots:
            self._offer_all_slots(screen.dialogs, game_id, slots, leave)
            return
        stop_asking = partial(self._change_settings, ask_about_tryouts=False)
        dialog = ReplaceDialog(
            screen.dialogs,
            description=partial(self._describe, game_id, saved, match),
            resume=partial(self._continue, game_id, saved),
            replace=replace,
            leave=leave,
            stop_asking=stop_asking if saved.slot == TRYOUT else None,
        )
        screen.dialogs.open(dialog)

    def _leave(self, game_id: str) -> None:
        self._view(game_id).start(self._host)
        if self._autosaver.rival():  # the game has no first screen, and began another match
            self._host.go_home()

    def _offer_all_slots(
        self, dialogs: DialogStack, game_id: str, slots: Sequence[str], leave: Callable[[], None]
    ) -> None:
        def move_in(slot: str) -> None:
            self._autosaver.move_to(slot)
            dialogs.close()

        dialog = self._saves_dialog(dialogs, game_id)
        dialog.slots, dialog.begin, dialog.leave = slots, move_in, leave
        dialog.begin_text = self._host.texts("saves.here")
        dialogs.open(dialog)
