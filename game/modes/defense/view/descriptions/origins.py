"""Which abilities bring a unit onto the field."""

from collections import defaultdict
from functools import reduce
from operator import getitem
from typing import Any, NamedTuple

from game.modes.defense.content.schema import EnemyType, Stage, Tables
from game.modes.defense.sim.abilities.compiler import Compiled, Compiler


class Origin(NamedTuple):
    unit: str | None
    """The unit that has the ability. None stands for an enemy, a stage or a buff."""
    is_brief: bool
    """It stays only for a time, in which it can't be sold or combined."""


def origins(tables: Tables) -> dict[str, list[Origin]]:
    compiler, found = Compiler(tables), defaultdict[str, list[Origin]](list)
    others: list[EnemyType | Stage] = [*tables.enemies.values(), *tables.stages.values()]
    held: list[tuple[str | None, Compiled]] = [
        *(
            (key, each)
            for key, row in tables.units.items()
            for each in compiler.held(row.abilities)
        ),
        *((None, each) for row in others for each in compiler.held(row.abilities)),
        *((None, each) for each in compiler.buffs.values()),
    ]
    for unit, compiled in held:
        for what, text, path, _ in compiled.notes.mentions:
            if what.startswith("units"):
                row = getattr(tables, compiled.owner.table)[compiled.owner.id]
                action: Any = reduce(getitem, path[:-1], {"rules": row.rules})  # type: ignore[arg-type]
                found[text].append(Origin(unit, action.get("seconds") is not None))
    return dict(found)
