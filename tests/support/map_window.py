"""Shows maps in a real window and photographs the screen: `python -m ... JOBS.json`.

A job has `map` and `out`, and may have `room`, `tile`, `centre`, `seconds` and `frames`.
"""

import json
import os
import sys
from pathlib import Path

from PIL import ImageGrab

from game.app.window import Window
from game.engine.content.texts import load_texts
from game.engine.graphics.camera import MapCamera
from game.engine.graphics.geometry import Area
from game.engine.graphics.map_view import MapView
from game.engine.tiled.reader import read_map


def photograph(window, job):
    tiled_map = read_map(Path(job["map"]))
    room = Area(40, 30, *job.get("room", tiled_map.size))
    aspect = tiled_map.tile_height / tiled_map.tile_width
    view = MapView(
        window.page_canvas,
        MapCamera(room, tiled_map.columns, tiled_map.rows, aspect),
        tiled_map,
        print,
    )

    def draw():
        window.clear()
        with view.camera.world(window.page_canvas).activate():
            view.draw()

    draw()
    view.camera.show(job.get("centre", (0, 0)), job.get("tile", tiled_map.tile_width))
    view.update(job.get("seconds", 0))
    for _ in range(job.get("frames", 1)):
        window.dispatch_events()
        draw()
        window.flip()
    window.page_canvas.ctx.finish()
    x, y = window.get_location()
    box = (x + room.x, y + room.y, x + room.right, y + room.bottom)
    ImageGrab.grab(box, xdisplay=os.environ["DISPLAY"]).save(job["out"])


if __name__ == "__main__":
    window = Window(load_texts(), [], {}, None, None)
    for job in json.loads(Path(sys.argv[1]).read_bytes()):
        photograph(window, job)
