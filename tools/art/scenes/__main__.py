"""Writes resources/sprites/scenes/. The card shows units and enemies, so draw those first."""

from tools.art.render import save
from tools.art.scenes.banners import banner
from tools.art.scenes.card import defense_card
from tools.art.scenes.courtyard import courtyard
from tools.art.scenes.logo import icon, logo
from tools.art.terrain.svg import picture


def main() -> None:
    save(picture(courtyard(), 1920, 1080).convert("RGB"), "sprites/scenes/launcher.png")
    save(picture(logo(), 960, 280), "sprites/scenes/logo.png")
    for name in ("won", "lost"):
        save(picture(banner(name == "won"), 960, 240), f"sprites/scenes/banner_{name}.png")
    save(picture(icon(), 128, 128), "sprites/scenes/icon.png")
    save(picture(defense_card(), 640, 640).convert("RGB"), "sprites/scenes/defense.png")


if __name__ == "__main__":
    main()
