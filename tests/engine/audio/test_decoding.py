"""Sound files as people have them, and which file replaces which."""

import io
import struct
import subprocess
import sys

import numpy as np
import pytest
import soundfile
from PIL import Image

from game.app.media_validation import media_problems
from game.engine.audio.loop import Loop
from game.engine.content.mods.contents import contents_of
from game.engine.content.mods.loading import Assets, open_mod
from game.engine.graphics.textures import Textures
from game.engine.paths import RESOURCES
from game.engine.sounds import decoding
from game.engine.sounds.containers import SoundError, ogg_checksum
from game.engine.sounds.decoding import Sound
from game.modes.defense.library import Library
from tests.support.commands import madang_here
from tests.support.mod_files import SOUND, write_files
from tests.support.sounds import RATE, encoded, tone

STORED = RESOURCES.parent / "tests/stored/sounds"
OGG, MP3, FLAC = (encoded(tone(4), form) for form in ("OGG", "MP3", "FLAC"))
OPUS = encoded(tone(0.1), "OGG", "OPUS")


def opened(folder, name, content):
    (folder / name).write_bytes(content)
    return Sound(folder / name)


def signal_of(clip):
    return np.frombuffer(clip.samples, "<i2").reshape(-1, clip.channels) / 32_768


def ogg_stating(frames):
    last = OGG.rindex(b"OggS")
    page = bytearray(OGG[last:])
    page[6:14] = struct.pack("<q", frames)
    page[22:26] = struct.pack("<I", ogg_checksum(bytes(page)))
    return OGG[:last] + page


def flac_stating(frames):
    return FLAC[:22] + frames.to_bytes(4) + FLAC[26:]


@pytest.mark.parametrize(
    "kind",
    "ogg,OGG mp3,MP3 flac,FLAC flac,FLAC,PCM_24 wav,WAV wav,WAV,PCM_U8 wav,WAV,PCM_24"  # noqa: SIM905
    " wav,WAV,PCM_32 wav,WAV,FLOAT wav,WAV,DOUBLE wav,WAV,ULAW wav,WAV,MS_ADPCM wav,WAVEX"
    " wav,RF64".split(),
)
@pytest.mark.parametrize("channels", [1, 2])
def test_each_format_gives_back_its_samples_and_no_more(tmp_path, kind, channels):
    suffix, *form = kind.split(",")
    original, tag = tone(0.5, channels), b"ID3\3\0\0\0\0\1\0" + bytes(128)
    sound = opened(tmp_path, f"소리.{suffix.upper()}", tag + encoded(original, *form))
    sound.verify()
    heard = signal_of(sound.decode())
    assert (heard.shape, sound.rate) == (original.shape, RATE)
    assert np.abs(heard - original).mean() < 0.02


@pytest.mark.parametrize("name", ["tone.ogg", "tone24.wav", "extensible16.wav"])
def test_files_from_other_programs_play(name):
    Sound(STORED / name).verify()
    expected, _ = soundfile.read(STORED / name, always_2d=True)
    assert np.abs(signal_of(Sound(STORED / name).decode()) - expected).max() < 0.001


def test_an_ogg_whose_tags_look_like_mp3_plays_as_an_ogg(tmp_path):
    with soundfile.SoundFile(content := io.BytesIO(), "w", RATE, 1, format="OGG") as file:
        file.comment = "x" * len(MP3)
        file.write(tone())
    plain = content.getvalue()
    _, first, page, rest = plain.split(b"OggS", 3)
    page = bytearray(b"OggS" + page.replace(b"x" * len(MP3), MP3))
    page[22:26] = struct.pack("<I", ogg_checksum(bytes(page)))
    assert MP3 in (tagged := b"OggS" + first + page + b"OggS" + rest)
    assert opened(tmp_path, "a.ogg", tagged).decode() == opened(tmp_path, "b.ogg", plain).decode()


def test_the_decoder_is_not_imported_before_the_first_sound():
    script = "import sys, game.cli.copy, game.cli.pack; sys.exit('miniaudio' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_surround_sound_and_extreme_rates_become_what_every_device_takes(tmp_path):
    clip = opened(tmp_path, "a.wav", encoded(tone(1, 6), "WAVEX", rate=384_000)).decode()
    assert (clip.channels, clip.rate) == (2, 192_000)
    assert clip.seconds == pytest.approx(RATE / 384_000, abs=0.001) and signal_of(clip).any()


