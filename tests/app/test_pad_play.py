"""Everything is played with the pad alone: a simulated one, whose events are pyglet's own."""

import random
from functools import partial

import arcade
import pytest

from game.app.pad_prompts import prompts_now
from game.engine.input.pad_controls import BUTTONS
from game.engine.sim.match import Match
from game.engine.storage.settings import load_settings
from tools.desktop.fake_pad import FakePad
from tools.desktop.puppet import routes_from


@pytest.fixture
def p(new_player):
    new_player.window.starter.first_seed = 3
    return new_player.puppet


def shown(p):
    return type(p.window.input_screen.top).__name__


def history(p):
    return [line for line in p.window.current_screen.match.history if not line.startswith("wait")]


def prompts(p):
    return {
        prompt.cap: prompt.meaning
        for prompt in prompts_now(p.window.input_screen, p.window.inputs, p.window.texts)
    }


def start(p, game, *choices):
    p.steer_to(game)
    p.tap("a")
    p.choose(*choices)


def key(p, *names):
    for name in names:
        p.window.dispatch_event("on_key_press", getattr(arcade.key, name), 0)
        p.frame()


def wait_for(p, condition):
    for _ in range(400):
        if condition():
            return
        p.frame(0.1)
    raise AssertionError(f"it never happened, on {shown(p)}")


def test_prompts_show_from_a_press_until_the_mouse_moves(p):
    assert not p.window.prompt_bar
    p.tap("right")
    assert p.window.prompt_bar
    assert prompts(p)["A"] == "Press"
    assert p.window.inputs.name("defense.draw") == "X"
    p.window.dispatch_event("on_mouse_motion", 5, 5, 1, 0)
    p.frame(draw=True)
    assert not p.window.prompt_bar
    assert p.window.inputs.name("defense.draw") == "D"


def test_a_held_stick_repeats_after_a_delay(p):
    p.steer_to("defense")
    p.pad.tilt("left", 0.9, 0.1)
    seen = []
    for _ in range(6):
        p.frame(0.1)
        seen.append(p.window.current_screen.focus.name)
    p.pad.tilt("left", 0, 0)
    p.frame(1)
    assert seen == ["rpg"] * 4 + ["othello", "2048"]
    assert p.window.current_screen.focus.name == "2048"


def test_settings_are_changed_and_the_focus_comes_back(p):
    p.choose("settings")
    before = p.window.settings.volume
    p.choose("volume <", "keys")
    assert (shown(p), p.window.settings.volume) == ("KeysDialog", pytest.approx(before - 0.1))
    p.tap("b")
    assert p.window.current_screen.focus.name == "keys"
    p.tap("b")
    assert (shown(p), p.window.current_screen.focus.name) == ("Launcher", "settings")


def open_battle(p, stage=None):
    game = p.window.games["defense"]
    rules, _ = game.mode.load(stage=stage)
    game.view.resume(p.window, Match.start(rules, 3))
    p.frame()
    return p.window.current_screen


def slots_with_units(screen):
    return [n for n in range(len(screen.landmarks())) if screen.controls.unit_on(n)]


def test_defense_units_are_drawn_moved_swapped_and_sold(p):
    start(p, "defense", "skip", "play")
    screen = p.window.current_screen
    p.tap("x", "x")
    first, second = slots_with_units(screen)
    free = next(n for n in range(9) if n not in (first, second))
    p.choose(f"slot {first}", f"slot {free}", f"slot {free}", f"slot {second}")
    assert history(p) == ["draw", "draw", f"move {first} {free}", f"move {free} {second}"]
    p.choose(f"slot {free}")
    p.tap("b")
    assert (shown(p), screen.controls.selected) == ("BattleScreen", None)
    p.choose(f"slot {second}", "sell")
    assert slots_with_units(screen) == [free]
    p.tap("rt", "lt", "rs")
    assert (screen.controls.pacer.speed, screen.controls.pacer.paused) == (2, True)
    p.choose("defense.pause")
    assert (shown(p), screen.controls.pacer.paused) == ("BattleScreen", False)
    p.tap("back")
    assert ("X", "Draw a unit") in screen.top.keys


def test_the_keyboard_has_the_same_slot_cursor(p):
    screen = open_battle(p)
    key(p, "D", "LEFT")
    (origin,) = slots_with_units(screen)
    for name in (f"slot {origin}", f"slot {origin + 1}"):
        stops = screen.focus.stops()
        here = next(stop for stop in stops if stop.name == screen.focus.name)
        key(p, *(way.upper() for way in routes_from(stops, here)[name]), "ENTER")
    key(p, "SPACE", "ESCAPE")
    assert history(p) == ["draw", f"move {origin} {origin + 1}"]
    assert (screen.controls.pacer.paused, screen.focus.name) == (True, None)


def test_a_zoomed_field_follows_a_carried_unit(p):
    screen = open_battle(p)
    p.tap("x")
    (origin,) = slots_with_units(screen)
    p.choose(f"slot {origin}")
    p.tap("b")
    key(p, "EQUAL", "EQUAL")
    p.tap("b", "b")
    p.choose(f"slot {origin}")
    before = screen.landmarks()
    p.tap("right", "right", "right", "a")
    assert screen.landmarks() != before
    assert history(p)[-1] == f"move {origin} {screen.focus.name.split()[1]}"


def test_pulling_the_plug_stops_a_battle_and_another_pad_goes_on(p):
    open_battle(p)
    p.tap("x")
    p.manager.plug(p.pad, False)
    p.tap("x")
    assert (shown(p), history(p), p.window.prompt_bar) == ("Menu", ["draw"], None)
    p.manager.plug(other := FakePad())
    p.manager.plug(p.pad)
    other.tap("a")
    p.tap("x")
    assert (shown(p), history(p)) == ("BattleScreen", ["draw", "draw"])


