"""Gives, renews and takes away buffs."""

from operator import attrgetter

from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import MOMENTS_PER_TICK, NEVER, TICKS_PER_SECOND
from game.modes.defense.sim.components import Buff, Buffs
from game.modes.defense.sim.happenings import Occasion
from game.modes.defense.sim.program import BuffKind, Kit

table_order = attrgetter("order")


def give(
    battle: Battle,
    holder: Actor,
    kind: BuffKind,
    giver: Actor,
    cause: Actor,
    length: int | None = None,
    stacks: int = 1,
    strength: float = 1.0,
    relic: str | None = None,
) -> None:
    """`length` is in ticks, and None lasts. A buff ends in the phase in which it was given."""
    now = battle.moment
    until = NEVER if length is None else now + length * MOMENTS_PER_TICK
    duration = (length or 0) / TICKS_PER_SECOND
    stacks = min(stacks, kind.max_stacks)
    new = Buff(stacks, strength, duration, now, until, giver.entity, cause.entity)
    if relic:
        new.credits = {relic: stacks}
    if not (old := holder.buffs.get(kind.id)):
        _add(battle, holder, kind, new)
    elif strength >= old.strength or kind.max_stacks > 1 or not old.until:
        _renew(battle, holder, kind, old, new)
    else:
        return
    if "buffed" in battle.program.triggers:
        battle.announce("buffed", holder, holder, giver, word=kind.id)


def enter_terrain(battle: Battle, holder: Actor, kind: BuffKind) -> None:
    """Terrain gives one stack, and no time: what a rule has given still ends when it would have."""
    player, now = battle.player, battle.moment
    if buff := holder.buffs.get(kind.id):
        buff.from_terrain, buff.stacks = True, min(buff.stacks + 1, kind.max_stacks)
        _restack(battle, holder, kind)
    else:
        _add(battle, holder, kind, Buff(1, 1.0, 0, now, 0, player.entity, player.entity, True))
    battle.on_terrain[kind.id].add(holder.entity)
    if "buffed" in battle.program.triggers:
        battle.announce("buffed", holder, holder, player, word=kind.id)


def leave_terrain(battle: Battle, holder: Actor, kind: BuffKind) -> None:
    buff = holder.buffs[kind.id]
    buff.from_terrain = False
    battle.on_terrain[kind.id].discard(holder.entity)
    if not buff.until:
        take(battle, holder, kind)
    elif buff.stacks > 1:
        take(battle, holder, kind, 1)


def _add(battle: Battle, holder: Actor, kind: BuffKind, buff: Buff) -> None:
    if holder.entity not in battle.world.lookup(Buffs):
        battle.world.add(holder.entity, Buffs(holder.buffs))
    holder.buffs[kind.id] = buff
    holder.buff_kinds = (
        sorted([*holder.buff_kinds, kind], key=table_order) if holder.buff_kinds else [kind]
    )
    kit = kind.kits[holder.side]
    battle.agenda.add(holder, kit, buff.since, buff)
    battle.agenda.add_ending(holder, kind, buff)
    _update(battle, holder, kit)
    if "spawn" in kit.direct:
        battle.queue.append(Occasion("spawn", holder, trail=battle.trail, buff=kind.id))


def _renew(battle: Battle, holder: Actor, kind: BuffKind, old: Buff, new: Buff) -> None:
    """A stronger buff replaces the old one. Otherwise the later end counts."""
    stacks, is_stronger = min(old.stacks + new.stacks, kind.max_stacks), new.strength > old.strength
    if old.credits or new.credits:
        _pass_credit(holder, kind, old, new)
    if is_stronger or new.until >= old.until:
        ends_sooner = new.until < old.until or not old.until
        old.until, old.duration, old.giver, old.cause = (
            new.until,
            new.duration,
            new.giver,
            new.cause,
        )
        if ends_sooner:  # one that ends later is put off when its old end comes
            battle.agenda.add_ending(holder, kind, old)
    if is_stronger or stacks != old.stacks:
        old.stacks, old.strength = stacks, max(old.strength, new.strength)
        _restack(battle, holder, kind)


def _pass_credit(holder: Actor, kind: BuffKind, old: Buff, new: Buff) -> None:
    """Each stack is its giver's. A buff that doesn't stack is whose strength or time counts."""
    credits = old.credits
    if kind.max_stacks == 1:
        if new.strength > old.strength or new.until > old.until:
            credits = new.credits
    elif new.credits and (gained := min(new.stacks, kind.max_stacks - old.stacks)):
        (relic,), credits = new.credits, dict(credits or {})
        credits[relic] = credits.get(relic, 0) + gained
    if credits != old.credits:
        old.credits = credits
        holder.forget_shares()


def take(battle: Battle, holder: Actor, kind: BuffKind, stacks: int | None = None) -> None:
    """With no `stacks`, it takes them all, but for the one that terrain gives."""
    if not (buff := holder.buffs.get(kind.id)):
        return
    if buff.from_terrain and (stacks is None or stacks >= buff.stacks):
        player = battle.player.entity
        buff.stacks, buff.strength, buff.duration, buff.until = 1, 1.0, 0, 0
        buff.giver = buff.cause = player
        _restack(battle, holder, kind)
        return
    if stacks is not None and stacks < buff.stacks:
        buff.stacks -= stacks
        _restack(battle, holder, kind)
        return
    del holder.buffs[kind.id]
    holder.buff_kinds = [each for each in holder.buff_kinds if each is not kind]
    kit = kind.kits[holder.side]
    battle.agenda.remove(holder, kit)
    _update(battle, holder, kit)


def _restack(battle: Battle, holder: Actor, kind: BuffKind) -> None:
    kit = kind.kits[holder.side]
    battle.agenda.note_change(holder, kit)
    _update(battle, holder, kit)


def _update(battle: Battle, holder: Actor, kit: Kit) -> None:
    if kit.own:
        holder.update_rules()
    if kit.fixed:
        holder.update_stats()
        if holder is battle.player:  # steady modifiers may read the economy
            battle.agenda.steady_is_stale = True
