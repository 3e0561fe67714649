from PIL import Image

from game.engine.graphics.picture_cache import cached


def test_a_picture_is_painted_again_only_when_its_key_or_a_source_changes(tmp_path):
    files, paintings = [tmp_path / "map", tmp_path / "tiles"], []
    for file in files:
        file.write_bytes(b"")

    def paint():
        paintings.append(Image.new("RGBA", (3, 2), (len(paintings), 0, 0, 255)))
        return paintings[-1]

    def shown(key):
        return cached("stage", key, lambda: files, paint).getpixel((2, 1))[0]

    assert [shown("small"), shown("small"), shown("large")] == [0, 0, 1]
    files[1].write_bytes(b"edited")
    assert [shown("large"), shown("large")] == [2, 2]
    files[0].unlink()
    assert shown("large") == 3
