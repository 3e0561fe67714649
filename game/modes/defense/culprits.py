"""Which abilities and buffs may be behind a stall. Each list has the likeliest first."""

from collections.abc import Iterator, Sequence

from game.engine.mode.stall import Suspect
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.program import Kit, Modifier, Owner
from game.modes.defense.sim.rule_log import RuleTried


def of_free_gold(battle: Battle) -> list[Owner]:
    """The rules that commands set off, and what changes the price of a draw or a sale."""
    kits = [kit for actor in battle.actors.values() for kit, _ in actor.kits()]
    kits += [battle.program.units[kind].kit for kind in battle.state.stats.units_made]
    modifiers = (modifier for kit in kits for modifier in _modifiers(kit))
    # If the economy's own price is below every sale, a discount is not the cause.
    price = battle.economy.draw_price.after(battle.state.draws)
    is_dear = price > min(tier.sell for tier in battle.tables.tiers.values())
    stats = {"draw_price", "sell_price"} if is_dear else set()
    return [
        *(tried.rule.owner for tried in _fired(battle)),
        *(each.owner for each in modifiers if each.stat in stats),
    ]


def of_deadlock(battle: Battle, enemy: Actor) -> list[Owner]:
    """The rules that named it, its buffs, what modifies it, and the searches that may find it."""
    fired = _fired(battle)
    kits = [kit for holder, kit in battle.agenda.live_givers if holder != enemy.entity]
    modifiers = [each for kit in kits for each in kit.live if each.find]
    modifiers += _modifiers(enemy.kind.kit)
    return [
        *(each.rule.owner for each in fired if enemy.entity in _named(each)),
        *(Owner("buffs", buff) for buff in enemy.buffs),
        *(each.owner for each in modifiers if each.stat in enemy.totals),
        *(each.rule.owner for each in fired if not each.target),
    ]


def of_rebirth(battle: Battle) -> list[Owner]:
    """The enemies' own rules come before those of units."""
    fired = sorted(_fired(battle), key=lambda each: each.holder.slot is not None)
    return [each.rule.owner for each in fired]


def suspects_for(battle: Battle, owners: Sequence[Owner], others: list[Suspect]) -> list[Suspect]:
    """A mod may have written the rules, or only have given a unit the game's own."""
    abilities = {owner.id for owner in owners if owner.table == "abilities"}
    made, units = battle.state.stats.units_made, battle.program.units
    return [
        *(Suspect(owner.table, owner.id, ["rules", "modifiers"]) for owner in owners),
        *others,
        *(
            Suspect("units", kind, ["abilities"])
            for kind in made
            if units[kind].abilities & abilities
        ),
    ]


def _fired(battle: Battle) -> list[RuleTried]:
    entries = battle.log.entries() if battle.log else []
    return sorted((each for each in entries if each.outcome == "fired"), key=lambda e: -e.times)


def _named(tried: RuleTried) -> Iterator[int]:
    return (subject.serial for subject in (tried.holder, tried.target) if subject)


def _modifiers(kit: Kit) -> list[Modifier]:
    return [*kit.fixed, *kit.steady, *kit.live]
