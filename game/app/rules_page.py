"""Opens a game's help, with the keys or the pad's controls that apply."""

from typing import Any

from game.app.pad_prompts import controls_of
from game.engine.gui import DialogStack, Help, Host
from game.engine.gui.help import WINDOW_KEYS
from game.engine.gui.host import GameView
from game.engine.problems import DataError
from game.engine.sim.game import Rules


def open_rules(host: Host, dialogs: DialogStack, game_id: str, rules: Rules[Any] | None) -> None:
    game, texts, inputs = host.games[game_id], host.texts, host.inputs
    try:
        rules = rules or host.shelf.get(game.mode.load)[0]
    except DataError:
        rules = game.mode.load()[0]  # starting a game reports what is wrong with the mod
    view: GameView = game.view
    topics, keys = view.how_to_play(rules, texts, inputs)
    if inputs.pad_in_use:
        group = getattr(rules, "key_group", game_id)  # a puzzle has controls of its own
        keys = controls_of(inputs, texts, "replay" if host.replaying else group)
    elif host.replaying:
        keys = inputs.legend(*inputs.keys.groups()["replay"], *WINDOW_KEYS)
    Help(dialogs, texts("ui.help_title", game=texts(f"{game_id}.name")), topics, keys).open()
