"""How to play the RPG, with the numbers, names and pictures of the live tables."""

from collections.abc import Sequence

from game.engine.content.sprites.schema import Sprite
from game.engine.gui import HelpPage, topics_of
from game.engine.input.inputs import Inputs
from game.engine.text import Texts
from game.modes.rpg.content.scenario import Scenario
from game.modes.rpg.content.schema import Tables
from game.modes.rpg.sim.forecast import strength
from game.modes.rpg.sim.party import known_skills
from game.modes.rpg.sim.rules import GAME_ID, RpgRules
from game.modes.rpg.view.art import rpg_icon

CLASSIC = "classic"


def _sprites(*names: str) -> list[str]:
    return [f"sprites/rpg/{name}.png" for name in names]


_PICTURES = {
    "walk": _sprites("people/elder", "people/magpie", "things/chest", "things/door"),
    "turns": _sprites("heroes/wrestler", "heroes/mudang", "heroes/hero", "monsters/viper"),
    "intents": [*_sprites("monsters/snow_ape"), *map(rpg_icon, ("stun", "shield", "guard"))],
    "elements": [],
    "supplies": [*map(rpg_icon, ("inn", "rice_cake", "tea", "sword", "vest", "charm"))],
}
_KEYS = [
    f"rpg.{key}" for key in ("confirm", "skip", "bag", "guard", "flee", "log", "speed", "marks")
]


def _classic_moves(texts: Texts, tables: Tables) -> dict[str, str]:
    """What each side's first fighter can do in the classic battle, and for how much."""
    adventure = RpgRules(Scenario(tables=tables, encounter_id=CLASSIC)).new(0).adventure
    hero, monster = adventure.side("heroes")[0], adventure.side("monsters")[0]

    def move(user: int, key: str, with_damage: bool) -> str:
        skill = tables.skills[key]
        amount = skill.heal or (skill.damage if with_damage else None)
        points = amount and strength(adventure, user, amount)
        return f"{texts.name(skill.name)} {points}" if points else texts.name(skill.name)

    moves = tables.monsters[adventure.fighter(monster).kind].moves
    return {
        "hero": ", ".join(move(hero, key, True) for key in known_skills(adventure, hero)[:4]),
        "foes": ", ".join(move(monster, each.skill, False) for each in moves[:4]),
    }


def how_to_play(rules: RpgRules, texts: Texts, inputs: Inputs) -> HelpPage:
    key_of = inputs.name
    tables: Tables = rules.scenario.tables
    elements = list(tables.elements.values())[:6]
    facts = {"elements": ", ".join(texts.name(element.name) for element in elements) or "-"}
    pictures: dict[str, Sequence[Sprite]] = {
        **_PICTURES,
        "elements": [element.icon for element in elements],
    }
    if classic := tables.encounters.get(CLASSIC):
        facts |= _classic_moves(texts, tables)
        pictures[CLASSIC] = [tables.monsters[kind].sprite for kind in classic.monsters[:4]]
    keys = [
        (texts("rpg.help.arrows"), texts("rpg.help.move")),
        (f"{key_of('rpg.target_1')}-{key_of('rpg.target_5')}", texts("rpg.help.targets")),
        *inputs.legend(*_KEYS, "window.back", "window.settings"),
    ]
    return HelpPage(topics_of(texts, GAME_ID, pictures, facts), keys)
