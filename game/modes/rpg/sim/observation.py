"""What a player can see, as JSON: for `madang run`, and for the bots."""

from game.engine.sim.game import Json, refusal
from game.modes.rpg.content.terrain import MapObject, route
from game.modes.rpg.sim import choices, forecast, party, story
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.commands.exploring import plan_use
from game.modes.rpg.sim.components import Gear, Intent, Poison, Shield, Source, Stun
from game.modes.rpg.sim.quest_log import quest_log


def has_won(adventure: Adventure) -> bool:
    fight = adventure.state.fight
    return adventure.phase == "over" and (not fight or fight.result == "victory")


def observe(adventure: Adventure) -> Json:
    state, phase, fight = adventure.state, adventure.phase, adventure.state.fight
    previews = {
        option.command: {
            source: key,
            "outcomes": _outcomes(adventure, hero, source, key, option.targets),
        }
        for hero, source, key, option in choices.casts(adventure)
    }
    objects = _objects(adventure) if phase == "explore" else []
    walks = ["go {} {}".format(*obj["at"]) for obj in objects if obj["usable"]]
    return {
        "over": phase == "over",
        "won": has_won(adventure),
        "phase": phase,
        "legal": [*previews, *choices.other_commands(adventure), *walks, *choices.picks(adventure)],
        "heroes": [_hero(adventure, hero) for hero in adventure.side("heroes")],
        "skill_choices": [
            {"hero": adventure.fighter(hero).number, **choice.model_dump()}
            for hero, choice in party.offers(adventure)
        ],
        "monsters": [_monster(adventure, monster) for monster in adventure.side("monsters")],
        "encounter": fight.encounter if fight else None,
        "round": fight.round if fight else None,
        "turn": adventure.fighter(fight.queue[0]).number if fight and phase == "battle" else None,
        "previews": previews,
        "level": state.level,
        "xp": state.xp,
        "gold": state.gold,
        "bag": dict(state.bag),
        "area": state.area or None,
        "at": list(state.at) if state.area else None,
        "things": objects,
        "explored": {area: _explored(adventure, area) for area in state.visited if objects},
        "speech": _speech(adventure),
        "choices": [{"text": each.text, "then": each.then} for each in story.on_offer(adventure)],
        "flags": dict(state.flags),
        "quests": _quests(adventure),
        "heard": list(state.heard),
        "cleared": list(state.cleared),
        "shop": state.shop,
        "inn": state.inn,
    }


def _fighter(adventure: Adventure, entity: int) -> Json:
    fighter, stats, world = adventure.fighter(entity), adventure.stats(entity), adventure.world
    statuses = {}
    for key, status in adventure.statuses(entity):
        poison, shield = world.find(key, Poison), world.find(key, Shield)
        points = poison.damage if poison else shield.points if shield else 0
        statuses[status.kind] = {"rounds": status.rounds, "points": points}
    return {
        "id": fighter.kind,
        "hp": fighter.hp,
        "max_hp": stats.hp,
        "attack": stats.attack,
        "magic": stats.magic,
        "defence": stats.defence,
        "statuses": statuses,
    }


def _hero(adventure: Adventure, hero: int) -> Json:
    return {
        **_fighter(adventure, hero),
        "mp": adventure.fighter(hero).mp,
        "max_mp": adventure.stats(hero).mp,
        "skills": party.known_skills(adventure, hero),
        "gear": dict(adventure.world.get(hero, Gear).worn),
    }


def _monster(adventure: Adventure, monster: int) -> Json:
    intent, shown = adventure.world.find(monster, Intent), None
    if intent and adventure.phase == "battle" and not adventure.effects(monster, Stun):
        targets = forecast.intended_targets(adventure, monster, intent)
        outcomes = _outcomes(adventure, monster, "skill", intent.skill, targets)
        shown = {"skill": intent.skill, "then": intent.then, "outcomes": outcomes}
    return {**_fighter(adventure, monster), "intent": shown}


def _outcomes(
    adventure: Adventure, caster: int, source: Source, key: str, targets: list[int]
) -> list[Json]:
    action = adventure.action(source, key)
    return [
        {
            "side": adventure.fighter(outcome.target).side,
            "number": adventure.fighter(outcome.target).number,
            "damage": outcome.hit.damage,
            "absorbed": outcome.hit.absorbed,
            "heal": outcome.heal,
            "mana": outcome.mana,
            "status": outcome.status,
            "cures": outcome.cures,
        }
        for outcome in (forecast.outcome(adventure, caster, action, target) for target in targets)
    ]


def _opens(adventure: Adventure, obj: MapObject) -> bool:
    return not refusal(plan_use, adventure, obj)


def _is_done(adventure: Adventure, obj: MapObject) -> bool:
    if obj.kind in ("npc", "trigger"):
        return not story.has_news(adventure, obj.id)
    return obj.key in adventure.state.cleared


def _objects(adventure: Adventure) -> list[Json]:
    state, ways, shown = adventure.state, adventure.ways(), []
    occupied = adventure.occupied()
    for obj in (obj for obj in adventure.objects() if obj.kind != "scenery"):
        # Of objects that share a cell, walking there uses only one.
        own = (cell for cell in obj.cells if occupied.get(cell) is (obj if obj.blocks else None))
        lengths = {cell: len(route(ways, cell)) for cell in own if cell in ways}
        nearest = min(lengths, key=lengths.__getitem__, default=obj.cells[0])
        shown.append(
            {
                "kind": obj.kind,
                "id": None if obj.kind == "chest" else obj.id,
                "at": list(nearest),
                "steps": lengths.get(nearest),
                "usable": bool(lengths) and state.at not in obj.cells and _opens(adventure, obj),
                "done": _is_done(adventure, obj),
            }
        )
    return shown


def _explored(adventure: Adventure, area: str) -> Json:
    """What a player remembers of an area."""
    objects = adventure.objects(area)

    def left(*kinds: str) -> int:
        return sum(obj.kind in kinds and not _is_done(adventure, obj) for obj in objects)

    return {
        "exits": [each.id for each in objects if each.kind == "door" and _opens(adventure, each)],
        "encounters": sum(obj.kind == "encounter" for obj in objects),
        "strangers": left("npc", "trigger"),
        "chests": left("chest"),
    }


def _quests(adventure: Adventure) -> Json:
    quests = adventure.tables.quests
    return {
        key: {"step": steps[-1] + 1, "text": quests[key].steps[steps[-1]].text, "done": done}
        for key, (steps, done) in quest_log(adventure).items()
    }


def _speech(adventure: Adventure) -> Json | None:
    if adventure.phase != "talk":
        return None
    talk = adventure.state.talks[0]
    speech = story.script(adventure, talk)[talk.line]
    return {"dialogue": talk.dialogue, "who": speech.who, "text": speech.text}
