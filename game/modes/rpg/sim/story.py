"""Story progress: starting a game, entering areas, dialogues and encounters."""

from collections.abc import Iterable

from game.modes.rpg.content import conversation
from game.modes.rpg.content.conditions import holds
from game.modes.rpg.content.conversation import battle_key
from game.modes.rpg.content.quest_rows import Choice
from game.modes.rpg.content.schema import Person, Speech
from game.modes.rpg.content.terrain import Cell, MapObject
from game.modes.rpg.sim import battles, party
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Gear
from game.modes.rpg.sim.events import Entered, HandedOver, Joined
from game.modes.rpg.sim.quest_log import quest_log
from game.modes.rpg.sim.state import Fight, Talk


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
    enter(adventure, area)
    ways = adventure.ways()
    inns = (cell for obj in adventure.objects() if obj.kind == "inn" for cell in obj.cells)
    state.respawn_point = area, next((ways[cell] for cell in inns if cell in ways), state.at)


def enter(adventure: Adventure, area: str, start: str = "") -> None:
    cell = adventure.scenario.terrains[area].start(adventure.facts(), start)
    arrive(adventure, area, cell)
    step_on(adventure, triggers_at(adventure, cell))


def arrive(adventure: Adventure, area: str, cell: Cell) -> None:
    state = adventure.state
    state.area, state.at = area, cell
    adventure.events.append(Entered(area))
    if area not in state.visited:
        state.visited.append(area)
        start_dialogue_once(adventure, adventure.tables.areas[area].arrival)


def step_on(adventure: Adventure, triggers: Iterable[MapObject]) -> None:
    for trigger in triggers:
        if trigger.once:
            adventure.state.cleared.append(trigger.key)
        start_dialogue(adventure, trigger.id)


def reset_triggers(adventure: Adventure, unwon: Fight) -> None:
    """A `once` trigger that has led to this battle comes back, or it could never be won."""
    state = adventure.state
    for obj in adventure.terrain.objects:
        if obj.once and obj.key in state.cleared and state.at in obj.cells:
            onward = conversation.reachable(adventure.tables, obj.id)
            if unwon.object_key in map(battle_key, onward):
                state.cleared.remove(obj.key)


def triggers_at(adventure: Adventure, cell: Cell) -> list[MapObject]:
    return [obj for obj in adventure.objects() if obj.kind == "trigger" and cell in obj.cells]


def start_dialogue(adventure: Adventure, dialogue: str) -> None:
    talks = adventure.state.talks
    talks.append(Talk(dialogue, again=dialogue in adventure.state.heard))
    if len(talks) == 1:
        _begin_talk(adventure)


def start_dialogue_once(adventure: Adventure, dialogue: str | None) -> None:
    if dialogue and spoken_for(adventure, dialogue) not in adventure.state.heard:
        start_dialogue(adventure, dialogue)


def spoken_for(adventure: Adventure, dialogue: str) -> str:
    return conversation.spoken_for(adventure.tables, dialogue, adventure.facts())


def face_of(adventure: Adventure, npc: MapObject) -> Person | None:
    tables = adventure.tables
    return tables.face_of(npc.id) or tables.face_of(spoken_for(adventure, npc.id))


def has_news(adventure: Adventure, dialogue: str) -> bool:
    facts, cleared = adventure.facts(), adventure.state.cleared
    return conversation.has_news(adventure.tables, dialogue, facts, cleared)


def _begin_talk(adventure: Adventure) -> None:
    """`instead` is decided only now, since the dialogues before it may have set flags."""
    talks = adventure.state.talks
    if talks and (key := spoken_for(adventure, talks[0].dialogue)) != talks[0].dialogue:
        talks[0] = Talk(key, again=key in adventure.state.heard)


def script(adventure: Adventure, talk: Talk) -> list[Speech]:
    """The facts change only when a dialogue ends, so this stays the same while it is spoken."""
    dialogue, facts = adventure.tables.dialogues[talk.dialogue], adventure.facts()
    lines = dialogue.again if talk.again and dialogue.again else dialogue.lines
    return [line for line in lines if holds(line.if_, facts)]


