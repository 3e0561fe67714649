"""Finds the errors that no single row shows, in tables that can't be played together."""

from collections.abc import Iterator
from itertools import pairwise

from game.engine.content.tables.database import Database
from game.engine.problems import Problem
from game.modes.rpg.content.schema import Tables
from game.modes.rpg.content.story_checks import FormulaChecker, check_dialogues


def check_tables(tables: Tables, database: Database) -> list[Problem]:
    problems = [
        Problem(database.place(table, row_id, field), f"{row_id}.{field}: {message}")
        for table, row_id, field, message in _errors(tables)
    ]
    problems += FormulaChecker(tables, database).check_tables().problems
    return [*problems, *check_dialogues(tables, database)]


def _errors(tables: Tables) -> Iterator[tuple[str, str, str, str]]:
    for key, hero in tables.heroes.items():
        known = [tables.skills[skill] for skill, level in hero.skills.items() if level == 1]
        if not any(skill.mp == 0 and skill.target != "fallen" for skill in known):
            yield "heroes", key, "skills", "it has no free skill at level 1; add 'attack: 1'"
    for key, monster in tables.monsters.items():
        if all(move.below is not None for move in monster.moves):
            yield "monsters", key, "moves", "it has no move at full HP; add one without 'below'"
    for key, skill in tables.skills.items():
        if skill.target == "fallen" and not skill.heal:
            yield "skills", key, "target", "the fallen can only be healed; add 'heal'"
    for key, item in tables.items.items():
        if item.use and item.slot:
            yield "items", key, "slot", "an item is used or worn; remove 'use' or 'slot'"
        if item.use and item.use.target == "fallen" and not item.use.heal:
            yield "items", key, "use", "the fallen can only be healed; add 'heal'"
    for key, shop in tables.shops.items():
        for ware in (ware for ware in shop.wares if not tables.items[ware].price):
            yield "shops", key, "wares", f"'{ware}' has no price; give it one in items"
    for key, campaign in tables.campaigns.items():
        if any(low >= high for low, high in pairwise([0, *campaign.level_xp])):
            yield "campaigns", key, "level_xp", "each level must need more than the one before"
