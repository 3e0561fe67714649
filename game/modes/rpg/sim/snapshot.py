"""A game as saves store it. A snapshot may be taken after any command, in battle too."""

from pydantic import BaseModel

from game.engine.sim.dice import Dice
from game.engine.sim.game import Json
from game.engine.sim.snapshot import ComponentNames
from game.modes.rpg.sim import components
from game.modes.rpg.sim.state import State

# The names that saves know the components by. A cast has none, as it never outlives a command.
COMPONENTS = ComponentNames(
    Fighter=components.Fighter,
    Stats=components.Stats,
    Gear=components.Gear,
    Fallen=components.Fallen,
    Intent=components.Intent,
    WindUp=components.WindUp,
    Status=components.Status,
    Poison=components.Poison,
    Stun=components.Stun,
    Shield=components.Shield,
    Lure=components.Taunt,
    Might=components.DamageDealt,
    Ward=components.DamageTaken,
)


class Snapshot(BaseModel):
    state: State
    dice: Dice
    last_id: int
    components: dict[str, dict[int, Json]]
    """By stored name, and then by entity."""
