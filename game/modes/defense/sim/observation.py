"""What a player sees of a battle: the state that `madang run` prints and that bots decide from."""

from collections import Counter

from game.engine.sim.game import Json, refusal
from game.modes.defense.content import families
from game.modes.defense.sim import army, defeat, prices
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import MOMENTS_PER_TICK, NEVER, TICKS_PER_SECOND
from game.modes.defense.sim.commands import casting, combining, plan, spending
from game.modes.defense.sim.components import Buff, Enemy, Health, PathFollower


def stars(battle: Battle) -> int:
    return 1 + sum(stars_kept(battle)) if battle.state.won else 0


def stars_kept(battle: Battle) -> list[bool]:
    """Whether a win would earn the second star, and the third. Wall or crowd can lose either."""
    state, stage, economy = battle.state, battle.scenario.stage, battle.economy
    lowest = state.lowest_wall / stage.wall
    fullest = state.most_enemies / stage.lose_at if stage.lose_at else 0
    thresholds = zip(economy.stars, economy.crowd_stars, strict=True)
    return [lowest >= wall and fullest <= crowd for wall, crowd in thresholds]


def enemies_of(battle: Battle, wave: int) -> Counter[str]:
    counts: Counter[str] = Counter()
    for group in battle.scenario.groups(wave):
        counts[group.enemy] += group.count
    return counts


def next_wave(battle: Battle) -> Counter[str]:
    wave = battle.state.wave + 1
    return enemies_of(battle, wave) if battle.scenario.has_wave(wave) else Counter()


def seconds_to_next_wave(battle: Battle) -> float:
    return max(0, battle.state.next_wave_at - battle.state.tick) / TICKS_PER_SECOND


def possible_combinations(battle: Battle) -> list[str]:
    """The combine and merge commands for which the ingredients are at hand, recipes first."""
    held, tables = army.held(battle), battle.tables
    commands = [
        f"combine {recipe_id}"
        for recipe_id, recipe in tables.recipes.items()
        if recipe.is_met_by(held)
    ]
    for kind in filter(held.__contains__, tables.units):
        tier = tables.tiers[tables.units[kind].tier]
        if tier.merges_into and held[kind] >= prices.merge_count(battle, kind):
            commands.append(f"merge {kind}")
    return commands


def is_affordable(battle: Battle, combination: str) -> bool:
    verb, name = combination.split()
    return verb == "merge" or battle.tables.recipes[name].price <= battle.state.gold


def legal(battle: Battle) -> list[str]:
    """Moves, locks, pins and targeting are left out, since there are many."""
    if battle.state.over:
        return []
    commons = (
        battle.tables.drawable_by_tier[battle.tables.lowest_tier] if battle.state.tokens else []
    )
    picks = [f"pick {kind}" for kind in commons]
    upgrades = [f"upgrade {what}" for what in prices.UPGRADES]
    tried = ["draw", *picks, *upgrades, "repair", "unsell", "call", *casting.commands(battle)]
    affordable = [command for command in tried if not refusal(plan, battle, command)]
    units = army.by_slot(battle)
    sales = [f"sell {slot}" for slot in sorted(units) if not units[slot][1].locked]
    made = [each for each in possible_combinations(battle) if is_affordable(battle, each)]
    return [*affordable, *made, *sales, "wait 1"]


def observe(battle: Battle) -> Json:
    state, scenario, coming = battle.state, battle.scenario, next_wave(battle)
    return {
        "stage": scenario.stage_id,
        "difficulty": scenario.difficulty_id,
        **({"twist": scenario.twist} if scenario.variety else {}),
        "over": state.over,
        "won": state.won,
        "stars": stars(battle),
        "seconds": state.tick / TICKS_PER_SECOND,
        "gold": state.gold,
        "wall": state.wall,
        "full_wall": scenario.stage.wall,
        "lose_at": scenario.stage.lose_at,
        "boss_seconds": defeat.boss_seconds_left(battle),
        "lost_by": defeat.cause(battle) if state.over and not state.won else None,
        "wave": state.wave,
        "waves": None if scenario.endless else len(scenario.stage.waves),
        "next_wave": (
            {"seconds": seconds_to_next_wave(battle), "enemies": dict(coming)} if coming else None
        ),
        "tokens": state.tokens,
        "goal": state.goal,
        "odds": prices.odds(battle),
        "levels": {"odds": state.odds_level, **state.damage_levels},
        "prices": {
            "draw": prices.draw(battle),
            "repair": prices.repair(battle),
            **{what: prices.upgrade(battle, what) for what in prices.UPGRADES},
        },
        **({"merge_discount": fewer} if (fewer := prices.merge_discount(battle)) else {}),
        **({"recipes": terms} if (terms := _recipe_terms(battle)) else {}),
        "slots": len(battle.field.slots),
        "move_charges": prices.charges_left(battle),
        "moves_are_free": prices.moves_are_free(battle),
        "sold": _sold(battle),
        "families": _families(battle),
        "units": _units(battle),
        "enemies": _enemies(battle),
        **_marks(battle),
        "casts": _casts(battle),
        "notices": [{"cut": cut.reason, "rules": cut.owners} for cut in state.cuts],
        **({"sandbox": _totals(battle)} if scenario.sandbox else {}),
        "legal": legal(battle),
    }


