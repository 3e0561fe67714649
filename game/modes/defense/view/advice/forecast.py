"""What the waves hold, by which lanes they come, and when."""

import math
from collections import Counter

from game.engine.gui import Line, theme
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.observation import seconds_to_next_wave
from game.modes.defense.view.controls import Controls

_MOST_LINES = 12


def by_lane(battle: Battle, wave: int) -> dict[int, Counter[str]]:
    """The enemies that enter by each lane that has any."""
    routes, found = battle.routes, dict[int, Counter[str]]()
    groups = battle.scenario.groups(wave) if battle.scenario.has_wave(wave) else []
    for index, group in enumerate(groups):
        ways = 1 if group.lane else len(routes.entries)
        for first in range(min(ways, group.count)):
            lane = routes.entry(group.lane, wave, index, first)
            found.setdefault(lane, Counter())[group.enemy] += len(range(first, group.count, ways))
    return dict(sorted(found.items()))


def bosses_first(battle: Battle, counts: Counter[str]) -> list[str]:
    return sorted(counts, key=lambda kind: not battle.tables.enemies[kind].boss)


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


def enemy_lines(controls: Controls, counts: Counter[str]) -> list[Line]:
    lines = []
    for kind in bosses_first(controls.battle, counts):
        name, colour, _ = controls.describe.enemy_portrait(kind)
        text = controls.texts("defense.waves.enemy", name=name, count=counts[kind])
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
    return [Line(title, theme.GOLD, theme.STRONG), *lines]
