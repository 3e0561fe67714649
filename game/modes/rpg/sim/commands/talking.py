"""Commands that advance a dialogue."""

from functools import partial

from game.engine.sim.commands import Execute
from game.modes.rpg.sim import story
from game.modes.rpg.sim.adventure import Adventure


def advance(adventure: Adventure) -> Execute:
    if adventure.phase == "victory":
        return partial(story.finish_victory, adventure)
    talk = adventure.state.talks[0]
    if talk.line + 1 >= len(story.script(adventure, talk)):
        return skip(adventure)

    def execute() -> None:
        talk.line += 1

    return execute


def skip(adventure: Adventure) -> Execute:
    return partial(story.finish_talk, adventure)
