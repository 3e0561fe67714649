"""What each control of the pad would do now, and the row below the page that shows it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.graphics.canvas import Canvas
from game.engine.graphics.geometry import PAGE, Area
from game.engine.gui import Layer, Screen, theme
from game.engine.input.inputs import Inputs
from game.engine.input.pad_controls import CONTROLS, DIRECTIONS
from game.engine.text import Texts

PROMPT_BAR_HEIGHT = 32
_CAP_HEIGHT = 22
_GAP = 14
_FACE_COLOURS = {"a": "#2f8a4f", "b": "#b8402f", "x": "#2f69b8", "y": "#96741a"}


class Prompt(NamedTuple):
    control: str
    cap: str
    """The control's name."""
    meaning: str


def _prompts(texts: Texts, actions: dict[str, str], meaning: Callable[[str], str]) -> list[Prompt]:
    """One for each action, given by control; and one for four directions that belong together."""
    prompts = []
    steer = f"pad.steer.{actions.get('up', '').partition('.')[0]}"
    if steer in texts and actions.keys() >= set(DIRECTIONS):
        prompts.append(Prompt("up", texts("pad.steering"), texts(steer)))
        actions = {c: action for c, action in actions.items() if c not in DIRECTIONS}
    first_controls = {action: control for control, action in reversed(actions.items())}
    return prompts + [
        Prompt(control, texts(f"pad.control.{control}"), meaning(action))
        for control, action in actions.items()
        if first_controls[action] == control
    ]


def prompts_now(screen: Screen, inputs: Inputs, texts: Texts) -> list[Prompt]:
    """Uses the same routing as a real press, so that the prompts always match what happens."""
    keyed = {button.behaviour.key for button in screen.top_layer.buttons()}
    is_browsing = screen.in_play and screen.focus.name and not screen.focus_is_cursor
    hidden = inputs.pad.occasional - keyed | {"menu.previous"}
    hidden |= {"menu.next"} if screen.focus.name else set()
    hidden |= {"window.menu", "window.actions"} if screen.dialogs else set()

    def meaning(action: str) -> str:
        if action == "window.back" and is_browsing:
            return texts("pad.to_game")
        on_slot = screen.in_play and screen.focus_is_cursor and inputs.pointer
        if action == "menu.press" and on_slot:
            return texts(f"pad.press.{screen.key_group}")
        brief = f"pad.short.{action}"
        return texts(brief if brief in texts else f"keys.{action}")

    action_in = partial(inputs.pad.action, on_screen=keyed)
    actions = {
        control: binding.action
        for control in CONTROLS
        if (binding := screen.router.route(partial(action_in, control=control)))
        and not (control.startswith("look_") or binding.action in hidden)
    }
    return _prompts(texts, actions, meaning)


def controls_of(inputs: Inputs, texts: Texts, group: str) -> list[tuple[str, str]]:
    """For a game's rules page: each control's name, with what it does there."""
    mapping = inputs.pad
    actions = {
        control: action
        for control in CONTROLS
        for each in ("menu", group, "window")
        if (action := mapping.action(each, control))
        # A game that has directions of its own leaves the menu only the way to its buttons.
        if each != "menu" or action == "menu.next" or not mapping.action(group, "left")
    }
    looks = [actions.pop(control) for control in list(actions) if control.startswith("look_")]

    def meaning(action: str) -> str:
        if action == "menu.press" and f"pad.press.{group}" in texts:
            return texts(f"pad.press.{group}")
        return texts("pad.buttons" if action == "menu.next" else f"keys.{action}")

    listed = [(prompt.cap, prompt.meaning) for prompt in _prompts(texts, actions, meaning)]
    return listed + ([(texts("pad.right_stick"), texts("pad.look"))] if looks else [])


class PromptBar:
    def __init__(self, canvas: Canvas, texts: Texts, inputs: Inputs, top: float) -> None:
        self._texts = texts
        self._inputs = inputs
        self._area = Area(0, top, PAGE.width, PROMPT_BAR_HEIGHT)
        self._layer = Layer(canvas)
        self._shown: object = None

    def _build(self, layer: Layer, screen: Screen) -> None:
        prompts, whole = prompts_now(screen, self._inputs, self._texts), layer.canvas.whole_area
        layer.fill(whole._replace(y=self._area.y, height=whole.bottom - self._area.y), theme.NIGHT)
        x, y = self._area.x + _GAP, self._area.centre[1]
        for index, prompt in enumerate(prompts):
            name = layer.label(prompt.cap, (x + 6, y), theme.SMALL, theme.WHITE)
            cap = Area(x, y - _CAP_HEIGHT / 2, name.width + 12, _CAP_HEIGHT)
            fill = _FACE_COLOURS.get(prompt.control)
            colour = theme.colour(fill) if fill else theme.PLAIN.rest.fill
            layer.box(cap, theme.BoxStyle(colour, theme.MUTED, radius=10 if fill else 5))
            # Each of those still to come keeps room for its cap and a word.
            room = max(40, self._area.right - cap.right - 76 * (len(prompts) - index - 1) - 8)
            label = layer.label(prompt.meaning, (cap.right + 5, y), theme.SMALL, width=room)
            x = cap.right + 5 + label.width + _GAP

    def draw(self, screen: Screen) -> None:
        keyed = [button.behaviour.key for button in screen.top_layer.buttons()]
        pointing = bool(screen.focus.name), bool(self._inputs.pointer)
        if self._shown != (situation := (screen.top, screen.key_group, pointing, keyed)):
            self._shown = situation
            self._layer.clear()
            self._build(self._layer, screen)
        self._layer.draw()

    def clear(self) -> None:
        self._layer.clear()
