"""What a rule can wait for. Each trigger is announced by the system or command where it happens."""

from typing import NamedTuple

from game.modes.defense.sim.stats import ENEMIES, PLAYER, UNITS, Side

_BOTH = UNITS, ENEMIES
_ANY = UNITS, ENEMIES, PLAYER
_DAMAGE = "amount", "damage_type"


class Trigger(NamedTuple):
    help: str
    subjects: tuple[Side, ...]
    """Whom it can happen to, or who can do it."""
    words: tuple[str, ...] = ()
    """What it gives a formula to read, besides `target`."""
    target: Side | None = None
    """The side of its `target`, if that is not its subject."""
    public: bool = False
    """Every holder hears it, without `of`."""
    direct: bool = False
    """It concerns only the row that the rule is in, so it takes no `of`."""
    adjustable: bool = False
    """Its rules run before its `amount` is used, and `adjust` changes that."""
    for_enemies: str | None = None
    """The trigger that is meant when an enemy is given this one."""


TRIGGERS = {
    "spawn": Trigger("The holder comes onto the field, or gets this buff.", _ANY),
    "timer": Trigger("Every `every` seconds after the holder came.", _ANY, direct=True),
    "cast": Trigger("The player presses its button.", (UNITS, PLAYER), direct=True),
    "expire": Trigger("This buff's time is up.", _ANY, direct=True),
    "buffed": Trigger("The holder gets any buff or stack.", _ANY, ("source", "buff")),
    "enter": Trigger(
        "An enemy comes into a unit's range, or into a zone of `buff`.", _BOTH, ("source", "buff")
    ),
    "attack": Trigger(
        "The unit has fired.", (UNITS,), ("source", "amount"), ENEMIES, for_enemies="wall_hit"
    ),
    "impact": Trigger(
        "The unit's shot lands, before its damage.",
        (UNITS,),
        ("source", "power", "struck", *_DAMAGE),
        ENEMIES,
        adjustable=True,
    ),
    "strike": Trigger(
        "The unit's shot is about to damage an enemy, before its armour or ward.",
        (UNITS,),
        ("source", "power", *_DAMAGE),
        ENEMIES,
        adjustable=True,
    ),
    "incoming": Trigger(
        "The enemy is about to take any damage, after its armour or ward.",
        (ENEMIES,),
        ("source", *_DAMAGE),
        adjustable=True,
    ),
    "hurt": Trigger(
        "The enemy has taken any damage.", (ENEMIES,), ("source", "overkill", *_DAMAGE)
    ),
    "hit": Trigger(
        "The unit's shot has damaged an enemy.",
        (UNITS,),
        ("source", "power", "overkill", *_DAMAGE),
        ENEMIES,
        for_enemies="hurt",
    ),
    "death": Trigger(
        "The holder dies, unless a rule heals or transforms it.",
        _BOTH,
        ("source", "overkill", *_DAMAGE),
    ),
    "kill": Trigger(
        "The holder has killed an enemy.", _ANY, ("source", "overkill", *_DAMAGE), ENEMIES
    ),
    "arrive": Trigger("The enemy reaches the wall, before it attacks.", (ENEMIES,), ("source",)),
    "wall_hit": Trigger("An enemy has attacked the wall.", (ENEMIES,), ("source", "amount")),
    "wave": Trigger("A wave starts, and has paid `amount`.", (PLAYER,), ("amount",), public=True),
    "draw": Trigger("The player draws `target`.", (UNITS,), ("amount",), UNITS, public=True),
    "combine": Trigger("A recipe or a merge makes `target`.", (UNITS,), (), UNITS, public=True),
    "merge": Trigger("A merge, and no recipe, makes `target`.", (UNITS,), (), UNITS, public=True),
    "consumed": Trigger(
        "A recipe or a merge has used the unit up, to make `target`.", (UNITS,), ("source",), UNITS
    ),
    "upgrade": Trigger("The player buys an upgrade.", (PLAYER,), ("amount",), public=True),
    "spell": Trigger(
        "The player has made any cast, and paid `amount`.", (PLAYER,), ("amount",), public=True
    ),
    "sell": Trigger("The unit is sold for `amount`.", (UNITS,), ("amount",), UNITS),
    "move": Trigger("The unit has been moved.", (UNITS,), (), UNITS),
}


def sides_heard(name: str, of: str | None, holder: Side) -> tuple[Side, ...]:
    """The sides that a rule listens to. With none, it is about its holder."""
    trigger = TRIGGERS[name]
    if of is not None:
        return tuple(side for side in trigger.subjects if side == of)
    is_for_others = holder not in trigger.subjects and (holder == PLAYER or name == "wall_hit")
    return trigger.subjects if not trigger.direct and (trigger.public or is_for_others) else ()


def target_sides(name: str, of: str | None) -> tuple[Side, ...]:
    """Whom `target` may be. A trigger that happens to the holder has no target."""
    trigger = TRIGGERS[name]
    if trigger.target:
        return (trigger.target,)
    if name == "enter":  # each of the two is the other's target
        return _BOTH
    if name == "wall_hit" or of in _BOTH:
        return tuple(side for side in trigger.subjects if of in (side, None, "self"))
    return ()
