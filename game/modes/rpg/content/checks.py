"""Finds the errors that no single row shows, in tables that can't be played together."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from game.engine.content.tables.database import Database
from game.engine.problems import Problem
from game.modes.rpg.content.schema import Tables
from game.modes.rpg.content.story_checks import FormulaChecker, check_dialogues, check_line_ups


def check_tables(tables: Tables, database: Database) -> list[Problem]:
    problems = [
        Problem(database.place(table, row_id, field), f"{row_id}.{field}: {message}")
        for table, row_id, field, message in _errors(tables)
    ]
    problems += _check_idle_choices(tables, database)
    problems += FormulaChecker(tables, database).check_tables().problems
    return [*problems, *check_dialogues(tables, database), *check_line_ups(tables, database)]


def _check_idle_choices(tables: Tables, database: Database) -> Iterator[Problem]:
    """A mod may teach a skill of a built-in choice outright, and that is no mistake."""
    for key, hero in tables.heroes.items():
        for index, choice in enumerate(hero.skill_choices):
            place = database.place("heroes", key, "skill_choices", index)
            taught = [skill for skill in choice.skills if skill in hero.skills]
            if taught and not database.is_built_in(place):
                cause = f"'{taught[0]}' is in its 'skills' too, so this choice is never offered"
                yield Problem(place, f"{key}.skill_choices: {cause}; remove one", warning=True)


def _errors(tables: Tables) -> Iterator[tuple[str, str, str, str]]:
    for key, hero in tables.heroes.items():
        known = [tables.skills[skill] for skill, level in hero.skills.items() if level == 1]
        if not any(skill.mp == 0 and skill.target != "fallen" for skill in known):
            yield "heroes", key, "skills", "it has no free skill at level 1; add 'attack: 1'"
        offered = [skill for choice in hero.skill_choices for skill in choice.skills]
        for twice in (skill for skill, count in Counter(offered).items() if count > 1):
            yield "heroes", key, "skill_choices", f"'{twice}' is offered twice; replace one"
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
