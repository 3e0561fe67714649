"""Repaints the RPG's backdrops, story scenes and card: python -m tools.art.rpg_scenes"""

from tools.art.render import save
from tools.art.rpg_scenes.backdrops import BACKDROPS
from tools.art.rpg_scenes.stage import HEIGHT, WIDTH
from tools.art.rpg_scenes.story import CARD_SIDE, card, ending, firewood, opening, two_lights
from tools.art.terrain.svg import picture


def main() -> None:
    story = opening, ending, two_lights, firewood
    for folder, scenes in (("backdrops", BACKDROPS), ("scenes", story)):
        for scene in scenes:
            image = picture(scene(), WIDTH, HEIGHT).convert("RGB")
            save(image, f"sprites/rpg/{folder}/{scene.__name__}.png")
    save(picture(card(), CARD_SIDE, CARD_SIDE).convert("RGB"), "sprites/scenes/rpg.png")


if __name__ == "__main__":
    main()
