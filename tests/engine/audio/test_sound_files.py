"""The sounds and music that are shipped."""

import re

import numpy as np
import pytest
import yaml

from game.catalog import GAMES
from game.engine.audio.loop import Loop
from game.engine.paths import RESOURCES
from game.engine.sounds.decoding import Sound
from tools.sound import meters
from tools.sound.music.notation import Line, Piece, Section, read
from tools.sound.music.pieces import PIECES

ROOT = RESOURCES.parent


def test_the_meters_read_known_signals():
    time = np.arange(48_000) / 48_000
    assert meters.loudness(np.sin(2 * np.pi * 997 * time), 48_000) == pytest.approx(-3.01, abs=0.05)
    assert meters.tuning(np.sin(2 * np.pi * 444 * time), 48_000)[0] == pytest.approx(15.7, abs=0.1)
    assert meters.seam(np.sin(2 * np.pi * 440.25 * time)) > 100


def test_a_score_is_read_with_its_holds_chords_and_shared_pulses():
    def notes(bars):
        section = Section("test", "DG", Line(None, 0, bars))
        played = read(Piece("test", 1, (2, 2), (section,)), section, section.lines[0])
        return [(note.start, note.seconds, round(note.pitch), note.marks) for note in played]

    assert notes("A~ -a 1+7 -") == [
        (0, 1.5, 440, "~"),
        (1.5, 0.5, 880, ""),
        (2, 2, 98, ""),
        (2, 2, 494, ""),
    ]
    assert notes("A") == [(0, 4, 440, "")]
    with pytest.raises(ValueError, match="don't fit"):
        notes("A - -")


@pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.name)
def test_each_piece_is_in_stereo_has_sections_and_loops_without_a_gap(piece):
    loop = Loop(Sound(RESOURCES / "music" / f"{piece.name}.ogg"))
    rate, frames = loop.rate, round(piece.seconds * loop.rate)
    samples = np.frombuffer(loop.read(4 * (frames + 1000)), "<i2").reshape(-1, 2).T
    assert piece.seconds >= 120 and loop.channels == 2
    assert (samples[:, frames:] == samples[:, :1000]).all()
    assert -30_000 < samples.min() < samples.max() < 30_000
    for side in samples:
        assert meters.seam(np.concatenate([side[:1000], side[frames - 1000 : frames]]) / 1) < 1
    sparse = samples[:, :frames:16] / 32_768
    assert 0.6 < meters.correlation(sparse) < 0.92 and abs(meters.balance(sparse)) < 1.5
    assert -26.5 < meters.decibels(sparse.std()) < -22.5
    bars = np.cumsum([len(section.chords) for section in piece.sections])
    parts = np.split(sparse, bars[:-1] * sparse.shape[1] // bars[-1], axis=1)
    assert 4 < np.ptp([meters.decibels(part.std()) for part in parts]) < 10
    assert abs(meters.tuning(samples[0, 20 * rate :][: 1 << 18] / 1, rate)[0]) < 3


def test_no_piece_repeats_a_section_or_keeps_to_one_band():
    for piece in PIECES:
        bands = {frozenset(line.instrument for line in each.lines) for each in piece.sections}
        assert len({each.lines for each in piece.sections}) == len(piece.sections) >= 7
        assert len(bands) >= 6


def test_each_game_has_music_and_all_of_it_is_under_10_mb():
    files = list((RESOURCES / "music").iterdir())
    assert {file.stem for file in files} == {piece.name for piece in PIECES} >= {"launcher", *GAMES}
    assert sum(file.stat().st_size for file in files) < 10_000_000


def test_every_sound_that_the_code_names_exists_and_no_two_are_alike():
    code = "".join(path.read_text("utf-8") for path in (ROOT / "game").rglob("*.py"))
    named = set(re.findall(r'audio\.(?:event\("|attack\("sounds/)([\w/]+)(?:\.wav)?"[,) ]', code))
    folder = RESOURCES / "sounds"
    sounds = {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.wav")}
    assert len(named) > 20
    assert {f"{name}.wav" for name in named} <= sounds.keys()
    assert len(set(sounds.values())) == len(sounds)


def test_units_whose_attacks_look_different_sound_different_and_no_skill_is_silent():
    def table(name):
        return yaml.safe_load((ROOT / "config" / name).read_text("utf-8")).values()

    pairs = {(unit["sound"], unit["effect"]) for unit in table("defense/units.yaml")}
    assert len({sound for sound, _ in pairs}) == len(pairs)
    assert all("sound" in skill for skill in table("rpg/skills.yaml"))
