"""Builds a battle's waves from the seed and a budget. An enemy costs its bounty."""

from collections.abc import Mapping, Sequence

from game.engine.sim.dice import Dice
from game.modes.defense.content.schema import EnemyType, Group
from game.modes.defense.expedition.schema import Charter
from game.modes.defense.expedition.state import Route

MIX = {1: 1, 2: 5, 3: 2}
"""The weights of one, two and three kinds in a wave."""
LEAST_IN_GROUP = 3
"""A kind waits for a wave that can afford this many of it with half its budget."""
MOST_IN_GROUP = 28
# A group enters over about this many seconds, and the next one starts so much later.
ENTRY_SECONDS, STAGGER_SECONDS = 14, 4
SHORTEST_GAP, LONGEST_GAP = 0.4, 4
FIRST_ELITE_SHARE = 0.3
"""No elite comes in this first part of a battle."""
ESCORT_SHARE = 0.7
"""The part of its budget that a wave with an elite or a boss spends on others."""


def build_waves(
    charter: Charter, enemies: Mapping[str, EnemyType], route: Route, battle: int, seed: int
) -> list[list[Group]]:
    """Its dice are its own, so a save needn't hold the waves."""
    leg, dice = charter.row.battles[battle - 1], Dice(seed)
    purpose, last = f"waves/{battle}/{route.place}", len(leg.health)
    costs = {
        kind: max(1, enemies[kind].bounty) for kind in charter.tables.places[route.place].enemies
    }
    elites = _elite_waves(
        last, leg.elites + sum(each.elites for each in charter.handicaps.values())
    )
    waves: list[list[Group]] = []
    for wave in range(1, last + 1):
        budget = leg.budget + leg.budget_step * (wave - 1)
        affordable = [kind for kind, cost in costs.items() if cost * LEAST_IN_GROUP <= budget / 2]
        kinds = affordable or [min(costs, key=costs.__getitem__)]
        leaders = [Group(enemy=route.boss)] * (wave == last)
        if wave in elites:
            hardy = sorted(kinds, key=costs.__getitem__)[len(kinds) // 2 :]
            enemy, affix = dice.choice(purpose, hardy), dice.choice(purpose, charter.row.affixes)
            leaders.append(Group(enemy=enemy, elite=affix, delay=STAGGER_SECONDS))
        before = {group.enemy for wave_before in waves[-1:] for group in wave_before}
        mix = sample(
            dice,
            purpose,
            [k for k in kinds if k not in before] or kinds,
            dice.weighted(purpose, MIX),
        )
        share = budget * (ESCORT_SHARE if leaders else 1) / len(mix)
        waves.append(leaders + [_group(kind, share / costs[kind], n) for n, kind in enumerate(mix)])
    return waves


def sample(dice: Dice, purpose: str, options: Sequence[str], count: int) -> list[str]:
    """Up to `count` different ones."""
    left = list(options)
    return [
        left.pop(int(dice.fraction(purpose) * len(left))) for _ in range(min(count, len(options)))
    ]


def _elite_waves(last: int, count: int) -> set[int]:
    """Evenly spread before the boss."""
    first = last * FIRST_ELITE_SHARE
    return {min(last - 1, int(first + (last - first) * (n + 0.5) / count)) for n in range(count)}


def _group(kind: str, number: float, position: int) -> Group:
    count = max(1, min(MOST_IN_GROUP, round(number)))
    gap = round(max(SHORTEST_GAP, min(LONGEST_GAP, ENTRY_SECONDS / count)), 1)
    return Group(enemy=kind, count=count, gap=gap, delay=position * STAGGER_SECONDS)
