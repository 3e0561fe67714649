"""What a frame of the crowded battle costs: `python -m tools.benchmarks.frames`."""

import random
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from game.engine.sim.match import Match
from tools.benchmarks.crowd import Crowd, crowded_rules
from tools.benchmarks.timing import milliseconds, print_pair
from tools.benchmarks.windows import frame, game_window

if TYPE_CHECKING:
    from game.app.window import Window

WARM_UP_TICKS = 100
FRAMES = 12


class CrowdedScreen:
    """A frame at 60 a second, so one in three also runs a tick."""

    def __init__(self, window: "Window", enemies: int) -> None:
        from game.modes.defense.view.screens.navigation import Navigator

        rules = crowded_rules()
        # A map that isn't there is drawn as a sketch of its lanes, at the same cost.
        rules.scenario.map_file = str(Path(tempfile.gettempdir(), "no such map.json"))
        match = Match.start(rules, 1)
        self._window, self.crowd = window, Crowd(match.game, enemies)
        for _ in range(WARM_UP_TICKS):
            self.crowd.tick()
        Navigator(window).show_match(match)
        for _ in range(5 * FRAMES):
            self.frame()

    def frame(self) -> None:
        self.crowd.replenish()
        frame(self._window)

    def counted_frame(self) -> Counter[str]:
        with counting() as counts:
            self.frame()
        return counts

    def busiest_frame(self) -> Counter[str]:
        window, battle = self._window, self.crowd.battle
        boss = next(kind for kind, enemy in battle.tables.enemies.items() if enemy.boss)
        battle.spawn_enemy(boss, 0, 0, 1000)
        window.notifier.show(boss)
        window.inputs.pointer = window.current_screen.landmarks()["slot 30"]
        return self.counted_frame()


class BareSprites:
    def __init__(self, window: "Window", count: int, size: float) -> None:
        import arcade

        self._window, dice = window, random.Random(1)
        texture = window.page_canvas.textures.picture("sprites/icons/play.png", size)
        self._sprites = arcade.SpriteList[arcade.Sprite]()
        for _ in range(count):
            self._sprites.append(
                arcade.Sprite(texture, 1, dice.uniform(0, 1000), dice.uniform(0, 700))
            )

    def frame(self) -> None:
        for sprite in self._sprites:
            x, y = sprite.position
            sprite.position = (x + 0.3) % 1000, y
        self._window.clear()
        self._sprites.draw()
        self._window.flip()


@contextmanager
def counting() -> Iterator[Counter[str]]:
    """Counts OpenGL's draw calls, and the sprites among them: each is drawn as one point."""
    from pyglet import gl

    counts: Counter[str] = Counter()

    def counted(name: str, call: Any, *arguments: Any) -> None:
        counts["calls"] += 1
        if arguments[0] == gl.GL_POINTS:
            counts["sprites"] += arguments[2 if "Arrays" in name else 1]
        call(*arguments)

    with ExitStack() as stack:
        for module_name, module in list(sys.modules.items()):
            for name, call in (
                list(vars(module).items()) if module_name.startswith("pyglet") else ()
            ):
                if name.startswith(("glDrawArrays", "glDrawElements", "glMultiDraw")):
                    stack.enter_context(patch.object(module, name, partial(counted, name, call)))
        yield counts


def main() -> None:
    with game_window() as window:
        print(window.page_canvas.ctx.info.RENDERER)
        for enemies in (20, 2000):
            screen = CrowdedScreen(window, enemies)
            counts = screen.counted_frame()
            print(f"{enemies} enemies: {counts['sprites']} sprites in {counts['calls']} draw calls")
        entities, size = len(screen.crowd.battle.world.entities()), 20
        sprites, few = (BareSprites(window, n, size) for n in (counts["sprites"], entities))
        ours, bare, least = milliseconds(screen.frame, sprites.frame, few.frame, repeats=FRAMES)
        print_pair("A frame, against bare Arcade with as many sprites", ours, bare)
        print_pair(f"Against one sprite for each of the {entities} entities", ours, least)
        for width, height in ((1280, 720), (1920, 1080), (3840, 2160)):
            window.set_size(width, height)
            window.dispatch_events()
            time.sleep(0.5)  # the display answers in its own time
            window.dispatch_events()
            window.relayout()
            calls = screen.busiest_frame()["calls"]
            print(f"With a boss, a notice and a tooltip, at {window.size}: {calls} draw calls")


if __name__ == "__main__":
    main()
