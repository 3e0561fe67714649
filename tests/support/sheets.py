"""Sprite sheets whose frames tell their number: frame n is filled with red 10 * n."""

import io
import json

from PIL import Image

GREEN = 77
CLIPS = {"idle": [0, 1], "walk": [2, 3, 4], "attack": [5, 6, 7, 8], "hurt": [9], "die": [10, 11]}
SHEET = json.dumps(
    {
        "file": "robot.png",
        "frame": [12, 16],
        "clips": {name: {"frames": frames, "fps": 10} for name, frames in CLIPS.items()},
    }
)


def tile(number, size=(12, 16)):
    return Image.new("RGBA", size, (10 * number, GREEN, 0, 255))


def encoded(image, kind="PNG", **options):
    image.save(content := io.BytesIO(), kind, **options)
    return content.getvalue()


def grid(columns=4, rows=3, size=(12, 16)):
    image = Image.new("RGBA", (columns * size[0], rows * size[1]))
    for number in range(columns * rows):
        row, column = divmod(number, columns)
        image.paste(tile(number, size), (column * size[0], row * size[1]))
    return encoded(image)


def number_of(texture):
    """None for a texture that is no such frame."""
    red, green, *_ = texture.image.getpixel((texture.width // 2, texture.height // 2))
    return red // 10 if green == GREEN else None


def aseprite(tags=(), as_array=False, change=lambda document: None):
    """What Aseprite writes for `grid()`, when each frame was trimmed from one of 20 x 24."""
    frames = {
        f"robot {n}.aseprite": {
            "frame": {"x": n % 4 * 12, "y": n // 4 * 16, "w": 12, "h": 16},
            "rotated": False,
            "trimmed": True,
            "spriteSourceSize": {"x": 2, "y": 7, "w": 12, "h": 16},
            "sourceSize": {"w": 20, "h": 24},
            "duration": 100 * (n + 1),
        }
        for n in range(12)
    }
    document = {
        "frames": [{"filename": k, **v} for k, v in frames.items()] if as_array else frames,
        "meta": {
            "app": "https://www.aseprite.org/",
            "image": "robot.png",
            "size": {"w": 48, "h": 48},
            "scale": "1",
            "frameTags": [
                dict(zip(("name", "from", "to", "direction"), t, strict=True)) for t in tags
            ],
            "layers": [{"name": "Layer 1", "opacity": 255, "blendMode": "normal"}],
        },
    }
    change(document)
    return json.dumps(document, indent=1)
