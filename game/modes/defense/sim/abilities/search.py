"""The field `to`: whom an action or a modifier is for."""

from collections.abc import Callable, Sequence
from itertools import filterfalse, takewhile
from operator import attrgetter
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Discriminator, Field, Tag

from game.engine.content.formulas import Kind, Term, constant
from game.modes.defense.content.field import distance
from game.modes.defense.sim.abilities import nearby
from game.modes.defense.sim.abilities.context import Context, Find
from game.modes.defense.sim.abilities.fields import Amount, Condition, Grammar
from game.modes.defense.sim.abilities.glossary import ROLE_HELP, explained
from game.modes.defense.sim.abilities.scope import Scope
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.program import LIVE, STEADY
from game.modes.defense.sim.stats import ENEMIES, PLACES, PLAYER, UNITS, Side

MAX_RADIUS = 1000
Role = Literal["self", "target", "source", "giver", "player", "here"]

# Formulas whose lowest value comes first. `nearest`, `farthest` and `random` are built in.
SORTS = {
    "first": "other.to_go",
    "last": "-other.to_go",
    "strong": "-other.health",
    "weak": "other.health",
}


class Search(Grammar):
    """Finds units or living enemies. It can find its own holder."""

    side: Literal["enemies", "units"]
    """Whom it looks for."""
    around: Role | None = None
    """The centre of `radius`. Without it, that is `self`."""
    radius: Amount | None = None
    """In tiles. Without it, the whole field is searched."""
    if_: Condition | None = Field(None, alias="if")
    """Keeps a candidate, which it calls `other`, only if this holds."""
    sort: str | None = Field(None, examples=["nearest", "farthest", *SORTS, "random"])
    """`nearest`, `farthest`, `first`, `last`, `strong`, `weak`, `random`, or a formula whose
    lowest value comes first. Ties go to the oldest enemy, or to the lowest slot."""
    limit: Amount | None = None
    """Keeps only this many."""


def _refuse_side(value: object) -> object:
    if value in (UNITS, ENEMIES):
        raise ValueError(f"a side needs a search; write {{side: {value}}}, and any radius")
    if value in ("all", "nearby"):
        raise ValueError("this needs a search; write {side: enemies}, and any radius")
    return value


Who = Annotated[
    Annotated[
        Literal[Role, "struck"],
        BeforeValidator(_refuse_side),
        explained("roles", ROLE_HELP),
        Tag("[role]"),
    ]
    | Annotated[Search, Tag("[search]")],
    Discriminator(lambda value: "[search]" if isinstance(value, dict | Search) else "[role]"),
]


class Recipients(NamedTuple):
    find: Find
    sides: tuple[Side, ...]
    """Whom it may find. With none, it finds the holder."""
    volatility: int = LIVE


def compile_who(scope: Scope, to: "str | Search | None") -> Recipients:
    if isinstance(to, Search):
        return _search(scope.at("to"), to)
    if to is None and scope.group_sides is not None:
        return Recipients(lambda context: context.group or (), scope.group_sides)
    if to == "struck":
        if to not in scope.local:
            scope.error("to", scope.why_missing(to))
        return Recipients(_struck, (ENEMIES,))
    role = to or ("target" if scope.target_sides else "self")
    term = scope.term("to", role, Kind.THING)
    whom = term.run
    known: dict[str, tuple[Side, ...]] = {
        "self": (),
        "target": scope.target_sides or (UNITS, ENEMIES),
        "player": (PLAYER,),
        "here": (PLACES,),
    }
    sides = known.get(role, (UNITS, ENEMIES, PLAYER))
    return Recipients(lambda context: (whom(context),), sides, term.volatility)


def _struck(context: Context) -> Sequence[Actor]:
    impact = context.occasion.impact
    return list(map(context.battle.actor, impact.shares)) if impact else ()


def _search(scope: Scope, search: Search) -> Recipients:
    inner, of_enemies = scope.having("other"), search.side == ENEMIES
    centre = scope.term("around", search.around or "self", Kind.THING)
    radius = (
        None if search.radius is None else scope.limited("radius", search.radius, 0, MAX_RADIUS)
    )
    limit = None if search.limit is None else scope.limited("limit", search.limit, 0, 1e6)
    wanted = constant(True) if search.if_ is None else inner.term("if", search.if_, Kind.FLAG)
    rank = _ranking(inner, search.sort, centre) if search.sort else None
    scope.warn_of_fraction("limit", search.limit)
    if search.around and not radius and search.sort not in ("nearest", "farthest"):
        scope.warn("around", "this searches the whole field; add a 'radius'")
    if radius and not radius.volatility:
        scope.notes.radii.append(radius.run(None))
        if search.around in (None, "self"):
            scope.notes.own_radii.append(radius.run(None))
    near = nearby.enemies_near if of_enemies else nearby.units_near
    conditions = wanted.conditions or (wanted,)
    plain = list(takewhile(_is_plain, conditions))
    tie = attrgetter("entity" if of_enemies else "defender.slot")
    # Enemies on one spot come in another order after a save. Whatever may throw dice or count
    # steps must therefore wait until they are sorted.
    sieves = [
        *map(_sieve, plain),
        lambda _, found: sorted(found, key=tie),
        *map(_sieve, conditions[len(plain) :]),
    ]

    def find(context: Context) -> Sequence[Actor]:
        found = near(context, centre.run(context), radius.run(context) if radius else None)
        for sieve in sieves:
            found = sieve(context, found)
        if rank:
            ranks = [rank.run(context) for context.other in found]
            found = [found[index] for index in sorted(range(len(found)), key=ranks.__getitem__)]
        return found[: int(limit.run(context))] if limit else found

    terms = [term for term in (centre, radius, limit, wanted, rank) if term]
    volatility = LIVE if of_enemies else max(STEADY, *(term.volatility for term in terms))
    return Recipients(find, (search.side,), volatility)


def _is_plain(condition: Term) -> bool:
    """Such as `other.wounded`."""
    return condition.path.startswith("other.")


def _sieve(condition: Term) -> Callable[[Context, list[Actor]], list[Actor]]:
    """Each part of an `and` thins the crowd in one pass, which is faster than asking one by one."""
    holds = condition.run
    if not condition.volatility:
        return lambda context, found: found if holds(context) else []
    if condition.path == "other.health.is_wounded":  # healers ask this of whole crowds
        return lambda _, found: [a for a in found if a.health.current < a.health.maximum]
    if _is_plain(condition):
        read = attrgetter(condition.path.removeprefix("other."))
        return lambda _, found: list(filter(read, found))
    if condition.negated and _is_plain(condition.negated):
        read = attrgetter(condition.negated.path.removeprefix("other."))
        return lambda _, found: list(filterfalse(read, found))
    return lambda context, found: [context.other for context.other in found if holds(context)]


def _ranking(scope: Scope, sort: str, centre: Term) -> Term:
    def gap(context: Context) -> float:
        place_of = context.battle.place_of
        return distance(place_of(centre.run(context)), place_of(context.other))

    built_in: dict[str, tuple[Callable[[Context], Any], int]] = {
        "nearest": (gap, STEADY),
        "farthest": (lambda context: -gap(context), STEADY),
        "random": (lambda context: context.battle.dice.fraction("searches"), LIVE),
    }
    if sort in built_in:
        return Term(Kind.NUMBER, *built_in[sort])
    if sort not in SORTS and sort.isidentifier():
        names = ", ".join([*built_in, *SORTS])
        scope.error("sort", f"there is no order '{sort}'; write {names}, or a formula of 'other'")
        return constant(0)
    return scope.term("sort", SORTS.get(sort, sort), Kind.NUMBER)
