"""Entering a share code: typed, pasted, or clicked together."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from arcade import key

from game.app.hot_reload import first_error
from game.engine.graphics.geometry import Area
from game.engine.graphics.textures import icon
from game.engine.gui import theme
from game.engine.gui.dialog import Dialog
from game.engine.gui.layer import Layer
from game.engine.gui.screen import Screen
from game.engine.gui.share_dialog import what_is_shared
from game.engine.gui.widgets import Behaviour, Line
from game.engine.mode.entry import GameEntry
from game.engine.mode.sharing import Shared, open_code, parse_code
from game.engine.problems import DataError
from game.engine.sim.game import RefusedError
from game.engine.storage.share_codes import ALPHABET, LONGEST, grouped, tidy

_PAD_COLUMNS = 10
_SHOWN = 29
_USUAL_LENGTH = 16
"""A shorter text is taken to be unfinished, not wrong."""
_COMMAND_KEYS = (key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND)


def _code_within(text: str, games: Mapping[str, GameEntry]) -> str:
    """A code is often pasted with the message around it."""
    for word in text.split()[:200]:
        with suppress(RefusedError):
            parse_code(word, games)
            return word
    return text


class CodeDialog(Dialog):
    default_button = "play"

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self._window = screen.window
        self._set("")

    def _set(self, text: str) -> None:
        texts = self.texts
        self._symbols = "".join(each for each in tidy(text) if each in ALPHABET)[:LONGEST]
        self._shared: Shared | None = None
        try:
            code = parse_code(self._symbols, self._window.games)
            self._shared = open_code(self._window.games[code.game_id].mode, code, self._window.mods)
        except RefusedError as refusal:
            self._fault = texts.say(refusal.reason)
            unfinished = len(self._symbols) < _USUAL_LENGTH and "mistyped" in refusal.reason.key
            hint = Line(texts("codes.hint"), theme.MUTED, theme.BODY)
            self._lines = [hint if unfinished else Line(self._fault, theme.BAD, theme.BODY)]
        except DataError as error:
            self._fault = first_error(error)
            self._lines = [Line(self._fault, theme.BAD)]
        else:
            found = what_is_shared(self._window, self._shared.match)
            self._lines = [Line(found, theme.GOOD, theme.STRONG)]
            self._lines += [Line(texts.say(each), theme.GOLD) for each in self._shared.warnings]

    def takes_key(self, symbol: int) -> bool:
        held = self._window.keyboard
        commanded = held is not None and any(held[each] for each in _COMMAND_KEYS)
        if symbol == key.INSERT or (commanded and symbol == key.V):
            self._paste()
        elif symbol == key.BACKSPACE:
            self._erase()
        elif symbol == key.DELETE:
            self._set("")
        elif key.NUM_0 <= symbol <= key.NUM_9:
            self._add(str(symbol - key.NUM_0))
        elif key.SPACE <= symbol <= key.Z:
            self._add("" if commanded else chr(symbol))
        else:
            return False
        return True

    def _add(self, text: str) -> None:
        if tidy(text):
            self._set(self._symbols + text)

    def _erase(self) -> None:
        self._set(self._symbols[:-1])

    def _paste(self) -> None:
        self._set(_code_within(self._window.get_clipboard_text()[:10_000], self._window.games))

    def _play(self) -> None:
        if shared := self._shared:
            match = shared.match
            self._window.games[match.rules.game_id].view.resume(self._window, match)

    def build(self, layer: Layer) -> None:
        texts = self.texts
        room = self.frame(layer, 680, 480, texts("codes.enter"))
        field = room._replace(y=room.y + 4, height=72)
        layer.box(field, theme.WELL)
        layer.label(self._shown, field.centre, theme.TITLE, theme.WHITE, "center", field.width - 24)

        def verdict(part: Layer) -> None:
            part.paragraphs(self._lines, (room.x, field.bottom + 10), room.width, room.y + 174)

        layer.section(lambda: self._lines, verdict)
        cells = [
            cell
            for row in range(3)
            for cell in Area(room.x, room.y + 178 + row * 50, room.width, 44).columns(
                _PAD_COLUMNS, 6
            )
        ]
        for symbol, cell in zip(ALPHABET, cells, strict=False):
            layer.button(cell, Behaviour(f"symbol {symbol}", partial(self._add, symbol)), symbol)
        layer.button(cells[-1], Behaviour("erase", self._erase), icon=icon("back"))
        paste, play = Area(room.x, room.bottom - 52, room.width, 52).columns(2, 12)
        behaviour = Behaviour("paste", self._paste)
        layer.button(paste, behaviour, texts("codes.paste"), icon("board_paste"))
        behaviour = Behaviour("play", self._play, lambda: None if self._shared else self._fault)
        layer.button(play, behaviour, texts("codes.play"), icon("play"), theme.PRIMARY)

    def _shown(self) -> str:
        text = grouped(self._symbols)
        text = text if len(text) <= _SHOWN else "…" + text[-_SHOWN:]
        return text if self._shared else text + "_"
