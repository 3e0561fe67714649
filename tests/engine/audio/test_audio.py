"""The game's audio, played into a speaker that mixes on paper."""

import io
import itertools
import subprocess
import sys
import wave

import numpy as np
import pytest

from game.engine.audio.mixer import MAX_ATTACK_VOICES, MAX_VOICES, Audio
from game.engine.audio.music import FADE_SECONDS
from game.engine.content.mods.loading import Assets
from game.engine.paths import RESOURCES
from game.engine.sounds.decoding import Sound
from game.engine.storage.settings import Settings
from tests.support.mod_files import write_files
from tests.support.sounds import Worker, encoded, tone

RATE, FRAME = 24_000, 400
LOUDEST = Settings(volume=1, music_volume=1)
SHOTS = ["bow", "sling", "fire", "frost", "gun", "cannon", "zap", "hammer", "drum", "roar"]


class PaperChannel:
    def __init__(self, speaker, sound, read, gain, pitch):
        self.speaker, self.read, self.gain, self.channels = speaker, read, gain, sound.channels
        self.frames = round(FRAME * pitch * sound.rate / RATE)
        speaker.open.append(self)
        speaker.started += 1

    def set_gain(self, gain):
        self.gain = gain

    def close(self):
        self.speaker.open.remove(self)

    def frame(self):
        size = 2 * self.frames * self.channels
        left = np.frombuffer(self.read(size).ljust(size, b"\0"), "<i2")[:: self.channels]
        return self.gain * left[np.arange(FRAME) * self.frames // FRAME] / 32_768


class Rig:
    def __init__(self, mod):
        self.open, self.started, self.now, self.problems = [], 0, 100.0, []
        self.worker = Worker()
        self.audio = Audio(Assets([mod]), self.problems, self, lambda: self.now, self.worker)
        self.audio.settings, self.audio.awake = LOUDEST, True

    def play(self, clip, gain, pitch):
        return PaperChannel(self, clip, io.BytesIO(clip.samples).read, gain, pitch)

    def loop(self, piece):
        return PaperChannel(self, piece, piece.read, 0, 1)

    def run(self, seconds, music=None):
        frames = []
        for _ in range(max(1, round(seconds * RATE / FRAME))):
            self.audio.update(music)
            frames.append(sum((channel.frame() for channel in self.open), np.zeros(FRAME)))
            self.now += FRAME / RATE
        return np.concatenate(frames)


def write_level(path, level, seconds=1.0):
    """A constant, so that the mix shows the gain, and peaks always coincide."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.full(int(RATE * seconds), level * 32_767, "<i2").tobytes())


@pytest.fixture
def mod(tmp_path):
    write_level(tmp_path / "mod/music/up.wav", 1)
    write_level(tmp_path / "mod/music/down.wav", -1)
    return tmp_path / "mod"


@pytest.fixture
def rig(mod):
    return Rig(mod)


@pytest.mark.parametrize("all_at_full_scale", [False, True])
def test_a_hundred_shots_a_frame_over_music_neither_clip_nor_leak(mod, all_at_full_scale):
    events = ["wave", "mythic", "click", "wall_hit", "boss", "draw_rare", "combine"]
    for name in (SHOTS + events) * all_at_full_scale:
        write_level(mod / f"sounds/{name}.wav", 1, 0.3)
    rig, peak, most = Rig(mod), 0, 0
    music = rig.run(2, "up")[-1]
    for _, event in zip(range(120), itertools.cycle(events)):
        for shot in SHOTS * 10:
            rig.audio.attack(f"sounds/{shot}.wav", 1)
        rig.audio.event(event)
        peak, most = max(peak, np.abs(rig.run(0)).max()), max(most, len(rig.open))
    assert music < peak < 0.96
    assert most == MAX_VOICES + 1
    assert rig.run(6)[-1] == pytest.approx(music)
    assert len(rig.open) == 1
    rig.audio.stop()
    assert not rig.open


def test_a_barrage_leaves_voices_for_the_interface_and_quiet_brings_back_full_volume(rig):
    for shot in SHOTS:
        rig.audio.attack(f"sounds/{shot}.wav", 1)
    assert len(rig.open) == MAX_ATTACK_VOICES
    rig.audio.event("wave")
    horn = rig.open[MAX_ATTACK_VOICES]
    assert horn.gain < 0.9
    rig.run(1)
    assert horn.gain == 1


def test_music_cross_fades(rig):
    level = rig.run(3, "up")[-1]
    fade = rig.run(FADE_SECONDS + 0.1, "down")
    assert fade[-1] == pytest.approx(-level)
    assert np.abs(np.diff(fade, prepend=level)).max() < level / 20
    assert len(rig.open) == 1


def test_music_comes_back_where_it_was_left(mod):
    write_files(
        mod, {"music/ramp.flac": encoded(np.arange(10 * RATE) / RATE / 10, "FLAC", rate=RATE)}
    )
    rig = Rig(mod)
    rig.run(3, "ramp")
    rig.run(2, "down")
    rig.run(0, "ramp")
    [sample] = np.frombuffer(rig.open[-1].read(2), "<i2")
    assert sample / 32_768 * 10 == pytest.approx(3 + FADE_SECONDS, abs=0.1)


def test_no_frame_waits_for_a_piece_or_a_long_effect(mod):
    write_files(mod, {"sounds/boss.flac": encoded(np.full(600_000, 0.5), "FLAC")})
    rig = Rig(mod)
    level = rig.run(2, "up")[-1]
    rig.worker.is_busy = True
    rig.audio.event("boss")
    assert rig.run(0.5, "down") == pytest.approx(level)
    rig.audio.event("click")
    assert len(rig.open) == 2
    rig.worker.finish()
    rig.run(0)
    assert len(rig.open) == 4


def test_a_mods_ogg_replaces_a_piece_and_one_that_cannot_be_played_is_reported(mod):
    stored = (RESOURCES.parent / "tests/stored/sounds/tone.ogg").read_bytes()
    opus = encoded(tone(0.1), "OGG", "OPUS")
    rig = Rig(write_files(mod, {"music/othello.ogg": stored, "music/rpg.ogg": opus}))
    rig.run(0, "othello")
    own = Sound(mod / "music/othello.ogg").decode().samples
    assert own in rig.open[0].read(2 * len(own))
    assert rig.run(2, "rpg")[-FRAME:].any()
    [problem] = rig.problems
    assert "'rpg.ogg' holds Opus" in str(problem)


def test_restless_changes_of_screen_never_make_the_music_louder(mod):
    for name in "abc":
        write_level(mod / f"music/{name}.wav", 1)
    rig = Rig(mod)
    level = rig.run(2, "up")[-1]
    assert max(rig.run(0.3, name).max() for name in "abcabacb") <= level + 1e-9


def test_music_goes_on_through_a_screen_without_any_and_through_a_reload(rig, mod):
    level = rig.run(2, "up")[-1]
    rig.audio.use_assets(Assets([mod]))
    assert np.concatenate([rig.run(1, None), rig.run(1, "up")]) == pytest.approx(level)
    assert rig.started == 1


def test_a_later_mod_replaces_the_piece_that_is_playing(rig, mod, tmp_path):
    level = rig.run(2, "up")[-1]
    write_level(tmp_path / "other/music/up.wav", -1)
    rig.audio.use_assets(Assets([mod, tmp_path / "other"]))
    assert rig.run(2, "up")[-1] == pytest.approx(-level)


def test_music_follows_its_own_volume_and_mute_stops_everything_at_once(rig):
    level = rig.run(2, "up")[-1]
    rig.audio.settings = Settings(volume=0.5, music_volume=0.5, interface_volume=0)
    assert rig.run(0)[-1] == pytest.approx(level / 4)
    rig.audio.attack("sounds/bell.wav", 1)
    rig.audio.muted = True
    assert not rig.run(0).any()
    assert not rig.open
    rig.audio.muted = False
    assert rig.run(2)[-1] == pytest.approx(level / 4)


def test_music_makes_way_for_a_fanfare(rig):
    rig.run(2, "up")
    music, usual = rig.open[0], rig.open[0].gain
    rig.audio.event("victory")
    rig.run(1.5)
    assert music.gain < usual / 2
    rig.run(3)
    assert music.gain == pytest.approx(usual)


def test_a_sound_that_cannot_be_decoded_is_reported_once_and_the_games_own_is_played(mod):
    (mod / "sounds").mkdir()
    (mod / "sounds/click.wav").write_bytes((RESOURCES / "sounds/click.wav").read_bytes()[:30])
    rig = Rig(mod)
    for _ in range(2):
        rig.audio.event("click")
        assert rig.run(0.5).any()
    [problem] = rig.problems
    assert "click.wav" in str(problem)
    assert "is cut short" in str(problem)


def test_a_device_that_fails_leaves_the_game_silent_and_says_so_once(rig, capsys):
    rig.run(1, "up")
    rig.play = lambda *_: 1 / 0
    rig.audio.event("click")
    assert not rig.run(1, "down").any()
    assert not rig.open
    assert capsys.readouterr().err.count("sound device") == 1


def test_pyglets_own_players_are_started_and_all_let_go(mod, capsys):
    now = 100
    audio = Audio(Assets([mod]), [], clock=lambda: now, worker=Worker())
    audio.awake = True
    audio.update("up")
    for shot in SHOTS * 10:
        audio.attack(f"sounds/{shot}.wav", 1)
    sounding = sys.modules["pyglet.media"].get_audio_driver().worker.players
    assert len(sounding) == 1 + MAX_ATTACK_VOICES
    for each in list(sounding):
        each.player.dispatch_event("on_eos")
    now += 5
    audio.update("up")
    assert len(sounding) == 1
    audio.stop()
    assert not sounding
    assert not capsys.readouterr().err


@pytest.mark.usefixtures("display")
def test_music_starts_after_the_first_frame_and_each_game_has_its_music():
    program = """
from tools.benchmarks.windows import frame, game_window
import pyglet, time

with game_window() as window:
    playing = pyglet.media.get_audio_driver().worker.players
    window.go_home()
    window.inputs.pointer = window.current_screen.layer.buttons()[0].area.centre
    frame(window)
    print(bool(playing), window.current_screen.music)
    frame(window)
    for _ in range(1000):  # a thread opens the piece
        if not playing:
            time.sleep(0.01)
            frame(window)
    print(bool(playing))
    for game in window.games.values():
        game.view.start(window)
        print(window.current_screen.music == game.id)
"""
    said = subprocess.check_output([sys.executable, "-c", program], cwd=RESOURCES.parent, text=True)
    assert said.split() == ["False", "launcher"] + ["True"] * 6
