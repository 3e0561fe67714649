"""Every bad sheet is reported with its file, line and fix, and good ones travel with their mod."""

import struct
from pathlib import Path
from typing import ClassVar

import pytest
from PIL import Image, ImageDraw

from game.app.media_validation import media_problems
from game.cli.copy import _resources
from game.cli.pack import _needed_files
from game.engine.content.mods.loading import open_mod
from game.engine.content.rows import Row
from game.engine.content.sprites.schema import Sprite
from game.engine.content.tables.database import load_tables
from game.engine.content.tables.editor_schemas import table_schema
from game.engine.content.tables.export import export_table
from game.engine.problems import DataError
from tests.support.mod_files import write_files
from tests.support.sheets import SHEET, aseprite, encoded, grid, tile

STILL, OWN_SHEET = "sprites/pets/cat.png", "sprites/pets/sheets/cat.png"
WALK = [("walk", 0, 3, "forward")]


class Pet(Row):
    sprite: Sprite


class Pets:
    """A game of one table, which loads in a moment."""

    schemas: ClassVar = {"pets": Pet}


@pytest.fixture
def load(tmp_path, monkeypatch):
    cat = f"cat: {{sprite: {SHEET.replace('robot.png', OWN_SHEET)}}}"
    own = {
        "config/zoo/pets.yaml": cat,
        "config/zoo/toys.yaml": "",
        f"resources/{OWN_SHEET}": grid(),
    }
    write_files(tmp_path / "game", own | {f"resources/{STILL}": encoded(tile(0))})
    monkeypatch.setattr("game.engine.paths._roots", [(tmp_path / "game").resolve()])

    def load(sprite=None, **files):
        files = {name.replace("_", "."): content for name, content in files.items()}
        table = {"pets.yaml": f"cat:\n  sprite: {sprite}"} if sprite else {}
        mod = write_files(tmp_path / "mod", {"robot.png": grid(), **table, **files})
        return load_tables(Pets.schemas, [mod])

    return load


def error_of(load, *given, **files):
    with pytest.raises(DataError) as caught:
        load(*given, **files)
    (problem,) = caught.value.problems
    return problem


@pytest.mark.parametrize(
    ("fields", "line", "words"),
    [
        ("frame: [13, 16]", 4, "13 doesn't divide its width; write one frame's width, such as 12"),
        ("frame: 12", 4, "width and height in pixels, such as [96, 128]"),
        ("frame: [12, 0]", 4, "write at least 1"),
        ("frame: [1, 1]", 4, "this makes 2,304 frames"),
        ("frame: [12, 16]|clips:|  walk:|    frames:|    - 0|    - 12", 9, "has frames 0 to 11"),
        ("clips: {walk: {frames: [1]}}", 4, "has only frame 0; give 'frame: [width, height]'"),
        ("clips: {walk: {frames: []}}", 4, "list 1 to 1,000 frames"),
        ("clips: {walk: {frames: [-1]}}", 4, "write at least 0"),
        ("clips: {walk: {frames: [0], fps: 0}}", 4, "clips.walk.fps: found 0; write at least 0.1"),
        ("clips: {wlak: {frames: [0]}}", 4, "did you mean 'walk'?"),
        ("clips: {attack: {frames: [0, 0], blow: 2}}", 4, "make 'blow' at most 1"),
    ],
)
def test_a_mistake_in_a_sheets_fields(load, fields, line, words):
    problem = error_of(load, f"|file: robot.png|{fields}".replace("|", "\n    "))
    assert (problem.place.file.name, problem.place.line) == ("pets.yaml", line)
    assert problem.message.startswith("cat.sprite") and words in problem.message


def first(**fields):
    return lambda document: document["frames"][0].update(fields)


def meta(**fields):
    return lambda document: document["meta"].update(fields)


def split_layers(document):
    document["meta"]["layers"].append({"name": "Hat"})
    for number, frame in enumerate(document["frames"]):
        frame["filename"] = f"robot ({'Hat' if number > 5 else 'Layer 1'}) {number % 6}.aseprite"