def test_a_window_in_the_background_ignores_the_pad(p):
    for event, expected in (("on_deactivate", "Launcher"), ("on_activate", "LessonOffer")):
        p.window.dispatch_event(event)
        p.pad.tap("a")
        p.window.dispatch_event("on_update", 0.016)  # a frame would let in the system's own focus
        assert shown(p) == expected


def test_the_rpg_is_read_walked_and_fought(p):
    p.steer_to("rpg")
    p.tap("a", "a", "a")
    assert history(p) == []  # the line was still coming in
    p.tap("a")
    assert history(p) == ["next"]
    while p.window.current_screen.adventure.phase == "talk":
        p.tap("rb")
    p.pad.hold("right")
    wait_for(p, lambda: history(p).count("right") == 2)
    p.pad.hold("right", False)
    for _ in range(10):
        p.frame(0.1)
    assert history(p).count("right") == 2
    p.tap("x")
    assert shown(p) == "PartyDialog"
    p.tap("b", "start")
    p.choose("title")
    p.choose(p.window.current_screen.layer.buttons()[1].behaviour.name)
    screen = p.window.current_screen
    for _ in range(300):
        if screen.dialogs:
            break
        p.tap("a")
    assert screen.match.game.over
    assert any(line.startswith("attack") for line in history(p))


def test_othello_is_played_undone_and_its_buttons_pressed(p):
    start(p, "othello", "opponent none", "play")
    screen = p.window.current_screen
    p.tap("up")
    while screen.control.cell // 8 != 2:
        p.tap("up")
    while screen.control.cell % 8 != 3:
        p.tap("left")
    assert {"A", "X", "LB", "RB", "LT"} <= prompts(p).keys()
    p.tap("a", "lb")
    p.choose("redo")
    assert history(p) == ["d3", "undo", "redo"]
    assert prompts(p)["B"] == "To the game"
    p.tap("b", "left")
    assert (shown(p), screen.focus.name, screen.control.cell % 8) == ("OthelloScreen", None, 2)


def test_2048_slides_once_for_a_hold_and_its_replay_is_steered(p):
    start(p, "2048", "play")
    match = p.window.current_screen.match
    way = next(way for way in ("left", "right") if not match.check(way))
    p.pad.hold(way)
    for _ in range(10):
        p.frame(0.1)
    p.pad.hold(way, False)
    assert history(p) == [way]
    p.tap("lt")
    p.choose("agree")
    assert p.window.current_screen.assistant.coaching
    p.tap("lt")
    while not match.game.over:
        match.send(next(way for way in ("down", "left", "up", "right") if not match.check(way)))
    wait_for(p, lambda: shown(p) == "ResultDialog")
    p.choose("home")
    p.steer_to("2048")
    p.choose("replays")
    p.choose("replay 0")
    p.tap("a", "right", "right", "right", "left")
    assert p.window.replay_bar.player.paused
    assert history(p) == match.history[:2]
    p.tap("start")
    assert shown(p) == "SettingsDialog"
    p.tap("b", "x")
    assert (p.window.replay_bar, history(p)) == (None, match.history[:2])


def test_a_secret_bid_looks_the_same_whatever_it_is(p):
    start(p, "blackwhite", "opponent none", "play")
    p.frame()
    p.tap("a")
    screen = p.window.current_screen
    assert not [stop for stop in screen.focus.stops() if stop.name.startswith("digit")]
    p.window.notifier.hide()
    p.tap("up")
    one = p.picture().tobytes()
    p.tap("right", "right", "right", "left", "up", "up", "down")
    assert p.picture().tobytes() == one
    p.tap("a")
    assert history(p) == ["bid 22"]


def test_buttons_are_changed_with_the_pad_alone_and_are_remembered(p):
    p.choose("settings", "pad", "group 2048", "2048.hint")
    p.tap("b")
    assert shown(p) == "PadDialog" and "B is taken" in p.window.notifier.text
    p.choose("2048.hint")
    p.tap("lb")
    p.choose("group menu", "menu.press")
    p.tap("b")
    p.tap("a", "a")  # which is Back now
    assert shown(p) == "Launcher"
    stored = load_settings([]).pad
    assert (stored["2048.undo"], stored["othello.place"]) == (["x"], ["b"])
    p.steer_to("2048")
    p.tap("b")
    p.steer_to("play")
    p.tap("b", "left", "up", "x")
    assert history(p)[-1] == "undo" and prompts(p)["LB"] == "Hint"


def test_no_series_of_changes_leaves_a_button_with_two_jobs_or_the_menus_without_one(p):
    pad, dice = p.window.inputs.pad, random.Random(1)
    groups = p.window.inputs.keys.groups()
    actions = [each for group in groups.values() for each in group if pad.can_change(each)]
    for _ in range(400):
        action, button = dice.choice(actions), dice.choice(BUTTONS)
        if not pad.obstacle(action, button):
            pad.use(pad.with_button(action, button))
            assert pad.action(action.partition(".")[0], button) == action
        assert all(map(pad.control, ("window.back", "window.actions", "menu.press", "menu.next")))
        for taken in filter(partial(pad.action, "window"), BUTTONS):
            assert [group for group in groups if pad.action(group, taken)] == ["window"]
    pad.use({"2048.hint": ["nonsense", "left"], "gone.action": ["x"]})
    assert pad.action("2048", "left") == "2048.left"
