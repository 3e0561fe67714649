import pytest

from game.engine.text import Texts


@pytest.mark.parametrize(
    ("word", "pair", "expected"),
    [
        ("궁수", "이/가", "궁수가"),
        ("창병", "이/가", "창병이"),
        ("청룡", "으로/로", "청룡으로"),
        ("저승 마을", "으로/로", "저승 마을로"),
        ("'해태'", "을/를", "'해태'를"),
        (2048, "을/를", "2048을"),
        ("20%", "을/를", "20%를"),
        ("살아 있", "으면/면", "살아 있으면"),
        ("보스가 아니", "으면/면", "보스가 아니면"),
        ("살아 있", "는/ㄴ", "살아 있는"),
        ("보스가 아니", "는/ㄴ", "보스가 아닌"),
        (512, "은/는", "512는"),
        (7, "으로/로", "7로"),
        ("Frost King", "과/와", "Frost King과"),
        ("Archer", "과/와", "Archer와"),
        ({"en": "Mason", "ko": "무당"}, "은/는", "무당은"),
        ("", "이/가", "가"),
    ],
)
def test_a_particle_fits_the_word_before_it(word, pair, expected):
    assert Texts("ko", {"key": f"{{word:{pair}}}"})("key", word=word) == expected
