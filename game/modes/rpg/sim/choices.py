"""The commands that would be accepted now."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.engine.sim.game import refusal
from game.modes.rpg.sim import forecast, party, story
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.commands import COMMANDS, SHORTHANDS, plan
from game.modes.rpg.sim.commands.learning import learn_command
from game.modes.rpg.sim.components import Gear, Source


@dataclass(frozen=True)
class TargetOption:
    """One way to use a skill or an item."""

    command: str
    targets: list[int]


def target_options(adventure: Adventure, hero: int, source: Source, key: str) -> list[TargetOption]:
    """Every option, whether or not it would be accepted."""
    action = adventure.action(source, key)
    short = source == "skill" and key in SHORTHANDS and adventure.state.fight
    command = key if short else f"{source} {key}"
    if not action.takes_target:
        return [TargetOption(command, forecast.candidates(adventure, hero, action.target))]
    side = adventure.side(forecast.aimed_side(adventure, hero, action.target))
    return [TargetOption(f"{command} {number}", [entity]) for number, entity in enumerate(side, 1)]


def available_actions(adventure: Adventure, hero: int) -> list[tuple[Source, str]]:
    skills: list[tuple[Source, str]] = [("skill", k) for k in party.known_skills(adventure, hero)]
    return skills + [("item", k) for k in adventure.state.bag if adventure.tables.items[k].use]


def casts(adventure: Adventure) -> Iterator[tuple[int, Source, str, TargetOption]]:
    fight, phase = adventure.state.fight, adventure.phase
    if phase not in COMMANDS["skill"].phases:
        return
    for hero in fight.queue[:1] if fight else adventure.side("heroes"):
        for source, key in available_actions(adventure, hero):
            for option in target_options(adventure, hero, source, key):
                if not refusal(plan, adventure, option.command):
                    yield hero, source, key, option


def other_commands(adventure: Adventure) -> list[str]:
    """The legal commands other than casts, picks and `go`."""
    state, phase = adventure.state, adventure.phase
    tried = [verb for verb, command in COMMANDS.items() if not command.usage]
    tried += [f"choose {number}" for number, _ in enumerate(story.on_offer(adventure), 1)]
    if state.shop:
        tried += [f"buy {ware}" for ware in adventure.tables.shops[state.shop].wares]
        tried += [f"sell {item}" for item in state.bag]
    if phase in COMMANDS["equip"].phases:
        for number, hero in enumerate(adventure.side("heroes"), 1):
            tried += [f"equip {item} {number}" for item in state.bag]
            tried += [f"unequip {slot} {number}" for slot in adventure.world.get(hero, Gear).worn]
    return [command for command in tried if not refusal(plan, adventure, command)]


def picks(adventure: Adventure) -> list[str]:
    offers = party.offers(adventure) if adventure.phase != "over" else []
    return [learn_command(adventure, hero, key) for hero, choice in offers for key in choice.skills]
