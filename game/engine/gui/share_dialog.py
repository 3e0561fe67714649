"""Shows the share code of the match on screen, to be copied."""

from typing import Any

from game.app.window import Window
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.menu import Choice
from game.engine.gui.screen import Screen
from game.engine.gui.widgets import Behaviour
from game.engine.mode.sharing import code_of, why_no_code
from game.engine.sim.match import Match

_LONGEST_ON_ONE_LINE = 26


def what_is_shared(window: Window, match: Match[Any]) -> str:
    """The game, its options and its seed."""
    texts, game = window.texts, window.games[match.rules.game_id]
    named = " · ".join([texts(f"{game.id}.name"), *game.mode.summary.caption(match.rules, texts)])
    return texts("codes.found", game=named, seed=match.seed)


class ShareDialog(Dialog):
    default_button = "copy"

    def __init__(self, screen: Screen, code: str, about: str) -> None:
        super().__init__(screen)
        self._code = code
        self._about = about

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 640, 366, self.texts("codes.share"))
        well = room._replace(y=room.y + 4, height=104)
        layer.box(well, theme.WELL)
        width = well.width - 24
        if len(self._code) <= _LONGEST_ON_ONE_LINE:
            layer.label(self._code, well.centre, theme.TITLE, theme.WHITE, "center", width)
        else:
            spaced, at = self._code[:290].replace("-", " "), (well.centre[0], well.y + 10)
            layer.label(spaced, at, theme.SMALL, theme.WHITE, "center", width, wrap=True)
        at = (well.centre[0], well.bottom + 20)
        layer.label(self._about, at, theme.STRONG, theme.GOOD, "center", room.width)
        at = (room.x, well.bottom + 46)
        layer.label(self.texts("codes.about"), at, colour=theme.MUTED, width=room.width, wrap=True)
        row = Area(room.x, room.bottom - 52, room.width, 52)
        copy = Behaviour("copy", self._copy)
        layer.button(row, copy, self.texts("codes.copy"), icon("board_copy"), theme.PRIMARY)

    def _copy(self) -> None:
        self.screen.window.set_clipboard_text(self._code)
        self.screen.window.tell(self.texts("codes.copied", code=self._code[:40]), theme.GOOD)


def share_choice(screen: Screen) -> Choice:
    """For a menu or a result. It is greyed, with the reason, while the match has no code."""
    match = screen.match
    assert match is not None
    mode, reason = screen.window.games[match.rules.game_id].mode, None
    if message := why_no_code(mode, match):
        reason = screen.texts.say(message)

    def show() -> None:
        about = what_is_shared(screen.window, match)
        screen.open_dialog(
            ShareDialog(screen, code_of(screen.window.games[match.rules.game_id], match), about)
        )

    behaviour = Behaviour("share", show, lambda: reason)
    return Choice(screen.texts("codes.share"), "board_copy", behaviour)
