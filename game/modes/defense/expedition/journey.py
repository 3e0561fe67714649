"""The course of a run: battles begin and end, and offers follow each other."""

from dataclasses import dataclass

from game.engine.sim.dice import Dice
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.expedition.battles import Battles, take_up
from game.modes.defense.expedition.offers import Dealer
from game.modes.defense.expedition.schema import Charter
from game.modes.defense.expedition.state import Record, Route, Run
from game.modes.defense.sim import army
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.commands import settle_command
from game.modes.defense.sim.rules import first_state
from game.modes.defense.sim.saving.snapshot import begin

MAX_SEED = 1 << 52


@dataclass(slots=True)
class BattleBegan:
    """The game has a new `battle` from here on."""

    route: Route


@dataclass(slots=True)
class BattleWon:
    route: Route


@dataclass(slots=True)
class RelicGained:
    relic: str


class Journey:
    def __init__(
        self, charter: Charter, battles: Battles, run: Run, dice: Dice, battle: Battle
    ) -> None:
        self.charter, self.battles, self.run, self.dice = charter, battles, run, dice
        self.battle = battle
        """Between battles it is the last one, and before the first it is an empty field."""
        battle.deeds = run.deeds
        self.dealer = Dealer(charter, battle.tables, dice)
        self.events: list[object] = []

    @property
    def number(self) -> int:
        return battle_number(self.run)

    @property
    def gold(self) -> int:
        return self.battle.state.gold if self.run.is_fighting else self.run.gold

    def earn(self, gold: int) -> None:
        (self.battle.state if self.run.is_fighting else self.run).gold += gold

    def gain(self, relic: str) -> None:
        run = self.run
        if relic not in run.relics:
            run.relics.append(relic)
            self.events.append(RelicGained(relic))
            if run.is_fighting:
                take_up(self.battle, self.battles.program(self.battle.scenario, run), relic)

    def begin_battle(self, route: Route) -> None:
        """Gold, wounds, the price of repairs and the player's counters carry on."""
        run, before = self.run, self.battle
        run.route, run.is_fighting, run.relic_offers = route, True, 0
        scenario = self.battles.scenario(route, self.number, self.dice.seed)
        state = first_state(scenario)
        state.gold, state.repairs = state.gold + run.gold, before.state.repairs
        state.wall = state.lowest_wall = run.wall
        dice = Dice(int(Dice(self.dice.seed).fraction(f"battle/{self.number}") * MAX_SEED))
        counters = before.player.memory.counters if before.player.memory else {}
        program = self.battles.program(scenario, run)
        self.battle = battle = begin(scenario, program, state, dice, counters, run.deeds)
        for kind in run.veterans:
            if not army.is_full(battle):
                army.spawn_unit(battle, kind, army.best_free_slot(battle, kind), "summon")
        settle_command(battle)
        battle.events = []
        run.veterans, run.gold = [], 0
        self.events.append(BattleBegan(route))

    def follow(self) -> None:
        """After each command."""
        if self.run.is_fighting:
            self._earn_offers()
            if self.battle.state.over:
                self._end_battle()
        self._deal()

    def _deal(self) -> None:
        run = self.run
        while run.coming and not run.offer:
            run.offer = self.dealer.deal(run.coming.pop(0), run)

    def _earn_offers(self) -> None:
        run, row = self.run, self.charter.row
        earned = max(0, (self.battle.state.wave - row.first_relic) // row.relic_every + 1)
        while run.relic_offers < earned:
            run.relic_offers += 1
            run.coming.append("relic")
        self._deal()  # before the battle ends, so that one long wait deals what many short ones do

    def _end_battle(self) -> None:
        run, state = self.run, self.battle.state
        kept = army.lasting(self.battle)
        waves = max(0, state.wave - (not state.won))
        stats = state.stats
        totals = stats.damage_by_unit, stats.kills, sum(stats.wall_damage_by_enemy.values())
        run.records.append(Record(run.route, waves, state.tick, kept, *totals, len(run.relics)))
        run.is_fighting, run.gold, run.wall = False, state.gold, state.wall
        if not state.won or len(run.records) == len(self.charter.row.battles):
            run.over, run.won, run.offer, run.coming = True, state.won, None, []
            return
        self.events.append(BattleWon(run.route))
        self.earn(run.route.gold)
        if run.route.relic:
            self.gain(run.route.relic)
        # Shops and events take turns, and the seed says which is first.
        starts_with_shop = Dice(self.dice.seed).chance("stops", 0.5)
        is_shop = len(run.records) % 2 == starts_with_shop
        run.coming += ["veterans", "shop" if is_shop else "event", "route"]


def battle_number(run: Run) -> int:
    """Of the present battle, or else of the last. It counts from 1."""
    return max(1, len(run.records) + run.is_fighting)


def scenario_of(battles: Battles, run: Run, seed: int) -> Scenario:
    return battles.scenario(run.route, battle_number(run), seed)


def score_parts(charter: Charter, run: Run) -> dict[str, tuple[int, int]]:
    """By name, what was counted and the points for it."""
    points, waves = charter.row.score, sum(record.waves for record in run.records)
    won = run.records[:-1] if run.over and not run.won else run.records
    lost = sum(min(points.battle, points.wound * record.wounds) for record in won)
    wall, gold = (run.wall, run.gold + run.route.gold) if run.won else (0, 0)
    return {
        "waves": (waves, waves * points.wave),
        "wins": (len(won), len(won) * points.battle),
        "wounds": (sum(record.wounds for record in won), -lost),
        "wall": (wall, wall * points.wall),
        "gold": (gold, int(gold * points.gold)),
    }


def score(charter: Charter, run: Run) -> int:
    total = sum(points for _, points in score_parts(charter, run).values())
    return round(total * (1 + charter.row.score.rank * charter.rank))
