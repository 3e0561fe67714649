"""What the stats and the roles mean, for editors and the field reference to show."""

from collections.abc import Mapping

from pydantic import WithJsonSchema

from game.modes.defense.content.schema import Economy, EnemyType, UnitType
from game.modes.defense.sim.stats import PLAYER, STATS

ROLE_HELP = {
    "self": "The holder.",
    "target": "Whom the trigger is about, such as the enemy that was hit.",
    "source": "Whoever caused the trigger.",
    "giver": "In a buff, whoever gave it.",
    "player": "The player, who holds the stage's abilities.",
    "here": "The place where it happened.",
    "struck": "In `impact`, every enemy that the shot strikes.",
}

_NOT_FROM_ROWS = {
    "attack_speed": "Multiplies how often it attacks. It starts at 1.",
    "stunned": "It neither moves nor attacks.",
    "min_range": "It doesn't aim at enemies that are nearer than this, in tiles.",
    "priority": "It aims at the `target` for which this is highest, if above 0. It starts at 1.",
    "taunting": "Units that can aim at it do so first.",
    "targets": "How many enemies it shoots at in one attack. It starts at 1.",
    "hits_hidden": "It can attack hidden enemies.",
    "sell_price": "The gold that it sells for.",
    "max_health": "Its full health.",
    "damage_taken": "Multiplies the damage that it takes. It starts at 1.",
    "hidden": "Only units with `hits_hidden` can attack it.",
    "draw_price": "The price of the next draw.",
    "upgrade_price": "The price of the next upgrade.",
    "repair_price": "The price of the next repair.",
    "merge_discount": "How many fewer units a merge takes. It always takes at least 2.",
    "wall_damage_taken": "Multiplies the damage to the wall. It starts at 1.",
}


def _stat_help(name: str) -> str:
    stat = STATS[name]
    whose = "the player" if PLAYER in stat.sides else " and ".join(stat.sides)
    row = "the stage's economy" if PLAYER in stat.sides else "its row"
    is_field = any(name in each.model_fields for each in (UnitType, EnemyType, Economy))
    is_read = stat.base and is_field
    meaning = f"It starts as `{name}` in {row}." if is_read else _NOT_FROM_ROWS.get(name, "")
    return f"Of {whose}{', and on while above 0' if stat.is_flag else ''}. {meaning}".strip()


STAT_HELP = {name: _stat_help(name) for name in STATS}


def explained(title: str, meanings: Mapping[str, str]) -> WithJsonSchema:
    """A choice of words. VS Code shows `enumDescriptions` beside them."""
    words = {"enum": [*meanings], "enumDescriptions": [*meanings.values()]}
    return WithJsonSchema({"type": "string", "x-words": title, **words})
