"""How near the army is to its families' bonuses, and what a sale or a merge would do to them."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.engine.gui import Line, theme
from game.modes.defense.content import families
from game.modes.defense.content.schema import Bonus, Tables
from game.modes.defense.sim import army, prices
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.stats import PLAYER, UNITS
from game.modes.defense.view.controls import Controls

_MOST_LISTED = 16
Reached = list[tuple[str, Bonus]]


class Swing(NamedTuple):
    lost: Reached
    gained: Reached


def on_field(battle: Battle) -> Counter[str]:
    return army.held(battle, locked_too=True)


def progress(tables: Tables, family: str, kinds: Collection[str]) -> tuple[int, int]:
    """The different members that are held, and the next threshold, or else the highest."""
    count = len(families.kinds_of(tables, family, kinds))
    steps = sorted(bonus.kinds for bonus in tables.families[family].bonuses)
    return count, next((step for step in steps if step > count), steps[-1])


def swing(tables: Tables, before: Collection[str], after: Collection[str]) -> Swing:
    old, new = list(families.reached(tables, before)), list(families.reached(tables, after))
    return Swing([each for each in old if each not in new], [e for e in new if e not in old])


def swing_of(battle: Battle, command: str) -> Swing:
    """For a merge or a combine. A merge's result is left out, since it is random."""
    tables, held, (verb, name, *_) = battle.tables, on_field(battle), command.split()
    if verb == "combine":
        recipe = tables.recipes[name]
        return swing(tables, held, held - recipe.needs + Counter([recipe.result]))
    count = prices.merge_count(battle, name)
    return swing(tables, held, held - Counter({name: count}))


def swing_lines(controls: Controls, change: Swing, is_done: bool = False) -> list[Line]:
    tables = controls.tables

    def lines(reached: Reached, way: str, colour: theme.Colour) -> Iterable[Line]:
        for family, bonus in reached:
            names = {"family": tables.families[family].name, "bonus": tables.buffs[bonus.buff].name}
            key = f"defense.set.{way}_notice" if is_done else f"defense.set.{way}_tip"
            text = controls.texts(key, kinds=bonus.kinds, **names)
            yield Line(text, colour)

    return [*lines(change.gained, "gained", theme.GOOD), *lines(change.lost, "lost", theme.BAD)]


def sale_lines(controls: Controls, kind: str) -> list[Line]:
    held = on_field(controls.battle)
    return swing_lines(controls, swing(controls.tables, held, held - Counter([kind])))


def combination_lines(controls: Controls, command: str) -> list[Line]:
    battle, tables, (verb, name, *_) = controls.battle, controls.tables, command.split()
    lines = swing_lines(controls, swing_of(battle, command))
    if verb == "merge":
        tier = controls.describe.tier(name)
        left = on_field(battle) - Counter({name: prices.merge_count(battle, name)})
        outcomes = tables.drawable_by_tier[tier.merges_into or ""]
        if lucky := sum(bool(swing(tables, left, [*left, kind]).gained) for kind in outcomes):
            text = controls.texts("defense.set.chance", chance=lucky / len(outcomes))
            lines.append(Line(text, theme.GOOD))
    return lines


def family_tip(controls: Controls, key: str) -> list[Line]:
    texts, tables, describe = controls.texts, controls.tables, controls.describe
    family, held = tables.families[key], on_field(controls.battle)
    count, _ = progress(tables, key, held)
    lines = [
        Line(texts.name(family.name), theme.colour(family.colour), theme.STRONG),
        Line(texts("defense.set.count", count=count), theme.MUTED),
    ]
    members = sorted(tables.members[key], key=lambda kind: (kind not in held, tables.rank[kind]))
    for kind in members[:_MOST_LISTED]:
        values = {"unit": describe.name(kind), "tier": describe.tier(kind).name}
        text = texts("defense.set.held" if kind in held else "defense.set.absent", **values)
        lines.append(Line(text, theme.GOOD if kind in held else theme.MUTED))
    if len(members) > _MOST_LISTED:
        lines.append(Line("…", theme.MUTED))
    for bonus in sorted(family.bonuses, key=lambda bonus: bonus.kinds):
        title = texts(f"defense.set.to_{bonus.to}", kinds=bonus.kinds)
        if short := max(0, bonus.kinds - count):
            lines.append(
                Line(texts("defense.set.off", title=title, more=short), style=theme.STRONG)
            )
        else:
            lines.append(Line(texts("defense.set.on", title=title), theme.GOOD, theme.STRONG))
        lines += describe.terrain(bonus.buff, PLAYER if bonus.to == "player" else UNITS)
    return lines
