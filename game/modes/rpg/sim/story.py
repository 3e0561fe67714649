"""Story progress: starting a game, entering areas, dialogues and encounters."""

from game.modes.rpg.content.schema import MAX_PARTY, Speech
from game.modes.rpg.content.terrain import Cell, MapObject
from game.modes.rpg.sim import battles, party
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.events import Entered, Joined
from game.modes.rpg.sim.state import Talk


def start_game(adventure: Adventure) -> None:
    scenario, tables, state = adventure.scenario, adventure.tables, adventure.state
    campaign, trial = tables.campaign, scenario.trial
    heroes, level = (tables.full_party, trial.level) if trial else (campaign.party, 1)
    encounter = tables.encounters[scenario.encounter_id] if scenario.encounter_id else None
    if encounter:
        heroes, level = encounter.party or tables.full_party, encounter.level
    if not (encounter and encounter.party):
        state.gold, state.bag = campaign.gold, dict(campaign.items)
    state.level, state.xp = level, [0, *campaign.level_xp][:level][-1]
    for kind in heroes:
        party.add_hero(adventure, kind)
    if scenario.encounter_id:
        battles.begin(adventure, scenario.encounter_id)
        return
    if not trial:
        start_dialogue_once(adventure, campaign.opening)
    area = trial.area if trial else campaign.area
    arrive(adventure, area, scenario.terrains[area].start())
    ways = adventure.ways()
    inns = (cell for obj in adventure.objects() if obj.kind == "inn" for cell in obj.cells)
    state.respawn_point = area, next((ways[cell] for cell in inns if cell in ways), state.at)


def arrive(adventure: Adventure, area: str, cell: Cell) -> None:
    state = adventure.state
    state.area, state.at = area, cell
    adventure.events.append(Entered(area))
    if area not in state.visited:
        state.visited.append(area)
        start_dialogue_once(adventure, adventure.tables.areas[area].arrival)


def start_dialogue(adventure: Adventure, dialogue: str) -> None:
    adventure.state.talks.append(Talk(dialogue, again=dialogue in adventure.state.heard))


def start_dialogue_once(adventure: Adventure, dialogue: str | None) -> None:
    if dialogue and dialogue not in adventure.state.heard:
        start_dialogue(adventure, dialogue)


def script(adventure: Adventure, talk: Talk) -> list[Speech]:
    dialogue = adventure.tables.dialogues[talk.dialogue]
    return dialogue.again if talk.again and dialogue.again else dialogue.lines


def finish_talk(adventure: Adventure) -> None:
    state = adventure.state
    key = state.talks.pop(0).dialogue
    if key not in state.heard:
        state.heard.append(key)
        dialogue = adventure.tables.dialogues[key]
        party.receive(adventure, dict(dialogue.items), dialogue.gold)
        for kind in dialogue.joins:
            present = [adventure.fighter(hero).kind for hero in adventure.side("heroes")]
            if kind not in present and len(present) < MAX_PARTY:
                party.add_hero(adventure, kind)
                adventure.events.append(Joined(kind))
    _fight_if_challenged(adventure)


def challenge(adventure: Adventure, obj: MapObject) -> None:
    adventure.state.challenge = obj.key
    start_dialogue_once(adventure, adventure.tables.encounters[obj.id].before)
    _fight_if_challenged(adventure)


def _fight_if_challenged(adventure: Adventure) -> None:
    state = adventure.state
    if state.challenge and not state.talks:
        key, state.challenge = state.challenge, None
        for obj in (obj for obj in adventure.objects() if obj.key == key):
            battles.begin(adventure, obj.id, key)


def finish_victory(adventure: Adventure) -> None:
    encounter, campaign = battles.end(adventure).encounter, adventure.tables.campaign
    party.recover(adventure)
    start_dialogue_once(adventure, adventure.tables.encounters[encounter].after)
    if encounter == campaign.goal:
        adventure.state.goal_reached = True
        start_dialogue_once(adventure, campaign.ending)
