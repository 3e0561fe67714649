"""Encodes share codes. docs/file-formats.md has the format; no released part may change."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.engine.sim.game import Json, RefusedError

ALPHABET = "0123456789ACDEFGHJKMNPQRTVWXY"
_LOOK_ALIKES = str.maketrans("OILZSBU", "011258V")
# A code leaves 1 when divided by this prime, which no single typo or swap of symbols preserves.
_CHECK = 24_379
LONGEST = 600
GROUP = 4
VERSIONS, FINGERPRINTS = 16, 1024

_FORMAT, _FORMATS, _GAMES, _WORDS, _BYTES = 0, 4, 8, 16, 256
_END, _SPELLED, _FIRST_WORD = 0, 1, 2
_PART = 16
"""A number is written in parts below this. Each but the last has this added."""


@dataclass(frozen=True)
class Numbers:
    """As a word's value, it stands for any list of this many whole numbers from 0."""

    count: int


class CodeWords(NamedTuple):
    """What makes a game's codes short. Released codes rely on it, so only append to `words`."""

    number: int
    """From 1 to 7. With 0, the game's id is spelled out."""
    words: Sequence[tuple[str, object]]
    """Up to 14 choices that take one digit each. Any other is spelled out."""


SPELLED_OUT = CodeWords(0, ())


@dataclass(frozen=True)
class Code:
    game_id: str
    choices: Json
    seed: int
    version: int
    """The version of the game's rules, modulo VERSIONS."""
    fingerprint: int
    """A hash of the game's data, below FINGERPRINTS."""


def tidy(text: str) -> str:
    """Converts to capitals, drops dashes and spaces, and replaces look-alike symbols."""
    return "".join(filter(str.isalnum, text.upper())).translate(_LOOK_ALIKES)


def grouped(symbols: str) -> str:
    return "-".join(symbols[start : start + GROUP] for start in range(0, len(symbols), GROUP))


def write_code(code: Code, known: CodeWords) -> str:
    digits = [(_FORMAT, _FORMATS), (known.number, _GAMES)]
    if not known.number:
        digits += _spell(code.game_id)
    for choice in code.choices.items():
        name, value = choice
        numbers = value if isinstance(value, list) else []
        if (word := (name, Numbers(len(numbers))) if numbers else choice) in known.words:
            digits.append((_FIRST_WORD + known.words.index(word), _WORDS))
            digits += [digit for each in numbers for digit in _in_parts(each)]
        else:
            digits += [(_SPELLED, _WORDS), *_spell(choice)]
    digits += [(_END, _WORDS), (code.version, VERSIONS), (code.fingerprint, FINGERPRINTS)]
    number = 2 * abs(code.seed) + (code.seed < 0)
    for digit, base in reversed(digits):
        number = number * base + digit
    number, symbols = number * _CHECK + 1, ""
    while number:
        number, digit = divmod(number, len(ALPHABET))
        symbols = ALPHABET[digit] + symbols
    return grouped(symbols)


def _spell(value: object) -> list[tuple[int, int]]:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return [(byte, _BYTES) for byte in (*text.encode(), 0)]


def _in_parts(number: int) -> Iterator[tuple[int, int]]:
    while number >= _PART:
        number, part = divmod(number, _PART)
        yield part + _PART, 2 * _PART
    yield number, 2 * _PART


class _Digits:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit

    def number(self) -> int:
        goes_on, part = divmod(self.take(2 * _PART), _PART)
        return part + (_PART * self.number() if goes_on else 0)

    def spelled(self) -> object:
        return json.loads(bytes(iter(lambda: self.take(_BYTES), 0)).decode())


def read_code(text: str, known: Mapping[str, CodeWords]) -> Code:
    """`known` is keyed by game id. Raises RefusedError for a code that can't be read."""
    symbols, number = tidy(text), 0
    if len(symbols) > LONGEST or not set(symbols) <= set(ALPHABET):
        raise RefusedError("codes.refusal.mistyped")
    for symbol in symbols:
        number = number * len(ALPHABET) + ALPHABET.index(symbol)
    if number % _CHECK != 1 or number == 1:
        raise RefusedError("codes.refusal.mistyped")
    try:
        return _unpack(_Digits(number // _CHECK), known)
    except (ValueError, LookupError):
        raise RefusedError("codes.refusal.newer") from None


def _unpack(digits: _Digits, known: Mapping[str, CodeWords]) -> Code:
    if digits.take(_FORMATS) != _FORMAT:
        raise LookupError
    number = digits.take(_GAMES)
    numbered = {each.number: game_id for game_id, each in known.items()}
    game_id = numbered[number] if number else str(digits.spelled())
    choices: Json = {}
    while (word := digits.take(_WORDS)) != _END:
        match digits.spelled() if word == _SPELLED else known[game_id].words[word - _FIRST_WORD]:
            case [str(name), Numbers(count)]:
                choices[name] = [digits.number() for _ in range(count)]
            case [str(name), value]:
                choices[name] = value
            case _:
                raise LookupError
    version, fingerprint = digits.take(VERSIONS), digits.take(FINGERPRINTS)
    size, negative = divmod(digits.rest, 2)
    return Code(game_id, choices, -size if negative else size, version, fingerprint)
