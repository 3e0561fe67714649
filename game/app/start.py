"""Opens the window, or says in one line why it can't."""

import sys
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.mode.entry import GameEntry
from game.engine.system import collect_garbage_rarely
from game.engine.text import Message, Texts

if TYPE_CHECKING:
    from game.app.window import Window

# Matched by name, since they belong to modules that can't be imported when these errors occur.
_NO_DISPLAY = {"NoSuchDisplayException"}
_NO_OPENGL = {
    "NoOpenGLException",
    "NoSuchConfigException",
    "ContextException",
    "ConfigException",
    "MissingFunctionException",
    "GLXInfoException",
    "GLException",
    "ShaderException",
}


class NoScreenError(Exception):
    def __init__(self, key: str, **values: object) -> None:
        self.reason = Message(key, values)


def _with_advice(problem: Message, advice: str) -> NoScreenError:
    """Any system but Windows and macOS gets the advice for Linux."""
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    remedy = Message(f"cli.advice.{advice}.{system}")
    return NoScreenError("cli.with_advice", problem=problem, advice=remedy)


def _open_dropped(window: "Window", paths: list[Path]) -> None:
    from game.app.screens.drops import open_dropped  # start-up needs none of what it imports

    open_dropped(window, paths)


def open_window(texts: Texts, mods: Sequence[Path], games: Mapping[str, GameEntry]) -> "Window":
    collect_garbage_rarely()
    try:
        import pyglet

        # It would ask OpenGL for errors after each of a frame's 500 calls. Tests import it sooner.
        pyglet.options.debug_gl = False
        if sys.platform == "win32":  # shaping loses the letter after a newline, at least in Wine
            pyglet.options.text_shaping = False
        from game.app.screens.launcher import Launcher
        from game.app.window import Window

        return Window(texts, mods, games, cache(Launcher), _open_dropped)
    except Exception as error:
        if type(error).__name__ in _NO_DISPLAY:
            raise NoScreenError("cli.no_display") from None
        if type(error).__name__ in _NO_OPENGL:
            raise _with_advice(Message("cli.no_opengl"), "opengl") from None
        if isinstance(error, ImportError) and not isinstance(error, ModuleNotFoundError):
            raise _with_advice(Message("cli.no_library", {"cause": error}), "library") from None
        raise
