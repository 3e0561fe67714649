"""What the balance lab notes about each battle, sums up over many, and shows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import floor, fsum
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

from game.engine.mode.charts import Bar, Bars, Curve, Figure, HeatMap, Note
from game.engine.mode.lab import Judgement, Lab
from game.engine.mode.options import require_option
from game.engine.mode.stall import StallError
from game.engine.sim.game import Bot, Json
from game.engine.text import Name, Texts
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.sim import army, defeat, observation
from game.modes.defense.sim.clock import TICKS_PER_SECOND
from game.modes.defense.sim.commands.waiting import by_the_second
from game.modes.defense.sim.events import EnemyDied, RecipeFailed
from game.modes.defense.sim.rules import Defense, DefenseRules
from game.modes.defense.stalls import StallWatch
from game.modes.defense.trials.appraiser import appraiser_for
from game.modes.defense.trials.comparison import compare_with_tier
from game.modes.defense.trials.figures import judgement

DIGITS = 4
LEAST_SUPPORT = 0.4
"""One short trial can't tell less than this from nothing."""


class Turn(NamedTuple):
    state: Json
    """What the bot saw."""
    command: str
    events: list[object]


def turns(game: Defense, bot: Bot, bot_name: str, seed: int) -> Iterator[Turn]:
    """Has the bot play to the end, or raises StallError. Each battle is watched anew."""
    battle, watch = game.battle, StallWatch(game.battle)
    while not game.over:
        state = game.observe()
        turn = Turn(state, bot(state), [])
        for step in by_the_second(turn.command):
            turn.events.extend([] if game.over else game.apply(step))
            if game.battle is not battle:
                battle, watch = game.battle, StallWatch(game.battle)
            if stall := watch.stall(step):
                raise StallError(stall, bot_name, seed)
        yield turn


class DefenseLab(Lab[DefenseRules]):
    def play_out(self, rules: DefenseRules, seed: int, bot_name: str) -> Json:
        bot = self.ai.bots[bot_name](rules)
        game, scenario, tables = rules.new(seed), rules.scenario, rules.scenario.tables
        state, kills = game.battle.state, Counter[tuple[int, int]]()
        recipes = dict.fromkeys(tables.recipes, 0)
        margins: list[float] = []
        verbs, used = Counter[str](), set[str]()
        for _, command, events in turns(game, bot, bot_name, seed):
            deaths = (event.at for event in events if isinstance(event, EnemyDied))
            kills.update((floor(x), floor(y)) for x, y in deaths)
            verb, name, *_ = *command.split(), ""
            verbs[verb] += 1
            if verb == "combine" and not any(isinstance(each, RecipeFailed) for each in events):
                recipes[name] += 1
                used.update(tables.recipes[name].ingredients)
            elif verb == "merge":
                used.add(name)
            margin = defeat.margin(game.battle)
            margins += [margin] * (state.wave - len(margins))
            if margins:
                margins[-1] = min(margins[-1], margin)
        stats, top = state.stats, max(tables.rank.values())
        return {
            "won": game.won,
            "stage": scenario.stage_id,
            "wave": state.wave,
            "seconds": state.tick / TICKS_PER_SECOND,
            "walls": margins,
            "wall_damage": stats.wall_damage_by_enemy,
            "made": {kind: stats.units_made.get(kind, 0) for kind in tables.units},
            "damage": stats.damage_by_unit,
            "support": _support(rules, stats.units_made),
            "cuts": [(cut.reason, *cut.owners) for cut in state.cuts],
            "recipes": recipes,
            "plan": next((kind for kind in stats.units_made if tables.rank[kind] == top), None),
            "kills": kills,
            "stars": observation.stars(game.battle),
            "draws": verbs["draw"],
            "moves": verbs["move"],
            "army": army.held(game.battle, locked_too=True),
            "ingredients": used,
        }

    def summarise(self, outcomes: Sequence[Json]) -> Json:
        made, damage = _total(outcomes, "made"), _shares(outcomes, "damage")
        used = Counter(kind for each in outcomes for kind, count in each["made"].items() if count)
        recipes = _total(outcomes, "recipes")
        plans = Counter(each["plan"] for each in outcomes if each["plan"])
        plans_won = Counter(each["plan"] for each in outcomes if each["won"])
        support = {kind: n for each in outcomes for kind, n in each["support"].items()}
        cuts = Counter(cut for each in outcomes for cut in each["cuts"])
        wins = [each for each in outcomes if each["won"]]
        kept = Counter(kind for each in wins for kind in each["army"])
        used_up = Counter(kind for each in wins for kind in each["ingredients"])
        summary = {
            "mean_seconds": round(fsum(each["seconds"] for each in outcomes) / len(outcomes), 1),
            "mean_draws": _mean(each["draws"] for each in outcomes),
            "mean_moves": _mean(each["moves"] for each in outcomes),
            "mean_final_army": _mean(each["army"].total() for each in wins),
            "top_unit_share": _mean(_top_share(each["damage"]) for each in wins),
            "stars": {str(n): sum(each["stars"] == n for each in wins) for n in (1, 2, 3)},
            "units": {
                kind: {
                    "games": used[kind],
                    "made": count,
                    "damage_share": damage.get(kind, 0),
                    "support": support.get(kind, 0),
                    "wins_in_army": kept[kind],
                    "wins_as_ingredient": used_up[kind],
                }
                for kind, count in made.items()
            },
            "recipes_never_made": [recipe for recipe, count in recipes.items() if not count],
            "plans": {
                kind: {"games": n, "wins": plans_won[kind]} for kind, n in plans.most_common()
            },
            "wall_damage_shares": _shares(outcomes, "wall_damage"),
            "cuts": [
                {"cut": reason, "rules": owners, "games": games}
                for (reason, *owners), games in cuts.most_common()
            ],
        }
        one_stage = len({each["stage"] for each in outcomes}) == 1
        return (_of_one_stage(outcomes) if one_stage else {}) | summary

    def illustrate(self, rules: DefenseRules, result: Json, texts: Texts) -> list[Figure]:
        scenario, tables, games = rules.scenario, rules.scenario.tables, result["games"]
        names = {kind: texts.name(unit.name) for kind, unit in tables.units.items()}
        units = {
            kind: Bar(
                names[kind],
                use["damage_share"],
                _use_note(use, games, texts),
            )
            for kind, use in sorted(
                result["units"].items(), key=lambda row: -row[1]["damage_share"]
            )
        }
        plans = {
            kind: Bar(names[kind], plan["wins"] / plan["games"], texts("lab.defense.plan", **plan))
            for kind, plan in result["plans"].items()
        }
        harm = {
            kind: Bar(texts.name(tables.enemies[kind].name), share)
            for kind, share in result["wall_damage_shares"].items()
        }
        has_wall = scenario.field.has_wall or "stage" not in result
        unmade = ", ".join(result["recipes_never_made"]) or texts("lab.none")
        cuts = " ".join(
            texts(
                f"lab.defense.cut.{cut['cut']}", rules=", ".join(cut["rules"]), games=cut["games"]
            )
            for cut in result["cuts"]
        )
        return [
            *([Note(texts("lab.defense.cuts"), cuts)] if cuts else ()),
            *(_illustrate_stage(scenario, result, texts) if "stage" in result else ()),
            *([Bars(texts("lab.defense.wall_damage"), harm)] if has_wall else ()),
            Bars(texts("lab.defense.plans"), plans),
            Bars(texts("lab.defense.units"), units),
            Note(texts("lab.defense.never_made"), unmade),
        ]

    def judge_unit(
        self, rules: DefenseRules, unit: str, seeds: Sequence[int], texts: Texts
    ) -> Judgement:
        tables = rules.scenario.tables
        require_option("unit", unit, tables.units)
        return judgement(tables, compare_with_tier(rules, unit, seeds), texts)

    def stage_names(self, rules: DefenseRules) -> dict[str, Name]:
        return {key: stage.name for key, stage in rules.scenario.tables.stages.items()}


