"""Reading on."""

from functools import partial

from game.modes.rpg.sim import story
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.commands.arguments import Deed


def go_on(adventure: Adventure) -> Deed:
    if adventure.phase == "victory":
        return partial(story.celebrate, adventure)
    talk = adventure.state.talks[0]
    if talk.line + 1 >= len(story.script(adventure, talk)):
        return skip(adventure)

    def deed() -> None:
        talk.line += 1

    return deed


def skip(adventure: Adventure) -> Deed:
    return partial(story.finish_talk, adventure)
