"""Redraws the RPG's icons, things and effects: python -m tools.art.rpg_items"""

from tools.art.effects import bursts
from tools.art.effects.paint import picture, place
from tools.art.render import save, strip
from tools.art.rpg_items import chosen_skills
from tools.art.rpg_items.effects import EFFECTS
from tools.art.rpg_items.goods import GOODS, THINGS
from tools.art.rpg_items.icons import ICONS

ICON_SIDE, EFFECT_SIDE = 128, 192


def main() -> None:
    icons = ICONS + chosen_skills.ICONS + GOODS
    for folder, drawings in (("icons", icons), ("things", THINGS)):
        for draw in drawings:
            save(picture(draw(), ICON_SIDE, ICON_SIDE), f"sprites/rpg/{folder}/{draw.__name__}.png")
    for effect in EFFECTS + chosen_skills.EFFECTS:
        enlarged = (
            place(frame, scale=EFFECT_SIDE / bursts.SIDE) for frame in bursts.frames(effect)
        )
        frames = [picture(frame, EFFECT_SIDE, EFFECT_SIDE) for frame in enlarged]
        # Soft glows pack badly; sixty-four levels a channel look the same.
        save(
            strip(frames).point(lambda level: (level >> 2) * 255 // 63),
            f"sprites/rpg/effects/{effect.__name__}.png",
        )


if __name__ == "__main__":
    main()