@pytest.mark.parametrize(
    ("change", "on_line", "words"),
    [
        (first(rotated=True), '"rotated": true', "turn rotation off"),
        (first(frame={"x": 40, "y": 0, "w": 12, "h": 16}), '"frame"', "this frame lies outside"),
        (first(frame={"x": 0, "y": 0, "w": 11, "h": 16}), '"spriteSourceSize"', "isn't that of"),
        (first(sourceSize={"w": 12, "h": 16}), '"spriteSourceSize"', "outside 'sourceSize'"),
        (first(sourceSize={"w": 99, "h": 99}), '"frame"', "one sprite to each sheet"),
        (first(spriteSourceSize=None), "{", "has no 'spriteSourceSize'"),
        (first(duration=0), '"duration": 0', "from 1 to 65,535"),
        (meta(image="robot.json"), '"image"', "is no picture"),
        (meta(size={"w": 96, "h": 96}), '"image"', "this file is for one of 96 x 96"),
        (meta(frameTags=[{"name": "die", "from": 9, "to": 12}]), "{", "the frames are 0 to 11"),
        (
            meta(frameTags=[{"name": "die", "from": 0, "to": 1, "direction": "revers"}]),
            '"direction"',
            "'reverse'?",
        ),
        (split_layers, '"frames"', "without 'Split Layers'"),
        (lambda document: document["frames"].clear(), '"frames"', "has 0 frames"),
        (lambda document: document.pop("frames"), "{", "File > Export Sprite Sheet"),
    ],
)
def test_a_mistake_in_an_export(load, change, on_line, words):
    export = aseprite(WALK, as_array=True, change=change)
    problem = error_of(load, "robot.json", robot_json=export)
    assert problem.place.file.name == "robot.json" and words in problem.message
    assert on_line in export.splitlines()[problem.place.line - 1]


def test_an_export_is_no_table_or_map_and_only_misnamed_tags_are_warned_of(load):
    tags = [*WALK, ("Jump", 4, 5, "forward"), ("Death", 6, 7, "forward")]
    database = load("pets.json", pets_json=aseprite(tags))
    assert [each.message.split("; ")[1] for each in database.warnings] == ["rename it to 'die'"]
    assert "robot.png" in database.named_files


def gif(side, frames):
    """Its frames are one pixel each, so the file is small whatever it decodes to."""
    frame = b"," + struct.pack("<4HB", 0, 0, 1, 1, 0) + b"\x02\x02\x44\x01\x00"
    return (
        b"GIF89a" + struct.pack("<2H3B", side, side, 0x80, 0, 0) + bytes(6) + frame * frames + b";"
    )


@pytest.mark.parametrize(
    ("side", "frames", "words"),
    [
        (4000, 2, "has 2 frames of 4,000 x 4,000 pixels; shrink or shorten it"),
        (1, 100_000, "has more than 1,000 frames"),
        (60_000, 1, "has too many pixels"),
    ],
)
def test_an_animation_past_the_limits_is_refused_undecoded(load, monkeypatch, side, frames, words):
    monkeypatch.delattr(Image, "_getdecoder")
    assert words in error_of(load, "big.gif", big_gif=gif(side, frames)).message


def test_a_file_with_frames_of_its_own_takes_clips_but_no_grid(load):
    assert load("{file: a.gif, clips: {die: {frames: [2]}}}", a_gif=gif(4, 3))
    assert "remove 'frame'" in error_of(load, "{file: a.gif, frame: [2, 2]}").message


def test_a_patch_keeps_the_other_clips_unless_it_names_a_file(load):
    faster = load("{clips: {walk: {fps: 20}}}").rows["pets"]["cat"].sprite
    assert (faster.clips.walk.frames, faster.clips.walk.fps) == ((2, 3, 4), 20) and faster.clips.die
    own = load("{file: robot.png, clips: {walk: {frames: [0]}}}").rows["pets"]["cat"].sprite
    assert own.frame is None and own.clips.die is None
    assert load("robot.png").rows["pets"]["cat"].sprite == "robot.png"


def test_the_games_sheet_is_replaced_only_by_one_of_its_size(load, tmp_path):
    write_files(tmp_path / "mod", {OWN_SHEET: grid(8, 6)})
    problem = error_of(load)
    assert problem.place.file.is_relative_to((tmp_path / "mod").resolve())
    assert "replaces a sheet of 48 x 48 pixels, but is 96 x 96" in problem.message


