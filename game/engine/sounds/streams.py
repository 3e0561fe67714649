"""The calls to miniaudio. Importing it takes a while, so that waits for the first sound."""

import io
from collections.abc import Iterator
from contextlib import suppress

import miniaudio
from miniaudio import FileFormat


class _Source(miniaudio.StreamableSource):  # type: ignore[misc]
    def __init__(self, data: bytes) -> None:
        self._file = io.BytesIO(data)

    def read(self, num_bytes: int) -> bytes:
        return self._file.read(num_bytes)

    def seek(self, offset: int, origin: miniaudio.SeekOrigin) -> bool:
        self._file.seek(offset, origin.value)  # it numbers the three origins as files do
        return True


def mp3_facts(data: bytes) -> tuple[int, int, int]:
    """Its channels, rate and frames, or zeros."""
    try:
        info = miniaudio.mp3_get_info(data)
    except miniaudio.DecodeError:
        return 0, 0, 0
    return info.nchannels, info.sample_rate, info.num_frames


def can_decode(data: bytes, suffix: str) -> bool:
    """As that format. Left to guess, miniaudio would search a bad WAV for MP3 frames."""
    try:
        if suffix == ".ogg":  # as a stream it would take seconds to get past a large cover picture
            miniaudio.vorbis_get_info(data)
        else:
            miniaudio.stream_any(_Source(data), FileFormat[suffix[1:].upper()]).close()
    except miniaudio.DecodeError:
        return False
    return True


def stream(data: bytes, suffix: str, channels: int, rate: int, frames: int) -> Iterator[bytes]:
    """16-bit samples of what `can_decode`, up to the end or to the first damage."""
    wanted = {"nchannels": channels, "sample_rate": rate, "frames_to_read": frames}
    with suppress(miniaudio.DecodeError), _Source(data) as source:
        # Memory is quicker to read, but there miniaudio guesses, and tries MP3 before Vorbis.
        if suffix == ".ogg" and any(mp3_facts(data)):
            chunks = miniaudio.stream_any(source, FileFormat.VORBIS, **wanted)
        else:
            chunks = miniaudio.stream_memory(data, **wanted)
        for chunk in chunks:
            yield chunk.tobytes()