@pytest.mark.parametrize("frames", [1, 1000, 70_000])
@pytest.mark.parametrize("form", ["WAV", "OGG", "MP3", "FLAC"])
def test_a_loop_repeats_exactly_the_samples_of_its_file(tmp_path, form, frames):
    sound = opened(tmp_path, f"a.{form}", encoded(tone(frames / RATE, 2), form))
    once, loop = sound.decode().samples, Loop(sound)
    assert len(once) == 4 * frames
    expected = once * (150_000 // frames)
    assert loop.read(4) + loop.read(len(expected) - 4) == expected


def test_check_explains_each_bad_file_and_the_mod_still_loads(tmp_path):
    cases = {
        "music/rpg.ogg": (OGG[:-300], "is cut short"),
        "music/2048.mp3": (MP3[:-1000], "is damaged or cut short"),
        "music/othello.flac": (FLAC[:-3000], "is damaged or cut short"),
        "music/defense.ogg": (OPUS, "holds Opus, which the game can't play; export it as Ogg"),
        "sounds/bow.ogg": (MP3, "holds MP3, not Ogg Vorbis; rename it to bow.mp3"),
        "sounds/click.mp3": (b"", "is empty"),
        "sounds/gun.mp3": (b"\0\0\0 ftypM4A ", "holds AAC"),
        "sounds/zap.flac": (b"<html>", "is not a FLAC sound"),
        "sounds/fire.ogg": (OGG[:-50] + bytes(50), "is damaged; export"),
        "sounds/coin.ogg": (OGG + OGG, "is several Ogg files"),
        "sounds/bell.ogg": (ogg_stating(RATE * 36_000), "decodes to more than 128 MB; shorten"),
        "sounds/boss.flac": (flac_stating(RATE * 36_000), "decodes to more than 128 MB"),
        "sounds/drum.wav": (encoded(tone(), "WAV", "GSM610"), "is damaged, or compressed in a way"),
    }
    mod = write_files(tmp_path / "mod", {name: content for name, (content, _) in cases.items()})
    errors = [str(each) for each in media_problems([mod], [], []) if not each.warning]
    assert len(errors) == len(cases)
    for name, (_, message) in cases.items():
        assert f"'{name.split('/')[1]}' {message}" in "".join(errors)
    assert Library.load([mod]).warnings == []


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.flac", flac_stating(0)), ("a.wav", encoded(tone(4), "WAV", "IMA_ADPCM"))],
    ids=["flac", "wav"],
)
def test_the_limit_counts_decoded_bytes_where_no_length_is_stated(
    tmp_path, monkeypatch, name, content
):
    monkeypatch.setattr(decoding, "MAX_SOUND_BYTES", 40_000)
    with pytest.raises(SoundError, match="shorten it to 0:02"):
        opened(tmp_path, name, content).verify()


def test_decoding_stops_where_a_file_outlasts_its_stated_length(tmp_path):
    with pytest.raises(SoundError, match="longer than its header says"):
        opened(tmp_path, "a.flac", flac_stating(100)).verify()


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.wav", SOUND), ("a.ogg", OGG), ("a.mp3", MP3[:1500]), ("a.flac", FLAC[:4000])],
    ids=["wav", "ogg", "mp3", "flac"],
)
def test_a_damaged_header_gives_an_error_or_something_to_play(tmp_path, name, content):
    results = set()
    for at in range(0, 60, 2):
        for rest in (b"", b"\0" + content[at + 1 :], b"\xff" + content[at + 1 :]):
            try:
                results.add(len(next(opened(tmp_path, name, content[:at] + rest).chunks(1))) > 0)
            except SoundError:
                results.add(None)
    assert results == {True, None}


