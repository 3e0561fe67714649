"""A virtual screen, for machines that have none. It uses only the standard library."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(width: int = 1920, height: int = 1080, *options: str) -> Iterator[None]:
    """Starts Xvfb on a free display, and points DISPLAY at it meanwhile."""
    # Without -noreset the server restarts when its last client leaves, and refuses the next.
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    earlier = os.environ.get("DISPLAY")
    with subprocess.Popen(
        [*command, *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                raise RuntimeError("Xvfb did not start")
            os.environ["DISPLAY"] = f":{number}"
            yield
        finally:
            server.terminate()
            os.environ.pop("DISPLAY", None)
            if earlier is not None:
                os.environ["DISPLAY"] = earlier
