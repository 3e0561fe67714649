"""What a study plays: each stage that was asked for, with the mods and perhaps without."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any, cast

from game.engine.mode.mode import Mode
from game.engine.mode.options import OptionError, Options
from game.engine.problems import DataError
from game.engine.sim.game import Json, Rules

ALL_STAGES = "all"


@dataclass(frozen=True)
class Trial:
    rules: Rules[Any]
    options: Options
    outcomes: list[Json] = field(default_factory=list)
    """In order of seed."""


@dataclass(frozen=True)
class Subject:
    """A stage, or the whole of a game that has no stages."""

    stage: str | None
    trial: Trial
    control: Trial | None = None
    """The same trial without the mods, if it was asked for and can be played."""


@dataclass(frozen=True)
class Study:
    game: str
    mode: Mode[Any]
    bot: str
    first_seed: int
    subjects: list[Subject]
    all_stages: bool = False
    compared: bool = False

    def trials(self) -> Iterator[Trial]:
        for subject in self.subjects:
            yield subject.trial
            if subject.control:
                yield subject.control

    @property
    def seeds_played(self) -> int:
        return len(self.subjects[0].trial.outcomes)


def on_stage(options: Any, stage: str | None) -> Options:
    return cast(Options, replace(options, stage=stage))


def subject_of(mode: Mode[Any], rules: Rules[Any], options: Options, compare: bool) -> Subject:
    stage, trial = mode.options_of(rules).get("stage"), Trial(rules, options)
    if not compare:
        return Subject(stage, trial)
    # The stage is named, as a mod may have changed which one is the default.
    plain = replace(on_stage(options, stage) if stage else options, mods=())
    try:
        return Subject(stage, trial, Trial(mode.prepare(plain)[0], plain))
    except (OptionError, DataError):
        return Subject(stage, trial)  # it needs something that only the mods bring
