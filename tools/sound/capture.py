"""Measures what the running game sends to the speakers: python -m tools.sound.capture

It needs OpenAL Soft, which can mix into a file. It takes four minutes, as sound runs in real time.
"""

import gc
import itertools
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING
from unittest.mock import patch

import numpy as np
import pyglet

from game.engine.audio import mixer
from game.engine.paths import RESOURCES
from tools.benchmarks.frames import CrowdedScreen
from tools.benchmarks.windows import game_window
from tools.sound import meters
from tools.sound.mastering import read_sound
from tools.sound.signals import Signal

if TYPE_CHECKING:
    from game.app.window import Window

RATE = 64_000  # twice the music's, or OpenAL's rounding of the ratio would look like a slip
# Floats and no limiter of OpenAL's own, so that anything over full scale shows.
_CONFIG = f"""[general]
drivers = wave
channels = mono
frequency = {RATE}
sample-type = float32
output-limiter = false
dither = false
[wave]
file = {{file}}
"""
_FANFARES = ("wave", "click", "mythic", "wall_hit", "boss", "draw_rare", "combine", "upgrade")


def _players() -> int:
    return len(pyglet.media.get_audio_driver().worker.players)  # type: ignore[no-untyped-call]


def _listen(file: Path, title: str, seconds: float, frame: Callable[[], object]) -> Signal:
    start, most, ends = file.stat().st_size, 0, time.monotonic() + seconds
    while time.monotonic() < ends:
        frame()
        pyglet.app.platform_event_loop.dispatch_posted_events()  # as the event loop does
        most = max(most, _players())
        time.sleep(1 / 60)
    data = file.read_bytes()[start - start % 4 :]
    heard = np.frombuffer(data, "<f4", len(data) // 4).astype(np.float64)
    print(
        f"{title}: {meters.loudness(heard, RATE):.1f} LUFS,"
        f" peak {meters.decibels(np.abs(heard).max()):+.1f} dB,"
        f" {np.count_nonzero(np.abs(heard) >= 1)} samples clipped, at most {most} players"
    )
    return heard


def _loop_round(file: Path, window: "Window", name: str) -> None:
    track, rate = read_sound(RESOURCES / "music" / f"{name}.ogg")
    seconds = track.shape[1] / rate
    heard = _listen(file, "Music alone", seconds + 7, lambda: window.audio.update(name))
    first, again = (heard[round(at * RATE) :][: 3 * RATE] for at in (3, 3 + seconds))
    slip = np.argmax(np.fft.irfft(np.fft.rfft(again) * np.fft.rfft(first).conj()))
    print(
        f"  one loop later, it has slipped by {min(slip, len(first) - slip) / RATE * 1000:.2f} ms"
    )


def _barrage(file: Path, window: "Window", shots: list[str]) -> None:

    fanfares = itertools.cycle(_FANFARES)

    def frame() -> None:
        for shot in itertools.islice(itertools.cycle(shots), 100):
            window.audio.attack(shot, 1)
        shots.append(shots.pop(0))
        window.audio.event(next(fanfares))
        window.audio.update("defense_boss")

    _listen(file, "100 shots and a fanfare in every frame", 20, frame)
    with patch.object(mixer, "CEILING", 100):
        _listen(file, "  the same with no limiter", 20, frame)


def _measure(file: Path) -> None:
    with game_window() as window:
        battle = CrowdedScreen(window, enemies=200)
        if not file.exists():
            sys.exit("nothing was mixed; install OpenAL Soft (on Debian: apt install libopenal1)")
        _listen(file, "100 units against 200 enemies", 20, battle.frame)
        window.change_settings(volume=1, music_volume=1)
        _listen(file, "  the same at full volume, as is all below", 20, battle.frame)
        _barrage(file, window, [sound.file for sound in battle.crowd.battle.tables.sounds.values()])
        _listen(file, "The fanfares die away", 5, lambda: window.audio.update("rpg_battle"))
        _loop_round(file, window, "rpg_battle")
        left = sum(type(thing) is pyglet.media.Player for thing in gc.get_objects())
        print(f"Players left: {_players()} sounding, {left} in memory")


def main() -> None:
    """Importing Arcade opens the device, so the measuring runs in a process that starts set up."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        file, config = Path(folder, "mix.wav"), Path(folder, "alsoft.conf")
        config.write_text(_CONFIG.format(file=file), encoding="utf-8")
        os.environ.update(ALSOFT_CONF=str(config), ALSOFT_DRIVERS="wave")
        process = multiprocessing.get_context("spawn").Process(target=_measure, args=(file,))
        process.start()
        process.join()
        sys.exit(process.exitcode)


if __name__ == "__main__":
    main()
