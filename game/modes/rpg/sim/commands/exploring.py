"""Walking, using a map object by walking into it, and reading a dialogue."""

from functools import partial
from itertools import pairwise

from game.engine.sim.commands import Execute
from game.engine.sim.game import RefusedError
from game.modes.rpg.content.conversation import can_end
from game.modes.rpg.content.terrain import Cell, MapObject, beside, heading, route
from game.modes.rpg.sim import party, story
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.events import Walked


def step(adventure: Adventure, direction: str) -> Execute:
    cell = beside(adventure.state.at, direction)
    if cell not in adventure.terrain.floor and cell not in adventure.occupied():
        raise RefusedError("rpg.refusal.wall")
    return _walk(adventure, [cell])


def go(adventure: Adventure, column: str, row: str) -> Execute:
    if not all(word.isascii() and word.isdigit() and len(word) < 10 for word in (column, row)):
        raise RefusedError("refusal.usage", usage="go COLUMN ROW")
    goal, ways = (int(column), int(row)), adventure.ways()
    if goal == adventure.state.at:
        raise RefusedError("rpg.refusal.already_there")
    if goal not in ways:
        raise RefusedError("rpg.refusal.no_way")
    return _walk(adventure, route(ways, goal))


def _walk(adventure: Adventure, cells: list[Cell]) -> Execute:
    state, obj = adventure.state, adventure.occupied().get(cells[-1])
    use = plan_use(adventure, obj) if obj else None
    walked = cells[:-1] if obj else cells
    triggers = [each for each in adventure.objects() if each.kind == "trigger"]
    for steps, (last, cell) in enumerate(pairwise([state.at, *walked]), 1):
        if entered := [each for each in triggers if cell in each.cells and last not in each.cells]:
            cells = walked = cells[:steps]  # a trigger ends the walk
            use = partial(story.step_on, adventure, entered)
            break
    facing = heading(*[state.at, *cells][-2:])

    def execute() -> None:
        state.facing = facing
        if walked:
            state.at = walked[-1]
            adventure.events.append(Walked(walked))
        if use:
            use()

    return execute


def plan_use(adventure: Adventure, obj: MapObject) -> Execute:
    match obj.kind:
        case "door":
            return _pass_door(adventure, obj)
        case "chest":
            return _open_chest(adventure, obj)
        case "npc":
            return partial(story.start_dialogue, adventure, obj.id)
        case "encounter":
            return partial(story.challenge, adventure, obj)
        case "shop" | "inn":
            return partial(setattr, adventure.state, obj.kind, obj.id)
        case "trigger":
            return partial(story.step_on, adventure, [obj])
        case "scenery":
            raise RefusedError("rpg.refusal.wall")


def _pass_door(adventure: Adventure, door: MapObject) -> Execute:
    if not adventure.scenario.leads_somewhere(door):
        raise RefusedError("rpg.refusal.dead_door")
    if door.needs and door.needs not in adventure.state.bag:
        raise RefusedError("rpg.refusal.locked", item=adventure.tables.items[door.needs].name)
    return partial(story.enter, adventure, door.id, door.start)


def _open_chest(adventure: Adventure, chest: MapObject) -> Execute:
    if chest.key in adventure.state.cleared:
        raise RefusedError("rpg.refusal.empty_chest")

    def execute() -> None:
        adventure.state.cleared.append(chest.key)
        party.receive(adventure, {chest.id: chest.count} if chest.id else {}, chest.gold)

    return execute


def advance(adventure: Adventure) -> Execute:
    if adventure.phase == "victory":
        return partial(story.finish_victory, adventure)
    talk = adventure.state.talks[0]
    if talk.line + 1 < len(story.script(adventure, talk)):
        return partial(setattr, talk, "line", talk.line + 1)
    if choices := story.on_offer(adventure):
        raise RefusedError("rpg.refusal.choose", last=len(choices))
    return partial(story.finish_talk, adventure)


def skip(adventure: Adventure) -> Execute:
    """It stops at a question, unless no answers would ever end the conversation."""
    talk, choices = adventure.state.talks[0], story.coming_choices(adventure)
    last = len(story.script(adventure, talk)) - 1
    if choices and talk.line < last:
        return partial(setattr, talk, "line", last)
    if choices and can_end(adventure.tables, talk.dialogue, adventure.facts()):
        raise RefusedError("rpg.refusal.choose", last=len(choices))
    return partial(story.finish_talk, adventure)


def choose(adventure: Adventure, word: str) -> Execute:
    numbered = {str(number): each for number, each in enumerate(story.on_offer(adventure), 1)}
    if not numbered:
        raise RefusedError("rpg.refusal.no_choices")
    if word not in numbered:
        raise RefusedError("rpg.refusal.no_such.choice", word=word, last=len(numbered))
    return partial(story.finish_talk, adventure, numbered[word])
