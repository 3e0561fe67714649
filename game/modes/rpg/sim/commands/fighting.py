"""Skills and items, in battle and on the map; and the ways out of a battle."""

from game.engine.sim.commands import Execute, one_of
from game.engine.sim.game import RefusedError
from game.modes.rpg.sim import battles, forecast, party, story
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.commands.arguments import fighter_numbered, held_item
from game.modes.rpg.sim.components import Cast, Source
from game.modes.rpg.sim.events import Fled, Rested
from game.modes.rpg.sim.systems.casts import begin_cast


def skill(adventure: Adventure, word: str, number: str | None = None) -> Execute:
    key = one_of(word, adventure.tables.skills)
    row = adventure.tables.skills[key]
    able = [hero for hero in _able_heroes(adventure) if key in party.known_skills(adventure, hero)]
    if not able:
        name = adventure.creature(_able_heroes(adventure)[0]).name
        reason = "not_known" if adventure.state.fight else "known_by_none"
        raise RefusedError(f"rpg.refusal.{reason}", name=name, skill=row.name)
    caster = max(able, key=lambda hero: adventure.fighter(hero).mp)
    if (mp := adventure.fighter(caster).mp) < row.mp:
        name = adventure.creature(caster).name
        raise RefusedError("rpg.refusal.mp", skill=row.name, cost=row.mp, name=name, mp=mp)
    return _cast(adventure, caster, "skill", key, number)


def item(adventure: Adventure, word: str, number: str | None = None) -> Execute:
    key = held_item(adventure, word)
    if not adventure.tables.items[key].use:
        raise RefusedError("rpg.refusal.no_use", item=adventure.tables.items[key].name)
    return _cast(adventure, _able_heroes(adventure)[0], "item", key, number)


def _able_heroes(adventure: Adventure) -> list[int]:
    fight = adventure.state.fight
    return fight.queue[:1] if fight else adventure.side("heroes")


def _cast(
    adventure: Adventure, caster: int, source: Source, key: str, number: str | None
) -> Execute:
    action, on_map = adventure.action(source, key), not adventure.state.fight
    # On the map a skill that gives MP, as Guard does, would give it without end.
    restores = action.heal or (action.mana and source == "item")
    if on_map and (action.hostile or action.damage or not restores):
        raise RefusedError("rpg.refusal.battle_only")
    targets = forecast.candidates(adventure, caster, action.target)
    if action.takes_target:
        side = forecast.aimed_side(adventure, caster, action.target)
        if number is None:
            raise RefusedError(f"rpg.refusal.whom.{side}", last=len(adventure.side(side)))
        target = fighter_numbered(adventure, side, number)
        if target not in targets:
            reason = "standing" if action.target == "fallen" else "fallen"
            raise RefusedError(f"rpg.refusal.{reason}", name=adventure.creature(target).name)
        taunter = forecast.taunter_among(adventure, targets) if action.hostile else None
        if taunter and taunter != target:
            raise RefusedError("rpg.refusal.lured", name=adventure.creature(taunter).name)
        targets = [target]
    elif number is not None:
        raise RefusedError("rpg.refusal.no_target")
    if on_map:
        outcomes = [forecast.outcome(adventure, caster, action, target) for target in targets]
        if not any(outcome.heal or outcome.mana for outcome in outcomes):
            raise RefusedError("rpg.refusal.not_needed")

    def execute() -> None:
        begin_cast(adventure, Cast(caster, source, key, targets))
        battles.proceed(adventure)

    return execute


def flee(adventure: Adventure) -> Execute:
    if adventure.scenario.encounter_id:
        raise RefusedError("rpg.refusal.nowhere_to_flee")
    assert adventure.state.fight
    if adventure.tables.encounters[adventure.state.fight.encounter].boss:
        raise RefusedError("rpg.refusal.boss")

    def execute() -> None:
        story.reset_triggers(adventure, battles.end(adventure))
        adventure.events.append(Fled())

    return execute


def retry(adventure: Adventure) -> Execute:
    def execute() -> None:
        fight = battles.rewind(adventure)
        battles.begin(adventure, fight.encounter, fight.object_key)

    return execute


def return_to_inn(adventure: Adventure) -> Execute:
    def execute() -> None:
        story.reset_triggers(adventure, battles.rewind(adventure))
        party.restore_all(adventure)
        story.arrive(adventure, *adventure.state.respawn_point)
        adventure.events.append(Rested())

    return execute
