"""A tiny expedition from a mod, in place of the shipped one: three battles of two waves."""

import json
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from game.engine.content.mods.contents import built_in_tables
from game.engine.content.parsing.reader import read_nodes
from game.engine.sim.match import Match
from game.modes.defense.expedition.library import ExpeditionLibrary
from tests.support.maps import write_map

ICON = "sprites/icons/gold.png"
ENEMIES = {"side": "enemies"}
LEG = {"health": [1, 2], "budget": 6, "reward": 100}
TRINKETS = [f"trinket_{n}" for n in range(24)]


def _relic(*rules, **fields):
    return {"icon": ICON, "price": 40, "rules": list(rules), **fields}


def _count(name):
    return {
        "when": "wave",
        "do": [{"set": {"name": name, "value": f"counter(self, '{name}') + 1"}}],
    }


# The captain's broom wins every battle, and the cadet loses the first unless units are drawn.
TABLES = {
    "enemies": {
        "mote": {"extends": "imp", "health": 5, "speed": 9, "damage": 2, "bounty": 2},
        "lump": {"extends": "mote", "boss": True},
    },
    "buffs": {"stout": {"icon": ICON, "modifiers": [{"stat": "max_health", "times": 2}]}},
    "economies": {"flat": {"extends": "standard", "starting_gold": 100, "interest": 0}},
    "expeditions": {
        "stroll": {
            "ending": "Home.",
            "battles": [LEG, LEG | {"elites": 1}, LEG],
            "economy": "flat",
            "affixes": ["stout"],
            "opening_seconds": 1,
            "wave_seconds": 4,
            "choices": 2,
            "first_relic": 1,
            "skip_gold": 7,
            "veterans": 2,
            "mending_price": 30,
            "score": {"wave": 1, "battle": 10, "wall": 1, "rank": 0.5},
        }
    },
    "places": {
        key: {"map": "lane.json", "enemies": ["mote"], "bosses": ["lump"]}
        for key in ("lane", "alley")
    },
    "commanders": {
        "captain": {"portrait": ICON, "relics": ["broom", "tally"]},
        "cadet": {"portrait": ICON},
        "major": {"portrait": ICON, "relics": ["broom"]},
    },
    "relics": {
        "broom": _relic({"when": "timer", "every": 2, "do": [{"kill": {"to": ENEMIES}}]}, weight=0),
        "tally": _relic(_count("waves_seen"), weight=0),
        "purse": _relic({"when": "spawn", "do": [{"gold": {"amount": 11}}]}, weight=0),
        "jinx": _relic(_count("jinxes"), cursed=True, weight=1),
        **{key: _relic(_count(key)) for key in TRINKETS},
    },
    "twists": {"drizzle": {"gold": 5, "rules": [_count("drizzles")]}},
    "ranks": {"tough": {"enemy_health": 3}, "elite_guard": {"elites": 1}},
    "events": {
        "pedlar": {
            "text": "A pedlar waves.",
            "choices": [
                {"text": "Climb past.", "random_curses": 1},
                {"text": "Buy.", "gold": -20, "wall": -1000, "relic": "purse"},
                {"text": "Buy everything.", "gold": -1_000_000},
                {"text": "Lend a hand.", "lost_veterans": 1, "gold": 50},
            ],
        }
    },
    "achievements": {
        "starry": {"text": "Get stars.", "if": "stars >= 4", "unlocks": {"commanders": ["cadet"]}},
        "tireless": {
            "text": "Last.",
            "if": "endless_wave >= 9",
            "unlocks": {"relics": TRINKETS[:6]},
        },
        "victor": {
            "text": "Win.",
            "if": "won and commander == 'captain' and has('broom')",
            "unlocks": {"commanders": ["major"], "relics": TRINKETS[6:12]},
        },
        "regular": {"text": "Return.", "if": "runs >= 2"},
    },
}
_ADDED_TO = "enemies", "buffs", "economies"


@cache
def _shipped_ids(table):
    return list(read_nodes(built_in_tables()[table]).value)


def tiny_mod(folder, **changes):
    """Each change is a table's rows, whose fields are set. A row that is None is left out."""
    folder.mkdir(parents=True, exist_ok=True)
    write_map(folder / "lane.json")
    for table, own in TABLES.items():
        rows = {} if table in _ADDED_TO else {key: {"remove": True} for key in _shipped_ids(table)}
        for key, change in (dict.fromkeys(own, ()) | changes.get(table, {})).items():
            if change is not None:
                name = {} if table == "economies" else {"name": key.title()}
                rows[key] = name | own.get(key, {}) | dict(change)
        (folder / f"{table}.json").write_text(json.dumps(rows, indent=1), encoding="utf-8")
    return folder


@cache
def _folder():
    return TemporaryDirectory()


@cache
def tiny():
    """The unchanged mod's folder. No test may write in it."""
    return tiny_mod(Path(_folder().name) / "tiny")


@cache
def tiny_library():
    return ExpeditionLibrary.load([tiny()])


@cache
def tiny_rules(commander="captain", rank=0):
    return tiny_library().rules(commander, str(rank))


def play(match, until=lambda state: False):
    """Takes the first of each offer. It stops at the end, or at the first state that is wanted."""
    while not match.game.over and not until(state := match.game.observe()):
        match.send("choose 1" if state["offer"] else "wait 4")
    return match


def finished(rules, seed=1):
    return play(Match.start(rules, seed))
