"""The systems of a tick, in named phases, in the order in which they run."""

from game.engine.sim.world import Schedule
from game.modes.defense.sim.systems import (
    attacks,
    damage,
    enemy_abilities,
    movement,
    shot_abilities,
    statuses,
    support,
    waves,
)

SCHEDULE: Schedule = {
    "begin": [waves.BeginTick()],
    "spawn": [waves.StartWaves(), waves.SpawnEnemies()],
    "move": [
        statuses.ExpireStatuses(),
        enemy_abilities.Diving(),
        statuses.ApplySlowsAndStuns(),
        movement.FollowPaths(),
        movement.StopAtWall(),
    ],
    "enemy_abilities": [
        enemy_abilities.Healing(),
        enemy_abilities.Regenerating(),
        enemy_abilities.Summoning(),
        enemy_abilities.Hardening(),
        enemy_abilities.Shifting(),
        enemy_abilities.Charming(),
    ],
    # Aim fills `orders`, and Fire turns them into shots.
    "attack": [attacks.Aim(), support.ApplyBoosts(), attacks.Fire()],
    # Land fills `impacts`, and ResolveImpacts turns them into `hits`.
    "impact": [
        attacks.Land(),
        shot_abilities.RollCriticals(),
        shot_abilities.SpreadSplashes(),
        shot_abilities.ExtendBeams(),
        shot_abilities.JumpChains(),
        statuses.InflictSlows(),
        statuses.InflictStuns(),
        statuses.InflictBurns(),
        statuses.InflictArmourBreaks(),
        statuses.InflictMarks(),
        attacks.ResolveImpacts(),
    ],
    # DealDamage applies `hits`, and fills `fallen`.
    "damage": [statuses.BurnEnemies(), statuses.ApplyArmourBreaks(), damage.DealDamage()],
    "death": [enemy_abilities.Splitting(), statuses.AddMarkBounties(), damage.RemoveFallen()],
    "wall": [support.RepairWall(), movement.AttackWall()],
    "end": [waves.CheckGameOver()],
}
