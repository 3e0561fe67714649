"""What the names in a Defense formula mean."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from game.engine.content.formulas import MATH_FUNCTIONS, FormulaError, Kind, Term, require
from game.engine.content.removals import Removals
from game.engine.problems import suggest
from game.modes.defense.content.field import distance
from game.modes.defense.content.schema import Tables
from game.modes.defense.sim import prices, walking
from game.modes.defense.sim.abilities import nearby
from game.modes.defense.sim.abilities.context import Context
from game.modes.defense.sim.abilities.synonyms import suggest_word
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import MAX_SECONDS, MOMENTS_PER_TICK, TICKS_PER_SECOND
from game.modes.defense.sim.components import Enemy, WallAttacker
from game.modes.defense.sim.program import FIXED, LIVE, STEADY
from game.modes.defense.sim.stats import ENEMIES, PLAYER, STATS, UNITS, Side

NUMBER, FLAG, TEXT, THING = Kind.NUMBER, Kind.FLAG, Kind.TEXT, Kind.THING
DAMAGE_TYPES = "physical", "magic", "pure"


class Word(NamedTuple):
    kind: Kind
    read: str | Callable[..., Any]
    """A path of attributes, or a function."""
    volatility: int = LIVE
    choices: str | None = None
    """What texts it may be compared with."""


def _counter(name: str) -> Word:
    read = attrgetter(f"battle.state.{name}")
    return Word(NUMBER, lambda context: float(min(read(context), 1e100)))


def _economy(stat: str) -> Word:
    return Word(NUMBER, lambda context: context.battle.player.stats[stat], STEADY)


WORDS = {
    "self": Word(THING, "holder", STEADY),
    "player": Word(THING, "battle.player", STEADY),
    **{name: _counter(name) for name in ("wave", "gold", "wall", "tokens", "draws")},
    "kills": _counter("stats.kills"),
    "max_wall": Word(NUMBER, lambda c: float(c.battle.scenario.stage.wall), STEADY),
    "time": Word(NUMBER, lambda c: c.battle.state.tick / TICKS_PER_SECOND),
    "free_slots": Word(NUMBER, lambda c: float(len(c.battle.field.slots) - len(c.battle.units))),
    "draw_price": Word(NUMBER, lambda c: float(prices.draw(c.battle))),
    "repair_price": Word(NUMBER, lambda c: float(prices.repair(c.battle))),
    **{name: _economy(name) for name, each in STATS.items() if PLAYER in each.sides and each.base},
}
LOCAL_WORDS = {
    "target": Word(THING, "occasion.target"),
    "source": Word(THING, "occasion.source"),
    "other": Word(THING, "other", STEADY),
    "giver": Word(THING, "giver"),
    "here": Word(THING, "here"),
    "amount": Word(NUMBER, "occasion.amount"),
    "power": Word(NUMBER, "occasion.power"),
    "overkill": Word(NUMBER, "occasion.overkill"),
    "random": Word(NUMBER, lambda context: context.battle.dice.fraction("formulas")),
    "damage_type": Word(TEXT, "occasion.word", choices="damage types"),
    "buff": Word(TEXT, "occasion.word", choices="buffs"),
    "strength": Word(NUMBER, "buff.strength", FIXED),
    "duration": Word(NUMBER, "buff.duration"),
}
"""Only some triggers and places have these."""


def _age(battle: Battle, actor: Actor) -> float:
    since = actor.enemy.spawned_at if actor.enemy else 0
    since = actor.defender.came_at if actor.defender else since
    return (battle.state.tick - since) / TICKS_PER_SECOND


def _to_go(battle: Battle, actor: Actor) -> float:
    return battle.to_go(actor.follower) if actor.follower else 0.0


def _travelled(battle: Battle, actor: Actor) -> float:
    return walking.walked(battle, actor.follower) if actor.follower else 0.0


def _is_alive(_: Battle, actor: Actor) -> bool:
    return actor.present and (actor.enemy is None or actor.health.current > 0)


ATTRIBUTES = {
    "id": Word(TEXT, "kind.id", STEADY, "kinds"),
    "tier": Word(NUMBER, "kind.tier", STEADY, "tiers"),
    "boss": Word(FLAG, "kind.boss", STEADY),
    "elite": Word(FLAG, lambda _, actor: bool(actor.enemy and actor.enemy.elite), STEADY),
    "damage_type": Word(TEXT, "kind.damage_type", STEADY, "damage types"),
    "is_unit": Word(FLAG, lambda _, actor: actor.defender is not None, STEADY),
    "serial": Word(NUMBER, lambda _, actor: float(actor.entity), STEADY),
    "x": Word(NUMBER, lambda battle, actor: float(battle.place_of(actor)[0]), STEADY),
    "y": Word(NUMBER, lambda battle, actor: float(battle.place_of(actor)[1]), STEADY),
    "health": Word(NUMBER, "health.current"),
    "max_health": Word(NUMBER, "health.maximum"),
    "wounded": Word(FLAG, "health.is_wounded"),
    "alive": Word(FLAG, _is_alive),
    "age": Word(NUMBER, _age),
    "travelled": Word(NUMBER, _travelled),
    "to_go": Word(NUMBER, _to_go),
    "at_wall": Word(FLAG, lambda battle, actor: actor.entity in battle.world.lookup(WallAttacker)),
    "bounty": Word(NUMBER, lambda _, actor: float(prices.bounty(actor))),
    "sell_price": Word(NUMBER, lambda battle, actor: float(prices.sale(battle, actor))),
}
"""Each stat of a unit or an enemy is an attribute too."""
_STAT_NAMES = [name for name, stat in STATS.items() if PLAYER not in stat.sides]
ATTRIBUTE_SIDES: dict[str, Collection[Side]] = {
    **{name: STATS[name].sides for name in _STAT_NAMES},
    **dict.fromkeys(("health", "wounded", "travelled", "to_go", "at_wall", "elite"), (ENEMIES,)),
    "tier": (UNITS,),
}
"""Who has each attribute that not everyone has. For the others it is 0 or false."""


class Function(NamedTuple):
    usage: str
    """Its arguments. One in brackets may be left out."""
    kind: Kind
    run: Callable[..., Any]
    volatility: int = LIVE


def _base(_: Context, actor: Actor, stat: str) -> float:
    total = actor.totals.get(stat)
    return actor.kind.stats.get(stat, 0.0) if total is None or total[0] is None else total[0]


def _count_units(context: Context, tag: str | None = None) -> float:
    return float(len(context.battle.units if tag is None else context.battle.tagged.get(tag, ())))


def _count_kinds(context: Context, tag: str | None = None) -> float:
    found = nearby.units_near(context, context.holder, None, tag)
    return float(len({unit.kind.id for unit in found}))


def _count_enemies(context: Context, tag: str | None = None) -> float:
    if tag is None:
        return float(len(context.battle.world.lookup(Enemy)))
    found = nearby.enemies_near(context, context.holder, None)
    return float(sum(tag in each.kind.tags for each in found))


def _units_near(context: Context, actor: Actor, radius: float, tag: str | None = None) -> float:
    found = nearby.units_near(context, actor, max(0, radius), tag)
    return float(len(found) - (actor in found))


def _enemies_near(context: Context, actor: Actor, radius: float, tag: str | None = None) -> float:
    found = nearby.enemies_near(context, actor, max(0, radius))
    return float(sum(each is not actor and (not tag or tag in each.kind.tags) for each in found))


def _stacks(_: Context, actor: Actor, buff: str) -> float:
    return float(actor.buffs[buff].stacks) if buff in actor.buffs else 0.0


def _strength_of(_: Context, actor: Actor, buff: str) -> float:
    return actor.buffs[buff].strength if buff in actor.buffs else 0.0


def _seconds_left(context: Context, actor: Actor, buff: str) -> float:
    """A buff that lasts has as long as any action can give."""
    ends = actor.buffs[buff].until // MOMENTS_PER_TICK if buff in actor.buffs else 0
    return float(max(0, min(MAX_SECONDS, (ends - context.battle.state.tick) / TICKS_PER_SECOND)))


def _counter_of(_: Context, actor: Actor, name: str) -> float:
    return actor.memory.counters.get(name, 0.0) if actor.memory else 0.0


def _distance(context: Context, a: Actor, b: Actor) -> float:
    return distance(context.battle.place_of(a), context.battle.place_of(b))


def _upgrades(context: Context, what: str) -> float:
    state = context.battle.state
    return float(state.damage_levels.get(what, state.odds_level))


FUNCTIONS = {
    "has_tag": Function("someone, 'tag'", FLAG, lambda _, a, tag: tag in a.kind.tags, STEADY),
    "has_ability": Function(
        "someone, 'ability'", FLAG, lambda _, actor, name: name in actor.kind.abilities, STEADY
    ),
    "stacks": Function("someone, 'buff'", NUMBER, _stacks),
    "strength_of": Function("someone, 'buff'", NUMBER, _strength_of),
    "seconds_left": Function("someone, 'buff'", NUMBER, _seconds_left),
    "counter": Function("someone, 'name'", NUMBER, _counter_of),
    "base": Function("someone, 'stat'", NUMBER, _base),
    "distance": Function("someone, someone", NUMBER, _distance, STEADY),
    "count_units": Function("['tag']", NUMBER, _count_units, STEADY),
    "count_kinds": Function("['tag']", NUMBER, _count_kinds, STEADY),
    "count_enemies": Function("['tag']", NUMBER, _count_enemies),
    "units_near": Function("someone, tiles, ['tag']", NUMBER, _units_near, STEADY),
    "enemies_near": Function("someone, tiles, ['tag']", NUMBER, _enemies_near),
    "upgrades": Function("'upgrade'", NUMBER, _upgrades, STEADY),
}


class Names:
    """The texts that a formula may quote, by what they name."""

    def __init__(self, tables: Tables, removals: Removals | None = None) -> None:
        self._tables, self.removals = tables, removals or Removals()

    @cached_property
    def choices(self) -> dict[str, Mapping[str, object]]:
        tables = self._tables
        texts: dict[str, Collection[str]] = {
            "kinds": [*tables.units, *tables.enemies],
            "damage types": DAMAGE_TYPES,
            "buffs": tables.buffs,
        }
        tiers = {tier: float(number) for number, tier in enumerate(tables.tiers, 1)}
        return {"tiers": tiers, **{key: {n: n for n in names} for key, names in texts.items()}}

    @cached_property
    def params(self) -> set[str]:
        return {name for ability in self._tables.abilities.values() for name in ability.params}

    @cached_property
    def arguments(self) -> dict[str, Collection[str]]:
        return {
            "buff": self._tables.buffs,
            "ability": self._tables.abilities,
            "stat": [name for name in _STAT_NAMES if STATS[name].base],
            "upgrade": prices.UPGRADES,
        }


@dataclass(frozen=True)
class Vocabulary:
    names: Names
    params: Mapping[str, Term]
    local: Collection[str]
    """Which of LOCAL_WORDS may be used here."""
    why_missing: Callable[[str], str]
    mention: Callable[[str, str, int], None]
    """Is told of each tag, counter and attribute of `self` that is named, and where."""
    in_modifier: bool

    def name(self, name: str) -> Term:
        if name in self.params:
            return self.params[name]
        if name == "source" and name not in self.local and "giver" in self.local:
            name = "giver"
        if name in LOCAL_WORDS and name not in self.local:
            raise FormulaError(self.why_missing(name))
        if not (word := WORDS.get(name) or LOCAL_WORDS.get(name)):
            raise FormulaError(f"there is no '{name}'; {self._fix(name)}")
        path = word.read if isinstance(word.read, str) else ""
        run = attrgetter(word.read) if isinstance(word.read, str) else word.read
        return Term(word.kind, run, word.volatility, self._choices(word), path)

    def _fix(self, name: str) -> str:
        if name in ATTRIBUTES or name in _STAT_NAMES:
            other = f" or 'target.{name}'" if "target" in self.local else ""
            return f"say whose it is, as in 'self.{name}'{other}"
        if name in FUNCTIONS:
            return f"write {name}({FUNCTIONS[name].usage})"
        if any(name in known for known in self.names.choices.values()):
            return "put it in 'quotes'"
        known = [*self.params, *(n for n in LOCAL_WORDS if n in self.local), *WORDS]
        if "strength" in self.local and name in self.names.params:
            return "a buff can't read an ability's params, so pass the number as its 'strength'"
        return suggest_word(name, [*known, "true", "false"])

    def _attribute_fix(self, owner: Term, name: str) -> str:
        whose = owner.path.replace("holder", "self").rpartition(".")[2] or "someone"
        if name in self.names.choices["buffs"]:
            return f"for a buff, write stacks({whose}, '{name}') > 0"
        if name in ("tag", "tags"):
            return f"write has_tag({whose}, 'tag')"
        return suggest_word(name, [*ATTRIBUTES, *_STAT_NAMES])

    def attribute(self, owner: Term, name: str) -> Term:
        if name not in ATTRIBUTES and name not in _STAT_NAMES:
            raise FormulaError(f"there is no '.{name}'; {self._attribute_fix(owner, name)}")
        if owner.path == "holder":
            self.mention("own", name, owner.offset)
        if not (word := ATTRIBUTES.get(name)):
            return self._stat(owner, name)
        whose, read = owner.run, word.read
        volatility, choices = max(word.volatility, owner.volatility), self._choices(word)
        if not isinstance(read, str):
            return Term(word.kind, lambda c: read(c.battle, whose(c)), volatility, choices)
        if owner.path:
            path = f"{owner.path}.{read}"
            return Term(word.kind, attrgetter(path), volatility, choices, path)
        of_actor = attrgetter(read)
        return Term(word.kind, lambda c: of_actor(whose(c)), volatility, choices)

    def _stat(self, owner: Term, name: str) -> Term:
        which = "settled_stats" if self.in_modifier else "stats"
        whose, read = owner.run, attrgetter(which)
        stats: Callable[[Context], Mapping[str, float]]
        stats = attrgetter(f"{owner.path}.{which}") if owner.path else lambda c: read(whose(c))
        if STATS[name].is_flag:
            return Term(FLAG, lambda context: stats(context)[name] > 0, LIVE)
        return Term(NUMBER, lambda context: stats(context)[name], LIVE)

    def _choices(self, word: Word) -> Mapping[str, object] | None:
        return self.names.choices[word.choices] if word.choices else None

    def call(self, name: str, arguments: Sequence[Term]) -> Term:
        if not (function := FUNCTIONS.get(name)):
            fix = suggest_word(name, [*FUNCTIONS, *MATH_FUNCTIONS])
            raise FormulaError(f"there is no function '{name}'; {fix}")
        wanted = function.usage.split(", ")
        if not 0 <= len(wanted) - len(arguments) <= function.usage.count("["):
            raise FormulaError(f"the arguments don't fit; write {name}({function.usage})")
        runs = [self._argument(*pair) for pair in zip(wanted, arguments, strict=False)]
        volatility = max([function.volatility, *(term.volatility for term in arguments)])
        if name == "counter" and arguments[0].path == WORDS["player"].read:
            volatility = max(STEADY, arguments[1].volatility)  # `set` sees to that
        run = function.run
        if len(runs) == 2:  # most calls, and three times as fast
            first, second = runs
            return Term(function.kind, lambda c: run(c, first(c), second(c)), volatility)
        return Term(function.kind, lambda c: run(c, *[each(c) for each in runs]), volatility)

    def _argument(self, usage: str, term: Term) -> Callable[[Context], Any]:
        if "'" not in usage:
            return require(term, THING if usage == "someone" else NUMBER)
        run, what = require(term, TEXT), usage.strip("[']")
        if not term.volatility:
            text, known = run(None), self.names.arguments.get(what)
            if known is None:
                self.mention(what, text, term.offset)
            elif text not in known:
                raise FormulaError(
                    f"there is no {what} '{text}'; {suggest(text, known)}", term.offset
                )
        return run
