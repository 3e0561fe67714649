"""What the rules page says of the board in play."""

from game.engine.text import Texts
from game.modes.twenty48.rules import Twenty48Rules


def facts(rules: Twenty48Rules, texts: Texts) -> dict[str, object]:
    total = sum(rules.odds.values())
    spawns = ", ".join(f"{tile} ({weight / total:.0%})" for tile, weight in rules.odds.items())
    return {"spawns": spawns, "target": rules.board.target, "board": rules.board.name}
