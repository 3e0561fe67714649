"""The script that both programs of the download run."""

import io
import multiprocessing
import sys
import warnings

_ERROR_ICON = 0x10
_MOST_LETTERS = 1500


def main() -> None:
    multiprocessing.freeze_support()  # a worker is this same program, and goes no further
    from game.cli import main as madang

    if sys.platform == "win32" and sys.stderr is None:
        import ctypes

        # With no console, nobody would learn why the game didn't start.
        sys.stderr = said = io.StringIO()
        warnings.simplefilter("ignore")  # the libraries' would bury the reason
        try:
            madang()
        except SystemExit as end:
            if end.code and (text := said.getvalue()[-_MOST_LETTERS:]):
                ctypes.windll.user32.MessageBoxW(None, text, "Madang", _ERROR_ICON)
            raise
    else:
        madang()


if __name__ == "__main__":
    main()
