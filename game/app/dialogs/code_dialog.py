"""The dialog in which a share code is typed, pasted or clicked in."""

import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from arcade import key

from game.engine.graphics.textures import icon
from game.engine.gui import Behaviour, Dialog, Layer, Line, Notifier, theme
from game.engine.gui.layout import FILL, column, grid
from game.engine.gui.share_dialog import what_is_shared
from game.engine.input.clipboard import pasted_text
from game.engine.input.keystroke import Keystroke
from game.engine.mode.entry import GameEntry
from game.engine.mode.sharing import Shared, open_code, parse_code
from game.engine.problems import DataError
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.engine.storage.share_codes import ALPHABET, GROUP, LONGEST, grouped, tidy

_PAD_COLUMNS = 10
_SHOWN = 29
_USUAL_LENGTH = 16
"""A shorter text is taken to be unfinished, not wrong."""
_PASTE_KEYS = ((key.V, key.MOD_CTRL), (key.V, key.MOD_COMMAND), (key.INSERT, 0))
_SIX_OR_DASH = "-"
"""Stands for the key of a French keyboard that is both."""


def _first_code(texts: Sequence[str], games: Mapping[str, GameEntry]) -> str | None:
    for text in texts:
        with suppress(RefusedError):
            parse_code(text, games)
            return text
    return None


def _symbols_in(text: str) -> str:
    return "".join(each for each in tidy(text) if each in ALPHABET)[:LONGEST]


def _readings(typed: str) -> list[str]:
    """What was meant if the dashes were typed, and if they were left out; the likelier first."""
    with_dashes = re.sub(f"(.{{{GROUP}}}){_SIX_OR_DASH}?", r"\1", typed).replace(_SIX_OR_DASH, "6")
    without = typed.replace(_SIX_OR_DASH, "6")
    after_groups = typed[GROUP :: GROUP + 1]
    is_dashed = all(each == _SIX_OR_DASH for each in after_groups)
    return [with_dashes, without] if is_dashed else [without, with_dashes]


@dataclass(eq=False)
class CodeDialog(Dialog):
    default_button = "play"
    games: Mapping[str, GameEntry]
    mods: Sequence[Path]
    play: Callable[[Match[Any]], None]
    notifier: Notifier

    def __post_init__(self) -> None:
        self._set("")

    def _set(self, typed: str) -> None:
        texts, readings = self.texts, _readings(typed)
        self._typed = typed
        self._symbols = _first_code(readings, self.games) or readings[0]
        self._shared: Shared | None = None
        try:
            code = parse_code(self._symbols, self.games)
            self._shared = open_code(self.games[code.game_id].mode, code, self.mods)
        except RefusedError as refusal:
            self._error = texts.say(refusal.reason)
            unfinished = len(self._symbols) < _USUAL_LENGTH and "mistyped" in refusal.reason.key
            hint = Line(texts("codes.hint"), theme.MUTED, theme.BODY)
            self._lines = [hint if unfinished else Line(self._error, theme.BAD, theme.BODY)]
        except DataError as error:
            self._error = error.first
            self._lines = [Line(self._error, theme.BAD)]
        else:
            found = what_is_shared(self.games[code.game_id], self._shared.match, texts)
            self._lines = [Line(found, theme.GOOD, theme.STRONG)]
            self._lines += [Line(texts.say(each), theme.GOLD) for each in self._shared.warnings]

    def takes_key(self, stroke: Keystroke) -> bool:
        characters = [s for s in stroke.with_twins().symbols if key.SPACE <= s <= key.Z]
        if any(stroke.matches(*each) for each in _PASTE_KEYS):
            self._paste()
        elif stroke.matches(key.BACKSPACE):
            self._erase()
        elif stroke.matches(key.DELETE):
            self._set("")
        elif stroke.matches(key.KEY_6) and stroke.matches(key.MINUS):
            self._add(_SIX_OR_DASH)
        elif characters and not stroke.modifiers:
            self._add(_symbols_in(chr(characters[0])))
        else:
            return False
        return True

    def _add(self, symbol: str) -> None:
        if symbol and len(self._symbols) < LONGEST:
            self._set(self._typed + symbol)

    def _erase(self) -> None:
        self._set(self._typed[:-1])

    def _paste(self) -> None:
        try:
            text = pasted_text()[:10_000]
        except RefusedError as refusal:
            self.notifier.refuse(refusal.reason)
        else:  # a code is often pasted with the message around it
            self._set(_symbols_in(_first_code(text.split()[:200], self.games) or text))

    def _play(self) -> None:
        if shared := self._shared:
            self.play(shared.match)

    def build(self, layer: Layer) -> None:
        texts = self.texts
        room = self.frame(layer, 680, 480, texts("codes.enter"))
        _, field, status, keypad, footer = column(room, 4, 72, 102, FILL, 52)
        layer.box(field, theme.WELL)
        layer.text(field.inset(12), self._shown, theme.CODE, theme.WHITE, "center")
        status = status.padded(top=10, bottom=4)
        layer.section(lambda: self._lines, lambda part: part.paragraphs(status, self._lines))
        cells = grid(keypad, _PAD_COLUMNS, 44, 6)
        for symbol, cell in zip(ALPHABET, cells, strict=False):
            layer.button(cell, Behaviour(f"symbol {symbol}", partial(self._add, symbol)), symbol)
        layer.button(next(cells), Behaviour("erase", self._erase), icon=icon("back"))
        paste, play = footer.columns(2, 12)
        behaviour = Behaviour("paste", self._paste)
        layer.button(paste, behaviour, texts("codes.paste"), icon("board_paste"))
        behaviour = Behaviour("play", self._play, lambda: None if self._shared else self._error)
        layer.button(play, behaviour, texts("codes.play"), icon("play"), theme.PRIMARY)

    def _shown(self) -> str:
        text = grouped(self._symbols)
        if self._typed.endswith(_SIX_OR_DASH) and len(self._typed) == len(text) + 1:
            text += "-"  # so that the key is seen to count
        text = text if len(text) <= _SHOWN else "…" + text[-_SHOWN:]
        return text if self._shared else text + "_"
