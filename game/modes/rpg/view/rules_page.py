"""How to play the RPG."""

from game.modes.rpg.view.art import emblem
from game.ui.help import Help, Topic
from game.ui.screen import Screen


def _sprites(*names: str) -> list[str]:
    return [f"sprites/rpg/{name}.png" for name in names]


_PICTURES = {
    "walk": _sprites("people/elder", "people/magpie", "things/chest", "things/door"),
    "turns": _sprites("heroes/wrestler", "heroes/mudang", "heroes/hero", "monsters/viper"),
    "intents": [*_sprites("monsters/snow_ape"), *map(emblem, ("stun", "shield", "guard"))],
    "elements": [*map(emblem, ("fire", "ice", "thunder", "light", "poison"))],
    "supplies": [*map(emblem, ("inn", "rice_cake", "tea", "sword", "vest", "charm"))],
    "classic": _sprites(
        "heroes/hero", "monsters/mini_goblin", "monsters/goblin", "monsters/super_goblin"
    ),
}
_KEYS = [
    f"rpg.{key}" for key in ("confirm", "skip", "bag", "guard", "flee", "log", "speed", "marks")
]


def how_to_play(screen: Screen) -> Help:
    say, key_of = screen.texts, screen.window.keys.name
    keys = [
        (say("rpg.help.arrows"), say("rpg.help.move")),
        (f"{key_of('rpg.target_1')}-{key_of('rpg.target_5')}", say("rpg.help.targets")),
        *((key_of(key), say(f"keys.{key}")) for key in (*_KEYS, "window.back", "window.settings")),
    ]
    topics = [
        Topic(say(f"rpg.help.{topic}_title"), say(f"rpg.help.{topic}"), _PICTURES[topic])
        for topic in _PICTURES
    ]
    return Help(screen, say("rpg.name"), topics, keys)
