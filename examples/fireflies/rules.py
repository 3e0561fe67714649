"""Catch every firefly before the lantern burns out. The rules use no window, clock or file."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

import esper
from pydantic import BaseModel, Field

from game.engine.content.rows import Colour, Row, Share
from game.engine.sim.commands import one_of
from game.engine.sim.dice import Dice
from game.engine.sim.game import Game, Json, RefusedError, refusal
from game.engine.sim.world import Schedule, World
from game.engine.text import Message

STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1), "wait": (0, 0)}
STARTING_LIGHT = 20


class Species(Row):
    """A row of fireflies.yaml. The engine checks the file, and any mod of it, against this."""

    colour: Colour
    count: Annotated[int, Field(ge=0, le=100)]
    restlessness: Share
    light: int


# Components are plain data. The child has a Lantern and a Position; the rest are fireflies.
@dataclass
class Position:
    x: int
    y: int


@dataclass
class Lantern:
    light: int


@dataclass
class Firefly:
    species: str


# A system asks the world for the entities that have the components that it needs.
class Flutter(esper.Processor):
    def process(self, night: "Night") -> None:
        for _, firefly, at in night.world.query(Firefly, Position):
            # The dice are seeded, so a seed and the commands are enough to replay a game.
            if night.dice.chance("flutter", night.rules.species[firefly.species].restlessness):
                dx, dy = night.dice.choice("direction", list(STEPS.values()))
                if (at.x + dx, at.y + dy) in night.rules.grass:
                    at.x, at.y = at.x + dx, at.y + dy


class Catch(esper.Processor):
    def process(self, night: "Night") -> None:
        for entity, firefly, at in night.world.query(Firefly, Position):
            if abs(at.x - night.child.x) + abs(at.y - night.child.y) <= 1:
                night.lantern.light += night.rules.species[firefly.species].light
                night.world.despawn(entity)
                night.caught.append(firefly)


class Burn(esper.Processor):
    def process(self, night: "Night") -> None:
        night.lantern.light -= 1


SCHEDULE: Schedule = {"move": [Flutter()], "score": [Catch(), Burn()]}  # a tick's phases, in order


class Snapshot(BaseModel):
    dice: Dice
    entities: dict[int, tuple[Position | Lantern | Firefly, ...]]


class Night(Game):
    """One game in progress. Keys, mouse, pad, bots and replays all change it through `apply`."""

    def __init__(self, rules: "YardRules", dice: Dice, world: World) -> None:
        self.rules, self.dice, self.world = rules, dice, world
        [(_, self.lantern, self.child)] = world.query(Lantern, Position)
        self.caught: list[object] = []  # the events of the last command

    @property
    def won(self) -> bool:
        return not self.world.query(Firefly)

    @property
    def over(self) -> bool:
        return self.won or self.lantern.light <= 0

    def plan(self, command: str) -> tuple[int, int]:
        """Refuses what can't be done and changes nothing, so `check` and `apply` always agree."""
        dx, dy = STEPS[one_of(command, STEPS)]
        cell = self.child.x + dx, self.child.y + dy
        if self.over or cell not in self.rules.grass:
            raise RefusedError("refusal.over" if self.over else "fireflies.blocked")
        return cell

    def check(self, command: str) -> Message | None:
        return refusal(self.plan, command)

    def apply(self, command: str) -> list[object]:
        self.child.x, self.child.y = self.plan(command)
        self.caught = []
        self.world.process(self)  # one step is one tick
        return self.caught

    def observe(self) -> Json:
        """What bots see, and what `madang run` prints."""
        species, fireflies = self.rules.species, self.world.query(Firefly, Position)
        return {
            "over": self.over,
            "won": self.won,
            "legal": [step for step in STEPS if not self.check(step)],
            "light": self.lantern.light,
            "child": (self.child.x, self.child.y),
            "fireflies": [(at.x, at.y, species[fly.species].light) for _, fly, at in fireflies],
        }

    def snapshot(self) -> Json:
        entities = {entity: self.world.components(entity) for entity in self.world.entities()}
        return Snapshot(dice=self.dice, entities=entities).model_dump(mode="json")


class YardRules(BaseModel):
    """The data that games are played with. A save holds a copy, so it outlives changes to files."""

    game_id: ClassVar[str] = "fireflies"
    version: ClassVar[int] = 1  # raise it whenever the same commands would give another game
    species: dict[str, Species]
    grass: list[tuple[int, int]]
    start: tuple[int, int]

    def new(self, seed: int) -> Night:
        world, dice = World(SCHEDULE), Dice(seed)
        world.spawn(Lantern(STARTING_LIGHT), Position(*self.start))
        for name, species in self.species.items():
            for _ in range(species.count):
                world.spawn(Firefly(name), Position(*dice.choice("spawn", self.grass)))
        return Night(self, dice, world)

    def restore(self, snapshot: Json) -> Night:
        world, saved = World(SCHEDULE), Snapshot.model_validate(snapshot)
        world.restore(saved.entities, last_id=max(saved.entities))
        return Night(self, saved.dice, world)

    def setup(self) -> Json:
        return self.model_dump(mode="json")
