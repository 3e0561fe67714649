"""What the waves hold, by which lanes they come, and when."""

import math
from collections import Counter

from game.engine.gui import Line, theme
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.observation import seconds_to_next_wave
from game.modes.defense.view.advice import foes
from game.modes.defense.view.advice.foes import Foe
from game.modes.defense.view.controls import Controls

_MOST_LINES, _MOST_AFFIXES = 12, 3


def by_lane(battle: Battle, wave: int) -> dict[int, Counter[Foe]]:
    """The enemies that enter by each lane that has any."""
    routes, found = battle.routes, dict[int, Counter[Foe]]()
    groups = battle.scenario.groups(wave) if battle.scenario.has_wave(wave) else []
    for index, group in enumerate(groups):
        ways = 1 if group.lane else len(routes.entries)
        for first in range(min(ways, group.count)):
            lane = routes.entry(group.lane, wave, index, first)
            count = len(range(first, group.count, ways))
            found.setdefault(lane, Counter())[Foe(group.enemy, group.elite)] += count
    return dict(sorted(found.items()))


def in_wave(battle: Battle, wave: int) -> Counter[Foe]:
    counts = Counter[Foe]()
    for group in battle.scenario.groups(wave) if battle.scenario.has_wave(wave) else ():
        counts[Foe(group.enemy, group.elite)] += group.count
    return counts


def worst_first(battle: Battle, counts: Counter[Foe]) -> list[Foe]:
    """Bosses, then elites, then the rest."""
    return sorted(counts, key=lambda foe: (not battle.tables.enemies[foe.kind].boss, not foe.elite))


def has_elite(battle: Battle, wave: int) -> bool:
    return any(group.elite for group in battle.scenario.groups(wave))


def has_boss(battle: Battle, wave: int) -> bool:
    return any(battle.tables.enemies[group.enemy].boss for group in battle.scenario.groups(wave))


def next_boss(battle: Battle, after: int) -> int | None:
    scenario = battle.scenario
    waves = filter(scenario.has_wave, range(after + 1, after + 1 + len(scenario.stage.waves)))
    return next((wave for wave in waves if has_boss(battle, wave)), None)


def clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(math.ceil(seconds), 60))


def when(controls: Controls, wave: int) -> str:
    battle, texts = controls.battle, controls.texts
    if (between := wave - battle.state.wave - 1) < 0:
        return texts("defense.waves.now" if between == -1 else "defense.waves.past")
    if battle.scenario.sandbox:  # its waves don't come by themselves
        return texts("defense.waves.coming")
    seconds = seconds_to_next_wave(battle) + between * battle.scenario.stage.wave_seconds
    return texts("defense.waves.in", time=clock(seconds))


def enemy_lines(controls: Controls, counts: Counter[Foe]) -> list[Line]:
    lines = []
    for foe in worst_first(controls.battle, counts):
        name, colour, _ = foes.portrait(controls, foe)
        text = controls.texts("defense.waves.enemy", name=name, count=counts[foe])
        lines.append(Line(text, colour))
    return lines


def wave_tip(controls: Controls, wave: int, only_lane: int | None = None) -> list[Line]:
    battle, texts = controls.battle, controls.texts
    title = texts("defense.waves.heading", wave=wave, when=when(controls, wave))
    lanes, lines = by_lane(battle, wave), list[Line]()
    if only_lane is not None:
        lines = enemy_lines(controls, lanes.get(only_lane, Counter()))
        lines = lines or [Line(texts("defense.waves.nothing"), theme.MUTED)]
    else:
        for lane, counts in list(lanes.items())[:_MOST_LINES]:
            if len(battle.routes.entries) > 1:
                lines.append(Line(texts("defense.waves.lane", lane=lane + 1), theme.MUTED))
            lines += enemy_lines(controls, counts)
    if len(lines) > 2 * _MOST_LINES:
        lines[2 * _MOST_LINES :] = [Line("…", theme.MUTED)]
    shown = (counts for lane, counts in lanes.items() if only_lane in (None, lane))
    affixes = dict.fromkeys(foe.elite for counts in shown for foe in counts if foe.elite)
    lines += (foes.affix(controls, buff)[0] for buff in list(affixes)[:_MOST_AFFIXES])
    return [Line(title, theme.GOLD, theme.STRONG), *lines]
