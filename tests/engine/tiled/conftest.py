import os
import shutil
import subprocess

import pytest


@pytest.fixture
def tiled_tool(tmp_path):
    """Runs `tiled` or `tmxrasterizer` without a screen, and with settings of its own."""
    if not (shutil.which("tiled") and shutil.which("tmxrasterizer")):
        reason = "this test needs Tiled"
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path / "settings"))
    env = {**os.environ, **folders, "QT_QPA_PLATFORM": "offscreen"}

    def run(*words):
        subprocess.run(list(map(str, words)), env=env, check=True, capture_output=True, timeout=60)

    return run
