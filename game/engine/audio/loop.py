"""A piece of music that is decoded as it plays, round and round."""

from collections.abc import Iterator
from itertools import chain, count, repeat
from threading import Lock

from game.engine.sounds.decoding import Sound

_SHORT_FRAMES = 1 << 16  # a shorter piece is kept decoded, since opening a decoder takes a while


class Loop:
    """It keeps its place between plays. pyglet's own looping restarts, which leaves a gap."""

    def __init__(self, sound: Sound) -> None:
        self.channels, self.rate = sound.channels, sound.rate
        start = next(sound.chunks(_SHORT_FRAMES))
        self._chunks: Iterator[bytes]
        if turns := (_SHORT_FRAMES * sound.frame_bytes - 1) // len(start):
            self._chunks = repeat(start * turns)
        else:
            self._chunks = chain.from_iterable(sound.chunks() for _ in count())
        self._ready = bytearray(next(self._chunks))
        self._lock = Lock()  # pyglet reads first from the main thread, and then from its own

    def read(self, size: int) -> bytes:
        with self._lock:
            while len(self._ready) < size:
                self._ready += next(self._chunks)
            data = bytes(self._ready[:size])
            del self._ready[:size]
            return data
