"""The commands that only a sandbox takes. They cost nothing."""

import re
from collections.abc import Callable
from functools import partial

from game.engine.sim.commands import Execute, check_usage, one_of
from game.engine.sim.game import RefusedError
from game.modes.defense.sim import army
from game.modes.defense.sim.abilities import buffs
from game.modes.defense.sim.abilities.actions.marks import MAX_STACKS
from game.modes.defense.sim.abilities.vocabulary import DAMAGE_TYPES
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import MAX_SECONDS, ticks
from game.modes.defense.sim.commands.arguments import slot_number, unit_on
from game.modes.defense.sim.components import Delayed, Shot, Spawner
from game.modes.defense.sim.events import Vanished
from game.modes.defense.sim.happenings import Hit
from game.modes.defense.sim.lane_index import STOP_DISTANCE
from game.modes.defense.sim.limits import MAX_SPAWNED
from game.modes.defense.sim.systems.waves import make_elite

MAX_COUNT = 1_000
MAX_AMOUNT = 1_000_000_000
MAX_WAVE = 1_000
_NUMBER = re.compile(r"-?([0-9]{1,12}\.?[0-9]{0,20}|\.[0-9]{1,20})")
_PLACE_BUFF = "ID unit SLOT|enemy SERIAL|player [SECONDS] [STACKS] [STRENGTH]"


def _number(name: str, word: str, low: float, high: float) -> float:
    if not (_NUMBER.fullmatch(word) and low <= float(word) <= high):
        raise RefusedError("sandbox.refusal.number", name=name, word=word, low=low, high=high)
    return float(word)


def _whole(name: str, word: str, low: int, high: int) -> int:
    if not (_NUMBER.fullmatch(word) and "." not in word and low <= int(word) <= high):
        raise RefusedError("sandbox.refusal.whole", name=name, word=word, low=low, high=high)
    return int(word)


def _unit(battle: Battle, slot: str) -> Actor:
    return battle.units[unit_on(battle, slot)[0]]


def _enemy(battle: Battle, serial: str) -> Actor:
    enemies = {str(entity): each for entity, each in battle.actors.items() if each.enemy}
    if not enemies:
        raise RefusedError("sandbox.refusal.no_enemies")
    if serial not in enemies:
        some = ", ".join(list(enemies)[:8])
        raise RefusedError("sandbox.refusal.no_such_enemy", word=serial, serials=some)
    return enemies[serial]


def place_unit(battle: Battle, word: str, slot: str | None = None) -> Execute:
    kind = one_of(word, battle.tables.units)
    if slot is None and army.is_full(battle):
        raise RefusedError("defense.refusal.full")
    number = army.best_free_slot(battle, kind) if slot is None else slot_number(battle, slot)
    if number in army.by_slot(battle):
        raise RefusedError("sandbox.refusal.slot_taken", slot=number)
    return partial(army.spawn_unit, battle, kind, number, "summon")


def place_enemy(
    battle: Battle,
    word: str,
    tiles: str = "0",
    lane: str = "1",
    count: str = "1",
    gap: str = "0",
    *,
    elite: str | None = None,
) -> Execute:
    """Each further one stands `gap` tiles behind the last. All are as tough as the wave's own."""
    kind, lanes = one_of(word, battle.tables.enemies), battle.field.lanes
    index = _whole("LANE", lane, 1, len(lanes)) - 1
    length = round(lanes[index].length, 2)
    first = min(_number("TILES", tiles, 0, length), lanes[index].length - STOP_DISTANCE)
    many, step = _whole("COUNT", count, 1, MAX_COUNT), _number("GAP", gap, 0, length)
    if len(battle.lane_index.entity_of) + many > MAX_SPAWNED:
        raise RefusedError("sandbox.refusal.crowd", most=MAX_SPAWNED)

    def execute() -> None:
        toughness = battle.scenario.toughness(battle.state.wave)
        for place in range(many):
            entity = battle.spawn_enemy(kind, index, max(0.0, first - place * step), toughness)
            if elite:
                make_elite(battle, battle.actors[entity], elite)

    return execute


def place_elite(battle: Battle, buff: str, *words: str) -> Execute:
    return place_enemy(battle, *words, elite=one_of(buff, battle.program.buffs))


def place_buff(battle: Battle, word: str, side: str, *words: str) -> Execute:
    kind = battle.program.buffs[one_of(word, battle.program.buffs)]
    side = one_of(side, ("unit", "enemy", "player"))
    own = side != "player"
    if not own <= len(words) <= own + 3:
        raise RefusedError("refusal.usage", usage=f"place buff {_PLACE_BUFF}")
    holder = (_unit if side == "unit" else _enemy)(battle, words[0]) if own else battle.player
    length, stacks, strength = _dose(*words[own:])
    player = battle.player
    return partial(buffs.give, battle, holder, kind, player, player, length, stacks, strength)


