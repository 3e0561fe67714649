"""Guesses whether a picture is a grid of similar figures."""

from collections.abc import Sequence

from PIL import Image, ImageChops

from game.engine.pictures.decoding import Size

_SMALLEST_FRAME, _MOST_IN_LINE = 8, 64
_FAINT = 24
_LEAST_LIKENESS = 0.6
_MOST_STRETCHED = 2.5


def likely_frame(image: Image.Image) -> Size | None:
    """The size of a frame, if clear lines part the picture into three or more that look alike."""
    mask = _without_background(image)
    width, height = map(_pitch, mask.getprojection())
    corners = [(x, y) for y in range(0, mask.height, height) for x in range(0, mask.width, width)]
    boxes = (mask.crop((x, y, x + width, y + height)).getbbox() for x, y in corners)
    heights = sorted(box[3] - box[1] for box in boxes if box)
    if (
        len(heights) < max(3, len(corners) / 2)
        or max(width / height, height / width) > _MOST_STRETCHED
    ):
        return None
    return (width, height) if heights[len(heights) // 2] >= _LEAST_LIKENESS * heights[-1] else None


def _without_background(image: Image.Image) -> Image.Image:
    """The background is what is transparent, or else the colour of a corner."""
    mask = image.getchannel("A")
    if mask.getextrema() == (255, 255):
        background = Image.new("RGBA", image.size, image.getpixel((0, 0)))
        red, green, blue, _ = ImageChops.difference(image, background).split()
        mask = ImageChops.lighter(red, ImageChops.lighter(green, blue))
    return mask.point(lambda value: 255 * (value > _FAINT))


def _pitch(filled: Sequence[int]) -> int:
    """The shortest even step that cuts through nothing, and has something in each part."""
    length = len(filled)
    for count in range(min(_MOST_IN_LINE, length // _SMALLEST_FRAME), 1, -1):
        step, starts = length // count, range(0, length, length // count)
        is_clear = not any(filled[at - 1] and filled[at] for at in starts[1:])
        if not length % count and is_clear and all(any(filled[at : at + step]) for at in starts):
            return step
    return length
