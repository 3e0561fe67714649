import subprocess
import sys

import pytest


@pytest.mark.usefixtures("display")
def test_random_clicks_keys_and_resizes_raise_no_exception():
    command = [sys.executable, "-m", "tools.desktop.monkey", "1", "400"]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300)
    assert result.returncode == 0, result.stderr
    assert "Launcher" in result.stdout
