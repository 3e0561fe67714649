"""`check` decodes what the game would, and a damaged file doesn't stop a mod from loading."""

import io
import struct
import wave

from PIL import Image

from game.app import media_validation
from game.engine.content.mods.loading import Assets
from game.engine.graphics.textures import PLACEHOLDER, Textures
from game.engine.pictures.decoding import decode_picture
from game.modes.defense.library import Library
from tests.support.commands import madang_here
from tests.support.maps import write_map
from tests.support.mod_files import PICTURE, SOUND, write_files


def half(content):
    return content[: len(content) // 2]


def sound(channels=1, width=2, frames=1000):
    with wave.open(content := io.BytesIO(), "wb") as file:
        file.setparams((channels, width, 8000, 0, "NONE", ""))
        file.writeframes(bytes(frames * channels * width))
    return content.getvalue()


def damaged_map(tmp_path):
    Image.effect_noise((256, 256), 60).save(photo := io.BytesIO(), "JPEG")
    tilesets = [{"firstgid": 1, "image": "tiles.jpg", "tilewidth": 32, "tileheight": 32}]
    yard = write_map(tmp_path / "m", tilesets=tilesets).read_bytes()
    return {"yard.tmj": yard, "tiles.jpg": half(photo.getvalue())}


def reported(result, warning):
    lines = (line for line in result.stderr.splitlines() if (": warning: " in line) == warning)
    return {line.split("'")[1]: line for line in lines}


def test_check_fails_on_each_damaged_file_while_the_mod_still_loads(tmp_path):
    files = {
        "units.yaml": "archer: {sprite: Art/Own.png}",
        "sounds.yaml": "bow: {file: art/deep.wav}",
        "art/own.png": half(PICTURE),
        "art/deep.wav": half(sound(width=3)),
        "Sprites/Scenes/Othello.png": half(PICTURE),
        "sounds/click.wav": sound(channels=6),
        "sounds/victory.wav": sound(frames=0),
        "music/rpg.wav": half(SOUND),
        "music/othello.wav": sound(channels=2, width=1),
        "music/2048.wav": sound()[:40] + struct.pack("<I", 0xFFFFFFFF) + sound()[44:],
        "drafts/master.wav": half(sound(width=3)),
    }
    mod = write_files(tmp_path / "mod", files | damaged_map(tmp_path))
    result = madang_here("check", mod)
    errors = reported(result, warning=False)
    assert result.returncode == 1 and list(reported(result, warning=True)) == ["master.wav"]
    assert {name: line.split("' ")[1].split(";")[0] for name, line in errors.items()} == {
        **dict.fromkeys(["own.png", "Othello.png", "tiles.jpg"], "is damaged or cut short"),
        **dict.fromkeys(["deep.wav", "rpg.wav"], "is cut short"),
        "victory.wav": "holds no sound",
    }
    assert Library.load([mod]).warnings == []
    textures = Textures(Assets([mod]))
    assert textures.image("Art/Own.png") is textures.image(PLACEHOLDER)


def test_check_opens_what_a_single_table_names(tmp_path, monkeypatch):
    stages = "fields: {map: yard.tmj}"
    files = {"units.yaml": "archer: {sprite: own.png}", "stages.yaml": stages}
    write_files(tmp_path, files | damaged_map(tmp_path) | {"own.png": half(PICTURE)})
    monkeypatch.chdir(tmp_path)
    errors = reported(madang_here("check", "units.yaml", "stages.yaml"), warning=False)
    assert set(errors) == {"own.png", "tiles.jpg"}
    assert all(line.startswith(f"{name}:1:1: ") for name, line in errors.items())


def test_check_with_no_path_opens_built_in_files_and_disabled_mods(home, monkeypatch):
    write_files(home, {"mods/off/sounds/click.wav": half(SOUND)})
    write_files(home, {"mods.json": '{"format": "madang-mods", "version": 1, "disabled": ["off"]}'})
    monkeypatch.setattr(
        media_validation, "built_in_names", lambda: ["sounds/click.wav", PLACEHOLDER]
    )
    monkeypatch.setattr(media_validation, "decode_picture", lambda _: None)
    assert set(reported(madang_here("check"), warning=False)) == {"click.wav", "help.png"}


def test_no_damage_to_a_header_makes_the_picture_decoder_raise(tmp_path):
    content, decode = PICTURE, decode_picture
    file, results = tmp_path / "file", set()
    for at in range(60):
        for rest in (b"", b"\0" + content[at + 1 :], b"\xff" + content[at + 1 :]):
            file.write_bytes(content[:at] + rest)
            results.add(decode(file) is None)
    assert results == {True, False}
