import io

import pytest
from PIL import Image

from game.engine.content.mods.loading import Assets
from game.engine.graphics.atlas import Atlas
from game.engine.graphics.textures import Textures, texture_of
from game.engine.pictures.decoding import decode_pages
from tests.support.mod_files import write_files


def fill(atlas, sizes):
    """Each picture has a colour of its own. They must be held, or the atlas forgets them."""
    textures = [
        texture_of(Image.new("RGBA", size, (number % 256, number // 256, 7, 255)))
        for number, size in enumerate(sizes)
    ]
    for texture in textures:
        atlas.add(texture)
    return textures


# In this order, each tall picture makes a tall row that the flat ones then waste.
MIXED = [(100, 500), *[(1000, 100)] * 4]


@pytest.mark.parametrize(
    ("sizes", "size"),
    [
        (MIXED * 27, (4096, 4096)),
        (MIXED * 40, (8192, 4096)),
        ([(100, 100), (4500, 10)], (8192, 4096)),
        ([(100, 100), (10, 4500)], (8192, 8192)),
    ],
)
def test_a_full_atlas_grows_no_more_than_it_must_and_keeps_its_pictures(player, sizes, size):
    atlas = Atlas((4096, 4096))
    textures = fill(atlas, sizes)
    assert atlas.size == size
    for texture in textures[::7]:
        assert atlas.read_texture_image_from_atlas(texture).tobytes() == texture.image.tobytes()


def test_it_grows_in_the_end_if_arcade_packs_worse_than_the_rehearsal(player, monkeypatch):
    """Arcade takes pictures of one height in any order, and asks for room again if that fails."""
    monkeypatch.setattr("game.engine.graphics.atlas._SMALL_SIDE", 64)
    atlas = Atlas((128, 128))
    a, b, c, d = textures = fill(atlas, [(width, 46) for width in (58, 58, 90, 26)])
    orders = {4: [a, d, c, b], 3: [c, d, a]}  # in the first, b doesn't fit
    monkeypatch.setattr(Atlas, "textures", property(lambda _: orders[len(atlas.images)]))
    atlas.add(last := texture_of(Image.new("RGBA", (58, 46), "red")))
    assert atlas.size == (256, 128)
    for texture in (*textures, last):
        assert atlas.read_texture_image_from_atlas(texture).tobytes() == texture.image.tobytes()


def test_the_window_uses_it(player):
    assert isinstance(player.window.ctx.default_atlas, Atlas)


def test_small_pictures_stay_decoded_and_large_ones_give_way(tmp_path, monkeypatch):
    files, decoded = {}, []
    for name, side in {"a": 50, "huge": 2000, "vast": 2001}.items():
        Image.new("L", (side, side)).save(content := io.BytesIO(), "png")
        files[f"{name}.png"] = content.getvalue()
    textures = Textures(Assets([write_files(tmp_path, files)]))

    def counted(file):
        decoded.append((pages := decode_pages(file))[0].image.width)
        return pages

    monkeypatch.setattr("game.engine.graphics.textures.decode_pages", counted)
    for name in ("a", "huge", "a", "vast", "a", "huge"):
        textures.image(f"{name}.png")
    assert decoded == [50, 2000, 2001, 2000]
