"""Korean particles, whose form depends on the sound that the word before them ends with."""

import re
import unicodedata

PARTICLES = (
    *("이/가", "은/는", "을/를", "과/와", "으로/로", "이에요/예요", "이라는/라는"),
    *("이/이", "으면/면", "는/ㄴ"),
)
"""Each pair is the form after a consonant, then the form after a vowel. 이/이 is the stem of 이다,
and the last two end a stem: 있 becomes 있으면 or 있는, and 아니 becomes 아니면 or 아닌."""

_FIRST_SYLLABLE, _LAST_SYLLABLE, _FINALS = 0xAC00, 0xD7A3, 28
_NIEUN, _RIEUL = 4, 8
_DIGITS = dict(zip("0123456789", "영일이삼사오육칠팔구", strict=True))
# How a word in Latin letters ends when it is read in Korean; most end in a vowel.
_LETTERS = {"l": "엘", "m": "엠", "n": "엔"}


def is_hangul(letter: str) -> bool:
    return _FIRST_SYLLABLE <= ord(letter) <= _LAST_SYLLABLE


def _final_consonant(word: str) -> int:
    """The index of the word's final consonant in Unicode's order, or 0 after a vowel."""
    spoken = unicodedata.normalize("NFC", word).replace("%", "퍼센트")
    spoken = re.sub(r"[\W_]+$", "", spoken).lower()
    last = "잉" if spoken.endswith("ng") else spoken[-1:]
    code = ord(_DIGITS.get(last) or _LETTERS.get(last) or last or " ")
    return (code - _FIRST_SYLLABLE) % _FINALS if _FIRST_SYLLABLE <= code <= _LAST_SYLLABLE else 0


def with_particle(word: str, particles: str) -> str:
    after_consonant, after_vowel = particles.split("/")
    final = _final_consonant(word)
    closed = final and not (final == _RIEUL and after_vowel == "로")
    if after_vowel == "ㄴ" and not closed and word and is_hangul(word[-1]):
        return word[:-1] + chr(ord(word[-1]) + _NIEUN)
    return word + (after_consonant if closed else after_vowel)
