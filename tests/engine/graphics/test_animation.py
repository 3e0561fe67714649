"""A mod's pictures become the frames and clips that their authors meant."""

import io
import json
import subprocess

import pytest
from PIL import Image, ImageDraw

from game.engine.content.mods.loading import Assets
from game.engine.content.sprites.schema import Sheet
from game.engine.graphics.textures import PLACEHOLDER, Textures
from game.engine.paths import RESOURCES
from game.engine.pictures.clips import Clip
from game.engine.pictures.decoding import decode_pages, decode_picture
from tests.support.mod_files import write_files
from tests.support.sheets import CLIPS, SHEET, aseprite, encoded, grid, number_of, tile


def textures_of(folder, files):
    return Textures(Assets([write_files(folder, files)]))


def sheet(**clips):
    given = {name: {"frames": frames} for name, frames in clips.items()}
    return Sheet.model_validate({"file": "robot.png", "frame": [12, 16], "clips": given})


def numbers(animation, name):
    return list(map(number_of, animation.clip(name).frames))


def test_a_grid_is_cut_in_reading_order_and_a_frame_has_one_texture(tmp_path):
    textures = textures_of(tmp_path, {"robot.png": grid()})
    robot = textures.animation(Sheet.model_validate_json(SHEET), 64)
    assert {name: numbers(robot, name) for name in CLIPS} == CLIPS
    assert robot.portrait.size == (48, 64)
    other = textures.animation(sheet(die=[3, 3, 0]), 64).clip("die").frames
    assert other == [robot.clip("walk").frames[1]] * 2 + [robot.portrait]


def test_a_portrait_makes_no_other_frame(tmp_path, monkeypatch):
    textures, made = textures_of(tmp_path, {"robot.png": grid()}), []
    monkeypatch.setattr("game.engine.graphics.textures.texture_of", made.append)
    textures.picture(sheet(idle=[4, 5], walk=[0, 1]), 64)
    assert [image.getpixel((0, 0))[0] for image in made] == [40]


@pytest.mark.parametrize(
    ("clips", "idle", "walk"),
    [
        ({"walk": [2, 3]}, [2, 3], [2, 3]),
        ({"idle": [4, 5], "die": [1]}, [4, 5], [4, 5]),
        ({"attack": [6, 7]}, [6], [6]),
        ({}, [*range(12)], [*range(12)]),
    ],
)
def test_a_missing_clip_falls_back(tmp_path, clips, idle, walk):
    robot = textures_of(tmp_path, {"robot.png": grid()}).animation(sheet(**clips), 16)
    assert [numbers(robot, name) for name in ("idle", "walk", "hurt")] == [idle, walk, idle]


def test_a_plain_path_is_a_strip_of_square_frames_or_one_picture(tmp_path):
    files = {"strip.png": grid(3, 1, (16, 16)), "wide.png": encoded(tile(1, (130, 30)))}
    textures = textures_of(tmp_path, files)
    strip = textures.animation("strip.png", 16)
    assert (numbers(strip, "idle"), numbers(strip, "walk")) == ([0], [0, 1, 2])
    assert [frame.size for frame in textures.frames("wide.png", 60)] == [(260, 60)]


@pytest.mark.parametrize("as_array", [False, True])
def test_aseprites_tags_directions_durations_and_trimming(tmp_path, as_array):
    tags = [("IDLE", 0, 1, "forward"), ("Walk", 8, 11, "pingpong"), ("attack", 2, 4, "reverse")]
    tags.append(("Die", 5, 7, "pingpong_reverse"))
    files = {"art/robot.json": aseprite(tags, as_array), "art/Robot.PNG": grid()}
    robot = textures_of(tmp_path, files).animation("art/robot.json", 24)
    shown = [numbers(robot, name) for name in ("idle", "walk", "attack", "die")]
    assert shown == [[0, 1], [8, 9, 10, 11, 10, 9], [4, 3, 2], [7, 6, 5, 6]]
    assert robot.clip("attack").ends == pytest.approx([0.5, 0.9, 1.2])
    assert (robot.portrait.size, robot.portrait.image.getbbox()) == ((20, 24), (2, 7, 14, 23))


