"""Finds the stamps that touch a part of a map, without scanning all of them."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from game.engine.tiled.model import Stamp, TiledMap

_BUCKET_TILES = 4


class StampIndex:
    def __init__(self, tiled_map: TiledMap) -> None:
        self._stamps = tiled_map.draw_list
        self._size = tiled_map.size
        self._step = tiled_map.tile_width * _BUCKET_TILES, tiled_map.tile_height * _BUCKET_TILES
        self._buckets: dict[tuple[int, int], list[int]] = defaultdict(list)
        for number, stamp in enumerate(self._stamps):
            for bucket in self._touched(*stamp.bounds()):
                self._buckets[bucket].append(number)

    def near(self, left: float, top: float, right: float, bottom: float) -> list[Stamp]:
        """Returns the stamps in drawing order. A few may lie just outside the rectangle."""
        touched = self._touched(left, top, right, bottom)
        numbers = {number for bucket in touched for number in self._buckets.get(bucket, ())}
        return [self._stamps[number] for number in sorted(numbers)]

    def _touched(
        self, left: float, top: float, right: float, bottom: float
    ) -> Iterator[tuple[int, int]]:
        (step_x, step_y), (width, height) = self._step, self._size
        return product(
            range(int(max(0, left) // step_x), -int(-min(width, right) // step_x)),
            range(int(max(0, top) // step_y), -int(-min(height, bottom) // step_y)),
        )
