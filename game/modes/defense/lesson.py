"""The tutorial: an ordinary battle cut to one wave, and what to ask its player to do next.

It names no unit, so it works with any mod. It skips the steps that the tables make impossible.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from game.modes.defense.content import families
from game.modes.defense.content.measures import MAX_GOLD
from game.modes.defense.content.scenario import Scenario
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim import army
from game.modes.defense.sim.events import UnitArrived, UnitMoved
from game.modes.defense.sim.observation import possible_combinations
from game.modes.defense.sim.rules import Defense, DefenseRules

Skill = Literal["draw", "move", "merge", "combine", "family"]
SKILLS: tuple[Skill, ...] = get_args(Skill)

DRAWS_AFFORDED = 10
MAX_KINDS_IN_A_TIER = 6
"""With more kinds, a few draws would never bring a merge or a recipe."""
SEEDS_TRIED = 200


@dataclass(frozen=True)
class Plan:
    seed: int
    skills: list[Skill]
    """The skills that the draws of this seed let the player try."""


def lesson_scenario(scenario: Scenario) -> Scenario:
    """The stage's first wave alone, with gold for enough draws."""
    stage, economy = scenario.stage, scenario.economy
    price = sum(map(economy.draw_price.after, range(DRAWS_AFFORDED)))
    needed = math.ceil(min(MAX_GOLD, price / scenario.difficulty.starting_gold))
    gold = max(economy.starting_gold, needed)
    changes = {
        "stages": {scenario.stage_id: stage.model_copy(update={"waves": stage.waves[:1]})},
        "economies": {stage.economy: economy.model_copy(update={"starting_gold": gold})},
    }
    tables = dict(scenario.tables) | _narrowed(scenario.tables, economy.odds[0].weights) | changes
    return Scenario(
        tables=Tables.model_validate(tables),
        field=scenario.field,
        stage_id=scenario.stage_id,
        difficulty_id=scenario.difficulty_id,
        lesson=True,
    )


def _narrowed(tables: Tables, weights: dict[str, int]) -> dict[str, object]:
    """Cuts the likeliest tier to a few kinds, preferring those in its shortest recipes.

    The lesson promises that a recipe works, so it has only the free and certain ones.
    """
    plain = {key: recipe for key, recipe in tables.recipes.items() if recipe.is_plain}
    kinds = tables.drawable_by_tier[max(weights, key=weights.__getitem__)]
    drawn = set(kinds)
    recipes = [recipe for recipe in plain.values() if drawn >= set(recipe.needs)]
    recipes.sort(key=lambda recipe: len(recipe.ingredients))
    wanted = [kind for recipe in recipes for kind in (*recipe.needs, recipe.result)]
    ranked = [kind for kind in dict.fromkeys([*wanted, *kinds]) if kind in drawn]
    dropped = set(ranked[MAX_KINDS_IN_A_TIER:])
    return {
        "units": {kind: unit for kind, unit in tables.units.items() if kind not in dropped},
        "recipes": {
            key: recipe
            for key, recipe in plain.items()
            if dropped.isdisjoint([recipe.result, *recipe.needs])
        },
    }


def shown_by(events: Sequence[object]) -> set[str]:
    """The skills that these events show the player to have used."""
    arrivals = {event.by for event in events if isinstance(event, UnitArrived)}
    return {*arrivals, *("move" for event in events if isinstance(event, UnitMoved))}


def next_command(game: Defense, skill: Skill) -> str | None:
    """A command that uses the skill or leads toward it, or None if none is possible."""
    battle = game.battle
    taken = sorted(army.by_slot(battle))
    if skill == "move" and taken:
        kind = army.by_slot(battle)[taken[0]][1].kind
        goal = taken[-1] if army.is_full(battle) else army.best_free_slot(battle, kind)
        commands = [f"move {taken[0]} {goal}"]
    else:
        commands = [
            command for command in possible_combinations(battle) if command.startswith(f"{skill} ")
        ]
    return next((command for command in [*commands, "draw"] if not game.check(command)), None)


def most_alike(game: Defense) -> tuple[int, int]:
    """How many identical units are held toward the nearest merge, and how many it takes."""
    tables, held = game.battle.tables, army.held(game.battle)
    tiers = {kind: tables.tiers[tables.units[kind].tier] for kind in held}
    counts = [(held[kind], tier.merge_count) for kind, tier in tiers.items() if tier.merges_into]
    usual = next((tier.merge_count for tier in tables.tiers.values() if tier.merges_into), 0)
    return min(counts, key=lambda count: count[1] - count[0], default=(0, usual))


class Gathered(NamedTuple):
    family: str
    have: int
    need: int


def nearest_family(game: Defense) -> Gathered | None:
    """The family that is nearest to its first bonus, or has it. Of equals, the best manned."""
    tables, held = game.battle.tables, army.held(game.battle, locked_too=True)
    found = [
        Gathered(key, len(families.kinds_of(tables, key, held)), min(b.kinds for b in row.bonuses))
        for key, row in tables.families.items()
    ]
    return min(found, key=lambda each: (max(0, each.need - each.have), -each.have), default=None)


def family_with_bonus(game: Defense) -> str | None:
    nearest = nearest_family(game)
    return nearest.family if nearest and nearest.have >= nearest.need else None


def plan_lesson(rules: DefenseRules, skills: Sequence[Skill] = SKILLS) -> Plan:
    """The seed that teaches the most of these skills, in the fewest draws."""
    tables = rules.scenario.tables
    fewest = min((len(recipe.ingredients) for recipe in tables.recipes.values()), default=0)
    fewest = fewest * ("combine" in skills) + most_alike(rules.new(0))[1] * ("merge" in skills)
    if not tables.families:
        skills = [skill for skill in skills if skill != "family"]
    # A family takes luck, so any seed that brings one will do.
    enough = -len(skills), 0, DRAWS_AFFORDED if "family" in skills else max(1, fewest)
    best, best_cost = Plan(0, []), (0, 0, 0)
    for seed in range(SEEDS_TRIED):
        game = rules.new(seed)
        ways = {skill: _follow(game, skill) for skill in skills}
        taught = [skill for skill in skills if ways[skill]]
        forks = sum(ways.values()) - len(taught)
        if (cost := (-len(taught), forks, game.battle.state.draws)) < best_cost:
            best, best_cost = Plan(seed, taught), cost
        if best_cost <= enough:
            break
    return best


def _follow(game: Defense, skill: Skill) -> int:
    """Plays as the guide would ask, and returns in how many ways the skill came up, if it did.

    One is best. With two recipes ready a player may leave the plan, and two families confuse.
    """
    if skill == "family" and family_with_bonus(game):
        return 0  # it would be over before it was asked
    named: set[str] = set()
    while command := next_command(game, skill):
        if command == "draw" and game.battle.state.draws >= DRAWS_AFFORDED:
            break
        if skill == "family" and (nearest := nearest_family(game)) and nearest.have:
            named.add(nearest.family)
        ready = sum(each.startswith(f"{skill} ") for each in possible_combinations(game.battle))
        if skill in shown_by(game.apply(command)):
            return max(1, ready)
        if skill == "family" and (family := family_with_bonus(game)):
            return len({*named, family})
    return 0
