"""The systems of a tick, in named phases, in the order in which they run."""

from game.engine.sim.world import Schedule
from game.modes.defense.sim.clock import AFTER_ATTACKS, AFTER_MOVING, BEFORE_MOVING
from game.modes.defense.sim.systems import attacks, damage, movement, terrain, timers, upkeep, waves

SCHEDULE: Schedule = {
    "begin": [waves.BeginTick()],
    "spawn": [waves.StartWaves(), waves.SpawnEnemies()],
    "before_moving": [
        timers.RunTimers(BEFORE_MOVING),
        timers.EndBuffs(BEFORE_MOVING),
        upkeep.UpdateLiveModifiers(),
    ],
    "move": [movement.FollowPaths(), movement.PassJunctions(), movement.StopAtWall()],
    "after_moving": [
        timers.RunTimers(AFTER_MOVING),
        timers.EndBuffs(AFTER_MOVING),
        terrain.ApplyTerrain(),
        movement.NoticeEntries(),
    ],
    # Aim fills `orders`, and Fire turns them into shots.
    "attack": [upkeep.UpdateSteadyModifiers(), attacks.Aim(), attacks.Fire()],
    # Land fills `impacts`, and ResolveImpacts runs their rules and turns them into `hits`.
    "impact": [attacks.Land(), attacks.ResolveImpacts()],
    "damage": [damage.DealDamage(), timers.RunTimers(AFTER_ATTACKS)],
    "wall": [movement.AttackWall()],
    "end": [
        timers.EndBuffs(AFTER_ATTACKS),
        upkeep.DismissSummoned(),
        upkeep.EndTick(),
        waves.CheckGameOver(),
    ],
}
