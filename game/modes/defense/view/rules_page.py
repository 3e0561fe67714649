"""How to play Defense."""

from game.ui.help import Help, Topic
from game.ui.screen import Screen
from game.ui.textures import icon


def _units(*names: str) -> list[str]:
    return [f"sprites/units/{name}.png" for name in names]


def _enemies(*names: str) -> list[str]:
    return [f"sprites/enemies/{name}.png" for name in names]


_TOPICS = {
    "wall": [*_enemies("rat", "imp", "ogre"), icon("play"), icon("wall")],
    "draw": [icon("draw"), icon("play"), *_units("archer", "snow_child", "shaman")],
    "merge": [*_units("slinger", "slinger", "slinger"), icon("play"), icon("odds")],
    "recipe": [*_units("archer", "archer", "peddler"), icon("play"), *_units("hunter")],
    "gold": [icon(name) for name in ("draw", "odds", "physical", "magic", "repair", "interest")],
    "foes": _enemies("beetle", "ghost", "crow", "goblin_king"),
}
_KEYS = ("draw", "combine", "merge", "book", "token", "call", "odds", "physical", "magic", "repair")
_UNIT_KEYS = ("target", "lock", "sell", "pause")


def how_to_play(screen: Screen) -> Help:
    texts, keys = screen.texts, screen.window.keys
    topics = [
        Topic(texts(f"defense.help.{name}_title"), texts(f"defense.help.{name}"), pictures)
        for name, pictures in _TOPICS.items()
    ]
    listed = [(keys.name(f"defense.{k}"), texts(f"keys.defense.{k}")) for k in _KEYS + _UNIT_KEYS]
    speeds = f"{keys.name('defense.speed_1')}-{keys.name('defense.speed_8')}"
    listed.append((speeds, texts("defense.help.speed")))
    listed += [
        (keys.name(f"window.{k}"), texts(f"keys.window.{k}"))
        for k in ("back", "settings", "full_screen")
    ]
    return Help(screen, texts("defense.name"), topics, listed)
