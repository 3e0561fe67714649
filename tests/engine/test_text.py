"""What is done to a text before it is shown."""

from game.engine.text import abbreviate_numbers


def test_large_numbers_are_rounded_down_and_the_rest_stays():
    assert abbreviate_numbers("1,299,000 / 50000, +999,999,999") == "1.2M / 50K, +999M"
    assert abbreviate_numbers("1000000000 골드, 2,000,000,000,000개") == "1B 골드, 2T개"
    for text in ("Wall 20 / 9999", "1234-5678", "0.123456", "unit12345", "00007"):
        assert abbreviate_numbers(text) == text
