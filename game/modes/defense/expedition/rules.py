"""An expedition's implementation of the interface in game/engine/sim/game.py."""

from collections.abc import Collection
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from pydantic import BaseModel

from game.engine.mode.options import OptionError
from game.engine.sim.dice import Dice
from game.engine.sim.game import Json, refusal
from game.engine.text import Message
from game.modes.defense.content.schema import Tables
from game.modes.defense.expedition.battles import Battles
from game.modes.defense.expedition.commands import plan
from game.modes.defense.expedition.journey import Journey, scenario_of
from game.modes.defense.expedition.observation import observe
from game.modes.defense.expedition.offers import Dealer
from game.modes.defense.expedition.schema import Charter
from game.modes.defense.expedition.state import Run
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.rules import Defense, DefenseRules, first_state
from game.modes.defense.sim.saving.hot_reload import carry_over
from game.modes.defense.sim.saving.snapshot import begin, restore, take_snapshot

OPTIONS = "expedition", "commander", "rank", "difficulty"
"""Those of Defense's options that go with an expedition."""


class _Snapshot(BaseModel):
    run: Run
    dice: Dice
    battle: Json


class ExpeditionGame(Defense):
    def __init__(self, journey: Journey) -> None:
        self.journey = journey

    @property
    def battle(self) -> Battle:
        return self.journey.battle

    @property
    def over(self) -> bool:
        return self.journey.run.over

    @property
    def won(self) -> bool:
        return self.journey.run.won

    def check(self, command: str) -> Message | None:
        return refusal(plan, self.journey, command)

    def apply(self, command: str) -> list[object]:
        journey = self.journey
        execute = plan(journey, command)
        journey.events = journey.battle.events = []
        execute()
        journey.follow()
        return journey.events

    def observe(self) -> Json:
        return observe(self.journey)

    def snapshot(self) -> Json:
        journey = self.journey
        saved = _Snapshot(run=journey.run, dice=journey.dice, battle=take_snapshot(self.battle))
        return saved.model_dump(mode="json")


@dataclass(frozen=True, kw_only=True)
class ExpeditionRules(DefenseRules):
    """Its `scenario` only holds the tables and the difficulty. Each battle gets its own."""

    charter: Charter

    @cached_property
    def battles(self) -> Battles:
        return Battles(self.scenario, self.charter)

    def without(self, relics: Collection[str]) -> Self:
        left_out = [key for key in self.charter.lockable if key in relics]
        return replace(self, charter=self.charter.model_copy(update={"left_out": left_out}))

    def options(self) -> Json:
        charter = self.charter
        chosen = True, charter.commander, str(charter.rank), self.scenario.difficulty_id
        return dict(zip(OPTIONS, chosen, strict=True))

    def for_code(self, options: Json) -> Json:
        """`ExpeditionLibrary.rules_by_number` is the reverse."""
        charter = self.charter
        left_out = sum(1 << charter.lockable.index(key) for key in charter.left_out)
        numbers = [list(charter.tables.commanders).index(charter.commander), charter.rank, left_out]
        return {"expedition": numbers, "difficulty": options["difficulty"]}

    def in_place_of(self, earlier: Self) -> Self:
        return self.without(earlier.charter.left_out)

    def new(self, seed: int) -> ExpeditionGame:
        charter = self.charter
        relics = list(dict.fromkeys(charter.tables.commanders[charter.commander].relics))
        # With dice of its own, so that it is the first of those that are dealt next.
        route, *_ = Dealer(charter, self.scenario.tables, Dice(seed)).routes(1, [], relics)
        run = Run(route, charter.row.wall, relics=relics, coming=["route"])
        journey = Journey(charter, self.battles, run, Dice(seed), self._empty_field(run, seed))
        journey.follow()
        return ExpeditionGame(journey)

    def _empty_field(self, run: Run, seed: int) -> Battle:
        scenario = scenario_of(self.battles, run, seed)
        return begin(
            scenario, self.battles.program(scenario, run), first_state(scenario), Dice(seed)
        )

    def restore(self, snapshot: Json) -> ExpeditionGame:
        saved = _Snapshot.model_validate(snapshot)
        scenario = scenario_of(self.battles, saved.run, saved.dice.seed)
        battle = restore(scenario, self.battles.program(scenario, saved.run), saved.battle)
        return ExpeditionGame(Journey(self.charter, self.battles, saved.run, saved.dice, battle))

    def carry_over(self, game: Defense) -> ExpeditionGame:
        assert isinstance(game, ExpeditionGame)
        run, dice = deepcopy(game.journey.run), deepcopy(game.journey.dice)
        if gone := missing_names(self.charter, self.scenario.tables, run):
            raise OptionError(f"the expedition under way uses '{gone[0]}', which is gone")
        scenario = scenario_of(self.battles, run, dice.seed)
        battle = carry_over(game.battle, scenario, self.battles.program(scenario, run))
        run.wall = max(1, run.wall * self.charter.row.wall // game.journey.charter.row.wall)
        for index, option in enumerate(run.offer.options if run.offer else []):
            if option.kind == "answer":  # its price is what keeps the gold from going below 0
                option.price = max(0, -self.charter.tables.events[option.id].choices[index].gold)
        return ExpeditionGame(Journey(self.charter, self.battles, run, dice, battle))

    def setup(self) -> Json:
        charter = self.charter.model_dump(mode="json", exclude_none=True)
        return super().setup() | {"expedition": charter}


def missing_names(charter: Charter, tables: Tables, run: Run) -> list[str]:
    """What a run names, and these tables lack."""
    own, options = charter.tables, run.offer.options if run.offer else []
    routes = [
        run.route,
        *(each.route for each in run.records),
        *(o.route for o in options if o.route),
    ]
    named: list[tuple[str | None, Collection[str]]] = [
        *((relic, own.relics) for relic in run.relics),
        *((kind, tables.units) for kind in run.veterans),
        *(
            (kind, tables.units)
            for record in run.records
            for kind in (*record.army, *record.damage)
        ),
        *((route.place, own.places) for route in routes),
        *((route.boss, tables.enemies) for route in routes),
        *((route.twist, own.twists) for route in routes),
        *((route.relic, own.relics) for route in routes),
        *((option.id, own.relics) for option in options if option.kind == "relic"),
    ]
    answers = [option.id for option in options if option.kind == "answer"]
    gone = [name for name, known in named if name and name not in known]
    gone += [
        key
        for key in answers
        if key not in own.events or len(own.events[key].choices) != len(answers)
    ]
    needed = len(run.records) + (not run.over)
    return gone + [f"battle {needed}"] * (needed > len(charter.row.battles))
