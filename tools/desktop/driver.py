"""A running Madang on an X display, worked through xdotool."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Self

from PIL import Image, ImageGrab

Status = dict[str, Any]
PATIENCE_SECONDS = 60


def _link(cache: Path, shared: Path) -> None:
    if cache.is_symlink():
        cache.unlink()
    if not cache.exists():
        shared.mkdir(exist_ok=True)
        cache.parent.mkdir(exist_ok=True)
        cache.symlink_to(shared)


class Desktop:
    shared_cache: Path | None = None
    """A picture cache for every user folder that has none. It spares most of a second a start."""

    def __init__(
        self,
        folder: Path,
        *arguments: object,
        python: Path = Path(sys.executable),
        pixels: bool = False,
        haste: int = 1,
    ) -> None:
        """`folder` is its working directory, and holds its user folder, `home`.

        Without `pixels`, Mesa takes every draw call but fills no pixel, which halves the work.
        With them, it fills the window's only for `picture`. `haste` multiplies each frame's time.
        """
        self._has_pixels = pixels
        self._status_file = folder / "status.json"
        self._log = folder / "log.txt"
        self._status_file.unlink(missing_ok=True)
        self._looking = self._status_file.with_suffix(".looking")
        if self.shared_cache:
            _link(folder / "home" / "cache", self.shared_cache / ("smooth" if pixels else "rough"))
        command = [python, Path(__file__).with_name("probe.py"), self._status_file, *arguments]
        with self._log.open("wb") as log:
            self.process = subprocess.Popen(
                list(map(str, command)),
                cwd=folder,
                env={
                    **os.environ,
                    "MADANG_HOME": str(folder / "home"),
                    "LP_NO_RAST": str(int(not pixels)),
                    "PROBE_HASTE": str(haste),
                },
                stdout=log,
                stderr=log,
            )

    def __enter__(self) -> Self:
        try:
            self.point_at((2, 2))  # with no window manager, keys go to the window under the pointer
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    @property
    def output(self) -> str:
        return self._log.read_text("utf-8")

    def until(
        self, condition: Callable[[Status], object], seconds: float = PATIENCE_SECONDS
    ) -> Status:
        deadline, status = time.monotonic() + seconds, None
        while time.monotonic() < deadline and self.process.poll() is None:
            if self._status_file.exists():
                status = json.loads(self._status_file.read_text("utf-8"))
                if condition(status):
                    return dict(status)
            time.sleep(0.01)
        raise AssertionError(f"it never happened.\nOutput: {self.output}\nLast status: {status}")

    @property
    def status(self) -> Status:
        """A few frames on, when everything sent so far has been handled and drawn."""
        count = self.until(lambda _: True)["count"]
        return self.until(lambda status: status["count"] >= count + 3)

    def send(self, *words: object) -> None:
        subprocess.run(["xdotool", *map(str, words)], check=True)

    def point_at(self, point: Sequence[int]) -> Status:
        self.until(lambda _: True)
        self.send("mousemove", *point)
        return self.status

    def hover(self, button: str) -> Status:
        status = self.until(lambda status: button in status["buttons"])
        return self.point_at(status["buttons"][button]["at"])

    def click(self, button: str) -> Status:
        self.hover(button)
        self.send("click", 1)
        return self.status

    def click_at(self, point: Sequence[int]) -> Status:
        self.send("mousemove", *point, "click", 1)
        return self.status

    def drag(self, start: Sequence[int], end: Sequence[int]) -> Status:
        self.send("mousemove", *start, "mousedown", 1)
        self.point_at([(a + b) // 2 for a, b in zip(start, end, strict=True)])
        self.send("mousemove", *end, "mouseup", 1)
        return self.status

    def press(self, *keys: str) -> Status:
        self.send("key", *keys)
        return self.status

    def resize(self, width: int, height: int) -> Status:
        self.send("search", "--name", "^Madang$", "windowsize", width, height)
        scale = min(width / 1280, height / 720)
        self.until(lambda status: abs(status["scale"] - scale) < 0.001)
        return self.status

    def picture(self) -> Image.Image:
        assert self._has_pixels, "start the Desktop with pixels=True"
        self._looking.touch()
        try:
            return ImageGrab.grab(tuple(self.status["box"]), xdisplay=os.environ["DISPLAY"])
        finally:
            self._looking.unlink()