def _dose(
    seconds: str = "0", stacks: str = "1", strength: str = "1"
) -> tuple[int | None, int, float]:
    """With 0 seconds it lasts."""
    time = _number("SECONDS", seconds, 0, MAX_SECONDS)
    return (
        max(1, ticks(time)) if time else None,
        _whole("STACKS", stacks, 1, MAX_STACKS),
        _number("STRENGTH", strength, -MAX_AMOUNT, MAX_AMOUNT),
    )


def hurt(battle: Battle, serial: str, amount: str, damage_type: str = "pure") -> Execute:
    enemy, damage = _enemy(battle, serial), _number("AMOUNT", amount, 0, MAX_AMOUNT)
    hit = Hit(enemy, damage, one_of(damage_type, DAMAGE_TYPES), battle.player)
    return partial(battle.queue.append, hit)


def remove(battle: Battle, word: str, *, find: Callable[[Battle, str], Actor]) -> Execute:
    """It doesn't die, so no rule fires and nothing is paid."""
    actor = find(battle, word)

    def execute() -> None:
        battle.events.append(Vanished(battle.place_of(actor)))
        battle.despawn(actor.entity)

    return execute


def _clear_units(battle: Battle) -> None:
    for entity in list(battle.units):
        battle.despawn(entity)


def _clear_enemies(battle: Battle) -> None:
    for entity in [entity for entity, each in battle.actors.items() if each.enemy]:
        battle.despawn(entity)
    for entity, _ in battle.world.query(Spawner):
        battle.world.despawn(entity)


def _clear_buffs(battle: Battle) -> None:
    for actor in battle.actors.values():
        for kind in actor.buff_kinds:
            buffs.take(battle, actor, kind)


def _clear_cooldowns(battle: Battle) -> None:
    for actor in battle.actors.values():
        if actor.memory:
            actor.memory.gates.clear()


def _clear_all(battle: Battle) -> None:
    for part in _CLEARS.values():
        part(battle)
    for entity, _ in (*battle.world.query(Shot), *battle.world.query(Delayed)):
        battle.world.despawn(entity)
    battle.agenda.delayed.clear()
    battle.state.stats.damage_by_unit.clear()
    battle.state.stats.wall_damage_by_enemy.clear()


_CLEARS = {
    "units": _clear_units,
    "enemies": _clear_enemies,
    "buffs": _clear_buffs,
    "cooldowns": _clear_cooldowns,
}


def clear(battle: Battle, word: str = "all") -> Execute:
    parts = {**_CLEARS, "all": _clear_all}
    return partial(parts[one_of(word, parts)], battle)


def set_number(battle: Battle, word: str, value: str) -> Execute:
    scenario = battle.scenario
    limits = {
        "gold": (0, MAX_AMOUNT),
        "tokens": (0, MAX_COUNT),
        "wall": (1, scenario.stage.wall),
        "wave": (0, MAX_WAVE if scenario.endless else len(scenario.stage.waves)),
    }
    name = one_of(word, limits)
    return partial(setattr, battle.state, name, _whole(name, value, *limits[name]))


# The function and the usage of each command. Some commands are two words.
_COMMANDS: dict[str, tuple[Callable[..., Execute], str]] = {
    "place unit": (place_unit, "ID [SLOT]"),
    "place enemy": (place_enemy, "ID [TILES] [LANE] [COUNT] [GAP]"),
    "place elite": (place_elite, "BUFF ID [TILES] [LANE] [COUNT] [GAP]"),
    "place buff": (place_buff, _PLACE_BUFF),
    "remove unit": (partial(remove, find=_unit), "SLOT"),
    "remove enemy": (partial(remove, find=_enemy), "SERIAL"),
    "hurt": (hurt, "SERIAL AMOUNT [physical|magic|pure]"),
    "clear": (clear, "[units|enemies|buffs|cooldowns|all]"),
    "set": (set_number, "gold|tokens|wall|wave NUMBER"),
}
VERBS = tuple(dict.fromkeys(name.split()[0] for name in _COMMANDS))


def plan(battle: Battle, verb: str, *words: str) -> Execute:
    if not battle.scenario.sandbox:
        raise RefusedError("sandbox.refusal.outside", word=verb)
    if verb not in _COMMANDS:
        nouns = [name.split()[1] for name in _COMMANDS if name.startswith(f"{verb} ")]
        if not words:
            raise RefusedError("refusal.usage", usage=f"{verb} {'|'.join(nouns)} ...")
        verb, words = f"{verb} {one_of(words[0], nouns)}", words[1:]
    planner, usage = _COMMANDS[verb]
    if planner is not place_buff or len(words) < 2:  # it counts its own words
        check_usage(verb, usage, words)
    return planner(battle, *words)
