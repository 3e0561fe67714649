"""How fast Defense's rules run: `python -m tools.benchmarks.ticks`."""

import time
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from statistics import mean

import esper

from game.modes.defense.mode import MODE
from game.modes.defense.sim.rules import Defense
from game.modes.defense.sim.systems import SCHEDULE
from tools.benchmarks.crowd import Crowd, crowded_rules
from tools.benchmarks.scanning import scanning_game
from tools.benchmarks.timing import milliseconds, print_pair

WARM_UP_TICKS = 100
TICKS = 50
"""A round is as long as the longest period of an ordinary enemy's ability, so all are alike."""


@dataclass(slots=True)
class Position:
    x: float = 0.0
    y: float = 0.0


@dataclass(slots=True)
class Velocity:
    x: float = 0.05
    y: float = 0.01


class BareLoop(esper.Processor):
    def __init__(self, entities: int, turnover: int) -> None:
        esper.switch_world("bare")
        esper.add_processor(self)
        self._alive = deque(esper.create_entity(Position(), Velocity()) for _ in range(entities))
        self._turnover = turnover

    def process(self) -> None:
        for _, (position, velocity) in esper.get_components(Position, Velocity):
            position.x += velocity.x
            position.y += velocity.y
        for _ in range(self._turnover):
            esper.delete_entity(self._alive.popleft(), immediate=True)
            self._alive.append(esper.create_entity(Position(), Velocity()))

    def tick(self) -> None:
        esper.switch_world("bare")
        esper.process()


def warmed_up(game: Defense, enemies: int, kinds: Sequence[str] = ()) -> Crowd:
    crowd = Crowd(game, enemies, kinds)
    for _ in range(WARM_UP_TICKS):
        crowd.tick()
    return crowd


def by_system(crowd: Crowd) -> Counter[str]:
    """Microseconds in a tick."""
    spent, battle = Counter[str](), crowd.battle
    for _ in range(2 * TICKS):
        battle.events = []
        for system in chain(*SCHEDULE.values()):
            start = time.thread_time_ns()
            system.process(battle)
            spent[type(system).__name__] += time.thread_time_ns() - start
        crowd.replenish()
    return Counter({name: total // (2000 * TICKS) for name, total in spent.items()})


def main() -> None:
    rules = crowded_rules()
    crowd, scanning = warmed_up(rules.new(1), 2000), warmed_up(scanning_game(rules, 1), 2000)
    turnover = round(mean(crowd.tick() for _ in range(TICKS)))
    bare = BareLoop(crowd.enemies, turnover)
    ours, scanned, moved = milliseconds(crowd.tick, scanning.tick, bare.tick, repeats=TICKS)
    print(f"100 units, 2,000 enemies, of which {turnover} come and go in a tick")
    print_pair("Scanning every enemy, against the rules", scanned, ours)
    print_pair("The rules, against a bare esper loop", ours, moved)
    many, few = warmed_up(rules.new(1), 10_000), warmed_up(rules.new(1), 1000)
    large, small = milliseconds(many.tick, few.tick, repeats=TICKS)
    print_pair("10,000 enemies, against 1,000", large, small)
    of_many, of_few = by_system(many), by_system(few)
    for name, spent in of_many.most_common(5):
        print(f"  {name}: {spent} us against {of_few[name]} us")
    for stage in rules.scenario.tables.stages:
        stage_rules, _ = MODE.load(stage=stage)
        start = time.process_time()
        played = sum(MODE.lab.play_out(stage_rules, seed, "planner")["seconds"] for seed in (1, 2))
        print(f"planner on {stage}: {played / (time.process_time() - start):.0f}x real time")


if __name__ == "__main__":
    main()
