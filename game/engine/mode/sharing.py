"""From a match to its share code, and from a code to the same game at its start."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.engine.mode.entry import GameEntry
from game.engine.mode.options import OptionError
from game.engine.sim.game import RefusedError, Rules
from game.engine.sim.match import Match
from game.engine.sim.slots import CODE
from game.engine.storage.share_codes import FINGERPRINTS, VERSIONS, Code, read_code, write_code
from game.engine.text import LANGUAGE_CODE, Message

if TYPE_CHECKING:
    from game.engine.mode.mode import Mode

_RELEASED_LANGUAGES = {"en", "ko"}


@dataclass(frozen=True)
class Shared:
    match: Match[Any]
    warnings: list[Message]
    """Why it may not go as it did for whoever gave the code."""


def _fingerprint(mode: Mode[Any], rules: Rules[Any]) -> int:
    setup = _without_pictures(mode.fingerprinted(rules), mode.picture_fields)
    setup = json.loads(json.dumps(setup), object_hook=_untranslated)
    setup = {name: value for name, value in setup.items() if name not in mode.review_tables}
    digest = hashlib.sha256(json.dumps(setup).encode()).digest()
    return int.from_bytes(digest[:2], "big") % FINGERPRINTS


def _untranslated(fields: dict[str, Any]) -> dict[str, Any]:
    """A text without the languages that mods add, which change nothing about a game."""
    if fields.keys() >= _RELEASED_LANGUAGES and all(map(LANGUAGE_CODE.fullmatch, fields)):
        return {code: text for code, text in fields.items() if code in _RELEASED_LANGUAGES}
    return fields


def _without_pictures(value: Any, names: Collection[str]) -> Any:
    """Only a row with a `name` is a figure. Elsewhere, `sprite` may be a row's id."""
    if not isinstance(value, dict):
        return value
    dropped = names if "name" in value else ()
    return {
        key: _without_pictures(each, names) for key, each in value.items() if key not in dropped
    }


def why_no_code(mode: Mode[Any], match: Match[Any]) -> Message | None:
    if "map" in mode.choices_of(match.rules):
        return Message("codes.refusal.own_map")
    return Message("codes.refusal.secret") if mode.summary.seed_is_secret(match) else None


def code_of(game: GameEntry, match: Match[Any]) -> str:
    """Raises RefusedError if the match has no code."""
    if reason := why_no_code(game.mode, match):
        raise RefusedError(reason.key)
    rules = game.mode.for_new_game(match.rules)
    choices, version = game.mode.choices_of(rules), rules.version % VERSIONS
    code = Code(game.id, choices, match.seed, version, _fingerprint(game.mode, rules))
    return write_code(code, game.code_words)


def parse_code(text: str, games: Mapping[str, GameEntry]) -> Code:
    """Raises RefusedError unless it is a code for one of these games."""
    code = read_code(text, {game.id: game.code_words for game in games.values()})
    if code.game_id not in games:
        raise RefusedError("codes.refusal.newer")
    return code


def open_code(mode: Mode[Any], code: Code, mods: Sequence[Path]) -> Shared:
    """Raises RefusedError, or DataError if a mod is broken."""
    try:
        rules = mode.rules_from(code.choices, code.seed, mods)
    except OptionError as error:
        raise RefusedError("codes.refusal.lacking", cause=str(error)) from None
    match = Match.start(rules, code.seed)
    match.counts = False  # whoever holds the code can rehearse the game
    match.slot = CODE
    warnings = []
    if code.version != rules.version % VERSIONS:
        warnings.append(Message("codes.other_rules"))
    if code.fingerprint != _fingerprint(mode, rules):
        warnings.append(Message("codes.other_data"))
    return Shared(match, warnings)
