"""A game as the app and the command line see it: how its rules are made, and its other parts."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic

from game.engine.mode.ai import Ai
from game.engine.mode.lab import Lab, R
from game.engine.mode.options import OptionError, Options, require_option
from game.engine.mode.stall import Stall
from game.engine.mode.summary import Summary
from game.engine.problems import DataError, Problem
from game.engine.sim.game import Game, Json, RefusedError
from game.engine.sim.match import Match
from game.engine.text import Texts


class SeveralGamesError(RefusedError):
    """A file has `count` games, and none was chosen."""


class Mode(ABC, Generic[R]):
    """Makes rules of the type R: from files, from a save, from a share code, or on a reload."""

    schemas: ClassVar[Mapping[str, Any]]
    """The row class of each of its tables."""
    options: ClassVar[type[Options]] = Options
    map_classes: ClassVar[Collection[str]] = ()
    """The classes of Tiled object that mark a map as one of its own."""
    picture_fields: ClassVar[Collection[str]] = ()
    """Fields that a share code disregards. Naming one changes the fingerprint of older codes."""
    review_tables: ClassVar[Collection[str]] = ()
    """Tables that only judge moves. A share code disregards them too."""
    reads_files: ClassVar[tuple[str, ...]] = ()
    """Their usual endings. With any it has `open_file` and `export`, and its view `offer_games`."""
    ai: Ai
    lab: Lab[R]
    summary: Summary[R] = Summary()

    def load(self, mods: Sequence[Path] = (), **options: Any) -> tuple[R, list[Problem]]:
        return self.prepare(self.options(mods, **options))

    @abstractmethod
    def prepare(self, options: Any) -> tuple[R, list[Problem]]:
        """Read the data, and return the rules and any warnings; or raise DataError."""

    @abstractmethod
    def reopen(self, setup: Json) -> R:
        """The rules that a save was played with."""

    def check(self, mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
        """Every problem of the data with these mods, and of these maps."""
        try:
            return [problem for file in (None, *maps) for problem in self.load(mods, map=file)[1]]
        except DataError as error:
            return list(error.problems)

    def prove(self, mods: Sequence[Path]) -> list[Problem]:
        """The problems that take a search to find. Only `madang check` waits for them."""
        return []

    def options_of(self, rules: R) -> Json:
        """The options that would load these rules again."""
        return {}

    def lab_for(self, rules: R) -> Lab[R]:
        """A game whose kinds of rules are measured differently has a lab for each."""
        return self.lab

    def asks_first(self, rules: R) -> bool:
        """Whether `madang play` with no options shows the first screen in place of these rules."""
        return False

    def own_seed(self, rules: R) -> int | None:
        """The seed that these rules are meant for, if they have one."""
        return None

    def send(self, match: Match[Any], command: str) -> Stall | None:
        """A script's command. One that could take hours stops early, and returns why."""
        match.send(command)
        return None

    def take_report(self, match: Match[Any], texts: Texts) -> Json:
        """Fields for a script's next reply, about what has happened since the last one."""
        return {}

    def open_transcript(self, match: Match[Any], text: str) -> Match[Any]:
        """A new match like this one, with the written moves played; or raise RefusedError."""
        raise RefusedError("refusal.no_transcripts")

    def open_file(self, match: Match[Any], path: Path, number: int | None) -> Match[Any]:
        """The same for a game of a file that another program wrote. They are numbered from 1."""
        raise RefusedError("refusal.no_transcripts")

    def export(self, match: Match[Any], path: Path | None = None) -> str:
        """The match as other programs read it. With a path, it is also written there."""
        raise RefusedError("refusal.no_transcripts")

    def for_new_game(self, rules: R) -> R:
        """These rules, without whatever a transcript brought along."""
        return rules

    # Share codes

    def choices_of(self, rules: R) -> Json:
        """What a share code must carry besides the seed."""
        return self.options(**self.options_of(rules)).chosen

    def fingerprinted(self, rules: R) -> Json:
        """The part of the setup that a share code's fingerprint covers."""
        return rules.setup()

    def rules_from(self, choices: Json, seed: int, mods: Sequence[Path]) -> R:
        """The reverse of `choices_of`; or raise OptionError."""
        known = [name for name in vars(self.options()) if name not in vars(Options())]
        for name, value in choices.items():
            require_option("option", name, known)
            if not isinstance(value, bool if getattr(self.options, name) is False else str):
                raise OptionError(f"its '{name}' makes no sense")
        return self.load(mods, **choices)[0]

    # Hot reload

    def reread(self, rules: R, mods: Sequence[Path]) -> tuple[R, list[Problem]]:
        """The same rules, from the files as they are now, and any warnings."""
        return self.load(mods, **self.options_of(rules))

    def carry_over(self, game: Any, rules: R) -> Game:
        """The game as it stands, under reread rules; or OptionError if it doesn't fit them."""
        try:
            carried: Game = rules.restore(game.snapshot())
            carried.observe()
        except (LookupError, ValueError):
            raise OptionError("the game under way uses something that has changed") from None
        return carried
