"""Time passes: waves begin, their enemies enter, and the battle ends."""

from collections.abc import Callable

import esper

from game.modes.defense.sim import defeat, prices
from game.modes.defense.sim.abilities import buffs, deeds
from game.modes.defense.sim.actor import Actor
from game.modes.defense.sim.battle import Battle
from game.modes.defense.sim.clock import BEFORE_MOVING, ticks
from game.modes.defense.sim.components import Enemy, Spawner
from game.modes.defense.sim.events import EliteEntered, WallRepaired, WaveStarted


def start_wave(battle: Battle, bonus: int = 0) -> None:
    state, economy = battle.state, battle.player.stats
    gold = prices.whole(economy["wave_gold"] + economy["wave_gold_step"] * state.wave) + bonus
    interest = prices.interest(battle)
    if sale := state.sale:  # or a unit could be lent out for interest
        sale.gold += interest - prices.interest(battle, without=sale.gold)
    _count_income(battle)
    state.gold += gold + interest
    state.wave += 1
    if charges := battle.economy.move_charges:
        state.charges_used = max(0, state.charges_used - charges.per_wave)
    if not battle.scenario.sandbox:
        state.next_wave_at = state.tick + ticks(battle.scenario.stage.wave_seconds)
    for index, group in enumerate(battle.scenario.groups(state.wave)):
        battle.world.spawn(Spawner(state.wave, index, state.tick + ticks(group.delay)))
    battle.events.append(WaveStarted(state.wave, gold, interest))
    battle.announce("wave", battle.player, amount=gold + interest)


def _count_income(battle: Battle) -> None:
    player, gold = battle.player, battle.state.gold
    limit, rate = player.stats["interest_limit"], player.stats["interest"]
    incomes: dict[str, Callable[[float], int]] = {
        "wave_gold": prices.whole,
        "interest": lambda other: prices.whole(min(limit, gold * other)),
        "interest_limit": lambda other: prices.whole(min(other, gold * rate)),
    }
    for stat, income in incomes.items():
        for done, more in deeds.differences(battle, player, stat, None, income):
            done.gold += more


def make_elite(battle: Battle, actor: Actor, buff: str) -> None:
    assert actor.enemy
    actor.enemy.elite = buff
    buffs.give(battle, actor, battle.program.buffs[buff], actor, actor)
    battle.events.append(EliteEntered(actor.kind.id, buff))


def check_defeat(battle: Battle) -> None:
    """A sandbox can't be lost, and its wall is built again."""
    state, scenario = battle.state, battle.scenario
    if scenario.stage.lose_at:
        state.most_enemies = max(state.most_enemies, defeat.living(battle))
    if not scenario.sandbox:
        state.over = state.over or defeat.cause(battle) is not None
    elif state.wall <= 0:
        battle.events.append(WallRepaired(battle.repair_wall(scenario.stage.wall)))


class BeginTick(esper.Processor):
    def process(self, battle: Battle) -> None:
        battle.state.tick += 1
        battle.phase = BEFORE_MOVING
        battle.renew_work()


class StartWaves(esper.Processor):
    def process(self, battle: Battle) -> None:
        state, scenario = battle.state, battle.scenario
        is_due = state.tick >= state.next_wave_at and not scenario.sandbox
        if is_due and scenario.has_wave(state.wave + 1):
            start_wave(battle)


class SpawnEnemies(esper.Processor):
    def process(self, battle: Battle) -> None:
        for entity, spawner in battle.world.query(Spawner):
            group = battle.scenario.groups(spawner.wave)[spawner.group]
            while battle.state.tick >= spawner.starts_at + ticks(group.gap * spawner.spawned):
                lane = battle.routes.entry(group.lane, spawner.wave, spawner.group, spawner.spawned)
                toughness = battle.scenario.toughness(spawner.wave)
                enemy = battle.spawn_enemy(group.enemy, lane, 0, toughness)
                if group.elite:
                    make_elite(battle, battle.actors[enemy], group.elite)
                spawner.spawned += 1
                if spawner.spawned == group.count:
                    battle.world.despawn(entity)
                    break


class CheckGameOver(esper.Processor):
    def process(self, battle: Battle) -> None:
        state, world = battle.state, battle.world
        check_defeat(battle)
        if state.over or battle.scenario.sandbox or world.lookup(Enemy) or world.query(Spawner):
            return
        if not battle.scenario.has_wave(state.wave + 1):
            state.over = state.won = True
