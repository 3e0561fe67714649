"""What the rules page says of the rule set in play."""

from game.engine.text import Texts
from game.modes.blackwhite.rules import BlackWhiteRules


def facts(rules: BlackWhiteRules, texts: Texts) -> dict[str, object]:
    rule_set = rules.rule_set
    numbers = rule_set.model_dump()
    drawn = "extra" if rule_set.extra_rounds else "stays"
    return numbers | {
        "black_to": rule_set.white_from - 1,
        "lamps": len(rule_set.lamps),
        "marks": ", ".join(map(str, reversed(rule_set.lamps[1:]))) or "0",
        "lead": texts(f"blackwhite.help.lead_{rule_set.lead}"),
        "drawn": texts(f"blackwhite.help.drawn_{drawn}", **numbers),
    }
