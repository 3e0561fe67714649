"""Damage and death, and `settle`, which runs whatever these and other triggers have set off."""

from game.modes.defense.sim import prices
from game.modes.defense.sim.abilities import deeds, modifiers
from game.modes.defense.sim.abilities.dispatch import dispatch
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.events import EnemyDied, Vanished
from game.modes.defense.sim.happenings import Fall, Hit, Occasion


def deal(battle: Battle, hit: Hit) -> None:
    enemy, source, damage, damage_type = hit.target, hit.source, hit.damage, hit.damage_type
    health, triggers = enemy.health, battle.program.triggers
    if health.current <= 0 or not enemy.present:
        return
    if hit.power is not None and "strike" in triggers and battle.is_heard("strike", source):
        damage = _adjusted(battle, "strike", source, hit, damage)
    stats = enemy.stats
    if damage_type == "pure":
        damage *= max(1, stats["damage_taken"])
    else:
        damage *= 1 - stats["ward" if damage_type == "magic" else "armour"]
        damage *= stats["damage_taken"]
    if "incoming" in triggers and battle.is_heard("incoming", enemy):
        adjusted = _adjusted(battle, "incoming", enemy, hit, damage)
        damage = max(damage, adjusted) if damage_type == "pure" else adjusted
    if health.current <= 0 or not enemy.present:  # those rules may have ended it
        return
    dealt = damage if damage < health.current else health.current
    health.current -= dealt
    if source.defender:  # `credit`, without the call
        meter, kind = battle.state.stats.damage_by_unit, source.kind.id
        meter[kind] = meter.get(kind, 0) + dealt
    if battle.deeds is not None:
        deeds.count_hit(battle, hit, dealt)
    if health.current <= 0:
        fall = Fall(enemy, source, dealt, damage - dealt, damage_type, hit.trail)
        battle.fallen[enemy.entity] = fall
    if dealt > 0 and "hurt" in triggers and battle.is_heard("hurt", enemy):
        battle.queue.append(_occasion("hurt", enemy, hit, dealt, damage - dealt))
    if hit.power is not None and "hit" in triggers and battle.is_heard("hit", source):
        battle.queue.append(_occasion("hit", source, hit, dealt, damage - dealt))


def credit(battle: Battle, source: Actor, damage: float) -> None:
    if source.defender:
        meter, kind = battle.state.stats.damage_by_unit, source.kind.id
        meter[kind] = meter.get(kind, 0) + damage


def _occasion(trigger: str, subject: Actor, hit: Hit, amount: float, overkill: float) -> Occasion:
    power = 1 if hit.power is None else hit.power
    target, source, word = hit.target, hit.source, hit.damage_type
    return Occasion(
        trigger, subject, target, source, amount, word, power, overkill, trail=hit.trail
    )


def _adjusted(battle: Battle, trigger: str, subject: Actor, hit: Hit, damage: float) -> float:
    occasion = _occasion(trigger, subject, hit, damage, 0)
    dispatch(battle, occasion)
    return occasion.amount


def run_queue(battle: Battle) -> None:
    """First come, first served. Nobody leaves the field by death meanwhile."""
    queue, agenda = battle.queue, battle.agenda
    while queue or agenda.stale:
        if agenda.stale:
            modifiers.update_stale(battle)
        elif isinstance(item := queue.popleft(), Hit):
            deal(battle, item)
        else:
            dispatch(battle, item)


def settle(battle: Battle) -> None:
    """Runs all that is queued, and then the deaths, until nothing is left."""
    if battle.queue or battle.agenda.stale:
        run_queue(battle)
    while battle.fallen:
        for entity in list(battle.fallen):
            _resolve(battle, battle.fallen[entity])
            del battle.fallen[entity]


def _resolve(battle: Battle, fall: Fall) -> None:
    victim, form = fall.victim, _form(fall.victim)

    def is_dying() -> bool:
        is_saved = victim.health.current > 0 if victim.enemy else _form(victim) != form
        return victim.present and not is_saved

    if is_dying():
        _tell(battle, "death", victim, fall)
    if not is_dying():
        return
    if victim.enemy:
        _tell(battle, "kill", fall.killer, fall)
        if not victim.present:
            return
        bounty = prices.bounty(victim)
        battle.state.gold += bounty
        battle.state.stats.kills += 1
        battle.events.append(EnemyDied(victim.kind.id, battle.place_of(victim), bounty))
    else:
        battle.events.append(Vanished(battle.place_of(victim)))
    battle.despawn(victim.entity)
    battle.agenda.stale.pop(victim.entity, None)


def _form(actor: Actor) -> object:
    """It changes when a unit is transformed, also into its own kind."""
    return actor.defender and (actor.kind, actor.defender.came_at)


def _tell(battle: Battle, trigger: str, subject: Actor, fall: Fall) -> None:
    if battle.is_heard(trigger, subject):
        victim, killer, amount, overkill, damage_type, trail = fall
        occasion = Occasion(trigger, subject, victim, killer, amount, damage_type, 1, overkill)
        occasion.trail = trail
        dispatch(battle, occasion)
        run_queue(battle)
