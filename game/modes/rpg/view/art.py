"""The RPG's own pictures and colours."""

from game.engine.content.sprites.schema import Sprite
from game.engine.graphics.textures import Textures
from game.engine.gui import theme

MANA = theme.colour("#7cc4ff")
POISON = theme.colour("#d69cff")
FEET = 0.93
"""How far down its picture a character's feet are, as a share of the height."""
WIDEST = 2
"""How many times its height a character may be wide. A wider picture is shown smaller."""
_FALLEN = {
    f"sprites/rpg/heroes/{name}.png": f"sprites/rpg/heroes/{name}_fallen.png"
    for name in ("hero", "mudang", "wrestler")
}


def fallen_look(textures: Textures, sprite: Sprite) -> Sprite:
    """The game's heroes have one. A picture that a mod has replaced gets only a mod's."""
    if not (isinstance(sprite, str) and (fallen := _FALLEN.get(sprite))):
        return sprite
    is_stale = textures.layout(fallen).is_built_in and not textures.layout(sprite).is_built_in
    return sprite if is_stale else fallen


def rpg_icon(name: str) -> str:
    return f"sprites/rpg/icons/{name}.png"


def health_colour(share: float) -> theme.Colour:
    return theme.BAD if share <= 0.25 else theme.GOLD if share <= 0.5 else theme.GOOD
