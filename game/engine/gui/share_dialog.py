"""Shows the share code of the match on screen, to be copied."""

from collections.abc import Callable
from typing import Any

from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.layer import Layer
from game.engine.gui.menu import Choice
from game.engine.gui.notifier import Notifier
from game.engine.gui.widgets import Behaviour
from game.engine.mode.entry import GameEntry
from game.engine.mode.sharing import code_of, why_no_code
from game.engine.sim.match import Match
from game.engine.text import Texts

_LONGEST_ON_ONE_LINE = 26


def what_is_shared(game: GameEntry, match: Match[Any], texts: Texts) -> str:
    """The game, its options and its seed."""
    named = " · ".join([texts(f"{game.id}.name"), *game.mode.summary.caption(match.rules, texts)])
    return texts("codes.found", game=named, seed=match.seed)


class ShareDialog(Dialog):
    default_button = "copy"

    def __init__(
        self, dialogs: DialogStack, code: str, about: str, copy: Callable[[str], None]
    ) -> None:
        super().__init__(dialogs)
        self._copy = copy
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
        copy = Behaviour("copy", lambda: self._copy(self._code))
        layer.button(row, copy, self.texts("codes.copy"), icon("board_copy"), theme.PRIMARY)


def share_choice(
    game: GameEntry,
    match: Match[Any],
    dialogs: DialogStack,
    notifier: Notifier,
    set_clipboard: Callable[[str], None],
) -> Choice:
    """For a menu or a result. It is greyed, with the reason, while the match has no code."""
    texts = dialogs.texts
    reason = texts.say_if(why_no_code(game.mode, match))

    def copy(code: str) -> None:
        set_clipboard(code)
        notifier.show(texts("codes.copied", code=code[:40]), theme.GOOD)

    def show() -> None:
        about = what_is_shared(game, match, texts)
        dialogs.open(ShareDialog(dialogs, code_of(game, match), about, copy))

    return Choice(texts("codes.share"), "board_copy", Behaviour("share", show, lambda: reason))
