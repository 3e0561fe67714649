"""Loops one music track, and cross-fades to the next."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Generic, TypeVar

from game.engine.audio.speaker import Channel, Speaker
from game.engine.decoding import Clip

FADE_SECONDS = 1.2
_DUCKED_LEVEL = 0.3
_LONGEST_STEP = 0.1  # a slow frame must not skip the fade

Track = TypeVar("Track", bound=Hashable)


@dataclass
class _Playing:
    channel: Channel
    began: float
    """When it would have begun, had it played from the top."""
    level: float = 0


class Music(Generic[Track]):
    """The levels of all tracks never add up to more than 1."""

    def __init__(self, speaker: Speaker, load: Callable[[Track], Clip | None]) -> None:
        self._speaker = speaker
        self._load = load
        self._playing: dict[Track, _Playing] = {}
        self._left_at: dict[Track, float] = {}
        self._wanted: Track | None = None
        self._updated = 0.0
        self._ducked_until = 0.0

    def duck(self, until: float) -> None:
        self._ducked_until = max(self._ducked_until, until)

    def update(self, wanted: Track | None, gain: float, now: float) -> None:
        step, self._updated = min(now - self._updated, _LONGEST_STEP) / FADE_SECONDS, now
        if wanted != self._wanted:
            self._wanted = wanted
            self._begin(wanted, now)
        # Tracks that fade out go first, and the one that fades in takes the headroom they leave.
        headroom = 1.0
        for track, playing in sorted(self._playing.items(), key=lambda pair: pair[0] == wanted):
            top = 0 if track != wanted else _DUCKED_LEVEL if now < self._ducked_until else 1
            playing.level += max(-step, min(step, min(top, headroom) - playing.level))
            headroom -= playing.level
            playing.channel.set_gain(playing.level * gain)
            if track != wanted and not playing.level:
                self._end(track, now)

    def stop(self, now: float) -> None:
        self._wanted = None
        for track in list(self._playing):
            self._end(track, now)

    def _begin(self, track: Track | None, now: float) -> None:
        """It goes on from where it was left, so that short visits don't repeat its opening."""
        if track is not None and track not in self._playing and (clip := self._load(track)):
            start = self._left_at.get(track, 0)
            self._playing[track] = _Playing(self._speaker.loop(clip, start), now - start)

    def _end(self, track: Track, now: float) -> None:
        playing = self._playing.pop(track)
        self._left_at[track] = now - playing.began
        playing.channel.close()
