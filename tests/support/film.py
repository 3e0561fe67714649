"""Plays short battle scenes in a window, and prints what their pictures show, as JSON.

It steps the window itself, so no measure depends on the machine's speed.
"""

import json

import arcade
from PIL import ImageChops, ImageStat

from game.engine.graphics.geometry import Area
from game.engine.sim.match import Match
from game.modes.defense.content.field import Field, Lane
from game.modes.defense.library import Library
from game.modes.defense.sim import army
from game.modes.defense.sim.rules import DefenseRules
from game.modes.defense.view.hints import HintLog
from game.modes.defense.view.screens.navigation import Navigator
from game.modes.rpg.view.screens import navigation as rpg
from tests.support.rpg import shipped
from tools.benchmarks.crowd import Crowd, crowded_rules
from tools.benchmarks.windows import game_window

STEP = 0.05
SLOT = 3
FLASH_GREY = 195
"""The figure shows through a flash, so it is not pure white."""
WALL_TOP = Area(900, 60, 100, 40)
COUNTER = Area(438, 6, 44, 40)
FAR_FIELD = Area(700, 215, 40, 20)


class Scene:
    def __init__(self, window, rules, *units):
        self.window, self.match = window, Match.start(rules, 1)
        self.battle = self.match.game.battle
        for slot, kind in enumerate(units, SLOT):
            army.spawn_unit(self.battle, kind, slot, "draw")
        window.matches.give_up()  # or the last scene's save would raise a question
        Navigator(window).show_match(self.match)
        self.screen = window.current_screen
        self.ground = self.screen.field.ground

    def wait(self, seconds):
        for _ in range(round(seconds / STEP)):
            self.window.dispatch_event("on_update", STEP)

    def look(self, area):
        self.window.dispatch_event("on_draw")
        return arcade.get_image(*self.window.page_canvas.fit.pixels(area)).convert("RGB")

    def around(self, point, size):
        return Area(*self.ground.camera.to_page(point), 0, 0).centred(size, size)

    def click(self, point):
        at = [round(each) for each in self.window.page_canvas.fit.to_window(point)]
        self.window.dispatch_event("on_mouse_press", *at, arcade.MOUSE_BUTTON_LEFT, 0)
        self.window.dispatch_event("on_mouse_release", *at, arcade.MOUSE_BUTTON_LEFT, 0)


def change(before, after):
    """The share of the pixels that clearly differ."""
    counts = ImageChops.difference(before, after).convert("L").histogram()
    return sum(counts[30:]) / sum(counts)


def light(picture):
    return ImageStat.Stat(picture.convert("L")).mean[0]


def shot(window, rules):
    """The enemy stands to the left, so the unit's right edge shows how it leans."""
    scene = Scene(window, rules, "archer")
    x, y = scene.battle.field.slots[SLOT]
    unit = scene.around((x + 0.2, y - 0.25), 56)._replace(height=42)
    enemy = scene.battle.spawn_enemy("ogre", 0, 7, 100)

    def back_edge():
        picture = scene.look(unit).convert("L").point(lambda value: 255 * (value < 70))
        return picture.getbbox()[2]

    rest, edges, bodies = back_edge(), [], []
    for _ in range(26):
        scene.wait(STEP)
        edges.append(back_edge() - rest)
        feet = scene.around(scene.battle.position(enemy), 44)
        picture = arcade.get_image(*window.page_canvas.fit.pixels(feet)).convert("L")
        bodies.append(sum(picture.histogram()[FLASH_GREY:]) / (picture.width * picture.height))
    return {"edges": edges, "whitest": max(bodies)}


def death(window, rules):
    scene = Scene(window, rules, "archer")
    scene.battle.spawn_enemy("ogre", 0, 7.5, 0.001)
    place = scene.around(scene.battle.field.lanes[0].point_at(7.5), 50)
    while not scene.battle.state.stats.kills:
        scene.wait(STEP)
    scene.wait(0.3)
    fallen, counter = scene.look(place), scene.look(COUNTER)
    scene.wait(0.55)
    pulse = change(counter, scene.look(COUNTER))
    scene.wait(1)
    return {"fallen": change(fallen, scene.look(place)), "pulse": pulse}


def blow(window, rules):
    scene = Scene(window, rules)
    whole = Area(896, 52, 112, 560)
    still, sound = scene.look(WALL_TOP), scene.look(whole)
    enemy = scene.battle.spawn_enemy("imp", 0, scene.battle.field.lanes[0].length, 1)
    scene.wait(2 * STEP)
    moved = change(still, scene.look(WALL_TOP))
    scene.battle.despawn(enemy)
    cracked = []
    for health in (90, 60, 40, 10, 100):
        scene.battle.state.wall = health
        scene.wait(1.5)
        cracked.append(change(sound, scene.look(whole)))
    return {"moved": moved, "cracked": cracked}


