"""Estimates a unit's strength from its row, as a player would from its tooltip."""

from types import SimpleNamespace

from game.modes.defense.content.schema import UnitType

# Rough guesses at how many more enemies an area attack catches in an ordinary wave.
ENEMIES_PER_SPLASH_TILE = 1.2
ENEMIES_IN_BEAM = 0.7
CHAIN_FINDS_ENEMY = 0.7
USUAL_RANGE = 3
SUPPORT_BONUS = 1.15


def strength(unit: UnitType) -> float:
    """Roughly its damage per second against a wave."""
    abilities = {name: SimpleNamespace(**(each or {})) for name, each in unit.abilities.items()}
    damage = unit.damage / unit.cooldown
    if critical := abilities.get("critical"):
        damage *= 1 + critical.chance * (critical.multiplier - 1)
    if burn := abilities.get("burn"):
        damage += burn.damage
    targets = 1.0
    if splash := abilities.get("splash"):
        targets += splash.share * splash.radius * ENEMIES_PER_SPLASH_TILE
    if pierce := abilities.get("pierce"):
        targets += pierce.share * ENEMIES_IN_BEAM
    if chain := abilities.get("chain"):
        share = 1.0
        for _ in range(chain.jumps):
            share *= chain.share * CHAIN_FINDS_ENEMY
            targets += share
    supports = (
        abilities.get("slow")
        or abilities.get("stun")
        or abilities.get("armour_break")
        or abilities.get("aura")
    )
    reach = (1 + unit.range / USUAL_RANGE) / 2
    return damage * targets * reach * (SUPPORT_BONUS if supports else 1)