def _recipe_terms(battle: Battle) -> Json:
    """Of those that are not free and certain."""
    terms: Json = {}
    for key, recipe in battle.tables.recipes.items():
        if recipe.price:
            rolls = battle.dice.rolls.get(combining.stream_of(key), 0)
            terms[key] = {"price": recipe.price, "chance": recipe.chance, "rolls": rolls}
    return terms


def _sold(battle: Battle) -> Json | None:
    if not (last := spending.last_sale(battle)):
        return None
    unit, sale = last
    seconds = (sale.until - battle.state.tick) / TICKS_PER_SECOND
    return {"id": unit.kind.id, "gold": sale.gold, "seconds": seconds}


def _families(battle: Battle) -> dict[str, int]:
    tables, held = battle.tables, army.held(battle, locked_too=True)
    return {key: len(families.kinds_of(tables, key, held)) for key in tables.families}


def _totals(battle: Battle) -> Json:
    stats = battle.state.stats
    damage = {kind: round(total, 2) for kind, total in stats.damage_by_unit.items()}
    return {"damage": damage, "wall_damage": dict(stats.wall_damage_by_enemy)}


def _marks(battle: Battle) -> Json:
    """The buffs and counters of the player, the units and the enemies."""
    buffs: list[Json] = []
    counters: list[Json] = []
    enemies = (battle.actors[entity] for entity, _ in battle.world.query(Enemy))
    for index, actor in (*enumerate((battle.player, *battle.units.values())), *enumerate(enemies)):
        if not (actor.buffs or actor.memory):
            continue
        holder: Json = {"enemy": index} if actor.enemy else {}
        holder = {"slot": actor.defender.slot} if actor.defender else holder
        for kind in actor.buff_kinds:
            buff = actor.buffs[kind.id]
            seconds = seconds_left(battle, buff)
            buffs.append({"id": kind.id, **holder, "stacks": buff.stacks, "seconds": seconds})
        for name, value in actor.memory.counters.items() if actor.memory else ():
            counters.append({"name": name, **holder, "value": value})
    return {"buffs": buffs, "counters": counters}


def seconds_left(battle: Battle, buff: Buff) -> float | None:
    """None for a buff that lasts."""
    left = buff.until // MOMENTS_PER_TICK - battle.state.tick
    return None if buff.until == NEVER or buff.from_terrain else left / TICKS_PER_SECOND


def _casts(battle: Battle) -> list[Json]:
    return [
        {
            "ability": rule.owner.id,
            "slot": holder.defender.slot if holder.defender else None,
            "aim": rule.aim,
            "ready_in": casting.seconds_left(battle, holder, rule),
            "price": casting.price(battle, holder, rule),
        }
        for holder, rule in casting.casters(battle)
    ]


def _units(battle: Battle) -> list[Json]:
    return [
        {
            "id": defender.kind,
            "slot": slot,
            "locked": defender.locked,
            "targeting": defender.targeting,
            "charmed": "charmed" in battle.units[entity].buffs,
            "new": defender.is_new,
        }
        for slot, (entity, defender) in sorted(army.by_slot(battle).items())
    ]


def _enemies(battle: Battle) -> list[Json]:
    lanes = battle.field.lanes
    return [
        {
            "id": enemy.kind,
            "hp": round(float(health.current), 2),
            "lane": follower.lane + 1,
            "travelled": round(float(follower.travelled), 2),
            **({"laps": follower.laps} if lanes[follower.lane].is_loop else {}),
            **({"elite": enemy.elite} if enemy.elite else {}),
            **({"hidden": True} if battle.actors[entity].stats["hidden"] > 0 else {}),
            **({"serial": entity} if battle.scenario.sandbox else {}),
        }
        for entity, enemy, health, follower in battle.world.query(Enemy, Health, PathFollower)
    ]
