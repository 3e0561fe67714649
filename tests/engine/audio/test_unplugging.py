"""Unplugging the only output on Windows: pyglet's own XAudio2 driver, over a mock of the DLL."""

import gc
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock, patch

import pyglet
import pytest

from game.engine.audio.mixer import Audio
from game.engine.audio.speaker import PygletSpeaker
from game.engine.content.mods.loading import Assets
from game.engine.sounds.decoding import Clip
from tests.support.sounds import Worker

FRAME_SECONDS = 0.05


class Voice:
    """As an IXAudio2SourceVoice, it plays the buffers that it is given while it is started."""

    def __init__(self):
        self.buffers, self.played, self.started, self.volume = [], 0, False, 1
        self.SetFrequencyRatio = self.GetFrequencyRatio = self.SetOutputMatrix = lambda *_: None
        self.SetSourceSampleRate = lambda rate: setattr(self, "rate", rate)
        self.SetVolume = lambda volume, _: setattr(self, "volume", volume)
        self.Start = lambda *_: setattr(self, "started", True)
        self.Stop = self.DestroyVoice = lambda *_: setattr(self, "started", False)
        self.SubmitSourceBuffer = lambda buffer, _: self.buffers.append(buffer.AudioBytes)
        self.GetState = lambda state, _: vars(state).update(
            BuffersQueued=len(self.buffers), SamplesPlayed=self.played
        )
        self.FlushSourceBuffers = self._flush

    def _flush(self):
        self.buffers.clear()
        self.callback.OnBufferEnd(None)

    def play_a_frame(self):
        if not (self.started and self.buffers):
            return False
        samples = min(round(self.rate * FRAME_SECONDS), self.buffers[0] // self.frame_bytes)
        self.played += samples
        self.buffers[0] -= samples * self.frame_bytes
        if not self.buffers[0]:
            del self.buffers[0]
            self.callback.OnBufferEnd(None)
        return self.volume > 0


class Windows:
    def __init__(self):
        self.voices, self.now, self.plugged = [], 0.0, True
        self.clock = pyglet.clock.Clock(lambda: self.now)
        self.library = library = MagicMock(XAUDIO2_BUFFER=SimpleNamespace)
        library.IXAudio2SourceVoice, library.XAUDIO2_VOICE_STATE = Voice, SimpleNamespace
        library.WAVEFORMATEX = SimpleNamespace
        library.XAUDIO2_VOICE_DETAILS().InputChannels = 2
        library.IXAudio2().CreateSourceVoice = self._create_voice

    def _create_voice(self, voice, form, _flags, _ratio, callback, *_):
        if not self.plugged:
            raise OSError("XAUDIO2_E_DEVICE_INVALIDATED")
        voice.callback, voice.frame_bytes = callback, form.nBlockAlign
        self.voices.append(voice)

    def plug(self, plugged):
        from pyglet.media.devices.base import DeviceFlow

        self.plugged = plugged
        self.driver._xa2_driver.on_default_changed(plugged or None, DeviceFlow.OUTPUT)

    def run(self, audio, seconds, shooting):
        """Returns how many voices are heard in the last frame."""
        for _ in range(round(seconds / FRAME_SECONDS)):
            self.now += FRAME_SECONDS
            self.clock.tick()
            audio.update("launcher")
            if shooting:
                audio.attack("sounds/bow.wav", 1)
            for player in list(self.driver.worker.players):
                player.work()
            heard = sum(self.plugged and voice.play_a_frame() for voice in self.voices)
        return heard


@pytest.fixture
def windows():
    windows, com = Windows(), SimpleNamespace(COMObject=object)
    modules = {
        "pyglet.libs.win32": SimpleNamespace(com=com),
        "pyglet.media.drivers.xaudio2.lib_xaudio2": windows.library,
    }
    names = ("schedule_once", "schedule_interval_soft", "unschedule")
    with (
        patch.dict(sys.modules, modules),
        patch.multiple(pyglet.clock, **{name: getattr(windows.clock, name) for name in names}),
        patch.object(pyglet.app.platform_event_loop, "post_event"),
    ):
        from pyglet.media.drivers.xaudio2 import adaptation, interface

        interface.byref = interface.pointer = lambda value: value
        interface.DWORD = interface.c_float = lambda: SimpleNamespace(value=0)
        interface.get_audio_device_manager = MagicMock()
        with patch.object(adaptation.PlayerWorkerThread, "start"):  # `run` does its work
            windows.driver = adaptation.XAudio2Driver()
        with patch("pyglet.media.player.get_audio_driver", return_value=windows.driver):
            yield windows
        windows.driver.delete()
    del pyglet.media.drivers.xaudio2


@pytest.mark.parametrize("shooting", [False, True])
def test_play_goes_on_without_the_output_and_sound_returns_with_it(windows, shooting, capsys):
    audio = Audio(Assets(), [], clock=lambda: windows.now, worker=Worker())
    audio.awake = True
    for _ in range(2):
        assert windows.run(audio, 4, shooting) >= 1 + shooting
        windows.plug(False)
        windows.run(audio, 3, shooting)
        gc.collect(0)  # the driver holds its players weakly
        windows.plug(True)
        assert windows.run(audio, 4, shooting) >= 1 + shooting
        assert windows.run(audio, 2, shooting=False) == 1  # the music
    audio.stop()
    assert not windows.driver._xa2_driver.active_voices
    assert capsys.readouterr().err.count("\n") == shooting


@pytest.mark.parametrize(
    ("clip", "heard", "volume"),
    [
        (Clip(b"aAbB", 1, 8000), b"aAaAbBbB", 0.5),
        (Clip(b"aAbB", 2, 8000), b"aAbB", 1),
    ],
)
def test_a_mono_clip_is_shared_between_both_sides(windows, clip, heard, volume):
    channel = PygletSpeaker().play(clip, 1, 1)
    (player,) = windows.driver.worker.players
    assert [bytes(part.data) for part in player._audio_data_in_use] == [heard]
    assert windows.voices[0].volume == volume
    channel.close()
