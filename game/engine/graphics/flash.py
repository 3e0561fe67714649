"""White shapes of pictures, for flashes: a sprite's tint can only darken it."""

from weakref import WeakKeyDictionary

import arcade
from PIL import Image

from game.engine.graphics.textures import texture_of

_shapes: WeakKeyDictionary[arcade.Texture, arcade.Texture] = WeakKeyDictionary()


def white_shape(texture: arcade.Texture) -> arcade.Texture:
    if (shape := _shapes.get(texture)) is None:
        image = Image.new("RGB", texture.image.size, "white")
        image.putalpha(texture.image.getchannel("A"))
        shape = _shapes[texture] = texture_of(image)
    return shape
