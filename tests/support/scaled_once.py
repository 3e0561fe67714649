"""Lets the windows of one process share the built-in pictures that they have scaled.

Decoding and scaling them again would take a third of the time of a test. A mod's are never shared.
"""

from contextlib import contextmanager
from copy import deepcopy
from unittest.mock import patch

from game.engine import disk_cache
from game.engine.graphics.textures import Textures
from game.engine.paths import is_built_in

_scaled = {}


@contextmanager
def scaling_once(folder):
    """What the game itself caches on disk goes to this folder."""
    with (
        patch.object(Textures, "covering", _shared(Textures.covering)),
        patch.object(Textures, "_cut_frames", _shared(Textures._cut_frames)),
        patch.object(disk_cache, "user_folder", lambda: folder),
    ):
        yield


def _shared(scale):
    def once(textures, name, *size):
        file = textures._assets.find(name)
        if not (file and is_built_in(file)):
            return scale(textures, name, *size)
        if (key := (scale, file, textures.density, size)) not in _scaled:
            _scaled[key] = scale(textures, name, *size)
        return deepcopy(_scaled[key])

    return once