def coming_choices(adventure: Adventure) -> list[Choice]:
    """The choices that the dialogue under way offers with its last line."""
    dialogue = adventure.tables.dialogues[adventure.state.talks[0].dialogue]
    return conversation.on_offer(dialogue, adventure.facts())


def on_offer(adventure: Adventure) -> list[Choice]:
    if adventure.phase != "talk":
        return []
    talk = adventure.state.talks[0]
    return coming_choices(adventure) if talk.line + 1 == len(script(adventure, talk)) else []


def finish_talk(adventure: Adventure, choice: Choice | None = None) -> None:
    state, tables, facts = adventure.state, adventure.tables, adventure.facts()
    key = state.talks.pop(0).dialogue
    dialogue, exchange = tables.dialogues[key], conversation.exchange(tables, key, facts)
    state.flags = dict(conversation.after(tables, key, choice, facts).flags)
    if key not in state.heard:
        state.heard.append(key)
    _hand_over(adventure, exchange.taken, exchange.paid)
    party.receive(adventure, exchange.items, exchange.gold)
    for kind in exchange.heroes:
        party.add_hero(adventure, kind)
        adventure.events.append(Joined(kind))
    if choice and choice.then:
        state.talks.insert(0, Talk(choice.then, again=choice.then in state.heard))
    _begin_talk(adventure)
    if dialogue.battle and (dialogue.repeats or battle_key(key) not in state.cleared):
        _challenge(adventure, battle_key(key), dialogue.battle)
    _fight_if_challenged(adventure)
    _start_epilogues(adventure)


def _hand_over(adventure: Adventure, items: dict[str, int], gold: int) -> None:
    """Items come out of the bag first, and then off the heroes."""
    adventure.state.gold -= gold
    for item, count in items.items():
        for hero in adventure.side("heroes"):
            worn = adventure.world.get(hero, Gear).worn
            slot = next((slot for slot in worn if worn[slot] == item), None)
            if slot and adventure.state.bag.get(item, 0) < count:
                party.add_item(adventure, worn.pop(slot))
                party.update_stats(adventure, hero)
        party.add_item(adventure, item, -count)
    if items or gold:
        adventure.events.append(HandedOver(items, gold))


def challenge(adventure: Adventure, obj: MapObject) -> None:
    _challenge(adventure, obj.key, obj.id)
    _fight_if_challenged(adventure)


def _challenge(adventure: Adventure, key: str, encounter: str) -> None:
    adventure.state.challenge = key
    before = adventure.tables.encounters[encounter].before
    if all(talk.dialogue != before for talk in adventure.state.talks):
        start_dialogue_once(adventure, before)


def _fight_if_challenged(adventure: Adventure) -> None:
    """There is no battle if the talking has made the monsters go."""
    state = adventure.state
    if state.challenge and not state.talks:
        key, state.challenge = state.challenge, None
        fights = {battle_key(k): each.battle for k, each in adventure.tables.dialogues.items()}
        fights |= {obj.key: obj.id for obj in adventure.objects() if obj.kind == "encounter"}
        if encounter := fights.get(key):
            battles.begin(adventure, encounter, key)


def finish_victory(adventure: Adventure) -> None:
    encounter, campaign = battles.end(adventure).encounter, adventure.tables.campaign
    party.recover(adventure)
    start_dialogue_once(adventure, adventure.tables.encounters[encounter].after)
    if encounter == campaign.goal:
        adventure.state.goal_reached = True
        start_dialogue_once(adventure, campaign.ending)
    _start_epilogues(adventure)


def _start_epilogues(adventure: Adventure) -> None:
    """They wait for the ending, since an answer in it may move a quest on. A quest has one."""
    state = adventure.state
    if not state.goal_reached or state.talks or state.fight:
        return
    for key, progress in quest_log(adventure).items():
        epilogues = [step.epilogue for step in adventure.tables.quests[key].steps]
        if not any(each in state.heard for each in epilogues):
            start_dialogue_once(adventure, epilogues[progress.steps[-1]])
