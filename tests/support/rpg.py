"""RPG games from the shipped data and small mods, and tiny areas in real Tiled files."""

import json
from functools import cache

import pytest
from PIL import Image

from game.engine.content.texts import load_texts
from game.engine.sim.game import RefusedError
from game.engine.sim.match import Match
from game.modes.rpg.mode import MODE
from tests.support.commands import write_mod
from tests.support.maps import write_map

TEXTS = load_texts()
# With this table of areas, no shipped map has to be read.
ONE_AREA = "town: {map: maps/try.tmj, darkness: 0}\n" + "".join(
    f"{area}: {{remove: true}}\n" for area in ("forest", "mine", "peak", "palace")
)
FETCH_QUEST = {
    "items": "ring: {name: Ring, slot: charm, bonus: {defence: 1}}",
    "dialogues": """
    ask_for_ring:
      instead: [{if: "flag('ring_returned')", then: wearing}]
      lines: [{who: elder, text: "Did you find my ring?"}]
      sets: {asked: 1}
      choices:
        - {text: Here it is., if: "has('ring')", then: ring_returned}
        - {text: Not yet.}
    ring_returned:
      lines: [{who: elder, text: Thank you.}]
      takes: {ring: 1}
      gold: 50
      sets: {ring_returned: 1}
    wearing:
      lines: [{who: elder, text: It fits.}]
    """,
    "quests": """
    ring:
      name: The Ring
      steps:
        - {if: flag('asked'), text: Find it.}
        - {if: has('ring'), text: Bring it back.}
        - {if: flag('ring_returned') == 1, text: Returned., done: true}
    """,
}


@cache
def shipped(encounter=None):
    return MODE.load(encounter=encounter)[0]


def duel(folder, monsters, skills="{}", hero="", seed=1, **tables):
    """The classic hero (100 HP, attack 10, magic 50) against new monsters, by their fields."""
    sprite = "sprites/rpg/monsters/goblin.png"
    rows = [
        f"m{n}: {{name: M{n}, sprite: {sprite}, {fields}}}" for n, fields in enumerate(monsters)
    ]
    ids = ", ".join(f"m{n}" for n in range(len(monsters)))
    mod = write_mod(
        folder / "duel",
        monsters="\n".join(rows),
        heroes=f"hero: {{skills: {skills}, {hero}}}",
        encounters=f"duel: {{name: Duel, party: [hero], monsters: [{ids}]}}",
        **{name.removeprefix("new_"): text for name, text in tables.items()},
    )
    return Match.start(MODE.load(mods=[mod], encounter="duel")[0], seed)


def send(match, *commands):
    for command in commands:
        match.send(command)
    return match.game.observe()


def refusal(match, command):
    """Its reason, having seen that it changes nothing and that `check` agrees."""
    before = match.game.snapshot()
    with pytest.raises(RefusedError) as raised:
        match.send(command)
    assert match.game.snapshot() == before
    assert match.game.check(command) == raised.value.reason
    return TEXTS.say(raised.value.reason)


def play_until(match, condition, bot_name="planner"):
    bot = MODE.ai.bots[bot_name](match.rules)
    for _ in range(5000):
        if condition(seen := match.game.observe()):
            return seen
        match.send(bot(seen))
    raise AssertionError("it never happened")


def campaign_at(condition, bot_name="planner", seed=1):
    match = Match.start(shipped(), seed)
    play_until(match, condition, bot_name)
    return match


def thing(kind, column, row, name="", **properties):
    types = {int: "int", str: "string", bool: "bool"}
    listed = [{"name": k, "type": types[type(v)], "value": v} for k, v in properties.items()]
    place = {"x": 32 * column + 16, "y": 32 * row + 16, "point": True}
    return {"type": kind, "name": name, **place, "properties": listed}


def write_area(path, objects, walls=(), **fields):
    """10 x 5 tiles, solid on the given cells."""
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGBA", (32, 32), "grey").save(path.with_name("rock.png"))
    solid = {"id": 0, "properties": [{"name": "solid", "type": "bool", "value": True}]}
    tileset = {"firstgid": 1, "name": "rock", "image": "rock.png", "tiles": [solid]}
    tileset |= dict.fromkeys(("tilewidth", "tileheight", "imagewidth", "imageheight"), 32)
    data = [int((column, row) in walls) for row in range(5) for column in range(10)]
    layer = {"type": "tilelayer", "name": "rocks", "width": 10, "height": 5, "data": data}
    tilesets = [tileset | {"columns": 1, "tilecount": 1}]
    return write_map(path, objects, [layer], type="map", tilesets=tilesets, **fields)


def trial(path, objects, walls=(), **fields):
    file = write_area(path / "try.tmj", objects, walls, **fields)
    return Match.start(MODE.load(map=file)[0], 1)


def say(key, fields=""):
    """A row of dialogues with one line, which is its id."""
    return f"{key}: {{lines: [{{who: elder, text: {key}}}], {fields}}}\n"


def when(condition, obj):
    stated = {"name": "if", "type": "string", "value": condition}
    return obj | {"properties": [*obj.get("properties", []), stated]}


def boulder(column, row):
    """A solid tile object with no class."""
    return {"gid": 1, "x": 32 * column, "y": 32 * row + 32, "width": 32, "height": 32}


def quest_trial(folder, objects, walls=(), start=None, **tables):
    """A playtest of a mod's map, from column 1 of row 2."""
    file = write_area(folder / "maps" / "try.tmj", [start or thing("start", 1, 2), *objects], walls)
    mod = write_mod(folder, areas=ONE_AREA, **tables)
    return Match.start(MODE.load(mods=[mod], map=file)[0], 1)


def through_json(value):
    return json.loads(json.dumps(value))