def reveals(window, rules):
    scene = Scene(window, rules, "general", "haetae", "frost_weaver", *["archer"] * 3)
    corner = Area(10, 490, 260, 70)
    plain, open_field = scene.look(corner), light(scene.look(FAR_FIELD))
    scene.screen.controls.send("merge archer")
    found = {"card": change(plain, scene.look(corner))}
    scene.wait(3.5)
    scene.screen.controls.send("combine white_tiger")
    tick = scene.battle.state.tick
    scene.wait(0.4)
    found["mythic"] = light(scene.look(FAR_FIELD)) / open_field
    found["ticks"] = scene.battle.state.tick - tick
    scene.click(scene.screen.landmarks()[f"slot {SLOT}"])
    found["clicked"] = light(scene.look(FAR_FIELD)) / open_field
    found["selected"] = scene.screen.controls.selected.kind
    scene.battle.spawn_enemy("goblin_king", 0, 0, 1)
    scene.screen.field.effects.show(scene.battle.events[-1])
    scene.wait(1)
    found["boss"] = light(scene.look(FAR_FIELD)) / open_field
    return found


def other_wall(window, _):
    """A map with no picture, whose wall lies along the top."""
    scenario = Library.load().scenario()
    wall = [(4, 0), (14, 0), (14, 1), (4, 1)]
    field = Field(18, 10, [Lane([(9, 10), (9, 1)])], [(2.5, 8.5)], wall)
    changed = {**dict(scenario), "field": field, "map_file": "no such map.json"}
    scene = Scene(window, DefenseRules(type(scenario)(**changed)))
    areas = {"on": Area(224, 52, 560, 56), "beside": Area(224, 140, 240, 400)}
    before = {name: scene.look(area) for name, area in areas.items()}
    scene.battle.state.wall = 30
    return {f"{name}_wall": change(before[name], scene.look(area)) for name, area in areas.items()}


def depth(window, _):
    """An ogre overlaps an archer, first from behind and then from the front."""
    scenario = Library.load().scenario()
    lanes = [Lane([(0, y), (17, y)]) for y in (5.2, 5.8)]
    field = Field(18, 10, lanes, [(9, 5.5)] * (SLOT + 1), [(17, 0), (18, 0), (18, 10), (17, 10)])
    changed = {**dict(scenario), "field": field, "map_file": "no such map.json"}
    scene, found = Scene(window, DefenseRules(type(scenario)(**changed)), "archer"), {}
    chest = scene.around((9, 5.45), 10)
    alone = scene.look(chest)
    for lane, name in enumerate(("behind", "in_front")):
        enemy = scene.battle.spawn_enemy("ogre", lane, 9, 1)
        found[name] = change(alone, scene.look(chest))
        scene.battle.despawn(enemy)
    return found


def rpg_blow(window, _):
    rpg.Navigator(window).show_match(Match.start(shipped("goblin_gang"), 1))

    def look(seconds, area):
        window.dispatch_event("on_update", seconds)
        window.dispatch_event("on_draw")
        return arcade.get_image(*window.page_canvas.fit.pixels(area)).convert("RGB")

    screen, home = window.current_screen, Area(380, 360, 80, 50)
    look(1, home)
    screen.perform("attack 4")
    return {"rpg_dash": change(look(0, home), look(0.38, home))}


def crowd(window):
    """The same battle at 8x, on screen and with none."""
    rules = crowded_rules()
    rules.scenario.map_file = "no such map.json"
    scene, unseen = Scene(window, rules), Match.start(crowded_rules(), 1)
    for match in (scene.match, unseen):
        Crowd(match.game, 400)
    scene.screen.controls.pacer.speed = 8
    for _ in range(5):
        scene.wait(STEP)
        scene.look(COUNTER)
    unseen.send(f"wait {scene.battle.state.tick / 20}")
    return {
        "same": scene.match.game.snapshot() == unseen.game.snapshot(),
        "kills": scene.battle.state.stats.kills,
        "coins": len(list(scene.screen.field.effects.coins.coins((0, 0)))),
    }


def main():
    with game_window() as window:
        window.page_canvas.patience = float("inf")  # so that a frame is the same on any machine
        window.set_size(960, 540)
        window.dispatch_events()
        window.go_home()
        window.relayout()
        hints = HintLog(window.records)
        if hints.is_on:  # their cards would cover what is measured
            hints.switch()
        scenario = Library.load().scenario()
        calm = scenario.stage.model_copy(update={"opening_seconds": 3600})
        scenario.tables.stages[scenario.stage_id] = calm
        # A figure with no clips shows its attack by leaning. test_clips.py has those with clips.
        plain = {"sprite": "sprites/units/archer.png"}
        scenario.tables.units["archer"] = scenario.tables.units["archer"].model_copy(update=plain)
        rules, found = DefenseRules(type(scenario)(**dict(scenario))), {"crowd": crowd(window)}
        for name in ("full", "reduced"):
            window.change_settings(reduced_motion=name == "reduced")
            found[name] = {}
            for play in (shot, death, blow, other_wall, reveals, depth, rpg_blow):
                found[name] |= play(window, rules)
    print(json.dumps(found))


if __name__ == "__main__":
    main()
