"""How to play Defense, with the numbers, names and pictures of the live tables."""

from dataclasses import replace

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.textures import icon
from game.engine.gui import HelpPage, topics_of
from game.engine.input.inputs import Inputs
from game.engine.text import Texts
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim.rules import GAME_ID, DefenseRules
from game.modes.defense.view.advice.synergy import elites, guard_of
from game.modes.defense.view.describe import Describer

_KEYS = ("draw", "combine", "merge", "book", "token", "call", "odds", "physical", "magic")
_UNIT_KEYS = ("target", "lock", "sell", "unsell", "pause", "almanac", "waves")


def _pictures(tables: Tables, has_wall: bool) -> dict[str, list[Sprite]]:
    units = [unit for unit in tables.units.values() if unit.drawable]
    enemies = list(tables.enemies.values())
    mergers = [unit for unit in units if tables.tiers[unit.tier].merges_into][:1]
    alike = [unit.sprite for unit in mergers for _ in range(tables.tiers[unit.tier].merge_count)]
    recipe: list[Sprite] = [icon("book")]
    for first in list(tables.recipes.values())[:1]:
        parts = [tables.units[kind].sprite for kind in first.ingredients]
        recipe = [*parts, icon("play"), tables.units[first.result].sprite]
    examples = [
        next((enemy.sprite for enemy in enemies if getattr(enemy, trait)), None)
        for trait in ("armour", "ward", "flying", "boss")
    ]
    aim, goal, gold = ("wall", "wall", "gold") if has_wall else ("crowd", "again", "loop_gold")
    bought = ("draw", "odds", "physical", "magic", *["repair"] * has_wall, "interest")
    merge: list[Sprite] = [*alike, icon("play"), icon("odds")]
    # The page has room for six, so families take the place of a topic for merges alone.
    emblems: list[Sprite] = [family.icon for family in tables.families.values()]
    making = {"make": recipe, "family": emblems} if emblems else {"merge": merge, "recipe": recipe}
    return {
        aim: [*(enemy.sprite for enemy in enemies[:3]), icon("play"), icon(goal)],
        "draw": [icon("draw"), icon("play"), *(unit.sprite for unit in units[:3])],
        **making,
        gold: [*map(icon, bought)],
        "foes": list(dict.fromkeys(filter(None, examples))),
    }


def _additions(rules: DefenseRules) -> dict[str, str]:
    """For some topics, a last sentence about what these tables have and others may lack."""
    scenario = rules.scenario
    found = {
        ("wall", "guard"): guard_of(rules.program.player),
        ("draw", "charges"): scenario.economy.move_charges,
        ("foes", "elites"): elites(scenario.tables.stages.values()),
    }
    return dict(sentence for sentence, applies in found.items() if applies)


def how_to_play(rules: DefenseRules, texts: Texts, inputs: Inputs) -> HelpPage:
    scenario, key_of = rules.scenario, inputs.name
    facts = {
        "merge_rule": Describer(texts, scenario.tables).merge_rule(),
        "draws": scenario.economy.bad_luck_draws,
        "interest": scenario.economy.interest,
        "limit": scenario.stage.lose_at,
    }
    has_wall = scenario.field.has_wall
    unit_keys = [key for key in _UNIT_KEYS if key != "unsell" or scenario.economy.unsell_seconds]
    keys = [
        *inputs.legend(*(f"defense.{key}" for key in (*_KEYS, *["repair"] * has_wall, *unit_keys))),
        (f"{key_of('defense.speed_1')}-{key_of('defense.speed_8')}", texts("defense.help.speed")),
        *inputs.legend("window.back", "window.settings"),
    ]
    if "cast" in rules.program.triggers:
        casts = " ".join(key_of(f"defense.cast_{number}") for number in range(1, 5))
        keys.append(
            (texts("pad.right_stick") if inputs.pad_in_use else casts, texts("defense.help.cast"))
        )
        keys += inputs.legend("defense.more_casts")
    if scenario.sandbox:
        keys += inputs.legend("defense.palette", "defense.pause_log")
    pictures, more = _pictures(scenario.tables, has_wall), _additions(rules)
    topics = [
        replace(topic, text=f"{topic.text} {texts(f'defense.help.{more[name]}')}")
        if name in more
        else topic
        for name, topic in zip(pictures, topics_of(texts, GAME_ID, pictures, facts), strict=True)
    ]
    return HelpPage(topics, keys)
