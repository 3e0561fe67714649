"""Redraws the RPG's heroes, people and monsters: python -m tools.art.rpg_figures"""

from collections.abc import Iterator
from typing import get_args

from PIL import Image, ImageOps

from tools.art.characters.framing import framed
from tools.art.render import save, strip
from tools.art.rpg_figures import court, frozen, underground, woodland
from tools.art.rpg_figures.heroes import HEROES, STRIDES, Facing
from tools.art.rpg_figures.people import PEOPLE
from tools.art.rpg_figures.strangers import STRANGERS

SIDE, WALK_SIDE, BOSS_SIDE = 256, 128, 512


def pictures() -> Iterator[tuple[str, Image.Image]]:
    """A figure's ID is the name of the function that draws it."""
    facings = get_args(Facing)
    for pose, walk, fill in HEROES:
        standing, fallen = framed([pose(), pose(is_beaten=True)], SIDE, fill)
        yield f"heroes/{pose.__name__}", standing
        yield f"heroes/{pose.__name__}_fallen", fallen
        steps = [walk(facing, stride) for facing in facings for stride in STRIDES]
        frames = iter(framed(steps, WALK_SIDE, fill + 0.04))
        for facing in facings:
            yield f"heroes/{pose.__name__}_{facing}", strip([next(frames) for _ in STRIDES])
    for person, fill in (*PEOPLE, *STRANGERS):
        yield f"people/{person.__name__}", framed([person()], SIDE, fill)[0]
    for home in (woodland, underground, frozen, court):
        sized = [(monster, SIDE, fill) for monster, fill in home.MONSTERS]
        for monster, side, fill in sized + [(boss, BOSS_SIDE, 1) for boss in home.BOSSES]:
            facing_left = ImageOps.mirror(framed([monster()], side, fill)[0])
            yield f"monsters/{monster.__name__}", facing_left


def main() -> None:
    for name, image in pictures():
        save(image, f"sprites/rpg/{name}.png")


if __name__ == "__main__":
    main()
