"""One-track ways to play Defense. If one beats `planner`, the game has only one answer."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from game.engine.sim.game import Bot, Json
from game.modes.defense.bots import casual
from game.modes.defense.bots.casting import Caster
from game.modes.defense.bots.planner import Planner
from game.modes.defense.content import recipe_tree
from game.modes.defense.content.field import distance
from game.modes.defense.content.routes import Routes
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.trials.appraiser import appraiser_for

DRAGGED_UNITS = 3
REPAIR_BELOW = 0.45


class Rush:
    """Draws for one unit, buys only its upgrade, and drags the best units after the leader.

    With `copies`, it stops drawing once it has that many.
    """

    def __init__(self, rules: DefenseRules, goal: str, copies: int | None = None) -> None:
        self._tables, self._field = rules.scenario.tables, rules.scenario.field
        self._goal, self._copies = goal, copies
        self._drags = Counter[float]()
        """By the time at which they were made, since free moves could go on for ever."""
        self._routes, self._caster = (
            Routes(self._field.lanes),
            Caster(rules.program, self._field, appraiser_for(rules)),
        )

    def __call__(self, state: Json) -> str:
        wishes = (command for command in self._wishes(state) if command in state["legal"])
        return next(wishes, None) or self._caster.next_cast(state) or self._drag(state) or "wait 1"

    def _wishes(self, state: Json) -> list[str]:
        tables, prices = self._tables, state["prices"]
        held = Counter(unit["id"] for unit in state["units"])
        tree = recipe_tree.tree(tables, self._goal, held)
        spare, damage_type = held - tree.used(), tables.units[self._goal].damage_type
        wishes = [f"combine {tables.recipe_for[each.kind]}" for each in tree.walk() if each.parts]
        wishes += [f"pick {kind}" for kind, _ in tree.missing().most_common()]
        wishes += [f"merge {kind}" for kind, count in spare.items() if count >= 3]
        wishes += ["repair"] * (state["wall"] < state["full_wall"] * REPAIR_BELOW)
        price, is_done = prices[damage_type], held[self._goal] == self._copies
        if price and held[self._goal] and (is_done or price < 6 * prices["draw"]):
            return [*wishes, f"upgrade {damage_type}"]
        if len(state["units"]) == state["slots"] and state["gold"] >= prices["draw"]:
            units = sorted(state["units"], key=lambda u: (not spare[u["id"]], tables.rank[u["id"]]))
            wishes.append(f"sell {units[0]['slot']}")
        return [*wishes, "draw"]

    def _drag(self, state: Json) -> str | None:
        if not (state["enemies"] and (state["moves_are_free"] or state["move_charges"])):
            return None
        if self._drags[state["seconds"]] >= DRAGGED_UNITS:
            return None
        leader = min(
            state["enemies"],
            key=lambda each: self._routes.to_go(each["lane"] - 1, each["travelled"], 0),
        )
        lane, slots = self._field.lanes[leader["lane"] - 1], self._field.slots
        at, ahead = (lane.point_at(min(lane.length, leader["travelled"] + n)) for n in (0, 2))
        best = sorted(state["units"], key=lambda unit: -self._tables.rank[unit["id"]])
        best = best[:DRAGGED_UNITS]
        open_slots = set(range(len(slots))) - {unit["slot"] for unit in best}
        to = min(open_slots, key=lambda slot: (distance(slots[slot], ahead), slot))
        for unit in best:
            reach = self._tables.units[unit["id"]].range
            if distance(slots[unit["slot"]], at) > reach >= distance(slots[to], at):
                self._drags[state["seconds"]] += 1
                return f"move {unit['slot']} {to}"
        return None


def spending_on(rules: DefenseRules, *wishes: str, draws: int) -> Bot:
    """Plays as `planner`, but after so many draws it spends only on the first wish that it can."""
    planner, drawn = Planner(rules), Counter[str]()

    def bot(state: Json) -> str:
        if drawn["draw"] < draws:
            drawn[command := planner(state)] += 1
            return command
        wish = next((each for each in wishes if each in state["legal"]), None)
        return wish or planner(state | {"gold": 0})

    return bot


def hoarder(rules: DefenseRules) -> Bot:
    """Combines whatever it can, and buys every cheap upgrade."""

    def bot(state: Json) -> str:
        prices = state["prices"]
        cheap = (what for what in state["levels"] if (prices[what] or 1e9) < 6 * prices["draw"])
        wishes = [f"upgrade {what}" for what in cheap] if state["wave"] > 2 else []
        if wishes and len(state["units"]) > state["slots"] / 3:
            return next((each for each in wishes if each in state["legal"]), "wait 1")
        return casual(state)

    return bot


SCRIPTS: dict[str, Callable[[DefenseRules], Bot]] = {
    "one tiger": partial(Rush, goal="white_tiger", copies=1),
    "tigers": partial(Rush, goal="white_tiger"),
    "dragons": partial(Rush, goal="azure_dragon"),
    "birds": partial(Rush, goal="phoenix"),
    "gambles": lambda rules: spending_on(rules, "cast gamble", draws=30),
    "upgrades": lambda rules: spending_on(rules, "upgrade physical", "upgrade magic", draws=60),
    "anything": hoarder,
}