def _support(rules: DefenseRules, made: Iterable[str]) -> dict[str, float]:
    """What each kind does besides its own damage, where 1 is a plain unit of its tier."""
    appraise = appraiser_for(rules).appraise
    worths = {kind: appraise(kind).worth for kind in made if rules.program.units[kind].abilities}
    support = {kind: round(worth.help + worth.income, 1) for kind, worth in worths.items()}
    return {kind: amount for kind, amount in support.items() if amount >= LEAST_SUPPORT}


def _use_note(use: Json, games: int, texts: Texts) -> str:
    note = texts("lab.defense.use", share=use["games"] / games, made=use["made"] / games)
    if not use["support"]:
        return note
    return texts("lab.defense.support", use=note, units=use["support"])


def _of_one_stage(outcomes: Sequence[Json]) -> Json:
    """Waves and tiles mean nothing across stages."""
    lost = Counter(each["wave"] for each in outcomes if not each["won"])
    walls = [each["walls"] for each in outcomes]
    kills = _total(outcomes, "kills")
    return {
        "stage": outcomes[0]["stage"],
        "lost_in_wave": {str(wave): count for wave, count in sorted(lost.items())},
        # A game that is already lost counts as no wall, or the curve would rise as games drop out.
        "wall_by_wave": [
            round(fsum(wall[wave] for wall in walls if wave < len(wall)) / len(walls), DIGITS)
            for wave in range(max(map(len, walls)))
        ],
        "kills": [[column, row, count] for (column, row), count in sorted(kills.items())],
    }


def _mean(numbers: Iterable[float]) -> float | None:
    found = list(numbers)
    return round(fmean(found), DIGITS) if found else None


def _top_share(damage: Json) -> float:
    return float(max(damage.values(), default=0) / (fsum(damage.values()) or 1))


def _total(outcomes: Sequence[Json], field: str) -> Counter[Any]:
    total = Counter[Any]()
    for each in outcomes:
        total.update(each[field])  # unlike +, it keeps the counts of 0
    return total


def _shares(outcomes: Sequence[Json], field: str) -> dict[str, float]:
    """The largest first."""
    amounts = _total(outcomes, field)
    whole, order = fsum(amounts.values()), sorted(amounts, key=lambda key: (-amounts[key], key))
    return {key: round(amounts[key] / whole, DIGITS) for key in order if amounts[key]}


def _illustrate_stage(scenario: Scenario, result: Json, texts: Texts) -> Iterator[Figure]:
    lost = {
        wave: Bar(texts("lab.defense.wave", wave=wave), count / result["games"])
        for wave, count in result["lost_in_wave"].items()
    }
    yield Bars(texts("lab.defense.lost"), lost)
    yield Curve(
        texts("lab.defense.room" if scenario.stage.lose_at else "lab.defense.wall"),
        result["wall_by_wave"],
    )
    yield HeatMap(
        texts("lab.defense.kills"),
        scenario.field.columns,
        scenario.field.rows,
        {(column, row): count for column, row, count in result["kills"]},
        [lane.corners for lane in scenario.field.lanes],
        Path(scenario.map_file) if scenario.map_file else scenario.stage.map,
        [zone.corners for zone in scenario.field.zones],
    )
