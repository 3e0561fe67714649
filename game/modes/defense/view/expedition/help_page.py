"""How to play: an expedition's page puts its own topics in front of the basic ones."""

from collections.abc import Sequence

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.textures import icon
from game.engine.gui import HelpPage, topics_of
from game.engine.input.inputs import Inputs
from game.engine.text import Texts
from game.modes.defense.expedition.rules import ExpeditionRules
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.view.dialogs import help_page


def how_to_play(rules: DefenseRules, texts: Texts, inputs: Inputs) -> HelpPage:
    page = help_page.how_to_play(rules, texts, inputs)
    if not isinstance(rules, ExpeditionRules):
        return page
    own, shape = rules.charter.tables, rules.charter.row
    pictures: dict[str, Sequence[Sprite]] = {
        "road": [each.portrait for each in own.commanders.values()][:4],
        "relics": [each.icon for each in own.relics.values() if each.icon and each.weight][:4],
        "between": [*map(icon, ("wall", "gold", "veteran", "shop"))],
    }
    facts = {
        "battles": len(shape.battles),
        "every": shape.relic_every,
        "gold": shape.skip_gold,
        "veterans": shape.veterans,
    }
    topics = [*topics_of(texts, "expedition", pictures, facts), *page.topics[1:4]]
    return HelpPage(topics, [*page.keys, *inputs.legend("defense.relics")])
