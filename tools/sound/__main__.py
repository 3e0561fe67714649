"""Rebuilds resources/sounds and resources/music: python -m tools.sound [effects] [PIECE...]"""

import sys

from game.engine.paths import RESOURCES
from game.engine.problems import suggest
from tools.sound.effects.catalog import effects
from tools.sound.mastering import write_ogg, write_wav
from tools.sound.music.pieces import PIECES
from tools.sound.music.recording import MUSIC_RATE, record


def main() -> None:
    pieces = {piece.name: piece for piece in PIECES}
    known = ["effects", *pieces]
    for asked in sys.argv[1:] or known:
        if asked == "effects":
            for name, signal in effects():
                write_wav(signal, RESOURCES / "sounds" / f"{name}.wav")
        elif asked in pieces:
            write_ogg(record(pieces[asked]), RESOURCES / "music" / f"{asked}.ogg", MUSIC_RATE)
        else:
            sys.exit(f"there is no piece '{asked}'; {suggest(asked, known)}")


if __name__ == "__main__":
    main()
