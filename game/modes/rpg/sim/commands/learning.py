"""Picking one of two skills. It takes no turn, and no other command waits for it."""

from functools import partial

from game.engine.sim.commands import Execute, one_of
from game.engine.sim.game import RefusedError
from game.modes.rpg.sim import party
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.commands.arguments import fighter_numbered


def learn(adventure: Adventure, word: str, number: str | None = None) -> Execute:
    skills, heroes = adventure.tables.skills, adventure.side("heroes")
    key = one_of(word, skills)
    named = [fighter_numbered(adventure, "heroes", number)] if number else heroes
    found = [
        (hero, choice)
        for hero in named
        for choice in party.row_of(adventure, hero).offered_choices
        if key in choice.skills
    ]
    if not found:
        reason = "not_offered" if number else "offered_to_none"
        name = adventure.creature(named[0]).name
        raise RefusedError(f"rpg.refusal.{reason}", name=name, skill=skills[key].name)
    offered = [offer.hero for offer in party.offers(adventure) if offer in found]
    if len(offered) > 1:
        raise RefusedError("rpg.refusal.whom.heroes", last=len(heroes))
    if not offered:
        hero, choice = found[0]
        name = adventure.creature(hero).name
        if taken := party.picked(adventure, hero, choice):
            raise RefusedError("rpg.refusal.already_picked", name=name, skill=skills[taken].name)
        raise RefusedError("rpg.refusal.offered_later", name=name, level=choice.level)
    return partial(party.learn, adventure, offered[0], key)


def learn_command(adventure: Adventure, hero: int, skill: str) -> str:
    return f"learn {skill} {adventure.fighter(hero).number}"
