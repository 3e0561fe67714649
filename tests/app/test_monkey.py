import subprocess
import sys

import pytest


@pytest.mark.usefixtures("display")
def test_random_input_in_every_game_raises_no_exception():
    command = [sys.executable, "-m", "tools.desktop.monkey", "370", "--longest", "60"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600)
    assert result.returncode == 0, result.stderr
    assert "370 events, 0 kinds of exception" in result.stdout
    seen = result.stdout.partition("By game:")[2].splitlines()[0]
    for part in ("app", "defense", "rpg", "othello", "twenty48", "blackwhite"):
        assert f" {part} " in seen
    assert "Text that doesn't fit: none" in result.stdout
