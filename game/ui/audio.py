"""Plays sounds, a limited number at once. Without a sound device it does nothing."""

import random
import time
from dataclasses import dataclass

import arcade
import pyglet.media

from game.core.settings import Settings
from game.data.mods import Assets

MAX_VOICES = 12
MAX_ATTACK_VOICES = 7  # so that a barrage never crowds out a horn or a click
SHORTEST_REPEAT = 0.07


@dataclass
class _Voice:
    sound: arcade.Sound
    player: pyglet.media.Player
    ends_at: float


class Audio:
    def __init__(self, assets: Assets) -> None:
        self.muted = False
        self.settings = Settings()
        self._assets = assets
        self._sounds: dict[str, arcade.Sound | None] = {}
        self._last_played: dict[str, float] = {}
        self._voices: list[_Voice] = []
        self._broken = False

    def use_assets(self, assets: Assets) -> None:
        self._assets = assets
        self._sounds.clear()

    def event(self, name: str) -> None:
        self._play(f"sounds/{name}.wav", self.settings.interface_volume, 1, MAX_VOICES)

    def attack(self, file: str, volume: float) -> None:
        volume *= 0.85 * self.settings.battle_volume
        self._play(file, volume, random.uniform(0.96, 1.04), MAX_ATTACK_VOICES)

    def release_finished(self) -> None:
        now = time.monotonic()
        for voice in [voice for voice in self._voices if voice.ends_at <= now]:
            voice.sound.stop(voice.player)
            self._voices.remove(voice)

    def _play(self, file: str, volume: float, pitch: float, limit: int) -> None:
        now = time.monotonic()
        volume *= self.settings.volume
        if self.muted or not volume or self._broken or len(self._voices) >= limit:
            return
        if now - self._last_played.get(file, 0) < SHORTEST_REPEAT:
            return
        self._last_played[file] = now
        if sound := self._load(file):
            try:
                player = sound.play(volume, speed=pitch)
            except Exception:  # each driver has its own errors for a device that has gone
                self._broken = True
            else:
                self._voices.append(_Voice(sound, player, now + sound.get_length() / pitch + 0.2))

    def _load(self, file: str) -> arcade.Sound | None:
        if file not in self._sounds:
            path = self._assets.find(file)
            try:
                self._sounds[file] = arcade.Sound(path) if path else None
            except Exception:  # and so has each decoder
                self._sounds[file] = None
        return self._sounds[file]