def test_sheets_and_paths_survive_a_spreadsheet(load):
    rows = load().rows["pets"] | {"dog": Pet(sprite="robot.png")}
    assert load(pets_csv=export_table(rows, "csv")).rows["pets"] == rows


def test_the_editors_schema_offers_the_clips():
    clips = table_schema("pets", Pet, {"pets": ["cat"]})["$defs"]["SheetClips.patch"]
    assert [*clips["properties"]] == ["idle", "walk", "attack", "hurt", "die"]


def blobs(columns, rows, frame, background=(0, 0, 0, 0)):
    image = Image.new("RGBA", (columns * frame[0], rows * frame[1]), background)
    for x in range(0, image.width, frame[0]):
        for y in range(0, image.height, frame[1]):
            ImageDraw.Draw(image).ellipse(
                (x + 4, y + 4, x + frame[0] - 4, y + frame[1] - 4), "green"
            )
    return encoded(image)


@pytest.mark.parametrize(
    ("sprite", "picture", "words"),
    [
        ("a.png", blobs(3, 4, (32, 32), "black"), "3 x 4 frames, but is drawn whole"),
        (
            "a.png",
            blobs(8, 1, (96, 128)),
            "cut into 6 squares; if it is a sheet, write {file: a.png, frame: [96, 128]}",
        ),
        (None, blobs(4, 2, (32, 32)), "frame: [32, 32]} in a table"),
        ("a.png", blobs(4, 1, (32, 32)), None),
        ("a.png", blobs(1, 1, (130, 30)), None),
        ("{file: a.png, frame: [96, 128]}", blobs(3, 4, (32, 32)), None),
    ],
    ids=range(6),
)
def test_what_looks_like_an_undeclared_sheet_gets_a_warning(load, tmp_path, sprite, picture, words):
    mod = write_files(tmp_path / "mod", {"a.png" if sprite else STILL: picture})
    load(sprite)
    found = [(each.warning, words in each.message) for each in media_problems([mod], [], [Pets])]
    assert found == [(True, True)] * bool(words)


def test_a_gif_that_is_damaged_after_its_first_frame_fails_the_check(load, tmp_path):
    pages = [Image.effect_noise((40, 40), 60) for _ in range(2)]
    load("a.gif", a_gif=encoded(pages[0], "GIF", save_all=True, append_images=pages[1:])[:-300])
    (problem,) = media_problems([tmp_path / "mod"], [], [Pets])
    assert "'a.gif' is damaged" in problem.message and not problem.warning


def test_copy_brings_an_exports_picture(load, tmp_path, monkeypatch):
    own = write_files(
        tmp_path / "game/resources", {"a/robot.json": aseprite(), "a/robot.png": grid()}
    )
    monkeypatch.setattr("game.cli.copy.RESOURCES", own.resolve())
    assert [name.as_posix() for name in _resources("a/robot.json")] == [
        "a/robot.json",
        "a/robot.png",
    ]


def test_pack_takes_an_export_for_no_map_and_keeps_its_picture(tmp_path):
    mod = write_files(tmp_path / "mod", {"robot.json": aseprite(WALK), "robot.png": grid()})
    assert [file.name for file in _needed_files(open_mod(mod), [mod])] == [
        "robot.json",
        "robot.png",
    ]


def test_an_export_whose_picture_is_missing_under_both_names(load):
    problem = error_of(load, "imp.json", imp_json=aseprite(WALK, change=meta(image="robto.png")))
    assert problem.message == "there is no file 'robto.png'; did you mean 'robot.png'?"


def test_an_error_in_an_export_names_the_file_as_its_mod_was_given(load, tmp_path, monkeypatch):
    error_of(load, "robot.json", robot_json=aseprite([("walk", 0, 99, "forward")]))
    monkeypatch.chdir(tmp_path)
    with pytest.raises(DataError) as caught:
        load_tables(Pets.schemas, [Path("mod")])
    assert str(caught.value).startswith(f"{Path('mod', 'robot.json')}:")