@pytest.mark.parametrize(
    ("tag", "repeat", "shown"),
    [
        (("hurt", 1, 2, "forward"), "3", [1, 2, 1, 2, 1, 2]),
        (("die", 1, 3, "pingpong"), "1", [1, 2, 3]),
        (("attack", 1, 3, "pingpong_reverse"), "2", [3, 2, 1, 2, 3]),
        (("die", 1, 1, "pingpong"), "2", [1, 1]),
        (("walk", 1, 3, "pingpong"), "1", [1, 2, 3, 2]),
        (("die", 1, 3, "forward"), "400", [None]),
        (("die", 1, 3, "forward"), "often", [None]),
    ],
)
def test_a_clip_that_plays_once_repeats_as_its_tag_says(tmp_path, tag, repeat, shown):
    export = aseprite([tag], change=lambda d: d["meta"]["frameTags"][0].update(repeat=repeat))
    textures = textures_of(tmp_path, {"robot.json": export, "robot.png": grid()})
    assert numbers(textures.animation("robot.json", 24), tag[0]) == shown


def test_an_export_may_be_renamed_with_its_picture(tmp_path):
    files = {"imp.json": aseprite([("walk", 1, 2, "forward")]), "imp.png": grid()}
    assert numbers(textures_of(tmp_path, files).animation("imp.json", 24), "walk") == [1, 2]


def test_a_hash_whose_keys_were_sorted_keeps_its_order(tmp_path):
    export = json.dumps(json.loads(aseprite([("walk", 1, 3, "forward")])), sort_keys=True)
    textures = textures_of(tmp_path, {"robot.json": export, "robot.png": grid()})
    assert numbers(textures.animation("robot.json", 24), "walk") == [1, 2, 3]


def test_inner_padding_and_a_path_on_the_authors_computer(tmp_path):
    def change(document):
        document["frames"][0]["spriteSourceSize"] |= {"w": 10, "h": 14}
        document["meta"]["image"] = "C:\\Users\\me\\robot.png"

    files = {"robot.json": aseprite(as_array=True, change=change), "robot.png": grid()}
    portrait = textures_of(tmp_path, files).picture("robot.json", 24)
    assert portrait.image.getbbox() == (2, 7, 12, 21)


@pytest.mark.parametrize(("disposal", "left_behind"), [(1, True), (2, False)])
def test_a_gif_keeps_its_durations_and_disposal(tmp_path, disposal, left_behind):
    pages = [Image.new("P", (30, 10)) for _ in range(3)]
    for number, page in enumerate(pages):
        page.putpalette([0, 0, 0, 255, 0, 0])
        ImageDraw.Draw(page).rectangle((10 * number, 0, 10 * number + 9, 9), 1)
    options = {"duration": [50, 300, 0], "disposal": disposal, "transparency": 0}
    gif = encoded(pages[0], "GIF", save_all=True, append_images=pages[1:], **options)
    clip = textures_of(tmp_path, {"dot.gif": gif}).animation("dot.gif", 10).clip("walk")
    assert clip.ends == pytest.approx([0.05, 0.35, 0.45])
    assert clip.frames[2].image.getbbox() == (0 if left_behind else 20, 0, 30, 10)


@pytest.mark.parametrize(
    "suffix", ["jpg", "bmp", "webp", "tga", "tiff", "qoi", "ico", "pcx", "ppm"]
)
def test_any_still_picture_is_read(tmp_path, suffix):
    Image.new("RGB", (16, 16), (200, 100, 0)).save(tmp_path / f"own.{suffix}")
    pixel = textures_of(tmp_path, {}).picture(f"own.{suffix}", 16).image.getpixel((8, 8))
    assert pixel == pytest.approx((200, 100, 0, 255), abs=3)


def test_a_photo_stands_upright(tmp_path):
    (exif := Image.Exif())[0x0112] = 6
    photo = encoded(Image.new("RGB", (30, 20)), "JPEG", exif=exif)
    textures = textures_of(tmp_path, {"me.jpg": photo})
    assert textures.image("me.jpg").size == textures.picture("me.jpg", 30).size == (20, 30)


