"""Whose turn it is, what the monsters mean to do with theirs, and when the battle is decided."""

from game.modes.rpg.sim import forecast
from game.modes.rpg.sim.adventure import Adventure
from game.modes.rpg.sim.components import Cast, Fallen, Fighter, Intent, Stun, WindUp
from game.modes.rpg.sim.events import Fell, RoundBegan, TurnLost
from game.modes.rpg.sim.state import Fight
from game.modes.rpg.sim.systems.base import BetweenRounds, InBattle, OnTurn
from game.modes.rpg.sim.systems.casts import begin_cast
from game.modes.rpg.sim.systems.statuses import count_down


def _choose_intent(adventure: Adventure, monster: int) -> Intent:
    def health(entity: int) -> float:
        return adventure.fighter(entity).hp / adventure.stats(entity).hp

    if wind_up := adventure.world.find(monster, WindUp):
        adventure.world.remove(monster, WindUp)
        skill, then = wind_up.skill, None
    else:
        moves = adventure.tables.monsters[adventure.fighter(monster).kind].moves
        weights = {
            index: move.weight
            for index, move in enumerate(moves)
            if move.below is None or health(monster) <= move.below
        }
        move = moves[adventure.dice.weighted("move", weights)]
        skill, then = move.skill, move.then
    reach = adventure.tables.skills[skill].target
    possible = forecast.candidates(adventure, monster, reach)
    if reach == "foe":
        return Intent(skill, adventure.dice.choice("target", possible), then)
    return Intent(skill, min(possible, key=health, default=monster), then)


class ActOnIntent(OnTurn):
    """Where intents aren't shown, a monster picks its move only now."""

    def run(self, adventure: Adventure, fight: Fight) -> None:
        actor = fight.queue[0]
        if adventure.fighter(actor).side == "heroes" or adventure.effects(actor, Stun):
            return
        intent = adventure.world.find(actor, Intent) or _choose_intent(adventure, actor)
        targets = forecast.intended_targets(adventure, actor, intent)
        begin_cast(adventure, Cast(actor, "skill", intent.skill, targets))
        if intent.then:
            adventure.world.add(actor, WindUp(intent.then))


class LoseStunnedTurn(OnTurn):
    def run(self, adventure: Adventure, fight: Fight) -> None:
        actor = fight.queue[0]
        if stuns := adventure.effects(actor, Stun):
            adventure.events.append(TurnLost(actor))
            adventure.world.remove(actor, WindUp)
            for entity, _ in stuns:
                count_down(adventure, entity)


class CheckOutcome(InBattle):
    def run(self, adventure: Adventure, fight: Fight) -> None:
        world = adventure.world
        for entity, fighter in world.query(Fighter):
            if not fighter.hp and not world.find(entity, Fallen):
                world.add(entity, Fallen())
                world.remove(entity, Intent)
                world.remove(entity, WindUp)
                for status, _ in adventure.statuses(entity):
                    world.despawn(status)
                adventure.events.append(Fell(entity))
        if not adventure.living("monsters"):
            fight.result = "victory"
        elif not adventure.living("heroes"):
            fight.result = "defeat"


class PassTurn(OnTurn):
    def run(self, adventure: Adventure, fight: Fight) -> None:
        actor, *waiting = fight.queue
        adventure.world.remove(actor, Intent)
        fight.queue = [entity for entity in waiting if adventure.fighter(entity).hp]


class DeclareIntents(BetweenRounds):
    def run(self, adventure: Adventure, fight: Fight) -> None:
        if adventure.tables.encounters[fight.encounter].shows_intents:
            for monster in adventure.living("monsters"):
                adventure.world.add(monster, _choose_intent(adventure, monster))


class BeginRound(BetweenRounds):
    def run(self, adventure: Adventure, fight: Fight) -> None:
        fight.round += 1
        fight.queue = adventure.living("heroes") + adventure.living("monsters")
        adventure.events.append(RoundBegan(fight.round))
