"""Whether a merge or a recipe brings the pinned goal nearer, or uses up its ingredients."""

from collections import Counter
from typing import Literal, NamedTuple

from game.engine.gui import Line, theme
from game.modes.defense.content import recipe_tree
from game.modes.defense.sim import army, prices
from game.modes.defense.sim.battle import Battle
from game.modes.defense.view.controls import Controls


class Verdict(NamedTuple):
    kind: Literal["makes", "helps", "hurts", "spare"]
    lost: list[str]
    """The ingredients that the goal needs, and would have to get again."""
    chance: float = 0
    """That a merge brings a unit that the goal needs."""

    @property
    def colour(self) -> theme.Colour:
        return {"hurts": theme.BAD, "spare": theme.MUTED}.get(self.kind, theme.GOOD)


def judge(battle: Battle, command: str) -> Verdict | None:
    """For a merge or a combine. None if no goal is pinned."""
    if (goal := battle.state.goal) is None:
        return None
    held = Counter(army.lasting(battle))  # locked ones too, since a lock is how a player saves one
    tables, (verb, name) = battle.tables, command.split()
    if verb == "combine":
        parts, made = tables.recipes[name].needs, [tables.recipes[name].result]
        if made == [goal]:
            return Verdict("makes", [])
        outcomes = []
    else:
        tier = tables.tiers[tables.units[name].tier]
        parts, made = Counter({name: prices.merge_count(battle, name)}), []
        outcomes = tables.drawable_by_tier.get(tier.merges_into or "", [])
    before = recipe_tree.tree(tables, goal, held)
    after = recipe_tree.tree(tables, goal, held - parts + Counter(made))
    wanted = {step.kind for step in after.walk() if not step.held}
    chance = sum(kind in wanted for kind in outcomes) / max(1, len(outcomes))
    if after.missing().total() > before.missing().total():
        return Verdict(
            "hurts", [kind for kind in parts if kind in before.used() - after.used()], chance
        )
    is_step = any(step.kind in made and not step.held for step in before.walk())
    return Verdict("helps" if is_step else "spare", [], chance)


def verdict_lines(controls: Controls, command: str) -> list[Line]:
    if not (verdict := judge(controls.battle, command)):
        return []
    lines = [Line(_in_words(controls, verdict, f"defense.goal.{verdict.kind}_tip"), verdict.colour)]
    if verdict.chance:
        lines.append(Line(controls.texts("defense.goal.chance", chance=verdict.chance), theme.GOOD))
    return lines


def objection(controls: Controls, command: str) -> str | None:
    """Why a key or a general button won't do this. Its own row in the side panel still does."""
    verdict = judge(controls.battle, command)
    return (
        _in_words(controls, verdict, "defense.goal.kept")
        if verdict and verdict.kind == "hurts"
        else None
    )


def _in_words(controls: Controls, verdict: Verdict, key: str) -> str:
    name = controls.describe.name
    goal, lost = name(controls.battle.state.goal or ""), ", ".join(map(name, verdict.lost))
    return controls.texts(key, goal=goal, parts=lost)
