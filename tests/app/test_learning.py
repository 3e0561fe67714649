from pathlib import Path

import pytest

from tests.support.commands import pass_in_own_process


@pytest.mark.usefixtures("display")
def test_the_lesson_the_almanac_codes_and_help_in_a_window():
    pass_in_own_process(Path(__file__).with_name("learning_plays.py"))