def test_sixteen_bit_grey_is_grey_as_a_sprite_and_as_a_tile():
    image = Image.new("I;16", (2, 1), 0x8000)
    image.putpixel((1, 0), 0x8001)
    content = encoded(image, transparency=0x8001)
    for shown in (decode_picture(io.BytesIO(content)), decode_pages(io.BytesIO(content))[0].image):
        assert list(shown.getdata()) == [(128, 128, 128, 255), (128, 128, 128, 0)]


def test_postscript_is_never_opened(tmp_path, monkeypatch):
    started = []
    monkeypatch.setattr(subprocess, "Popen", lambda *given, **_: started.append(given) or 1 / 0)
    textures = textures_of(tmp_path, {"own.jpg": encoded(Image.new("RGB", (9, 9)), "EPS")})
    assert textures.layout("own.jpg").picture == PLACEHOLDER
    assert not decode_picture(tmp_path / "own.jpg") and not started


def test_a_saves_sheet_that_no_longer_fits_its_file_gets_the_placeholder(tmp_path):
    textures = textures_of(tmp_path, {"robot.png": grid(1, 1)})
    shown = textures.animation(sheet(walk=[5]), 32).clip("walk").frames
    assert shown == [textures.picture(PLACEHOLDER, 32)]


def test_a_huge_figure_of_many_frames_leaves_room_in_the_atlas(tmp_path):
    textures = textures_of(tmp_path, {"long.png": encoded(tile(1, (4000, 8)))})
    width, height = textures.picture("long.png", 1000).size
    assert 500 * width * height < 8_100_000


def test_an_attack_lands_on_its_middle_frame():
    clip = Clip.of("abcde", [0.1] * 5)
    assert [clip.winding_up(progress) for progress in (0, 0.6, 1)] == ["a", "b", "b"]
    assert [clip.following_through(age, 9) for age in (0, 0.25, 0.31)] == ["c", "e", None]
    assert [clip.following_through(age, 0.15) for age in (0, 0.14, 0.16)] == ["c", "e", None]


def test_a_crowd_keeps_uneven_durations():
    assert Clip.of("abc", [0.125] * 3).evenly() == ("abc", 8)
    frames, rate = Clip.of("ab", [0.02, 0.06]).evenly()
    assert ("".join(frames), rate) == ("aabbbbbb", 100)


def test_a_table_may_say_where_the_blow_falls(tmp_path):
    attack = {"frames": [1, 2, 3, 4, 5], "blow": 1}
    robot = Sheet.model_validate({"file": "a.png", "frame": [12, 16], "clips": {"attack": attack}})
    clip = textures_of(tmp_path, {"a.png": grid()}).animation(robot, 16).clip("attack")
    assert [number_of(clip.winding_up(1)), number_of(clip.following_through(0, 9))] == [1, 2]


PLAIN, BUILT_IN_SHEET = "sprites/units/archer.png", "sprites/units/sheets/archer.png"


@pytest.mark.parametrize(
    ("mods", "shown"),
    [
        ([{PLAIN: "changed"}], PLAIN),
        ([{PLAIN: "copied"}], BUILT_IN_SHEET),
        ([{PLAIN: "changed", BUILT_IN_SHEET: "copied"}], PLAIN),
        ([{PLAIN: "changed", BUILT_IN_SHEET: "changed"}], BUILT_IN_SHEET),
        ([{BUILT_IN_SHEET: "changed"}, {PLAIN: "changed"}], PLAIN),
        ([{PLAIN: "changed"}, {BUILT_IN_SHEET: "changed"}], BUILT_IN_SHEET),
    ],
)
def test_a_mods_plain_picture_wins_over_the_games_sheet(tmp_path, monkeypatch, mods, shown):
    own = {PLAIN: (RESOURCES / PLAIN).read_bytes(), BUILT_IN_SHEET: grid()}
    write_files(tmp_path / "game/resources", own)
    monkeypatch.setattr("game.engine.paths._roots", [(tmp_path / "game").resolve()])
    changed = encoded(tile(20, (48, 48)))
    folders = [
        write_files(
            tmp_path / str(n), {k: own[k] if v == "copied" else changed for k, v in mod.items()}
        )
        for n, mod in enumerate(mods)
    ]
    archer = Sheet.model_validate({"file": BUILT_IN_SHEET, "frame": [12, 16]})
    assert Textures(Assets(folders)).layout(archer).picture == shown
