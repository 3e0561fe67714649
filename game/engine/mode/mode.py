"""What a game offers to the command line and the launcher, short of drawing."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from game.engine.problems import Problem, suggest
from game.engine.sim.game import AiTask, Bot, Game, Json, RefusedError, Rules
from game.engine.sim.match import Match
from game.engine.text import Name, Texts

if TYPE_CHECKING:
    from game.engine.mode.charts import Figure


@dataclass(frozen=True)
class Options:
    """The command line's choices about what to play, each named as its flag is."""

    mods: Sequence[Path] = ()
    stage: str | None = None
    map: Path | None = None
    difficulty: str | None = None
    endless: bool = False
    encounter: str | None = None
    opponent: str | None = None
    rules: str | None = None
    position: str | None = None
    daily: str | None = None
    """The day of a daily challenge."""
    lesson: bool = False


class OptionError(Exception):
    """An option names something that the game doesn't have."""


def require_option(option: str, value: str | None, known: Collection[str]) -> None:
    if value is not None and value not in known:
        raise OptionError(f"there is no {option} '{value}'; {suggest(value, known)}")


class Mode(ABC):
    schemas: ClassVar[Mapping[str, Any]]
    """The record class of each of its tables."""
    options: ClassVar[Collection[str]] = ()
    """The fields of Options that it takes, besides `mods`."""
    map_classes: ClassVar[Collection[str]] = ()
    """The classes of Tiled object that mark a map as one of its own."""
    bots: ClassVar[Mapping[str, Callable[[Any], Bot]]]
    """By name, what makes a bot from the rules. The last is the default."""

    @abstractmethod
    def prepare(self, options: Options) -> tuple[Rules[Any], list[Problem]]:
        """Read the data, and return the rules and any warnings; or raise DataError."""

    @abstractmethod
    def reopen(self, setup: Json) -> Rules[Any]:
        """The rules that a save was played with."""

    @abstractmethod
    def check(self, mods: Sequence[Path], maps: Sequence[Path]) -> list[Problem]:
        """Every problem of the data with these mods, and of these maps."""

    @abstractmethod
    def hint(self, match: Match[Any]) -> str:
        """A good command, for a game that is not over."""

    def reply(self, match: Match[Any]) -> AiTask | None:
        """What works out the computer's move, if it is the computer's turn."""
        return None

    def open_transcript(self, match: Match[Any], text: str) -> Match[Any]:
        """A new match like this one, with the written moves played; or raise RefusedError."""
        raise RefusedError("refusal.no_transcripts")

    def is_aside(self, rules: Rules[Any]) -> bool:
        """Whether it is a short game or a try-out, which must not displace the main save."""
        options = self.options_of(rules)
        return bool(options.map or options.encounter)

    def is_kept(self, rules: Rules[Any]) -> bool:
        """Whether the window saves it and files its replay."""
        return not self.options_of(rules).lesson

    def tally(self, match: Match[Any]) -> str | None:
        """The name of the record that counts a finished match, such as `versus/hard/won`."""
        return None

    def caption(self, rules: Rules[Any], texts: Texts) -> list[str]:
        """What is played, such as a stage and a difficulty, for replays and share codes."""
        return []

    def standing(self, match: Match[Any], texts: Texts) -> str:
        """How a match ended, or how far it has come, in a few words."""
        return texts(f"replays.result.{self.result_of(match)}")

    def result_of(self, match: Match[Any]) -> str:
        return "unfinished" if not match.game.over else "won" if match.game.won else "lost"

    def replay_steps(self, command: str) -> list[tuple[str, float]]:
        """A command as a replay shows it: in steps, each with the seconds that lead up to it."""
        return [(command, 0.8)]

    def options_of(self, rules: Rules[Any]) -> Options:
        """The options that would prepare these rules again."""
        return Options()

    def own_seed(self, rules: Rules[Any]) -> int | None:
        """The seed that these rules are meant for, if they have one."""
        return None

    def choices_of(self, rules: Rules[Any]) -> Json:
        """What a share code must carry besides the seed."""
        return {name: value for name, value in vars(self.options_of(rules)).items() if value}

    def rules_from(self, choices: Json, seed: int, mods: Sequence[Path]) -> Rules[Any]:
        """The reverse of `choices_of`; or raise OptionError."""
        for name, value in choices.items():
            require_option("option", name, [each for each in self.options if each != "map"])
            if not isinstance(value, bool if getattr(Options, name) is False else str):
                raise OptionError(f"its '{name}' makes no sense")
        return self.prepare(Options(mods, **choices))[0]

    def seed_is_secret(self, match: Match[Any]) -> bool:
        """Whether the seed would tell the player what the game still hides."""
        return False

    def reread(self, rules: Rules[Any], mods: Sequence[Path]) -> tuple[Rules[Any], list[Problem]]:
        """The same rules, from the files as they are now, and any warnings."""
        return self.prepare(replace(self.options_of(rules), mods=mods))

    def carry_over(self, game: Any, rules: Rules[Any]) -> Game:
        """The game as it stands, under reread rules; or OptionError if it doesn't fit them."""
        try:
            carried: Game = rules.restore(game.snapshot())
            carried.observe()
        except (LookupError, ValueError):
            raise OptionError("the game under way uses something that has changed") from None
        return carried

    def play_out(self, rules: Rules[Any], seed: int, bot_name: str) -> Json:
        """Have a bot play one game, and return `won` and whatever `summarise` needs."""
        game, bot = rules.new(seed), self.bots[bot_name](rules)
        while not game.over:
            game.apply(bot(game.observe()))
        return {"won": game.won}

    def summarise(self, outcomes: Sequence[Json]) -> Json:
        """What `madang simulate --json` tells besides the wins."""
        return {}

    def illustrate(self, rules: Rules[Any], result: Json, texts: Texts) -> list["Figure"]:
        """Charts of what `summarise` told; `result` also has `games`, `wins` and `win_rate`."""
        return []

    def stage_names(self, rules: Rules[Any]) -> Mapping[str, Name]:
        """By id, all that `--stage` may name, in order."""
        return {}

    def stage_of(self, rules: Rules[Any]) -> str | None:
        return None
