"""Plays the games behind Defense's table of targets: python -m tools.balance [WORD...]

With words, it plays only the rows whose names have one of them.
"""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import count
from typing import NamedTuple

from game.engine.mode.ai import Ai
from game.engine.sim.game import Bot, Json
from game.modes.defense.bots import BOTS
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.lab import DefenseLab
from game.modes.defense.library import Library
from game.modes.defense.sim.rules import DefenseRules
from tools.balance.scripts import SCRIPTS

LAST_STAGE = "underworld"
FEW_MOVES = 30
LEAST_KEPT, LEAST_USED = 0.05, 0.5


def with_few_moves(rules: DefenseRules) -> Bot:
    planner, moves = BOTS["planner"](rules), count(1)

    def bot(state: Json) -> str:
        command = planner(state)
        return "wait 1" if command.startswith("move") and next(moves) > FEW_MOVES else command

    return bot


LAB = DefenseLab(Ai({**BOTS, **SCRIPTS, f"{FEW_MOVES} moves": with_few_moves}))


class Row(NamedTuple):
    stage: str
    bot: str
    goal: str | None = None
    has_charges: bool = True

    def __str__(self) -> str:
        goal = f" --goal {self.goal}" if self.goal else ""
        return f"{self.stage}, {self.bot}{goal}{'' if self.has_charges else ', free moves'}"


def rows() -> Iterator[Row]:
    tables = Library.load().tables
    yield from (Row(stage, "planner") for stage in tables.stages)
    yield from (Row(LAST_STAGE, "planner", goal) for goal in tables.peaks)
    yield Row(LAST_STAGE, "planner", has_charges=False)
    yield from (Row(LAST_STAGE, bot) for bot in (f"{FEW_MOVES} moves", *SCRIPTS))
    yield from (Row(stage, "casual") for stage in (next(iter(tables.stages)), LAST_STAGE))


@cache
def rules_of(row: Row) -> DefenseRules:
    setup = Library.load().scenario(row.stage).model_copy(update={"goal": row.goal}).model_dump()
    for economy in () if row.has_charges else setup["tables"]["economies"].values():
        economy["move_charges"] = None
    return DefenseRules(Scenario.model_validate(setup))


def play(row: Row, seed: int) -> Json:
    return LAB.play_out(rules_of(row), seed, row.bot)


def describe(row: Row, outcomes: Sequence[Json]) -> str:
    result, last = LAB.summarise(outcomes), str(len(rules_of(row).scenario.stage.waves))
    wins, lost = sum(each["won"] for each in outcomes), result["lost_in_wave"]
    return (
        f"{row}: {wins} of {len(outcomes)} won, {result['stars']['3']} with three stars;"
        f" {lost.get(last, 0)} of {len(outcomes) - wins} defeats in the last wave {lost};"
        f" top unit {result['top_unit_share']}, final army {result['mean_final_army']},"
        f" {result['mean_draws']} draws, {result['mean_moves']} moves, {result['mean_seconds']} s"
    )


def describe_units(wins: Sequence[Json]) -> str:
    units = LAB.summarise(wins)["units"]
    kept, used = (
        {kind: unit[key] / len(wins) for kind, unit in units.items()}
        for key in ("wins_in_army", "wins_as_ingredient")
    )
    idle = [kind for kind in units if kept[kind] < LEAST_KEPT and used[kind] < LEAST_USED]
    rarest = min(kept, key=kept.__getitem__)
    return (
        f"In {len(wins)} wins of planner, {rarest} is kept least ({kept[rarest]:.0%})."
        f" Neither kept nor used up enough: {', '.join(idle) or 'none'}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=5001, help="the first seed")
    options = parser.parse_args()
    seeds, wins = range(options.seed, options.seed + options.games), list[Json]()
    with ProcessPoolExecutor() as pool:
        for row in rows():
            if any(word in str(row) for word in options.words or [""]):
                outcomes = list(pool.map(partial(play, row), seeds))
                print(describe(row, outcomes), flush=True)
                if row == Row(row.stage, "planner"):
                    wins += [each for each in outcomes if each["won"]]
    if wins:
        print(describe_units(wins))


if __name__ == "__main__":
    main()
