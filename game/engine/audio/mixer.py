"""Plays effects and music as the settings allow. While the sound device is gone it is silent."""

import random
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager

from game.engine.audio.library import SoundLibrary
from game.engine.audio.music import Music
from game.engine.audio.speaker import PygletSpeaker, Speaker
from game.engine.audio.voices import Voices
from game.engine.content.mods.loading import Assets
from game.engine.problems import Problem
from game.engine.storage.settings import Settings

MAX_VOICES = 12
MAX_ATTACK_VOICES = 7  # so that a barrage never crowds out a horn or a click
SHORTEST_REPEAT = 0.07
ATTACK_GAIN = 0.85
MUSIC_GAIN = 0.4
CEILING = 0.95  # resampling overshoots a little
FANFARE_SECONDS = 2.5  # the music ducks under any longer effect
RETRY_SECONDS = 1.0  # after the device has failed


class Audio:
    def __init__(
        self,
        assets: Assets,
        problems: list[Problem],
        speaker: Speaker | None = None,
        clock: Callable[[], float] = time.monotonic,
        worker: Executor | None = None,
    ) -> None:
        self.muted = False
        self.awake = False
        """Set once a frame is drawn, so that the first doesn't wait for the music to load."""
        self.settings = Settings()
        self._library = SoundLibrary(assets, problems, worker)
        self._clock = clock
        speaker = speaker or PygletSpeaker()
        self._voices = Voices(speaker)
        self._music = Music(speaker)
        self._overdue: dict[str, tuple[float, float, int]] = {}
        """The long effects that will start when they are decoded."""
        self._last_played: dict[str, float] = {}
        self._music_name: str | None = None
        self._broken = False
        self._failed_at: float | None = None

    def use_assets(self, assets: Assets) -> None:
        self._library.use_assets(assets)

    def event(self, name: str) -> None:
        self.alert(f"sounds/{name}.wav", 1)

    def alert(self, file: str, volume: float) -> None:
        """It may take the voices that attacks must leave free."""
        self._play(file, volume * self.settings.interface_volume, 1, MAX_VOICES)

    def attack(self, file: str, volume: float) -> None:
        volume *= ATTACK_GAIN * self.settings.battle_volume
        self._play(file, volume, random.uniform(0.96, 1.04), MAX_ATTACK_VOICES)

    def update(self, music: str | None) -> None:
        """Call it in every frame. `music` is a file, or a name in music/. None keeps the last."""
        self._music_name, now = music or self._music_name, self._clock()
        if self._silent:
            self.stop()
            if self._failed_at is not None and now > self._failed_at + RETRY_SECONDS:
                self._broken = False
            return
        with self._device():
            self._voices.update(now, CEILING - self._music_gain)
            if self._music_name and self._music_gain:
                self._choose_piece(self._music_name)
                self._music.update(self._music_gain, now)
            else:
                self._music.stop()
        for file in list(self._overdue):
            self._play(file, *self._overdue.pop(file))

    def stop(self) -> None:
        self._overdue.clear()
        with self._device():
            self._voices.stop()
            self._music.stop()

    @property
    def _silent(self) -> bool:
        return self.muted or self._broken or not self.awake or not self.settings.volume

    @property
    def _music_gain(self) -> float:
        return MUSIC_GAIN * self.settings.music_volume * self.settings.volume

    @contextmanager
    def _device(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:  # each driver has its own errors for a device that has gone
            if self._failed_at is None:
                print(f"Madang is silent until the sound device works: {error!r}", file=sys.stderr)
            self._broken, self._failed_at = True, self._clock()

    def _play(self, file: str, volume: float, pitch: float, limit: int) -> None:
        if self._silent or not volume or len(self._voices) >= limit:
            return
        if self._clock() < self._last_played.get(file, -1) + SHORTEST_REPEAT:
            return
        if not (loading := self._library.effect(file)).done():
            self._overdue[file] = volume, pitch, limit
            return
        now = self._last_played[file] = self._clock()  # loading takes a while
        if effect := loading.result():
            with self._device():
                gain = volume * self.settings.volume
                self._voices.start(effect, gain, pitch, now, CEILING - self._music_gain)
            if effect.clip.seconds > FANFARE_SECONDS:
                self._music.duck(now + effect.clip.seconds - 1)

    def _choose_piece(self, name: str) -> None:
        """The last piece plays on until the next is open."""
        # The extension only decides between two files of one mod, and the release read WAV.
        loading = self._library.piece(name if "." in name else f"music/{name}.wav")
        if loading.done():
            self._music.wanted = loading.result()
