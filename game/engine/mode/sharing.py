"""From a match to its share code, and from a code to the same game at its start."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from game.engine.mode.mode import Mode, OptionError
from game.engine.sim.game import RefusedError, Rules
from game.engine.sim.match import Match
from game.engine.storage.share_codes import FINGERPRINTS, VERSIONS, Code, write_code
from game.engine.text import Message


@dataclass(frozen=True)
class Shared:
    match: Match[Any]
    warnings: list[Message]
    """Why it may not go as it did for whoever gave the code."""


def _fingerprint(rules: Rules[Any]) -> int:
    digest = hashlib.sha256(json.dumps(rules.setup()).encode()).digest()
    return int.from_bytes(digest[:2], "big") % FINGERPRINTS


def why_no_code(mode: Mode, match: Match[Any]) -> Message | None:
    if "map" in mode.choices_of(match.rules):
        return Message("codes.refusal.own_map")
    return Message("codes.refusal.secret") if mode.seed_is_secret(match) else None


def code_of(mode: Mode, match: Match[Any]) -> str:
    """Or raise RefusedError."""
    if reason := why_no_code(mode, match):
        raise RefusedError(reason.key)
    rules = match.rules
    choices, version = mode.choices_of(rules), rules.version % VERSIONS
    return write_code(Code(rules.game_id, choices, match.seed, version, _fingerprint(rules)))


def open_code(mode: Mode, code: Code, mods: Sequence[Path]) -> Shared:
    """Or raise RefusedError; or DataError, if a mod is broken."""
    try:
        rules = mode.rules_from(code.choices, code.seed, mods)
    except OptionError as error:
        raise RefusedError("codes.refusal.lacking", cause=str(error)) from None
    match = Match.start(rules, code.seed)
    match.counts = False  # whoever holds the code can rehearse the game
    warnings = []
    if code.version != rules.version % VERSIONS:
        warnings.append(Message("codes.other_rules"))
    if code.fingerprint != _fingerprint(rules):
        warnings.append(Message("codes.other_data"))
    return Shared(match, warnings)
