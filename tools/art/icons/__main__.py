"""Redraws resources/sprites/icons: python -m tools.art.icons"""

from tools.art.effects.paint import picture
from tools.art.icons.abilities import ABILITIES
from tools.art.icons.controls import CONTROLS
from tools.art.icons.families import FAMILIES
from tools.art.icons.items import ITEMS
from tools.art.icons.statuses import STATUSES
from tools.art.icons.terrain import TERRAIN
from tools.art.render import save

SIDE = 128


def main() -> None:
    for name, icon in (ITEMS | CONTROLS | STATUSES | TERRAIN | FAMILIES | ABILITIES).items():
        save(picture(icon(), SIDE, SIDE), f"sprites/icons/{name}.png")


if __name__ == "__main__":
    main()
