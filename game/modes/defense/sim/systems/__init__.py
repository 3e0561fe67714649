"""The rules of a tick, in the order in which they happen."""

from game.modes.defense.sim.systems import (
    attacks,
    damage,
    foes,
    march,
    statuses,
    strikes,
    support,
    waves,
)

SCHEDULE = (
    # Waves
    waves.StartWaves(),
    waves.SpawnEnemies(),
    # Enemies move
    statuses.Expire(),
    foes.Diving(),
    statuses.Hinder(),
    march.Walk(),
    march.HaltAtWall(),
    # Enemies use their abilities
    foes.Healing(),
    foes.Regenerating(),
    foes.Summoning(),
    foes.Hardening(),
    foes.Shifting(),
    foes.Charming(),
    # Units attack
    attacks.Aim(),
    support.ApplyUpgrades(),
    support.ApplyAuras(),
    attacks.Fire(),
    # Shots land: first whom they hit, then what else they do
    attacks.Land(),
    strikes.RollCriticals(),
    strikes.SpreadSplashes(),
    strikes.ExtendBeams(),
    strikes.LeapChains(),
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
    foes.Splitting(),
    statuses.PriceMarked(),
    damage.BuryFallen(),
    # The wall
    support.RepairWall(),
    march.StrikeWall(),
    waves.Judge(),
)
