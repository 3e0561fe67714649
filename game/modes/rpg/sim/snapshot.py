"""A game as saves store it. A snapshot may be taken after any command, in battle too."""

from pydantic import BaseModel

from game.engine.sim.dice import Dice
from game.engine.sim.game import Json
from game.engine.sim.snapshot import ComponentNames
from game.engine.sim.world import World
from game.modes.rpg.sim import components
from game.modes.rpg.sim.state import State

# The names that saves know the components by. A cast has none, as it never outlives a command.
COMPONENTS = ComponentNames(
    Fighter=components.Fighter,
    Stats=components.Stats,
    Gear=components.Gear,
    Picks=components.Picks,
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


def dump_components(world: World) -> dict[str, dict[int, Json]]:
    """`Picks` is left out until there is one, so that older replays keep their snapshots."""
    stored = COMPONENTS.dump(world)
    return {name: each for name, each in stored.items() if each or name != "Picks"}


class Snapshot(BaseModel):
    state: State
    dice: Dice
    last_id: int
    components: dict[str, dict[int, Json]]
    """By stored name, and then by entity."""
