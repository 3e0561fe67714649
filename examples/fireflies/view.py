"""The screen. It reads the world and sends commands; the app saves, replays and reloads it."""

from math import dist

import arcade

from examples.fireflies.mode import MODE, YARD
from examples.fireflies.rules import STEPS, Firefly, Night, Position, YardRules
from game.engine import gui
from game.engine.graphics.camera import MapCamera
from game.engine.graphics.canvas import place
from game.engine.graphics.easing import lerp
from game.engine.graphics.geometry import PAGE, Point
from game.engine.graphics.map_view import MapView
from game.engine.gui import theme
from game.engine.gui.layout import FILL, column, row
from game.engine.input.inputs import Inputs
from game.engine.sim.match import Match
from game.engine.text import Texts
from game.engine.tiled.reader import read_map

CHILD, FIREFLY = "sprites/fireflies/child.png", "sprites/fireflies/firefly.png"


class YardScreen(gui.MatchScreen[Night]):
    key_group = "fireflies"  # config/keys/fireflies.yaml, and the same name in config/pad.yaml
    music = "launcher"

    def __init__(self, host: gui.Host, match: Match[Night]) -> None:
        super().__init__(host, match)
        self.night, yard = match.game, read_map(YARD)
        self.bar, viewport = column(PAGE.inset(12), 44, FILL, gap=12)
        self.camera = MapCamera(viewport, yard.columns, yard.rows)
        self.map_view = MapView(self.canvas, self.camera, yard, host.notifier.report)
        if set(self.night.rules.grass) != set(yard.cells_with("grass")):  # a save holds no tiles
            host.notifier.refuse(self.texts("fireflies.other_map"))

    def build(self, layer: gui.Layer) -> None:
        back, status, again = row(self.bar, 160, FILL, 160)
        layer.button(back, gui.Behaviour("back", self.back), self.texts("ui.back"))
        layer.text(status, self.status, theme.HEADING, theme.GOLD, "center")
        restart = gui.Behaviour("again", self.restart, key="fireflies.again")
        layer.button(again, restart, self.texts("keys.fireflies.again"))
        self.sprites = {entity: self.sprite(entity) for entity in self.night.world.entities()}
        self.sprite_list = arcade.SpriteList[arcade.Sprite]()
        self.sprite_list.extend(self.sprites.values())

    def sprite(self, entity: int) -> arcade.Sprite:
        at, fly = self.night.world.get(entity, Position), self.night.world.find(entity, Firefly)
        texture = self.canvas.textures.picture(FIREFLY if fly else CHILD, 2 * self.camera.tile)
        sprite = arcade.Sprite(texture)
        place(sprite, (at.x + 0.5, at.y + 0.5), size=(2, 2))  # in tiles, with room for its glow
        if fly:
            sprite.color = theme.colour(self.night.rules.species[fly.species].colour)
        return sprite

    def restart(self) -> None:
        with self.host.notifier.reporting():  # the map may be broken by now
            resume(self.host, self.host.matches.rematch(self.match))

    def status(self) -> str:
        state = "won" if self.night.won else "lost" if self.night.over else "playing"
        return self.texts(f"fireflies.{state}", light=self.night.lantern.light)

    def update(self, seconds: float) -> None:
        """The rules jump from cell to cell, and each sprite glides after its entity."""
        for entity, sprite in self.sprites.items():
            if at := self.night.world.find(entity, Position):
                goal = at.x + 0.5, -(at.y + 0.5)  # Arcade's y grows upward
                sprite.position = lerp(sprite.position, goal, min(1, 15 * seconds))
            sprite.visible = at is not None

    def draw_under(self) -> None:
        with self.camera.world(self.canvas).activate():  # an arcade.Camera2D whose unit is a tile
            self.map_view.draw()
            self.sprite_list.draw()

    def hotkey(self, action: str) -> None:
        self.perform(action.removeprefix("fireflies."))

    def pointer_pressed(self, point: Point, button: int) -> None:
        """Takes the step that leads nearest to the pointer."""
        x, y = self.camera.to_map(point)
        offset = x - 0.5 - self.night.child.x, y - 0.5 - self.night.child.y
        self.perform(min(STEPS, key=lambda step: dist(STEPS[step], offset)))

    def perform(self, command: str) -> None:
        """For the player's commands, and for those of a replay."""
        if reason := self.match.check(command):
            self.host.notifier.refuse(reason)
        elif self.match.send(command):  # it returns the fireflies that were caught
            self.host.audio.event("victory" if self.night.won else "coin")
            if self.night.won:
                self.host.records.record("fireflies", "light", self.night.lantern.light)


# These three functions implement `GameView`, which is all that the launcher knows of a view.
def start(host: gui.Host) -> None:
    rules, _ = MODE.load(host.mods)
    resume(host, Match.start(rules, host.matches.next_seed()))


def resume(host: gui.Host, match: Match[Night]) -> None:
    host.show_view(YardScreen(host, match))


def how_to_play(rules: YardRules, texts: Texts, inputs: Inputs) -> gui.HelpPage:
    pictures = {"walk": [CHILD], "catch": [FIREFLY], "win": [FIREFLY, CHILD, FIREFLY]}
    return gui.plain_page(gui.topics_of(texts, "fireflies", pictures, {}), inputs, "fireflies")
