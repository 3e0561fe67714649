"""Shows the share code of the match on screen, to be copied."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog, DialogStack
from game.engine.gui.layer import Layer
from game.engine.gui.layout import FILL, column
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


@dataclass(eq=False)
class ShareDialog(Dialog):
    default_button = "copy"
    code: str
    about: str
    copy: Callable[[str], None]

    def build(self, layer: Layer) -> None:
        room = self.frame(layer, 640, 366, self.texts("codes.share"))
        _, well, about, _, hint, footer = column(room, 4, 104, 40, 6, FILL, 52)
        layer.box(well, theme.WELL)
        inside = well.padded(12, 10, 12, 10)
        if len(self.code) <= _LONGEST_ON_ONE_LINE:
            layer.text(inside, self.code, theme.CODE, theme.WHITE, "center")
        else:
            spaced = self.code[:290].replace("-", " ")
            layer.text(inside, spaced, theme.SMALL, theme.WHITE, "center", wrap=True)
        layer.text(about, self.about, theme.STRONG, theme.GOOD, "center")
        layer.text(hint, self.texts("codes.about"), colour=theme.MUTED, wrap=True)
        copy = Behaviour("copy", lambda: self.copy(self.code))
        layer.button(footer, copy, self.texts("codes.copy"), icon("board_copy"), theme.PRIMARY)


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
