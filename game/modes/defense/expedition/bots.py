"""Defense's bots on an expedition: each fights as it does on a stage, and answers offers."""

from collections.abc import Callable
from zlib import crc32

from game.engine.sim.game import Bot, Json
from game.modes.defense import bots
from game.modes.defense.bots.planner import Planner
from game.modes.defense.expedition.rules import ExpeditionRules
from game.modes.defense.expedition.state import Route
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.trials.appraiser import appraiser_for

# What `planner` thinks things are worth, where a usual relic has 1.
GOLD_PER_RELIC = 220
WALL_PER_RELIC = 90
VETERAN = 0.5
PER_MEMBER = 0.15
"""Each member of a relic's family on the field, beyond two, adds this to its rating."""
PER_ALLY = 0.15
"""So does each held relic that shares a theme with it."""
OUT_OF_SEASON, IN_SEASON = 0.4, 1.4
"""Its rating is multiplied by something between these, by how true its `best_when` is."""
BADLY_WOUNDED = 0.5


def first_offered(state: Json) -> str:
    return "choose 1"


def any_offered(state: Json) -> str:
    """As good as random, and the same whenever the same is offered."""
    choices = [command for command in state["legal"] if command.startswith("choose ")]
    return str(choices[crc32(repr(state["offer"]).encode()) % len(choices)])


class Chooser:
    """The planner's answers."""

    def __init__(self, rules: ExpeditionRules) -> None:
        self._rules, self._tables = rules, rules.charter.tables
        self._appraiser = appraiser_for(rules)

    def __call__(self, state: Json) -> str:
        worths = {
            f"choose {number}": self._worth(option, state) - option["price"] / GOLD_PER_RELIC
            for number, option in enumerate(state["offer"], 1)
        }
        if state["offer_kind"] == "relic":
            worths["skip"] = self._rules.charter.row.skip_gold / GOLD_PER_RELIC
        return max((each for each in worths if each in state["legal"]), key=worths.__getitem__)

    def _worth(self, option: Json, state: Json) -> float:
        wounds = state["full_wall"] - state["wall"]
        match option["kind"]:
            case "relic":
                return self._relic(option["id"], state)
            case "veteran":
                strength = self._appraiser.appraise(option["id"]).strength
                return float(strength / (1 + state["veterans"].count(option["id"])))
            case "mend":
                return float(wounds / WALL_PER_RELIC)
            case "battle":
                twist = self._tables.twists[option["twist"]].rating if option["twist"] else 0
                return float(
                    twist + self._relic(option["relic"], state) + option["gold"] / GOLD_PER_RELIC
                )
            case "answer":
                worth = (
                    self._relic(option["relic"], state) + max(0, option["gold"]) / GOLD_PER_RELIC
                )
                worth += option["random_relics"] + option["random_curses"] / 2
                worth += min(wounds, option["wall"]) / WALL_PER_RELIC
                return float(worth - option["lost_veterans"] * VETERAN)
        return 0

    def _relic(self, key: str | None, state: Json) -> float:
        if key is None:
            return 0
        relic = self._tables.relics[key]
        members = state["families"][relic.family] - 2 if relic.family else 0
        held = (self._tables.relics[each] for each in state["relics"])
        allies = sum(not set(relic.themes).isdisjoint(each.themes) for each in held)
        rating = relic.rating
        if relic.best_when:
            truth = self._seasons(state)[relic.best_when]
            rating *= OUT_OF_SEASON + (IN_SEASON - OUT_OF_SEASON) * truth
        return float(rating + members * PER_MEMBER + allies * PER_ALLY)

    def _seasons(self, state: Json) -> dict[str, float]:
        """Each is from 0 to 1."""
        waves = [len(battle.health) for battle in self._rules.charter.row.battles]
        past = sum(waves[: state["battle"] - 1]) + state["wave"] if state["battle"] else 0
        wounded = min(1, (1 - state["wall"] / state["full_wall"]) / BADLY_WOUNDED)
        return {"early": 1 - past / sum(waves), "wounded": wounded, "whole": 1 - wounded}


class ExpeditionPlanner:
    """A new planner for each battle, since it learns the field."""

    def __init__(self, rules: ExpeditionRules) -> None:
        self._rules = rules
        self._planner: tuple[int, Planner] | None = None

    def __call__(self, state: Json) -> str:
        if not self._planner or self._planner[0] != state["battle"]:
            self._planner = state["battle"], planner_for(self._rules, state)
        return self._planner[1](state)


def planner_for(rules: ExpeditionRules, state: Json) -> Planner:
    """It gets the present field, with waves from another seed, which it doesn't read."""
    place = state["stage"]
    route = Route(place, rules.charter.tables.places[place].bosses[0], None, 0, None)
    scenario = rules.battles.scenario(route, state["battle"], 0)
    return Planner(DefenseRules(scenario), rules.battles.everything, appraiser_for(rules))


Maker = Callable[[DefenseRules], Bot]


def _with_answers(on_stage: Maker, chooser: Callable[[ExpeditionRules], Bot]) -> Maker:
    def make(rules: DefenseRules) -> Bot:
        if not isinstance(rules, ExpeditionRules):
            return on_stage(rules)
        fight = ExpeditionPlanner(rules) if on_stage is Planner else on_stage(rules)
        answer = chooser(rules)
        return lambda state: answer(state) if state["offer"] else fight(state)

    return make


BOTS: dict[str, Maker] = {
    "idle": _with_answers(bots.BOTS["idle"], lambda rules: first_offered),
    "casual": _with_answers(bots.BOTS["casual"], lambda rules: first_offered),
    "drifter": _with_answers(Planner, lambda rules: any_offered),
    "planner": _with_answers(Planner, Chooser),
}
