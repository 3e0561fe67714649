import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.usefixtures("display")
def test_the_lesson_the_almanac_codes_and_help_in_a_window():
    """In a process of its own, since a window can't be taken out of one again."""
    plays = Path(__file__).with_name("learning_plays.py")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", plays]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "skipped" not in result.stdout
