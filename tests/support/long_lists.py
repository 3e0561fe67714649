"""Tables in which every list is as long as its schema allows, or else a few dozen long."""

from tests.support.defense import shipped

MANY = 32
LONG = "A description that goes on and on. " * 20
EVERY = {"seconds": 1, "every": 1, "radius": 1, "share": 0.5, "chance": 0.5, "amount": 0.5}


def ids(prefix, count=MANY):
    return [f"{prefix}{number}" for number in range(count)]


def copies(prefix, parent, count=MANY, **fields):
    return {key: {"extends": parent, "name": key.title(), **fields} for key in ids(prefix, count)}


def abilities(table, **values):
    """One of each that the rows of this table have."""
    rows, known = getattr(shipped().tables, table).values(), EVERY | values
    return {
        name: {field: known.get(field, 1) for field in params}
        | ({"amount": 1} if name == "wall_repair" else {})
        for row in rows
        for name, params in row.abilities.items()
    }


def defense():
    tiers, commons, parts = ids("tier", 12), ids("unit"), ids("part", 8)
    units = copies("unit", "archer") | copies("part", "hunter", 8) | copies("made", "hunter")
    units |= {f"of_{tier}": {"extends": "archer", "tier": tier} for tier in tiers}
    powers = abilities("units", stat="speed", status="slowed")
    units["king"] = {"extends": "phoenix", "job": LONG, "hits_flying": False, "abilities": powers}
    bonuses = [{"kinds": kinds, "buff": "slowed"} for kinds in range(1, 6)]
    families = copies("family", "garrison", 20, name=LONG[:60], bonuses=bonuses)
    for key in commons:
        units[key]["tags"] = list(families)
    recipes = {
        key: {"result": key, "ingredients": commons[4 * n :][:4] * 2} for n, key in enumerate(parts)
    }
    recipes |= {key: {"result": key, "ingredients": ["king"] * 8} for key in ids("made")}
    recipes["king"] = {"result": "king", "ingredients": parts}
    enemies = copies(
        "foe", "boar", 50, armour=0.5, ward=0.5, tenacity=0.5, flying=True, advice=LONG
    )
    enemies["foe0"]["abilities"] = abilities("enemies", enemy="rat")
    waves = [[{"enemy": enemy, "count": 150} for enemy in enemies], *[[{"enemy": "foe0"}]] * 99]
    five = dict.fromkeys(["common", "rare", "epic", "legendary", "mythic"], 1)
    odds = [{"weights": five}, {"weights": five | dict.fromkeys(tiers, 7)}] * 2
    return {
        "tiers": copies("tier", "rare", 12, merge_count=10),
        "units": units,
        "families": families,
        "recipes": recipes,
        "enemies": enemies,
        "stages": {"fields": {"waves": waves, "description": LONG, "wall": 10**9}}
        | copies("stage", "fields", 11),
        "difficulties": copies("level", "hard", 7),
        "economies": {"standard": {"odds": odds, "interest_limit": 10**9}},
    }


def rpg():
    statuses, goods = ids("status"), ids("good")
    skills = {
        f"skill{n}": {
            "name": f"Skill {n}",
            "text": LONG,
            "target": "self",
            "status": {"id": status, "rounds": 99},
            "cure": {"statuses": ["stun"] * MANY},
        }
        for n, status in enumerate(statuses)
    }
    traits = {"affinity": dict.fromkeys(ids("element"), 2), "immune": ids("ward")}
    known = dict.fromkeys(skills, 1) | dict.fromkeys(ids("later"), 2)
    monsters = copies(
        "foe", "viper", 5, size=2.5, hp=1, attack=0, xp=9, moves=[{"skill": "guard"}], **traits
    )
    monsters["foe2"]["size"] = 0.25
    return {
        "elements": copies("element", "fire"),
        "statuses": copies("status", "poison") | copies("ward", "poison"),
        "skills": skills | copies("later", "attack"),
        "items": copies("good", "rice_cake"),
        "heroes": {"arin": {"skills": known, "hp": 10**6, "mp": 10**6, **traits}},
        "monsters": monsters,
        "encounters": {"goblin_toll": {"monsters": list(monsters)}},
        "shops": {"village_shop": {"wares": goods, "greeting": LONG}},
        "campaigns": {"stolen_sun": {"items": dict.fromkeys(goods, 99), "party": ["arin"]}},
        "dialogues": {"opening": {"lines": [{"who": "elder", "text": LONG}] * 2}},
    }


def table_games():
    spawns = [{"tile": 1 << power, "weight": 1} for power in range(33, 41)]
    longest = {
        "points": 999,
        "rounds": 15,
        "wins": 15,
        "extra_rounds": 5,
        "lamps": list(range(0, 999, 100)),
    }
    return {
        "boards": {"classic": {"spawns": spawns, "starting_tiles": 8}}
        | copies("board", "huge", 40),
        "bidding_rules": {"classic": longest} | copies("rules", "classic", about=LONG),
    }
