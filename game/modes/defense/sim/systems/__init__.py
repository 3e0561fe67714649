"""The rules of a tick, in the order in which they happen."""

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

SCHEDULE = (
    # Waves
    waves.StartWaves(),
    waves.SpawnEnemies(),
    # Enemies move
    statuses.Expire(),
    enemy_abilities.Diving(),
    statuses.Hinder(),
    movement.Walk(),
    movement.HaltAtWall(),
    # Enemies use their abilities
    enemy_abilities.Healing(),
    enemy_abilities.Regenerating(),
    enemy_abilities.Summoning(),
    enemy_abilities.Hardening(),
    enemy_abilities.Shifting(),
    enemy_abilities.Charming(),
    # Units attack
    attacks.Aim(),
    support.ApplyUpgrades(),
    support.ApplyAuras(),
    attacks.Fire(),
    # Shots land: first whom they hit, then what else they do
    attacks.Land(),
    shot_abilities.RollCriticals(),
    shot_abilities.SpreadSplashes(),
    shot_abilities.ExtendBeams(),
    shot_abilities.LeapChains(),
    statuses.InflictSlows(),
    statuses.InflictStuns(),
    statuses.InflictBurns(),
    statuses.InflictBreaks(),
    statuses.InflictMarks(),
    attacks.SpendShots(),
    # Damage and death
    statuses.BurnEnemies(),
    statuses.ExposeBroken(),
    damage.DealDamage(),
    enemy_abilities.Splitting(),
    statuses.PriceMarked(),
    damage.BuryFallen(),
    # The wall
    support.RepairWall(),
    movement.StrikeWall(),
    waves.CheckGameOver(),
)
