"""Which merge or recipe a player most likely means, and what each one would cost the army."""

from dataclasses import replace

from game.engine.gui import Behaviour, Line, Tip
from game.modes.defense.sim import prices
from game.modes.defense.sim.observation import is_affordable
from game.modes.defense.view.advice import bonuses, goal
from game.modes.defense.view.controls import Controls


def ranked(controls: Controls, only: str = "") -> list[str]:
    """Steps toward the goal come first, and what hurts it last. A merge spares the bonuses."""
    battle = controls.battle

    def order(command: str) -> tuple[int, bool, bool]:
        verdict, is_merge = goal.judge(battle, command), command.startswith("merge")
        place = ("makes", "helps", "spare", "hurts").index(verdict.kind) if verdict else 0
        return place, is_merge, is_merge and bool(bonuses.swing_of(battle, command).lost)

    return sorted(controls.combinations(only), key=order)


def ingredients(controls: Controls, command: str) -> list[str]:
    verb, name, *_ = command.split()
    if verb == "combine":
        return controls.tables.recipes[name].ingredients
    return [name] * prices.merge_count(controls.battle, name)


def at_selection(controls: Controls, command: str) -> str:
    """The result takes the selected unit's slot, if that unit is one of the ingredients."""
    unit = controls.selected
    is_used = unit and not unit.locked and unit.kind in ingredients(controls, command)
    return f"{command} {controls.selected_slot}" if is_used else command


def make_best(controls: Controls, verb: str) -> str | None:
    """Merges the selected unit, or else makes the first of the list. Returns why it doesn't."""
    commands, unit = ranked(controls, verb), controls.selected
    if unit and not unit.locked and (own := f"merge {unit.kind}") in commands:
        commands.insert(0, own)
    commands.sort(key=lambda each: not is_affordable(controls.battle, each))
    if best := next((each for each in commands if not goal.objection(controls, each)), None):
        controls.send(at_selection(controls, best))
        return None
    if commands:
        return goal.objection(controls, commands[0])
    return controls.texts(f"defense.notice.nothing_to_{verb}")


def behaviour(
    controls: Controls, name: str, command: str, tip: Tip, key: str | None = None
) -> Behaviour:
    """For a button that sends a merge or a combine. Its tooltip says what that would change."""

    def lines() -> list[Line]:
        if controls.refusal(command):
            return [*tip()]
        verdict = goal.verdict_lines(controls, command)
        return [*tip(), *verdict, *bonuses.combination_lines(controls, command)]

    made = controls.behaviour(name, command, lines, key)
    return replace(made, action=lambda: controls.send(at_selection(controls, command)))


def merge_button(controls: Controls, kind: str, tip: Tip, key: str | None = None) -> Behaviour:
    """It is greyed while it would use up what the goal needs."""
    command = f"merge {kind}"

    def refusal() -> str | None:
        reason = controls.refusal(at_selection(controls, command))
        return reason or goal.objection(controls, command)

    def lines() -> list[Line]:
        return [*tip()] if refusal() else [*made.tip()] if made.tip else []

    made = behaviour(controls, "merge", command, tip, key)
    return replace(made, refusal=refusal, tip=lines)
