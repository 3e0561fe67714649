"""What a player has earned on expeditions, and what that opens. Only a window asks.

A new run takes its rules from `rules`, and one from the command line goes through `admit`.
`finish` is called as soon as a command ends a run.
"""

import hashlib
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic import BaseModel, ValidationError

from game.engine.sim.match import Match
from game.engine.sim.slots import CODE
from game.engine.storage.records import Records
from game.engine.system import today
from game.engine.text import Message
from game.modes.defense.achievements import Achievements
from game.modes.defense.content import families
from game.modes.defense.entry import stars_by_stage
from game.modes.defense.expedition.facts import Facts
from game.modes.defense.expedition.journey import Journey, score
from game.modes.defense.expedition.library import ExpeditionLibrary
from game.modes.defense.expedition.rules import ExpeditionGame, ExpeditionRules
from game.modes.defense.expedition.schema import Achievement
from game.modes.defense.library import DEFAULT_DIFFICULTY
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.rules import GAME_ID

_RUNS, _WINS, _SCORE = "expedition/runs", "expedition/wins", "expedition/score"
_RANKS = "expedition/ranks/"
"""With a commander: the highest rank that it has won, plus 1."""
_EARNED, _FOUND = "achievement/", "relic/"


class PastRun(BaseModel):
    """A line of the history. The rows that its ids name may have gone with a mod."""

    day: str
    seed: int
    commander: str
    rank: int
    won: bool
    score: int
    seconds: float
    places: list[str]
    """One for each battle. A lost run ended in the last."""
    wave: int
    """The wave that the last battle reached."""
    relics: list[str]
    army: list[str]


@dataclass(frozen=True)
class Earned:
    """What one run has added."""

    achievements: list[str]
    commanders: list[str]
    relics: list[str]
    rank: int | None
    """The rank that it opened."""
    is_best_score: bool


@dataclass(frozen=True)
class Progress:
    records: Records
    library: ExpeditionLibrary

    @property
    def is_offered(self) -> bool:
        """Whether the first stage has been won."""
        tables = self.library.tables
        return Achievements(self.records, tables).is_cleared(next(iter(tables.stages)))

    # Achievements, and what they unlock

    @property
    def achievements(self) -> dict[str, Achievement]:
        return self.library.achievements

    def earned(self) -> list[str]:
        """The ids of achievements. One that the records meet counts at once, without a run."""
        return self._earned(self._facts())

    def _earned(self, facts: Facts) -> list[str]:
        conditions = self.library.conditions.items()
        return [key for key, holds in conditions if self._best(_EARNED + key) or holds(facts)]

    def locked_commanders(self) -> dict[str, Achievement]:
        """Each with an achievement that would unlock it. The first is never locked."""
        return self._locked("commanders", list(self.library.own_tables.commanders)[1:])

    def locked_relics(self) -> dict[str, Achievement]:
        """Each with an achievement that would unlock it."""
        return self._locked("relics", self.library.own_tables.relics)

    def _locked(self, table: str, ids: Collection[str]) -> dict[str, Achievement]:
        rows = self.achievements
        opened = {each for key in self.earned() for each in getattr(rows[key].unlocks, table)}
        keys = {
            each: row for row in reversed(rows.values()) for each in getattr(row.unlocks, table)
        }
        return {each: keys[each] for each in ids if each in keys and each not in opened}

    # Ranks and other records

    @property
    def open_rank(self) -> int:
        """The highest that may be played. A win with any commander opens the next."""
        return min(max(self._under(_RANKS), default=0), len(self.library.own_tables.ranks))

    def rank_won(self, commander: str) -> int | None:
        """The highest."""
        return count - 1 if (count := self._best(_RANKS + commander)) else None

    @property
    def runs(self) -> int:
        return self._best(_RUNS)

    @property
    def wins(self) -> int:
        return self._best(_WINS)

    @property
    def best_score(self) -> int:
        return self._best(_SCORE)

    def has_found(self, relic: str) -> bool:
        """Whether a finished run has held it."""
        return bool(self._best(_FOUND + relic))

    def history(self) -> list[PastRun]:
        """The newest first."""
        runs = []
        for entry in self.records.history.of(GAME_ID):
            with suppress(ValidationError):  # a newer Madang may keep other games there
                runs.append(PastRun.model_validate(entry))
        return runs

    # The start of a run

    def refusal(self, commander: str, rank: int) -> Message | None:
        """Why such a run may not start."""
        if row := self.locked_commanders().get(commander):
            name = self.library.own_tables.commanders[commander].name
            return Message("expedition.locked.commander", {"commander": name, "deed": row.text})
        if rank > self.open_rank:
            return Message("expedition.locked.rank", {"rank": rank, "before": rank - 1})
        return None

    def rules(self, commander: str, rank: int, difficulty: str | None = None) -> ExpeditionRules:
        """For a new run, without the locked relics. Raises as `ExpeditionLibrary.rules` does."""
        return self.library.rules(commander, str(rank), difficulty).without(self.locked_relics())

    def admit(self, match: Match[Any]) -> Match[Any] | Message:
        """The match to show, or why there is none. A save or a share code passes as it is."""
        rules = match.rules
        assert isinstance(rules, ExpeditionRules)
        if match.history or match.first_version or not match.counts:
            return match
        refusal = self.refusal(rules.charter.commander, rules.charter.rank)
        return refusal or Match.start(rules.without(self.locked_relics()), match.seed)

    # The end of a run

    def counts(self, match: Match[Any]) -> bool:
        """A share code opens what is locked, but is no way past the locks."""
        charter = match.game.journey.charter
        if self.records.suspended or match.first_setup or _is_eased(match.rules):
            return False
        return match.counts or (
            match.slot == CODE and not self.refusal(charter.commander, charter.rank)
        )

    def finish(self, match: Match[ExpeditionGame]) -> Earned | None:
        """None if the run isn't over, doesn't count or has been counted.

        Call it before the next autosave, after which a finished match no longer counts.
        """
        if not (match.game.over and self.counts(match)):
            return None
        journey, records = match.game.journey, self.records
        run = _past_run(journey)
        played = repr((run.seed, run.commander, run.rank, match.history))
        key = hashlib.sha256(played.encode()).hexdigest()[:16]
        if not records.history.add(GAME_ID, key, run.model_dump()):
            return None
        earned, rank, best = self.earned(), self.open_rank, self.best_score
        commanders, relics = self.locked_commanders(), self.locked_relics()
        for name in (_RUNS, _WINS) if run.won else (_RUNS,):
            records.count(GAME_ID, name)
        found = {_FOUND + relic: 1 for relic in run.relics}
        ranks = {_RANKS + run.commander: (run.rank + 1) * run.won}
        records.record_all(GAME_ID, {_SCORE: run.score, **ranks, **found})
        now = self._earned(_with_run(self._facts(), journey, run))
        records.record_all(GAME_ID, {_EARNED + each: 1 for each in now})
        locked = self.locked_commanders(), self.locked_relics()
        return Earned(
            achievements=[each for each in now if each not in earned],
            commanders=[each for each in commanders if each not in locked[0]],
            relics=[each for each in relics if each not in locked[1]],
            rank=self.open_rank if self.open_rank > rank else None,
            is_best_score=run.score > best,
        )

    def _facts(self) -> Facts:
        stars, ranks = stars_by_stage(self.records.of(GAME_ID)), self._under(_RANKS)
        return Facts(
            stars=sum(stars.values()),
            stages_won=sum(map(bool, stars.values())),
            endless_wave=max(self._under("endless/"), default=0),
            daily_wave=max(self._under("daily/"), default=0),
            recipes_found=len(self._under("found/")),
            relics_found=len(self._under(_FOUND)),
            runs=self.runs,
            wins=self.wins,
            ranks_won=max(ranks, default=0),
            commanders_won=len(ranks),
        )

    def _best(self, name: str) -> int:
        return self.records.best(GAME_ID, name)

    def _under(self, prefix: str) -> list[int]:
        return [n for name, n in self.records.of(GAME_ID).items() if name.startswith(prefix)]