def test_a_file_replaces_one_of_the_same_name_whatever_its_extension(tmp_path):
    Image.new("RGBA", (8, 8), "red").save(webp := io.BytesIO(), "WEBP", lossless=True)
    Image.new("RGBA", (8, 8), "red").save(qoi := io.BytesIO(), "QOI")
    files = {"Sprites/units/archer.WEBP": webp.getvalue(), "sounds/bow.mp3": MP3}
    first = write_files(tmp_path / "first", files | {"music/othello.wav": SOUND})
    later = write_files(tmp_path / "later", {"sounds/bow.flac": FLAC, "music/rpg.png": b""})
    assets = Assets([first, later])
    assert Textures(assets).image("sprites/units/archer.png").getpixel((4, 4)) == (255, 0, 0, 255)
    assert assets.find("sounds/bow.wav").name == "bow.flac"
    assert assets.find("music/othello.ogg") == (first / "music/othello.wav").resolve()
    assert assets.find("music/rpg.wav").parent == RESOURCES / "music"
    assert (
        Assets([write_files(later, {"sprites/units/archer.qoi": qoi.getvalue()})])
        .find("sprites/units/archer.png")
        .suffix
        == ".qoi"
    )
    assert contents_of(open_mod(first)).problems == []


def test_of_two_files_in_one_mod_the_named_one_wins_and_a_lost_replacement_is_reported(tmp_path):
    files = {"own.wav": SOUND, "own.ogg": OGG, "music/rpg.wav": SOUND, "music/rpg.ogg": OGG}
    mod = write_files(tmp_path / "mod", files | {"music/2048.m4a": b"", "othello.mp3": MP3})
    found = [Assets([mod]).find(f"own.{ending}").name for ending in ("wav", "ogg", "mp3")]
    assert found == ["own.wav", "own.ogg", "own.wav"]
    warned = {each.place.file.name: each.message for each in contents_of(open_mod(mod)).problems}
    assert set(warned) == {"rpg.ogg", "2048.m4a", "othello.mp3"}
    assert warned["rpg.ogg"].startswith("rpg.wav replaces the game's music/rpg.")
    assert warned["othello.mp3"].endswith("move it to music/othello.mp3")


@pytest.mark.parametrize(
    ("name", "intended"),
    [
        ("music/defence.ogg", "music/defense.ogg"),
        ("music/my_theme.ogg", None),
        ("archer.gif", "sprites/units/archer.gif"),
        ("archer.psd", "this mod holds no table"),
        ("sprites/units/archer.gif", None),
    ],
)
def test_a_replacement_that_just_misses_its_path_is_reported(tmp_path, name, intended):
    problems = contents_of(open_mod(write_files(tmp_path, {name: OGG}))).problems
    assert [intended in each.message for each in problems] == ([True] if intended else [])


def test_tables_name_any_format(tmp_path):
    tables = {"sounds.yaml": "bow: {file: 활.flac}", "stages.yaml": "fields: {music: song.wav}"}
    mod = write_files(tmp_path / "mod", tables | {"활.flac": FLAC, "song.mp3": MP3})
    library = Library.load([mod])
    assert library.tables.sounds["bow"].file == "활.flac" and library.warnings == []


def test_copy_writes_a_wav_when_asked_for_one_and_never_hides_the_mods_own_file(
    tmp_path, monkeypatch
):
    game = write_files(tmp_path / "game", {"music/song.ogg": OGG, "music/other.ogg": OGG})
    monkeypatch.setattr("game.cli.copy.RESOURCES", game)
    monkeypatch.setattr(
        "game.cli.copy.built_in_names", lambda: ["music/other.ogg", "music/song.ogg"]
    )
    mod = tmp_path / "mod"
    assert madang_here("copy", "music/song.wav", mod).returncode == 0
    assert Sound(mod / "music/song.wav").decode() == Sound(game / "music/song.ogg").decode()
    madang_here("copy", "music", mod)
    assert {file.name for file in (mod / "music").iterdir()} == {"song.wav", "other.wav"}
    madang_here("copy", "music/song.ogg", tmp_path / "second")
    assert (tmp_path / "second/music/song.ogg").read_bytes() == (
        game / "music/song.ogg"
    ).read_bytes()
    madang_here("copy", "music", tmp_path / "second")
    assert {file.name for file in tmp_path.glob("second/music/*")} == {"song.ogg", "other.wav"}
