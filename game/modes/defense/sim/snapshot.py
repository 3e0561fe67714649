"""A battle as saves store it. A snapshot may be taken between any two ticks."""

from pydantic import BaseModel

from game.engine.sim.dice import Dice
from game.engine.sim.game import Json
from game.engine.sim.snapshot import ComponentNames
from game.modes.defense.content import abilities
from game.modes.defense.sim import components
from game.modes.defense.sim.state import State

# The names that saves know the components by. A class may be renamed; these never change.
COMPONENTS = ComponentNames(
    Defender=components.Defender,
    Invader=components.Enemy,
    Walker=components.PathFollower,
    Body=components.Health,
    Besieger=components.WallAttacker,
    Spawner=components.Spawner,
    Shot=components.Shot,
    Slowed=components.Slowed,
    Broken=components.ArmourBroken,
    Marked=components.Marked,
    Burning=components.Burning,
    Stunned=components.Stunned,
    Charmed=components.Charmed,
    Splash=abilities.Splash,
    Pierce=abilities.Pierce,
    Chain=abilities.Chain,
    Slow=abilities.Slow,
    Stun=abilities.Stun,
    Burn=abilities.Burn,
    ArmourBreak=abilities.ArmourBreak,
    Critical=abilities.Critical,
    Aura=abilities.Aura,
    GoldOnKill=abilities.GoldOnKill,
    WallRepair=abilities.WallRepair,
    Heal=abilities.Heal,
    Regenerate=abilities.Regenerate,
    Split=abilities.Split,
    Summon=abilities.Summon,
    Harden=abilities.Harden,
    Charm=abilities.Charm,
    Dive=abilities.Dive,
    Shift=abilities.Shift,
)


class Snapshot(BaseModel):
    state: State
    dice: Dice
    last_id: int
    entities: dict[int, dict[str, Json]]
    """By entity, and then by stored name."""