def _is_eased(rules: Any) -> bool:
    """Ranks are an expedition's difficulty, so weaker enemies would be a way past them."""
    difficulty = rules.scenario.difficulty
    usual = rules.scenario.tables.difficulties.get(DEFAULT_DIFFICULTY, difficulty)
    return bool(difficulty.enemy_health < usual.enemy_health)


def _past_run(journey: Journey) -> PastRun:
    run, charter = journey.run, journey.charter
    return PastRun(
        day=today(),
        seed=journey.dice.seed,
        commander=charter.commander,
        rank=charter.rank,
        won=run.won,
        score=score(charter, run),
        seconds=sum(record.ticks for record in run.records) / TICKS_PER_SECOND,
        places=[record.route.place for record in run.records],
        wave=journey.battle.state.wave,
        relics=run.relics,
        army=run.records[-1].army,
    )


def _with_run(facts: Facts, journey: Journey, past: PastRun) -> Facts:
    run, tables = journey.run, journey.battle.tables
    won = run.records if run.won else run.records[:-1]
    armies = [dict.fromkeys(record.army, 1) for record in run.records]
    members = (families.kinds_of(tables, key, army) for key in tables.families for army in armies)
    return replace(
        facts,
        won=run.won,
        commander=past.commander,
        rank=past.rank,
        score=past.score,
        battles_won=len(won),
        flawless_battles=sum(not record.wounds for record in won),
        waves=sum(record.waves for record in run.records),
        minutes=past.seconds / 60,
        kills=sum(record.kills for record in run.records),
        wall=run.wall,
        gold=run.gold,
        relics=len(run.relics),
        curses=sum(journey.charter.tables.relics[key].cursed for key in run.relics),
        largest_family=max(map(len, members), default=0),
        highest_tier=max((tables.rank[kind] + 1 for army in armies for kind in army), default=0),
        held=run.relics,
    )
